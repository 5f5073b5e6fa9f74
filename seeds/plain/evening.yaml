game: plain
title: The Mill Under the Hill
party:
  Rowan:
    {max_hp: 16, defense: 14, modifiers: {strength: 3, notice: 1}, weapons: {Sword: {damage: d8+3, bonus: 5}}, counters: {Torches: 3}}
  Petra:
    {max_hp: 11, defense: 13, modifiers: {agility: 3, locks: 4}, weapons: {Bow: {damage: d6+2, bonus: 5}}, counters: {Arrows: 12}}
  Emmet:
    {max_hp: 8, defense: 11, modifiers: {lore: 13, notice: 2}, weapons: {Sparks: {damage: 2d4, bonus: 4}}}
  Wilma:
    {max_hp: 13, defense: 15, modifiers: {healing: 3, strength: 1}, weapons: {Staff: {damage: d6+1, bonus: 3}}}
steps:
  # The mill has ground all night, and the miller died in spring.
  - {do: test, who: party, with: {using: notice, difficulty: 12}, dice: [14, 3, 10, 8], expect: {outcome: failure}}
  - {do: test, who: Petra, with: {using: locks, difficulty: 10, roll: 2d6}, dice: [4, 3], expect: {outcome: success, total: 11}}
  - {do: test_under, who: Emmet, with: {using: lore}, dice: [12], expect: {outcome: success, chance: 13/20}}
  - {do: count, who: Rowan, with: {name: Torches, by: -1}, expect: {value: 2}}
  - {do: add, with: {template: minion, count: 2, name: Rat}}
  - {do: add, with: {template: beast, name: Mill hound}}
  - {do: start_scene, with: {order: [Petra, Mill hound, Rowan, Emmet, Wilma]}, expect: {turn: Petra}}
  - {do: attack, who: Petra, with: {target: Rat 1, weapon: Bow}, dice: [9], expect: {outcome: hit}}
  - {do: damage, who: Petra, with: {target: Rat 1, weapon: Bow}, dice: [4], expect: {Rat 1.hp: 0}}
  - {do: defeat, who: Rat 1}
  - {do: next_turn, expect: {turn: Mill hound}}
  - {do: attack, who: Mill hound, with: {target: Emmet, weapon: Claws}, dice: [16], expect: {outcome: hit}}
  - {do: damage, who: Mill hound, with: {target: Emmet, weapon: Claws}, dice: [4, 3], expect: {Emmet.hp: 1}}
  # Rowan had stepped in front.
  - {do: amend, with: {back: 2, options: {target: Rowan}}, expect: {Emmet.hp: 8, Rowan.hp: 9}}
  - {do: add_condition, who: Rowan, with: {name: Bleeding, modifier: -1, turns: 2}}
  - {do: next_turn, expect: {turn: Rowan}}
  - {do: attack, who: Rowan, with: {target: Mill hound, weapon: Sword}, dice: [7], expect: {outcome: hit, total: 11}}
  - {do: hurt, who: foes, with: {amount: 30}}
  # The millstone fell for 3d6, not for 30.
  - {do: undo}
  - {do: hurt, who: foes, with: {amount: 3d6}, dice: [6, 6, 6], expect: {Mill hound.hp: 0}}
  - {do: end_scene}
  - {do: heal, who: Rowan, with: {amount: 4}, expect: {Rowan.hp: 13}}
  - {do: rest, who: party, expect: {Rowan.hp: 16}}
