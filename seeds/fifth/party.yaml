game: fifth
title: The Drowned Bell
party:
  Harl:   # a ferryman who took up the axe when the river went bad
    level: 3
    stats: {strength: 16, dexterity: 12, constitution: 15, intelligence: 8}
    max_hp: 28
    armor_class: 16
    hit_die: 10
    saves: [strength, constitution]
    skills: [athletics, perception, survival]
    weapons: {Battleaxe: {damage: 1d8, type: slashing}, Javelin: {damage: 1d6, type: piercing, ranged: true}}
  Wren:   # a locksmith's apprentice, who left before the exam
    level: 3
    stats: {strength: 8, dexterity: 17, constitution: 12, charisma: 14}
    max_hp: 21
    armor_class: 14
    saves: [dexterity, intelligence]
    skills: [acrobatics, deception, perception]
    expertise: [sleight_of_hand, stealth]
    weapons:
      Rapier: {damage: 1d8, type: piercing, stat: finesse}
      Shortbow: {damage: 1d6, type: piercing, stat: dexterity, ranged: true}
  Tamsin:   # a bell-ringer, who wants her bell back
    level: 3
    stats: {strength: 13, constitution: 14, wisdom: 16}
    max_hp: 24
    armor_class: 17
    saves: [wisdom, charisma]
    skills: [insight, medicine, religion]
    max_slots: {level_1: 4, level_2: 2}
    weapons: {Mace: {damage: 1d6}}
  Oswin:   # a surveyor of marshes, and a wizard by accident
    level: 3
    stats: {strength: 8, dexterity: 14, constitution: 13, intelligence: 17}
    max_hp: 17
    armor_class: 12
    hit_die: 6
    saves: [intelligence, wisdom]
    skills: [arcana, history, investigation]
    max_slots: {level_1: 4, level_2: 2}
    weapons: {Fire Bolt: {damage: 1d10, type: fire, stat: intelligence, add_stat: false, ranged: true}}
