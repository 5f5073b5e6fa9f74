"""A sheet is a typed Struct whose annotations also say what each field may hold, and its default."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Annotated, Any, get_args

from msgspec import Struct
from msgspec.structs import fields

from rules.schema.kinds import Flag, Kind
from rules.schema.records import Field, Record

OfGame = Callable[[Any], Any]  # what house rules can change is worked out from the game


def holds(kind: Kind | OfGame, default: Any = None, label: str = "", **more: Any) -> Callable[..., Field]:
    """A field's annotation. A mapping with fixed keys takes its default from theirs."""

    def field(name: str, game: Any) -> Field:
        held, start = (each(game) if callable(each) else each for each in (kind, default))
        return Field(name, held, held.defaults() if isinstance(held, Record) else start, label, **more)

    return field


def rule(path: str) -> OfGame:
    """One of the game's numbers, such as "sheet.defense"."""
    return attrgetter(f"numbers.{path}")


def declared_fields(sheet_type: type[Struct], game: Any) -> Iterator[Field]:
    """Those that this class adds to its base."""
    for each in fields(sheet_type):
        if each.name in sheet_type.__annotations__:
            yield get_args(each.type)[1](each.name, game)


# A yes or no that a badge already announces, or that is only book-keeping.
Mark = Annotated[bool, holds(Flag(), False, quiet=True)]
