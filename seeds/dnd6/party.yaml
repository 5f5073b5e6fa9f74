game: dnd6
title: The Bell of Harrowmere
party:
  Sabeth:   # a lancer, lost without her horse
    stats: {brawn: 3, finesse: 3, heart: 3}
    skills: {melee: 1, riding: 2}
    armor: 1
    weapons: {Lance: {weapon_dice: 3, skill: melee}}
  Quill:   # a crossbowman, who notices everything and wishes that he did not
    stats: {brain: 3, finesse: 4, will: 1}
    skills: {archery: 1, search: 1}
    weapons: {Crossbow: {weapon_dice: 5, own_damage: true, skill: archery, range: close}, Dirk: {weapon_dice: 1}}
  Maud:   # a gravedigger turned priest; little surprises her
    stats: {heart: 3, will: 4}
    skills: {intimidation: 1, medicine: 2}
    weapons: {Spade: {weapon_dice: 2}}
  Tavish:   # a forester, and the only one whom the old sentinel obeys
    stats: {brawn: 3, heart: 4}
    skills: {bark_soldier: 1}
    weapons: {Hatchet: {weapon_dice: 2}}
  Thistle: {npc: true, kind: mount, stats: {brawn: 4}, natural_weapon: 1}
  Old Alder: {npc: true, kind: sentinel, stats: {brawn: 4}}
