# D&D6's numbers and labels. A campaign overrides any of them with house rules (docs/house-rules.md).
title: D&D6
stats: {brain: Brain, brawn: Brawn, finesse: Finesse, heart: Heart, will: Will}
sheet: {stat: 2, scale: 0, sentinel_scale: 4}   # defaults, in dice
check:
  die: 6
  tn: 10
  penalty_per_extra_action: 1
  outcomes: {success: Success, failure: Failure, critical_failure: Critical failure}
  hit: Hit
  miss: Miss
initiative: finesse   # thrown as a plain sum
terror:   # penalty: dice lost on checks that regard a Source
  unafraid: {label: Unafraid, penalty: 0}
  shaken: {label: Shaken, penalty: 0}
  dread: {label: Dread, penalty: 1}
  severe_dread: {label: Severe Dread, penalty: 2}
  horrified: {label: Horrified, penalty: 2}
  nightmare: {label: Nightmare, penalty: 2}
  sudden_death: {label: Sudden Death, penalty: 2}
wounds:   # penalty: dice lost on every check
  unharmed: {label: Unharmed, penalty: 0}
  stunned: {label: Stunned, penalty: 1}
  wounded: {label: Wounded, penalty: 1}
  severely_wounded: {label: Severely Wounded, penalty: 2}
  incapacitated: {label: Incapacitated, penalty: 3}
  mortally_wounded: {label: Mortally Wounded, penalty: 3}
  dead: {label: Dead, penalty: 3}
ladder:   # by net Fear or damage; null is an open end
  none: {from: null, to: 0, terror: unafraid, wounds: unharmed}
  light: {from: 1, to: 3, terror: shaken, wounds: stunned}
  serious: {from: 4, to: 8, terror: dread, wounds: wounded}
  grave: {from: 9, to: 12, terror: horrified, wounds: incapacitated}
  dire: {from: 13, to: 15, terror: nightmare, wounds: mortally_wounded}
  fatal: {from: 16, to: null, terror: sudden_death, wounds: dead}
worsens_above: 3   # a net above this takes one who is already hurt or afraid a level further
fear:
  intensities: {trivial: 4, easy: 8, moderate: 12, difficult: 16, very_difficult: 20, heroic: 24}
  steady_tn: 10
ranges: {melee: 5, close: 10, medium: 15, long: 20}
riding:
  tn_bonus: 5
  tn_bonus_dashing: 10
  moved_hit_dice: 1
  moved_damage_dice: 2
  resist_shove_dice: 1
  most_actions_with_charge: 2
  calm_mount_tn: 10
  keep_seat_tn: 10
bark_weapons:
  light_melee: {label: Light melee, weapon_dice: 4, own_damage: false, range: melee}
  redwood_bow: {label: Redwood Bow, weapon_dice: 4, own_damage: false, range: close}
  heavy_melee: {label: Heavy melee, weapon_dice: 6, own_damage: false, range: melee}
  crossballista: {label: Crossballista, weapon_dice: 12, own_damage: true, range: close}
