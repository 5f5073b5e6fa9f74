"""What a phone sends: JSON objects, each with an `id` and a `do`. The reply repeats the id.

A query only reads. A command says what the phone had `seen`, is refused if the table has moved on since, and
counts once however often its id is sent.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct, json

from rules.engine.report import Step
from rules.errors import Mistake, Refusal
from rules.words import sentence

Place = Annotated[int, Meta(ge=0, le=2**62)]
Short = Annotated[str, Meta(max_length=255)]


class Seen(Struct, frozen=True):
    """`seat` is new whenever a campaign is opened; `prompt` counts changes to what the table waits for."""

    seat: Short
    revision: int
    prompt: int


class Identified(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=64)]


class Message(Identified, frozen=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Query(Message, frozen=True):
    pass


class Actions(Query, frozen=True):
    """Those of the whole table."""


class Sheet(Query, frozen=True):
    who: Short


class Form(Query, frozen=True):
    action: Short
    who: tuple[Short, ...] = ()


class Preview(Query, frozen=True):
    step: Step


class History(Query, frozen=True):
    before: Place = 2**62


class Campaigns(Query, frozen=True):
    pass


class Command(Message, frozen=True):
    seen: Seen


class Begin(Command, frozen=True):
    step: Step


class Accept(Command, frozen=True):
    """Takes up what the last result offers, such as Luck. `place` is among its answers."""

    place: Place


class Undo(Command, frozen=True):
    pass


class Redo(Command, frozen=True):
    pass


class Amend(Command, frozen=True):
    """Corrects the face at `place`; with no place, strikes the entry out."""

    seq: Place
    place: Place | None = None
    value: int = 0


class Open(Command, frozen=True):
    file: Short


class Create(Command, frozen=True):
    game: Short
    name: str = ""
    starter: bool = False


class Rename(Command, frozen=True):
    name: str


class Reply(Command, frozen=True):
    """To what the table waits for."""


class Typed(Struct, frozen=True):
    """One face, or the sum of `count` dice."""

    sides: int
    value: int
    count: Annotated[int, Meta(ge=1)] = 1


class Give(Reply, frozen=True):
    faces: Annotated[tuple[Typed, ...], Meta(min_length=1, max_length=1000)]


class Roll(Reply, frozen=True):
    """The box rolls the dice that are due."""


class Answer(Reply, frozen=True):
    yes: bool


class Confirm(Reply, frozen=True):
    pass


class Cancel(Reply, frozen=True):
    pass


AnyQuery = Actions | Sheet | Form | Preview | History | Campaigns
AnyReply = Give | Roll | Answer | Confirm | Cancel
AnyCommand = Begin | Accept | Undo | Redo | Amend | Open | Create | Rename | AnyReply
MESSAGE: json.Decoder[AnyQuery | AnyCommand] = json.Decoder(AnyQuery | AnyCommand)

Plain = dict[str, Any]


class Denied(Refusal):
    """The link may not do that."""


class Stale(Refusal):
    """The phone had not seen the table as it is now."""


def failure(error: Exception) -> Plain:
    """`path` leads to the field that a mistake is about."""
    kind = "denied" if isinstance(error, Denied) else "stale" if isinstance(error, Stale) else "refused"
    return {
        "error": sentence(str(error)),
        "kind": kind,
        "path": error.path if isinstance(error, Mistake) else (),
    }
