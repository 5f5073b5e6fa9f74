"""Giving and ending the table's own conditions."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.common import conditions
from rules.engine.action import Action, action
from rules.engine.game import Game
from rules.engine.play import Play
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Field, Maybe, Words
from rules.words import same_as


def add_condition(play: Play[Any, Any], *, name: str, **terms: Any) -> None:
    if terms.get("item"):
        worn = play.game.items(play.me)
        terms["item"] = same_as(terms["item"], worn)
        if terms["item"] not in worn:
            raise Refusal(f"{play.who} is not wearing {terms['item']}")
    given = {key: value for key, value in terms.items() if value is not None}
    condition = conditions.record(play.game).complete(given)
    name = same_as(name, play.me.conditions)
    play.change(play.who, conditions={**play.me.conditions, name: condition})
    try:
        conditions.check(play.game, play.me)
    except Mistake as mistake:
        raise Mistake(mistake.message, mistake.path[-1]) from None
    play.announce(name)


def remove_condition(play: Play[Any, Any], *, name: str) -> None:
    name = same_as(name, play.me.conditions)
    if name not in play.me.conditions:
        raise Refusal(f"{play.who} has no condition called {name}")
    play.change(play.who, conditions={key: kept for key, kept in play.me.conditions.items() if key != name})
    play.announce(f"{name} ends")


def _in_use(play: Play[Any, Any]) -> list[str]:
    sheets = [play.me] if play.who else play.sheets.values()
    return [name for sheet in sheets for name in sheet.conditions]


def _known(play: Play[Any, Any]) -> list[str]:
    return [*(name for sheet in play.sheets.values() for name in sheet.conditions), *conditions.COMMON_NAMES]


def declare(game: Game[Any, Any]) -> Iterator[Action]:
    terms = conditions.record(game).fields
    # Left out, these two follow from each other.
    terms |= {
        key: replace(terms[key], kind=Maybe(terms[key].kind), default=None) for key in ("lasts", "turns")
    }
    name = Field("name", Words(), label="Condition", suggest=_known)
    yield action(add_condition, "Add a condition", name, *terms.values(), who="group")
    yield action(remove_condition, "End a condition", replace(name, suggest=_in_use), who="group")
