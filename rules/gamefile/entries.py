"""A game file as a tree whose every entry knows its own line."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from rules.errors import KeyPath, Mistake, unknown
from rules.schema.kinds import Flag, Plain, wrong
from rules.words import fold

LONGEST_KEY = 60
# What people guess for a key. Spelling alone would take 'roll' for 'rows'.
_ALSO_CALLED = {"throw": ("roll", "dice"), "do": ("effect", "effects"), "when": ("if",), "title": ("name",)}


class Source(Protocol):
    """A YAML document that has been read."""

    name: str
    data: Any

    def line(self, path: KeyPath) -> int: ...


class Finding(Struct, frozen=True):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class BrokenGame(Exception):
    """A game file that cannot be played, with all that is known to be wrong in it."""

    def __init__(self, *findings: Finding) -> None:
        self.findings = tuple(dict.fromkeys(findings))
        super().__init__("\n".join(map(str, self.findings)))


class Entry(Struct, frozen=True):
    """`value` is None, text, a list of entries, or a mapping of them by their keys as typed."""

    value: Any
    source: Source
    path: KeyPath

    @property
    def place(self) -> str:
        return f"{self.source.name.rpartition('/')[2]}:{self.source.line(self.path)}"

    def broken(self, message: str, *below: str | int) -> BrokenGame:
        return BrokenGame(Finding(self.source.name, self.source.line((*self.path, *below)), message))

    @contextmanager
    def located(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            raise self.broken(mistake.message, *mistake.path) from None
        except RecursionError:
            raise self.broken("this rests on too long a chain of other formulas") from None

    def holding(self, value: Any) -> "Entry":
        return replace(self, value=value)

    def text(self, wanted: str = "text") -> str:
        if not isinstance(self.value, str) or not self.value.strip():
            raise self.broken(wrong(wanted, self.value).message)
        return " ".join(self.value.split())

    def flag(self) -> bool:
        with self.located():
            return Flag().read(Plain(self.text("true or false")))

    def listed(self) -> list["Entry"]:
        """A single value stands for a list of one."""
        items = self.value if isinstance(self.value, list) else [self]
        return [item for item in items if item.value is not None]

    def pairs(self) -> Iterator[tuple[str, "Entry"]]:
        if self.value is not None and not isinstance(self.value, dict):
            raise self.broken(wrong("a mapping, as 'name: value'", self.value).message)
        return iter((self.value or {}).items())

    def named(self) -> dict[str, "Entry"]:
        """By names that a formula can use."""
        found: dict[str, Entry] = {}
        for typed, entry in self.pairs():
            name = entry.name(typed)
            if name in found:
                raise entry.broken(f"'{typed}' repeats the name '{name}'")
            found[name] = entry
        return found

    def name(self, typed: str) -> str:
        name = fold(typed).replace("'", "").replace("’", "")
        if not (name[:1].isalpha() and name.isidentifier() and len(name) <= LONGEST_KEY):
            raise self.broken(
                f"'{typed[:80]}' cannot be a name: use letters, digits and spaces, starting with a letter, "
                f"and at most {LONGEST_KEY} of them"
            )
        return name

    def unlike_dice(self, name: str) -> None:
        """For a name that stands by itself in formulas."""
        if name == "df" or (name[0] == "d" and name[1:].isdecimal()):
            raise self.broken(f"a formula would take '{name}' for a die; choose another name")

    def keys(self, known: Collection[str]) -> dict[str, "Entry"]:
        """A mapping with fixed keys. One with an empty value counts as left out."""
        for typed, entry in self.pairs():
            if fold(typed) not in known:
                meant = [key for key in known if fold(typed) in _ALSO_CALLED.get(key, ())]
                raise entry.broken(unknown("key", typed, meant or known).message)
        return {key: entry for key, entry in self.named().items() if entry.value is not None}

    def plain(self) -> Any:
        """As the YAML had it."""
        if isinstance(self.value, dict):
            return {key: entry.plain() for key, entry in self.value.items()}
        return [entry.plain() for entry in self.value] if isinstance(self.value, list) else self.value


def tree(raw: Any, source: Source, path: KeyPath) -> Entry:
    """Within {...} or [...], YAML cuts max(a, b) at its comma. The pieces are joined again here."""
    if isinstance(raw, dict):
        mapping: dict[str, Entry] = {}
        last = ""
        for key, value in raw.items():
            if value is None and mapping and _is_cut(mapping[last]):
                mapping[last] = mapping[last].holding(Plain(f"{mapping[last].value}, {key}"))
            else:
                mapping[last := key] = tree(value, source, (*path, key))
        return Entry(mapping, source, path)
    if isinstance(raw, list):
        items: list[Entry] = []
        for index, value in enumerate(raw):
            if isinstance(value, str) and items and _is_cut(items[-1]):
                items[-1] = items[-1].holding(Plain(f"{items[-1].value}, {value}"))
            else:
                items.append(tree(value, source, (*path, index)))
        return Entry(items, source, path)
    return Entry(raw, source, path)


def _is_cut(entry: Entry) -> bool:
    text = entry.value
    return isinstance(text, Plain) and len(text) < 1000 and text.count("(") > text.count(")")


def merged(base: Entry, over: Entry) -> Entry:
    """Mappings change key by key, and anything else is replaced."""
    if not (isinstance(base.value, dict) and isinstance(over.value, dict)):
        return over
    typed = {fold(key): key for key in base.value}
    mapping = dict(base.value)
    for key, entry in over.value.items():
        old = typed.get(fold(key))
        mapping[old or key] = merged(mapping[old], entry) if old else entry
    return over.holding(mapping)
