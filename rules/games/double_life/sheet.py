"""Double-Life's sheet, and the shape of its numbers."""

from math import isqrt
from typing import Annotated, Any

from msgspec import Struct

from rules.common.fields import Ratio, each_of
from rules.common.sheet import CommonSheet
from rules.dice.notation import Notation, common_dice
from rules.engine.play import Play
from rules.schema.bands import Band
from rules.schema.kinds import Choice, Flag, Halves, Maybe, Slug, Whole
from rules.schema.numbers import OPEN, Count, Positive
from rules.schema.records import Record
from rules.schema.sheets import holds, rule

Hours = Annotated[int, Whole(1, 24)]
Percent = Annotated[int, Whole(0, 100)]
Price = Annotated[str, Ratio()]


def _within(limits: "Luck | Moral") -> Whole:
    return Whole(limits.lowest, limits.highest)


def _stats(game: Any) -> Record:
    return each_of(game.stats, Whole(), game.numbers.sheet.stat)


class Sheet(CommonSheet, frozen=True, kw_only=True):
    health: Annotated[str, holds(lambda game: Choice(game.numbers.health, "level"), "full")]
    energy: Annotated[str, holds(lambda game: Choice(game.numbers.energy, "level"), "full")]
    luck: Annotated[int, holds(lambda game: _within(game.numbers.luck), rule("sheet.luck"))]
    moral: Annotated[int, holds(lambda game: _within(game.numbers.moral), rule("sheet.moral"))]
    stats: Annotated[dict[str, int], holds(_stats, label="Base stats")]
    xp: Annotated[dict[str, int], holds(lambda game: each_of(game.stats, Whole(), 0), label="Xp spent")]
    free_xp: Annotated[int, holds(Whole(), 0)]
    weapon: Annotated[str, holds(lambda game: Choice(tuple(game.numbers.weapons), "weapon"), "sword")]
    weapon_die: Annotated[str, holds(Notation(), rule("sheet.weapon_die"), suggest=common_dice)]
    armor_die: Annotated[str | None, holds(Maybe(Notation()), suggest=common_dice)]
    attack_mastery: Annotated[int, holds(Whole(), 0)]
    defense_mastery: Annotated[int, holds(Whole(), 0)]
    second_life: Annotated[
        int, holds(lambda game: Whole(0, game.numbers.highest_second_life), 0, "Second-Life rank")
    ]
    people: Annotated[str, holds(lambda game: Choice(tuple(game.numbers.good_meal), "people"), "human")]
    die: Annotated[str, holds(lambda game: Choice(tuple(game.dice), "die"), "d20")]
    meals: Annotated[int | float, holds(Halves(), 0, quiet=True)]
    favoured: Annotated[bool | None, holds(Maybe(Flag()), quiet=True)]
    fate_is_secret: Annotated[bool, holds(Flag(), False, quiet=True)]


class Defaults(Struct, frozen=True):
    stat: Count
    luck: Percent
    moral: Count
    weapon_die: Annotated[str, Notation()]


class Rank(Band, frozen=True, kw_only=True):
    label: str
    success: bool
    buy: Price | None
    sell: Price | None
    attacker: Count
    defender: Count
    energy: Count


class Luck(Struct, frozen=True):
    lowest: Percent
    highest: Percent
    cost: Count


class Moral(Struct, frozen=True):
    lowest: int
    highest: int


class Sleep(Struct, frozen=True):
    night_hours: Hours
    hours_per_step_fed: Hours
    hours_per_step_hungry: Hours
    steps_to_health: Count


class Weapon(Struct, frozen=True):
    strength: Count
    agility: Count
    perception: Count
    focus: Count
    attack: int
    defense: int
    ranged: bool

    def weights(self) -> dict[str, int]:
        return {
            "strength": self.strength,
            "agility": self.agility,
            "perception": self.perception,
            "focus": self.focus,
        }


class Numbers(Struct, frozen=True):
    title: str
    stats: dict[str, str]
    sheet: Defaults
    difficulties: dict[str, int]
    initiative: Annotated[str, Slug()]
    ranks: dict[str, Rank]
    health: dict[str, str]
    energy: dict[str, str]
    luck: Luck
    moral: Moral
    highest_second_life: Count
    xp_for_first_point: Positive
    elf_middle: int
    price: Annotated[int, Whole()]
    exert_drain: Count
    good_meal: dict[str, Annotated[float, Halves(0.5, 100)]]
    energy_from_good_meal: Count
    sleep: Sleep
    defense: dict[str, Count]
    weapons: Annotated[dict[str, Weapon], OPEN]

    def xp_for(self, bonus: int) -> int:
        return self.xp_for_first_point * bonus * (bonus + 1) // 2

    def bonus(self, xp: int) -> int:
        return (isqrt(8 * (xp // self.xp_for_first_point) + 1) - 1) // 2

    def value(self, sheet: Sheet, stat: str) -> int:
        return sheet.stats[stat] + self.bonus(sheet.xp[stat])


LifePlay = Play[Sheet, Numbers]
