from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.rules.gamefile.writing import LANTERN, table


def one_action(body, more=""):
    return f"{more}\nactions:\n  go:\n" + "".join(f"    {line}\n" for line in body.splitlines())


@pytest.mark.parametrize(
    ("body", "dice"),
    [
        ("throw: 2d6 - 1\noutcomes: {high: total >= 9, mid: total in 5..8, low: }", [6, 6]),
        (
            "throw: 3d4kh2\noutcomes: {top: natural == 8, pair: matches >= 2, low: lowest < 2, other: }",
            [4, 4, 4],
        ),
        (
            (
                "throw: {hope: d6, fear: d6}\n"
                "outcomes: {crit: hope == fear, good: hope > fear and total > 6, bad: }"
            ),
            [6, 6],
        ),
        (
            (
                "throw: {act: d6 + 1, foe: 2d4}\n"
                "outcomes: {strong: act > foe.highest, weak: act > lowest(foe), miss: }"
            ),
            [6, 4, 4],
        ),
        (
            "throw: {a: 2d4, b: 1d4}\nvalues: {hits: count(dice == 4) - count(a == 1)}\n"
            "outcomes: {two: hits >= 2, one: hits == 1, none: }",
            [4, 4, 4],
        ),
        (
            (
                "throw: {tens: 2d4, ones: d6}\nvalues: {total: lowest(tens) * 10 + ones}\n"
                "outcomes: {a: total <= 23, b: }"
            ),
            [4, 4, 6],
        ),
        ("throw: d8 + 1\nadvantage: true\noutcomes: {top: natural == 8, hit: total >= 5, miss: }", [8, 8]),
    ],
)
def test_the_odds_are_those_of_every_way_the_dice_can_fall(body, dice):
    at = table(one_action(body))
    falls = list(product(*(range(1, sides + 1) for sides in dice)))
    counted = Counter(at.do("go", "Ann", faces).outcome for faces in falls)
    odds = {label.lower(): share for label, share in at.odds("go", "Ann").items()}
    assert odds == {name: Fraction(ways, len(falls)) for name, ways in counted.items()}


def test_exploding_dice_have_exact_odds_and_a_die_can_be_a_value():
    body = (
        "throw: {trait: 1d(agility)!, wild: 1d6!}\nvalues: {total: max(trait, wild)}\n"
        "outcomes: {raise: total >= 8, hit: total >= 4, miss: }"
    )
    at = table(one_action(body, "sheet: {agility: d4 | d6 | d8}"))
    assert at.odds("go", "Ann")["Raise"] == 1 - (1 - Fraction(1, 16)) * (1 - Fraction(5, 36))
    assert at.do("go", "Ann", [4, 2, 4, 1]).pick("outcome", "total", "chance") == ("raise", 9, "5/8")


def test_a_result_names_each_part_of_its_total():
    at = table(
        LANTERN, {"Ann": {"stats": {"wits": 2}, "harm": 5, "conditions": {"Blessed": {"modifier": 3}}}}
    )
    assert at.do("own_move", "Ann", [1, 2], stat="wits", bonus=1).pick("total", "chance") == (8, "1")
    assert at.told() == ["3 + 2 wits + 1 bonus + 3 Blessed − 1 shaken = 8"]


def test_a_sum_can_be_entered_only_where_no_face_matters():
    def summed(outcome):
        at = table(one_action(f"throw: 3d6\noutcomes: {{hit: {outcome}, miss: }}"))
        return at.begin("go", "Ann").open_throw.next.summed

    assert summed("total > 9") and not summed("highest == 6")


def test_success_is_claimed_only_where_the_file_makes_it_plain():
    def chance(outcomes):
        return table(one_action(f"throw: d4\n{outcomes}")).do("go", "Ann", [1]).chance

    assert chance("outcomes: {hit: total >= 4, miss: }") == "1/4"
    assert chance("outcomes: {crit: natural >= 4, hit: total >= 3, miss: }") == "1/2"
    assert chance("outcomes: {botch: count(dice == 1) > 0, fine: }") is None
    assert chance("options: {heat: 3}\noutcomes: {hit: total >= 4, jam: heat > 2, miss: }") is None
    assert chance("outcomes: {miss: total <= 3, hit: }") is None
    assert chance("options: {chance: 2}\noutcomes: {hit: total <= chance, miss: }") is None
    assert chance("outcomes: {miss: total <= 3, hit: }\nsuccess: hit") == "1/4"
    assert chance("outcomes: {miss: total <= 3, hit: }\nsuccess: total > 1") == "3/4"


