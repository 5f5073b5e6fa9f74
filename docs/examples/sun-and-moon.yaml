# Two named d12. The higher one matters, and a pair is critical.
title: Sun and Moon
sheet:
  stats: {vigor: 0, grace: 0, lore: 0}
  light: 0..5
table:
  shadow: 0..10

actions:
  test:
    options: {stat: stats, difficulty: secret 13, shine: {is: false, label: Spend a light for +3, spends: true}}
    before:
      - if shine: spend 1 from light
    throw: {sun: d12, moon: d12}
    values:
      total: sun + moon + stat + 3 * shine + modifier
    against: difficulty
    outcomes:
      eclipse: {when: sun == moon, do: light += 2}
      bright_success: {when: total >= difficulty and sun > moon, do: light += 1}
      dark_success: {when: total >= difficulty, do: shadow += 1, tone: warn}
      bright_failure: {when: sun > moon, do: light += 1}
      dark_failure: {do: shadow += 1}
    success: [eclipse, bright_success, dark_success]
  rest: light += 1

party:
  Sela: {stats: {grace: 2}, light: 1}
  Bran: {stats: {vigor: 1}}
examples:
  - {do: test, who: Sela, with: {stat: grace}, dice: [9, 3], expect: {outcome: bright_success, total: 14, Sela.light: 2}}
  - {do: test, who: Sela, with: {stat: lore, shine: true}, dice: [3, 7], expect: {outcome: dark_success, Sela.light: 1}}
  - {do: test, who: Bran, with: {stat: vigor, shine: true}, expect: {refused: true}}
  - {do: test, who: Bran, with: {stat: vigor}, dice: [1, 1], expect: {outcome: eclipse, Bran.light: 2}}
  - {do: rest, who: party, expect: {Bran.light: 3}}
