"""D&D6's sheet, and the shape of its numbers."""

from typing import Annotated, Any

from msgspec import Struct

from rules.dice.expressions import MOST_DICE
from rules.dice.notation import Sides
from rules.engine import state
from rules.engine.play import Play
from rules.schema.bands import Band
from rules.schema.kinds import Slug, Whole
from rules.schema.numbers import OPEN, Count, Positive

DICE = Whole(0, MOST_DICE)
DiceCount = Annotated[int, DICE]


class Sheet(state.Sheet, frozen=True, kw_only=True):
    kind: str
    stats: dict[str, int]
    skills: dict[str, int]
    armor: int
    natural_weapon: int
    scale: int
    terror: str
    sources: list[str]
    wounds: str
    riding: str | None
    dashed: bool
    prone: bool
    unconscious: bool
    weapons: dict[str, dict[str, Any]]

    @property
    def dead(self) -> bool:
        return self.wounds == "dead" or self.terror == "sudden_death"

    @property
    def can_act(self) -> bool:
        return not (self.dead or self.unconscious or self.terror == "nightmare")


class Defaults(Struct, frozen=True):
    stat: Annotated[int, Whole(1, MOST_DICE)]
    scale: DiceCount
    sentinel_scale: DiceCount


class Checks(Struct, frozen=True):
    die: Annotated[int, Sides()]
    tn: Count
    penalty_per_extra_action: DiceCount
    outcomes: dict[str, str]
    hit: str
    miss: str


class Level(Struct, frozen=True):
    label: str
    penalty: DiceCount


class Rung(Band, frozen=True, kw_only=True):
    terror: Annotated[str, Slug()]
    wounds: Annotated[str, Slug()]


class Fear(Struct, frozen=True):
    intensities: dict[str, Count]
    steady_tn: Count


class Riding(Struct, frozen=True):
    tn_bonus: Count
    tn_bonus_dashing: Count
    moved_hit_dice: DiceCount
    moved_damage_dice: DiceCount
    resist_shove_dice: DiceCount
    most_actions_with_charge: Positive
    calm_mount_tn: Count
    keep_seat_tn: Count


class BarkWeapon(Struct, frozen=True):
    label: str
    weapon_dice: DiceCount
    own_damage: bool


class Numbers(Struct, frozen=True):
    title: str
    stats: dict[str, str]
    sheet: Defaults
    check: Checks
    terror: dict[str, Level]
    wounds: dict[str, Level]
    ladder: dict[str, Rung]
    worsens_above: Count
    fear: Fear
    ranges: dict[str, Count]
    riding: Riding
    bark_weapons: Annotated[dict[str, BarkWeapon], OPEN]


Dnd6Play = Play[Sheet, Numbers]
