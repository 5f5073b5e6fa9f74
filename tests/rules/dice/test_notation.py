import pytest
from hypothesis import given

from rules.dice.bounds import bounds
from rules.dice.notation import Notation, parse
from rules.errors import Mistake
from tests.rules.dice.throwing import chances, expressions, opened
from tests.rules.playing import GAMES, Table


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("3d6", [1, 2, 6], 9),
        ("d%", [100], 100),
        ("d3 + D30", [3, 29], 32),
        ("3D+1", [1, 2, 6], 10),
        ("4dF", [-1, 0, 1, -1], -1),
        ("d66", [3, 5], 35),
        ("2d66", [3, 5, 1, 2], 47),
        ("1d8+2d6-1", [8, 1, 2], 10),
        ("2d6*10", [1, 2], 30),
        ("2d6 × 10", [1, 2], 30),
        ("1+2*1d6", [3], 7),
        ("(3d6)/2", [1, 2, 4], 3),
        ("(1d4-4)/2", [1], -2),
        ("max(1d8, 1d6)", [2, 5], 5),
        ("MIN(1d8, 1d6, 3)", [7, 5], 3),
        ("1d20+-5", [3], -2),
        ("-1d4 – 1", [3], -4),
        ("(2+1)d6", [1, 2, 3], 6),
        ("0d6+2", [], 2),
        ("(1-2)d6", [], 0),
        ("4d6kh3", [2, 1, 6, 2], 10),
        ("4d6k3", [2, 1, 6, 2], 10),
        ("2d20kh+5", [3, 17], 22),
        ("2d20kl1-5", [17, 3], -2),
        ("4d6dl1", [2, 1, 6, 2], 10),
        ("4d6d1", [2, 1, 6, 2], 10),
        ("4d6dh", [2, 1, 6, 2], 5),
        ("2d6kh3", [2, 3], 5),
        (" 2D8 KH1 − 1 ", [8, 2], 7),
        ("3d6!", [6, 2, 6, 6, 1, 3], 24),
        ("3d10!>=9", [9, 1, 10, 2, 3], 25),
        ("2d6!kh2", [6, 1, 5], 11),
        ("2d6!!kh1", [6, 1, 5], 11),
        ("3d10!!>=9kh1", [9, 10, 1, 8, 2], 17),
        ("2d6r1", [1, 4, 1, 2], 6),
        ("2d6r<=2", [2, 1, 3, 2, 5], 8),
        ("2d6ro<=2", [2, 1, 1, 2], 3),
        ("2d6r1r6", [1, 6, 2, 3], 5),
        ("3d6min2", [1, 1, 5], 9),
        ("3d10>=8", [8, 7, 10], 2),
        ("3d10cs>=8", [8, 7, 10], 2),
        ("3d20 <= 12", [12, 13, 1], 2),
        ("3d6=6", [6, 5, 6], 2),
        ("3d10>=8f1", [1, 1, 9], -1),
        ("2d10!cs>=8", [10, 3, 9], 2),
        ("2d10>=8!", [10, 3, 9], 2),
        ("1d8[slashing]+2d6[fire]", [8, 1, 2], 11),
        # Every term's dice come first, and then the further dice, from left to right.
        ("1d6!+1d8!-1d4", [6, 8, 4, 6, 1, 2], 19),
        # The reroll of the 1 explodes; the 1 that an explosion adds is not thrown again.
        ("2d6r1!", [6, 1, 1, 6, 1], 14),
        ("2d6r1!", [1, 6, 1, 1, 2], 9),
        ("1d6!!min3", [6, 1], 7),
        ("1d6!min3", [6, 1], 9),
        ("100d4+1000000", [4] * 100, 1_000_400),
    ],
)
def test_what_dice_come_to(dice, faces, total):
    assert Table("ether", {}).do("roll", None, faces, dice=dice) == {"total": total}


