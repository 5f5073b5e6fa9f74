"""The kinds that are mappings: a Record has fixed keys, each a Field, and a Keyed has the table's own."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from rules.errors import Mistake
from rules.schema.kinds import MOST_ENTRIES, Choice, Kind, Maybe, People, wrong
from rules.words import same_as, titled

REQUIRED: Any = object()

_ENDS_IN_A_NUMBER = re.compile(r"[ =][+-]?[0-9]+$")


def entries(raw: object, keys: Kind, people: People = ()) -> Iterator[tuple[str, str, object]]:
    """Each key as read and as typed, with its value. Two spellings of one key are a mistake."""
    if raw is None:
        return
    if not isinstance(raw, dict):
        raise wrong("a mapping", raw)
    seen: dict[str, str] = {}
    for typed, value in raw.items():
        try:
            key = keys.read(typed, people)
        except Mistake as mistake:
            raise mistake.under(typed) from None
        if key in seen:
            raise Mistake(f"'{typed}' repeats the key '{seen[key]}'", typed)
        seen[key] = typed
        yield key, typed, value


def _about(key: str, typed: str, mistake: Mistake) -> Mistake:
    """Names the key that a bare value's mistake is about."""
    named = any(isinstance(part, str) for part in mistake.path)
    return Mistake(mistake.message if named else f"{key}: {mistake.message}", typed, *mistake.path)


class Keyed(Kind, frozen=True):
    """A mapping with keys of the table's own. In a patch, null removes a key."""

    keys: Kind
    values: Kind
    skips_empty: bool = False
    distinct: bool = False  # a key that is typed may not differ from another only in letter case

    def read(self, raw: object, people: People = ()) -> dict[str, Any]:
        return self._merge({}, raw, people, null_removes=self.skips_empty)

    def patch(self, current: Mapping[str, Any], raw: object, people: People = ()) -> dict[str, Any]:
        return self._merge(current, raw, people, null_removes=True)

    def _merge(
        self, old: Mapping[str, Any], raw: object, people: People, null_removes: bool
    ) -> dict[str, Any]:
        merged = dict(old)
        for written, typed, value in entries(raw, self.keys, people):
            key = same_as(written, old)
            try:
                if value is None and self.skips_empty and key not in old and _ENDS_IN_A_NUMBER.search(typed):
                    raise Mistake("this has no value; put a colon and a space before the number")
                if value is None and null_removes:
                    merged.pop(key, None)
                elif key in old:
                    merged[key] = self.values.patch(old[key], value, people)
                else:
                    merged[key] = self.values.read(value, people)
            except Mistake as mistake:
                raise _about(key, typed, mistake) from None
            if len(merged) > MOST_ENTRIES:
                raise Mistake(f"this has more than {MOST_ENTRIES} entries, which is the limit")
        return merged

    def restored(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        return {key: self.values.restored(value) for key, value in stored.items()}

    def show(self, value: Mapping[str, Any]) -> str:
        shown = (f"{self.keys.show(key)} {self.values.show(item)}" for key, item in value.items())
        return ", ".join(shown) or "none"


class Field(Struct, frozen=True):
    """An action's option, a sheet's field or a key of a file."""

    name: str
    kind: Kind
    default: Any = REQUIRED
    label: str = ""
    sticky: bool = False  # remembered for this character's next time
    leads: bool = False  # the box asks for it before it shows the form
    secret: bool = False  # hidden during secret rolls
    quiet: bool = False  # book-keeping: its changes are not announced
    told: bool = True  # false for long text, which no line of changes repeats
    suggest: Callable[[Any], Iterable[str]] | None = None  # a pick-list for text or keys, given the Play
    spends: bool = False  # uses something up, so a repeat leaves it out
    was: str = ""  # its name in an earlier version of the game
    shared: bool = False  # the same for every member of a group
    gm_only: bool = False  # never shown to a player, nor given by one
    closed: bool = False  # only what is on the pick-list will do
    # Given the Play: for each value of this option, the defaults that it gives to the others.
    presets: Callable[[Any], Mapping[str, Mapping[str, Any]]] | None = None
    # The same, but they hold only as a whole: when no other option is given.
    recalls: Callable[[Any], Mapping[str, Mapping[str, Any]]] | None = None
    follows: Callable[[Mapping[str, Any]], Any] | None = None  # its default, given the other values

    @property
    def title(self) -> str:
        return self.label or titled(self.name)


class Record(Kind, frozen=True):
    """A mapping with fixed keys. `noun` names a key in errors."""

    fields: dict[str, Field]
    noun: str = "key"

    @classmethod
    def of(cls, *fields: Field, noun: str = "key") -> "Record":
        return cls({field.name: field for field in fields}, noun)

    def defaults(self) -> dict[str, Any]:
        return {name: field.default for name, field in self.fields.items()}

    def given(self, raw: object, people: People = ()) -> dict[str, Any]:
        """Only the keys that are there. An empty value counts as left out, unless it can mean 'none'."""
        return self._read(raw, people, None)

    def read(self, raw: object, people: People = ()) -> dict[str, Any]:
        return self.complete(self.given(raw, people))

    def filled(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """With the defaults. One that has none stays REQUIRED."""
        values = {**self.defaults(), **given}
        for name, field in self.fields.items():
            if field.follows and name not in given:
                values[name] = field.follows(values)
        return values

    def complete(self, given: Mapping[str, Any]) -> dict[str, Any]:
        values = self.filled(given)
        for name, value in values.items():
            if value is REQUIRED:
                raise Mistake(f"the {self.noun} '{name}' is missing")
        return values

    def patch(self, current: Mapping[str, Any], raw: object, people: People = ()) -> dict[str, Any]:
        return {**current, **self._read(raw, people, current)}

    def restored(self, stored: Mapping[str, Any]) -> dict[str, Any]:
        known = {
            name: field.kind.restored(stored[name]) for name, field in self.fields.items() if name in stored
        }
        return self.defaults() | dict(stored) | known

    def _read(self, raw: object, people: People, current: Mapping[str, Any] | None) -> dict[str, Any]:
        values = {}
        for name, typed, value in entries(raw, Choice(self.fields.keys(), self.noun)):
            kind = self.fields[name].kind
            try:
                if current is not None:
                    values[name] = kind.patch(current[name], value, people)
                elif value is not None or isinstance(kind, Maybe):
                    values[name] = kind.read(value, people)
            except Mistake as mistake:
                raise _about(name, typed, mistake) from None
        return values

    def show(self, value: Mapping[str, Any]) -> str:
        shown = (
            f"{field.title.lower()} {field.kind.show(value[name])}"
            for name, field in self.fields.items()
            if value.get(name, field.default) != field.default and not field.quiet
        )
        return ", ".join(shown) or "as usual"


def difference(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """The patch that turns `old` into `new`."""
    patch: dict[str, Any] = {key: None for key in old if key not in new}
    for key, value in new.items():
        if key not in old:
            patch[key] = value
        elif value != old[key]:
            patch[key] = difference(old[key], value) if isinstance(value, dict) else value
    return patch
