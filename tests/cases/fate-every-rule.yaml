# Each rule of docs/games/fate.md that the worked example leaves out.
game: fate
party:
  Ida: {skills: {fight: 2, physique: 5, will: 2, lore: 4}, refresh: 2}
  Jon: {skills: {athletics: 1}, fate_points: 1, free_invokes: {Thick Fog: 1}}
  Rat: {npc: true, minor_boxes: 1}
  Imp: {npc: true, minor_boxes: 0}
steps:
  - {do: start_scene, expect: {Ida.fate_points: 2, Rat.refresh: 0, Ida.boxes: {physical: 6, mental: 4}, Imp.boxes.mental: 0}}
  # Rolls and conditions
  - {do: overcome, who: Ida, with: {skill: lore}, dice: [-1, 0, 0, 0], expect: {outcome: success_with_style, opposition: 0, Ida.boosts: 1}}
  - {do: overcome, who: Ida, with: {skill: drive, bonus: -1, difficulty: -2, invoke_first: boost}, dice: [0, 0, 0, -1], expect: {total: 0, shifts: 2, Ida.boosts: 0}}
  - {do: overcome, who: Ida, with: {skill: lore, invoke_first: boost}, expect: {refused: true}}
  - {do: overcome, who: Ida, with: {skill: lore, invoke_first: hostile}, expect: {refused: true}}
  - {do: overcome, who: Ida, with: {skill: lore, target: Ida}, expect: {refused: true}}
  - {do: add_condition, who: Jon, with: {name: Braced, modifier: 2, tests: [defense]}}
  - {do: add_condition, who: Ida, with: {name: Furious, modifier: 1, tests: [attack]}}
  - {do: overcome, who: Ida, with: {skill: fight, target: Jon}, dice: [-1, -1, 0, 0, 0, 0, 0, 0], expect: {total: 0, opposition: 3, outcome: fail, Jon.boosts: 1}}
  - {do: attack, who: Ida, with: {skill: fight, target: Jon, difficulty: 3}, dice: [0, 0, 0, 0], expect: {outcome: tie, hit: 0, taken_out: false, Ida.boosts: 1}}
  - {do: defend, who: Jon, dice: [0, 0, 0, 0], expect: {total: 3, hit: 0, Jon.boosts: 2}}
  - {do: remove_condition, who: Jon, with: {name: Braced}}
  # Goes alternate until one passes with no invoke.
  - do: overcome
    who: Ida
    with: {skill: fight, target: Jon}
    dice: [0, 0, 0, 0, -1, -1, -1, -1, 1, 1, 0, 0]
    say: {invoke: [none, hostile, none, boost], defender_invoke: [thick fog, none, boost, none], defender_gain: [throw_again]}
    expect: {total: 6, opposition: 5, Ida.boosts: 0, Ida.fate_points: 1, Jon.owed: 1, Jon.boosts: 1, Jon.free_invokes: {}}
  - {do: overcome, who: Jon, with: {skill: lore, difficulty: 4}, dice: [0, 0, 0, 0], say: {invoke: Fate Point}, expect: {total: 2, Jon.fate_points: 0, Jon.boosts: 1}}
  # Advantages
  - {do: create_advantage, who: Ida, with: {skill: lore, aspect: Old Wards, difficulty: 4, known: true}, dice: [0, 0, 0, 0], expect: {Ida.free_invokes: {Old Wards: 1}}}
  - {do: create_advantage, who: Ida, with: {skill: lore, aspect: Old Wards, difficulty: 3}, dice: [0, 0, 0, 0], expect: {Ida.free_invokes: {Old Wards: 2}}}
  - {do: create_advantage, who: Ida, with: {skill: lore, aspect: Dust, difficulty: 4}, dice: [0, 0, 0, 0], expect: {Ida.boosts: 1}}
  - {do: create_advantage, who: Ida, with: {skill: lore, aspect: Dust, difficulty: 5, target: Rat}, dice: [0, 0, 0, 0], expect: {Rat.free_invokes: {}}}
  - {do: create_advantage, who: Ida, with: {skill: lore, aspect: Dust, difficulty: 5, target: Rat}, dice: [0, 0, 0, 0], say: {at_a_cost: true}, expect: {Rat.free_invokes: {Dust: 1}}}
  - {do: create_advantage, who: Ida, with: {skill: lore, aspect: Dust, difficulty: 8, target: Rat, known: true}, dice: [0, 0, 0, 0], expect: {Rat.free_invokes: {Dust: 2}, Rat.boosts: 0}}
  - {do: share, who: Ida, with: {target: Jon, aspect: old wards}, expect: {Ida.free_invokes: {Old Wards: 1}, Jon.free_invokes: {Old Wards: 1}}}
  - {do: share, who: Ida, with: {target: Jon}, expect: {Ida.boosts: 0, Jon.boosts: 2}}
  - {do: share, who: Ida, with: {target: Jon}, expect: {refused: true}}
  - {do: share, who: Ida, with: {target: Jon, aspect: Dust}, expect: {refused: true}}
  # Hits
  - {do: hurt, who: [Imp, Rat], with: {shifts: 1}, expect: {hit: 1, taken_out: false, Imp.state: taken_out, Rat.stress.physical: 1}}
  - {do: attack, who: Ida, with: {skill: fight, target: Imp}, expect: {refused: true}}
  - {do: hurt, who: Ida, with: {shifts: 7}, expect: {Ida.consequences.mild_physical: fresh, Ida.stress.physical: 5}}
  - {do: hurt, who: Ida, with: {shifts: 11, kind: mental}, expect: {Ida.consequences.severe: fresh, Ida.consequences.mild: fresh, Ida.consequences.moderate: free, Ida.stress.mental: 3}}
  - {do: hurt, who: Jon, with: {shifts: 6}, say: {consequence: [mild, none]}, expect: {taken_out: true, Jon.consequences.mild: fresh, Jon.stress.physical: 0}}
  - {do: undo}
  - {do: hurt, who: Jon, with: {shifts: 1}, say: {consequence: [mild_physical]}, expect: {Jon.stress.physical: 1, Jon.consequences.mild_physical: free}}
  - {do: hurt, who: Jon, with: {shifts: 3}, say: {consequence: moderate}, expect: {Jon.stress.physical: 1, Jon.consequences.moderate: fresh}}
  # Treatment
  - {do: treat, who: Ida, with: {skill: lore, slot: moderate}, expect: {refused: true}}
  - {do: treat, who: Ida, with: {skill: lore, slot: mild, difficulty: 0}, dice: [0, 0, 0, 0], expect: {opposition: 4, Ida.consequences.mild: fresh}}
  - {do: treat, who: Ida, with: {skill: lore, slot: mild, patient: Ida, bonus: 3}, dice: [0, 0, 0, 0], expect: {Ida.consequences.mild: treated, Ida.boosts: 1}}
  - {do: concede, who: Jon, expect: {earned: 2, Jon.owed: 3}}
  - {do: treat, who: Ida, with: {skill: lore, slot: moderate, patient: Jon}, dice: [1, 0, 0, 0], expect: {opposition: 4, Jon.consequences.moderate: treated}}
  - {do: next_turn, expect: {turn: Rat}}
  # Fate points
  - {do: compel, who: Jon, with: {accept: false}, expect: {refused: true}}
  - {do: compel, who: Ida, with: {by: Ida}, expect: {refused: true}}
  - {do: compel, who: Jon, with: {by: Ida}, expect: {Jon.fate_points: 1, Ida.fate_points: 0}}
  - {do: compel, who: Jon, with: {by: Ida}, expect: {refused: true}}
  # Time
  - {do: away, who: Jon}
  - {do: end_scene, expect: {Jon.fate_points: 4, Jon.state: active, Jon.boosts: 0, Jon.consequences.moderate: treated, Ida.consequences.mild: mending, Ida.consequences.mild_physical: lasting, Imp.state: active}}
  - {do: rejoin, who: Jon}
  - {do: set, who: Ida, with: {consequences: {severe: treated}}}
  - {do: new_session, who: party, expect: {Ida.fate_points: 2, Jon.fate_points: 4, Jon.consequences.moderate: mending, Ida.consequences.severe: treated, Ida.consequences.mild: mending}}
  - {do: new_session, who: party, with: {major: true}, expect: {Jon.consequences.moderate: free, Ida.consequences.severe: free}}
  - {do: contest, who: Ida, with: {target: Jon, stat: fight, against_stat: athletics}, dice: [0, 0, 0, 0, 1, 0, 0, 0], expect: {outcome: failure}}
