"""Double-Life's sheet, and the shape of its numbers."""

from math import isqrt
from typing import Annotated

from msgspec import Struct

from rules.common.fields import Ratio
from rules.dice.notation import Notation
from rules.engine import state
from rules.engine.play import Play
from rules.schema.bands import Band
from rules.schema.kinds import Halves, Whole
from rules.schema.numbers import OPEN, Count, Positive

Hours = Annotated[int, Whole(1, 24)]
Percent = Annotated[int, Whole(0, 100)]
Price = Annotated[str, Ratio()]


class Sheet(state.Sheet, frozen=True, kw_only=True):
    stats: dict[str, int]
    xp: dict[str, int]
    free_xp: int
    people: str
    die: str
    health: str
    energy: str
    luck: int
    favoured: bool | None
    moral: int
    meals: int | float
    weapon: str
    weapon_die: str
    armor_die: str | None
    attack_mastery: int
    defense_mastery: int
    second_life: int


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
