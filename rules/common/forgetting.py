"""Dropping what the table has kept: counters, rolls, remembered conditions and preparation."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rules.common import counters, saved_rolls
from rules.common.fields import Listed
from rules.common.menus import COUNTERS, PREPARATION, under
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.errors import Refusal
from rules.schema.records import Field
from rules.words import fold, same_as, spoken


def _less(play: AnyPlay, known: Mapping[str, Any], name: str, noun: str) -> dict[str, Any]:
    if (name := same_as(name, known)) not in known:
        raise Refusal(f"{play.who or 'The table'} has no {noun} called {spoken(name)}")
    play.announce("Forgotten")
    play.note(name)
    return {key: value for key, value in known.items() if key != name}


def forget_counter(play: AnyPlay, *, name: str) -> None:
    held = counters.held(play.state, play.who)
    counters.store(play, play.who, _less(play, held, name, "counter"))
    play.gm_only = held[same_as(name, held)]["secret"]


def forget_roll(play: AnyPlay, *, name: str) -> None:
    saved_rolls.store(play, _less(play, saved_rolls.held(play), name, "saved roll"))


def forget_condition(play: AnyPlay, *, name: str) -> None:
    play.change_table(known_conditions=_less(play, play.state.known_conditions, name, "remembered condition"))


def forget_table(play: AnyPlay, *, name: str) -> None:
    play.gm_only = True
    play.change_table(tables=_less(play, play.state.tables, name, "random table"))


def forget_encounter(play: AnyPlay, *, name: str) -> None:
    play.gm_only = True
    play.change_table(encounters=_less(play, play.state.encounters, name, "encounter"))


def forget_template(play: AnyPlay, *, name: str) -> None:
    play.gm_only = True
    if name not in map(fold, play.game.templates) and any(
        name in foes for foes in play.state.encounters.values()
    ):
        raise Refusal("An encounter still needs that template")
    play.change_table(templates=_less(play, play.state.templates, name, "template of its own"))


def _name(known: Callable[[AnyPlay], Iterable[str]], closed: bool = True) -> Field:
    return Field("name", Listed(), suggest=lambda play: [*map(fold, known(play))], closed=closed)


def declare(game: AnyGame) -> Iterator[Action]:
    open_counters = _name(
        lambda play: [each.name for each in counters.shown(play.state, play.who)], closed=False
    )
    yield from under(
        COUNTERS,
        action(forget_counter, "Forget a counter", open_counters),
        action(forget_roll, "Forget a saved roll", _name(saved_rolls.held)),
        who="group",
        or_table=True,
        for_players=True,
    )
    yield from under(
        PREPARATION,
        action(forget_encounter, "Forget an encounter", _name(lambda play: play.state.encounters)),
        action(forget_template, "Forget a template", _name(lambda play: play.state.templates)),
        action(forget_table, "Forget a random table", _name(lambda play: play.state.tables)),
        action(forget_condition, "Forget a condition", _name(lambda play: play.state.known_conditions)),
        who="nobody",
    )
