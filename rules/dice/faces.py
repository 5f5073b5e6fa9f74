"""Kinds of die, the dice that are asked for, and the faces that they show."""

from msgspec import Struct


class Handful(Struct, frozen=True):
    """Dice of one kind whose order does not matter. If `summed`, only their sum does."""

    count: int
    sides: int
    summed: bool
    owner: str = ""
    purpose: str = ""


class Face(Struct, frozen=True, omit_defaults=True):
    """One die's face or, if `count` is above 1, the sum of that many. `source` says how it was entered."""

    sides: int
    value: int
    source: str
    count: int = 1
    member: str = ""  # whose part of a group action it belongs to
    owner: str = ""
    purpose: str = ""
