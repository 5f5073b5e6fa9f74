"""Tries an action of a game that has not been saved, on its starter party or on two blank sheets."""

import random
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from device.games import AnyGame
from rules.dice.faces import faces_of
from rules.engine import odds
from rules.engine.attempt import Attempt
from rules.engine.display import Chance
from rules.engine.party import read_party
from rules.engine.preview import preview
from rules.engine.report import Report
from rules.engine.state import State
from rules.engine.steps import read_step
from rules.errors import Refusal

_BLANK_PARTY = {"Anyone": None, "A foe": {"npc": True}}


class Trial(Struct, frozen=True):
    """`sample` is one way that it might go, with dice made up and every question left at its default."""

    refusal: str = ""
    odds: tuple[Chance, ...] = ()
    sample: Report | None = None


def trial_table(game: AnyGame) -> State:
    """For `Draft(game, state, step)`, which gives an action's form."""
    return read_party(game, game.starter_party or _BLANK_PARTY)


def try_action(game: AnyGame, state: State, action: str, who: object, options: Mapping[str, Any]) -> Trial:
    """Raises a Mistake if the step makes no sense."""
    step = read_step(game, state, action, who, dict(options))
    found = preview(game, state, step)
    try:
        attempt = Attempt(game, state, step)
        while not attempt.report:
            if attempt.question:
                attempt.answer(attempt.question.default)
            elif attempt.open_throw:
                sides = attempt.open_throw.next.sides
                attempt.give(sides, random.choice(faces_of(sides)), "box")
    except Refusal as refusal:
        return Trial(str(refusal), odds.shown(found.odds))
    return Trial("", odds.shown(found.odds), attempt.report)
