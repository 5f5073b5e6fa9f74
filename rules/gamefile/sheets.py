"""What a game file's sheets start with, what they may hold, and how they are shown."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from types import SimpleNamespace
from typing import Any

from msgspec.structs import replace

from rules.engine.display import Track
from rules.errors import Mistake, Refusal, unknown
from rules.gamefile.book import Book
from rules.gamefile.dice_values import as_text
from rules.gamefile.fields import Declared
from rules.gamefile.frame import Failure, Frame
from rules.gamefile.names import Path
from rules.gamefile.places import NO_LIMITS, beyond_limits, dig, starting, with_part
from rules.gamefile.values import kind_for
from rules.schema.kinds import LARGEST, Choice, Whole, bare
from rules.schema.records import Field, Record
from rules.words import fold, titled


class Sheets:
    def __init__(self, book: Book) -> None:
        self._book, self._limits = book, book.names.limits
        named = (*book.derived, *book.conditions.flags)
        self._derived = {name: book.names.compiled(name, "sheet")[0] for name in named}
        leaves = {path: leaf for declared in book.fields.values() for path, leaf in declared.leaves()}
        self._shown = {
            path: leaf
            for path, leaf in leaves.items()
            if "track" in leaf.traits and not book.fields[path[0]].field.gm_only
        }
        self._falling = [path for path, leaf in self._shown.items() if "falls" in leaf.traits]
        if entry := book.keys.get("show"):
            self._shown = {}
            for each in entry.listed():
                path = tuple(map(fold, each.text().split(".")))
                found = {key: leaf for key, leaf in leaves.items() if key[: len(path)] == path}
                if not found or not all(
                    isinstance(bare(leaf.field.kind), Whole | Choice) for leaf in found.values()
                ):
                    raise each.broken(unknown("number or ladder", each.text(), map(".".join, leaves)).message)
                self._shown |= found

    def fields(self) -> Iterator[Field]:
        flags = self._book.conditions.all
        for name, declared in self._book.fields.items():
            follows = any(leaf.start for _, leaf in declared.leaves())
            quiet = declared.field.quiet or (name in flags and declared.type.base == "flag")
            yield replace(
                declared.field,
                quiet=quiet,
                follows=partial(self._follows, declared.field) if follows else None,
            )

    def _follows(self, field: Field, values: Mapping[str, Any]) -> Any:
        owner = Frame.blank(SimpleNamespace(**values))
        try:
            return starting(self._limits, owner, field.kind, (field.name,), field.default)
        except Refusal as refusal:
            raise Mistake(f"{field.name}: {refusal}") from None

    def with_starts(self, values: dict[str, Any], raw: object) -> dict[str, Any]:
        """Of a group that was given in part, the rest starts as it would have."""
        typed = {fold(key): value for key, value in raw.items()} if isinstance(raw, dict) else {}
        for name, declared in self._book.fields.items():
            if declared.members and isinstance(typed.get(name), dict):
                starts = any(leaf.start for _, leaf in declared.leaves())
                if starts:
                    start, kind = self._follows(declared.field, values), declared.field.kind
                    values[name] = kind.patch(
                        start, {key: each for key, each in typed[name].items() if each is not None}
                    )
        return values

    def check(self, sheet: Any, record: Record) -> None:
        try:
            for path, value, limit in beyond_limits(self._limits, Frame.blank(sheet), record):
                side = "above its maximum" if value > limit else "below its minimum"
                raise Mistake(f"{'.'.join(path)} {value} is {side}, {limit}", *path)
        except Refusal as refusal:
            raise Mistake(str(refusal)) from None

    def within_limits(self, values: dict[str, Any], record: Record) -> dict[str, Any]:
        sheet = SimpleNamespace(**values)
        with suppress(Refusal):
            for (name, *keys), _, limit in beyond_limits(self._limits, Frame.blank(sheet), record):
                setattr(sheet, name, with_part(getattr(sheet, name), keys, limit))
        return vars(sheet)

    def derived_fields(self) -> Iterator[Field]:
        flags = self._book.conditions.flags
        return (Field(name, kind_for(each.type), quiet=name in flags) for name, each in self._derived.items())

    def derived(self, sheet: Any) -> dict[str, Any]:
        """One that cannot be worked out, as for a division by zero, is none."""
        frame, values = Frame.blank(sheet), dict.fromkeys(self._derived)
        for name, formula in self._derived.items():
            with suppress(Refusal, Failure):
                values[name] = _plain(formula.get(frame))
        return values

    def tracks(self, sheet: Any) -> Iterator[Track]:
        frame = Frame.blank(sheet)
        for path, leaf in self._shown.items():
            value = dig(getattr(sheet, path[0]), path[1:])
            with suppress(Refusal):
                if value is not None and (track := self._track(frame, path, leaf, value)):
                    yield track

    def _track(self, frame: Frame, path: Path, leaf: Declared, value: Any) -> Track | None:
        kind, label = bare(leaf.field.kind), leaf.field.label or titled(path[-1])
        if isinstance(kind, Choice):
            names = list(kind.names)
            return Track(label, names.index(value), len(names) - 1, titled(kind.show(value)), field=path)
        assert isinstance(kind, Whole)
        _, high = self._limits.get(path, NO_LIMITS).ends(frame, kind)
        most = value if high == LARGEST else high
        tone: Any = "neutral" if "falls" not in leaf.traits else "warn" if value * 3 <= most else "good"
        text = str(value) if high == LARGEST else ""  # with no top, "2/2" would mislead
        return Track(label, value, most, text, tone, path) if most > 0 else None

    def distress(self, sheet: Any) -> tuple[int, ...]:
        return tuple(-(dig(getattr(sheet, path[0]), path[1:]) or 0) for path in self._falling[:1])


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return (
        value
        if isinstance(value, int | str | None)
        else str(value)
        if isinstance(value, Fraction)
        else as_text(value)
    )
