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
steps:
  - {do: mount, who: Sabeth, with: {target: Thistle}, expect: {Sabeth.riding: Thistle}}
  - note: Harrowmere has been under water for forty years. Does anyone hear its bell?
    do: test
    who: party
    with: {stat: brain, skill: search}
    dice: [3, 4, 5, 6, 2, 4, 1, 1, 6, 2]
    expect: {outcome: failure, total: 8}
  - note: Quill does. Then they all see who is ringing it.
    do: add
    with: {template: wraith}
  - do: fear
    who: party
    with: {source: Wraith}
    dice: [4, 3, 2, 4, 3, 5, 2, 6, 4]
    expect: {Sabeth.terror: dread, Quill.terror: horrified, Maud.terror: unafraid, Tavish.terror: shaken}
  - {do: add, with: {template: goblin, count: 2}}
  - {do: start_scene, with: {order: [Quill, Maud, Sabeth, Goblin 1, Tavish, Wraith, Goblin 2]}}
  - {do: attack, who: Quill, with: {target: Wraith, weapon: Crossbow}, expect: {refused: true}}
  - note: Anything but that. He shoots one of its servants.
    do: attack
    who: Quill
    with: {target: Goblin 2, weapon: Crossbow}
    dice: [4, 2, 5, 3, 3, 3, 4, 2, 1, 4, 3]
    expect: {outcome: success, net: 11, Goblin 2.wounds: incapacitated}
  - {do: defeat, who: Goblin 2}
  - {do: next_turn, expect: {turn: Maud}}
  - {do: add_condition, who: Sabeth, with: {name: Blessed, modifier: 1, tests: [attack], until: Maud}}
  - {do: next_turn, expect: {turn: Sabeth}}
  - note: The blessing makes up for her Dread, and she has room for a run.
    do: attack
    who: Sabeth
    with: {target: Wraith, weapon: Lance, moved: true}
    dice: [2, 5, 3, 1, 4, 1, 2, 1, 3, 2, 1, 2, 1, 5, 6]
    expect: {pool: 5, damage: 13, net: 2, Wraith.wounds: stunned}
  - {do: next_turn, expect: {turn: Goblin 1}}
  - do: attack
    who: Goblin 1
    with: {target: Sabeth, weapon: Shiv}
    dice: [2, 3, 4]
    expect: {outcome: failure, tn: 10}
  - note: One of the Wraith's two dice had landed against a mug. Thrown again, it is a 1.
    do: amend
    with: {back: 3, die: 15, face: 1}
    expect: {Wraith.wounds: wounded}
  - {do: next_turn, expect: {turn: Tavish}}
  - {do: mount, who: Tavish, with: {target: Old Alder}, expect: {Tavish.riding: Old Alder}}
  - {do: next_turn, expect: {turn: Wraith}}
  - do: intimidate
    who: Wraith
    with: {target: Sabeth, skill: dread_wail}
    dice: [3, 4, 2, 4, 5, 3]
    expect: {fear: 13, net: 5, Sabeth.terror: severe_dread}
  - {do: next_turn, expect: {turn: Quill, round: 2}}
  - {do: calm, who: Quill, with: {how: whole_turn}, expect: {Quill.terror: unafraid, Quill.sources: []}}
  - {do: next_turn, expect: {turn: Maud, Sabeth.conditions: {}}}
  - note: Maud tells the last goblin exactly how deep she digs.
    do: intimidate
    who: Maud
    with: {target: Goblin 1, skill: intimidation}
    dice: [3, 2, 4, 3, 3, 2]
    expect: {net: 13, Goblin 1.terror: nightmare}
  - {do: defeat, who: Goblin 1}
  - {do: next_turn, expect: {turn: Sabeth}}
  - {do: dismount, who: Sabeth, expect: {Sabeth.riding: null}}
  - note: No, on second thoughts she stays in the saddle and gets clear.
    do: undo
    expect: {Sabeth.riding: Thistle}
  - {do: dash, who: Sabeth, expect: {Sabeth.dashed: true}}
  - {do: next_turn, expect: {turn: Tavish}}
  - note: Old Alder pulls up a mooring post.
    do: attack
    who: Tavish
    with: {target: Wraith, weapon: Light melee}
    dice: [4, 4, 2, 6, 1, 3, 2, 4, 1, 5, 2, 3, 1, 2, 4, 1, 2, 3, 4]
    expect: {damage: 30, net: 23, Wraith.wounds: dead}
  - {do: end_scene}
  - note: The bell is still. They make camp well away from the shore.
    do: calm
    who: party
    each: {Sabeth: {how: source_gone}}
    expect: {Sabeth.terror: unafraid, Tavish.terror: unafraid}
