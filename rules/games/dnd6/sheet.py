"""D&D6's sheet, and the shape of its numbers."""

from typing import Annotated, Any

from msgspec import Struct

from rules.common.fields import any_skills, each_of, flag, weapons
from rules.common.sheet import CommonSheet
from rules.dice.expressions import MOST_DICE
from rules.dice.notation import Sides
from rules.engine.play import Play
from rules.schema.bands import Band
from rules.schema.kinds import Choice, Maybe, Person, Several, Slug, Whole
from rules.schema.mentions import Mention
from rules.schema.numbers import OPEN, Count, Positive
from rules.schema.records import Field, Keyed, Record
from rules.schema.sheets import Mark, holds

DICE = Whole(0, MOST_DICE)
DiceCount = Annotated[int, DICE]
RIDERS = ("character", "monster")
RIDDEN = ("mount", "sentinel")
WEAPON_OPTIONS = (Field("weapon_dice", DICE, 0), flag("own_damage", "Own damage (no brawn)"))


def likely_sources(play: "Dnd6Play") -> list[str]:
    """Those feared already, then the foes, then some things that are nobody."""
    foes = (name for name in play.state.foes() if name != play.who)
    return [
        *(source for sheet in play.mine_or_all for source in sheet.sources),
        *foes,
        "the dark",
        "the carnage",
    ]


def _levels(ladder: dict[str, "Level"]) -> Choice:
    return Choice({name: level.label for name, level in ladder.items()}, "level")


def _stats(game: Any) -> Record:
    return each_of(game.stats, Whole(1, MOST_DICE), game.numbers.sheet.stat)


def _weapons(game: Any) -> Keyed:
    return weapons(
        game, *WEAPON_OPTIONS, Field("range", Maybe(Choice(tuple(game.numbers.ranges), "range")), None)
    )


def _scale(name: str, game: Any) -> Field:
    usual, sentinel = game.numbers.sheet.scale, game.numbers.sheet.sentinel_scale
    return Field(name, DICE, usual, follows=lambda sheet: sentinel if sheet["kind"] == "sentinel" else usual)


class Sheet(CommonSheet, frozen=True, kw_only=True):
    wounds: Annotated[str, holds(lambda game: _levels(game.numbers.wounds), "unharmed")]
    terror: Annotated[str, holds(lambda game: _levels(game.numbers.terror), "unafraid")]
    sources: Annotated[
        list[str], holds(Several(Mention()), [], "Sources of Fear", quiet=True, suggest=likely_sources)
    ]
    stats: Annotated[dict[str, int], holds(_stats)]
    skills: Annotated[dict[str, int], any_skills(DICE)]
    weapons: Annotated[dict[str, dict[str, Any]], holds(_weapons, {})]
    armor: Annotated[int, holds(DICE, 0)]
    natural_weapon: Annotated[int, holds(DICE, 0)]
    scale: Annotated[int, _scale]
    kind: Annotated[str, holds(Choice((*RIDERS, *RIDDEN), "kind"), "character")]
    riding: Annotated[str | None, holds(Maybe(Person()), quiet=True)]
    dashed: Mark
    prone: Mark
    unconscious: Mark

    @property
    def dead(self) -> bool:
        return self.wounds == "dead" or self.terror == "sudden_death"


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
    range: Annotated[str, Slug()] = "melee"


class Numbers(Struct, frozen=True):
    title: str
    stats: dict[str, str]
    sheet: Defaults
    check: Checks
    initiative: Annotated[str, Slug()]
    terror: dict[str, Level]
    wounds: dict[str, Level]
    ladder: dict[str, Rung]
    worsens_above: Count
    fear: Fear
    ranges: dict[str, Count]
    riding: Riding
    bark_weapons: Annotated[dict[str, BarkWeapon], OPEN]


Dnd6Play = Play[Sheet, Numbers]
