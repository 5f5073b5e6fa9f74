# Ether's numbers and labels. A campaign overrides any of them with house rules (docs/house-rules.md).
title: Ether
stats:
  strength: Strength
  dexterity: Dexterity
  intelligence: Intelligence
  constitution: Constitution
  perception: Perception
  charisma: Charisma
sheet: {stat: 0, max_endurance: 10, defense: 10}   # defaults
test: {die: 20, difficulty: 10, success: Success, failure: Failure, hit: Hit, miss: Miss}
initiative: dexterity   # added to a plain throw of the test's die
fatigue:
  highest: 3
  disadvantage_from:   # the level from which a stat's tests suffer
    strength: 1
    dexterity: 1
    intelligence: 1
    constitution: 2
    perception: 2
    charisma: 2
  modifier_at_highest: -10
  surge_die: 10
endurance:
  after_running_out: 1/2   # of the maximum
  short_rest: 1/2
sleep:
  nap_hours: 4
  night_hours: 8
  short: {hours: 4, levels: 1}
  full: {hours: 8, levels: 2}
  levels_for_none: 1
want:
  least_constitution: 1   # hunger_days are multiplied by constitution, or by this if it is more
  stages:
    first: {hunger_days: 1, thirst_days: 1, modifier: -1, hunger: Hungry, thirst: Thirsty}
    second: {hunger_days: 2, thirst_days: 2, modifier: -4, hunger: Famished, thirst: Parched}
    third: {hunger_days: 3, thirst_days: 3, modifier: -4, hunger: Starving, thirst: Dehydrated}
    fourth: {hunger_days: 4, thirst_days: 4, modifier: -4, hunger: Starved, thirst: Dried out}
  fatigue_from_stage: 3
  fatigue_levels: 1
  unconscious_from_stage: 4
items: {most_on: 3, intelligence_to_force: 1}
objects: {ranged_difficulty: 10, ranged_stat: dexterity, damage: 1d6, bludgeoning_dice: 1}
taming:
  difficulty: 10
  stat: charisma
  circumstances:   # edge: sources of advantage, or of disadvantage if negative
    minor_wounds: {label: Minor wounds, difficulty: 5, edge: 0}
    major_wounds: {label: Major wounds, difficulty: 5, edge: 0}
    recently_attacked: {label: Recently attacked, difficulty: 5, edge: 0}
    attacked_by_party: {label: Attacked by the party, difficulty: 0, edge: -1}
    starving: {label: Starving, difficulty: 0, edge: -1}
    threatened: {label: Threatened or trapped, difficulty: 0, edge: -1}
    pack_present: {label: Pack present, difficulty: 10, edge: 0}
    leader_present: {label: Pack leader present, difficulty: 0, edge: -1}
    accustomed: {label: Used to you, difficulty: -5, edge: 0}
    hungry: {label: Hungry, difficulty: 0, edge: 0}
    food_offered: {label: Food offered, difficulty: 0, edge: 1}
  trained: {none: 0, war_beast: 10, ordinary: -10}
