# Scoundrels, scores and stress. Crews, playbooks and special abilities stay with the table; coin, heat and clocks are counters.
# A comment that starts with "Ruling" marks our reading of something that the source leaves open.
title: Forged
credits: >
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design, developed
  and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported license
  (http://creativecommons.org/licenses/by/3.0/).

lists:
  attribute_of:
    {hunt: insight, study: insight, survey: insight, tinker: insight,
     finesse: prowess, prowl: prowess, skirmish: prowess, wreck: prowess,
     attune: resolve, command: resolve, consort: resolve, sway: resolve}
  positions: [controlled, risky, desperate]
  effects: [zero, limited, standard, great, extreme]

numbers:
  ticks_for: {zero: 0, limited: 1, standard: 2, great: 3, extreme: 5}
  threat_when: {controlled: 1, risky: 2, desperate: 3}
  segments_for: {failure: 1, partial: 2, success: 3, critical: 5}
  push_costs: 2
  rating_costs: 6
  ability_costs: 8

sheet:
  ratings: {each of attribute_of: 0 to 4}
  stress: 0..8
  trauma: 0..4
  harm: {lesser: 0 to 2, moderate: 0 to 2, severe: 0 to 1}     # the slots that are filled
  armor: 0 to 2                                                # the boxes that are not yet marked
  healing: 0 to 3
  xp: {is: {insight: 0 up, prowess: 0 up, resolve: 0 up, playbook: 0 up}, label: XP}
  state: {is: [active, out, retired, dead], quiet: true}

derived:
  attributes:
    insight: count(hunt > 0, study > 0, survey > 0, tinker > 0)
    prowess: count(finesse > 0, prowl > 0, skirmish > 0, wreck > 0)
    resolve: count(attune > 0, command > 0, consort > 0, sway > 0)

advantage: nothing
modifiers_are: dice
conditions:
  lesser_harm: {only_when: lesser > 0, text: less effect}
  moderate_harm: {only_when: moderate > 0, text: one die fewer}
  severe_harm: {only_when: severe > 0, tone: bad, text: needs help or a push to act}
  out_of_action:
    only_when: state == out
    out: true
    forbids: [action_roll, group_action, resist, take_stress, recover, indulge]
    tone: bad
    text: until the scene ends
  retired_for_good: {only_when: state == retired, label: Retired, out: true, forbids: all}
  deceased: {only_when: state == dead, label: Dead, dead: true}

time:
  scene_end: state = active if state == out
initiative: seats
roles: {test: action_roll, rest: downtime}

rules:
  pool_of_dice:                            # with no dice, throw two and take the lower
    values:
      in_pool: max(0, size)
      highest: highest(dice) if in_pool else lowest(dice)
    throw: (in_pool if in_pool else 2)d6
    tests: none
    results: [highest, pool: in_pool]

  graded_roll:
    like: pool_of_dice
    outcomes:
      critical: in_pool and count(dice == 6) >= 2
      success: highest == 6
      partial: {when: highest >= 4, tone: warn}
      failure: otherwise
    success: outcome != failure

  pay_stress:                              # Ruling: it is paid after the dice, as one sum
    options: {amount: number}
    do:
      - if stress + amount < 9: stress += amount
      - else: [stress = 0, trauma += 1, state = retired if trauma == 4 else out]

  able_to_help:
    - refuse if state != active: <who> is out of action, and cannot help
    - refuse if severe > 0: <who> is too badly hurt to help

  rolling_an_action:
    like: graded_roll
    options:
      rating: shared ratings
      position: {is: shared positions = risky, ask: true}
      effect: shared effects = standard
      push: {is: false, label: Push for a die, spends: true}
      bargain: {is: false, label: Devil's bargain, spends: true}
      helper: {is: shared optional person, spends: true, remember: false}
      push_effect: {is: false, label: Push for effect, spends: true}
      push_through: {is: false, label: Push through severe harm, spends: true}
      hindered: {is: true, label: Harm counts}
      extra_dice: 0
    before:
      - refuse if push and bargain: Push or take a bargain, but not both
      - refuse if unable and not push_through: <who> has severe harm, and needs help or a push through it
    tests: rating
    values:
      unable: hindered and severe > 0 and not helped
      size: rating + extra_dice + modifier + (push or bargain) + helped - (hindered and moderate > 0)
      steps: push_effect + (outcome == critical) - (hindered and lesser > 0)
      reached: zero if outcome == failure else effect + steps
      threat: 0 if outcome >= success or (outcome == failure and position == controlled) else threat_when[position]
      own_stress: push_costs * (push + push_effect + unable)
    do:
      - let aids = ['the push' if push, 'the bargain' if bargain, 'the helper' if helped]
      - if aids: {note: "A die more for <aids>"}
      - if hindered and moderate > 0: {note: A die fewer for moderate harm}
      - xp[attribute_of[rating]] += 1 if position == desperate
      - note: The effect is <reached>, worth <ticks_for[reached]> on a clock
      - if threat: {note: The GM may deal harm of level <threat>}
    results: [effect: reached, ticks: "ticks_for[reached]", threat]

  resistance:                              # Ruling: harm does not touch it
    like: graded_roll
    label: Resistance roll
    options: {attribute: attributes, extra_dice: 0}
    tests: attribute
    values:
      size: attribute + extra_dice + modifier
      cost: -1 if outcome == critical else 6 - highest
    success: stress + cost < 9
    do: pay_stress(cost)
    results: cost

actions:
  action_roll:
    like: rolling_an_action
    before:
      - refuse if helper == who: Nobody can be their own helper
      - helper.able_to_help
    values: {helped: helper != none}
    do: [pay_stress(own_stress) if own_stress, helper.pay_stress(1)]

  resist: {like: resistance, label: Resist, who: one, headline: <cost> stress}

  hurt:
    options: {level: required 1 to 4, armor: {is: 0 to 2, spends: true}, resist: optional attributes}
    do:
      - refuse if resist != none and state == out: <who> is out of action, and cannot resist
      - spend armor from my.armor
      - let left = level - armor
      - if left >= 1 and resist != none: [resistance(resist), left -= 1]      # Ruling: resisting takes off one level
      - let landed = 'none'
      - if left == 4: [landed = 'fatal', state = dead]
      - else if left == 1 and lesser < 2: [landed = 'lesser', lesser += 1]
      - else if left in 1..2 and moderate < 2: [landed = 'moderate', moderate += 1]
      - else if left in 1..3 and severe < 1: [landed = 'severe', severe += 1]
      - else if left >= 1:
          - landed = 'catastrophe'
          - ask dies: {text: "<who> has no room for this harm. Do they die?", warning: Yes kills <who>}
          - state = dead if answer
      - healing = 0 if left >= 1
      - if left >= 1: {headline: "Harm: <landed>"}
      - else: {headline: No harm}
    results: [landed, highest, pool, cost]

  group_action:
    like: rolling_an_action
    who: group
    options: {leader: shared person}
    first:
      - refuse if helper in group: The helper cannot be one of those who roll
      - helper.able_to_help
      - refuse if leader not in acting: The leader must be one of those who roll
    values: {helped: helper != none and not earlier}                           # Ruling: only the first to roll is helped
    do: pay_stress(own_stress) if own_stress and who != leader
    last:                                  # the best roll counts, and the leader pays for each failure
      - refuse if leader not in earlier.who: The leader must be one of those who roll
      - let outcome = highest(earlier.outcome)
      - let best = earlier where it.outcome == outcome
      - let effect = highest(best.effect)
      - let ticks = highest(best.ticks)
      - let threat = first(best.threat)
      - let failures = count(earlier where it.outcome == failure)
      - let chance = at_least_one(earlier.chance)
      - leader.pay_stress(failures + sum((earlier where it.who == leader).own_stress))
      - helper.pay_stress(1)
    results: [failures, own_stress]

  take_stress:
    options: {amount: 0 up = 1}
    do: pay_stress(amount)

  fortune:
    like: graded_roll
    who: nobody
    options: {pool: {is: 1, ask: true}}
    values: {size: pool}

  engagement:
    like: graded_roll
    who: nobody
    options: {advantages: 0 up, disadvantages: 0 up}
    values:
      size: 1 + advantages - disadvantages
      position: desperate if outcome == failure else risky if outcome == partial else controlled
    do: {if outcome == critical: {note: The crew is already past the first obstacle}}
    headline: <position>
    results: position

  recover:
    like: graded_roll
    who: group
    menu: Downtime
    options: {healer: optional person, quality: optional 0 up}
    before:
      - refuse if sum(harm) == 0: <who> is unharmed
      - refuse if healer and healer.state != active: <healer> is out of action
    values:
      size: healer.tinker if healer else quality otherwise 0
      segments: segments_for[outcome]
    success: healing + segments >= 4
    do:
      - pay_stress(2 if healer == who else 1 if not healer and quality == none else 0)
      - let clock = healing + segments
      - repeat while clock >= 4: [clock -= 4, lesser = moderate, moderate = severe, severe = 0]
      - healing = clock if sum(harm) > 0 else 0
    results: segments

  indulge:
    like: pool_of_dice
    menu: Downtime
    values: {size: lowest(attributes), cleared: "min(stress, highest)", overindulged: highest > stress}
    outcomes: {satisfied: not overindulged, too_much: otherwise}
    success: satisfied
    do:
      - stress -= cleared
      - stop unless overindulged
      - ask vice: {text: "<who> overindulges. What comes of it?", is: trouble | brag | tapped | lost}
      - if vice == lost: [away = true, "reset harm, healing"]
    results: [cleared, overindulged, vice]

  loadout: {menu: Downtime, options: {armor: {is: 0 to 2, ask: true}}, do: my.armor = armor}
  downtime: {menu: Downtime, rest: short, do: state = active if state == out}
  gain_xp: {menu: Downtime, label: Gain XP, options: {track: xp = playbook, amount: 0 up = 1}, do: track += amount}

  advance:                                 # with no rating, a special ability
    who: one
    menu: Downtime
    options: {rating: {is: optional ratings, ask: true}}
    do:
      - if rating == none: [spend ability_costs from xp.playbook, stop]
      - refuse if ratings[rating] == 4: That rating is as high as it goes
      - spend rating_costs from xp[attribute_of[rating]]
      - rating += 1

  contest:                                 # Ruling: bare ratings, and the better outcome wins
    options: {target: person, stat: ratings, against_stat: ratings, skill: optional word, against_skill: optional word}
    before:
      - refuse if target == who: Nobody can contest themselves
    values: {their_rating: target.against_stat, my_grade: "grade(stat, mine)", their_grade: "grade(their_rating, theirs)"}
    throw: {mine: (stat if stat > 0 else 2)d6, theirs: (their_rating if their_rating else 2)d6}
    thrown_by: {theirs: target}
    tests: none
    outcomes: {success: my_grade > their_grade, failure: otherwise}
    success: success

formulas:
  grade(size, faces): >
    (2 if lowest(faces) == 6 else 1 if lowest(faces) >= 4 else 0) if size == 0 else
    3 if count(faces == 6) >= 2 else 2 if highest(faces) == 6 else 1 if highest(faces) >= 4 else 0

templates:
  scoundrel: {ratings: {prowl: 2, finesse: 1, skirmish: 1, survey: 1, sway: 1, consort: 1}}
  watchman: {npc: true, ratings: {skirmish: 1, survey: 1, command: 1}, armor: 1}
  enforcer: {npc: true, ratings: {skirmish: 2, wreck: 2, command: 1}, armor: 1}
  fence: {npc: true, ratings: {consort: 2, sway: 2, study: 1}}
  restless_dead: {npc: true, ratings: {attune: 3, hunt: 2}}
