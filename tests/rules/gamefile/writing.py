"""Games that a test writes for itself."""

from pathlib import Path
from textwrap import dedent

import pytest

from device.errors import Problem
from device.games import read_game
from rules.engine.party import read_party
from tests.rules.playing import Table

LANTERN = (Path(__file__).parents[2] / "cases/lantern.yaml").read_text()


def game(text, name="game.yaml"):
    return read_game(dedent(text).lstrip("\n"), Path(name))


def table(text, party=None, house_rules=None):
    """By default with Ann, and Bo who is an NPC."""
    at = Table("ether", None)
    at.game = game(text).amended(house_rules)
    at.state = read_party(at.game, party or {"Ann": None, "Bo": {"npc": True}})
    return at


def findings(text):
    with pytest.raises(Problem) as problem:
        game(text)
    return str(problem.value).splitlines()
