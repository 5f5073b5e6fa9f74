# A pool of d6 in three colours. Sixes count, and a push costs the ones.
title: Rust Road
sheet:
  stats: {grit: 1 to 5 = 3, wits: 1 to 5 = 3}
  skills: {scavenge: 0 to 4, drive: 0 to 4, brawl: 0 to 4}
  strain: 0..6
  gear: 3..0
conditions:
  worn_out: {when: strain == 6, forbids: test}
modifiers_are: dice

actions:
  test:
    options: {stat: stats, skill: skills, with_gear: false, needed: 1}
    throw:
      white: (stat)d6
      green: (max(0, skill + modifier))d6
      black: (gear if with_gear else 0)d6
    values:
      total: count(dice == 6)
    against: needed
    then:
      - if count(dice < 6) > 0:
          - ask push: Push? Each white 1 is strain, and each black 1 breaks gear.
          - if push:
              - throw again white where it in 2..5, green where it < 6, black where it in 2..5
              - strain += count(white == 1)
              - gear -= count(black == 1)
    outcomes:
      triumph: total >= needed + 2
      success: total >= needed
      failure: otherwise
  repair: gear += 1
  rest: strain = 0

party:
  Juno: {stats: {grit: 2}, skills: {drive: 1}, gear: 1}
  Pike: {stats: {wits: 4}, skills: {scavenge: 2}}
examples:
  - {do: test, who: Juno, with: {stat: grit, skill: drive}, dice: [6, 2, 3], expect: {outcome: success, total: 1, chance: 91/216}}
  - do: test
    who: Juno
    with: {stat: grit, skill: drive, with_gear: true}
    dice: [1, 4, 1, 3, 6, 2, 1]            # white, white, green, black; then white, green and black again
    say: {push: true}
    expect: {outcome: success, Juno.strain: 1, Juno.gear: 0}
  - {do: test, who: Pike, with: {stat: wits, skill: scavenge}, dice: [6, 6, 1, 2, 6, 3], expect: {outcome: triumph}}
  - {do: rest, who: party, expect: {Juno.strain: 0}}