CONDITIONS = """
sheet: {stats: {might: 0, wits: 0}}
conditions:
  blessed: {modifier: 1d4, tests: might}
  dazed: {disadvantage: strike and wits}
  prone: {attackers: {advantage: close, modifier: 1}}
actions:
  strike:
    options: {stat: stats = might, target: person, reach: close | far, skip: list of conditions}
    tags: reach
    target: target
    ignore: skip
    throw: d20 + stat
    outcomes: {hit: total >= 11, miss: }
    results: edge
  pool: {throw: (2 + modifier)d6}
  luck: {throw: d6, tests: none}
"""


def under(mine="", theirs=""):
    return table(
        CONDITIONS,
        {
            name: {"conditions": {key: {} for key in had.split()}}
            for name, had in (("Ann", mine), ("Bo", theirs))
        },
    )


def test_a_condition_gives_dice_an_edge_or_something_to_attackers():
    assert under("blessed").wants("strike", "Ann", target="Bo") == "1d20 1d4"
    assert under("blessed").wants("strike", "Ann", target="Bo", stat="wits") == "1d20"
    assert under("dazed").do("strike", "Ann", [15, 3], target="Bo", stat="wits").pick("total", "edge") == (
        3,
        "disadvantage",
    )
    assert under("", "prone").do("strike", "Ann", [15, 3], target="Bo").total == 16
    assert under("", "prone").do("strike", "Ann", [3], target="Bo", reach="far").total == 4
    assert under("dazed", "prone").do("strike", "Ann", [3], target="Bo", stat="wits").edge == "none"
    assert under("", "prone").do("strike", "Ann", [3], target="Bo", skip=["prone"]).total == 3


def test_a_modifier_goes_where_the_action_puts_it():
    at = table(CONDITIONS, {"Ann": {"conditions": {"Keen": {"modifier": 2}}}})
    assert at.do("pool", "Ann", [1, 1, 1, 1]).total == 4
    assert at.do("luck", "Ann", [1]).total == 1


def test_a_conditions_dice_cannot_be_the_size_of_a_pool():
    game = one_action(
        "values: {size: 2 + modifier}\nthrow: (size)d6>=5", "conditions: {keen: {modifier: 1d6}}"
    )
    at = table(game, {"Ann": {"conditions": {"keen": {}}}, "Bo": None})
    assert at.do("go", "Bo", [5, 1]).total == 1
    assert "modifier of keen must be a number (game.yaml:5)" in at.refuses("go", "Ann")


def test_a_pushed_pool_keeps_its_sixes_and_ones():
    body = """throw: {base: 3d6, gear: 2d6}
then:
  - ask push: Push it?
  - throw again base where it in 2..5, gear where it < 6 if push
outcomes: {success: count(dice == 6) >= 1, failure: }
do: strain += count(base == 1) if push"""
    at = table(one_action(body, "sheet: {strain: 0..5}"))
    assert at.do("go", "Ann", [1, 2, 3, 1, 4, 1, 5, 6, 2], say={"push": True}).outcome == "success"
    assert at["Ann"].strain == 2


def test_a_contest_is_the_games_own_test_twice():
    at = table(LANTERN, {"Ann": {"stats": {"might": 2}}, "Bo": {"harm": 4}})
    result = at.do("contest", "Ann", [3, 3, 4, 5], target="Bo", stat="might", against_stat="wits")
    assert result.pick("outcome", "total", "against") == ("failure", 8, 8)


def test_an_action_can_have_the_name_of_a_common_one():
    at = table(LANTERN)
    assert [at.game.action_called(name) for name in ("Move", "table move")] == ["own_move", "move"]


@pytest.mark.parametrize(
    "bands",
    ["top: 12, high: 10+, fair: 7-9, low: 6-", "low: 6 or less, fair: 7 to 9, top: 12, high: 10 Or More"],
)
def test_outcomes_can_be_bands_of_the_total_as_a_rulebook_writes_them(bands):
    at = table(one_action(f"throw: 2d6\noutcomes: {{{bands}}}"))
    throws = [1, 1], [3, 3], [3, 4], [4, 5], [5, 5], [6, 6]
    assert [at.do("go", "Ann", dice).outcome for dice in throws] == [
        "low",
        "low",
        "fair",
        "fair",
        "high",
        "top",
    ]


def test_dice_can_be_halved_and_rounded_up():
    at = table(one_action("throw: ceil(1d6 / 2)"))
    assert [at.do("go", "Ann", [face]).total for face in range(1, 7)] == [1, 1, 2, 2, 3, 3]


@pytest.mark.parametrize(("stat", "total"), [("might", 6), ("wits", 6), ("heart", 7)])
def test_a_conditions_tests_need_no_brackets(stat, total):
    at = table(LANTERN.replace("modifier: -1", "modifier: -1, tests: 'Might, wits,'"), {"Ann": {"harm": 4}})
    assert at.do("own_move", "Ann", [3, 4], stat=stat).total == total
