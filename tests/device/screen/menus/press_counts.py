"""Counts the presses of everyday tasks on the real daemon. Run as a module, it prints them as a table."""

from contextlib import closing
from functools import partial

from device.games import load_game
from rules.engine.attempt import Attempt
from rules.engine.report import Step
from tests.device.screen.menus.player import Player

FOES = {"ether": "bandit", "dnd6": "bandit", "double_life": "guard", "fifth": "bandit"}
GAMES = tuple(FOES)
TESTS = {
    "ether": {"stat": "perception", "skill": "stealth", "difficulty": 17},
    "dnd6": {"stat": "brain", "skill": "search", "tn": 17},
    "double_life": {"stat": "will", "difficulty": "difficult"},
    "fifth": {"skill": "perception", "dc": 17},
}
LIMITS = {
    "Repeat a test": 1,
    "Another character's test, with a skill and a typed difficulty": 8,
    "The next turn's attack on the same target": 2,
    "The same, on a new target": 4,
    "Add three foes": 8,
    "Party rest": 2,
    "Undo": 1,
    "Correct a face thrown three actions ago": 10,
    "Bring in a prepared encounter of five, and call for initiative": 6,
    "Spend an arrow": 4,
    "Tick a clock that was ticked before": 4,
    "Put a condition that was used before on a foe": 6,
    "Damage three foes by a typed amount": 10,
    "A whole fight": 80,
}
FIGHT_ON_FOUR_BUTTONS, FIFTH_LIMIT = 110, 14
REPEAT, OTHER, SAME_TARGET, NEW_TARGET, ADD, REST, UNDO, CORRECT, *_ = LIMITS
*_, ENCOUNTER, ARROW, CLOCK, CONDITION, DAMAGE, FIGHT = LIMITS
ROUNDS = 4
MISS = [1] * 100


def _four_heroes(game, **rig):
    player = Player(game, **rig)
    if extras := [name for name, sheet in player.table.state.sheets.items() if sheet.npc]:
        player.do("remove", extras)
    heroes = player.table.state.party()
    assert len(heroes) == 4
    _test(player, heroes[0])
    return player, heroes


def _test(player, who, in_full=False):
    """The game's everyday test, with only its first option unless `in_full`."""
    options = list(TESTS[player.table.game.id].items())
    return player.do(
        "check" if "check" in player.table.game.actions else "test",
        who,
        **dict(options[: None if in_full else 1]),
    )


def _attack(player, who, target, dice=None, next_turn=False):
    weapons = getattr(player.table.state.sheets[who], "weapons", None)
    do = player.next_turn_and if next_turn else player.do
    return do("attack", who, dice, target=target, **({"weapon": next(iter(weapons))} if weapons else {}))


def tasks(game, **rig):
    player, heroes = _four_heroes(game, **rig)
    with closing(player):
        counts = {ADD: player.do("add", template=FOES[game], count=3)}
        foes = list(player.table.state.sheets)[4:]
        _test(player, heroes[0])
        counts[REPEAT] = _test(player, heroes[0])
        counts[OTHER] = _test(player, heroes[1], in_full=True)
        _test(player, heroes[2])
        _test(player, heroes[3])
        counts[CORRECT] = player.do("amend", back=3, die=1, face=2)
        counts[REST] = player.do(player.table.game.rest.action, "party")
        counts[UNDO] = player.do("undo")
        player.do("start_scene", order=[*heroes[:2]])
        _attack(player, heroes[0], foes[0], MISS)
        player.do("next_turn")
        _attack(player, heroes[1], foes[1], MISS)
        counts[SAME_TARGET] = _attack(player, heroes[0], foes[0], MISS, next_turn=True)
        counts[NEW_TARGET] = _attack(player, heroes[1], foes[2], MISS, next_turn=True)
        assert not player.refusal
    return counts


