# The core of play in the System Reference Document 5.2. Classes, spells, traits and movement stay with the table.
# A comment that starts with "Ruling" marks our reading of something that the SRD leaves open.
# Division always rounds down. The creatures are at the end.
title: Fifth
credits: >
  This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC, available at
  https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License,
  available at https://creativecommons.org/licenses/by/4.0/legalcode.

  This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast LLC, available at
  https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License,
  available at https://creativecommons.org/licenses/by/4.0/legalcode.

lists:
  abilities: [strength, dexterity, constitution, intelligence, wisdom, charisma]
  skill_stats:
    acrobatics: dexterity
    animal_handling: wisdom
    arcana: intelligence
    athletics: strength
    deception: charisma
    history: intelligence
    insight: wisdom
    intimidation: charisma
    investigation: intelligence
    medicine: wisdom
    nature: intelligence
    perception: wisdom
    performance: charisma
    persuasion: charisma
    religion: intelligence
    sleight_of_hand: dexterity
    stealth: dexterity
    survival: wisdom
  damage_types: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
  slot_levels: [level_1, level_2, level_3, level_4, level_5, level_6, level_7, level_8, level_9]

numbers:
  cover_bonus: {none: 0, half: 2, three_quarters: 5, total: 0}   # total cover refuses the attack or the save

sheet:
  level: 1 to 30
  stats: {each of abilities: 1 to 30 = 10}
  max_hp: {is: 1 up = 10, label: Most HP}
  hp: {is: max_hp..0, label: HP}
  temp_hp: {is: 0 up, label: Temp HP}
  armor_class: 0 up = 10
  initiative_bonus: 0
  saves: list of abilities
  skills: list of skill_stats
  expertise: list of skill_stats
  weapons:                                 # a spell attack is a weapon too
    any name:
      damage: dice = 1
      type: damage_types = bludgeoning
      ranged: false
      stat: abilities | finesse
      proficient: true
      add_stat: true
      magic: 0 up
      to_hit: optional number              # as a creature has it: in place of the stat, magic and proficiency
      extra: optional dice
      extra_type: optional damage_types
  hit_die: 4 | 6 | 8 | 10 | 12 | 20 = 8
  hit_dice: level to 0
  max_slots: {is: {each of slot_levels: 0 up}, label: Most slots}
  slots:
    each of slot_levels: max_slots[it] to 0
  resistances: list of damage_types
  immunities: list of damage_types
  vulnerabilities: list of damage_types
  condition_immunities: list of conditions | exhaustion
  exhaustion: 0 to 6
  concentration: text
  inspiration: false
  death_successes: 0 to 2
  death_failures: 0 to 3
  stable: false
  dead: false
  dies_at_zero: flag = npc
  challenge: text
show: [hp, temp_hp]

derived:
  proficiency: 2 + (level - 1) / 4
  mods:
    each of abilities: (stats[it] - 10) / 2
  bloodied: hp * 2 <= max_hp

formulas:
  helpless: paralyzed or petrified or stunned or unconscious
  dying: hp == 0 and not stable and not dead

immune_to: condition_immunities
conditions:
  dead: {only_when: dead, dead: true}
  dying: {only_when: dying, tone: bad, text: a death save each turn}
  stable: {only_when: stable, tone: warn, text: no more death saves}
  blinded: {disadvantage: attack, attackers: {advantage: true}}
  charmed: {text: cannot harm the charmer}
  deafened: {text: cannot hear}
  frightened: {disadvantage: [attack, check]}
  grappled: {disadvantage: attack}
  incapacitated: {when: helpless, forbids: [check, attack, stabilize, cast], disadvantage: initiative, text: cannot act, badge: not helpless}
  invisible: {advantage: [attack, initiative], attackers: {disadvantage: true}}
  paralyzed: {attackers: {advantage: true}, tone: bad, text: helpless; a hit from near is critical}
  petrified: {attackers: {advantage: true}, immune_to: poisoned, tone: bad, text: helpless; resists all damage}
  poisoned: {disadvantage: [attack, check]}
  prone: {when: unconscious, disadvantage: attack, attackers: {advantage: near, disadvantage: not near}}
  restrained: {disadvantage: [attack, save and dexterity], attackers: {advantage: true}}
  stunned: {attackers: {advantage: true}, tone: bad, text: helpless}
  unconscious: {when: hp == 0 and not dead, attackers: {advantage: true}, tone: bad, text: helpless; a hit from near is critical}
  exhaustion: {only_when: exhaustion > 0, label: Exhausted, modifier: -2 * exhaustion, text: −2 on every test for each level}
  bloodied: {only_when: bloodied and hp > 0}
  concentration: {only_when: concentration, label: Concentrating, tone: neutral, text: damage calls for a constitution save}
  inspiration: {only_when: inspiration, label: Inspired, tone: good, text: can throw one d20 again}

time:
  turn_start: offer death_save if dying
  after_every_action:
    - give prone if unconscious
    - concentration = none if concentration and incapacitated

roles: {test: save, rest: long_rest, turn: attack}
contest: check
templates_by: challenge

initiative:
  options: {surprised: list of person}
  values: {surprise: who in surprised}
  tests: [dexterity, initiative]
  tags: check
  disadvantage: surprise
  throw: d20 + mods.dexterity + initiative_bonus

rules:
  d20_test:                                # checks, saves and attacks all start from this
    options:
      advantage: false
      disadvantage: false
      bonus: secret 0
      ignore: list of blinded | frightened | grappled | invisible   # Ruling: who sees or holds whom is not recorded
    advantage: advantage
    disadvantage: disadvantage
    ignore: ignore
    throw: d20 + adds + bonus
    against: dc
    then:
      - if inspiration and not succeeded:  # Ruling: it is offered only to a test that would fail
          - ask inspiration: Spend inspiration to throw the d20 again?
          - if answer: [inspiration = false, throw again lowest]
    outcomes:
      success: total >= dc
      failure: otherwise
    results: [natural, edge]

  ability_check:
    like: d20_test
    options:
      skill: {is: optional skill_stats, ask: true}
      stat: optional stats
    tests: [ability, skill]
    tags: check
    values:
      ability: stat otherwise skill_stats[skill]
      training: 2 * proficiency if skill in expertise else proficiency if skill in skills
      adds: mods[ability] + training

  saving_throw:
    like: d20_test
    options: {stat: stats}
    tests: [stat, save]
    values:
      training: proficiency if stat in saves
      adds: mods[stat] + training + shelter
      shelter: 0

  concentration_save:
    like: saving_throw
    options: {dc: number}
    values: {stat: constitution}
    do: concentration = none if outcome == failure

  take_damage:
    options:
      blow: {any word: 0}                  # an amount for each type
      critical: false
    do:
      - let taken = 0
      - for type in blow:
          - let harm = max(0, blow[type])
          - harm = 0 if type in immunities
          - harm = harm / 2 if type in resistances or petrified
          - harm = harm * 2 if type in vulnerabilities
          - taken += harm
      - if taken != sum(blow where it > 0):
          note: <who> takes <taken> of it
      - stop if taken == 0
      - let was_down = hp == 0
      - temp_hp -= taken
      - hp -= overflow                     # the overflow is what the line before could not take
      - if hp == 0 and (dies_at_zero or overflow >= max_hp): die
      - else if was_down:
          - stable = false
          - fail_death_saves(2 if critical else 1)
      - if concentration and not dead and not incapacitated:
          - let concentration_dc = min(30, max(10, taken / 2))
          - concentration_save(dc = concentration_dc)
    results: [taken, concentration_dc]

  regain:
    options: {amount: number}
    do:
      - hp += amount
      - let healed = amount - overflow
      - if healed > 0: reset stable, death_successes, death_failures
    results: healed

  become_stable:
    - stable = true
    - reset death_successes, death_failures

  fail_death_saves:
    options: {times: 1}
    do:
      - death_failures += times
      - die if death_failures == 3

  die:
    - dead = true
    - hp = 0
    - reset temp_hp, stable, concentration

