"""Declarations that the games share word for word."""

from collections.abc import Collection
from fractions import Fraction
from typing import Any

from rules.engine.play import Play
from rules.schema.kinds import (
    LARGEST,
    REQUIRED,
    Choice,
    Field,
    Flag,
    Keyed,
    Maybe,
    People,
    Person,
    Record,
    Slug,
    Whole,
    Words,
    wrong,
)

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


def mark(name: str) -> Field:
    """A sheet's yes or no that a badge already announces, or that is only book-keeping."""
    return Field(name, Flag(), False, quiet=True)


def numbers(*names: str) -> tuple[Field, ...]:
    return tuple(Field(name, SIGNED) for name in names)


def outcome(names: Collection[str]) -> Field:
    return Field("outcome", Choice(names, "outcome"))


def each_of(labels: dict[str, str], kind: Whole, default: int, name: str, label: str = "") -> Field:
    """A sheet's field with one number for each stat."""
    record = Record.of(*(Field(stat, kind, default, text) for stat, text in labels.items()), noun="stat")
    return Field(name, record, record.defaults(), label)


def stat(labels: dict[str, str], default: str = REQUIRED) -> Field:
    return Field("stat", Choice(labels, "stat"), default, sticky=True, leads=default is REQUIRED)


def _skills_in_use(play: Play[Any, Any]) -> list[str]:
    """One's own first; for a group, everybody's."""
    sheets = [play.me] if play.who else play.sheets.values()
    return list(dict.fromkeys(skill for sheet in sheets for skill in sheet.skills))


def skills(kind: Whole, *known: str) -> Field:
    def suggest(play: Play[Any, Any]) -> list[str]:
        return [*known, *(skill for sheet in play.sheets.values() for skill in sheet.skills)]

    return Field("skills", Keyed(Slug(), kind, skips_empty=True), {}, suggest=suggest)


def weapons(*options: Field) -> Field:
    """A sheet's weapons: each is a name for some of an attack's options."""
    return Field("weapons", Keyed(Words(), Record.of(*options)), {})


def _weapons_at_hand(play: Play[Any, Any]) -> list[str]:
    return list(play.game.weapons(play))


SKILL = Field("skill", Maybe(Slug()), None, sticky=True, leads=True, suggest=_skills_in_use)
TARGET = Field("target", Person(), sticky=True, leads=True)
WEAPON = Field("weapon", Maybe(Words()), None, sticky=True, suggest=_weapons_at_hand)
