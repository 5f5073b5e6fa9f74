game: fate
title: The Last Airship to Varn
party:
  Odette:
    aspects: [Captain Without a Licence, My Crew Comes First]
    skills: {drive: 4, rapport: 3, shoot: 3, athletics: 2, will: 2, notice: 1, physique: 1}
  Bashir:
    aspects: [It Only Needs to Hold for a Minute, Never Throws Anything Away]
    skills: {crafts: 4, lore: 3, notice: 3, physique: 2, athletics: 1, will: 1}
  Kit:
    aspects: [Stowaway Turned Lookout, Lighter Than I Look]
    skills: {athletics: 4, stealth: 3, burglary: 3, deceive: 2, fight: 1}
  Gudrun:
    aspects: [Retired From Three Armies, Bad Knee]
    skills: {fight: 4, physique: 3, provoke: 3, will: 2, athletics: 1}
steps:
  # A storm over the pass, and then boarders.
  - {do: overcome, who: Odette, with: {skill: drive, difficulty: 5}, dice: [0, 0, -1, 1], say: {invoke: [fate_point]}, expect: {outcome: success, Odette.fate_points: 2}}
  - {do: compel, who: Gudrun, expect: {Gudrun.fate_points: 4}}
  - {do: add_condition, who: Gudrun, with: {name: Limping, modifier: -1, tests: [athletics], lasts: rest}}
  - {do: add, with: {template: mook, count: 2, name: Boarder}}
  - {do: add, with: {template: rival, name: Red Maud}}
  - {do: start_scene, with: {order: [Bashir, Red Maud, Gudrun, Kit, Odette]}, expect: {turn: Bashir}}
  - {do: create_advantage, who: Bashir, with: {skill: crafts, aspect: Venting Steam, difficulty: 2}, dice: [1, 0, 0, 0], expect: {Bashir.free_invokes: {Venting Steam: 2}}}
  - {do: share, who: Bashir, with: {target: Gudrun, aspect: Venting Steam}}
  - {do: next_turn, expect: {turn: Red Maud}}
  - {do: attack, who: Red Maud, with: {target: Gudrun, skill: fight}, dice: [1, 1, 0, 0, 0, 0, 0, 0], expect: {hit: 6, Gudrun.stress.physical: 6}}
  # She parried, and did not dodge.
  - {do: amend, with: {options: {defend_skill: fight}}, expect: {Gudrun.stress.physical: 2}}
  - {do: next_turn, expect: {turn: Gudrun}}
  - do: attack
    who: Gudrun
    with: {target: Red Maud, skill: fight}
    dice: [1, 0, 0, 0, 0, 0, -1, 1]
    say: {invoke: [Venting Steam]}
    expect: {hit: 5, Red Maud.consequences.mild: fresh, Gudrun.free_invokes: {Red Maud: 1}}
  - {do: next_turn, expect: {turn: Kit}}
  - {do: hurt, who: [Boarder 1, Kit], with: {shifts: 2}, expect: {Kit.stress.physical: 2}}
  # Kit cut the rope, but was not on it.
  - {do: undo}
  - {do: hurt, who: [Boarder 1, Boarder 2], with: {shifts: 2}, expect: {taken_out: true}}
  - {do: concede, who: Red Maud, expect: {earned: 2}}
  - {do: end_scene, expect: {Gudrun.stress.physical: 0, Red Maud.fate_points: 4}}
  - {do: note, with: {text: Red Maud knew the cargo by name.}}
  - {do: new_session, who: party, expect: {Odette.fate_points: 3, Gudrun.conditions: {}}}
