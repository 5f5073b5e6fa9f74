# Three evenings, with something secret in each corner.
game: ether
title: The Salt Road
party:
  Mara: {stats: {strength: 2}, counters: {Arrows: 12, Gold: 40}}
  Oda: {}
steps:
  - {do: start_evening, with: {name: The ferry}, expect: {evening: 1}}
  - {do: test, who: Mara, with: {stat: strength, difficulty: 12}, dice: [14]}
  - {do: note, with: {text: The ferryman wants a favour, keep: true}}
  - {do: start_evening, expect: {evening: 2}}
  - {do: name_evening, with: {name: Wolves at the ford}, expect: {evening: 2}}
  - {do: plan_encounter, with: {name: SECRET ambush, foes: {bandit: 3}}}
  - {do: count, with: {name: SECRET ritual, to: 5, most: 6, secret: true}}
  - {do: note, with: {text: SECRET plan, secret: true, keep: true}}
  - {do: note, who: Oda, with: {text: SECRET curse, secret: true}}
  - {do: create, with: {name: SECRET stalker, npc: true, away: true}}
  - {do: remove, who: SECRET stalker}
  - {do: secret, with: {on: true}}
  - {do: test, who: Oda, with: {stat: perception, skill: secret, difficulty: 15}, dice: [19]}
  - {do: secret, with: {on: false}}
  - {do: start_scene, with: {order: [Mara, Oda]}}
  - {do: test, who: Mara, with: {stat: strength, difficulty: 12}, dice: [3]}
  - {do: next_turn}
  - {do: test, who: party, with: {stat: strength, difficulty: 12}, dice: [20, 7]}
  - {do: next_turn}
  - {do: amend, with: {back: 4, die: 1, face: 4}}
  - {do: amend, with: {back: 3, strike: true}}
  - {do: test, who: Mara, with: {stat: strength, difficulty: 12}}
  - {do: count, who: Mara, with: {name: Arrows, by: -9}}
  - {do: count, who: Mara, with: {name: Gold, by: -2}}
  - {do: count, with: {name: Alarm, to: 4, most: 6}}
  - {do: set, who: Oda, with: {endurance: 2}}
  - {do: rename, who: Mara, with: {name: Mara Vane}}
  - {do: note, with: {text: "Mara owes <b>the widow</b> [84](http://example.com) | *gold*"}}
  - {do: end_scene}
  - {do: start_evening, with: {name: Tonight}, expect: {evening: 3}}
  - {do: start_evening, with: {number: 2}, expect: {refused: true}}
  - {do: count, who: Mara Vane, with: {name: Gold, by: 100}}
