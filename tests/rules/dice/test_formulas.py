"""The part of the grammar that game files add: names, comparisons and calls around the dice."""

import pytest

from rules.dice.build import build
from rules.dice.expressions import Dice
from rules.dice.notation import parse
from rules.dice.parser import parse_formula
from rules.dice.syntax import Name, written
from rules.errors import Mistake

VALUES = {"might": 3, "tn": 8, "agility": Dice(1, 8), "d20_bonus": 2, "dex": 1, "d20s": 2, "größe": 4}


@pytest.mark.parametrize(
    ("formula", "dice"),
    [
        ("2d6 + Might", "2d6+3"),
        ("might d6", "3d6"),
        ("(might + 1)d6kh(might)", "4d6kh3"),
        ("(dex - might)d6", "0d6"),
        ("6d10 >= tn f1", "6d10>=8f1"),
        ("1d(agility)! + dex", "1d8!+1"),
        ("agility + d20 + d20_bonus", "1d8+1d20+2"),
        ("d20s d20 + größe", "2d20+4"),
    ],
)
def test_names_stand_for_numbers_and_dice(formula, dice):
    assert build(parse_formula(formula), lambda name: VALUES[name.name]) == parse(dice).expr


@pytest.mark.parametrize(
    ("typed", "grouped"),
    [
        ("a or b and not c = 1", "a or (b and (not (c == 1)))"),
        ("total in 4..5 + a", "total in (4..(5 + a))"),
        ("a not in [1, 2]", "not (a in [1, 2])"),
        ("1 if a else 2 if b else 3", "1 if a else (2 if b else 3)"),
        ("a + 1 as fire otherwise 2 if b", "(((a + 1) as fire) otherwise 2) if b"),
        ("-a.b[c].e * f()", "(-(((a.b)[c]).e)) * (f())"),
        ("1d6 != 3", "(1d6) != 3"),
        ("name == “Ash”", "name == 'Ash'"),
    ],
)
def test_what_binds_first(typed, grouped):
    tree = parse_formula(typed)
    assert tree == parse_formula(grouped) == parse_formula(written(tree))


def test_a_comparison_straight_after_dice_counts_them():
    assert parse_formula("2d6 >= 7") != parse_formula("(2d6) >= 7")
    assert parse_formula("dice_left") == Name("dice_left")


@pytest.mark.parametrize(
    ("text", "cause"), [("1 < a < 3", "join two"), ("a b", "an operator"), ("a.", "a name")]
)
def test_what_is_not_a_formula(text, cause):
    with pytest.raises(Mistake, match=cause):
        parse_formula(text)
