# A d100 under a skill, with degrees of success, a bonus tens die, and pushed rolls.
title: Deep Archive
sheet:
  skills: {search: 1 to 99 = 30, decipher: 1 to 99 = 15, persuade: 1 to 99 = 25, flee: 1 to 99 = 40}
  nerve: 12..0
conditions:
  rattled: {when: nerve <= 4, disadvantage: true}
advantage: nothing                         # the test below uses the edge itself

formulas:                                  # each d10 shows 0 to 9 here, and 00 with 0 is 100
  digit(die): 0 if die == 10 else die
  percent(t, u): 100 if t == 10 and u == 10 else 10 * digit(t) + digit(u)

actions:
  test:
    options: {skill: skills, helped: false, hampered: false}
    advantage: helped
    disadvantage: hampered
    throw: {tens: d10, spare_tens: d10 if edge, units: d10}
    values:
      plain: percent(tens, units)
      other: percent(spare_tens, units)
      total: min(plain, other) if edge == advantage else max(plain, other) if edge else plain
    against: skill + modifier
    then:
      - if not succeeded and total < 97:
          - ask push: Push the roll? Failing again costs 2 nerve.
          - if push:
              - throw again all
              - nerve -= 2 unless succeeded
    outcomes:
      brilliant: total <= (skill + modifier) / 4
      strong: total <= (skill + modifier) / 2
      fair: total <= skill + modifier
      failure: total < 97
      disaster: {do: nerve -= 1}
    success: [brilliant, strong, fair]
  rest: nerve += 3

party:
  Ines: {skills: {search: 60, decipher: 45}}
  Otto: {nerve: 5}
examples:
  - {do: test, who: Ines, with: {skill: search}, dice: [1, 4], expect: {outcome: brilliant, total: 14, chance: 3/5}}
  - {do: test, who: Ines, with: {skill: decipher, helped: true}, dice: [8, 4, 5], expect: {outcome: fair, total: 45}}
  - {do: test, who: Otto, with: {skill: flee}, dice: [7, 1, 5, 10], say: {push: true}, expect: {outcome: failure, total: 50, Otto.nerve: 3}}
  - {do: test, who: Otto, with: {skill: flee}, dice: [2, 10, 10], expect: {outcome: disaster, total: 100, Otto.nerve: 2}}
  - {do: rest, who: party, expect: {Otto.nerve: 5}}
