# Each rule of docs/games/forged.md that the worked example leaves out.
game: forged
party:
  Ash: {ratings: {hunt: 1, tinker: 2, prowl: 2, wreck: 4}, armor: 2}
  Bex: {ratings: {prowl: 1}, harm: {severe: 1}}
  Cal: {ratings: {prowl: 1, sway: 1}, stress: 8, trauma: 3}
  Dov: {stress: 8}
steps:
  # Pools
  - {do: fortune, with: {pool: -2}, dice: [6, 6], expect: {outcome: success, pool: 0, highest: 6, chance: 1/4}}
  - {do: engagement, with: {advantages: 1}, dice: [6, 6], expect: {outcome: critical, position: controlled}}
  - {do: engagement, with: {disadvantages: 3}, dice: [6, 2], expect: {position: desperate, pool: 0}}
  - {do: add_condition, who: Ash, with: {name: Drunk, modifier: -1, tests: [prowl, prowess]}}
  - {do: action_roll, who: Ash, with: {rating: prowl, position: controlled}, dice: [3], expect: {pool: 1, effect: zero, ticks: 0, threat: 0}}
  - {do: action_roll, who: Ash, with: {rating: hunt, position: controlled, effect: extreme, push_effect: true}, dice: [4], expect: {effect: extreme, ticks: 5, threat: 1, Ash.stress: 2}}
  - {do: resist, who: Ash, with: {attribute: prowess, extra_dice: 1}, dice: [6, 6], expect: {pool: 2, cost: -1, chance: 1, Ash.stress: 1}}
  - {do: remove_condition, who: Ash, with: {name: Drunk}}
  # Severe harm
  - {do: action_roll, who: Bex, with: {rating: prowl}, expect: {refused: true}}
  - {do: action_roll, who: Ash, with: {rating: prowl, helper: Bex}, expect: {refused: true}}
  - {do: action_roll, who: Ash, with: {rating: prowl, helper: Ash}, expect: {refused: true}}
  - {do: action_roll, who: Bex, with: {rating: prowl, hindered: false, push_through: true}, dice: [5], expect: {Bex.stress: 0}}
  - {do: action_roll, who: Bex, with: {rating: prowl, push_through: true, push: true, position: desperate}, dice: [1, 2], expect: {threat: 3, Bex.stress: 4, Bex.xp.prowess: 1}}
  - {do: action_roll, who: Bex, with: {rating: prowl, push_through: true, helper: Ash}, dice: [1, 6], expect: {Bex.stress: 4, Ash.stress: 2}}
  # A group
  - {do: group_action, who: [Ash, Bex], with: {leader: Bex, rating: prowl}, expect: {refused: true}}
  - {do: group_action, who: [Ash, Bex], with: {leader: Bex, rating: prowl, helper: Dov}, expect: {refused: true}}
  - {do: group_action, who: [Ash, Bex], with: {leader: Ash, rating: prowl, helper: Bex}, expect: {refused: true}}
  - do: group_action
    who: [Bex, Ash]
    with: {leader: Ash, rating: prowl, helper: Dov}
    each: {Ash: {push_effect: true}}
    dice: [6, 1, 6, 2]
    expect: {outcome: success, effect: great, ticks: 3, failures: 0, chance: 15/16, Ash.stress: 4, Dov.state: out, Dov.trauma: 1}
  - {do: group_action, who: [Ash, Dov], with: {leader: Ash, rating: prowl}, dice: [1, 1], expect: {outcome: failure, failures: 1, threat: 2, Ash.stress: 5}}
  # Out, retired and dead
  - {do: take_stress, who: Dov, expect: {refused: true}}
  - {do: hurt, who: Dov, with: {level: 1, resist: insight}, expect: {refused: true}}
  - {do: hurt, who: Dov, with: {level: 2}, expect: {landed: moderate}}
  - {do: start_scene, with: {order: [Dov, Ash, Cal]}, expect: {turn: Ash}}
  - {do: take_stress, who: Cal, expect: {Cal.state: retired, Cal.trauma: 4, Cal.stress: 0}}
  - {do: next_turn, expect: {turn: Ash, round: 2}}
  - {do: end_scene, expect: {Dov.state: active, Cal.state: retired}}
  - {do: gain_xp, who: Cal, expect: {refused: true}}
  - {do: initiative, expect: {turn: Ash}}
  # Harm
  - {do: hurt, who: Dov, with: {level: 1, armor: 1}, expect: {refused: true}}
  - {do: set, who: Ash, with: {healing: 2}}
  - {do: hurt, who: Ash, with: {level: 1, armor: 2, resist: prowess}, dice: [], expect: {landed: none, Ash.armor: 0, Ash.healing: 2}}
  - {do: hurt, who: Ash, with: {level: 4, resist: insight}, dice: [2, 5], expect: {landed: severe, outcome: partial, pool: 2, highest: 5, cost: 1, chance: 8/9, Ash.healing: 0}}
  - {do: hurt, who: Ash, with: {level: 3}, expect: {landed: catastrophe, Ash.state: active, Ash.harm.severe: 1}}
  - {do: hurt, who: Ash, with: {level: 3}, say: {dies: true}, expect: {Ash.state: dead}}
  - {do: undo}
  - {do: hurt, who: Ash, with: {level: 4}, expect: {landed: fatal, Ash.state: dead}}
  - {do: undo}
  # Downtime
  - {do: recover, who: Bex, with: {healer: Cal}, expect: {refused: true}}
  - {do: recover, who: Bex, dice: [4, 6], expect: {pool: 0, segments: 2, chance: 0, Bex.healing: 2, Bex.stress: 5}}
  - {do: recover, who: Bex, with: {quality: 1}, dice: [1], expect: {segments: 1, chance: 1/2, Bex.healing: 3, Bex.stress: 5}}
  - {do: recover, who: Bex, with: {healer: Ash, quality: 4}, dice: [6, 6], expect: {Bex.healing: 0, Bex.harm: {lesser: 1, moderate: 0, severe: 0}}}
  - {do: recover, who: Bex, with: {quality: 2}, dice: [6, 6], expect: {Bex.healing: 0, Bex.harm.lesser: 0}}
  - {do: recover, who: Bex, expect: {refused: true}}
  - {do: recover, who: Ash, with: {healer: Ash}, dice: [6, 1], expect: {Ash.healing: 3, Ash.stress: 8}}
  - {do: indulge, who: Ash, dice: [6, 3], expect: {pool: 0, highest: 3, cleared: 3, overindulged: false, vice: null, chance: 1, Ash.stress: 5}}
  - {do: indulge, who: Dov, dice: [1, 1], say: {vice: lost}, expect: {cleared: 0, overindulged: true, chance: 0, Dov.away: true, Dov.harm.moderate: 0}}
  - {do: indulge, who: Ash, dice: [6, 6], expect: {cleared: 5, vice: trouble, Ash.away: false}}
  - {do: loadout, who: [Ash, Bex], with: {armor: 1}, expect: {Ash.armor: 1, Bex.armor: 1}}
  - {do: gain_xp, who: Ash, with: {track: prowess, amount: 13}, expect: {Ash.xp.prowess: 13}}
  - {do: advance, who: Ash, with: {rating: wreck}, expect: {refused: true}}
  - {do: advance, who: Ash, with: {rating: finesse}, expect: {Ash.xp.prowess: 7, Ash.ratings.finesse: 1, Ash.attributes.prowess: 3}}
  - {do: advance, who: Ash, expect: {refused: true}}
  - {do: gain_xp, who: Ash, with: {amount: 9}}
  - {do: advance, who: Ash, expect: {Ash.xp.playbook: 1}}
  # A contest goes by the outcome, and a tie to the target.
  - {do: contest, who: Ash, with: {target: Bex, stat: hunt, against_stat: prowl}, dice: [5, 4], expect: {outcome: failure, chance: 11/36}}
  - {do: contest, who: Ash, with: {target: Bex, stat: prowl, against_stat: sway}, dice: [6, 6, 6, 6], expect: {outcome: success}}
