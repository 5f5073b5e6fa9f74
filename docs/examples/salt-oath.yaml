# An action die against two challenge dice. A match makes the outcome stranger.
title: Salt Oath
sheet:
  stats: {keel: 1, sail: 1, star: 1}
  tide: -3 to 9 = 2
  hull: 5..0
table:
  omens: 0..4

actions:
  venture:
    options: {stat: stats, bonus: 0}
    throw: {action: d6, challenge: 2d10}
    values:
      total: min(10, action + stat + bonus + modifier)
      beaten: count(challenge < total)
      match: matches(challenge) == 2
    outcomes:
      fair_wind: {when: beaten == 2, do: tide += 1}
      rough_water: {when: beaten == 1, tone: warn}
      aground: {do: hull -= 1}
    success: beaten >= 1
    do:
      - if match: [omens += 1, note: The challenge dice match. An omen appears.]
    results: match
  rest: hull += 2

party:
  Maren: {stats: {sail: 3}}
  Tove: {stats: {star: 2}}
examples:
  - {do: venture, who: Maren, with: {stat: sail}, dice: [4, 2, 6], expect: {outcome: fair_wind, total: 7, match: false, Maren.tide: 3}}
  - {do: venture, who: Tove, with: {stat: star}, dice: [3, 5, 4], expect: {outcome: rough_water}}
  - {do: venture, who: Tove, with: {stat: keel}, dice: [1, 9, 9], expect: {outcome: aground, match: true, Tove.hull: 4}}
  - {do: rest, who: party, expect: {Tove.hull: 5}}
