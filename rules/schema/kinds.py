"""Kinds of value. One declaration checks a file, builds a menu and builds a phone's form.

`read` takes what a person or a program gave and returns plain data (numbers, text, lists, mappings) or
raises a Mistake. Reading its own output changes nothing.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec import Struct

from rules.errors import Mistake, unknown
from rules.words import fold, loosen, same_as, spoken, straighten

LARGEST = 1_000_000_000
LONGEST_NAME = 100
MOST_ENTRIES = 200

People = Collection[str]

_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[0-9]{0,12}\.?[0-9]{1,12}")
_LISTED = re.compile(r"[,;]")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Plain(str):
    """Typed without quotes, so the kind decides whether 007 or No is a name, a number or an answer."""

    __slots__ = ()


def wrong(wanted: str, raw: object) -> Mistake:
    if isinstance(raw, dict | list | tuple):
        found = "a mapping" if isinstance(raw, dict) else "a list"
    elif raw is None:
        found = "nothing"
    else:
        found = f"{'the text ' if type(raw) is str else ''}'{str(raw)[:60]}'"
    squeezed = wanted == "a mapping" and isinstance(raw, str) and ":" in raw
    return Mistake(f"expected {wanted}, found {found}" + "; put a space after the colon" * squeezed)


class Kind(Struct, frozen=True):
    def read(self, raw: object, people: People = ()) -> Any:
        raise NotImplementedError

    def patch(self, current: Any, raw: object, people: People = ()) -> Any:
        """Mappings change key by key; anything else is replaced."""
        return self.read(raw, people)

    def restored(self, stored: Any) -> Any:
        """A value that an earlier release stored, with the keys that it did not know of."""
        return stored

    def show(self, value: Any) -> str:
        return str(value)


class Whole(Kind, frozen=True):
    low: int = 0
    high: int = LARGEST

    def read(self, raw: object, people: People = ()) -> int:
        if isinstance(raw, Plain) and _WHOLE.fullmatch(digits := straighten(raw)):
            raw = int(digits)
        if type(raw) is not int:
            raise wrong("a whole number", raw)
        if not self.low <= raw <= self.high:
            raise Mistake(f"{raw} is out of range: it must be from {self.low:,} to {self.high:,}")
        return raw


class Among(Whole, frozen=True):
    """One of a few numbers, such as the sides that a die can have."""

    values: tuple[int, ...] = ()

    def read(self, raw: object, people: People = ()) -> int:
        if (number := Whole(-LARGEST).read(raw)) not in self.values:
            raise wrong(f"one of {', '.join(map(str, self.values))}", raw)
        return number


class Halves(Kind, frozen=True):
    low: float = 0
    high: int = LARGEST

    def read(self, raw: object, people: People = ()) -> float:
        if isinstance(raw, Plain) and _DECIMAL.fullmatch(raw):
            raw = float(raw)
        if isinstance(raw, bool) or not isinstance(raw, int | float) or raw * 2 % 1:
            raise wrong("a number in halves, such as 1 or 1.5", raw)
        if not self.low <= raw <= self.high:
            raise Mistake(f"{raw:g} is out of range: it must be from {self.low:g} to {self.high:,}")
        return int(raw) if raw == int(raw) else raw


class Flag(Kind, frozen=True):
    def read(self, raw: object, people: People = ()) -> bool:
        value = _FLAGS.get(raw.lower(), raw) if isinstance(raw, Plain) else raw
        if not isinstance(value, bool):
            raise wrong("true or false", raw)
        return value

    def show(self, value: bool) -> str:
        return "yes" if value else "no"


class Choice(Kind, frozen=True):
    """One of some names. Given a mapping, its values are the labels."""

    names: Collection[str]
    noun: str = "choice"

    def read(self, raw: object, people: People = ()) -> str:
        if not isinstance(raw, str):
            raise wrong(f"one of {', '.join(self.names)}", raw)
        if fold(raw) in self.names:
            return fold(raw)
        for name in self.names:
            if loosen(name) == loosen(raw):
                return name
        raise unknown(self.noun, raw, self.names)

    def show(self, value: str) -> str:
        return str(self.names[value]) if isinstance(self.names, Mapping) else spoken(value)


class Words(Kind, frozen=True):
    """Text, kept as written. `lines` allows line breaks."""

    longest: int = LONGEST_NAME
    lines: bool = False

    def read(self, raw: object, people: People = ()) -> str:
        if not isinstance(raw, str):
            raise wrong("text", raw)
        text = str(raw.strip())
        if not text:
            raise Mistake("this cannot be empty")
        if len(text) > self.longest:
            raise Mistake(f"this has {len(text):,} characters; the limit is {self.longest:,}")
        if not text.isprintable():
            for character in text:
                if unicodedata.category(character) in ("Cc", "Cs") and not (
                    self.lines and character in "\n\t"
                ):
                    raise Mistake(f"this holds a control character (U+{ord(character):04X})")
        return text


class Slug(Words, frozen=True):
    """A name of the table's own that matches in any letter case, such as a skill."""

    def read(self, raw: object, people: People = ()) -> str:
        return fold(super().read(raw))

    def show(self, value: str) -> str:
        return spoken(value)


