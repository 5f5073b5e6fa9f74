"""Distributions against icepool, and against throwing every face in turn."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from icepool import d

from rules.dice.notation import parse
from rules.dice.spreads import spread
from rules.dice.work import Work
from rules.engine import odds
from rules.engine.throws import Outcome, Throw
from rules.errors import Mistake
from tests.rules.dice.throwing import chances, expressions, opened

BILLIONTH = Fraction(1, 10**9)
PASS = {"yes": Outcome("Yes", "good", True), "no": Outcome("No", "bad")}


def shares(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def distance(one, other):
    return sum(abs(one.get(value, 0) - other.get(value, 0)) for value in {*one, *other}) / 2


@given(st.integers(1, 12), st.integers(2, 12), st.integers(1, 12), st.data())
def test_each_construct_that_ends_against_icepool(count, sides, number, data):
    die, face, keep = d(sides), min(number, sides - 1), min(number, count)
    pool = die.pool(count)
    constructs = {
        "": lambda: count @ die,
        f"kh{number}": lambda: pool.highest(keep).sum(),
        f"kl{number}": lambda: pool.lowest(keep).sum(),
        f"dl{number}": lambda: pool.highest(count - keep).sum(),
        f"dh{number}": lambda: pool.lowest(count - keep).sum(),
        f"r<={face}": lambda: count @ die.reroll(range(1, face + 1), depth="inf"),
        f"ro<={face}": lambda: count @ die.reroll(range(1, face + 1), depth=1),
        f"ro1kh{number}": lambda: die.reroll([1], depth=1).highest(count, keep),
        f"min{number}": lambda: count @ die.clip(number),
        f">={number}f1": lambda: count @ die.map(lambda each: (each >= number) - (each == 1)),
        f"kh{number}>={face}": lambda: pool.highest(keep).keep_outcomes(range(face, 99)).size(),
        "*1d6/1d3": lambda: (count @ die) * d(6) // d(3),
        f"-{count}dF": lambda: count @ die - count @ icepool.Die([-1, 0, 1]),
    }
    text = data.draw(st.sampled_from(list(constructs)))
    assert chances(f"{count}d{sides}{text}") == shares(constructs[text]())


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("3d6!", lambda: 3 @ d(6).explode(depth=16)),
        ("2d10!>=9", lambda: 2 @ d(10).explode([9, 10], depth=18)),
        ("5d10!!kh3", lambda: d(10).explode(depth=12).highest(5, 3)),
        ("3d6!kh2", lambda: d(6).explode_to_pool(3, depth=15).highest(2).sum()),
        ("4d10!cs>=8", lambda: d(10).explode_to_pool(4, depth=11).keep_outcomes([8, 9, 10]).size()),
        ("max(1d8!, 1d6!)", lambda: icepool.highest(d(8).explode(depth=15), d(6).explode(depth=15))),
    ],
)
def test_explosions_against_icepool(text, theirs):
    assert distance(chances(text), shares(theirs())) < 2 * BILLIONTH


def so_far(text, faces):
    open_throw = opened(text, faces)
    if open_throw.complete:
        return {open_throw.landed().value: 1}
    found = spread(open_throw.throw.expr, Work(10**9), open_throw.pools)
    return {value: Fraction(ways, found.total) for value, ways in found}


@settings(max_examples=150)
@given(expressions(most=2), st.randoms(use_true_random=False))
def test_the_odds_at_any_point_are_the_average_of_those_after_the_next_face(text, rng):
    """As they end in what was really thrown, that makes them true all along."""
    try:
        parse(text)
    except Mistake:
        assume(False)
    faces = []
    while not (open_throw := opened(text, faces)).complete and len(faces) < 8:
        possible, average = open_throw.next.span(), Counter()
        for face in possible:
            average.update(
                {
                    value: share / Fraction(len(possible))
                    for value, share in so_far(text, [*faces, face]).items()
                }
            )
        assert distance(so_far(text, faces), average) <= (4 * BILLIONTH if "!" in text else 0)
        faces.append(rng.choice(possible))


@pytest.mark.parametrize(
    ("text", "target", "chance"),
    [
        ("1d6!", 8, Fraction(5, 36)),
        ("1d6!", 97, Fraction(1, 6**16)),
        ("max(1d8!, 1d6!)", 4, Fraction(13, 16)),
        ("2d10!!kh1", 21, 1 - Fraction(99, 100) ** 2),
    ],
)
def test_an_exploding_die_is_followed_until_the_outcome_is_settled(text, target, chance):
    throw = Throw(parse(text).expr, judge=lambda total: "yes" if total >= target else "no", outcomes=PASS)
    assert odds.shares(throw) == {"yes": chance, "no": 1 - chance}


@pytest.mark.parametrize("text", ["1d6!", "3d6!", "1d4!-1d6!", "4d10!!kh2", "6d10!cs>=8"])
def test_totals_that_never_end_leave_out_under_a_billionth(text):
    found = odds.odds(Throw(parse(text).expr), Work(10**9))
    assert 0 < 1 - sum(share for _, share in found) < BILLIONTH


def test_each_total_of_one_exploding_die_is_exact():
    found = {int(outcome.label): share for outcome, share in odds.odds(Throw(parse("1d6!").expr))}
    assert all(total % 6 and share == Fraction(1, 6 ** (total // 6 + 1)) for total, share in found.items())


@pytest.mark.parametrize("text", ["500d1000-500d1000", "1000d1000kh500", "15d100!>=2", "9d1000*9d1000"])
def test_past_the_budget_a_throw_goes_ahead_without_odds(text):
    open_throw = opened(Throw(parse(text).expr, judge=lambda _: "yes", outcomes=PASS))
    assert open_throw.odds == []
    while not open_throw.complete:
        open_throw.add(open_throw.next.sides, 1, "script")
    assert (open_throw.landed().outcome, open_throw.landed().chance_text) == ("yes", None)
