"""A game's numbers are a typed Struct, filled from YAML. Its annotations say what a house rule may be."""

from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from rules.schema.kinds import Flag, Kind, Maybe, Several, Slug, Whole, Words
from rules.schema.records import REQUIRED, Field, Keyed, Record

Count = Annotated[int, Whole(0, 1000)]
Positive = Annotated[int, Whole(1, 1000)]
OPEN = object()  # marks a table to which a house rule may add rows

_SIMPLE: dict[object, Kind] = {int: Whole(-1000, 1000), str: Words(), bool: Flag()}


def kind_of(annotation: Any, shipped: Any, seen: dict[type, Any] | None = None) -> Kind:
    """A mapping has just the keys that it has in `shipped`, so that a misspelt one is caught."""
    seen = {} if seen is None else seen
    if annotation in _SIMPLE:
        return _SIMPLE[annotation]
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        if arguments[1] is OPEN:
            return Keyed(Slug(), kind_of(get_args(arguments[0])[1], next(iter(shipped.values())), seen))
        declared: Kind = arguments[1]
        return declared
    if origin in (UnionType, Union):
        return Maybe(kind_of(arguments[0], shipped, seen))
    if origin is tuple:
        return Several(kind_of(arguments[0], None, seen))
    if origin is dict:
        return Record.of(*(Field(key, kind_of(arguments[1], row, seen)) for key, row in shipped.items()))
    assert issubclass(annotation, Struct)
    if annotation not in seen:
        seen[annotation] = [
            (info.encode_name, info.type, REQUIRED if info.required else info.default)
            for info in fields(annotation)
        ]
    return Record.of(
        *(Field(key, kind_of(inner, shipped[key], seen), default) for key, inner, default in seen[annotation])
    )
