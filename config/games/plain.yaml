# For any other game, with no set-up: hit points, named modifiers, and any dice against a number.
title: Plain

sheet:
  max_hp: {is: 1 up = 10, label: Most HP}
  hp: {is: max_hp..0, label: HP}
  defense: 10                              # what an attack must reach
  modifiers: {any word: 0}                 # under your own names, such as strength or lockpicking
  weapons: {any name: {damage: dice = d6, bonus: 0}}
  test_dice: dice = d20                    # what this character usually throws
  initiative_dice: dice = d20

conditions:
  down: {only_when: hp == 0, tone: bad, text: no hit points left}

initiative: initiative_dice
contest: {options: {stat: modifiers}, throw: test_dice + stat}
roles: {turn: attack}

actions:
  test:
    options:
      using: {is: optional modifiers, ask: true, label: Modifier}
      difficulty: {is: secret 10, ask: true, label: At least}
      roll: {is: optional dice, label: Other dice, remember: true}
      bonus: 0
    throw: (roll otherwise test_dice) + using + bonus
    against: difficulty
    outcomes: {success: total >= difficulty, failure: otherwise}

  test_under:                              # whatever helps raises the number to stay under
    label: Roll under
    options:
      using: {is: optional modifiers, ask: true, label: Modifier}
      difficulty: {is: secret 0, ask: true, label: "At most, plus the modifier"}
      roll: {is: optional dice, label: Other dice, remember: true}
    values: {limit: difficulty + using + modifier}
    throw: roll otherwise test_dice
    low_is_good: true
    against: limit
    outcomes: {success: total <= limit, failure: otherwise}
    success: success
    results: limit

  attack:
    options:
      target: someone else
      weapon: optional weapons
      using: {is: optional modifiers, label: Modifier}
      bonus: 0
    tests: [attack, using]
    target: target
    values: {needed: "target.defense + modifier_naming(target, 'defense')"}
    throw: test_dice + using + weapon.bonus + bonus
    against: needed
    outcomes:
      hit: {when: total >= needed, do: "offer damage(target = target, weapon = weapon)"}
      miss: otherwise

  damage:
    label: Throw damage
    options: {target: person, weapon: optional weapons, bonus: 0}
    throw: weapon.damage + bonus
    tests: none
    do:
      - target.hp -= max(0, total)
      - offer target.defeat if target.npc and target.hp == 0
    headline: <max(0, total)> damage

  hurt: {options: {amount: amount}, do: hp -= amount, headline: <amount> damage}
  heal: {options: {amount: amount}, do: hp += amount, headline: Heals <amount>}
  rest: {rest: night, options: {heal_fully: true}, do: hp = max_hp if heal_fully else hp}

templates:
  adventurer: {}
  minion: {npc: true, max_hp: 4, defense: 10}
  soldier: {npc: true, max_hp: 12, defense: 13, weapons: {Spear: {damage: d8, bonus: 3}}}
  beast: {npc: true, max_hp: 18, defense: 11, weapons: {Claws: {damage: 2d4, bonus: 4}}}
  boss: {npc: true, max_hp: 45, defense: 15, places: 2, weapons: {Great blow: {damage: 2d8, bonus: 6}}}
