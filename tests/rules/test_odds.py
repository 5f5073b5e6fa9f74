"""The odds shown before a throw, against two independent checks.

icepool works them out from each game's rules, written again here. Brute force plays every possible throw
through the action itself, so that the odds cannot differ from what really happens.
"""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from icepool import d

from rules.engine.odds import percent
from tests.rules.playing import Table

TERROR = ("Unafraid", "Shaken", "Dread", "Severe Dread", "Horrified", "Nightmare", "Sudden Death")
WOUNDS = ("Unharmed", "Stunned", "Wounded", "Severely Wounded", "Incapacitated", "Mortally Wounded", "Dead")
RANKS = ("Total Failure", "Bad", "Blah", "Not Bad", "Good", "Excellent")
LIFE_DICE = {
    "d20": d(20),
    "d12+d8": d(12) + d(8),
    "3d6": 3 @ d(6),
    "elf": 11 + (2 @ d(4)) * icepool.Die([-1, 1]),
    "orc": d(100) % (2 @ d(20)) + 1,
    "troll": d(10) * d(3),
    "human": abs(2 @ d(12) - d(6)) + 1,
}


def shares(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def check(pool):
    return (pool @ d(6)).map({pool: 0})


def climbed(net, levels, rung=0):
    def level(net):
        band = 0 if net < 1 else 1 if net < 4 else 2 if net < 9 else 4 if net < 13 else 5 if net < 16 else 6
        now = max(band, rung + 1 if rung and net > 3 else rung)
        return f"Still {levels[now]}" if rung and now == rung else levels[now]

    return net.map(level)


def ranked(score):
    return shares(score.map(lambda each: RANKS[max(0, min(5, each // 5 + 3))]))


def with_edge(die, edge):
    return {"none": die, "advantage": icepool.lowest(die, die), "disadvantage": icepool.highest(die, die)}[
        edge
    ]


@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_ether(edge):
    table = Table("ether", {"Mara": {"stats": {"strength": 2}}})
    die = {-1: d(20).lowest(2), 0: d(20), 1: d(20).highest(2)}[edge]
    options = {"stat": "strength", "advantage": 1 + edge, "disadvantage": 1}
    for difficulty in range(25):
        wanted = (die + 2 >= difficulty).map({True: "Success", False: "Failure"})
        assert table.odds("test", "Mara", difficulty=difficulty, **options) == shares(wanted)


@pytest.mark.parametrize(("pool", "tn"), [(1, 0), (1, 6), (3, 2), (3, 10), (12, 40), (40, 140)])
def test_a_dnd6_check(pool, tn):
    wanted = check(pool).map(
        lambda total: "Success" if total > tn else "Failure" if total else "Critical failure"
    )
    assert Table("dnd6", {"Oda": {"stats": {"will": pool}}}).odds(
        "test", "Oda", stat="will", tn=tn
    ) == shares(wanted)


@pytest.mark.parametrize("rung", range(6))
@pytest.mark.parametrize(("will", "fear", "pool"), [(1, 8, 2), (3, 24, 6), (40, 150, 40)])
def test_fear_and_intimidation(rung, will, fear, pool):
    table = Table(
        "dnd6", {"Oda": {"stats": {"will": will}, "terror": TERROR[rung]}, "Imp": {"stats": {"will": pool}}}
    )
    resisted = will @ d(6) + 2
    assert table.odds("fear", "Oda", source="x", amount=fear, block=2) == shares(
        climbed(fear - resisted, TERROR, rung)
    )
    assert table.odds("intimidate", "Imp", target="Oda", block=2) == shares(
        climbed(check(pool) - resisted, TERROR, rung)
    )


@pytest.mark.parametrize("rung", [0, 2])
@pytest.mark.parametrize(
    ("pool", "damage", "absorb", "tn"), [(2, 3, 1, 5), (8, 12, 12, 25), (40, 40, 40, 140)]
)
def test_a_dnd6_attack(rung, pool, damage, absorb, tn):
    oda = {"stats": {"finesse": pool, "brawn": damage}}
    table = Table("dnd6", {"Oda": oda, "Imp": {"stats": {"brawn": absorb}, "wounds": WOUNDS[rung]}})
    wound = climbed(damage @ d(6) - absorb @ d(6), WOUNDS, rung)
    wanted = check(pool).map(lambda total: wound if total > tn else "Miss" if total else "Critical failure")
    assert table.odds("attack", "Oda", target="Imp", cover=tn - 5) == shares(wanted)


@pytest.mark.parametrize(("mine", "theirs"), [(1, 1), (8, 6), (40, 39)])
def test_a_contest(mine, theirs):
    table = Table(
        "dnd6", {"Oda": {"stats": {"brawn": mine}}, "Imp": {"stats": {"brawn": 1, "finesse": theirs}}}
    )
    wanted = (check(mine) > check(theirs)).map({True: "Success", False: "Failure"})
    assert table.odds("shove", "Oda", target="Imp") == shares(wanted)


@pytest.mark.parametrize("edge", ["none", "advantage", "disadvantage"])
@pytest.mark.parametrize("die", LIFE_DICE)
def test_double_life(die, edge):
    table = Table(
        "double_life", {"Pim": {"die": die, "weapon_die": "2d4"}, "Orsk": {"die": die, "armor_die": "1d8"}}
    )
    mine, theirs = with_edge(LIFE_DICE[die], edge), LIFE_DICE[die]
    assert table.odds("test", "Pim", stat="will", difficulty="easy", edge=edge) == ranked(13 - mine)
    assert table.odds("negotiate", "Pim", merchant="Orsk", edge=edge) == ranked(theirs - mine)
    guarded = 8 - with_edge(theirs, "advantage") + d(8)
    assert table.odds("attack", "Pim", target="Orsk", edge=edge, guarding=True) == ranked(
        8 - mine + 2 @ d(4) - guarded
    )


def every_ending(table, action, options, faces=()):
    """Each headline that the action can end in, with its chance."""
    attempt = table.begin(action, "Ash", **options)
    for sides, face in faces:
        attempt.give(sides, face, "script")
    if attempt.report:
        return Counter({attempt.report.headline: Fraction(1)})
    dice = [each.sides for each in attempt.open_throw.handfuls for _ in range(each.count)]
    throws, endings = list(product(*(range(1, sides + 1) for sides in dice))), Counter()
    for throw in throws:
        for ending, share in every_ending(
            table, action, options, (*faces, *zip(dice, throw, strict=True))
        ).items():
            endings[ending] += share / len(throws)
    return endings


SMALL = {"stats": dict.fromkeys(("brawn", "finesse", "will"), 1)}
RIDER = {"riding": "Bo"}


@pytest.mark.parametrize(
    ("game", "ash", "bo", "action", "options"),
    [
        ("ether", {"fatigue": 1}, {}, "test", {"stat": "strength", "modifier": 3}),
        ("ether", {"days_dry": 1}, {}, "tame", {"hungry": True, "food_offered": True, "minor_wounds": True}),
        ("ether", {}, {"defense": 14}, "attack", {"target": "Bo"}),
        ("dnd6", {}, {}, "test", {"stat": "will", "tn": 6}),
        ("dnd6", {"terror": "dread"}, {}, "fear", {"source": "x", "intensity": "difficult"}),
        ("dnd6", {"terror": "dread"}, {}, "calm", {"how": "steady", "tn": 6}),
        ("dnd6", {"wounds": "stunned"}, {}, "hurt", {"damage": 18}),
        ("dnd6", RIDER, {"kind": "mount"}, "keep_seat", {"tn": 7}),
        ("dnd6", {}, SMALL, "intimidate", {"target": "Bo"}),
        ("dnd6", {}, SMALL, "shove", {"target": "Bo"}),
        ("dnd6", SMALL, SMALL, "attack", {"target": "Bo", "weapon_dice": 1}),
        ("double_life", {}, {}, "fate", {}),
        ("double_life", {"die": "elf"}, {}, "exert", {}),
        ("double_life", {"die": "troll", "second_life": 1}, {}, "second_life", {}),
        ("double_life", {}, {}, "test", {"stat": "will", "edge": "disadvantage"}),
        ("double_life", {"weapon_die": "1d4"}, {}, "attack", {"target": "Bo"}),
    ],
)
def test_the_odds_are_what_happens(game, ash, bo, action, options):
    table = Table(game, {"Ash": ash, "Bo": bo})
    endings = every_ending(table, action, options)
    told = {
        ending.replace("no harm", "unharmed").removeprefix("Hit, ").lower(): share
        for ending, share in endings.items()
    }
    assert {label.lower(): share for label, share in table.odds(action, "Ash", **options).items()} == told


@pytest.mark.parametrize(
    ("share", "text"),
    [
        ("0", "0%"),
        ("1/1000", "<1%"),
        ("1/200", "1%"),
        ("279/400", "70%"),
        ("999/1000", ">99%"),
        ("1", "100%"),
    ],
)
def test_percentages_never_round_to_certainty(share, text):
    assert percent(Fraction(share)) == text
