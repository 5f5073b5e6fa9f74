# Aspects, fate points and four Fate dice. A stunt is a bonus or a condition, and whether an aspect fits is the table's to judge.
# A comment that starts with "Ruling" marks our reading of something that the source leaves open.
title: Aspects
credits: >
  This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed,
  authored, and edited by PK Sullivan, Ed Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin,
  and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license
  (http://creativecommons.org/licenses/by/3.0/).

lists:
  usual_skills: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice,
                 physique, provoke, rapport, resources, shoot, stealth, will]
  ways_to_pay: [fate_point, boost, hostile]
  kinds: [physical, mental]

numbers:
  worth: {mild_physical: 2, mild_mental: 2, mild: 2, moderate: 4, severe: 6}   # what each slot absorbs
  an_invoke: 2

sheet:
  skills: {is: {any word: -4 to 8}, suggest: usual_skills}
  aspects: list of text
  refresh: 0 up = 0 if npc else 3
  fate_points: 0 up = refresh
  owed: 0 up                               # fate points that are due when the scene ends
  boosts: 0 up
  free_invokes: {is: {any name or person: 0 up}, quiet: true}
  minor_boxes: optional 0 to 3             # makes a minor NPC, who takes no consequences
  stress: {physical: 0..boxes.physical, mental: 0..boxes.mental}
  consequences: {each of worth: [free, fresh, lasting, treated, mending]}
  state: {is: [active, taken_out, conceded], quiet: true}
show: [stress, fate_points]

derived:
  boxes: {physical: boxes_for(skills.physique), mental: boxes_for(skills.will)}

formulas:
  boxes_for(rating): minor_boxes otherwise (6 if rating >= 3 else 4 if rating >= 1 else 3)
  at_hand: "[fate_point if fate_points, boost if boosts] + list(free_invokes where it > 0)"

advantage: nothing
conditions:
  out_of_the_scene:
    only_when: state != active
    out: true
    forbids: [overcome, create_advantage, attack, defend, hurt, treat, share, concede, contest]
    tone: bad
  mild_consequence: {only_when: mild != free or mild_physical != free or mild_mental != free, label: Mild}
  moderate_consequence: {only_when: moderate != free, label: Moderate}
  severe_consequence: {only_when: severe != free, label: Severe, tone: bad}
  has_invokes: {only_when: free_invokes, label: Holding free invokes, tone: good}
  boosted: {only_when: boosts > 0, label: Boost, tone: good}

time:
  scene_end:
    - fate_points += owed
    - reset owed, stress, boosts, free_invokes, state
    - for slot in consequences:
        - heal_a_step(slot) if worth[slot] == worth.mild
        - consequences[slot] = lasting if consequences[slot] == fresh
initiative: seats
roles: {rest: new_session, turn: attack}

rules:
  pay_for_an_invoke:
    options: {way: text, other_side: optional person}
    do:
      - refuse if way not in at_hand + [hostile if other_side and fate_points]: <who> has no <way> to spend
      - if way == boost: boosts -= 1
      - else if way in [fate_point, hostile]: [fate_points -= 1, other_side.owed += 1 if way == hostile]
      - else: free_invokes[way] -= 1
      - note: <who> invokes, paying with <way>

  gain_invokes:
    options: {aspect: text, many: 1}
    do:
      - free_invokes[aspect] += many
      - note: "Free invokes of <aspect> for <who>: <free_invokes[aspect]>"

  a_roll:
    options:
      skill: skills
      target: optional someone else
      difficulty: secret optional number   # with a target and no difficulty, the target opposes
      bonus: 0
      invoke_first: {is: optional text, suggest: ways_to_pay, spends: true}
      defend_skill: skills = athletics
      defend_bonus: 0
    before:
      - let invoked = 0
      - let resisted = 0
      - if invoke_first and invoke_first != 'none': ["pay_for_an_invoke(invoke_first, target)", invoked += an_invoke]
    tests: skill
    values:
      opposed: target and difficulty == none
      total: own + skill + bonus + invoked + modifier
      their_total: opposing + target.skills[defend_skill] + defend_bonus + resisted + modifier_on(target, defend_skill, defense)
      opposition: their_total if opposed else difficulty otherwise 0
      shifts: total - opposition
    throw: {own: 4dF, opposing: 4dF if opposed}
    thrown_by: {opposing: target}
    against: opposition
    then:                                  # the sides take goes at invoking, until one lets a go pass
      - let going = true
      - let first_go = true
      - repeat while going:
          - let answered = first_go
          - let asking = true
          - repeat while asking:
              - ask invoke:
                  text: <total> against <opposition>. Does <who> invoke?
                  from: "['none'] + at_hand + [hostile if target and fate_points]"
              - asking = answer != 'none'
              - if asking:
                  - pay_for_an_invoke(answer, target)
                  - answered = true
                  - ask gain: {text: For what?, is: plus_two | throw_again}
                  - if gain == plus_two: invoked += an_invoke
                  - else: throw again own
          - asking = opposed and answered
          - going = false
          - first_go = false
          - repeat while asking:
              - ask defender_invoke:
                  text: <total> against <opposition>. Does <target> invoke?
                  from: "['none'] + target.at_hand + [hostile if target.fate_points]"
                  who: target
              - asking = answer != 'none'
              - if asking:
                  - target.pay_for_an_invoke(answer, who)
                  - going = true
                  - ask defender_gain: {text: For what?, is: plus_two | throw_again, who: target}
                  - if defender_gain == plus_two: resisted += an_invoke
                  - else: throw again opposing
    outcomes:
      success_with_style: shifts >= 3
      success: shifts >= 1
      tie: {when: shifts == 0, tone: warn}
      fail: otherwise
    success: shifts >= 1
    do: target.boosts += 1 if opposed and shifts <= -3
    results: [opposition, shifts]

  a_roll_alone:
    like: a_roll
    who: one
    values: {target: none, defend_skill: none, defend_bonus: 0}

  take_a_hit:
    options: {hit: number, kind: kinds = physical, attacker: optional person}
    do:
      - let barred = ['mild_physical' if kind != physical or skills.physique < 5, 'mild_mental' if kind != mental or skills.will < 5]
      - let slots = list(consequences where it == free and minor_boxes == none) - barred
      - let room = boxes[kind] - stress[kind]
      - let most = room
      - for slot in slots: most += worth[slot]
      - if most < hit: [be_taken_out, stop]
      - let left = hit
      - repeat while left > 0 and slots:
          - ask consequence:
              text: <who> has <left> to absorb, and <room> in boxes. Take a consequence?
              from: "['none'] + slots"
              default: "'none' if left <= room else first(slots where worth[it] + room >= left) otherwise last(slots)"
          - if answer == 'none': slots = []
          - else:
              - consequences[answer] = fresh
              - left -= worth[answer]
              - slots -= answer
              - attacker.gain_invokes(who)
      - if left > room: be_taken_out
      - else: stress[kind] += max(0, left)

  be_taken_out: [state = taken_out, offer defeat if npc]

  heal_a_step:
    options: {slot: consequences}
    do: consequences[slot] = free if consequences[slot] == mending else mending if consequences[slot] == treated else consequences[slot]