@pytest.mark.parametrize("game", GAMES)
def test_a_free_roll_needs_nobody_and_shows_its_sum(game):
    table = Table(game, {})
    table.do("roll", None, [8, 1, 2], dice="1d8[cold-iron]+2d6[fire]*2-1")
    assert table.told() == ["8 cold-iron + 3 fire × 2 − 1 = 13"]
    table.do("roll", None, [1, 4, 6, 3], dice="4d6kh3")
    assert table.told() == ["Kept 6, 4, 3"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1001d6", "at most 1,000"),
        ("600d6+600d6", "at most 1,000"),
        ("999999999999d6", "out of range"),
        ("1d1", "no d1: a die has 2 to 1,000 sides"),
        ("1d0", "no d0"),
        ("1d1001", "no d1001"),
        ("1d1000*1000000*1000", "out of range"),
        ("6d10>7", "write >=7 to include the 7, or >=8 to leave it out"),
        ("2d6r<2", "write <=2 to include the 2, or <=1 to leave it out"),
        ("3d6!>5", ">=5 to include the 5, or >=6"),
        ("2d6x10", r"\*10 to multiply, or !10 to explode"),
        ("2d6 X 10", r"\*10 to multiply"),
        ("3d6x", "! to explode"),
        ("8d6 İn", "found 'İn'"),
        ("8d6mİn2", "found 'mİn2'"),
        ("1d20 d4", r"drop every die here; to add one, write \+d4"),
        ("5d10! !>=9", "!! to add to the same die"),
        ("1d6!>=1", "never end"),
        ("1d6!!<=6", "never end"),
        ("1d6r<=6", "never end"),
        ("1d2r1r2", "never end"),
        ("(1d4)d6", "must have no dice"),
        ("1d(1d6)", "must have no dice"),
        ("1d6/0", "divides by zero"),
        ("1d6/(1d4-1)", "could divide by zero"),
        ("6d10f1", "as in 6d10>=8f1"),
        ("2d6r1ro2", "mixes r and ro"),
        ("2d66kh1", "two d6"),
        ("1d6*1.5", "whole numbers"),
        ("1d20+5>=15", "straight after its dice"),
        ("max(1d6)", "two or more"),
        ("(1d6", r"expected '\)'"),
        ("(" * 200 + "1" + ")" * 200, "nested more than"),
        ("-" * 500 + "1", "more than 100 operators"),
        ("9" * 5000 + "d6", "the limit is 1,000"),
        *((text, "expected dice") for text in ("", "d", "2d6+", "2d6+1kh1", "2d6 3", "٢d٦", "strength")),
    ],
    ids=lambda each: each[:20],
)
def test_what_is_not_a_throw(text, cause):
    with pytest.raises(Mistake, match=cause):
        parse(text)


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("D20 + 5", "1d20+5"),
        ("3D", "3d6"),
        ("4d6d", "4d6dl1"),
        ("4df", "4dF"),
        ("6d10cs>=8f1", "6d10>=8f1"),
        ("3d6! cs>=5", "3d6!cs>=5"),
        ("1d8-(2-1d4) [ Holy  fire ]", "1d8-(2-1d4)[Holy fire]"),
        (7, "7"),
    ],
)
def test_notation_is_stored_tidily(typed, tidy):
    assert Notation().read(typed) == tidy


@given(expressions())
def test_tidy_notation_means_the_same_and_stays_within_its_bounds(text):
    try:
        written = parse(text)
    except Mistake as mistake:
        assert "never end" in mistake.message
        return
    assert parse(str(written)) == written
    low, high = bounds(written.expr)
    assert all((low is None or low <= value) and (high is None or value <= high) for value in chances(text))


def test_a_critical_doubles_the_dice_and_nothing_else():
    assert parse("1d8+2d6kh1[fire]+3").expr.doubled() == parse("2d8+4d6kh2[fire]+3").expr


def test_more_dice_go_to_the_first_term():
    assert str(parse("2+1d8[club]+1d8").with_more_dice(2)) == "2+3d8[club]+1d8"


def test_a_thousand_dice_can_be_thrown():
    assert opened("1000d6", [2] * 1000).landed().value == 2000
