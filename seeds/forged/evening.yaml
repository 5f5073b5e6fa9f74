game: forged
title: The Tide Ledger
party:
  Sable:   # climbs anything, and owes everyone
    {ratings: {prowl: 2, finesse: 2, skirmish: 1, survey: 1, sway: 1}, armor: 1}
  Corvo:   # a clockmaker, who opens other people's
    {ratings: {tinker: 2, study: 2, wreck: 1, prowl: 1, consort: 1}}
  Mott:   # carries what the others find
    {ratings: {skirmish: 2, wreck: 2, command: 2, hunt: 1}, armor: 2}
  Lisle:   # hears the drowned, and sometimes answers
    {ratings: {attune: 2, sway: 2, study: 1, consort: 1, survey: 1}, stress: 3}
steps:
  # The crew wants the harbour master's second ledger. They have the keys, but the watch is doubled.
  - {do: engagement, with: {advantages: 2, disadvantages: 1}, dice: [4, 2], expect: {position: risky}}
  - {do: count, with: {name: Alarm, to: 0, most: 4}}
  - {do: count, with: {name: Strongroom, to: 0, most: 6}}
  - {do: group_action, who: party, with: {leader: Sable, rating: prowl}, dice: [6, 3, 4, 2, 5, 5, 4], expect: {outcome: success, failures: 1, Sable.stress: 1}}
  - {do: action_roll, who: Corvo, with: {rating: tinker, push: true, helper: Lisle}, dice: [2, 5, 1, 4], expect: {outcome: partial, ticks: 2}}
  - {do: count, with: {name: Strongroom, by: 2}}
  - {do: count, with: {name: Alarm, by: 2}}
  # One of those dice was misread.
  - {do: amend, with: {back: 3, die: 2, face: 6}, expect: {dropped: 0}}
  - {do: add, with: {template: watchman, count: 2}}
  - {do: start_scene, with: {order: [Mott, Sable, Lisle, Corvo]}, expect: {turn: Mott}}
  - {do: action_roll, who: Mott, with: {rating: skirmish, position: desperate}, dice: [4, 1], expect: {threat: 3, Mott.xp.prowess: 1}}
  - {do: hurt, who: Mott, with: {level: 3, armor: 1, resist: prowess}, dice: [3, 2], expect: {landed: lesser, Mott.stress: 3}}
  - {do: defeat, who: Watchman 1}
  - {do: next_turn, expect: {turn: Sable}}
  - {do: add_condition, who: Sable, with: {name: In the rafters, modifier: 1, tests: [finesse], turns: 1}}
  - {do: action_roll, who: Sable, with: {rating: finesse}, dice: [6, 6, 2], expect: {outcome: critical, effect: great}}
  - {do: defeat, who: Watchman 2}
  - {do: next_turn, expect: {turn: Lisle}}
  - {do: take_stress, who: Lisle, with: {amount: 5}, expect: {Lisle.trauma: 1}}
  # The flashback was to cost 2, not 5.
  - {do: undo, expect: {Lisle.trauma: 0}}
  - {do: take_stress, who: Lisle, with: {amount: 2}, expect: {Lisle.stress: 6}}
  - {do: end_scene}
  - {do: note, with: {text: The ledger names a judge.}}
  - {do: downtime, who: party}
  - {do: recover, who: Mott, with: {healer: Corvo}, dice: [6, 6], expect: {Mott.harm.lesser: 0}}
  - {do: indulge, who: Lisle, dice: [5, 4], expect: {cleared: 4, Lisle.stress: 2}}
  - {do: gain_xp, who: party, with: {amount: 2}}
