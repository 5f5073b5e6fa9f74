"""A step is what someone asks for, and a report is what came of it. The save file stores both."""

from typing import Any

from msgspec import Struct

from rules.engine.display import Line, Tone


class Step(Struct, frozen=True, omit_defaults=True):
    """`options` holds only those that were given; `each` overrides them for members of a group."""

    action: str
    who: tuple[str, ...] = ()
    options: dict[str, Any] = {}
    each: dict[str, dict[str, Any]] = {}


class Face(Struct, frozen=True, omit_defaults=True):
    """One die's face or, if `count` is above 1, the sum of that many. `source` says how it was entered."""

    sides: int
    value: int
    source: str
    count: int = 1
    member: str = ""  # whose part of a group action it belongs to
    owner: str = ""
    purpose: str = ""


class Said(Struct, frozen=True, omit_defaults=True):
    """An answer. One with an `offer` was never asked: the result offers to change it."""

    key: str
    yes: bool
    member: str = ""
    offer: str = ""


class Offer(Struct, frozen=True):
    """A natural next step."""

    label: str
    step: Step


class Report(Struct, frozen=True, omit_defaults=True):
    step: Step
    title: str
    headline: str
    tone: Tone = "neutral"
    result: dict[str, Any] = {}
    results: dict[str, dict[str, Any]] = {}  # in a group, everybody's
    reasons: tuple[Line, ...] = ()
    changes: tuple[Line, ...] = ()
    faces: tuple[Face, ...] = ()
    answers: tuple[Said, ...] = ()
    offers: tuple[Offer, ...] = ()
    secret: bool = False
