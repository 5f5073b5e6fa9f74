"""The campaigns on the box."""

from pathlib import Path

from msgspec import Struct

from device.games import game_files, shipped_title
from device.storage.library import Library
from device.storage.savefile import SaveFile
from device.table.commands import NewCampaign, Receipt
from device.table.game_shelf import GameShelf
from rules.engine.state import State
from rules.errors import Refusal
from rules.schema.kinds import Choice, Words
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


def create(library: Library, command: NewCampaign) -> SaveFile:
    name = Words().read(command.name) if command.name.strip() else ""
    on_box = games(library)
    chosen = Choice([each.name for each in on_box.games()], "game").read(command.game)
    game, state = on_box.starter(chosen).opening() if command.starter else (on_box.game(chosen), State())
    save = library.create(game, state, name)
    if command.id:
        save.record_command(command.id, Receipt())
    return save


def delete(library: Library, file: str, playing: Path | None) -> None:
    if (path := find(library, file)) == playing:
        raise Refusal("This campaign is in play. Switch to another first")
    library.delete(path)
