"""What every game has: conditions, the roster, scenes and the GM's overrides."""

from collections.abc import Iterable, Iterator

from rules.common import condition_actions, conditions, days, overrides, roster, scenes
from rules.common.sheet import CommonSheet
from rules.engine.action import Action
from rules.engine.display import Badge
from rules.engine.game import Game, N, S
from rules.engine.modifiers import Tally
from rules.engine.play import Play
from rules.engine.state import Sheet
from rules.schema.kinds import Field
from rules.schema.sheets import declared_fields


class BaseGame(Game[S, N]):
    """A sub-package of `rules.games` names its subclass `GAME`."""

    def common_fields(self) -> Iterable[Field]:
        return (*declared_fields(CommonSheet, self), *declared_fields(Sheet, self))

    def common_actions(self) -> Iterator[Action]:
        for module in (condition_actions, overrides, roster, scenes):
            yield from module.declare(self)

    def condition_badges(self, sheet: S) -> Iterable[Badge]:
        return conditions.badges(self, sheet)

    def check_common(self, sheet: S) -> None:
        conditions.check(self, sheet)

    def bear_on(self, play: Play[S, N], name: str, tally: Tally, tags: tuple[str | None, ...]) -> None:
        conditions.apply(play, name, tally, *tags)

    def start_turn(self, play: Play[S, N], name: str) -> None:
        conditions.expire_before_turn(play, name)

    def end_turn(self, play: Play[S, N], name: str) -> None:
        conditions.count_turn(play, name)

    def rested(self, play: Play[S, N]) -> None:
        conditions.rested(play)

    def after_action(self, play: Play[S, N]) -> None:
        days.note_morning(play)