actions:
  check:
    like: ability_check
    who: one
    options:
      dc: {is: secret 0 up = 10, label: DC, ask: true}
    before:
      - refuse unless ability: Choose a skill or a stat

  attack:
    like: d20_test
    options:
      target: someone else
      weapon: optional weapons             # with none, an unarmed strike
      range: optional near | far | long
      cover: cover_bonus = none
      bonus_damage: optional dice
      bonus_type: optional damage_types
    before:
      - refuse if cover == total: <target> is behind total cover
      - if target.hp == 0 and target.death_failures > 0 and not target.npc: {warning: This could kill <target>}
    values:
      distance: range otherwise (far if weapon.ranged else near)
      long_range: distance == long
      unseen: (target.blinded and blinded not in ignore) or (invisible and invisible not in ignore)
      too_close: weapon.ranged and distance == near and not target.incapacitated and not unseen
      best_mod: max(mods.strength, mods.dexterity) if weapon.stat == finesse else mods[weapon.stat]
      by_the_book: weapon.to_hit == none
      ability_mod: best_mod if by_the_book
      training: proficiency if weapon.proficient and by_the_book
      magic: weapon.magic if by_the_book
      adds: weapon.to_hit + ability_mod + training + magic
      dc: target.armor_class + cover + modifier_naming(target, defense)
      critical: outcome == critical_hit
    target: target
    tests: attack
    tags: distance
    disadvantage: [long_range, too_close]
    outcomes:
      critical_hit: natural == 20 or (natural > 1 and total >= dc and distance == near and (target.paralyzed or target.unconscious))
      hit: natural > 1 and total >= dc
      miss: otherwise
    success: outcome != miss
    do:
      - stop if outcome == miss
      - throw:                             # a critical doubles the dice, and nothing else
          damage_dice: doubled(weapon.damage) if critical else weapon.damage
          extra: doubled(weapon.extra) if critical else weapon.extra
          added_damage: doubled(bonus_damage) if critical else bonus_damage
      - let plus = magic + (ability_mod if weapon.add_stat)
      - if plus: {note: <damage_dice> damage from the weapon and <plus> more}
      - let blow = damage_dice + plus as weapon.type
      - blow += extra as (weapon.extra_type otherwise weapon.type)
      - blow += added_damage as (bonus_type otherwise weapon.type)
      - let damage = sum(blow where it > 0)
      - target.take_damage(blow, critical)
      - headline: <outcome>, <taken> damage
    results: [{armor_class: dc}, damage, taken, concentration_dc]

  save:
    like: saving_throw
    usual: false
    options:
      dc: {is: secret 0 up = 10, label: DC, ask: true}
      damage: {is: optional amount, ask: true}   # thrown once, for the whole group
      type: {is: optional damage_types, ask: true}
      half: {is: true, label: Half on a success}
      condition: optional conditions
      cover: {is: cover_bonus = none, remember: false}
    values:
      shelter: cover if stat == dexterity
    before:
      - refuse if cover == total: <who> is behind total cover
      - if helpless and stat in [strength, dexterity]:
          - outcome = failure
          - chance = 0
          - note: Helpless, so the save fails
    do:
      - if damage != none:
          - let share = damage if outcome == failure else damage / 2 if half else 0
          - take_damage(share as type)
      - give condition if outcome == failure and not dead
    results: [damage, taken, concentration_dc]

  hurt:
    label: Take damage
    menu: Health
    options: {damage: amount, type: optional damage_types, critical: false}
    do: take_damage(damage as type, critical)
    headline: <taken> damage
    results: [damage, taken, concentration_dc]

  heal:
    menu: Health
    options: {amount: {is: amount, label: Healing}}
    do: regain(amount)
    headline: Regains <healed>
    results: healed

  gain_temp_hp:
    label: Gain temp HP
    menu: Health
    options: {amount: amount}
    do: temp_hp = max(temp_hp, amount)     # Ruling: the higher one stands

  death_save:
    like: d20_test
    menu: Health
    usual: false
    who: one
    before:
      - refuse unless dying: <who> is not dying
      - if death_failures > 0 and not npc: {warning: This could kill <who>}
    tests: save
    values: {adds: 0, dc: 10}
    outcomes:
      success: natural == 20 or (natural > 1 and total >= dc)
      failure: otherwise
    do:
      - if natural == 20: regain(1)
      - else if outcome == failure: fail_death_saves(2 if natural == 1 else 1)
      - else if death_successes == 2: become_stable
      - else: death_successes += 1

  stabilize:
    like: ability_check
    menu: Health
    usual: false
    options:
      target: someone else
      automatic: {is: false, label: With a kit or a spell}
    values: {stat: wisdom, skill: medicine, dc: 10}
    before:
      - refuse unless target.dying: <target> is not dying
      - outcome = success if automatic
    do: target.become_stable if outcome == success

  come_round:
    menu: Health
    who: one
    do:
      - refuse unless stable and hp == 0: <who> is not lying stable
      - let hours = 1d4
      - regain(1)
    headline: Wakes after <hours> h
    results: hours

  exhaust:
    label: Gain exhaustion
    menu: Health
    options: {levels: 1 up}
    do:
      - refuse if exhaustion in condition_immunities: <who> is immune to exhaustion
      - exhaustion += levels
      - die if exhaustion == 6

  cast:
    label: Cast a spell
    menu: Spells and luck
    who: one
    options:
      spell: {is: text, remember: true, suggest: [Bless, Cure Wounds, Fireball, Healing Word, Hold Person, Hunter's Mark, Magic Missile, Shield]}
      slot: {is: 0 to 9, label: Slot (0 for none), ask: true, spends: true}
      concentration: false
    do:
      - spend 1 from slots[slot] if slot > 0
      - my.concentration = spell if concentration
    headline: <spell>

  end_concentration:
    menu: Spells and luck
    who: one
    do: concentration = none

  inspire:
    label: Gain inspiration
    menu: Spells and luck
    do:
      - refuse if inspiration: <who> has inspiration already
      - inspiration = true

  short_rest:
    menu: More actions
    rest: short
    options:
      spend: {is: 0 to hit_dice, label: Hit dice to spend, ask: true, spends: true}
    do:
      - refuse if hp == 0: <who> cannot rest at 0 HP
      - throw: {spent_dice: (spend)d(hit_die)}
      - let gained = 0
      - for face in spent_dice: gained += max(1, face + mods.constitution)
      - hit_dice -= spend
      - regain(gained)
      - end prone                          # Ruling
    results: healed

  long_rest:
    menu: More actions
    rest: night
    do:
      - refuse if hp == 0: <who> cannot rest at 0 HP
      - regain(max_hp)
      - reset hit_dice, slots, temp_hp, concentration
      - exhaustion -= 1
      - end prone
    results: healed

# The 330 creatures of the SRD, one a line, by way of github.com/open5e/open5e-api (CC BY 4.0) and compared with the SRD 5.2.1.
# Changed from the SRD: only numbers, names and attack rolls are kept. Traits, speeds, senses, Hit Point Dice, Multiattack, spells,
# effects that call for a save, and whatever a hit does besides its unconditional damage are left out. An attack that is melee or
# ranged is two weapons. docs/games/fifth.md lists the few other differences.
templates:
  Aboleth: {npc: true, challenge: '10', level: 10, armor_class: 17, max_hp: 150, initiative_bonus: 8, stats: {strength: 21, dexterity: 9, constitution: 15, intelligence: 18, wisdom: 15, charisma: 18}, saves: [dexterity, constitution, intelligence, wisdom], expertise: [history, perception], weapons: {Tentacle: {to_hit: 9, damage: 2d6+5, type: bludgeoning}}}
  Adult Black Dragon: {npc: true, challenge: '14', level: 14, armor_class: 19, max_hp: 195, initiative_bonus: 10, stats: {strength: 23, dexterity: 14, constitution: 21, intelligence: 14, wisdom: 13, charisma: 19}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [acid], weapons: {Rend: {to_hit: 11, damage: 2d6+6, type: slashing, extra: 1d8, extra_type: acid}}}
  Adult Blue Dragon: {npc: true, challenge: '16', level: 16, armor_class: 19, max_hp: 212, initiative_bonus: 10, stats: {strength: 25, dexterity: 10, constitution: 23, intelligence: 16, wisdom: 15, charisma: 20}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [lightning], weapons: {Rend: {to_hit: 12, damage: 2d8+7, type: slashing, extra: 1d10, extra_type: lightning}}}
  Adult Brass Dragon: {npc: true, challenge: '13', level: 13, armor_class: 18, max_hp: 172, initiative_bonus: 10, stats: {strength: 23, dexterity: 10, constitution: 21, intelligence: 14, wisdom: 13, charisma: 17}, saves: [dexterity, wisdom], skills: [history, persuasion, stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 11, damage: 2d10+6, type: slashing, extra: 1d8, extra_type: fire}}}
  Adult Bronze Dragon: {npc: true, challenge: '15', level: 15, armor_class: 18, max_hp: 212, initiative_bonus: 10, stats: {strength: 25, dexterity: 10, constitution: 23, intelligence: 16, wisdom: 15, charisma: 20}, saves: [dexterity, wisdom], skills: [insight, stealth], expertise: [perception], immunities: [lightning], weapons: {Rend: {to_hit: 12, damage: 2d8+7, type: slashing, extra: 1d10, extra_type: lightning}}}
  Adult Copper Dragon: {npc: true, challenge: '14', level: 14, armor_class: 18, max_hp: 184, initiative_bonus: 10, stats: {strength: 23, dexterity: 12, constitution: 21, intelligence: 18, wisdom: 15, charisma: 18}, saves: [dexterity, wisdom], skills: [deception, stealth], expertise: [perception], immunities: [acid], weapons: {Rend: {to_hit: 11, damage: 2d10+6, type: slashing, extra: 1d8, extra_type: acid}}}
  Adult Gold Dragon: {npc: true, challenge: '17', level: 17, armor_class: 19, max_hp: 243, initiative_bonus: 12, stats: {strength: 27, dexterity: 14, constitution: 25, intelligence: 16, wisdom: 15, charisma: 24}, saves: [dexterity, wisdom], skills: [insight, persuasion, stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 14, damage: 2d8+8, type: slashing, extra: 1d8, extra_type: fire}}}
  Adult Green Dragon: {npc: true, challenge: '15', level: 15, armor_class: 19, max_hp: 207, initiative_bonus: 10, stats: {strength: 23, dexterity: 12, constitution: 21, intelligence: 18, wisdom: 15, charisma: 18}, saves: [dexterity, wisdom], skills: [deception, persuasion, stealth], expertise: [perception], immunities: [poison], condition_immunities: [poisoned], weapons: {Rend: {to_hit: 11, damage: 2d8+6, type: slashing, extra: 2d6, extra_type: poison}}}
  Adult Red Dragon: {npc: true, challenge: '17', level: 17, armor_class: 19, max_hp: 256, initiative_bonus: 12, stats: {strength: 27, dexterity: 10, constitution: 25, intelligence: 16, wisdom: 13, charisma: 23}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 14, damage: 1d10+8, type: slashing, extra: 2d4, extra_type: fire}}}
  Adult Silver Dragon: {npc: true, challenge: '16', level: 16, armor_class: 19, max_hp: 216, initiative_bonus: 10, stats: {strength: 27, dexterity: 10, constitution: 25, intelligence: 16, wisdom: 13, charisma: 22}, saves: [dexterity, wisdom], skills: [history, stealth], expertise: [perception], immunities: [cold], weapons: {Rend: {to_hit: 13, damage: 2d8+8, type: slashing, extra: 1d8, extra_type: cold}}}
  Adult White Dragon: {npc: true, challenge: '13', level: 13, armor_class: 18, max_hp: 200, initiative_bonus: 10, stats: {strength: 22, dexterity: 10, constitution: 22, intelligence: 8, wisdom: 12, charisma: 12}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [cold], weapons: {Rend: {to_hit: 11, damage: 2d6+6, type: slashing, extra: 1d8, extra_type: cold}}}
  Air Elemental: {npc: true, challenge: '5', level: 5, armor_class: 15, max_hp: 90, stats: {strength: 14, dexterity: 20, constitution: 14, intelligence: 6, wisdom: 10, charisma: 6}, resistances: [bludgeoning, lightning, piercing, slashing], immunities: [poison, thunder], condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], weapons: {Thunderous Slam: {to_hit: 8, damage: 2d8+5, type: thunder}}}
  Allosaurus: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 51, stats: {strength: 19, dexterity: 13, constitution: 17, intelligence: 2, wisdom: 12, charisma: 5}, expertise: [perception], weapons: {Bite: {to_hit: 6, damage: 2d10+4, type: piercing}, Claws: {to_hit: 6, damage: 1d8+4, type: slashing}}}
  Ancient Black Dragon: {npc: true, challenge: '21', level: 21, armor_class: 22, max_hp: 367, initiative_bonus: 14, stats: {strength: 27, dexterity: 14, constitution: 25, intelligence: 16, wisdom: 15, charisma: 22}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [acid], weapons: {Rend: {to_hit: 15, damage: 2d8+8, type: slashing, extra: 2d8, extra_type: acid}}}
  Ancient Blue Dragon: {npc: true, challenge: '23', level: 23, armor_class: 22, max_hp: 481, initiative_bonus: 14, stats: {strength: 29, dexterity: 10, constitution: 27, intelligence: 18, wisdom: 17, charisma: 25}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [lightning], weapons: {Rend: {to_hit: 16, damage: 2d8+9, type: slashing, extra: 2d10, extra_type: lightning}}}
  Ancient Brass Dragon: {npc: true, challenge: '20', level: 20, armor_class: 20, max_hp: 332, initiative_bonus: 12, stats: {strength: 27, dexterity: 10, constitution: 25, intelligence: 16, wisdom: 15, charisma: 22}, saves: [dexterity, wisdom], skills: [history, persuasion, stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 14, damage: 2d10+8, type: slashing, extra: 2d6, extra_type: fire}}}
  Ancient Bronze Dragon: {npc: true, challenge: '22', level: 22, armor_class: 22, max_hp: 444, initiative_bonus: 14, stats: {strength: 29, dexterity: 10, constitution: 27, intelligence: 18, wisdom: 17, charisma: 25}, saves: [dexterity, wisdom], skills: [insight, stealth], expertise: [perception], immunities: [lightning], weapons: {Rend: {to_hit: 16, damage: 2d8+9, type: slashing, extra: 2d8, extra_type: lightning}}}
  Ancient Copper Dragon: {npc: true, challenge: '21', level: 21, armor_class: 21, max_hp: 367, initiative_bonus: 14, stats: {strength: 27, dexterity: 12, constitution: 25, intelligence: 20, wisdom: 17, charisma: 22}, saves: [dexterity, wisdom], skills: [deception, stealth], expertise: [perception], immunities: [acid], weapons: {Rend: {to_hit: 15, damage: 2d10+8, type: slashing, extra: 2d8, extra_type: acid}}}
  Ancient Gold Dragon: {npc: true, challenge: '24', level: 24, armor_class: 22, max_hp: 546, initiative_bonus: 14, stats: {strength: 30, dexterity: 14, constitution: 29, intelligence: 18, wisdom: 17, charisma: 28}, saves: [dexterity, wisdom], skills: [insight, persuasion, stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 17, damage: 2d8+10, type: slashing, extra: 2d8, extra_type: fire}}}
  Ancient Green Dragon: {npc: true, challenge: '22', level: 22, armor_class: 21, max_hp: 402, initiative_bonus: 14, stats: {strength: 27, dexterity: 12, constitution: 25, intelligence: 20, wisdom: 17, charisma: 22}, saves: [dexterity, wisdom], skills: [deception, persuasion, stealth], expertise: [perception], immunities: [poison], condition_immunities: [poisoned], weapons: {Rend: {to_hit: 15, damage: 2d8+8, type: slashing, extra: 3d6, extra_type: poison}}}
  Ancient Red Dragon: {npc: true, challenge: '24', level: 24, armor_class: 22, max_hp: 507, initiative_bonus: 14, stats: {strength: 30, dexterity: 10, constitution: 29, intelligence: 18, wisdom: 15, charisma: 27}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 17, damage: 2d8+10, type: slashing, extra: 3d6, extra_type: fire}}}
  Ancient Silver Dragon: {npc: true, challenge: '23', level: 23, armor_class: 22, max_hp: 468, initiative_bonus: 14, stats: {strength: 30, dexterity: 10, constitution: 29, intelligence: 18, wisdom: 15, charisma: 26}, saves: [dexterity, wisdom], skills: [history, stealth], expertise: [perception], immunities: [cold], weapons: {Rend: {to_hit: 17, damage: 2d8+10, type: slashing, extra: 2d8, extra_type: cold}}}
  Ancient White Dragon: {npc: true, challenge: '20', level: 20, armor_class: 20, max_hp: 333, initiative_bonus: 12, stats: {strength: 26, dexterity: 10, constitution: 26, intelligence: 10, wisdom: 13, charisma: 18}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [cold], weapons: {Rend: {to_hit: 14, damage: 2d8+8, type: slashing, extra: 2d6, extra_type: cold}}}
  Animated Armor: {npc: true, challenge: '1', armor_class: 18, max_hp: 33, initiative_bonus: 2, stats: {strength: 14, dexterity: 11, constitution: 13, intelligence: 1, wisdom: 3, charisma: 1}, immunities: [poison, psychic], condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned], weapons: {Slam: {to_hit: 4, damage: 1d6+2, type: bludgeoning}}}
  Animated Flying Sword: {npc: true, challenge: 1/4, armor_class: 17, max_hp: 14, initiative_bonus: 2, stats: {strength: 12, dexterity: 15, constitution: 11, intelligence: 1, wisdom: 5, charisma: 1}, saves: [dexterity], immunities: [poison, psychic], condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned], weapons: {Slash: {to_hit: 4, damage: 1d8+2, type: slashing}}}
  Animated Rug of Smothering: {npc: true, challenge: '2', level: 2, armor_class: 12, max_hp: 27, initiative_bonus: 2, stats: {strength: 17, dexterity: 14, constitution: 10, intelligence: 1, wisdom: 3, charisma: 1}, immunities: [poison, psychic], condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned], weapons: {Smother: {to_hit: 5, damage: 2d6+3, type: bludgeoning}}}
  Ankheg: {npc: true, challenge: '2', level: 2, armor_class: 14, max_hp: 45, stats: {strength: 17, dexterity: 11, constitution: 14, intelligence: 1, wisdom: 13, charisma: 6}, weapons: {Bite: {to_hit: 5, damage: 2d6+3, type: slashing, extra: 1d6, extra_type: acid}}}
  Ankylosaurus: {npc: true, challenge: '3', level: 3, armor_class: 15, max_hp: 68, stats: {strength: 19, dexterity: 11, constitution: 15, intelligence: 2, wisdom: 12, charisma: 5}, saves: [strength], weapons: {Tail: {to_hit: 6, damage: 1d10+4, type: bludgeoning}}}
  Ape: {npc: true, challenge: 1/2, armor_class: 12, max_hp: 19, stats: {strength: 16, dexterity: 14, constitution: 14, intelligence: 6, wisdom: 12, charisma: 7}, skills: [athletics, perception], weapons: {Fist: {to_hit: 5, damage: 1d4+3, type: bludgeoning}, Rock: {to_hit: 5, damage: 2d6+3, type: bludgeoning, ranged: true}}}
  Archelon: {npc: true, challenge: '4', level: 4, armor_class: 17, max_hp: 90, stats: {strength: 18, dexterity: 16, constitution: 13, intelligence: 4, wisdom: 14, charisma: 6}, skills: [stealth], weapons: {Bite: {to_hit: 6, damage: 3d6+4, type: piercing}}}
  Archmage: {npc: true, challenge: '12', level: 12, armor_class: 17, max_hp: 170, initiative_bonus: 5, stats: {strength: 10, dexterity: 14, constitution: 12, intelligence: 20, wisdom: 15, charisma: 16}, saves: [intelligence, wisdom], skills: [history, perception], expertise: [arcana], immunities: [psychic], weapons: {Arcane Burst: {to_hit: 9, damage: 4d10+5, type: force}, Arcane Burst (ranged): {to_hit: 9, damage: 4d10+5, type: force, ranged: true}}}
  Assassin: {npc: true, challenge: '8', level: 8, armor_class: 16, max_hp: 97, initiative_bonus: 6, stats: {strength: 11, dexterity: 18, constitution: 14, intelligence: 16, wisdom: 11, charisma: 10}, saves: [dexterity, intelligence], skills: [acrobatics], expertise: [perception, stealth], resistances: [poison], weapons: {Shortsword: {to_hit: 7, damage: 1d6+4, type: piercing, extra: 5d6, extra_type: poison}, Light Crossbow: {to_hit: 7, damage: 1d8+4, type: piercing, extra: 6d6, extra_type: poison, ranged: true}}}
  Awakened Shrub: {npc: true, challenge: '0', armor_class: 9, max_hp: 10, stats: {strength: 3, dexterity: 8, constitution: 11, intelligence: 10, wisdom: 10, charisma: 6}, resistances: [piercing], vulnerabilities: [fire], weapons: {Rake: {to_hit: 1, damage: 1, type: slashing}}}
  Awakened Tree: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 59, stats: {strength: 19, dexterity: 6, constitution: 15, intelligence: 10, wisdom: 10, charisma: 7}, resistances: [bludgeoning, piercing], vulnerabilities: [fire], weapons: {Slam: {to_hit: 6, damage: 3d6+4, type: bludgeoning}}}
  Axe Beak: {npc: true, challenge: 1/4, armor_class: 11, max_hp: 19, stats: {strength: 14, dexterity: 12, constitution: 12, intelligence: 2, wisdom: 10, charisma: 5}, weapons: {Beak: {to_hit: 4, damage: 1d8+2, type: slashing}}}
  Azer Sentinel: {npc: true, challenge: '2', level: 2, armor_class: 17, max_hp: 39, stats: {strength: 17, dexterity: 12, constitution: 15, intelligence: 12, wisdom: 13, charisma: 10}, saves: [constitution], immunities: [fire, poison], condition_immunities: [poisoned], weapons: {Burning Hammer: {to_hit: 5, damage: 1d10+3, type: bludgeoning, extra: 1d6, extra_type: fire}}}
  Baboon: {npc: true, challenge: '0', armor_class: 12, max_hp: 3, stats: {strength: 8, dexterity: 14, constitution: 11, intelligence: 4, wisdom: 12, charisma: 6}, weapons: {Bite: {to_hit: 1, damage: 1d4-1, type: piercing}}}
  Badger: {npc: true, challenge: '0', armor_class: 11, max_hp: 5, stats: {strength: 10, dexterity: 11, constitution: 16, intelligence: 2, wisdom: 12, charisma: 5}, skills: [perception], resistances: [poison], weapons: {Bite: {to_hit: 2, damage: 1, type: piercing}}}
  Balor: {npc: true, challenge: '19', level: 19, armor_class: 19, max_hp: 287, initiative_bonus: 12, stats: {strength: 26, dexterity: 15, constitution: 22, intelligence: 20, wisdom: 16, charisma: 22}, saves: [constitution, wisdom], skills: [perception], resistances: [cold, lightning], immunities: [fire, poison], condition_immunities: [charmed, frightened, poisoned], weapons: {Flame Whip: {to_hit: 14, damage: 3d6+8, type: force, extra: 5d6, extra_type: fire}, Lightning Blade: {to_hit: 14, damage: 3d8+8, type: force, extra: 4d10, extra_type: lightning}}}
  Bandit: {npc: true, challenge: 1/8, armor_class: 12, max_hp: 11, stats: {strength: 11, dexterity: 12, constitution: 12, intelligence: 10, wisdom: 10, charisma: 10}, weapons: {Scimitar: {to_hit: 3, damage: 1d6+1, type: slashing}, Light Crossbow: {to_hit: 3, damage: 1d8+1, type: piercing, ranged: true}}}
  Bandit Captain: {npc: true, challenge: '2', level: 2, armor_class: 15, max_hp: 52, stats: {strength: 15, dexterity: 16, constitution: 14, intelligence: 14, wisdom: 11, charisma: 14}, saves: [strength, dexterity, wisdom], skills: [athletics, deception], weapons: {Scimitar: {to_hit: 5, damage: 1d6+3, type: slashing}, Pistol: {to_hit: 5, damage: 1d10+3, type: piercing, ranged: true}}}
  Barbed Devil: {npc: true, challenge: '5', level: 5, armor_class: 15, max_hp: 110, stats: {strength: 16, dexterity: 17, constitution: 18, intelligence: 12, wisdom: 14, charisma: 14}, saves: [strength, constitution, wisdom, charisma], skills: [deception, insight], expertise: [perception], resistances: [cold], immunities: [fire, poison], condition_immunities: [poisoned], weapons: {Claws: {to_hit: 6, damage: 2d6+3, type: piercing}, Tail: {to_hit: 6, damage: 2d10+3, type: slashing}, Hurl Flame: {to_hit: 5, damage: 5d6, type: fire, ranged: true}}}
  Basilisk: {npc: true, challenge: '3', level: 3, armor_class: 15, max_hp: 52, stats: {strength: 16, dexterity: 8, constitution: 15, intelligence: 2, wisdom: 8, charisma: 7}, weapons: {Bite: {to_hit: 5, damage: 2d6+3, type: piercing, extra: 2d6, extra_type: poison}}}
  Bat: {npc: true, challenge: '0', armor_class: 12, max_hp: 1, stats: {strength: 2, dexterity: 15, constitution: 8, intelligence: 2, wisdom: 12, charisma: 4}, weapons: {Bite: {to_hit: 4, damage: 1, type: piercing}}}
  Bearded Devil: {npc: true, challenge: '3', level: 3, armor_class: 13, max_hp: 58, stats: {strength: 16, dexterity: 15, constitution: 15, intelligence: 9, wisdom: 11, charisma: 14}, saves: [strength, constitution, charisma], resistances: [cold], immunities: [fire, poison], condition_immunities: [frightened, poisoned], weapons: {Beard: {to_hit: 5, damage: 1d8+3, type: piercing}, Infernal Glaive: {to_hit: 5, damage: 1d10+3, type: slashing}}}
  Behir: {npc: true, challenge: '11', level: 11, armor_class: 17, max_hp: 168, stats: {strength: 23, dexterity: 16, constitution: 18, intelligence: 7, wisdom: 14, charisma: 12}, skills: [perception, stealth], immunities: [lightning], weapons: {Bite: {to_hit: 10, damage: 2d12+6, type: piercing, extra: 2d10, extra_type: lightning}}}
  Berserker: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 67, stats: {strength: 16, dexterity: 12, constitution: 17, intelligence: 9, wisdom: 11, charisma: 9}, weapons: {Greataxe: {to_hit: 5, damage: 1d12+3, type: slashing}}}
  Black Bear: {npc: true, challenge: 1/2, armor_class: 11, max_hp: 19, stats: {strength: 15, dexterity: 12, constitution: 14, intelligence: 2, wisdom: 12, charisma: 7}, expertise: [perception], weapons: {Rend: {to_hit: 4, damage: 1d6+2, type: slashing}}}
  Black Dragon Wyrmling: {npc: true, challenge: '2', level: 2, armor_class: 17, max_hp: 33, initiative_bonus: 2, stats: {strength: 15, dexterity: 14, constitution: 13, intelligence: 10, wisdom: 11, charisma: 13}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [acid], weapons: {Rend: {to_hit: 4, damage: 1d6+2, type: slashing, extra: 1d4, extra_type: acid}}}
  Black Pudding: {npc: true, challenge: '4', level: 4, armor_class: 7, max_hp: 68, stats: {strength: 16, dexterity: 5, constitution: 16, intelligence: 1, wisdom: 6, charisma: 1}, immunities: [acid, cold, lightning, slashing], condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained], weapons: {Dissolving Pseudopod: {to_hit: 5, damage: 4d6+3, type: acid}}}
  Blink Dog: {npc: true, challenge: 1/4, armor_class: 13, max_hp: 22, stats: {strength: 12, dexterity: 17, constitution: 12, intelligence: 10, wisdom: 13, charisma: 11}, skills: [stealth], expertise: [perception], weapons: {Bite: {to_hit: 5, damage: 1d4+3, type: piercing}}}
  Blood Hawk: {npc: true, challenge: 1/8, armor_class: 12, max_hp: 7, stats: {strength: 6, dexterity: 14, constitution: 10, intelligence: 3, wisdom: 14, charisma: 5}, expertise: [perception], weapons: {Beak: {to_hit: 4, damage: 1d4+2, type: piercing}}}
  Blue Dragon Wyrmling: {npc: true, challenge: '3', level: 3, armor_class: 17, max_hp: 65, initiative_bonus: 2, stats: {strength: 17, dexterity: 10, constitution: 15, intelligence: 12, wisdom: 11, charisma: 15}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [lightning], weapons: {Rend: {to_hit: 5, damage: 1d10+3, type: slashing, extra: 1d6, extra_type: lightning}}}
  Boar: {npc: true, challenge: 1/4, armor_class: 11, max_hp: 13, stats: {strength: 13, dexterity: 11, constitution: 14, intelligence: 2, wisdom: 9, charisma: 5}, weapons: {Gore: {to_hit: 3, damage: 1d6+1, type: piercing}}}
  Bone Devil: {npc: true, challenge: '9', level: 9, armor_class: 16, max_hp: 161, initiative_bonus: 4, stats: {strength: 18, dexterity: 16, constitution: 18, intelligence: 13, wisdom: 14, charisma: 16}, saves: [strength, intelligence, wisdom, charisma], skills: [deception, insight], resistances: [cold], immunities: [fire, poison], condition_immunities: [poisoned], weapons: {Claw: {to_hit: 8, damage: 2d8+4, type: slashing}, Infernal Sting: {to_hit: 8, damage: 2d10+4, type: piercing, extra: 4d8, extra_type: poison}}}
  Brass Dragon Wyrmling: {npc: true, challenge: '1', armor_class: 15, max_hp: 22, initiative_bonus: 2, stats: {strength: 15, dexterity: 10, constitution: 13, intelligence: 10, wisdom: 11, charisma: 13}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 4, damage: 1d10+2, type: slashing}}}
  Bronze Dragon Wyrmling: {npc: true, challenge: '2', level: 2, armor_class: 15, max_hp: 39, initiative_bonus: 2, stats: {strength: 17, dexterity: 10, constitution: 15, intelligence: 12, wisdom: 11, charisma: 15}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [lightning], weapons: {Rend: {to_hit: 5, damage: 1d10+3, type: slashing}}}
  Brown Bear: {npc: true, challenge: '1', armor_class: 11, max_hp: 22, stats: {strength: 17, dexterity: 12, constitution: 15, intelligence: 2, wisdom: 13, charisma: 7}, skills: [perception], weapons: {Bite: {to_hit: 5, damage: 1d8+3, type: piercing}, Claw: {to_hit: 5, damage: 1d4+3, type: slashing}}}
  Bugbear Stalker: {npc: true, challenge: '3', level: 3, armor_class: 15, max_hp: 65, stats: {strength: 17, dexterity: 14, constitution: 14, intelligence: 11, wisdom: 12, charisma: 11}, saves: [constitution, wisdom], skills: [survival], expertise: [stealth], weapons: {Javelin: {to_hit: 5, damage: 3d6+3, type: piercing}, Javelin (ranged): {to_hit: 5, damage: 3d6+3, type: piercing, ranged: true}, Morningstar: {to_hit: 5, damage: 2d8+3, type: piercing}}}
  Bugbear Warrior: {npc: true, challenge: '1', armor_class: 14, max_hp: 33, stats: {strength: 15, dexterity: 14, constitution: 13, intelligence: 8, wisdom: 11, charisma: 9}, skills: [survival], expertise: [stealth], weapons: {Grab: {to_hit: 4, damage: 2d6+2, type: bludgeoning}, Light Hammer: {to_hit: 4, damage: 3d4+2, type: bludgeoning}, Light Hammer (ranged): {to_hit: 4, damage: 3d4+2, type: bludgeoning, ranged: true}}}
  Bulette: {npc: true, challenge: '5', level: 5, armor_class: 17, max_hp: 94, stats: {strength: 19, dexterity: 11, constitution: 21, intelligence: 2, wisdom: 10, charisma: 5}, expertise: [perception], weapons: {Bite: {to_hit: 7, damage: 2d12+4, type: piercing}}}
  Camel: {npc: true, challenge: 1/8, armor_class: 10, max_hp: 17, stats: {strength: 15, dexterity: 8, constitution: 17, intelligence: 2, wisdom: 11, charisma: 5}, saves: [constitution], weapons: {Bite: {to_hit: 4, damage: 1d4+2, type: bludgeoning}}}
  Cat: {npc: true, challenge: '0', armor_class: 12, max_hp: 2, stats: {strength: 3, dexterity: 15, constitution: 10, intelligence: 3, wisdom: 12, charisma: 7}, saves: [dexterity], skills: [perception, stealth], weapons: {Scratch: {to_hit: 4, damage: 1, type: slashing}}}
  Centaur Trooper: {npc: true, challenge: '2', level: 2, armor_class: 16, max_hp: 45, stats: {strength: 18, dexterity: 14, constitution: 14, intelligence: 9, wisdom: 13, charisma: 11}, skills: [athletics, perception], weapons: {Pike: {to_hit: 6, damage: 1d10+4, type: piercing}, Longbow: {to_hit: 4, damage: 1d8+2, type: piercing, ranged: true}}}
  Chain Devil: {npc: true, challenge: '8', level: 8, armor_class: 15, max_hp: 85, initiative_bonus: 3, stats: {strength: 18, dexterity: 15, constitution: 18, intelligence: 11, wisdom: 12, charisma: 14}, saves: [constitution, wisdom], resistances: [bludgeoning, cold, piercing, slashing], immunities: [fire, poison], condition_immunities: [poisoned], weapons: {Chain: {to_hit: 7, damage: 2d6+4, type: slashing}}}
  Chimera: {npc: true, challenge: '6', level: 6, armor_class: 14, max_hp: 114, stats: {strength: 19, dexterity: 11, constitution: 19, intelligence: 3, wisdom: 14, charisma: 10}, expertise: [perception], weapons: {Bite: {to_hit: 7, damage: 2d6+4, type: piercing}, Claw: {to_hit: 7, damage: 1d6+4, type: slashing}, Ram: {to_hit: 7, damage: 1d12+4, type: bludgeoning}}}
  Chuul: {npc: true, challenge: '4', level: 4, armor_class: 16, max_hp: 76, stats: {strength: 19, dexterity: 10, constitution: 16, intelligence: 5, wisdom: 11, charisma: 5}, expertise: [perception], immunities: [poison], condition_immunities: [poisoned], weapons: {Pincer: {to_hit: 6, damage: 1d10+4, type: bludgeoning}}}
  Clay Golem: {npc: true, challenge: '9', level: 9, armor_class: 14, max_hp: 123, initiative_bonus: 4, stats: {strength: 20, dexterity: 9, constitution: 18, intelligence: 3, wisdom: 8, charisma: 1}, resistances: [bludgeoning, piercing, slashing], immunities: [acid, poison, psychic], condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned], weapons: {Slam: {to_hit: 9, damage: 1d10+5, type: bludgeoning, extra: 1d12, extra_type: acid}}}
  Cloaker: {npc: true, challenge: '8', level: 8, armor_class: 14, max_hp: 91, initiative_bonus: 3, stats: {strength: 17, dexterity: 15, constitution: 12, intelligence: 13, wisdom: 14, charisma: 7}, skills: [stealth], condition_immunities: [frightened], weapons: {Attach: {to_hit: 6, damage: 3d6+3, type: piercing}, Tail: {to_hit: 6, damage: 1d10+3, type: slashing}}}
  Cloud Giant: {npc: true, challenge: '9', level: 9, armor_class: 14, max_hp: 200, initiative_bonus: 4, stats: {strength: 27, dexterity: 10, constitution: 22, intelligence: 12, wisdom: 16, charisma: 16}, saves: [constitution, wisdom], skills: [insight], expertise: [perception], weapons: {Thunderous Mace: {to_hit: 12, damage: 3d8+8, type: bludgeoning, extra: 2d6, extra_type: thunder}, Thundercloud: {to_hit: 12, damage: 3d6+8, type: thunder, ranged: true}}}
  Cockatrice: {npc: true, challenge: 1/2, armor_class: 11, max_hp: 22, stats: {strength: 6, dexterity: 12, constitution: 12, intelligence: 2, wisdom: 13, charisma: 5}, condition_immunities: [petrified], weapons: {Petrifying Bite: {to_hit: 3, damage: 1d4+1, type: piercing}}}
  Commoner: {npc: true, challenge: '0', armor_class: 10, max_hp: 4, stats: {strength: 10, dexterity: 10, constitution: 10, intelligence: 10, wisdom: 10, charisma: 10}, weapons: {Club: {to_hit: 2, damage: 1d4, type: bludgeoning}}}
  Constrictor Snake: {npc: true, challenge: 1/4, armor_class: 13, max_hp: 13, stats: {strength: 15, dexterity: 14, constitution: 12, intelligence: 1, wisdom: 10, charisma: 3}, skills: [perception, stealth], weapons: {Bite: {to_hit: 4, damage: 1d8+2, type: piercing}}}
  Copper Dragon Wyrmling: {npc: true, challenge: '1', armor_class: 16, max_hp: 22, initiative_bonus: 2, stats: {strength: 15, dexterity: 12, constitution: 13, intelligence: 14, wisdom: 11, charisma: 13}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [acid], weapons: {Rend: {to_hit: 4, damage: 1d10+2, type: slashing}}}
  Couatl: {npc: true, challenge: '4', level: 4, armor_class: 19, max_hp: 60, stats: {strength: 16, dexterity: 20, constitution: 17, intelligence: 18, wisdom: 20, charisma: 18}, saves: [constitution, wisdom], resistances: [bludgeoning, piercing, slashing], immunities: [psychic, radiant], weapons: {Bite: {to_hit: 7, damage: 1d12+5, type: piercing}}}
  Crab: {npc: true, challenge: '0', armor_class: 11, max_hp: 3, stats: {strength: 6, dexterity: 11, constitution: 12, intelligence: 1, wisdom: 8, charisma: 2}, skills: [stealth], weapons: {Claw: {to_hit: 2, damage: 1, type: bludgeoning}}}
  Crocodile: {npc: true, challenge: 1/2, armor_class: 12, max_hp: 13, stats: {strength: 15, dexterity: 10, constitution: 13, intelligence: 2, wisdom: 10, charisma: 5}, saves: [constitution], skills: [stealth], weapons: {Bite: {to_hit: 4, damage: 1d8+2, type: piercing}}}
  Cultist: {npc: true, challenge: 1/8, armor_class: 12, max_hp: 9, stats: {strength: 11, dexterity: 12, constitution: 10, intelligence: 10, wisdom: 11, charisma: 10}, saves: [wisdom], skills: [deception, religion], weapons: {Ritual Sickle: {to_hit: 3, damage: 1d4+1, type: slashing, extra: 1, extra_type: necrotic}}}
  Cultist Fanatic: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 44, stats: {strength: 11, dexterity: 14, constitution: 12, intelligence: 10, wisdom: 14, charisma: 13}, saves: [wisdom], skills: [deception, persuasion, religion], weapons: {Pact Blade: {to_hit: 4, damage: 1d8+2, type: slashing, extra: 2d6, extra_type: necrotic}}}
  Darkmantle: {npc: true, challenge: 1/2, armor_class: 11, max_hp: 22, initiative_bonus: 2, stats: {strength: 16, dexterity: 12, constitution: 13, intelligence: 2, wisdom: 10, charisma: 5}, skills: [stealth], weapons: {Crush: {to_hit: 5, damage: 1d6+3, type: bludgeoning}}}
  Death Dog: {npc: true, challenge: '1', armor_class: 12, max_hp: 39, stats: {strength: 15, dexterity: 14, constitution: 14, intelligence: 3, wisdom: 13, charisma: 6}, skills: [stealth], expertise: [perception], condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious], weapons: {Bite: {to_hit: 4, damage: 1d4+2, type: piercing}}}
  Deer: {npc: true, challenge: '0', armor_class: 13, max_hp: 4, stats: {strength: 11, dexterity: 16, constitution: 11, intelligence: 2, wisdom: 14, charisma: 5}, skills: [perception], weapons: {Ram: {to_hit: 2, damage: 1d4, type: bludgeoning}}}
  Deva: {npc: true, challenge: '10', level: 10, armor_class: 17, max_hp: 229, stats: {strength: 18, dexterity: 18, constitution: 18, intelligence: 17, wisdom: 20, charisma: 20}, saves: [wisdom, charisma], skills: [insight, perception], resistances: [radiant], condition_immunities: [charmed, exhaustion, frightened], weapons: {Holy Mace: {to_hit: 8, damage: 1d6+4, type: bludgeoning, extra: 4d8, extra_type: radiant}}}
  Dire Wolf: {npc: true, challenge: '1', armor_class: 14, max_hp: 22, stats: {strength: 17, dexterity: 15, constitution: 15, intelligence: 3, wisdom: 12, charisma: 7}, skills: [stealth], expertise: [perception], weapons: {Bite: {to_hit: 5, damage: 1d10+3, type: piercing}}}
  Djinni: {npc: true, challenge: '11', level: 11, armor_class: 17, max_hp: 218, stats: {strength: 21, dexterity: 15, constitution: 22, intelligence: 15, wisdom: 16, charisma: 20}, saves: [dexterity, wisdom], immunities: [lightning, thunder], weapons: {Storm Blade: {to_hit: 9, damage: 2d6+5, type: slashing, extra: 2d6, extra_type: lightning}, Storm Bolt: {to_hit: 9, damage: 3d8, type: thunder, ranged: true}}}
  Doppelganger: {npc: true, challenge: '3', level: 3, armor_class: 14, max_hp: 52, stats: {strength: 11, dexterity: 18, constitution: 14, intelligence: 11, wisdom: 12, charisma: 14}, skills: [insight], expertise: [deception], condition_immunities: [charmed], weapons: {Slam: {to_hit: 6, damage: 2d6+4, type: bludgeoning}}}
  Draft Horse: {npc: true, challenge: 1/4, armor_class: 10, max_hp: 15, stats: {strength: 18, dexterity: 10, constitution: 15, intelligence: 2, wisdom: 11, charisma: 7}, weapons: {Hooves: {to_hit: 6, damage: 1d4+4, type: bludgeoning}}}
  Dragon Turtle: {npc: true, challenge: '17', level: 17, armor_class: 20, max_hp: 356, initiative_bonus: 6, stats: {strength: 25, dexterity: 10, constitution: 20, intelligence: 10, wisdom: 12, charisma: 12}, saves: [constitution, wisdom], resistances: [fire], weapons: {Bite: {to_hit: 13, damage: 3d10+7, type: piercing, extra: 2d6, extra_type: fire}, Tail: {to_hit: 13, damage: 2d10+7, type: bludgeoning}}}
  Dretch: {npc: true, challenge: 1/4, armor_class: 11, max_hp: 18, stats: {strength: 12, dexterity: 11, constitution: 12, intelligence: 5, wisdom: 8, charisma: 3}, resistances: [cold, fire, lightning], immunities: [poison], condition_immunities: [poisoned], weapons: {Rend: {to_hit: 3, damage: 1d6+1, type: slashing}}}
  Drider: {npc: true, challenge: '6', level: 6, armor_class: 19, max_hp: 123, stats: {strength: 16, dexterity: 19, constitution: 18, intelligence: 13, wisdom: 16, charisma: 12}, skills: [perception], expertise: [stealth], weapons: {Foreleg: {to_hit: 7, damage: 2d8+4, type: piercing}, Poison Burst: {to_hit: 6, damage: 3d6+3, type: poison, ranged: true}}}
  Druid: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 44, stats: {strength: 10, dexterity: 12, constitution: 13, intelligence: 12, wisdom: 16, charisma: 11}, skills: [medicine, nature, perception], weapons: {Vine Staff: {to_hit: 5, damage: 1d8+3, type: bludgeoning, extra: 1d4, extra_type: poison}, Verdant Wisp: {to_hit: 5, damage: 3d6, type: radiant, ranged: true}}}
  Dryad: {npc: true, challenge: '1', armor_class: 16, max_hp: 22, stats: {strength: 10, dexterity: 12, constitution: 11, intelligence: 14, wisdom: 15, charisma: 18}, skills: [perception], expertise: [stealth], weapons: {Vine Lash: {to_hit: 6, damage: 1d8+4, type: slashing}, Thorn Burst: {to_hit: 6, damage: 1d6+4, type: piercing, ranged: true}}}
  Dust Mephit: {npc: true, challenge: 1/2, armor_class: 12, max_hp: 17, stats: {strength: 5, dexterity: 14, constitution: 10, intelligence: 9, wisdom: 11, charisma: 10}, skills: [perception, stealth], immunities: [poison], vulnerabilities: [fire], condition_immunities: [exhaustion, poisoned], weapons: {Claw: {to_hit: 4, damage: 1d4+2, type: slashing}}}
  Eagle: {npc: true, challenge: '0', armor_class: 12, max_hp: 4, stats: {strength: 6, dexterity: 15, constitution: 12, intelligence: 2, wisdom: 14, charisma: 7}, expertise: [perception], weapons: {Talons: {to_hit: 4, damage: 1d4+2, type: slashing}}}
  Earth Elemental: {npc: true, challenge: '5', level: 5, armor_class: 17, max_hp: 147, stats: {strength: 20, dexterity: 8, constitution: 20, intelligence: 5, wisdom: 10, charisma: 5}, immunities: [poison], vulnerabilities: [thunder], condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious], weapons: {Slam: {to_hit: 8, damage: 2d8+5, type: bludgeoning}, Rock Launch: {to_hit: 8, damage: 1d6+5, type: bludgeoning, ranged: true}}}
  Efreeti: {npc: true, challenge: '11', level: 11, armor_class: 17, max_hp: 212, stats: {strength: 22, dexterity: 12, constitution: 24, intelligence: 16, wisdom: 15, charisma: 19}, saves: [wisdom, charisma], immunities: [fire], weapons: {Heated Blade: {to_hit: 10, damage: 2d6+6, type: slashing, extra: 2d12, extra_type: fire}, Hurl Flame: {to_hit: 8, damage: 7d6, type: fire, ranged: true}}}
  Elephant: {npc: true, challenge: '4', level: 4, armor_class: 12, max_hp: 76, stats: {strength: 22, dexterity: 9, constitution: 17, intelligence: 3, wisdom: 11, charisma: 6}, weapons: {Gore: {to_hit: 8, damage: 2d8+6, type: piercing}}}
  Elk: {npc: true, challenge: 1/4, armor_class: 10, max_hp: 11, stats: {strength: 16, dexterity: 10, constitution: 11, intelligence: 2, wisdom: 10, charisma: 6}, skills: [perception], weapons: {Ram: {to_hit: 5, damage: 1d6+3, type: bludgeoning}}}
  Erinyes: {npc: true, challenge: '12', level: 12, armor_class: 18, max_hp: 178, initiative_bonus: 4, stats: {strength: 18, dexterity: 16, constitution: 18, intelligence: 14, wisdom: 14, charisma: 18}, saves: [dexterity, constitution, charisma], skills: [perception, persuasion], resistances: [cold], immunities: [fire, poison], condition_immunities: [poisoned], weapons: {Withering Sword: {to_hit: 8, damage: 2d8+4, type: slashing, extra: 2d10, extra_type: necrotic}}}
  Ettercap: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 44, stats: {strength: 14, dexterity: 15, constitution: 13, intelligence: 7, wisdom: 12, charisma: 8}, skills: [perception, stealth, survival], weapons: {Bite: {to_hit: 4, damage: 1d6+2, type: piercing, extra: 1d4, extra_type: poison}, Claw: {to_hit: 4, damage: 2d4+2, type: slashing}}}
  Ettin: {npc: true, challenge: '4', level: 4, armor_class: 12, max_hp: 85, stats: {strength: 21, dexterity: 8, constitution: 17, intelligence: 6, wisdom: 10, charisma: 8}, expertise: [perception], condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious], weapons: {Battleaxe: {to_hit: 7, damage: 2d8+5, type: slashing}, Morningstar: {to_hit: 7, damage: 2d8+5, type: piercing}}}
  Fire Elemental: {npc: true, challenge: '5', level: 5, armor_class: 13, max_hp: 93, stats: {strength: 10, dexterity: 17, constitution: 16, intelligence: 6, wisdom: 10, charisma: 7}, resistances: [bludgeoning, piercing, slashing], immunities: [fire, poison], condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], weapons: {Burn: {to_hit: 6, damage: 2d6+3, type: fire}}}
  Fire Giant: {npc: true, challenge: '9', level: 9, armor_class: 18, max_hp: 162, initiative_bonus: 4, stats: {strength: 25, dexterity: 9, constitution: 23, intelligence: 10, wisdom: 14, charisma: 13}, saves: [dexterity, constitution, charisma], skills: [athletics, perception], immunities: [fire], weapons: {Flame Sword: {to_hit: 11, damage: 4d6+7, type: slashing, extra: 3d6, extra_type: fire}, Hammer Throw: {to_hit: 11, damage: 3d10+7, type: bludgeoning, extra: 1d8, extra_type: fire, ranged: true}}}
  Flesh Golem: {npc: true, challenge: '5', level: 5, armor_class: 9, max_hp: 127, stats: {strength: 19, dexterity: 9, constitution: 18, intelligence: 6, wisdom: 10, charisma: 5}, immunities: [lightning, poison], condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned], weapons: {Slam: {to_hit: 7, damage: 2d8+4, type: bludgeoning, extra: 1d8, extra_type: lightning}}}
  Flying Snake: {npc: true, challenge: 1/8, armor_class: 14, max_hp: 5, stats: {strength: 4, dexterity: 15, constitution: 11, intelligence: 2, wisdom: 12, charisma: 5}, weapons: {Bite: {to_hit: 4, damage: 1, type: piercing, extra: 2d4, extra_type: poison}}}
  Frog: {npc: true, challenge: '0', armor_class: 11, max_hp: 1, stats: {strength: 1, dexterity: 13, constitution: 8, intelligence: 1, wisdom: 8, charisma: 3}, skills: [perception, stealth], weapons: {Bite: {to_hit: 3, damage: 1, type: piercing}}}
  Frost Giant: {npc: true, challenge: '8', level: 8, armor_class: 15, max_hp: 149, initiative_bonus: 3, stats: {strength: 23, dexterity: 9, constitution: 21, intelligence: 9, wisdom: 10, charisma: 12}, saves: [constitution, wisdom, charisma], skills: [athletics, perception], immunities: [cold], weapons: {Frost Axe: {to_hit: 9, damage: 2d12+6, type: slashing, extra: 2d8, extra_type: cold}, Great Bow: {to_hit: 9, damage: 2d10+6, type: piercing, extra: 2d6, extra_type: cold, ranged: true}}}
  Gargoyle: {npc: true, challenge: '2', level: 2, armor_class: 15, max_hp: 67, initiative_bonus: 2, stats: {strength: 15, dexterity: 11, constitution: 16, intelligence: 6, wisdom: 11, charisma: 7}, expertise: [stealth], immunities: [poison], condition_immunities: [exhaustion, petrified, poisoned], weapons: {Claw: {to_hit: 4, damage: 2d4+2, type: slashing}}}
  Gelatinous Cube: {npc: true, challenge: '2', level: 2, armor_class: 6, max_hp: 63, stats: {strength: 14, dexterity: 3, constitution: 20, intelligence: 1, wisdom: 6, charisma: 1}, immunities: [acid], condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone], weapons: {Pseudopod: {to_hit: 4, damage: 3d6+2, type: acid}}}
  Ghast: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 36, stats: {strength: 16, dexterity: 17, constitution: 10, intelligence: 11, wisdom: 10, charisma: 8}, saves: [wisdom], resistances: [necrotic], immunities: [poison], condition_immunities: [charmed, exhaustion, poisoned], weapons: {Bite: {to_hit: 5, damage: 1d8+3, type: piercing, extra: 2d8, extra_type: necrotic}, Claw: {to_hit: 5, damage: 2d6+3, type: slashing}}}
  Ghost: {npc: true, challenge: '4', level: 4, armor_class: 11, max_hp: 45, stats: {strength: 7, dexterity: 13, constitution: 10, intelligence: 10, wisdom: 12, charisma: 17}, resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder], immunities: [necrotic, poison], condition_immunities: [charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained], weapons: {Withering Touch: {to_hit: 5, damage: 3d10+3, type: necrotic}}}
  Ghoul: {npc: true, challenge: '1', armor_class: 12, max_hp: 22, stats: {strength: 13, dexterity: 15, constitution: 10, intelligence: 7, wisdom: 10, charisma: 6}, immunities: [poison], condition_immunities: [charmed, exhaustion, poisoned], weapons: {Bite: {to_hit: 4, damage: 1d6+2, type: piercing, extra: 1d6, extra_type: necrotic}, Claw: {to_hit: 4, damage: 1d4+2, type: slashing}}}
  Giant Ape: {npc: true, challenge: '7', level: 7, armor_class: 12, max_hp: 168, initiative_bonus: 3, stats: {strength: 23, dexterity: 14, constitution: 18, intelligence: 5, wisdom: 12, charisma: 7}, skills: [athletics, perception, survival], weapons: {Fist: {to_hit: 9, damage: 3d10+6, type: bludgeoning}}}
  Giant Badger: {npc: true, challenge: 1/4, armor_class: 13, max_hp: 15, stats: {strength: 13, dexterity: 10, constitution: 17, intelligence: 2, wisdom: 12, charisma: 5}, skills: [perception], resistances: [poison], weapons: {Bite: {to_hit: 3, damage: 2d4+1, type: piercing}}}
  Giant Bat: {npc: true, challenge: 1/4, armor_class: 13, max_hp: 22, stats: {strength: 15, dexterity: 16, constitution: 11, intelligence: 2, wisdom: 12, charisma: 6}, weapons: {Bite: {to_hit: 5, damage: 1d6+3, type: piercing}}}
  Giant Boar: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 42, stats: {strength: 17, dexterity: 10, constitution: 16, intelligence: 2, wisdom: 7, charisma: 5}, saves: [strength], weapons: {Gore: {to_hit: 5, damage: 2d6+3, type: piercing}}}
  Giant Centipede: {npc: true, challenge: 1/4, armor_class: 14, max_hp: 9, stats: {strength: 5, dexterity: 14, constitution: 12, intelligence: 1, wisdom: 7, charisma: 3}, weapons: {Bite: {to_hit: 4, damage: 1d4+2, type: piercing}}}
  Giant Constrictor Snake: {npc: true, challenge: '2', level: 2, armor_class: 12, max_hp: 60, stats: {strength: 19, dexterity: 14, constitution: 12, intelligence: 1, wisdom: 10, charisma: 3}, skills: [perception], weapons: {Bite: {to_hit: 6, damage: 2d6+4, type: piercing}}}
  Giant Crab: {npc: true, challenge: 1/8, armor_class: 15, max_hp: 13, stats: {strength: 13, dexterity: 13, constitution: 11, intelligence: 1, wisdom: 9, charisma: 3}, skills: [stealth], weapons: {Claw: {to_hit: 3, damage: 1d6+1, type: bludgeoning}}}
  Giant Crocodile: {npc: true, challenge: '5', level: 5, armor_class: 14, max_hp: 85, stats: {strength: 21, dexterity: 9, constitution: 17, intelligence: 2, wisdom: 10, charisma: 7}, expertise: [stealth], weapons: {Bite: {to_hit: 8, damage: 3d10+5, type: piercing}, Tail: {to_hit: 8, damage: 3d8+5, type: bludgeoning}}}
  Giant Eagle: {npc: true, challenge: '1', armor_class: 13, max_hp: 26, stats: {strength: 16, dexterity: 17, constitution: 13, intelligence: 8, wisdom: 14, charisma: 10}, expertise: [perception], resistances: [necrotic, radiant], weapons: {Rend: {to_hit: 5, damage: 1d4+3, type: slashing, extra: 1d6, extra_type: radiant}}}
  Giant Elk: {npc: true, challenge: '2', level: 2, armor_class: 14, max_hp: 42, initiative_bonus: 2, stats: {strength: 19, dexterity: 18, constitution: 14, intelligence: 7, wisdom: 14, charisma: 10}, saves: [strength, dexterity], skills: [perception], resistances: [necrotic, radiant], weapons: {Ram: {to_hit: 6, damage: 2d6+4, type: bludgeoning, extra: 2d4, extra_type: radiant}}}
  Giant Fire Beetle: {npc: true, challenge: '0', armor_class: 13, max_hp: 4, stats: {strength: 8, dexterity: 10, constitution: 12, intelligence: 1, wisdom: 7, charisma: 3}, resistances: [fire], weapons: {Bite: {to_hit: 1, damage: 1, type: fire}}}
  Giant Frog: {npc: true, challenge: 1/4, armor_class: 11, max_hp: 18, stats: {strength: 12, dexterity: 13, constitution: 11, intelligence: 2, wisdom: 10, charisma: 3}, skills: [perception, stealth], weapons: {Bite: {to_hit: 3, damage: 1d6+2, type: piercing}}}
  Giant Goat: {npc: true, challenge: 1/2, armor_class: 11, max_hp: 19, stats: {strength: 17, dexterity: 13, constitution: 12, intelligence: 3, wisdom: 12, charisma: 6}, saves: [strength], skills: [perception], weapons: {Ram: {to_hit: 5, damage: 1d6+3, type: bludgeoning}}}
  Giant Hyena: {npc: true, challenge: '1', armor_class: 12, max_hp: 45, stats: {strength: 16, dexterity: 14, constitution: 14, intelligence: 2, wisdom: 12, charisma: 7}, skills: [perception], weapons: {Bite: {to_hit: 5, damage: 2d6+3, type: piercing}}}
  Giant Lizard: {npc: true, challenge: 1/4, armor_class: 12, max_hp: 19, stats: {strength: 15, dexterity: 12, constitution: 13, intelligence: 2, wisdom: 10, charisma: 5}, saves: [dexterity], weapons: {Bite: {to_hit: 4, damage: 1d8+2, type: piercing}}}
  Giant Octopus: {npc: true, challenge: '1', armor_class: 11, max_hp: 45, stats: {strength: 17, dexterity: 13, constitution: 13, intelligence: 5, wisdom: 10, charisma: 4}, expertise: [perception, stealth], weapons: {Tentacles: {to_hit: 5, damage: 2d6+3, type: bludgeoning}}}
  Giant Owl: {npc: true, challenge: 1/4, armor_class: 12, max_hp: 19, stats: {strength: 13, dexterity: 15, constitution: 12, intelligence: 10, wisdom: 14, charisma: 10}, saves: [wisdom], expertise: [perception, stealth], resistances: [necrotic, radiant], weapons: {Talons: {to_hit: 4, damage: 1d10+2, type: slashing}}}
  Giant Rat: {npc: true, challenge: 1/8, armor_class: 13, max_hp: 7, stats: {strength: 7, dexterity: 16, constitution: 11, intelligence: 2, wisdom: 10, charisma: 4}, saves: [dexterity], skills: [perception], weapons: {Bite: {to_hit: 5, damage: 1d4+3, type: piercing}}}
  Giant Scorpion: {npc: true, challenge: '3', level: 3, armor_class: 15, max_hp: 52, stats: {strength: 16, dexterity: 13, constitution: 15, intelligence: 1, wisdom: 9, charisma: 3}, weapons: {Claw: {to_hit: 5, damage: 1d6+3, type: bludgeoning}, Sting: {to_hit: 5, damage: 1d8+3, type: piercing, extra: 2d10, extra_type: poison}}}
  Giant Seahorse: {npc: true, challenge: 1/2, armor_class: 14, max_hp: 16, stats: {strength: 15, dexterity: 12, constitution: 11, intelligence: 2, wisdom: 12, charisma: 5}, weapons: {Ram: {to_hit: 4, damage: 2d6+2, type: bludgeoning}}}
  Giant Shark: {npc: true, challenge: '5', level: 5, armor_class: 13, max_hp: 92, initiative_bonus: 3, stats: {strength: 23, dexterity: 11, constitution: 21, intelligence: 1, wisdom: 10, charisma: 5}, skills: [perception], weapons: {Bite: {to_hit: 9, damage: 3d10+6, type: piercing}}}
  Giant Spider: {npc: true, challenge: '1', armor_class: 14, max_hp: 26, stats: {strength: 14, dexterity: 16, constitution: 12, intelligence: 2, wisdom: 11, charisma: 4}, expertise: [perception, stealth], weapons: {Bite: {to_hit: 5, damage: 1d8+3, type: piercing, extra: 2d6, extra_type: poison}}}
  Giant Toad: {npc: true, challenge: '1', armor_class: 11, max_hp: 39, stats: {strength: 15, dexterity: 13, constitution: 13, intelligence: 2, wisdom: 10, charisma: 3}, weapons: {Bite: {to_hit: 4, damage: 1d6+2, type: piercing, extra: 2d4, extra_type: poison}}}
  Giant Venomous Snake: {npc: true, challenge: 1/4, armor_class: 14, max_hp: 11, stats: {strength: 10, dexterity: 18, constitution: 13, intelligence: 2, wisdom: 10, charisma: 3}, skills: [perception], weapons: {Bite: {to_hit: 6, damage: 1d4+4, type: piercing, extra: 1d8, extra_type: poison}}}
  Giant Vulture: {npc: true, challenge: '1', armor_class: 10, max_hp: 25, stats: {strength: 15, dexterity: 10, constitution: 16, intelligence: 6, wisdom: 12, charisma: 7}, skills: [perception], resistances: [necrotic], weapons: {Gouge: {to_hit: 4, damage: 2d6+2, type: piercing}}}
  Giant Wasp: {npc: true, challenge: 1/2, armor_class: 13, max_hp: 22, stats: {strength: 10, dexterity: 14, constitution: 10, intelligence: 1, wisdom: 10, charisma: 3}, weapons: {Sting: {to_hit: 4, damage: 1d6+2, type: piercing, extra: 2d4, extra_type: poison}}}
  Giant Weasel: {npc: true, challenge: 1/8, armor_class: 13, max_hp: 9, stats: {strength: 11, dexterity: 17, constitution: 10, intelligence: 4, wisdom: 12, charisma: 5}, skills: [acrobatics, perception, stealth], weapons: {Bite: {to_hit: 5, damage: 1d4+3, type: piercing}}}
  Giant Wolf Spider: {npc: true, challenge: 1/4, armor_class: 13, max_hp: 11, stats: {strength: 12, dexterity: 16, constitution: 13, intelligence: 3, wisdom: 12, charisma: 4}, skills: [perception], expertise: [stealth], weapons: {Bite: {to_hit: 5, damage: 1d4+3, type: piercing, extra: 2d4, extra_type: poison}}}
  Gibbering Mouther: {npc: true, challenge: '2', level: 2, armor_class: 9, max_hp: 52, stats: {strength: 10, dexterity: 8, constitution: 16, intelligence: 3, wisdom: 10, charisma: 6}, condition_immunities: [prone], weapons: {Bite: {to_hit: 2, damage: 2d6, type: piercing}}}
  Glabrezu: {npc: true, challenge: '9', level: 9, armor_class: 17, max_hp: 189, initiative_bonus: 4, stats: {strength: 20, dexterity: 15, constitution: 21, intelligence: 19, wisdom: 17, charisma: 16}, saves: [strength, constitution, wisdom, charisma], skills: [deception, perception], resistances: [cold, fire, lightning], immunities: [poison], condition_immunities: [poisoned], weapons: {Pincer: {to_hit: 9, damage: 2d10+5, type: slashing}}}
  Gladiator: {npc: true, challenge: '5', level: 5, armor_class: 16, max_hp: 112, initiative_bonus: 3, stats: {strength: 18, dexterity: 15, constitution: 16, intelligence: 10, wisdom: 12, charisma: 15}, saves: [strength, dexterity, constitution, wisdom], skills: [performance], expertise: [athletics], weapons: {Spear: {to_hit: 7, damage: 2d6+4, type: piercing}, Spear (ranged): {to_hit: 7, damage: 2d6+4, type: piercing, ranged: true}}}
  Gnoll Warrior: {npc: true, challenge: 1/2, armor_class: 15, max_hp: 27, stats: {strength: 14, dexterity: 12, constitution: 11, intelligence: 6, wisdom: 10, charisma: 7}, weapons: {Rend: {to_hit: 4, damage: 1d6+2, type: piercing}, Bone Bow: {to_hit: 3, damage: 1d10+1, type: piercing, ranged: true}}}
  Goat: {npc: true, challenge: '0', armor_class: 10, max_hp: 4, stats: {strength: 11, dexterity: 10, constitution: 11, intelligence: 2, wisdom: 10, charisma: 5}, saves: [strength], skills: [perception], weapons: {Ram: {to_hit: 2, damage: 1, type: bludgeoning}}}
  Goblin Boss: {npc: true, challenge: '1', armor_class: 17, max_hp: 21, stats: {strength: 10, dexterity: 15, constitution: 10, intelligence: 10, wisdom: 8, charisma: 10}, expertise: [stealth], weapons: {Scimitar: {to_hit: 4, damage: 1d6+2, type: slashing}, Shortbow: {to_hit: 4, damage: 1d6+2, type: piercing, ranged: true}}}
  Goblin Minion: {npc: true, challenge: 1/8, armor_class: 12, max_hp: 7, stats: {strength: 8, dexterity: 15, constitution: 10, intelligence: 10, wisdom: 8, charisma: 8}, expertise: [stealth], weapons: {Dagger: {to_hit: 4, damage: 1d4+2, type: piercing}, Dagger (ranged): {to_hit: 4, damage: 1d4+2, type: piercing, ranged: true}}}
  Goblin Warrior: {npc: true, challenge: 1/4, armor_class: 15, max_hp: 10, stats: {strength: 8, dexterity: 15, constitution: 10, intelligence: 10, wisdom: 8, charisma: 8}, expertise: [stealth], weapons: {Scimitar: {to_hit: 4, damage: 1d6+2, type: slashing}, Shortbow: {to_hit: 4, damage: 1d6+2, type: piercing, ranged: true}}}
  Gold Dragon Wyrmling: {npc: true, challenge: '3', level: 3, armor_class: 17, max_hp: 60, initiative_bonus: 2, stats: {strength: 19, dexterity: 14, constitution: 17, intelligence: 14, wisdom: 11, charisma: 16}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 6, damage: 1d10+4, type: slashing}}}
  Gorgon: {npc: true, challenge: '5', level: 5, armor_class: 19, max_hp: 114, stats: {strength: 20, dexterity: 11, constitution: 18, intelligence: 2, wisdom: 12, charisma: 7}, expertise: [perception], condition_immunities: [exhaustion, petrified], weapons: {Gore: {to_hit: 8, damage: 2d12+5, type: piercing}}}
  Gray Ooze: {npc: true, challenge: 1/2, armor_class: 9, max_hp: 22, stats: {strength: 12, dexterity: 6, constitution: 16, intelligence: 1, wisdom: 6, charisma: 2}, expertise: [stealth], resistances: [acid, cold, fire], condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained], weapons: {Pseudopod: {to_hit: 3, damage: 2d8+1, type: acid}}}
  Green Dragon Wyrmling: {npc: true, challenge: '2', level: 2, armor_class: 17, max_hp: 38, initiative_bonus: 2, stats: {strength: 15, dexterity: 12, constitution: 13, intelligence: 14, wisdom: 11, charisma: 13}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [poison], condition_immunities: [poisoned], weapons: {Rend: {to_hit: 4, damage: 1d10+2, type: slashing, extra: 1d6, extra_type: poison}}}
  Green Hag: {npc: true, challenge: '3', level: 3, armor_class: 17, max_hp: 82, stats: {strength: 18, dexterity: 12, constitution: 16, intelligence: 13, wisdom: 14, charisma: 14}, skills: [deception, perception, stealth], expertise: [arcana], weapons: {Claw: {to_hit: 6, damage: 1d8+4, type: slashing, extra: 1d6, extra_type: poison}}}
  Grick: {npc: true, challenge: '2', level: 2, armor_class: 14, max_hp: 54, stats: {strength: 14, dexterity: 14, constitution: 11, intelligence: 3, wisdom: 14, charisma: 5}, skills: [stealth], weapons: {Beak: {to_hit: 4, damage: 2d6+2, type: piercing}, Tentacles: {to_hit: 4, damage: 1d10+2, type: slashing}}}
  Griffon: {npc: true, challenge: '2', level: 2, armor_class: 12, max_hp: 59, stats: {strength: 18, dexterity: 15, constitution: 16, intelligence: 2, wisdom: 13, charisma: 8}, expertise: [perception], weapons: {Rend: {to_hit: 6, damage: 1d8+4, type: piercing}}}
  Grimlock: {npc: true, challenge: 1/4, armor_class: 11, max_hp: 11, stats: {strength: 16, dexterity: 12, constitution: 12, intelligence: 9, wisdom: 8, charisma: 6}, skills: [athletics], expertise: [perception, stealth], weapons: {Bone Cudgel: {to_hit: 5, damage: 1d6+3, type: bludgeoning, extra: 1d4, extra_type: psychic}}}
  Guard: {npc: true, challenge: 1/8, armor_class: 16, max_hp: 11, stats: {strength: 13, dexterity: 12, constitution: 12, intelligence: 10, wisdom: 11, charisma: 10}, skills: [perception], weapons: {Spear: {to_hit: 3, damage: 1d6+1, type: piercing}, Spear (ranged): {to_hit: 3, damage: 1d6+1, type: piercing, ranged: true}}}
  Guard Captain: {npc: true, challenge: '4', level: 4, armor_class: 18, max_hp: 75, initiative_bonus: 2, stats: {strength: 18, dexterity: 14, constitution: 16, intelligence: 12, wisdom: 14, charisma: 13}, skills: [athletics, perception], weapons: {Javelin: {to_hit: 6, damage: 3d6+4, type: piercing}, Javelin (ranged): {to_hit: 6, damage: 3d6+4, type: piercing, ranged: true}, Longsword: {to_hit: 6, damage: 2d10+4, type: slashing}}}
  Guardian Naga: {npc: true, challenge: '10', level: 10, armor_class: 18, max_hp: 136, stats: {strength: 19, dexterity: 18, constitution: 16, intelligence: 16, wisdom: 19, charisma: 18}, saves: [dexterity, constitution, intelligence, wisdom, charisma], expertise: [arcana, history, religion], immunities: [poison], condition_immunities: [charmed, paralyzed, poisoned, restrained], weapons: {Bite: {to_hit: 8, damage: 2d12+4, type: piercing, extra: 4d10, extra_type: poison}}}
  Half-Dragon: {npc: true, challenge: '5', level: 5, armor_class: 18, max_hp: 105, initiative_bonus: 3, stats: {strength: 19, dexterity: 14, constitution: 16, intelligence: 10, wisdom: 15, charisma: 14}, saves: [dexterity, wisdom], skills: [athletics, perception, stealth], weapons: {Claw: {to_hit: 7, damage: 1d4+4, type: slashing}}}
  Harpy: {npc: true, challenge: '1', armor_class: 11, max_hp: 38, stats: {strength: 12, dexterity: 13, constitution: 12, intelligence: 7, wisdom: 10, charisma: 13}, weapons: {Claw: {to_hit: 3, damage: 2d4+1, type: slashing}}}
  Hawk: {npc: true, challenge: '0', armor_class: 13, max_hp: 1, stats: {strength: 5, dexterity: 16, constitution: 8, intelligence: 2, wisdom: 14, charisma: 6}, expertise: [perception], weapons: {Talons: {to_hit: 5, damage: 1, type: slashing}}}
  Hell Hound: {npc: true, challenge: '3', level: 3, armor_class: 15, max_hp: 58, stats: {strength: 17, dexterity: 12, constitution: 14, intelligence: 6, wisdom: 13, charisma: 6}, expertise: [perception], immunities: [fire], weapons: {Bite: {to_hit: 5, damage: 1d8+3, type: piercing, extra: 1d6, extra_type: fire}}}
  Hezrou: {npc: true, challenge: '8', level: 8, armor_class: 18, max_hp: 157, initiative_bonus: 3, stats: {strength: 19, dexterity: 17, constitution: 20, intelligence: 5, wisdom: 12, charisma: 13}, saves: [strength, constitution, wisdom], resistances: [cold, fire, lightning], immunities: [poison], condition_immunities: [poisoned], weapons: {Rend: {to_hit: 7, damage: 1d4+4, type: slashing, extra: 2d8, extra_type: poison}}}
  Hill Giant: {npc: true, challenge: '5', level: 5, armor_class: 13, max_hp: 105, initiative_bonus: 3, stats: {strength: 21, dexterity: 8, constitution: 19, intelligence: 5, wisdom: 9, charisma: 6}, skills: [perception], weapons: {Tree Club: {to_hit: 8, damage: 3d8+5, type: bludgeoning}, Trash Lob: {to_hit: 8, damage: 2d10+5, type: bludgeoning, ranged: true}}}
  Hippogriff: {npc: true, challenge: '1', armor_class: 11, max_hp: 26, stats: {strength: 17, dexterity: 13, constitution: 13, intelligence: 2, wisdom: 12, charisma: 8}, expertise: [perception], weapons: {Rend: {to_hit: 5, damage: 1d8+3, type: slashing}}}
  Hippopotamus: {npc: true, challenge: '4', level: 4, armor_class: 14, max_hp: 82, stats: {strength: 21, dexterity: 7, constitution: 15, intelligence: 2, wisdom: 12, charisma: 4}, saves: [strength], skills: [perception], weapons: {Bite: {to_hit: 7, damage: 2d10+5, type: piercing}}}
  Hobgoblin Captain: {npc: true, challenge: '3', level: 3, armor_class: 17, max_hp: 58, initiative_bonus: 2, stats: {strength: 15, dexterity: 14, constitution: 14, intelligence: 12, wisdom: 10, charisma: 13}, weapons: {Greatsword: {to_hit: 4, damage: 2d6+2, type: slashing, extra: 1d6, extra_type: poison}, Longbow: {to_hit: 4, damage: 1d8+2, type: piercing, extra: 2d4, extra_type: poison, ranged: true}}}
  Hobgoblin Warrior: {npc: true, challenge: 1/2, armor_class: 18, max_hp: 11, initiative_bonus: 2, stats: {strength: 13, dexterity: 12, constitution: 12, intelligence: 10, wisdom: 10, charisma: 9}, weapons: {Longsword: {to_hit: 3, damage: 2d10+1, type: slashing}, Longbow: {to_hit: 3, damage: 1d8+1, type: piercing, extra: 3d4, extra_type: poison, ranged: true}}}
  Homunculus: {npc: true, challenge: '0', armor_class: 13, max_hp: 4, stats: {strength: 4, dexterity: 15, constitution: 14, intelligence: 10, wisdom: 10, charisma: 7}, saves: [wisdom, charisma], immunities: [poison], condition_immunities: [charmed, poisoned], weapons: {Bite: {to_hit: 4, damage: 1, type: piercing}}}
  Horned Devil: {npc: true, challenge: '11', level: 11, armor_class: 18, max_hp: 199, initiative_bonus: 4, stats: {strength: 22, dexterity: 17, constitution: 21, intelligence: 12, wisdom: 16, charisma: 18}, saves: [strength, dexterity, wisdom, charisma], resistances: [cold], immunities: [fire, poison], condition_immunities: [poisoned], weapons: {Searing Fork: {to_hit: 10, damage: 2d8+6, type: piercing, extra: 2d8, extra_type: fire}, Hurl Flame: {to_hit: 8, damage: 5d8+4, type: fire, ranged: true}}}
  Hunter Shark: {npc: true, challenge: '2', level: 2, armor_class: 12, max_hp: 45, stats: {strength: 18, dexterity: 14, constitution: 15, intelligence: 1, wisdom: 10, charisma: 4}, skills: [perception], weapons: {Bite: {to_hit: 6, damage: 3d6+4, type: piercing}}}
  Hydra: {npc: true, challenge: '8', level: 8, armor_class: 15, max_hp: 184, initiative_bonus: 3, stats: {strength: 20, dexterity: 12, constitution: 20, intelligence: 2, wisdom: 10, charisma: 7}, expertise: [perception], condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious], weapons: {Bite: {to_hit: 8, damage: 1d10+5, type: piercing}}}
  Hyena: {npc: true, challenge: '0', armor_class: 11, max_hp: 5, stats: {strength: 11, dexterity: 13, constitution: 12, intelligence: 2, wisdom: 12, charisma: 5}, skills: [perception], weapons: {Bite: {to_hit: 2, damage: 1d6, type: piercing}}}
  Ice Devil: {npc: true, challenge: '14', level: 14, armor_class: 18, max_hp: 228, initiative_bonus: 5, stats: {strength: 21, dexterity: 14, constitution: 18, intelligence: 18, wisdom: 15, charisma: 18}, saves: [dexterity, constitution, wisdom, charisma], skills: [insight, perception, persuasion], immunities: [cold, fire, poison], condition_immunities: [poisoned], weapons: {Ice Spear: {to_hit: 10, damage: 2d8+5, type: piercing, extra: 3d6, extra_type: cold}, Ice Spear (ranged): {to_hit: 10, damage: 2d8+5, type: piercing, extra: 3d6, extra_type: cold, ranged: true}, Tail: {to_hit: 10, damage: 3d6+5, type: bludgeoning, extra: 4d8, extra_type: cold}}}
  Ice Mephit: {npc: true, challenge: 1/2, armor_class: 11, max_hp: 21, stats: {strength: 7, dexterity: 13, constitution: 10, intelligence: 9, wisdom: 11, charisma: 12}, skills: [perception, stealth], immunities: [cold, poison], vulnerabilities: [fire], condition_immunities: [exhaustion, poisoned], weapons: {Claw: {to_hit: 3, damage: 1d4+1, type: slashing, extra: 1d4, extra_type: cold}}}
  Imp: {npc: true, challenge: '1', armor_class: 13, max_hp: 21, stats: {strength: 6, dexterity: 17, constitution: 13, intelligence: 11, wisdom: 12, charisma: 14}, skills: [deception, insight, stealth], resistances: [cold], immunities: [fire, poison], condition_immunities: [poisoned], weapons: {Sting: {to_hit: 5, damage: 1d6+3, type: piercing, extra: 2d6, extra_type: poison}}}
  Incubus: {npc: true, challenge: '4', level: 4, armor_class: 15, max_hp: 66, stats: {strength: 8, dexterity: 17, constitution: 13, intelligence: 15, wisdom: 12, charisma: 20}, expertise: [deception, insight, perception, persuasion, stealth], resistances: [cold, fire, poison, psychic], weapons: {Restless Touch: {to_hit: 7, damage: 3d6+5, type: psychic}}}
  Invisible Stalker: {npc: true, challenge: '6', level: 6, armor_class: 14, max_hp: 97, initiative_bonus: 3, stats: {strength: 16, dexterity: 19, constitution: 14, intelligence: 10, wisdom: 15, charisma: 11}, expertise: [perception, stealth], resistances: [bludgeoning, piercing, slashing], immunities: [poison], condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], weapons: {Wind Swipe: {to_hit: 7, damage: 2d6+4, type: force}}}
  Iron Golem: {npc: true, challenge: '16', level: 16, armor_class: 20, max_hp: 252, initiative_bonus: 10, stats: {strength: 24, dexterity: 9, constitution: 20, intelligence: 3, wisdom: 11, charisma: 1}, immunities: [fire, poison, psychic], condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned], weapons: {Bladed Arm: {to_hit: 12, damage: 3d8+7, type: slashing, extra: 3d6, extra_type: fire}, Fiery Bolt: {to_hit: 10, damage: 8d8, type: fire, ranged: true}}}
  Jackal: {npc: true, challenge: '0', armor_class: 12, max_hp: 3, stats: {strength: 8, dexterity: 15, constitution: 11, intelligence: 3, wisdom: 12, charisma: 6}, skills: [stealth], expertise: [perception], weapons: {Bite: {to_hit: 1, damage: 1d4-1, type: piercing}}}
  Killer Whale: {npc: true, challenge: '3', level: 3, armor_class: 12, max_hp: 90, stats: {strength: 19, dexterity: 14, constitution: 13, intelligence: 3, wisdom: 12, charisma: 7}, skills: [perception, stealth], weapons: {Bite: {to_hit: 6, damage: 5d6+4, type: piercing}}}
  Knight: {npc: true, challenge: '3', level: 3, armor_class: 18, max_hp: 52, stats: {strength: 16, dexterity: 11, constitution: 14, intelligence: 11, wisdom: 11, charisma: 15}, saves: [constitution, wisdom], condition_immunities: [frightened], weapons: {Greatsword: {to_hit: 5, damage: 2d6+3, type: slashing, extra: 1d8, extra_type: radiant}, Heavy Crossbow: {to_hit: 2, damage: 2d10, type: piercing, extra: 1d8, extra_type: radiant, ranged: true}}}
  Kobold Warrior: {npc: true, challenge: 1/8, armor_class: 14, max_hp: 7, stats: {strength: 7, dexterity: 15, constitution: 9, intelligence: 8, wisdom: 7, charisma: 8}, weapons: {Dagger: {to_hit: 4, damage: 1d4+2, type: piercing}, Dagger (ranged): {to_hit: 4, damage: 1d4+2, type: piercing, ranged: true}}}
  Kraken: {npc: true, challenge: '23', level: 23, armor_class: 18, max_hp: 481, initiative_bonus: 14, stats: {strength: 30, dexterity: 11, constitution: 26, intelligence: 22, wisdom: 18, charisma: 20}, saves: [strength, dexterity, constitution, wisdom], skills: [history, perception], immunities: [cold, lightning], condition_immunities: [frightened, grappled, paralyzed, restrained], weapons: {Tentacle: {to_hit: 17, damage: 4d6+10, type: bludgeoning}}}
  Lamia: {npc: true, challenge: '4', level: 4, armor_class: 13, max_hp: 97, stats: {strength: 16, dexterity: 13, constitution: 15, intelligence: 14, wisdom: 15, charisma: 16}, skills: [insight], expertise: [deception, stealth], weapons: {Claw: {to_hit: 5, damage: 1d8+3, type: slashing, extra: 2d6, extra_type: psychic}}}
  Lemure: {npc: true, challenge: '0', armor_class: 9, max_hp: 9, stats: {strength: 10, dexterity: 5, constitution: 11, intelligence: 1, wisdom: 11, charisma: 3}, resistances: [cold], immunities: [fire, poison], condition_immunities: [charmed, frightened, poisoned], weapons: {Vile Slime: {to_hit: 2, damage: 1d4, type: poison}}}
  Lich: {npc: true, challenge: '21', level: 21, armor_class: 20, max_hp: 315, initiative_bonus: 14, stats: {strength: 11, dexterity: 16, constitution: 16, intelligence: 21, wisdom: 14, charisma: 16}, saves: [dexterity, constitution, intelligence, wisdom], skills: [history, insight, perception], expertise: [arcana], resistances: [cold, lightning], immunities: [necrotic, poison], condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned], weapons: {Eldritch Burst: {to_hit: 12, damage: 4d12+5, type: force}, Eldritch Burst (ranged): {to_hit: 12, damage: 4d12+5, type: force, ranged: true}, Paralyzing Touch: {to_hit: 12, damage: 3d6+5, type: cold}}}
  Lion: {npc: true, challenge: '1', armor_class: 12, max_hp: 22, stats: {strength: 17, dexterity: 15, constitution: 11, intelligence: 3, wisdom: 12, charisma: 8}, skills: [perception, stealth], weapons: {Rend: {to_hit: 5, damage: 1d8+3, type: slashing}}}
  Lizard: {npc: true, challenge: '0', armor_class: 10, max_hp: 2, stats: {strength: 2, dexterity: 11, constitution: 10, intelligence: 1, wisdom: 8, charisma: 3}, weapons: {Bite: {to_hit: 2, damage: 1, type: piercing}}}
  Mage: {npc: true, challenge: '6', level: 6, armor_class: 15, max_hp: 81, stats: {strength: 9, dexterity: 14, constitution: 11, intelligence: 17, wisdom: 12, charisma: 11}, saves: [intelligence, wisdom], skills: [arcana, history, perception], weapons: {Arcane Burst: {to_hit: 6, damage: 3d8+3, type: force}, Arcane Burst (ranged): {to_hit: 6, damage: 3d8+3, type: force, ranged: true}}}
  Magma Mephit: {npc: true, challenge: 1/2, armor_class: 11, max_hp: 18, stats: {strength: 8, dexterity: 12, constitution: 12, intelligence: 7, wisdom: 10, charisma: 10}, skills: [stealth], immunities: [fire, poison], vulnerabilities: [cold], condition_immunities: [exhaustion, poisoned], weapons: {Claw: {to_hit: 3, damage: 1d4+1, type: slashing, extra: 1d6, extra_type: fire}}}
  Magmin: {npc: true, challenge: 1/2, armor_class: 14, max_hp: 13, stats: {strength: 7, dexterity: 15, constitution: 12, intelligence: 8, wisdom: 11, charisma: 10}, immunities: [fire], weapons: {Touch: {to_hit: 4, damage: 2d4+2, type: fire}}}
  Mammoth: {npc: true, challenge: '6', level: 6, armor_class: 13, max_hp: 126, initiative_bonus: 3, stats: {strength: 24, dexterity: 9, constitution: 21, intelligence: 3, wisdom: 11, charisma: 6}, saves: [strength, constitution], weapons: {Gore: {to_hit: 10, damage: 2d10+7, type: piercing}}}
  Manticore: {npc: true, challenge: '3', level: 3, armor_class: 14, max_hp: 68, stats: {strength: 17, dexterity: 16, constitution: 17, intelligence: 7, wisdom: 12, charisma: 8}, weapons: {Rend: {to_hit: 5, damage: 1d8+3, type: slashing}, Tail Spike: {to_hit: 5, damage: 1d8+3, type: piercing, ranged: true}}}
  Marilith: {npc: true, challenge: '16', level: 16, armor_class: 16, max_hp: 220, initiative_bonus: 5, stats: {strength: 18, dexterity: 20, constitution: 20, intelligence: 18, wisdom: 16, charisma: 20}, saves: [strength, constitution, wisdom, charisma], skills: [perception], resistances: [cold, fire, lightning], immunities: [poison], condition_immunities: [poisoned], weapons: {Pact Blade: {to_hit: 10, damage: 1d10+5, type: slashing, extra: 2d6, extra_type: necrotic}}}
  Mastiff: {npc: true, challenge: 1/8, armor_class: 12, max_hp: 5, stats: {strength: 13, dexterity: 14, constitution: 12, intelligence: 3, wisdom: 12, charisma: 7}, saves: [wisdom], expertise: [perception], weapons: {Bite: {to_hit: 3, damage: 1d6+1, type: piercing}}}
  Medusa: {npc: true, challenge: '6', level: 6, armor_class: 15, max_hp: 127, initiative_bonus: 3, stats: {strength: 10, dexterity: 17, constitution: 16, intelligence: 12, wisdom: 13, charisma: 15}, saves: [wisdom], skills: [deception, perception, stealth], weapons: {Claw: {to_hit: 6, damage: 2d6+3, type: slashing}, Snake Hair: {to_hit: 6, damage: 1d4+3, type: piercing, extra: 4d6, extra_type: poison}, Poison Ray: {to_hit: 5, damage: 2d8+2, type: poison, ranged: true}}}
  Merfolk Skirmisher: {npc: true, challenge: 1/8, armor_class: 11, max_hp: 11, stats: {strength: 10, dexterity: 13, constitution: 12, intelligence: 11, wisdom: 14, charisma: 12}, weapons: {Ocean Spear: {to_hit: 2, damage: 1d6, type: piercing, extra: 1d4, extra_type: cold}, Ocean Spear (ranged): {to_hit: 2, damage: 1d6, type: piercing, extra: 1d4, extra_type: cold, ranged: true}}}
  Merrow: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 45, stats: {strength: 18, dexterity: 15, constitution: 15, intelligence: 8, wisdom: 10, charisma: 9}, weapons: {Bite: {to_hit: 6, damage: 1d4+4, type: piercing}, Claw: {to_hit: 6, damage: 2d4+4, type: slashing}, Harpoon: {to_hit: 6, damage: 2d6+4, type: piercing}, Harpoon (ranged): {to_hit: 6, damage: 2d6+4, type: piercing, ranged: true}}}
  Mimic: {npc: true, challenge: '2', level: 2, armor_class: 12, max_hp: 58, initiative_bonus: 2, stats: {strength: 17, dexterity: 12, constitution: 15, intelligence: 5, wisdom: 13, charisma: 8}, expertise: [stealth], immunities: [acid], condition_immunities: [prone], weapons: {Bite: {to_hit: 5, damage: 1d8+3, type: piercing, extra: 1d8, extra_type: acid}, Pseudopod: {to_hit: 5, damage: 1d8+3, type: bludgeoning, extra: 1d8, extra_type: acid}}}
  Minotaur Skeleton: {npc: true, challenge: '2', level: 2, armor_class: 12, max_hp: 45, stats: {strength: 18, dexterity: 11, constitution: 15, intelligence: 6, wisdom: 8, charisma: 5}, immunities: [poison], vulnerabilities: [bludgeoning], condition_immunities: [exhaustion, poisoned], weapons: {Gore: {to_hit: 6, damage: 2d6+4, type: piercing}, Slam: {to_hit: 6, damage: 2d10+4, type: bludgeoning}}}
  Minotaur of Baphomet: {npc: true, challenge: '3', level: 3, armor_class: 14, max_hp: 85, stats: {strength: 18, dexterity: 11, constitution: 16, intelligence: 6, wisdom: 16, charisma: 9}, expertise: [perception, survival], weapons: {Abyssal Glaive: {to_hit: 6, damage: 1d12+4, type: slashing, extra: 3d6, extra_type: necrotic}, Gore: {to_hit: 6, damage: 4d6+4, type: piercing}}}
  Mule: {npc: true, challenge: 1/8, armor_class: 10, max_hp: 11, stats: {strength: 14, dexterity: 10, constitution: 13, intelligence: 2, wisdom: 10, charisma: 5}, saves: [strength], weapons: {Hooves: {to_hit: 4, damage: 1d4+2, type: bludgeoning}}}
  Mummy: {npc: true, challenge: '3', level: 3, armor_class: 11, max_hp: 58, stats: {strength: 16, dexterity: 8, constitution: 15, intelligence: 6, wisdom: 12, charisma: 12}, saves: [wisdom], immunities: [necrotic, poison], vulnerabilities: [fire], condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned], weapons: {Rotting Fist: {to_hit: 5, damage: 1d10+3, type: bludgeoning, extra: 3d6, extra_type: necrotic}}}
  Mummy Lord: {npc: true, challenge: '15', level: 15, armor_class: 17, max_hp: 187, initiative_bonus: 10, stats: {strength: 18, dexterity: 10, constitution: 17, intelligence: 11, wisdom: 19, charisma: 16}, saves: [intelligence, wisdom], skills: [history, perception, religion], immunities: [necrotic, poison], vulnerabilities: [fire], condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned], weapons: {Rotting Fist: {to_hit: 9, damage: 2d10+4, type: bludgeoning, extra: 3d6, extra_type: necrotic}, Channel Negative Energy: {to_hit: 9, damage: 6d6+4, type: necrotic, ranged: true}}}
  Nalfeshnee: {npc: true, challenge: '13', level: 13, armor_class: 18, max_hp: 184, initiative_bonus: 5, stats: {strength: 21, dexterity: 10, constitution: 22, intelligence: 19, wisdom: 12, charisma: 15}, saves: [constitution, intelligence, wisdom, charisma], resistances: [cold, fire, lightning], immunities: [poison], condition_immunities: [frightened, poisoned], weapons: {Rend: {to_hit: 10, damage: 2d10+5, type: slashing, extra: 2d10, extra_type: force}}}
  Night Hag: {npc: true, challenge: '5', level: 5, armor_class: 17, max_hp: 112, initiative_bonus: 3, stats: {strength: 18, dexterity: 15, constitution: 16, intelligence: 16, wisdom: 14, charisma: 16}, skills: [deception, insight, perception, stealth], resistances: [cold, fire], condition_immunities: [charmed], weapons: {Claw: {to_hit: 7, damage: 2d8+4, type: slashing}}}
  Nightmare: {npc: true, challenge: '3', level: 3, armor_class: 13, max_hp: 68, stats: {strength: 18, dexterity: 15, constitution: 16, intelligence: 10, wisdom: 13, charisma: 15}, immunities: [fire], weapons: {Hooves: {to_hit: 6, damage: 2d8+4, type: bludgeoning, extra: 3d6, extra_type: fire}}}
  Noble: {npc: true, challenge: 1/8, armor_class: 15, max_hp: 9, stats: {strength: 11, dexterity: 12, constitution: 11, intelligence: 12, wisdom: 14, charisma: 16}, skills: [deception, insight, persuasion], weapons: {Rapier: {to_hit: 3, damage: 1d8+1, type: piercing}}}
  Ochre Jelly: {npc: true, challenge: '2', level: 2, armor_class: 8, max_hp: 52, stats: {strength: 15, dexterity: 6, constitution: 14, intelligence: 2, wisdom: 6, charisma: 1}, resistances: [acid], immunities: [lightning, slashing], condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained], weapons: {Pseudopod: {to_hit: 4, damage: 3d6+2, type: acid}}}
  Octopus: {npc: true, challenge: '0', armor_class: 12, max_hp: 3, stats: {strength: 4, dexterity: 15, constitution: 11, intelligence: 3, wisdom: 10, charisma: 4}, skills: [perception], expertise: [stealth], weapons: {Tentacles: {to_hit: 4, damage: 1, type: bludgeoning}}}
  Ogre: {npc: true, challenge: '2', level: 2, armor_class: 11, max_hp: 68, stats: {strength: 19, dexterity: 8, constitution: 16, intelligence: 5, wisdom: 7, charisma: 7}, weapons: {Greatclub: {to_hit: 6, damage: 2d8+4, type: bludgeoning}, Javelin: {to_hit: 6, damage: 2d6+4, type: piercing}, Javelin (ranged): {to_hit: 6, damage: 2d6+4, type: piercing, ranged: true}}}
  Ogre Zombie: {npc: true, challenge: '2', level: 2, armor_class: 8, max_hp: 85, stats: {strength: 19, dexterity: 6, constitution: 18, intelligence: 3, wisdom: 6, charisma: 5}, saves: [wisdom], immunities: [poison], condition_immunities: [exhaustion, poisoned], weapons: {Slam: {to_hit: 6, damage: 2d8+4, type: bludgeoning}}}
  Oni: {npc: true, challenge: '7', level: 7, armor_class: 17, max_hp: 119, stats: {strength: 19, dexterity: 11, constitution: 16, intelligence: 14, wisdom: 12, charisma: 15}, saves: [dexterity, constitution, wisdom, charisma], skills: [arcana, perception], expertise: [deception], resistances: [cold], weapons: {Claw: {to_hit: 7, damage: 1d12+4, type: slashing, extra: 2d8, extra_type: necrotic}, Nightmare Ray: {to_hit: 5, damage: 2d6+2, type: psychic, ranged: true}}}
  Otyugh: {npc: true, challenge: '5', level: 5, armor_class: 14, max_hp: 104, stats: {strength: 16, dexterity: 11, constitution: 19, intelligence: 6, wisdom: 13, charisma: 6}, saves: [constitution], weapons: {Bite: {to_hit: 6, damage: 2d8+3, type: piercing}, Tentacle: {to_hit: 6, damage: 2d8+3, type: piercing}}}
  Owl: {npc: true, challenge: '0', armor_class: 11, max_hp: 1, stats: {strength: 3, dexterity: 13, constitution: 8, intelligence: 2, wisdom: 12, charisma: 7}, expertise: [perception, stealth], weapons: {Talons: {to_hit: 3, damage: 1, type: slashing}}}
  Owlbear: {npc: true, challenge: '3', level: 3, armor_class: 13, max_hp: 59, stats: {strength: 20, dexterity: 12, constitution: 17, intelligence: 3, wisdom: 12, charisma: 7}, expertise: [perception], weapons: {Rend: {to_hit: 7, damage: 2d8+5, type: slashing}}}
  Panther: {npc: true, challenge: 1/4, armor_class: 13, max_hp: 13, stats: {strength: 14, dexterity: 16, constitution: 10, intelligence: 3, wisdom: 14, charisma: 7}, skills: [perception], expertise: [stealth], weapons: {Rend: {to_hit: 5, damage: 1d6+3, type: slashing}}}
  Pegasus: {npc: true, challenge: '2', level: 2, armor_class: 12, max_hp: 59, stats: {strength: 18, dexterity: 15, constitution: 16, intelligence: 10, wisdom: 15, charisma: 13}, saves: [dexterity, constitution, wisdom, charisma], expertise: [perception], weapons: {Hooves: {to_hit: 6, damage: 1d6+4, type: bludgeoning, extra: 2d4, extra_type: radiant}}}
  Phase Spider: {npc: true, challenge: '3', level: 3, armor_class: 14, max_hp: 45, stats: {strength: 15, dexterity: 16, constitution: 12, intelligence: 6, wisdom: 10, charisma: 6}, expertise: [stealth], weapons: {Bite: {to_hit: 5, damage: 1d10+3, type: piercing, extra: 2d8, extra_type: poison}}}
  Piranha: {npc: true, challenge: '0', armor_class: 13, max_hp: 1, stats: {strength: 2, dexterity: 16, constitution: 9, intelligence: 1, wisdom: 7, charisma: 2}, weapons: {Bite: {to_hit: 5, damage: 1, type: piercing}}}
  Pirate: {npc: true, challenge: '1', armor_class: 14, max_hp: 33, initiative_bonus: 2, stats: {strength: 10, dexterity: 16, constitution: 12, intelligence: 8, wisdom: 12, charisma: 14}, saves: [dexterity, charisma], weapons: {Dagger: {to_hit: 5, damage: 1d4+3, type: piercing}, Dagger (ranged): {to_hit: 5, damage: 1d4+3, type: piercing, ranged: true}}}
  Pirate Captain: {npc: true, challenge: '6', level: 6, armor_class: 17, max_hp: 84, initiative_bonus: 3, stats: {strength: 10, dexterity: 18, constitution: 14, intelligence: 10, wisdom: 14, charisma: 17}, saves: [strength, dexterity, wisdom, charisma], skills: [acrobatics, perception], weapons: {Rapier: {to_hit: 7, damage: 2d8+4, type: piercing}, Pistol: {to_hit: 7, damage: 2d10+4, type: piercing, ranged: true}}}
  Pit Fiend: {npc: true, challenge: '20', level: 20, armor_class: 21, max_hp: 337, initiative_bonus: 12, stats: {strength: 26, dexterity: 14, constitution: 24, intelligence: 22, wisdom: 18, charisma: 24}, saves: [dexterity, wisdom], skills: [perception], expertise: [persuasion], resistances: [cold], immunities: [fire, poison], condition_immunities: [poisoned], weapons: {Bite: {to_hit: 14, damage: 3d6+8, type: piercing}, Devilish Claw: {to_hit: 14, damage: 4d8+8, type: necrotic}, Fiery Mace: {to_hit: 14, damage: 4d6+8, type: force, extra: 6d6, extra_type: fire}}}
  Planetar: {npc: true, challenge: '16', level: 16, armor_class: 19, max_hp: 262, initiative_bonus: 5, stats: {strength: 24, dexterity: 20, constitution: 24, intelligence: 19, wisdom: 22, charisma: 25}, saves: [strength, constitution, wisdom, charisma], skills: [perception], resistances: [radiant], condition_immunities: [charmed, exhaustion, frightened], weapons: {Radiant Sword: {to_hit: 12, damage: 2d6+7, type: slashing, extra: 4d8, extra_type: radiant}}}
  Plesiosaurus: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 68, stats: {strength: 18, dexterity: 15, constitution: 16, intelligence: 2, wisdom: 12, charisma: 5}, skills: [perception, stealth], weapons: {Bite: {to_hit: 6, damage: 2d6+4, type: piercing}}}
  Polar Bear: {npc: true, challenge: '2', level: 2, armor_class: 12, max_hp: 42, stats: {strength: 20, dexterity: 14, constitution: 16, intelligence: 2, wisdom: 13, charisma: 7}, skills: [stealth], expertise: [perception], resistances: [cold], weapons: {Rend: {to_hit: 7, damage: 1d8+5, type: slashing}}}
  Pony: {npc: true, challenge: 1/8, armor_class: 10, max_hp: 11, stats: {strength: 15, dexterity: 10, constitution: 13, intelligence: 2, wisdom: 11, charisma: 7}, saves: [strength], weapons: {Hooves: {to_hit: 4, damage: 1d4+2, type: bludgeoning}}}
  Priest: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 38, stats: {strength: 16, dexterity: 10, constitution: 12, intelligence: 13, wisdom: 16, charisma: 13}, skills: [perception], expertise: [medicine, religion], weapons: {Mace: {to_hit: 5, damage: 1d6+3, type: bludgeoning, extra: 2d4, extra_type: radiant}, Radiant Flame: {to_hit: 5, damage: 2d10, type: radiant, ranged: true}}}
  Priest Acolyte: {npc: true, challenge: 1/4, armor_class: 13, max_hp: 11, stats: {strength: 14, dexterity: 10, constitution: 12, intelligence: 10, wisdom: 14, charisma: 11}, skills: [medicine, religion], weapons: {Mace: {to_hit: 4, damage: 1d6+2, type: bludgeoning, extra: 1d4, extra_type: radiant}, Radiant Flame: {to_hit: 4, damage: 2d6, type: radiant, ranged: true}}}
  Pseudodragon: {npc: true, challenge: 1/4, armor_class: 14, max_hp: 10, stats: {strength: 6, dexterity: 15, constitution: 13, intelligence: 10, wisdom: 12, charisma: 10}, skills: [stealth], expertise: [perception], weapons: {Bite: {to_hit: 4, damage: 1d4+2, type: piercing}}}
  Pteranodon: {npc: true, challenge: 1/4, armor_class: 13, max_hp: 13, stats: {strength: 12, dexterity: 15, constitution: 10, intelligence: 2, wisdom: 9, charisma: 5}, skills: [perception], weapons: {Bite: {to_hit: 4, damage: 1d8+2, type: piercing}}}
  Purple Worm: {npc: true, challenge: '15', level: 15, armor_class: 18, max_hp: 247, initiative_bonus: 5, stats: {strength: 28, dexterity: 7, constitution: 22, intelligence: 1, wisdom: 8, charisma: 4}, saves: [constitution, wisdom], weapons: {Bite: {to_hit: 14, damage: 3d8+9, type: piercing}, Tail Stinger: {to_hit: 14, damage: 2d6+9, type: piercing, extra: 10d6, extra_type: poison}}}
  Quasit: {npc: true, challenge: '1', armor_class: 13, max_hp: 25, stats: {strength: 5, dexterity: 17, constitution: 10, intelligence: 7, wisdom: 10, charisma: 10}, skills: [stealth], resistances: [cold, fire, lightning], immunities: [poison], condition_immunities: [poisoned], weapons: {Rend: {to_hit: 5, damage: 1d4+3, type: slashing}}}
  Rakshasa: {npc: true, challenge: '13', level: 13, armor_class: 17, max_hp: 221, initiative_bonus: 5, stats: {strength: 14, dexterity: 17, constitution: 18, intelligence: 13, wisdom: 16, charisma: 20}, skills: [deception, insight, perception], condition_immunities: [charmed, frightened], weapons: {Cursed Touch: {to_hit: 10, damage: 2d6+5, type: slashing, extra: 3d12, extra_type: necrotic}}}
  Rat: {npc: true, challenge: '0', armor_class: 10, max_hp: 1, stats: {strength: 2, dexterity: 11, constitution: 9, intelligence: 2, wisdom: 10, charisma: 4}, skills: [perception], weapons: {Bite: {to_hit: 2, damage: 1, type: piercing}}}
  Raven: {npc: true, challenge: '0', armor_class: 12, max_hp: 2, stats: {strength: 2, dexterity: 14, constitution: 10, intelligence: 5, wisdom: 13, charisma: 6}, skills: [perception], weapons: {Beak: {to_hit: 4, damage: 1, type: piercing}}}
  Red Dragon Wyrmling: {npc: true, challenge: '4', level: 4, armor_class: 17, max_hp: 75, initiative_bonus: 2, stats: {strength: 19, dexterity: 10, constitution: 17, intelligence: 12, wisdom: 11, charisma: 15}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 6, damage: 1d10+4, type: slashing, extra: 1d6, extra_type: fire}}}
  Reef Shark: {npc: true, challenge: 1/2, armor_class: 12, max_hp: 22, stats: {strength: 14, dexterity: 15, constitution: 13, intelligence: 1, wisdom: 10, charisma: 4}, skills: [perception], weapons: {Bite: {to_hit: 4, damage: 2d4+2, type: piercing}}}
  Remorhaz: {npc: true, challenge: '11', level: 11, armor_class: 17, max_hp: 195, initiative_bonus: 4, stats: {strength: 24, dexterity: 13, constitution: 21, intelligence: 4, wisdom: 10, charisma: 5}, immunities: [cold, fire], weapons: {Bite: {to_hit: 11, damage: 2d10+7, type: piercing, extra: 4d6, extra_type: fire}}}
  Rhinoceros: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 45, stats: {strength: 21, dexterity: 8, constitution: 15, intelligence: 2, wisdom: 12, charisma: 6}, weapons: {Gore: {to_hit: 7, damage: 2d8+5, type: piercing}}}
  Riding Horse: {npc: true, challenge: 1/4, armor_class: 11, max_hp: 13, stats: {strength: 16, dexterity: 13, constitution: 12, intelligence: 2, wisdom: 11, charisma: 7}, weapons: {Hooves: {to_hit: 5, damage: 1d8+3, type: bludgeoning}}}
  Roc: {npc: true, challenge: '11', level: 11, armor_class: 15, max_hp: 248, initiative_bonus: 8, stats: {strength: 28, dexterity: 10, constitution: 20, intelligence: 3, wisdom: 10, charisma: 9}, saves: [dexterity, wisdom], expertise: [perception], weapons: {Beak: {to_hit: 13, damage: 3d12+9, type: piercing}, Talons: {to_hit: 13, damage: 4d6+9, type: slashing}}}
  Roper: {npc: true, challenge: '5', level: 5, armor_class: 20, max_hp: 93, initiative_bonus: 6, stats: {strength: 18, dexterity: 8, constitution: 17, intelligence: 7, wisdom: 16, charisma: 6}, skills: [perception], expertise: [stealth], weapons: {Bite: {to_hit: 7, damage: 3d8+4, type: piercing}}}
  Rust Monster: {npc: true, challenge: 1/2, armor_class: 14, max_hp: 33, stats: {strength: 13, dexterity: 12, constitution: 13, intelligence: 2, wisdom: 13, charisma: 6}, weapons: {Bite: {to_hit: 3, damage: 1d8+1, type: piercing}}}
  Saber-Toothed Tiger: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 52, stats: {strength: 18, dexterity: 17, constitution: 15, intelligence: 3, wisdom: 12, charisma: 8}, saves: [strength, dexterity], expertise: [perception, stealth], weapons: {Rend: {to_hit: 6, damage: 2d6+4, type: slashing}}}
  Sahuagin Warrior: {npc: true, challenge: 1/2, armor_class: 12, max_hp: 22, stats: {strength: 13, dexterity: 11, constitution: 12, intelligence: 12, wisdom: 13, charisma: 9}, expertise: [perception], resistances: [acid, cold], weapons: {Claw: {to_hit: 3, damage: 1d6+1, type: slashing}}}
  Salamander: {npc: true, challenge: '5', level: 5, armor_class: 15, max_hp: 90, stats: {strength: 18, dexterity: 14, constitution: 15, intelligence: 11, wisdom: 10, charisma: 12}, immunities: [fire], vulnerabilities: [cold], weapons: {Flame Spear: {to_hit: 7, damage: 2d8+4, type: piercing, extra: 2d6, extra_type: fire}, Flame Spear (ranged): {to_hit: 7, damage: 2d8+4, type: piercing, extra: 2d6, extra_type: fire, ranged: true}}}
  Satyr: {npc: true, challenge: 1/2, armor_class: 13, max_hp: 31, stats: {strength: 12, dexterity: 16, constitution: 11, intelligence: 12, wisdom: 10, charisma: 14}, skills: [perception, stealth], expertise: [performance], weapons: {Hooves: {to_hit: 5, damage: 1d4+3, type: bludgeoning}}}
  Scorpion: {npc: true, challenge: '0', armor_class: 11, max_hp: 1, stats: {strength: 2, dexterity: 11, constitution: 8, intelligence: 1, wisdom: 8, charisma: 2}, weapons: {Sting: {to_hit: 2, damage: 1, type: piercing, extra: 1d6, extra_type: poison}}}
  Scout: {npc: true, challenge: 1/2, armor_class: 13, max_hp: 16, stats: {strength: 11, dexterity: 14, constitution: 12, intelligence: 11, wisdom: 13, charisma: 11}, expertise: [nature, perception, stealth, survival], weapons: {Shortsword: {to_hit: 4, damage: 1d6+2, type: piercing}, Longbow: {to_hit: 4, damage: 1d8+2, type: piercing, ranged: true}}}
  Sea Hag: {npc: true, challenge: '2', level: 2, armor_class: 14, max_hp: 52, stats: {strength: 16, dexterity: 13, constitution: 16, intelligence: 12, wisdom: 12, charisma: 13}, weapons: {Claw: {to_hit: 5, damage: 2d6+3, type: slashing}}}
  Seahorse: {npc: true, challenge: '0', armor_class: 12, max_hp: 1, stats: {strength: 1, dexterity: 12, constitution: 8, intelligence: 1, wisdom: 10, charisma: 2}, skills: [perception], expertise: [stealth]}
  Shadow: {npc: true, challenge: 1/2, armor_class: 12, max_hp: 27, stats: {strength: 6, dexterity: 14, constitution: 13, intelligence: 6, wisdom: 10, charisma: 8}, expertise: [stealth], resistances: [acid, cold, fire, lightning, thunder], immunities: [necrotic, poison], vulnerabilities: [radiant], condition_immunities: [exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], weapons: {Draining Swipe: {to_hit: 4, damage: 1d6+2, type: necrotic}}}
  Shambling Mound: {npc: true, challenge: '5', level: 5, armor_class: 15, max_hp: 110, stats: {strength: 18, dexterity: 8, constitution: 16, intelligence: 5, wisdom: 10, charisma: 5}, skills: [stealth], resistances: [cold, fire], immunities: [lightning], condition_immunities: [deafened, exhaustion], weapons: {Charged Tendril: {to_hit: 7, damage: 1d6+4, type: bludgeoning, extra: 2d4, extra_type: lightning}}}
  Shield Guardian: {npc: true, challenge: '7', level: 7, armor_class: 17, max_hp: 142, stats: {strength: 18, dexterity: 8, constitution: 18, intelligence: 7, wisdom: 10, charisma: 3}, immunities: [poison], condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned], weapons: {Fist: {to_hit: 7, damage: 2d6+4, type: bludgeoning, extra: 2d6, extra_type: force}}}
  Shrieker Fungus: {npc: true, challenge: '0', armor_class: 5, max_hp: 13, stats: {strength: 1, dexterity: 1, constitution: 10, intelligence: 1, wisdom: 3, charisma: 1}, condition_immunities: [blinded, charmed, deafened, frightened]}
  Silver Dragon Wyrmling: {npc: true, challenge: '2', level: 2, armor_class: 17, max_hp: 45, initiative_bonus: 2, stats: {strength: 19, dexterity: 10, constitution: 17, intelligence: 12, wisdom: 11, charisma: 15}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [cold], weapons: {Rend: {to_hit: 6, damage: 1d10+4, type: piercing}}}
  Skeleton: {npc: true, challenge: 1/4, armor_class: 14, max_hp: 13, stats: {strength: 10, dexterity: 16, constitution: 15, intelligence: 6, wisdom: 8, charisma: 5}, immunities: [poison], vulnerabilities: [bludgeoning], condition_immunities: [exhaustion, poisoned], weapons: {Shortsword: {to_hit: 5, damage: 1d6+3, type: piercing}, Shortbow: {to_hit: 5, damage: 1d6+3, type: piercing, ranged: true}}}
  Solar: {npc: true, challenge: '21', level: 21, armor_class: 21, max_hp: 297, initiative_bonus: 14, stats: {strength: 26, dexterity: 22, constitution: 26, intelligence: 25, wisdom: 25, charisma: 30}, skills: [perception], immunities: [poison, radiant], condition_immunities: [charmed, exhaustion, frightened, poisoned], weapons: {Flying Sword: {to_hit: 15, damage: 4d6+8, type: slashing, extra: 8d8, extra_type: radiant}, Flying Sword (ranged): {to_hit: 15, damage: 4d6+8, type: slashing, extra: 8d8, extra_type: radiant, ranged: true}}}
  Specter: {npc: true, challenge: '1', armor_class: 12, max_hp: 22, stats: {strength: 1, dexterity: 14, constitution: 11, intelligence: 10, wisdom: 10, charisma: 11}, resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder], immunities: [necrotic, poison], condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], weapons: {Life Drain: {to_hit: 4, damage: 2d6, type: necrotic}}}
  Sphinx of Lore: {npc: true, challenge: '11', level: 11, armor_class: 17, max_hp: 170, initiative_bonus: 8, stats: {strength: 18, dexterity: 15, constitution: 16, intelligence: 18, wisdom: 18, charisma: 18}, skills: [perception], expertise: [arcana, history, religion], resistances: [necrotic, radiant], immunities: [psychic], condition_immunities: [charmed, frightened], weapons: {Claw: {to_hit: 8, damage: 3d6+4, type: slashing}}}
  Sphinx of Valor: {npc: true, challenge: '17', level: 17, armor_class: 17, max_hp: 199, initiative_bonus: 12, stats: {strength: 22, dexterity: 10, constitution: 20, intelligence: 16, wisdom: 23, charisma: 18}, saves: [dexterity, constitution, intelligence, wisdom], skills: [arcana, perception], expertise: [religion], resistances: [necrotic, radiant], immunities: [psychic], condition_immunities: [charmed, frightened], weapons: {Claw: {to_hit: 12, damage: 4d6+6, type: slashing}}}
  Sphinx of Wonder: {npc: true, challenge: '1', armor_class: 13, max_hp: 24, stats: {strength: 6, dexterity: 17, constitution: 13, intelligence: 15, wisdom: 12, charisma: 11}, skills: [arcana, religion, stealth], resistances: [necrotic, psychic, radiant], weapons: {Rend: {to_hit: 5, damage: 1d4+3, type: slashing, extra: 2d6, extra_type: radiant}}}
  Spider: {npc: true, challenge: '0', armor_class: 12, max_hp: 1, stats: {strength: 2, dexterity: 14, constitution: 8, intelligence: 1, wisdom: 10, charisma: 2}, skills: [stealth], weapons: {Bite: {to_hit: 4, damage: 1, type: piercing, extra: 1d4, extra_type: poison}}}
  Spirit Naga: {npc: true, challenge: '8', level: 8, armor_class: 17, max_hp: 135, stats: {strength: 18, dexterity: 17, constitution: 14, intelligence: 16, wisdom: 15, charisma: 16}, saves: [dexterity, constitution, wisdom, charisma], immunities: [poison], condition_immunities: [charmed, poisoned], weapons: {Bite: {to_hit: 7, damage: 1d6+4, type: piercing, extra: 4d6, extra_type: poison}, Necrotic Ray: {to_hit: 6, damage: 6d6, type: necrotic, ranged: true}}}
  Sprite: {npc: true, challenge: 1/4, armor_class: 15, max_hp: 10, stats: {strength: 3, dexterity: 18, constitution: 10, intelligence: 14, wisdom: 13, charisma: 11}, skills: [perception], expertise: [stealth], weapons: {Needle Sword: {to_hit: 6, damage: 1d4+4, type: piercing}, Enchanting Bow: {to_hit: 6, damage: 1, type: piercing, ranged: true}}}
  Spy: {npc: true, challenge: '1', armor_class: 12, max_hp: 27, initiative_bonus: 2, stats: {strength: 10, dexterity: 15, constitution: 10, intelligence: 12, wisdom: 14, charisma: 16}, skills: [deception, insight, sleight_of_hand], expertise: [investigation, perception, stealth], weapons: {Shortsword: {to_hit: 4, damage: 1d6+2, type: piercing, extra: 2d6, extra_type: poison}, Hand Crossbow: {to_hit: 4, damage: 1d6+2, type: piercing, extra: 2d6, extra_type: poison, ranged: true}}}
  Steam Mephit: {npc: true, challenge: 1/4, armor_class: 10, max_hp: 17, stats: {strength: 5, dexterity: 11, constitution: 10, intelligence: 11, wisdom: 10, charisma: 12}, skills: [stealth], immunities: [fire, poison], condition_immunities: [exhaustion, poisoned], weapons: {Claw: {to_hit: 2, damage: 1d4, type: slashing, extra: 1d4, extra_type: fire}}}
  Stirge: {npc: true, challenge: 1/8, armor_class: 13, max_hp: 5, stats: {strength: 4, dexterity: 16, constitution: 11, intelligence: 2, wisdom: 8, charisma: 6}, weapons: {Proboscis: {to_hit: 5, damage: 1d6+3, type: piercing}}}
  Stone Giant: {npc: true, challenge: '7', level: 7, armor_class: 17, max_hp: 126, initiative_bonus: 3, stats: {strength: 23, dexterity: 15, constitution: 20, intelligence: 10, wisdom: 12, charisma: 9}, saves: [dexterity, constitution, wisdom], skills: [perception, stealth], expertise: [athletics], weapons: {Stone Club: {to_hit: 9, damage: 3d10+6, type: bludgeoning}, Boulder: {to_hit: 9, damage: 2d8+6, type: bludgeoning, ranged: true}}}
  Stone Golem: {npc: true, challenge: '10', level: 10, armor_class: 18, max_hp: 220, initiative_bonus: 4, stats: {strength: 22, dexterity: 9, constitution: 20, intelligence: 3, wisdom: 11, charisma: 1}, immunities: [poison, psychic], condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned], weapons: {Slam: {to_hit: 10, damage: 2d8+6, type: bludgeoning, extra: 2d8, extra_type: force}, Force Bolt: {to_hit: 9, damage: 4d10, type: force, ranged: true}}}
  Storm Giant: {npc: true, challenge: '13', level: 13, armor_class: 16, max_hp: 230, initiative_bonus: 5, stats: {strength: 29, dexterity: 14, constitution: 20, intelligence: 16, wisdom: 20, charisma: 18}, saves: [strength, constitution, wisdom, charisma], skills: [arcana, athletics, history, perception], resistances: [cold], immunities: [lightning, thunder], weapons: {Storm Sword: {to_hit: 14, damage: 4d6+9, type: slashing, extra: 3d8, extra_type: lightning}, Thunderbolt: {to_hit: 14, damage: 2d12+9, type: lightning, ranged: true}}}
  Succubus: {npc: true, challenge: '4', level: 4, armor_class: 15, max_hp: 71, stats: {strength: 8, dexterity: 17, constitution: 13, intelligence: 15, wisdom: 12, charisma: 20}, expertise: [deception, insight, perception, persuasion, stealth], resistances: [cold, fire, poison, psychic], weapons: {Fiendish Touch: {to_hit: 7, damage: 2d10+5, type: psychic}}}
  Swarm of Bats: {npc: true, challenge: 1/4, armor_class: 12, max_hp: 11, stats: {strength: 5, dexterity: 15, constitution: 10, intelligence: 2, wisdom: 12, charisma: 4}, resistances: [bludgeoning, piercing, slashing], condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], weapons: {Bites: {to_hit: 4, damage: 2d4, type: piercing}}}
  Swarm of Crawling Claws: {npc: true, challenge: '3', level: 3, armor_class: 12, max_hp: 49, stats: {strength: 14, dexterity: 14, constitution: 11, intelligence: 5, wisdom: 10, charisma: 4}, resistances: [bludgeoning, piercing, slashing], immunities: [necrotic, poison], condition_immunities: [charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned], weapons: {Swarm of Grasping Hands: {to_hit: 4, damage: 4d8+2, type: necrotic}}}
  Swarm of Insects: {npc: true, challenge: 1/2, armor_class: 11, max_hp: 19, stats: {strength: 3, dexterity: 13, constitution: 14, intelligence: 1, wisdom: 7, charisma: 1}, resistances: [bludgeoning, piercing, slashing], condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], weapons: {Bites: {to_hit: 3, damage: 2d4+1, type: poison}}}
  Swarm of Piranhas: {npc: true, challenge: '1', armor_class: 13, max_hp: 28, stats: {strength: 13, dexterity: 16, constitution: 9, intelligence: 1, wisdom: 7, charisma: 2}, resistances: [bludgeoning, piercing, slashing], condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], weapons: {Bites: {to_hit: 5, damage: 2d4+3, type: piercing}}}
  Swarm of Rats: {npc: true, challenge: 1/4, armor_class: 10, max_hp: 14, stats: {strength: 9, dexterity: 11, constitution: 9, intelligence: 2, wisdom: 10, charisma: 3}, saves: [dexterity], resistances: [bludgeoning, piercing, slashing], condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], weapons: {Bites: {to_hit: 2, damage: 2d4, type: piercing}}}
  Swarm of Ravens: {npc: true, challenge: 1/4, armor_class: 12, max_hp: 11, stats: {strength: 6, dexterity: 14, constitution: 12, intelligence: 5, wisdom: 12, charisma: 6}, expertise: [perception], resistances: [bludgeoning, piercing, slashing], condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], weapons: {Beaks: {to_hit: 4, damage: 1d6+2, type: piercing}}}
  Swarm of Venomous Snakes: {npc: true, challenge: '2', level: 2, armor_class: 14, max_hp: 36, stats: {strength: 8, dexterity: 18, constitution: 11, intelligence: 1, wisdom: 10, charisma: 3}, resistances: [bludgeoning, piercing, slashing], condition_immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned], weapons: {Bites: {to_hit: 6, damage: 1d8+4, type: piercing, extra: 3d6, extra_type: poison}}}
  Tarrasque: {npc: true, challenge: '30', level: 30, armor_class: 25, max_hp: 697, initiative_bonus: 18, stats: {strength: 30, dexterity: 11, constitution: 30, intelligence: 3, wisdom: 11, charisma: 11}, saves: [dexterity, intelligence, wisdom, charisma], skills: [perception], resistances: [bludgeoning, piercing, slashing], immunities: [fire, poison], condition_immunities: [charmed, deafened, frightened, paralyzed, poisoned], weapons: {Bite: {to_hit: 19, damage: 4d12+10, type: piercing}, Claw: {to_hit: 19, damage: 4d8+10, type: slashing}, Tail: {to_hit: 19, damage: 3d8+10, type: bludgeoning}}}
  Tiger: {npc: true, challenge: '1', armor_class: 13, max_hp: 30, stats: {strength: 17, dexterity: 16, constitution: 14, intelligence: 3, wisdom: 12, charisma: 8}, skills: [perception], expertise: [stealth], weapons: {Rend: {to_hit: 5, damage: 2d6+3, type: slashing}}}
  Tough: {npc: true, challenge: 1/2, armor_class: 12, max_hp: 32, stats: {strength: 15, dexterity: 12, constitution: 14, intelligence: 10, wisdom: 10, charisma: 11}, weapons: {Mace: {to_hit: 4, damage: 1d6+2, type: bludgeoning}, Heavy Crossbow: {to_hit: 3, damage: 1d10+1, type: piercing, ranged: true}}}
  Tough Boss: {npc: true, challenge: '4', level: 4, armor_class: 16, max_hp: 82, stats: {strength: 17, dexterity: 14, constitution: 16, intelligence: 11, wisdom: 10, charisma: 11}, saves: [strength, constitution, charisma], weapons: {Warhammer: {to_hit: 5, damage: 2d8+3, type: bludgeoning}, Heavy Crossbow: {to_hit: 4, damage: 2d10+2, type: piercing, ranged: true}}}
  Treant: {npc: true, challenge: '9', level: 9, armor_class: 16, max_hp: 138, initiative_bonus: 4, stats: {strength: 23, dexterity: 8, constitution: 21, intelligence: 12, wisdom: 16, charisma: 12}, resistances: [bludgeoning, piercing], vulnerabilities: [fire], weapons: {Slam: {to_hit: 10, damage: 3d6+6, type: bludgeoning}, Hail of Bark: {to_hit: 10, damage: 4d10+6, type: piercing, ranged: true}}}
  Triceratops: {npc: true, challenge: '5', level: 5, armor_class: 14, max_hp: 114, stats: {strength: 22, dexterity: 9, constitution: 17, intelligence: 2, wisdom: 11, charisma: 5}, weapons: {Gore: {to_hit: 9, damage: 2d12+6, type: piercing}}}
  Troll: {npc: true, challenge: '5', level: 5, armor_class: 15, max_hp: 94, stats: {strength: 18, dexterity: 13, constitution: 20, intelligence: 7, wisdom: 9, charisma: 7}, expertise: [perception], weapons: {Rend: {to_hit: 7, damage: 2d6+4, type: slashing}}}
  Troll Limb: {npc: true, challenge: 1/2, armor_class: 13, max_hp: 14, stats: {strength: 18, dexterity: 12, constitution: 10, intelligence: 1, wisdom: 9, charisma: 1}, weapons: {Rend: {to_hit: 6, damage: 2d4+4, type: slashing}}}
  Tyrannosaurus Rex: {npc: true, challenge: '8', level: 8, armor_class: 13, max_hp: 136, initiative_bonus: 3, stats: {strength: 25, dexterity: 10, constitution: 19, intelligence: 2, wisdom: 12, charisma: 9}, saves: [strength, wisdom], skills: [perception], weapons: {Bite: {to_hit: 10, damage: 4d12+7, type: piercing}, Tail: {to_hit: 10, damage: 4d8+7, type: bludgeoning}}}
  Unicorn: {npc: true, challenge: '5', level: 5, armor_class: 12, max_hp: 97, initiative_bonus: 6, stats: {strength: 18, dexterity: 14, constitution: 15, intelligence: 11, wisdom: 17, charisma: 16}, immunities: [poison], condition_immunities: [charmed, paralyzed, poisoned], weapons: {Hooves: {to_hit: 7, damage: 2d6+4, type: bludgeoning}, Radiant Horn: {to_hit: 7, damage: 1d10+4, type: radiant}}}
  Vampire: {npc: true, challenge: '13', level: 13, armor_class: 16, max_hp: 195, initiative_bonus: 10, stats: {strength: 18, dexterity: 18, constitution: 18, intelligence: 17, wisdom: 15, charisma: 18}, saves: [dexterity, constitution, wisdom, charisma], skills: [perception, stealth], resistances: [necrotic], weapons: {Grave Strike: {to_hit: 9, damage: 1d8+4, type: bludgeoning, extra: 2d6, extra_type: necrotic}}}
  Vampire Familiar: {npc: true, challenge: '3', level: 3, armor_class: 15, max_hp: 65, initiative_bonus: 2, stats: {strength: 17, dexterity: 16, constitution: 15, intelligence: 10, wisdom: 10, charisma: 14}, saves: [dexterity, wisdom], skills: [persuasion], expertise: [perception, stealth], resistances: [necrotic], condition_immunities: [charmed], weapons: {Umbral Dagger: {to_hit: 5, damage: 1d4+3, type: piercing, extra: 3d4, extra_type: necrotic}, Umbral Dagger (ranged): {to_hit: 5, damage: 1d4+3, type: piercing, extra: 3d4, extra_type: necrotic, ranged: true}}}
  Vampire Spawn: {npc: true, challenge: '5', level: 5, armor_class: 16, max_hp: 90, stats: {strength: 16, dexterity: 16, constitution: 16, intelligence: 11, wisdom: 10, charisma: 12}, saves: [dexterity, wisdom], skills: [perception, stealth], resistances: [necrotic], weapons: {Claw: {to_hit: 6, damage: 2d4+3, type: slashing}}}
  Venomous Snake: {npc: true, challenge: 1/8, armor_class: 12, max_hp: 5, stats: {strength: 2, dexterity: 15, constitution: 11, intelligence: 1, wisdom: 10, charisma: 3}, weapons: {Bite: {to_hit: 4, damage: 1d4+2, type: piercing, extra: 1d6, extra_type: poison}}}
  Violet Fungus: {npc: true, challenge: 1/4, armor_class: 5, max_hp: 18, stats: {strength: 3, dexterity: 1, constitution: 10, intelligence: 1, wisdom: 3, charisma: 1}, condition_immunities: [blinded, charmed, deafened, frightened], weapons: {Rotting Touch: {to_hit: 2, damage: 1d8, type: necrotic}}}
  Vrock: {npc: true, challenge: '6', level: 6, armor_class: 15, max_hp: 152, stats: {strength: 17, dexterity: 15, constitution: 18, intelligence: 8, wisdom: 13, charisma: 8}, saves: [dexterity, wisdom, charisma], resistances: [cold, fire, lightning], immunities: [poison], condition_immunities: [poisoned], weapons: {Shred: {to_hit: 6, damage: 2d6+3, type: piercing, extra: 3d6, extra_type: poison}}}
  Vulture: {npc: true, challenge: '0', armor_class: 10, max_hp: 5, stats: {strength: 7, dexterity: 10, constitution: 13, intelligence: 2, wisdom: 12, charisma: 4}, skills: [perception], weapons: {Beak: {to_hit: 2, damage: 1d4, type: piercing}}}
  Warhorse: {npc: true, challenge: 1/2, armor_class: 11, max_hp: 19, stats: {strength: 18, dexterity: 12, constitution: 13, intelligence: 2, wisdom: 12, charisma: 7}, saves: [wisdom], weapons: {Hooves: {to_hit: 6, damage: 2d4+4, type: bludgeoning}}}
  Warhorse Skeleton: {npc: true, challenge: 1/2, armor_class: 13, max_hp: 22, stats: {strength: 18, dexterity: 12, constitution: 15, intelligence: 2, wisdom: 8, charisma: 5}, immunities: [poison], vulnerabilities: [bludgeoning], condition_immunities: [exhaustion, poisoned], weapons: {Hooves: {to_hit: 6, damage: 1d6+4, type: bludgeoning}}}
  Warrior Infantry: {npc: true, challenge: 1/8, armor_class: 13, max_hp: 9, stats: {strength: 13, dexterity: 11, constitution: 11, intelligence: 8, wisdom: 11, charisma: 8}, weapons: {Spear: {to_hit: 3, damage: 1d6+1, type: piercing}, Spear (ranged): {to_hit: 3, damage: 1d6+1, type: piercing, ranged: true}}}
  Warrior Veteran: {npc: true, challenge: '3', level: 3, armor_class: 17, max_hp: 65, initiative_bonus: 2, stats: {strength: 16, dexterity: 13, constitution: 14, intelligence: 10, wisdom: 11, charisma: 10}, skills: [athletics, perception], weapons: {Greatsword: {to_hit: 5, damage: 2d6+3, type: slashing}, Heavy Crossbow: {to_hit: 3, damage: 2d10+1, type: piercing, ranged: true}}}
  Water Elemental: {npc: true, challenge: '5', level: 5, armor_class: 14, max_hp: 114, stats: {strength: 18, dexterity: 14, constitution: 18, intelligence: 5, wisdom: 10, charisma: 8}, resistances: [acid, fire], immunities: [poison], condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], weapons: {Slam: {to_hit: 7, damage: 2d8+4, type: bludgeoning}}}
  Weasel: {npc: true, challenge: '0', armor_class: 13, max_hp: 1, stats: {strength: 3, dexterity: 16, constitution: 8, intelligence: 2, wisdom: 12, charisma: 3}, skills: [acrobatics, perception, stealth], weapons: {Bite: {to_hit: 5, damage: 1, type: piercing}}}
  Werebear: {npc: true, challenge: '5', level: 5, armor_class: 15, max_hp: 135, initiative_bonus: 3, stats: {strength: 19, dexterity: 10, constitution: 17, intelligence: 11, wisdom: 12, charisma: 12}, expertise: [perception], weapons: {Bite: {to_hit: 7, damage: 2d12+4, type: piercing}, Handaxe: {to_hit: 7, damage: 3d6+4, type: slashing}, Handaxe (ranged): {to_hit: 7, damage: 3d6+4, type: slashing, ranged: true}, Rend: {to_hit: 7, damage: 2d8+4, type: slashing}}}
  Wereboar: {npc: true, challenge: '4', level: 4, armor_class: 15, max_hp: 97, initiative_bonus: 2, stats: {strength: 17, dexterity: 10, constitution: 15, intelligence: 10, wisdom: 11, charisma: 8}, skills: [perception], weapons: {Gore: {to_hit: 5, damage: 2d8+3, type: piercing}, Javelin: {to_hit: 5, damage: 3d6+3, type: piercing}, Javelin (ranged): {to_hit: 5, damage: 3d6+3, type: piercing, ranged: true}, Tusk: {to_hit: 5, damage: 2d6+3, type: piercing}}}
  Wererat: {npc: true, challenge: '2', level: 2, armor_class: 13, max_hp: 60, stats: {strength: 10, dexterity: 16, constitution: 12, intelligence: 11, wisdom: 10, charisma: 8}, skills: [stealth], expertise: [perception], weapons: {Bite: {to_hit: 5, damage: 2d4+3, type: piercing}, Scratch: {to_hit: 5, damage: 1d6+3, type: slashing}, Hand Crossbow: {to_hit: 5, damage: 1d6+3, type: piercing, ranged: true}}}
  Weretiger: {npc: true, challenge: '4', level: 4, armor_class: 12, max_hp: 120, stats: {strength: 17, dexterity: 15, constitution: 16, intelligence: 10, wisdom: 13, charisma: 11}, skills: [stealth], expertise: [perception], weapons: {Bite: {to_hit: 5, damage: 2d8+3, type: piercing}, Scratch: {to_hit: 5, damage: 2d6+3, type: slashing}, Longbow: {to_hit: 4, damage: 2d8+2, type: piercing, ranged: true}}}
  Werewolf: {npc: true, challenge: '3', level: 3, armor_class: 15, max_hp: 71, initiative_bonus: 2, stats: {strength: 16, dexterity: 14, constitution: 14, intelligence: 10, wisdom: 11, charisma: 10}, skills: [stealth], expertise: [perception], weapons: {Bite: {to_hit: 5, damage: 2d8+3, type: piercing}, Scratch: {to_hit: 5, damage: 2d6+3, type: slashing}, Longbow: {to_hit: 4, damage: 2d8+2, type: piercing, ranged: true}}}
  White Dragon Wyrmling: {npc: true, challenge: '2', level: 2, armor_class: 16, max_hp: 32, initiative_bonus: 2, stats: {strength: 14, dexterity: 10, constitution: 14, intelligence: 5, wisdom: 10, charisma: 11}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [cold], weapons: {Rend: {to_hit: 4, damage: 1d8+2, type: slashing, extra: 1d4, extra_type: cold}}}
  Wight: {npc: true, challenge: '3', level: 3, armor_class: 14, max_hp: 82, initiative_bonus: 2, stats: {strength: 15, dexterity: 14, constitution: 16, intelligence: 10, wisdom: 13, charisma: 15}, skills: [perception, stealth], resistances: [necrotic], immunities: [poison], condition_immunities: [exhaustion, poisoned], weapons: {Necrotic Sword: {to_hit: 4, damage: 1d8+2, type: slashing, extra: 1d8, extra_type: necrotic}, Necrotic Bow: {to_hit: 4, damage: 1d8+2, type: piercing, extra: 1d8, extra_type: necrotic, ranged: true}}}
  Will-o'-Wisp: {npc: true, challenge: '2', level: 2, armor_class: 19, max_hp: 27, stats: {strength: 1, dexterity: 28, constitution: 10, intelligence: 13, wisdom: 14, charisma: 11}, resistances: [acid, bludgeoning, cold, fire, necrotic, piercing, slashing], immunities: [lightning, poison], condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], weapons: {Shock: {to_hit: 4, damage: 2d8+2, type: lightning}}}
  Winter Wolf: {npc: true, challenge: '3', level: 3, armor_class: 13, max_hp: 75, stats: {strength: 18, dexterity: 13, constitution: 14, intelligence: 7, wisdom: 12, charisma: 8}, expertise: [perception, stealth], immunities: [cold], weapons: {Bite: {to_hit: 6, damage: 2d6+4, type: piercing}}}
  Wolf: {npc: true, challenge: 1/4, armor_class: 12, max_hp: 11, stats: {strength: 14, dexterity: 15, constitution: 12, intelligence: 3, wisdom: 12, charisma: 6}, skills: [stealth], expertise: [perception], weapons: {Bite: {to_hit: 4, damage: 1d6+2, type: piercing}}}
  Worg: {npc: true, challenge: 1/2, armor_class: 13, max_hp: 26, stats: {strength: 16, dexterity: 13, constitution: 13, intelligence: 7, wisdom: 11, charisma: 8}, expertise: [perception], weapons: {Bite: {to_hit: 5, damage: 1d8+3, type: piercing}}}
  Wraith: {npc: true, challenge: '5', level: 5, armor_class: 13, max_hp: 67, stats: {strength: 6, dexterity: 16, constitution: 16, intelligence: 12, wisdom: 14, charisma: 15}, resistances: [acid, bludgeoning, cold, fire, piercing, slashing], immunities: [necrotic, poison], condition_immunities: [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious], weapons: {Life Drain: {to_hit: 6, damage: 4d8+3, type: necrotic}}}
  Wyvern: {npc: true, challenge: '6', level: 6, armor_class: 14, max_hp: 127, stats: {strength: 19, dexterity: 10, constitution: 16, intelligence: 5, wisdom: 12, charisma: 6}, skills: [perception], weapons: {Bite: {to_hit: 7, damage: 2d8+4, type: piercing}, Sting: {to_hit: 7, damage: 2d6+4, type: piercing, extra: 7d6, extra_type: poison}}}
  Xorn: {npc: true, challenge: '5', level: 5, armor_class: 19, max_hp: 84, stats: {strength: 17, dexterity: 10, constitution: 22, intelligence: 11, wisdom: 10, charisma: 11}, expertise: [perception, stealth], immunities: [poison], condition_immunities: [paralyzed, petrified, poisoned], weapons: {Bite: {to_hit: 6, damage: 4d6+3, type: piercing}, Claw: {to_hit: 6, damage: 1d10+3, type: slashing}}}
  Young Black Dragon: {npc: true, challenge: '7', level: 7, armor_class: 18, max_hp: 127, initiative_bonus: 3, stats: {strength: 19, dexterity: 14, constitution: 17, intelligence: 12, wisdom: 11, charisma: 15}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [acid], weapons: {Rend: {to_hit: 7, damage: 2d4+4, type: slashing, extra: 1d6, extra_type: acid}}}
  Young Blue Dragon: {npc: true, challenge: '9', level: 9, armor_class: 18, max_hp: 152, initiative_bonus: 4, stats: {strength: 21, dexterity: 10, constitution: 19, intelligence: 14, wisdom: 13, charisma: 17}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [lightning], weapons: {Rend: {to_hit: 9, damage: 2d6+5, type: slashing, extra: 1d10, extra_type: lightning}}}
  Young Brass Dragon: {npc: true, challenge: '6', level: 6, armor_class: 17, max_hp: 110, initiative_bonus: 3, stats: {strength: 19, dexterity: 10, constitution: 17, intelligence: 12, wisdom: 11, charisma: 15}, saves: [dexterity, wisdom], skills: [persuasion, stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 7, damage: 2d10+4, type: slashing}}}
  Young Bronze Dragon: {npc: true, challenge: '8', level: 8, armor_class: 17, max_hp: 142, initiative_bonus: 3, stats: {strength: 21, dexterity: 10, constitution: 19, intelligence: 14, wisdom: 13, charisma: 17}, saves: [dexterity, wisdom], skills: [insight, stealth], expertise: [perception], immunities: [lightning], weapons: {Rend: {to_hit: 8, damage: 2d10+5, type: slashing}}}
  Young Copper Dragon: {npc: true, challenge: '7', level: 7, armor_class: 17, max_hp: 119, initiative_bonus: 3, stats: {strength: 19, dexterity: 12, constitution: 17, intelligence: 16, wisdom: 13, charisma: 15}, saves: [dexterity, wisdom], skills: [deception, stealth], expertise: [perception], immunities: [acid], weapons: {Rend: {to_hit: 7, damage: 2d10+4, type: slashing}}}
  Young Gold Dragon: {npc: true, challenge: '10', level: 10, armor_class: 18, max_hp: 178, initiative_bonus: 4, stats: {strength: 23, dexterity: 14, constitution: 21, intelligence: 16, wisdom: 13, charisma: 20}, saves: [dexterity, wisdom], skills: [insight, persuasion, stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 10, damage: 2d10+6, type: slashing}}}
  Young Green Dragon: {npc: true, challenge: '8', level: 8, armor_class: 18, max_hp: 136, initiative_bonus: 3, stats: {strength: 19, dexterity: 12, constitution: 17, intelligence: 16, wisdom: 13, charisma: 15}, saves: [dexterity, wisdom], skills: [deception, stealth], expertise: [perception], immunities: [poison], condition_immunities: [poisoned], weapons: {Rend: {to_hit: 7, damage: 2d6+4, type: slashing, extra: 2d6, extra_type: poison}}}
  Young Red Dragon: {npc: true, challenge: '10', level: 10, armor_class: 18, max_hp: 178, initiative_bonus: 4, stats: {strength: 23, dexterity: 10, constitution: 21, intelligence: 14, wisdom: 11, charisma: 19}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [fire], weapons: {Rend: {to_hit: 10, damage: 2d6+6, type: slashing, extra: 1d6, extra_type: fire}}}
  Young Silver Dragon: {npc: true, challenge: '9', level: 9, armor_class: 18, max_hp: 168, initiative_bonus: 4, stats: {strength: 23, dexterity: 10, constitution: 21, intelligence: 14, wisdom: 11, charisma: 19}, saves: [dexterity, wisdom], skills: [history, stealth], expertise: [perception], immunities: [cold], weapons: {Rend: {to_hit: 10, damage: 2d8+6, type: slashing}}}
  Young White Dragon: {npc: true, challenge: '6', level: 6, armor_class: 17, max_hp: 123, initiative_bonus: 3, stats: {strength: 18, dexterity: 10, constitution: 18, intelligence: 6, wisdom: 11, charisma: 12}, saves: [dexterity, wisdom], skills: [stealth], expertise: [perception], immunities: [cold], weapons: {Rend: {to_hit: 7, damage: 2d4+4, type: slashing, extra: 1d4, extra_type: cold}}}
  Zombie: {npc: true, challenge: 1/4, armor_class: 8, max_hp: 15, stats: {strength: 13, dexterity: 6, constitution: 16, intelligence: 3, wisdom: 6, charisma: 5}, saves: [wisdom], immunities: [poison], condition_immunities: [exhaustion, poisoned], weapons: {Slam: {to_hit: 3, damage: 1d8+1, type: bludgeoning}}}
