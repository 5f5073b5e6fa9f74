"""Evenings divide the story. The state holds the present one's number, and the story holds their names."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.common.fields import numbers
from rules.common.menus import EVENINGS, under
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.requests import Result
from rules.errors import Refusal
from rules.schema.kinds import Maybe, Whole, Words
from rules.schema.records import Field

START, NAME = "start_evening", "name_evening"


def evening_title(number: int, name: str | None) -> str:
    return f"Evening {number}: {name}" if name else f"Evening {number}"


def start_evening(play: AnyPlay, *, name: str | None, number: int | None) -> Result:
    """With the present evening's own number, it goes on with that one."""
    previous = play.state.evening
    if number and number < previous:
        raise Refusal(f"This is evening {previous} already")
    play.change_table(evening=number or previous + 1)
    return name_evening(play, name=name) | {"previous": previous}


def name_evening(play: AnyPlay, *, name: str | None) -> Result:
    play.announce(evening_title(play.state.evening, name))
    return {"evening": play.state.evening}


def declare(game: AnyGame) -> Iterator[Action]:
    name = Field("name", Words(), label="Its name")
    number = Field("number", Maybe(Whole(1)), None, "Its number (none: the next)")
    unnamed = replace(name, kind=Maybe(name.kind), default=None)
    yield from under(
        EVENINGS,
        action(start_evening, "Start an evening", unnamed, number, results=numbers("evening", "previous")),
        action(name_evening, "Name the evening", name, results=numbers("evening")),
        who="nobody",
        story="evening",
    )
