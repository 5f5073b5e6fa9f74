"""The campaigns on the box."""

from pathlib import Path

from msgspec import Struct

from device.games import game_files, shipped_title
from device.storage.library import Library
from device.table.game_shelf import GameShelf
from rules.errors import Refusal
from rules.words import titled


class Listed(Struct, frozen=True):
    """`trouble` says why it cannot be read, if so. Times are in Unix seconds, and 0 for never."""

    file: str
    name: str
    game: str
    people: tuple[str, ...]
    actions: int
    played: int
    restored: int
    trouble: str
    open: bool


def games(library: Library) -> GameShelf:
    return GameShelf(library.data_dir)


def shelf(library: Library, current: Path | None) -> list[Listed]:
    """It reads every save file."""
    titles = {name: shipped_title(name) for name in game_files()}
    return [
        Listed(
            each.path.name,
            each.name,
            titles.get(each.game) or titled(each.game),
            each.people,
            each.actions,
            each.played,
            each.restored,
            each.trouble,
            each.path == current,
        )
        for each in library.campaigns()
    ]


def find(library: Library, file: str) -> Path:
    if not (path := next((path for path in library.paths() if path.name == file), None)):
        raise Refusal("There is no such campaign on the box")
    return path
