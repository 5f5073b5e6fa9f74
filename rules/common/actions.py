"""The actions that every game has."""

from collections.abc import Iterator
from typing import Any

from rules.common import condition_actions, overrides, roster, scenes
from rules.engine.action import Action
from rules.engine.game import Game


def declare(game: Game[Any, Any]) -> Iterator[Action]:
    for module in (condition_actions, overrides, roster, scenes):
        yield from module.declare(game)