actions:
  overcome:
    like: a_roll
    do: boosts += 1 if outcome == success_with_style

  attack:
    like: a_roll
    options: {target: someone else, kind: kinds = physical}
    tests: [skill, attack]
    do:
      - boosts += 1 if outcome == tie
      - let hit = max(0, shifts)
      - if outcome == success_with_style:
          - ask trade: Hit for one less, and gain a boost?
          - if trade: [hit -= 1, boosts += 1]
      - target.take_a_hit(hit, kind, who) if hit
    results: [hit, taken_out: target.state == taken_out]

  create_advantage:
    like: a_roll
    options:
      aspect: {is: text, except: [none, fate_point, boost, hostile]}
      known: {is: false, label: It exists and is known}
    do:
      - if outcome == success_with_style: gain_invokes(aspect, 2)
      - else if outcome == success or (outcome == tie and known): gain_invokes(aspect)
      - else if outcome == tie: boosts += 1
      - else if target and known: target.gain_invokes(aspect)
      - else if target:
          - ask at_a_cost: Create it anyway, and give <target> the free invoke?
          - target.gain_invokes(aspect) if at_a_cost

  defend:                                  # against a danger that has no sheet
    like: a_roll_alone
    options: {skill: skills = athletics, kind: kinds = physical}
    tests: [skill, defense]
    do:
      - boosts += 1 if outcome == success_with_style
      - let hit = max(0, -shifts)
      - take_a_hit(hit, kind) if hit
    results: [hit, taken_out: state == taken_out]

  hurt:
    options: {shifts: required 1 up, kind: kinds = physical}
    do: take_a_hit(shifts, kind)
    results: [hit: shifts, taken_out: state == taken_out]

  treat:
    like: a_roll_alone
    options: {slot: consequences, patient: optional person}
    before:
      - refuse if sufferer.slot not in [fresh, lasting]: That consequence needs no treating
    values:
      sufferer: patient otherwise who
      opposition: worth[slot] + (2 if sufferer == who)
    do:
      - sufferer.consequences[slot] = treated if shifts >= 1
      - boosts += 1 if outcome == success_with_style

  share:                                   # a free invoke of that aspect, or with none named a boost
    options: {target: someone else, aspect: optional text}
    subject: Share with <target>
    do:
      - if aspect: ["spend 1 from free_invokes[aspect]", "target.gain_invokes(aspect)"]
      - else: [spend 1 from boosts, target.boosts += 1]

  compel:
    options: {accept: true, by: {is: optional person, label: Proposed by, remember: false}}
    do:
      - refuse if by == who: Nobody can propose their own compel
      - if by: spend 1 from by.fate_points
      - if accept: fate_points += 1
      - else: spend 1 from fate_points

  concede:
    who: one
    values: {earned: 1 + count(consequences where it == fresh)}
    do: [owed += earned, state = conceded]
    results: earned

  new_session:
    rest: short
    options: {major: {is: false, label: A major milestone has passed}}
    do:
      - fate_points = max(fate_points, refresh)
      - heal_a_step(moderate)
      - severe = free if major and severe in [treated, mending]

  contest:                                 # Ruling: no invokes
    options: {target: someone else, stat: skills, against_stat: skills, skill: optional word, against_skill: optional word}
    tests: stat
    values:
      total: own + stat + modifier
      opposition: opposing + target.against_stat + modifier_on(target, against_stat)
    throw: {own: 4dF, opposing: 4dF}
    thrown_by: {opposing: target}
    against: opposition
    outcomes: {success: total > opposition, failure: otherwise}
    success: success

templates:
  hero: {skills: {fight: 3, athletics: 2, notice: 2, physique: 1, will: 1, rapport: 1}}
  mook: {npc: true, minor_boxes: 1, skills: {fight: 1}}
  heavy: {npc: true, minor_boxes: 3, skills: {fight: 2, physique: 2, provoke: 1}}
  hazard: {npc: true, minor_boxes: 2, skills: {fight: 3}}
  rival: {npc: true, fate_points: 2, skills: {fight: 4, deceive: 3, athletics: 2, will: 2, physique: 1}}
