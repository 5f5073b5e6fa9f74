"""Ether's sheet, and the shape of its numbers."""

from typing import Annotated, Any

from msgspec import Struct

from rules.common.fields import Ratio
from rules.dice.notation import Notation, Sides
from rules.engine import state
from rules.engine.play import Play
from rules.schema.kinds import Slug, Whole
from rules.schema.numbers import Count, Positive

Hours = Annotated[int, Whole(1, 24)]
Share = Annotated[str, Ratio()]
Stat = Annotated[str, Slug()]


class Sheet(state.Sheet, frozen=True, kw_only=True):
    stats: dict[str, int]
    skills: dict[str, int]
    max_endurance: int
    endurance: int
    defense: int
    battle_dice: int
    fatigue: int
    collapsed: bool
    asleep: bool
    surge_turns: int
    adrenaline_spent: bool
    days_unfed: int
    days_dry: int
    ate_today: bool
    drank_today: bool
    sapient: bool
    items: dict[str, str]
    active_items: dict[str, str]
    weapons: dict[str, dict[str, Any]]


class Defaults(Struct, frozen=True):
    stat: int
    max_endurance: Positive
    defense: Count


class Tests(Struct, frozen=True):
    die: Annotated[int, Sides()]
    difficulty: Count
    success: str
    failure: str
    hit: str
    miss: str


class Fatigue(Struct, frozen=True):
    highest: Positive
    disadvantage_from: dict[str, Positive]
    modifier_at_highest: int
    surge_die: Annotated[int, Sides()]


class Endurance(Struct, frozen=True):
    after_running_out: Share
    short_rest: Share


class Slumber(Struct, frozen=True):
    hours: Hours
    levels: Count


class Sleep(Struct, frozen=True):
    nap_hours: Hours
    night_hours: Hours
    short: Slumber
    full: Slumber
    levels_for_none: Count


class Stage(Struct, frozen=True):
    hunger_days: Positive
    thirst_days: Positive
    modifier: int
    hunger: str
    thirst: str


class Want(Struct, frozen=True):
    least_constitution: Positive
    stages: dict[str, Stage]
    fatigue_from_stage: Positive
    fatigue_levels: Count
    unconscious_from_stage: Positive


class Items(Struct, frozen=True):
    most_on: Count
    intelligence_to_force: int


class Objects(Struct, frozen=True):
    ranged_difficulty: Count
    ranged_stat: Stat
    damage: Annotated[str, Notation(bonus=True)]
    bludgeoning_dice: Annotated[int, Whole(0, 20)]


class Circumstance(Struct, frozen=True):
    label: str
    difficulty: int
    edge: int


class Taming(Struct, frozen=True):
    difficulty: Count
    stat: Stat
    circumstances: dict[str, Circumstance]
    trained: dict[str, int]


class Numbers(Struct, frozen=True):
    title: str
    stats: dict[str, str]
    sheet: Defaults
    test: Tests
    fatigue: Fatigue
    endurance: Endurance
    sleep: Sleep
    want: Want
    items: Items
    objects: Objects
    taming: Taming


EtherPlay = Play[Sheet, Numbers]
