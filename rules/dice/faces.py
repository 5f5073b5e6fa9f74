"""Kinds of die, the dice that are asked for, and the faces that they show."""

import re

from msgspec import Struct

from rules.errors import Mistake
from rules.words import figure

FATE = -1  # stands for the sides of a Fate die
MOST_SIDES = 1000
ENDLESS = 10**15  # beyond any face, however often it explodes


def faces_of(sides: int) -> range:
    return range(-1, 2) if sides == FATE else range(1, sides + 1)


def die_name(sides: int) -> str:
    return "dF" if sides == FATE else f"d{sides}"


def face_name(sides: int, value: int) -> str:
    """As it is printed on the die."""
    return "−0+"[value + 1] if sides == FATE else figure(value)


def read_as(sides: int) -> int:
    """The die that lies in the tray for this one: few tables own a d2, a d3 or Fate dice."""
    return 6 if sides in (2, 3, FATE) else sides


def from_d6(sides: int, face: int) -> int:
    """Reads a d6 in halves or thirds."""
    faces = faces_of(sides)
    return faces[(face - 1) * len(faces) // 6]


def compared(sign: str, number: int) -> range:
    """The faces that pass a comparison such as >= 8."""
    low = number if sign in ("=", "==", ">=") else number + 1 if sign == ">" else -ENDLESS
    high = number if sign in ("=", "==", "<=") else number - 1 if sign == "<" else ENDLESS
    return range(low, high + 1)


def _span(sides: int, count: int, counted: str) -> range:
    if counted:
        return range(-count if "f" in counted else 0, count + 1)
    faces = faces_of(sides)
    return range(count * faces[0], count * faces[-1] + 1)


class Handful(Struct, frozen=True):
    """Dice of one kind whose order does not matter.

    If `summed`, only their sum does. If `counted` holds a rule, such as ">=8f1", only the successes do.
    `name` tells them from the throw's other dice, and `round` is 0 for those that are thrown first.
    """

    count: int
    sides: int
    summed: bool
    owner: str = ""
    purpose: str = ""
    counted: str = ""
    name: str = ""
    round: int = 0

    @property
    def text(self) -> str:
        return f"{self.count}{die_name(self.sides)}" + (f" ({self.name})" if self.name else "")

    @property
    def as_one(self) -> bool:
        """Whether one number, a sum or a count of successes, may stand for them all."""
        return self.count > 1 and (self.summed or bool(self.counted))

    def span(self, count: int = 1) -> range:
        """What one face may be, or the one number that stands for several."""
        return _span(self.sides, count, self.counted if count > 1 else "")

    def score(self, face: int) -> int:
        """What a face adds to the count of successes."""
        rules = re.findall(r"(f?)([<>]?=?)(-?[0-9]+)", self.counted)
        return sum((face in compared(sign or "=", int(n))) * (-1 if f else 1) for f, sign, n in rules)


class Face(Struct, frozen=True, omit_defaults=True):
    """One die's face or, if `count` is above 1, the sum of that many. `source` says how it was entered.

    With `counted`, the value is not a sum but the number of successes by that rule.
    """

    sides: int
    value: int
    source: str
    count: int = 1
    member: str = ""  # whose part of a group action it belongs to
    owner: str = ""
    purpose: str = ""
    counted: str = ""
    round: int = 0

    @property
    def span(self) -> range:
        return _span(self.sides, self.count, self.counted)

    @property
    def shown(self) -> str:
        """'4', '+', '11 on 3 dice' or '2 successes on 6 dice'."""
        if self.count == 1:
            return face_name(self.sides, self.value)
        unit = "" if not self.counted else " success" if self.value == 1 else " successes"
        return f"{figure(self.value)}{unit} on {self.count} dice"

    def __str__(self) -> str:
        if self.count > 1 and not self.counted:
            return f"{self.count}{die_name(self.sides)} summing to {figure(self.value)}"
        return f"{die_name(self.sides)}: {self.shown}"


def check_face(sides: int, value: int, count: int = 1, counted: str = "") -> None:
    span = _span(sides, count, counted if count > 1 else "")
    if value in span:
        return
    die = die_name(sides)
    if count == 1:
        cannot = f"a {die} cannot show {value}"
    else:
        cannot = f"{count}{die} cannot " + (f"make {value} successes" if counted else f"add up to {value}")
    raise Mistake(f"{cannot}: only {span[0]} to {span[-1]}")
