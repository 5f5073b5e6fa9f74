"""Everything that an action can change. Nothing here is ever mutated, the mappings included."""

from typing import Any, NotRequired, TypedDict

from msgspec import Struct

MOST_SHEETS = 200


class Condition(TypedDict):
    """One of the table's own conditions. `edge` and `item` exist only in games that have such things."""

    modifier: int
    edge: NotRequired[str]
    tests: list[str]
    lasts: str
    turns: int
    until: str | None
    item: NotRequired[str | None]


class Sheet(Struct, frozen=True, kw_only=True):
    """What every game's sheet has."""

    npc: bool
    away: bool
    defeated: bool
    conditions: dict[str, Condition]

    @property
    def present(self) -> bool:
        return not (self.away or self.defeated)


class Scene(Struct, frozen=True):
    """`running` is false when the one whose turn it was has left the order."""

    order: tuple[str, ...]
    place: int
    round: int
    running: bool = True

    @property
    def turn(self) -> str | None:
        return self.order[self.place] if self.running else None


class LastChoices(Struct, frozen=True):
    """A character's last action on their turn, and their sticky options for each action."""

    last: str = ""
    options: dict[str, dict[str, Any]] = {}


class State(Struct, frozen=True):
    """`habits[""]` is the group's. `rested` are those who slept the night before this day."""

    sheets: dict[str, Any] = {}
    habits: dict[str, LastChoices] = {}
    scene: Scene | None = None
    day: int = 1
    rested: tuple[str, ...] = ()
    secret: bool = False
    house_rules: dict[str, Any] = {}

    def party(self) -> tuple[str, ...]:
        return tuple(name for name, sheet in self.sheets.items() if not sheet.npc and sheet.present)
