"""The tables in docs/dice.md say what the dice really do."""

import re
from pathlib import Path

import pytest

from rules.dice.notation import parse
from rules.engine.odds import odds
from rules.engine.throws import Outcome, Throw
from rules.errors import Mistake
from tests.rules.dice.throwing import opened

PAGE = (Path(__file__).parents[3] / "docs/dice.md").read_text()


def test_each_example_comes_to_its_total():
    rows = re.findall(r"^\| `([^`]+)` \|.*\| ([-\d, ]+) \| (\d+) \|$", PAGE, re.MULTILINE)
    assert len(rows) > 20
    for dice, faces, total in rows:
        open_throw = opened(dice, map(int, faces.split(",")))
        assert open_throw.complete and open_throw.landed().value == int(total), dice


def test_what_is_listed_as_refused_is():
    listed = re.findall(
        r"^\| `([^`]+)`", PAGE.partition("### What is refused")[2].partition("\n## ")[0], re.M
    )
    assert len(listed) > 5
    for dice in listed:
        with pytest.raises(Mistake):
            parse(dice)


def test_what_is_said_to_be_within_the_budget_is():
    *within, beyond = re.findall(r"`([^`]+)`", re.search(r".*are within it.*", PAGE)[0])
    throws = [parse(dice).expr for dice in (*within, beyond)]
    outcomes = {"any": Outcome("Any", "neutral")}
    counted = [bool(odds(Throw(each, judge=lambda _: "any", outcomes=outcomes))) for each in throws]
    assert counted == [True] * len(within) + [False]
