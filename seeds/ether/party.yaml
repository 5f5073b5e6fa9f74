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
