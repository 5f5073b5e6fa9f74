# Double-Life's numbers and labels. A campaign overrides any of them with house rules (docs/house-rules.md).
title: Double-Life
stats:
  strength: Strength
  agility: Agility
  perception: Perception
  will: Will
  focus: Focus
  constitution: Constitution
sheet: {stat: 8, luck: 50, moral: 50, weapon_die: 1d6}   # defaults
difficulties: {easy: -5, normal: 0, difficult: 5}   # added to the throw
initiative: agility   # the score of a normal test
ranks:   # by score; null is an open end. attacker, defender: Health lost in an attack. energy: spent on Second-Life
  total_failure: {label: Total Failure, from: null, to: -11, success: false, buy: null, sell: null, attacker: 2, defender: 0, energy: 3}
  bad: {label: Bad, from: -10, to: -6, success: false, buy: 5/4, sell: 1/3, attacker: 1, defender: 0, energy: 2}
  blah: {label: Blah, from: -5, to: -1, success: false, buy: 1, sell: 1/2, attacker: 0, defender: 0, energy: 2}
  not_bad: {label: Not Bad, from: 0, to: 4, success: true, buy: 11/12, sell: 3/5, attacker: 0, defender: 1, energy: 1}
  good: {label: Good, from: 5, to: 9, success: true, buy: 5/6, sell: 2/3, attacker: 0, defender: 2, energy: 1}
  excellent: {label: Excellent, from: 10, to: null, success: true, buy: 4/5, sell: 4/5, attacker: 0, defender: 3, energy: 0}
health: {full: Full, high: High, low: Low, deaths_door: Death's door, dead: Dead}
energy: {full: Full, high: High, low: Low, exhausted: Exhausted, unconscious: Unconscious}
luck: {lowest: 25, highest: 75, cost: 1}
moral: {lowest: 0, highest: 100}
highest_second_life: 10
xp_for_first_point: 1   # bonus point n costs n times this
elf_middle: 11   # the elf die is this, plus or minus 2d4
price: 100
exert_drain: 1
good_meal: {human: 1, dwarf: 1, elf: 1, gnome: 0.5, orc: 1, troll: 2}
energy_from_good_meal: 1
sleep: {night_hours: 8, hours_per_step_fed: 2, hours_per_step_hungry: 4, steps_to_health: 1}
defense: {agility: 1, perception: 1, constitution: 1}   # weights of a mean, rounded down
weapons:   # the stats are the weights of the mean that gives Attack
  sword: {strength: 1, agility: 1, perception: 1, focus: 0, attack: 0, defense: 0, ranged: false}
  staff: {strength: 1, agility: 1, perception: 1, focus: 0, attack: 0, defense: 0, ranged: false}
  polearm: {strength: 1, agility: 1, perception: 1, focus: 0, attack: 0, defense: 0, ranged: false}
  dagger: {strength: 0, agility: 1, perception: 1, focus: 0, attack: 0, defense: -2, ranged: false}
  axe: {strength: 2, agility: 1, perception: 1, focus: 0, attack: 0, defense: -3, ranged: false}
  mace: {strength: 2, agility: 1, perception: 1, focus: 0, attack: 0, defense: -3, ranged: false}
  bare_hand: {strength: 2, agility: 1, perception: 1, focus: 0, attack: 0, defense: -3, ranged: false}
  bow: {strength: 0, agility: 1, perception: 1, focus: 1, attack: -5, defense: -5, ranged: true}
  crossbow: {strength: 0, agility: 1, perception: 1, focus: 1, attack: -2, defense: -5, ranged: true}
