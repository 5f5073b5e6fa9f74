"""Outcomes that rest on several measures of named groups."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.dice.expressions import groups
from rules.dice.faces import compared
from rules.dice.notation import parse
from rules.engine import odds
from rules.engine.throws import Outcome, Throw
from tests.rules.dice.throwing import chances, opened, terms

MEASURES = {
    "total": lambda dice, group: dice.total(group),
    "natural": lambda dice, group: dice.natural(group),
    "highest": lambda dice, group: dice.highest(group),
    "lowest": lambda dice, group: dice.lowest(group),
    "count": lambda dice, group: dice.count(compared(">=", 2), group),
    "matches": lambda dice, group: dice.matches(group),
    "faces": lambda dice, group: sum(dice.faces(group)[:2]),
}


def throw_of(named, judge, keys):
    expr = groups({name: parse(text).expr for name, text in named.items()})
    return Throw(expr, judge_dice=judge, outcomes={key: Outcome(key, "neutral", key == "0") for key in keys})


def every_fall(throw, faces=()):
    open_throw = opened(throw, faces)
    if open_throw.complete:
        return {open_throw.landed().outcome: Fraction(1)}
    found, possible = Counter(), open_throw.next.span()
    for face in possible:
        found.update({key: share / len(possible) for key, share in every_fall(throw, (*faces, face)).items()})
    return dict(found)


def test_what_each_measure_reads():
    throw = throw_of({"mine": "3d6kh2+1d4+1", "yours": "2d6", "none": "0d6"}, lambda _: "0", "0")
    dice = opened(throw, [5, 1, 4, 4, 4, 2]).landed().reading
    read = {
        name: [measure(dice, group) for group in ("", "mine", "yours", "none")]
        for name, measure in MEASURES.items()
    }
    assert read == {
        "total": [20, 14, 6, 0],
        "natural": [9, 9, 6, 0],
        "highest": [5, 5, 4, 0],
        "lowest": [2, 4, 2, 0],
        "count": [5, 3, 2, 0],
        "matches": [3, 2, 1, 0],
        "faces": [9, 9, 6, 0],
    }


SMALL = terms(most=2, sides=("2", "3", "F"), endless=False)
ASKED = st.lists(
    st.tuples(st.sampled_from(list(MEASURES)), st.sampled_from(("", "a", "b"))), min_size=1, max_size=3
)


def judge_of(asked):
    return lambda dice: str(
        sum(MEASURES[name](dice, group) * (1 + place) for place, (name, group) in enumerate(asked)) % 5
    )


@settings(max_examples=60)
@given(SMALL, SMALL, ASKED, st.booleans())
def test_joint_odds_match_brute_force(one, other, asked, begun):
    throw = throw_of({"a": f"{one}+1", "b": f"1d2-{other}"}, judge_of(asked), "01234")
    faces = [1] * begun
    assert {outcome.label: share for outcome, share in opened(throw, faces).odds} == every_fall(throw, faces)


@settings(max_examples=40)
@given(st.sampled_from(("2d4!", "2d4!!", "2d4r1!kh2", "2d4!!kl1", "2d4!dl1")), ASKED)
def test_joint_odds_of_exploding_dice_follow_from_those_after_each_face(text, asked):
    throw = throw_of({"a": text, "b": "1d2"}, judge_of(asked), "01234")
    before, *after = (
        odds.shares(throw, opened(throw, faces).pools, odds.Work(10**8)) for faces in ([], [1], [2], [3], [4])
    )
    assert all(
        abs(share - sum(each.get(key, 0) for each in after) / 4) < 1e-8 for key, share in before.items()
    )


def wild(dice):
    snake_eyes = dice.total("trait") == dice.total("wild") == 1
    return "0" if snake_eyes else str(min(3, 1 + max(dice.total("trait"), dice.total("wild")) // 4))


@pytest.mark.parametrize(
    ("named", "judge", "key", "chance"),
    [
        ({"trait": "1d4!", "wild": "1d6!"}, wild, "1", Fraction(9 - 1, 24)),
        (
            {"base": "10d6", "skill": "8d6", "gear": "6d6"},
            lambda dice: str(min(1, dice.count(range(6, 7)))),
            "0",
            Fraction(5, 6) ** 24,
        ),
        ({"hope": "1d12", "fear": "1d12"}, lambda dice: str(dice.matches()), "2", Fraction(1, 12)),
        ({"pool": "10d10"}, lambda dice: str(min(2, dice.matches())), "1", Fraction(3628800, 10**10)),
        (
            {"action": "1d6+2", "challenge": "2d10"},
            lambda dice: str(
                (dice.total("action") > dice.highest("challenge"))
                + (dice.total("action") > dice.lowest("challenge"))
            ),
            "2",
            Fraction(
                sum(a + 2 > max(b, c) for a, b, c in product(range(1, 7), range(1, 11), range(1, 11))), 600
            ),
        ),
    ],
)
def test_real_games_fit_in_the_budget(named, judge, key, chance):
    assert odds.shares(throw_of(named, judge, "0123"))[key] == chance


def test_some_dice_are_thrown_again_and_the_rest_are_held():
    throw = throw_of({"base": "3d6", "gear": "1d6"}, lambda dice: str(dice.count(range(6, 7))), "01234")
    first = opened(throw, [6, 1, 3, 4]).landed()
    assert [(die.group, die.value) for die in first.dice] == [
        ("base", 6),
        ("base", 1),
        ("base", 3),
        ("gear", 4),
    ]
    pushed = opened(replace(throw, expr=first.again([2, 3])))
    assert pushed.prompt() == "1d6 (base) and 1d6 (gear)"
    assert [share * 36 for _, share in pushed.odds] == [25, 10, 1]
    second = opened(pushed.throw, [6, 1]).landed()
    assert (second.outcome, [die.value for die in second.dice]) == ("2", [6, 1, 6, 1])


@settings(max_examples=25)
@given(
    st.sampled_from(("1d4!", "1d12!", "1d6!!", "2d4!!kh1")),
    st.sampled_from(
        (
            lambda a, b, n: max(a, b) >= n,
            lambda a, b, n: min(a, b) >= n // 2,
            lambda a, b, n: a - b > n - 20,
            lambda a, b, n: a == b,
            lambda a, b, n: (a + b) % 2,
            lambda a, b, n: a == n,
        )
    ),
    st.integers(2, 40),
)
def test_two_exploding_groups_are_followed_as_far_as_the_outcome_needs(text, holds, number):
    throw = throw_of(
        {"a": text, "b": "1d6!"}, lambda dice: str(int(holds(dice.total("a"), dice.total("b"), number))), "01"
    )
    pairs = product(chances(text).items(), chances("1d6!").items())
    wanted = sum(float(one) * float(other) for (a, one), (b, other) in pairs if holds(a, b, number))
    assert abs(odds.shares(throw, (), odds.Work(10**8)).get("1", 0) - wanted) < 3e-9


def test_a_slow_judge_is_stopped_by_the_budget():
    verdicts = []
    throw = throw_of({"a": "1d100", "b": "1d100"}, lambda dice: verdicts.append(dice.total()) or "0", "0")
    assert odds.shares(throw) and len(verdicts) == 199
    assert odds.shares(replace(throw, effort=lambda: 100_000)) is None and len(verdicts) < 210
