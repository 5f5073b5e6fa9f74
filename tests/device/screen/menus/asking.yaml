# A game that asks every kind of question, for the box to answer.
title: Asking
sheet:
  stats: {nerve: 2}
  luck: 9
  mood: calm | wild
actions:
  gamble:
    who: group
    options: {stat: stats}
    throw: {pool: 4d6}
    then:
      - ask reroll: {text: Throw which again?, faces: pool, most: 3}
      - throw again answer
    outcomes:
      win: total >= 14
      lose: {}
  bargain:
    do:
      - ask spend: {text: Spend how much luck?, is: 0 to luck}
      - luck -= answer
      - ask price: {text: At what price?, is: trouble | brag | lost}
      - mood = wild if answer == brag
      - ask push: Push on?
      - luck += 1d4 if answer
  haggle:
    do:
      - ask spend: {text: Spend how much luck?, is: 0 to luck}
      - luck -= answer
      - ask spend: {text: And how much more?, is: 0 to luck}
      - luck -= 2 * answer
