"""Everything that an action can change. Nothing here is ever mutated, the mappings included."""

from collections.abc import Callable, Iterable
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
    """A name stands in `order` once for each of its turns. `running` is false between two turns."""

    order: tuple[str, ...]
    place: int
    round: int
    running: bool = True
    acted: tuple[str, ...] | None = None  # this round's turns that are over; None is those before `place`
    delayed: tuple[str, ...] = ()  # turns that have begun, and wait to go on
    queue: tuple[str, ...] = ()  # the rest of this round, where a delay has changed it
    taken: tuple[tuple[str, str], ...] = ()  # who has done what in this turn, where a rule counts that

    @property
    def turn(self) -> str | None:
        return self.order[self.place] if self.running else None

    @property
    def over(self) -> tuple[str, ...]:
        return self.order[: self.place + (not self.running)] if self.acted is None else self.acted

    @property
    def due(self) -> list[str]:
        """The turns still to come in this round."""
        left = without(self.order, (*self.over, *filter(None, [self.turn])))
        queued = without(self.queue[::-1], without(self.queue, left))[::-1]
        return [*queued, *without(left, queued)]

    def renamed(self, now: Callable[[str], str | None]) -> "Scene":
        """None takes someone out of the scene."""

        def each(names: Iterable[str]) -> tuple[str, ...]:
            return tuple(filter(None, map(now, names)))

        running = bool(self.turn and now(self.turn))
        place = len(each(self.order[: self.place + 1])) - 1
        taken = tuple((new, what) for name, what in self.taken if (new := now(name)))
        order, acted, delayed, queue = map(each, (self.order, self.over, self.delayed, self.queue))
        return Scene(order, place, self.round, running, acted, delayed, queue, taken)


def without(names: Iterable[str], gone: Iterable[str]) -> list[str]:
    """Each mention in `gone` takes away one, the first."""
    left = list(names)
    for name in gone:
        if name in left:
            left.remove(name)
    return left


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
    evening: int = 1  # of play, at the real table
    rested: tuple[str, ...] = ()
    night_open: bool = False  # the last of them rested on their own, so the party's rest may be still to come
    secret: bool = False
    house_rules: dict[str, Any] = {}
    game_text: str = ""  # a game file, as this campaign plays it
    table: dict[str, Any] = {}  # the game's values for the whole table
    ids: dict[str, str] = {}  # by name, for those whose id is not their name
    retired: dict[str, Retired] = {}  # by id
    copy_numbers: dict[str, int] = {}  # the highest that a copy no longer here has had, by folded stem
    # What the table has prepared or keeps count of, as plain values. rules.common.party_file has their kinds.
    counters: dict[str, dict[str, Any]] = {}
    known_conditions: dict[str, dict[str, Any]] = {}
    templates: dict[str, dict[str, Any]] = {}
    encounters: dict[str, dict[str, int]] = {}
    rolls: dict[str, str] = {}
    tables: dict[str, dict[str, Any]] = {}
    notes: tuple[str, ...] = ()
    gm_notes: tuple[str, ...] = ()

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
