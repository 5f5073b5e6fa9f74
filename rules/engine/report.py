"""A step is what someone asks for, and a report is what came of it. The save file stores both."""

from typing import Any

from msgspec import Struct

from rules.dice.faces import Face
from rules.engine.display import Line, Tone


class Step(Struct, frozen=True, omit_defaults=True):
    """`options` holds only those that were given; `each` overrides them for members of a group.

    `group` is the word that stood for `who`, such as "party". It is looked up anew if the past is amended.
    """

    action: str
    who: tuple[str, ...] = ()
    options: dict[str, Any] = {}
    each: dict[str, dict[str, Any]] = {}
    group: str = ""


def alone(who: tuple[str, ...]) -> str:
    """The one who acts; for a group or for the table, nothing."""
    return who[0] if len(who) == 1 else ""


class Answer(Struct, frozen=True, omit_defaults=True):
    """One with an `offer` was never asked: the result offers to change it."""

    key: str
    value: Any
    member: str = ""
    offer: str = ""
    needed: bool = False  # as the question had it then
    after: str | None = None  # the purpose of the throw that it came after
    taken: str = ""  # the offer that a yes took up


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
    answers: tuple[Answer, ...] = ()
    offers: tuple[Offer, ...] = ()
    secret: bool = False
    gm_only: bool = False  # only its title and headline may be shared; even its step is secret
    ids: dict[str, str] = {}  # of those whom it names, where the id is not the name
    joined: tuple[str, ...] = ()  # the ids of those whom it brought to the table
    headlines: dict[str, str] = {}  # in a group, each member's own

    def id_of(self, name: str) -> str:
        """Who had that name at the time."""
        return self.ids.get(name, name)