class Person(Words, frozen=True):
    def read(self, raw: object, people: People = ()) -> str:
        name = same_as(super().read(raw), people)
        if name not in people:
            raise unknown("name", name, people)
        return name


class Maybe(Kind, frozen=True):
    kind: Kind

    def read(self, raw: object, people: People = ()) -> Any:
        return None if raw is None or raw == "" else self.kind.read(raw, people)

    def show(self, value: Any) -> str:
        return "none" if value is None else self.kind.show(value)


def bare(kind: Kind) -> Kind:
    return kind.kind if isinstance(kind, Maybe) else kind


class Several(Kind, frozen=True):
    """A list; a single value stands for a list of one, and "a, b" for two where no value has a comma."""

    kind: Kind
    most: int = MOST_ENTRIES
    repeats: bool = False

    def read(self, raw: object, people: People = ()) -> list[Any]:
        items = raw if isinstance(raw, list | tuple) else [raw]
        if len(items) > self.most:
            raise Mistake(f"this has {len(items):,} entries; the limit is {self.most:,}")
        values: list[Any] = []
        for index, item in (
            (at, part) for at, each in enumerate(items) for part in self._parts(each, people)
        ):
            try:
                value = self.kind.read(item, people)
            except Mistake as mistake:
                raise mistake.under(index) from None
            if not self.repeats and value in values:
                raise Mistake(f"'{value}' is listed twice", index)
            values.append(value)
            if len(values) > self.most:
                raise Mistake(f"this has more than {self.most:,} entries, which is the limit")
        return values

    def _parts(self, item: object, people: People) -> list[object]:
        if not isinstance(item, str) or not _LISTED.search(item) or same_as(item, people) in people:
            return [] if item is None else [item]
        parts = [part.strip() for part in _LISTED.split(item) if part.strip()]
        names = isinstance(self.kind, Words) and all(same_as(part, people) in people for part in parts)
        return [*parts] if names or isinstance(self.kind, Slug | Choice | Person) else [item]

    def restored(self, stored: Any) -> Any:
        """Release 0.1.0 stored "strength, dexterity" as one word."""
        if not isinstance(self.kind, Slug):
            return stored
        return list(
            dict.fromkeys(filter(None, (part.strip("_") for each in stored for part in _LISTED.split(each))))
        )

    def show(self, value: Iterable[Any]) -> str:
        return ", ".join(map(self.kind.show, value)) or "none"


class Anything(Kind, frozen=True):
    """Left as it is, for a later check that knows more."""

    def read(self, raw: object, people: People = ()) -> object:
        return raw
