"""Declarations that the games share word for word."""

from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from typing import Any

from rules.engine.play import AnyPlay, Play
from rules.errors import Refusal, unknown
from rules.schema.kinds import (
    LARGEST,
    MOST_ENTRIES,
    Choice,
    Flag,
    Maybe,
    People,
    Person,
    Slug,
    Whole,
    Words,
    wrong,
)
from rules.schema.records import REQUIRED, Field, Keyed, Record
from rules.schema.sheets import holds
from rules.words import fold, same_as, titled

SIGNED = Whole(-LARGEST)


class Ratio(Words, frozen=True):
    """An exact fraction, as text: '3/5', '1', '0'."""

    def read(self, raw: object, people: People = ()) -> str:
        text = super().read(str(raw) if type(raw) is int else raw).replace(" ", "")
        try:
            if text.replace("/", "", 1).replace(".", "", 1).isdecimal():
                return str(Fraction(text))
        except (ValueError, ZeroDivisionError):
            pass
        raise wrong("a fraction such as 3/5", raw)


CHANCE = Field("chance", Ratio(4000))


def flag(name: str, label: str = "", default: bool = False) -> Field:
    return Field(name, Flag(), default, label)


def numbers(*names: str) -> tuple[Field, ...]:
    return tuple(Field(name, SIGNED) for name in names)


def outcome(names: Collection[str]) -> Field:
    return Field("outcome", Choice(names, "outcome"))


def each_of(labels: Mapping[str, str], kind: Whole, default: int) -> Record:
    """One number for each stat."""
    return Record.of(*(Field(stat, kind, default, text) for stat, text in labels.items()), noun="stat")


def stat(labels: Mapping[str, str], default: str = REQUIRED) -> Field:
    return Field("stat", Choice(labels, "stat"), default, sticky=True, leads=default is REQUIRED)


def _skills_in_use(play: AnyPlay) -> list[str]:
    return list(dict.fromkeys(skill for sheet in play.mine_or_all for skill in play.game.skills(sheet)))


def all_skills(play: AnyPlay) -> list[str]:
    return list(dict.fromkeys([*_skills_in_use(Play(play.game, play.state)), *play.game.known_skills]))


def any_skills(kind: Whole) -> object:
    """The annotation of a sheet's skills."""
    return holds(Keyed(Slug(), kind, skips_empty=True), {}, suggest=all_skills)


class Listed(Slug, frozen=True):
    """The name of something that the table has prepared, in any letter case."""

    def show(self, value: str) -> str:
        return titled(value)


def one_of(name: str, label: str, known: Callable[[Any], Iterable[str]]) -> Field:
    return Field(name, Listed(), label=label, suggest=lambda play: [*map(fold, known(play))], closed=True)


def picked(noun: str, name: str, known: Collection[str], *path: str) -> str:
    """The known name that this one means, as it was written."""
    if (found := same_as(name, known)) not in known:
        raise unknown(noun, name, known, *(path or ["name"]))
    return found


def kept(known: Mapping[str, Any], name: str, value: Any, noun: str) -> dict[str, Any]:
    """With this value under that name, in place of one that is spelt alike."""
    now = {**known, same_as(name, known): value}
    if len(now) > MOST_ENTRIES:
        raise Refusal(f"There is room for {MOST_ENTRIES} {noun}; forget one first")
    return now


def weapons(game: Any, *options: Field) -> Keyed:
    """The kind of a sheet's weapons. Each can also name the stat and the skill that it is used with."""
    used_with = (
        Field("stat", Maybe(Choice(game.stats, "stat")), None),
        Field("skill", Maybe(Slug()), None, suggest=all_skills),
    )
    return Keyed(Words(), Record.of(*options, *used_with), distinct=True)


def weapon(at_hand: Callable[[Any], Mapping[str, Mapping[str, Any]]]) -> Field:
    """A weapon is a name for some of an attack's other options."""
    return Field("weapon", Maybe(Words()), None, sticky=True, suggest=at_hand, closed=True, presets=at_hand)


SKILL = Field("skill", Maybe(Slug()), None, sticky=True, leads=True, suggest=_skills_in_use)
TARGET = Field("target", Person(), sticky=True, leads=True)
