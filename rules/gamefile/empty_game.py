"""What a game file extends if it names no other game."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from rules.common.game import BaseGame
from rules.common.sheet import CommonSheet
from rules.engine.action import Action
from rules.engine.display import Badge, Track
from rules.engine.game import Terms
from rules.engine.report import Step
from rules.schema.records import Field


class _Title(Struct, frozen=True):
    title: str


class EmptyGame(BaseGame[Any, Any]):
    id = ""
    sheet_type = CommonSheet
    numbers_type = _Title
    rest = Step("rest")
    fight = "roll"
    condition_terms = Terms(unit="", edges=True)
    counts_days = False

    def fields(self) -> Iterable[Field]:
        return ()

    def declare(self) -> Iterable[Action]:
        return ()

    def tracks(self, sheet: Any) -> Iterable[Track]:
        return ()

    def badges(self, name: str, sheets: Mapping[str, Any]) -> Iterable[Badge]:
        return ()