def evening(game, **rig):
    """Each task follows something else, so that it is not a repeat. Three of the five foes are damaged."""
    player, heroes = _four_heroes(game, **rig)
    counts, damage = {}, player.table.game.damage
    with closing(player):
        player.do("plan_encounter", name="Ambush", foes={FOES[game]: 5})
        player.do("count", heroes[1], name="Arrows", to=20)
        player.do("count", name="Alarm", most=6)
        player.do("add_condition", heroes[0], name="Dazed", modifier=-1)
        counts[ENCOUNTER] = player.do("bring_in", name="Ambush") + player.do("initiative")
        foes = list(player.table.state.sheets)[4:]
        counts[ARROW] = player.do("count", heroes[1], name="Arrows", by=-1)
        counts[CLOCK] = player.do("count", name="Alarm")
        counts[CONDITION] = player.do("add_condition", foes[1], name="Dazed")
        counts[DAMAGE] = player.do(damage.action, foes[1:4], **{damage.option: 12})
        assert not player.refusal and len(foes) == 5
    return counts


def fight(game, seed, **rig):
    """From adding the foes to ending the scene: 28 turns, each an attack with whatever follows from it.

    Everyone changes target half way, and when theirs falls. The fallen lose their turns to the rest.
    """
    player, heroes = _four_heroes(game, seed=seed, **rig)
    table, targets = player.table, {}
    with closing(player):
        presses = player.do("add", template=FOES[game], count=3) + player.do("start_scene")
        for turn in range(7 * ROUNDS):
            state = Attempt(table.game, table.state, Step("next_turn")).after if turn else table.state
            who, sheets = state.scene.turn, state.sheets
            standing = [
                name for name, sheet in sheets.items() if sheet.present and not table.game.is_dead(sheet)
            ]
            enemies = [name for name in standing if (name in heroes) != (who in heroes)]
            if not enemies:
                break
            if targets.get(who) not in enemies or turn // 7 == ROUNDS // 2:
                targets[who] = player.rng.choice(
                    [name for name in enemies if name != targets.get(who)] or enemies
                )
            presses += _attack(player, who, targets[who], next_turn=bool(turn))
            while not player.refusal and table.latest.offers:
                step = table.latest.offers[0].step
                presses += player.do(step.action, step.who[0], **step.options)
        return presses + player.do("end_scene")


def fireball(others=0, **rig):
    """In Fifth, on four foes, with a typed DC and typed dice. `others` are foes whom it spares."""
    player, heroes = _four_heroes("fifth", **rig)
    with closing(player):
        player.do("add", template="ogre", count=4 + others)
        player.do("initiative")
        _test(player, heroes[0])
        who = list(player.table.state.foes()[:4]) if others else "foes"
        return player.do("save", who, stat="dexterity", dc=15, damage="8d6", type="fire")


def creatures(names, **rig):
    """In Fifth, the most that adding three of any of these takes."""
    player, _ = _four_heroes("fifth", **rig)
    with closing(player):
        most = 0
        for name in names:
            most = max(most, player.do("add", template=name, count=3))
            player.do("undo")
        return most


def counts(game, seeds=range(5), **rig):
    return (
        tasks(game, **rig) | evening(game, **rig) | {FIGHT: max(fight(game, seed, **rig) for seed in seeds)}
    )


if __name__ == "__main__":
    builds = [[counts(game, range(20), four_buttons=four) for game in GAMES] for four in (False, True)]
    print("| Task | At most | Reference build | Four buttons |\n|---|---|---|---|")
    for task, limit in LIMITS.items():
        cells = (" / ".join(str(each[task]) for each in build) for build in builds)
        print(f"| {task} | {limit} | {' | '.join(cells)} |")
    bestiary = load_game("fifth").templates
    for task, count in (
        ("A fireball on four foes", fireball),
        ("Three of any creature", partial(creatures, bestiary)),
    ):
        print(f"| {task}, in Fifth | {FIFTH_LIMIT} | {count()} | {count(four_buttons=True)} |")
