"""What every game has: conditions, counters, the roster, scenes, preparation and the GM's overrides."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.common import (
    condition_actions,
    conditions,
    contests,
    counters,
    days,
    durations,
    encounters,
    evenings,
    forgetting,
    notes,
    overrides,
    random_tables,
    roster,
    saved_rolls,
    scenes,
    templates,
    updating,
)
from rules.common.sheet import CommonSheet
from rules.dice.expressions import Dice
from rules.engine.action import Action
from rules.engine.display import Badge
from rules.engine.game import Game, N, S
from rules.engine.modifiers import Score, Tally
from rules.engine.play import Play
from rules.engine.requests import Asking
from rules.engine.state import Sheet
from rules.schema.records import Field
from rules.schema.sheets import declared_fields

# In the order of the menus.
_ACTIONS = (
    contests,
    condition_actions,
    scenes,
    counters,
    saved_rolls,
    notes,
    overrides,
    updating,
    templates,
    encounters,
    roster,
    random_tables,
    forgetting,
    evenings,
)


class BaseGame(Game[S, N]):
    """A sub-package of `rules.games` names its subclass `GAME`."""

    def common_fields(self) -> Iterable[Field]:
        return (*declared_fields(CommonSheet, self), *declared_fields(Sheet, self))

    def common_actions(self) -> Iterator[Action]:
        for module in _ACTIONS:
            yield from module.declare(self)

    def condition_names(self) -> Iterable[str]:
        return conditions.COMMON_NAMES

    def condition_badges(self, sheet: S) -> Iterable[Badge]:
        return conditions.badges(self, sheet)

    def check_common(self, sheet: S) -> None:
        conditions.check(self, sheet)
        counters.check(sheet)

    def bear_on(self, play: Play[S, N], name: str, tally: Tally, tags: tuple[str | None, ...]) -> None:
        conditions.apply(play, name, tally, *tags)

    def initiative(self, play: Play[S, N], name: str, **options: Any) -> Asking[int]:
        return scenes.throw_initiative(play, name, Score(Dice(1, 20)))

    def start_turn(self, play: Play[S, N], name: str) -> None:
        durations.start_turn(play, name)

    def end_turn(self, play: Play[S, N], name: str) -> None:
        durations.end_turn(play, name)

    def end_scene(self, play: Play[S, N]) -> None:
        durations.end_scene(play)
        counters.refill(play, "scene", ["", *play.sheets])

    def rested(self, play: Play[S, N]) -> None:
        durations.rested(play)
        counters.refill(play, "rest", [play.who] if play.me.npc else [play.who, ""])

    def after_action(self, play: Play[S, N]) -> None:
        days.note_morning(play)
