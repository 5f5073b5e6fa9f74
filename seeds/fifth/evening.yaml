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
steps:
  - {note: The chapel stands up to its windows in the marsh. Its door is swollen shut., do: check, who: Harl, with: {skill: athletics, dc: 13}, dice: [11], expect: {outcome: success, total: 16}}
  - {do: check, who: Wren, with: {skill: stealth, dc: 15}, dice: [3], expect: {outcome: failure, total: 10}}
  - {note: The water stirs., do: add, with: {template: skeleton, count: 2}, expect: {Skeleton 2.hp: 13}}
  - {do: add, with: {template: ghoul}, expect: {Ghoul.hp: 22}}
  - {do: initiative, dice: [17, 12, 9, 14, 4, 8], expect: {order: [Harl, Oswin, Wren, Ghoul, Tamsin, Skeleton 1, Skeleton 2]}}
  - {do: attack, who: Harl, with: {target: Ghoul, weapon: Battleaxe}, dice: [14, 5], expect: {outcome: hit, Ghoul.hp: 14}}
  - {do: next_turn, expect: {turn: Oswin}}
  - {do: cast, who: Oswin, with: {spell: Shatter, slot: 2}, expect: {Oswin.slots.level_2: 1}}
  - do: save
    who: foes
    with: {stat: constitution, dc: 13, damage: 3d8, type: thunder}
    dice: [6, 5, 2, 4, 15, 16]
    expect: {damage: 13, Skeleton 1.dead: true, Skeleton 2.hp: 7, Ghoul.hp: 8}
  - {do: next_turn, expect: {turn: Wren}}
  - {do: attack, who: Wren, with: {target: Ghoul, weapon: Rapier}, dice: [2], expect: {outcome: miss}}
  - {do: next_turn, expect: {turn: Ghoul}}
  - {do: attack, who: Ghoul, with: {target: Wren, weapon: Claw}, dice: [20, 4, 3], expect: {outcome: critical_hit, Wren.hp: 12}}
  - {do: save, who: Wren, with: {stat: constitution, dc: 10, condition: paralyzed}, dice: [3], expect: {Wren.incapacitated: true}}
  - {note: That 3 was an 11 with a thumb on it., do: amend, with: {face: 11}, expect: {Wren.paralyzed: false}}
  - {do: next_turn, expect: {turn: Tamsin}}
  - {do: cast, who: Tamsin, with: {spell: Bless, slot: 1, concentration: true}, expect: {Tamsin.concentration: Bless}}
  - {do: add_condition, who: [Harl, Wren], with: {name: Blessed, modifier: 2, tests: [attack, save], turns: 10}}
  - {do: attack, who: Tamsin, with: {target: Skeleton 2, weapon: Mace}, dice: [15, 1], expect: {damage: 2, taken: 4, Skeleton 2.hp: 3}}
  - {do: next_turn, expect: {turn: Skeleton 2}}
  - {do: attack, who: Skeleton 2, with: {target: Tamsin, weapon: Shortsword}, dice: [16, 4, 12], expect: {taken: 7, concentration_dc: 10, Tamsin.concentration: Bless}}
  - {do: next_turn, expect: {turn: Harl, round: 2}}
  - {do: attack, who: Harl, with: {target: Ghoul, weapon: Battleaxe}, dice: [5, 7], expect: {total: 12, Ghoul.dead: true}}
  - {do: next_turn, expect: {turn: Oswin}}
  - {do: attack, who: Oswin, with: {target: Skeleton 2, weapon: Fire Bolt}, dice: [13, 9], expect: {Skeleton 2.dead: true}}
  - {do: end_scene}
  - {note: The bell comes down through the rotten floor., do: hurt, who: Harl, with: {damage: 40, type: bludgeoning}, expect: {Harl.hp: 0}}
  - {note: The GM meant Oswin's ladder., do: undo, expect: {Harl.hp: 28}}
  - {do: hurt, who: Oswin, with: {damage: 4d8, type: bludgeoning}, dice: [6, 5, 7, 2], expect: {Oswin.unconscious: true}}
  - {do: death_save, who: Oswin, dice: [7], expect: {Oswin.death_failures: 1}}
  - {do: stabilize, who: Tamsin, with: {target: Oswin}, dice: [9], expect: {Oswin.stable: true}}
  - {do: heal, who: Oswin, with: {amount: 2d8+3}, dice: [2, 4], expect: {healed: 9, Oswin.prone: true}}
  - {do: short_rest, who: [Wren, Oswin], with: {spend: 1}, dice: [6, 4], expect: {Wren.hp: 19, Oswin.hp: 14, Oswin.prone: false}}
  - {do: long_rest, who: party, expect: {Tamsin.hp: 24, Oswin.slots.level_2: 2}}
