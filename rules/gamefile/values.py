"""What kind of value a formula gives. Known as the file is read, so that a wrong kind is found then."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.common.fields import CHANCE
from rules.dice.notation import Notation
from rules.errors import Mistake
from rules.schema import kinds, records

Base = Literal[
    "number", "chance", "flag", "word", "person", "dice", "thrown", "list", "group", "mapping", "none"
]
LARGEST = 10**12

_SPOKEN: dict[Base, str] = {
    "number": "a number",
    "chance": "a chance",
    "flag": "true or false",
    "word": "a word",
    "person": "a character",
    "dice": "dice",
    "thrown": "dice that were thrown",
    "list": "a list",
    "group": "a group",
    "mapping": "a group",
    "none": "none",
}


class Type(Struct, frozen=True):
    base: Base
    names: tuple[str, ...] = ()  # a word's ladder, lowest first; empty if it can be any text
    pick_of: str = ""  # the group of which this word names a member
    item: "Type | None" = None  # of a list or a mapping
    members: Mapping[str, "Type"] = {}
    missing: Any = None  # what a mapping gives for a key that it lacks
    low: int | None = None
    high: int | None = None
    on_measure: Callable[[], None] | None = None  # tells a throw that its single faces will be read

    def __str__(self) -> str:
        return f"one of {', '.join(self.names[:20])}" if self.names else _SPOKEN[self.base]

    @property
    def element(self) -> "Type":
        """What one entry of a list, a group or a mapping is."""
        if self.item:
            return self.item
        common = NONE
        for member in self.members.values():
            common = either(common, member)
        return common


NUMBER, FLAG, TEXT, PERSON = Type("number"), Type("flag"), Type("word"), Type("person")
DICE, NONE, ODDS = Type("dice"), Type("none"), Type("chance")


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def either(one: Type, other: Type) -> Type:
    """What a value is that may come from one or from the other."""
    if one.base == "none" or one == other:
        return other
    if other.base == "none":
        return one
    bases = {one.base, other.base}
    if bases == {"number"}:
        return NUMBER
    if bases in ({"number", "dice"}, {"number", "chance"}):
        return DICE if "dice" in bases else ODDS
    if bases == {"word", "person"}:
        return TEXT
    if bases == {"word"}:
        longer, shorter = sorted((one, other), key=lambda each: -len(each.names))
        names = tuple(dict.fromkeys((*longer.names, *shorter.names))) if shorter.names else ()
        return Type("word", names, longer.pick_of or shorter.pick_of)
    if one.base == other.base:
        return replace(one, item=either(one.item, other.item)) if one.item and other.item else one
    raise Mistake(f"this is sometimes {one} and sometimes {other}")


def type_of(kind: kinds.Kind) -> Type:
    if isinstance(kind, kinds.Maybe):
        return type_of(kind.kind)
    if isinstance(kind, kinds.Whole):
        low, high = (end if abs(end) < kinds.LARGEST else None for end in (kind.low, kind.high))
        return Type("number", low=low, high=high)
    if isinstance(kind, kinds.Choice):
        return Type("word", tuple(kind.names))
    if isinstance(kind, kinds.Several):
        return list_of(type_of(kind.kind))
    if isinstance(kind, records.Record):
        return Type("group", members={name: type_of(field.kind) for name, field in kind.fields.items()})
    if isinstance(kind, records.Keyed):
        missing = kind.values.defaults() if isinstance(kind.values, records.Record) else None
        return Type("mapping", item=type_of(kind.values), missing=missing)
    simple = {kinds.Flag: FLAG, kinds.Person: PERSON, Notation: DICE, kinds.Halves: NUMBER}
    return next((found for known, found in simple.items() if isinstance(kind, known)), TEXT)


def kind_for(value: Type) -> kinds.Kind:
    """For a result or a derived value."""
    if value.base == "word" and value.names:
        return kinds.Choice(value.names)
    if value.base == "list":
        return kinds.Several(kind_for(value.element), repeats=True)
    if value.base == "group":
        return records.Record.of(
            *(records.Field(name, kind_for(each)) for name, each in value.members.items())
        )
    if value.base == "mapping":
        return records.Keyed(kinds.Words(), kind_for(value.element))
    simple: dict[Base, kinds.Kind] = {
        "number": kinds.Whole(-LARGEST, LARGEST),
        "chance": CHANCE.kind,
        "flag": kinds.Flag(),
    }
    return simple.get(value.base, kinds.Words(2000))
