"""Ether's sheet, and the shape of its numbers."""

from operator import itemgetter
from typing import Annotated, Any

from msgspec import Struct

from rules.common.fields import SIGNED, Ratio, any_skills, each_of, flag, weapons
from rules.common.sheet import CommonSheet
from rules.dice.notation import Notation, Sides, common_dice
from rules.engine.play import Play
from rules.schema.kinds import Choice, Flag, Slug, Whole, Words
from rules.schema.numbers import Count, Positive
from rules.schema.records import Field, Keyed
from rules.schema.sheets import Mark, holds, rule

Hours = Annotated[int, Whole(1, 24)]
Share = Annotated[str, Ratio()]
Stat = Annotated[str, Slug()]
RULE_TEXT = Words(2000, lines=True)
ITEM_STATE = Choice(("enabled", "disabled", "forced"), "state")


def common_items(_play: object) -> list[str]:
    return ["ring", "amulet", "cloak", "boots", "belt", "circlet", "bracers"]


def damage_field(rules: "Numbers") -> Field:
    return Field("damage", Notation(), rules.objects.damage, suggest=common_dice)


def _weapons(game: Any) -> Keyed:
    return weapons(game, damage_field(game.numbers), flag("bludgeoning"), flag("ranged"))


def full_battle_dice(skills: dict[str, int]) -> int:
    return max(0, skills.get("battle_sense", 0))


class Sheet(CommonSheet, frozen=True, kw_only=True):
    endurance: Annotated[
        int, holds(Whole(1), rule("sheet.max_endurance"), follows=itemgetter("max_endurance"))
    ]
    max_endurance: Annotated[int, holds(Whole(1), rule("sheet.max_endurance"))]
    fatigue: Annotated[int, holds(lambda game: Whole(0, game.numbers.fatigue.highest), 0)]
    stats: Annotated[dict[str, int], holds(lambda game: each_of(game.stats, SIGNED, game.numbers.sheet.stat))]
    skills: Annotated[dict[str, int], any_skills(SIGNED)]
    battle_dice: Annotated[int, holds(Whole(), 0, follows=lambda sheet: full_battle_dice(sheet["skills"]))]
    days_unfed: Annotated[int, holds(Whole(), 0, "Days without food")]
    days_dry: Annotated[int, holds(Whole(), 0, "Days without water")]
    items: Annotated[dict[str, str], holds(Keyed(Words(), ITEM_STATE), {}, suggest=common_items)]
    active_items: Annotated[dict[str, str], holds(Keyed(Words(), RULE_TEXT, distinct=True), {})]
    weapons: Annotated[dict[str, dict[str, Any]], holds(_weapons, {})]
    defense: Annotated[int, holds(Whole(), rule("sheet.defense"))]
    surge_turns: Annotated[int, holds(Whole(), 0, quiet=True)]
    adrenaline_spent: Mark
    collapsed: Mark
    asleep: Mark
    ate_today: Mark
    drank_today: Mark
    sapient: Annotated[bool, holds(Flag(), True)]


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
    damage: Annotated[str, Notation()]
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
    initiative: Stat
    fatigue: Fatigue
    endurance: Endurance
    sleep: Sleep
    want: Want
    items: Items
    objects: Objects
    taming: Taming


EtherPlay = Play[Sheet, Numbers]
