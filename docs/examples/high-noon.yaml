# An exploding trait die beside a wild die. Each 5 over the target is a raise.
title: High Noon
sheet:
  traits: {aim: d4 | d6 | d8 | d10 | d12, ride: d4 | d6 | d8 | d10 | d12, bluff: d4 | d6 | d8 | d10 | d12}
  wounds: 0..3
  chips: 2 to 0
conditions:
  wounded: {when: wounds > 0, modifier: -wounds}

actions:
  test:
    options: {trait: traits, needed: 5, bonus: 0}
    throw: {own: 1d(trait)!, wild: d6! if not npc}
    values:
      total: max(own, wild) + bonus + modifier
      raises: max(0, (total - needed) / 5)
    against: needed
    then:
      - if chips > 0 and not succeeded:
          - ask chip: Spend a chip to throw again?
          - if chip: [chips -= 1, throw again all]
    outcomes:
      raise: total >= needed + 5
      success: total >= needed
      failure: otherwise
    results: raises
  hurt: {options: {amount: 1}, do: wounds += amount}
  rest: [wounds -= 1, reset chips]

party:
  Dell: {traits: {aim: d8, ride: d6}}
  Rustler: {npc: true, chips: 0}
examples:
  - {do: test, who: Dell, with: {trait: aim}, dice: [8, 2, 7], expect: {outcome: raise, total: 15, raises: 2, chance: 2/3}}
  - {do: hurt, who: Dell}
  - {do: test, who: Dell, with: {trait: ride}, dice: [5, 1, 2, 6, 1], say: {chip: true}, expect: {outcome: success, total: 6, Dell.chips: 1}}
  - {do: test, who: Rustler, with: {trait: aim}, dice: [3], expect: {outcome: failure, chance: 1/4}}
  - {do: rest, who: party, expect: {Dell.wounds: 0, Dell.chips: 2}}
