"""What a phone sends: JSON objects, each with an `id` and an `ask`. The reply repeats the id.

A query only reads. `Do` carries one of the table's commands, which counts once however often its id is sent.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct, json

from device.table.commands import AnyCommand, Busy, Denied, Place, Short, Stale
from rules.engine.report import Step
from rules.errors import Mistake
from rules.schema.kinds import LARGEST
from rules.words import sentence


class Identified(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]


class Message(Identified, frozen=True, tag_field="ask", tag=str.lower, forbid_unknown_fields=True):
    pass


class Do(Message, frozen=True):
    """`at` is when it was tapped, on the box's clock. One that arrives much later is not done."""

    command: AnyCommand
    at: float


class Type(Message, frozen=True):
    """The text that the box is asking for under that prompt."""

    prompt: int
    text: str


class Query(Message, frozen=True):
    pass


class Menus(Query, frozen=True):
    """Those of the whole table."""


class Sheet(Query, frozen=True):
    who: Short


class Form(Query, frozen=True):
    """For a step or, with `seq`, for amending that entry."""

    step: Step | None = None
    seq: Place = 0


class Preview(Query, frozen=True):
    """`chose` are the options that have just been chosen, which may bring others with them."""

    step: Step
    seq: Place = 0
    chose: dict[str, Any] = {}


class Number(Query, frozen=True):
    """The ways to change a track, by its place on the card, or a counter, by its name."""

    who: Short
    which: Place | Short
    amount: Annotated[int, Meta(ge=0, le=LARGEST)] | None = None


class History(Query, frozen=True):
    before: Place = 0
    turns: bool = False


class LastTime(Query, frozen=True, tag="last_time"):
    """The reply has no summary once tonight's play has begun."""


class Recap(Query, frozen=True):
    """With no `evening`, of the last that was played. Only the GM is given `secrets`."""

    evening: Place | None = None
    secrets: bool = False


class Campaigns(Query, frozen=True):
    pass


class Updates(Query, frozen=True):
    """The other versions of the campaign's game, each with what it would do to the sheets."""


AnyQuery = Menus | Sheet | Form | Preview | Number | History | LastTime | Recap | Campaigns | Updates
MESSAGE: json.Decoder[AnyQuery | Do | Type] = json.Decoder(AnyQuery | Do | Type)

Plain = dict[str, Any]
_KINDS: dict[type, str] = {Denied: "denied", Stale: "stale", Busy: "busy"}


def failure(error: Exception) -> Plain:
    """`path` leads to the field that a mistake is about."""
    path = error.path if isinstance(error, Mistake) else ()
    return {"error": sentence(str(error)), "kind": _KINDS.get(type(error), "refused"), "path": path}


def unreadable(error: Exception) -> Mistake:
    return Mistake(f"the box cannot read that: {str(error)[:200]}")


FAULT = failure(Exception("Something went wrong in the box"))
