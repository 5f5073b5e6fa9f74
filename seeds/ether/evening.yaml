game: ether
title: The Salt Road
party:
  Ysolde:   # a caravan guard, too proud to admit that she is tired
    stats: {strength: 3, dexterity: 1, constitution: 2}
    skills: {blades: 2, athletics: 2, battle_sense: 2}
    max_endurance: 14
    defense: 12
    weapons: {Longsword: {damage: 1d8+1, skill: blades}}
  Pell:   # a poacher, who prefers animals to people
    stats: {dexterity: 3, constitution: 1, perception: 2}
    skills: {archery: 2, animal_handling: 3, stealth: 2, battle_sense: 1}
    defense: 12
    weapons: {Shortbow: {damage: 1d6+1, ranged: true, skill: archery}, Knife: {damage: 1d4, stat: dexterity}}
  Odile:   # a collector of other people's relics
    stats: {strength: -1, intelligence: 3, perception: 1, charisma: 2}
    skills: {lore: 3, persuasion: 1}
    max_endurance: 8
    items: {Owl ring: enabled, Warm cloak: enabled, Quiet boots: enabled, Ember charm: disabled}
    active_items: {Dowsing rod: "Once a day, it dips towards the nearest fresh water."}
    weapons: {Staff: {damage: 1d4, bludgeoning: true}}
  Brannoch:   # a well-digger, who has yet to meet a wall that he respects
    stats: {strength: 4, dexterity: -1, constitution: 3}
    skills: {athletics: 1, survival: 2, battle_sense: 1}
    max_endurance: 16
    weapons: {Maul: {damage: 1d10, bludgeoning: true}}
steps:
  - note: The caravan is gone by dawn, and the water with it. Everyone searches the camp.
    do: test
    who: party
    with: {stat: perception, difficulty: 12}
    dice: [7, 15, 11, 4]
    expect: {outcome: failure, total: 4}
  - {do: use_item, who: Odile, with: {item: Dowsing rod}}
  - note: The rod dips east. It is two days on foot, and there is one skin left, which goes to Odile.
    do: long_rest
    who: party
    with: {water: false}
    each: {Odile: {water: true}, Ysolde: {hours: 0}}
    expect: {Pell.days_dry: 1, Odile.days_dry: 0, Ysolde.fatigue: 1}
  - note: Ysolde stood watch all night. It shows on the scree.
    do: test
    who: Ysolde
    with: {stat: strength, skill: athletics, difficulty: 12}
    dice: [16, 5]
    expect: {outcome: failure, total: 9, chance: 169/400}
  - {do: lose_endurance, who: Ysolde, with: {amount: 4}, expect: {Ysolde.endurance: 10}}
  - note: The cistern is walled up. Brannoch takes this personally.
    do: attack_object
    who: Brannoch
    with: {weapon: Maul}
    dice: [9, 7]
    expect: {damage: 16}
  - {do: drink, who: party, expect: {Pell.days_dry: 0}}
  - note: Others have been waiting for someone to open it.
    do: add
    with: {template: wolf, count: 2}
  - {do: enable_item, who: Odile, with: {item: Ember charm}, expect: {refused: true}}
  - do: enable_item
    who: Odile
    with: {item: Ember charm, instead_of: Quiet boots}
    expect: {Odile.items.Ember charm: enabled, Odile.items.Quiet boots: disabled}
  - {do: start_scene, with: {order: [Pell, Wolf 1, Ysolde, Odile, Wolf 2, Brannoch]}, expect: {turn: Pell}}
  - do: attack
    who: Pell
    with: {target: Wolf 1, weapon: Shortbow, battle_sense: true}
    dice: [3, 12]
    expect: {outcome: success, total: 17, Pell.battle_dice: 0}
  - {do: damage, who: Pell, with: {target: Wolf 1, weapon: Shortbow}, dice: [2], expect: {Wolf 1.endurance: 3}}
  - {do: next_turn, expect: {turn: Wolf 1}}
  - {do: attack, who: Wolf 1, with: {target: Ysolde, weapon: Bite}, dice: [14], expect: {outcome: success}}
  - {do: damage, who: Wolf 1, with: {target: Ysolde, weapon: Bite}, dice: [6], expect: {Ysolde.endurance: 4}}
  - {do: next_turn, expect: {turn: Ysolde}}
  - {do: adrenaline, who: Ysolde, dice: [2], expect: {turns: 2}}
  - note: Somebody looks at the wolf's die again. The 6 was a 1.
    do: amend
    with: {back: 3, face: 1}
    expect: {Ysolde.endurance: 9, Ysolde.surge_turns: 2}
  - {do: attack, who: Ysolde, with: {target: Wolf 1, weapon: Longsword}, dice: [9], expect: {total: 14}}
  - {do: damage, who: Ysolde, with: {target: Wolf 1, weapon: Longsword}, dice: [5], expect: {Wolf 1.fatigue: 1}}
  - {do: defeat, who: Wolf 1}
  - {do: next_turn, expect: {turn: Odile, Ysolde.surge_turns: 1}}
  - note: Odile holds up the charm, and it flares.
    do: add_condition
    who: Wolf 2
    with: {name: Dazzled, edge: disadvantage, tests: [attack], turns: 1}
  - {do: next_turn, expect: {turn: Wolf 2}}
  - {do: attack, who: Wolf 2, with: {target: Odile, weapon: Bite}, dice: [18, 6], expect: {outcome: failure}}
  - {do: next_turn, expect: {turn: Brannoch, Wolf 2.conditions: {}}}
  - {do: attack, who: Brannoch, with: {target: Wolf 2, weapon: Maul}, dice: [13], expect: {outcome: success}}
  - note: Pell has seen its ribs, and shouts. Brannoch's player asks to take the swing back.
    do: undo
  - {do: end_scene}
  - do: tame
    who: Pell
    with: {starving: true, food_offered: true}
    dice: [12]
    expect: {outcome: success, total: 15, can_guide: true}
  - {do: rename, who: Wolf 2, with: {name: Cinder}}
  - note: The wolf gets Pell's supper. Ysolde is made to sleep.
    do: long_rest
    who: party
    each: {Pell: {food: false}}
    expect: {Ysolde.fatigue: 0, Ysolde.endurance: 14, Pell.days_unfed: 1, Pell.battle_dice: 1}
