"""Campaigns to and from a USB stick, and game files from one. No campaign is ever overwritten."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from device.appliance import stick
from device.errors import Problem
from device.games import SUFFIXES
from device.storage import backups, opening
from device.storage.layout import unused
from rules.words import counted

T = TypeVar("T")

FOLDER = "Trayside"
MOST_LISTED = 100


class Found(Struct, frozen=True):
    """`path` starts at the top of the stick."""

    path: Path
    name: str
    about: str = ""


def save_campaigns(paths: Sequence[Path]) -> list[str]:
    """What became of each. One that is damaged does not hold up the others."""
    with stick.mounted() as top:
        (top / FOLDER).mkdir(exist_ok=True)
        outcomes = [_save(path, top) for path in paths]
        if all(isinstance(outcome, Problem) for outcome in outcomes):
            raise Problem(outcomes[0])
        return [
            f"Not {path.name}: {str(outcome).rpartition(': ')[2]}"
            if isinstance(outcome, Problem)
            else outcome
            for path, outcome in zip(paths, outcomes, strict=True)
        ]


def _save(path: Path, top: Path) -> str | Problem:
    target = unused(lambda number: top / FOLDER / f"{path.stem}-copy-{number}.db")
    try:
        backups.copy_checked(path, target)
    except Problem as problem:
        return problem
    return str(target.relative_to(top))


def campaigns() -> list[Found]:
    """A file that is no campaign is listed too, so that choosing it can say what is wrong."""
    with stick.mounted() as top:
        return [_describe(top, path) for path in stick.files_on(top, (".db",))[:MOST_LISTED]]


def _describe(top: Path, path: Path) -> Found:
    with suppress(Problem):
        header = opening.peek(top / path).header
        return Found(path, header.name, f"{counted(header.revision, 'action')}, {path.name}")
    return Found(path, path.name, "Cannot be read")


def game_files() -> list[Found]:
    """They are not read until one is chosen."""
    with stick.mounted() as top:
        paths = stick.files_on(top, SUFFIXES)[:MOST_LISTED]
    return [Found(path, path.name, "/".join(path.parent.parts)) for path in paths]


def fetch(path: Path, shelve: Callable[[Path], T]) -> T:
    with stick.mounted() as top:
        return shelve(top / path)
