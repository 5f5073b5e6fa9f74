"""Everything that an action can change. Nothing here is ever mutated, the mappings included."""

from typing import Annotated, Any

from msgspec import Struct

from rules.schema.kinds import Flag
from rules.schema.sheets import Mark, holds

MOST_SHEETS = 200


class Sheet(Struct, frozen=True, kw_only=True):
    """What every game's sheet has."""

    npc: Annotated[bool, holds(Flag(), False, "Foe or NPC")]
    away: Mark
    defeated: Mark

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


class Retired(Struct, frozen=True):
    """A sheet that has left the table, as plain values."""

    name: str
    values: dict[str, Any]


class State(Struct, frozen=True):
    """`last_choices[""]` is the group's. `rested` are those who slept the night before this day."""

    sheets: dict[str, Any] = {}
    last_choices: dict[str, LastChoices] = {}
    scene: Scene | None = None
    day: int = 1
    rested: tuple[str, ...] = ()
    night_open: bool = False  # the last of them rested on their own, so the party's rest may be still to come
    secret: bool = False
    house_rules: dict[str, Any] = {}
    game_text: str = ""  # a game file, as this campaign plays it
    table: dict[str, Any] = {}  # the game's values for the whole table
    ids: dict[str, str] = {}  # by name, for those whose id is not their name
    retired: dict[str, Retired] = {}  # by id
    copy_numbers: dict[str, int] = {}  # the highest that a copy no longer here has had, by folded stem

    def id_of(self, name: str) -> str:
        """Who someone is, under any name. No two sheets of a campaign ever share one."""
        return self.ids.get(name, name)

    def name_of(self, sheet_id: str) -> str | None:
        """None for one who is not at the table."""
        return next((name for name in self.sheets if self.id_of(name) == sheet_id), None)

    def party(self) -> tuple[str, ...]:
        return tuple(name for name, sheet in self.sheets.items() if not sheet.npc and sheet.present)

    def foes(self) -> tuple[str, ...]:
        return tuple(name for name, sheet in self.sheets.items() if sheet.npc and sheet.present)


GROUPS = {"party": State.party, "foes": State.foes}
