"""Finding the people that a value names, from its kind alone."""

from collections.abc import Callable
from typing import Any

from rules.schema.kinds import Kind, Maybe, Person, Several, Words
from rules.schema.records import Keyed, Record

# Takes a name, its kind, and whether it is one of a list. None drops the name.
Rename = Callable[[str, Kind, bool], str | None]


class Mention(Words, frozen=True):
    """Any text, such as a Source of Fear. Where it is spelt like a sheet's name, it means that sheet."""


def renamed(kind: Kind, value: Any, rename: Rename, listed: bool = False) -> Any:
    """The value with each name in it replaced. A mapping may be a patch, with keys left out."""
    if value is None:
        return None
    match kind:
        case Person() | Mention():
            return rename(value, kind, listed)
        case Maybe():
            return renamed(kind.kind, value, rename, listed)
        case Several():
            items = [new for item in value if (new := renamed(kind.kind, item, rename, True)) is not None]
            return [item for at, item in enumerate(items) if kind.repeats or item not in items[:at]]
        case Keyed():
            keys = ((renamed(kind.keys, key, rename, True), item) for key, item in value.items())
            return {key: renamed(kind.values, item, rename) for key, item in keys if key is not None}
        case Record():
            return {
                key: renamed(kind.fields[key].kind, item, rename) if key in kind.fields else item
                for key, item in value.items()
            }
    return value


def names_in(kind: Kind, value: Any) -> list[str]:
    found: list[str] = []

    def keep(name: str, _kind: Kind, _listed: bool) -> str:
        found.append(name)
        return name

    renamed(kind, value, keep)
    return found
