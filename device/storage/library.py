"""The box's campaigns: one save file each, and a note of which was open last."""

import re
import threading
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from msgspec import Struct

from device.errors import Problem
from device.games import AnyGame
from device.storage import backups
from device.storage.database import Damaged, DiskTrouble, holds_campaign
from device.storage.files import sync, write_whole
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from rules.engine.state import State
from rules.words import fold


class Shelved(Struct, frozen=True):
    """`trouble` says why it cannot be read, if so."""

    path: Path
    name: str
    game: str = ""
    people: tuple[str, ...] = ()
    trouble: str = ""


def open_table(path: Path) -> Table:
    if not holds_campaign(path):
        raise Damaged(f"{path}: this save file is missing or empty")
    save = SaveFile.for_writing(path)
    try:
        return Table(save)
    except Problem:
        save.close()
        raise


class Library:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "campaigns"
        self._bookmark = data_dir / "last-campaign"
        self._naming = threading.Lock()  # a phone's upload is adopted off the table's thread

    def paths(self) -> list[Path]:
        return sorted(self.folder.glob("*.db"))

    def campaigns(self) -> list[Shelved]:
        return [_describe(path) for path in self.paths()]

    def current(self) -> Path | None:
        with suppress(OSError, ValueError):
            path = self.folder / self._bookmark.read_text(encoding="utf-8").strip()
            if path.is_file() or backups.backups_of(path):
                return path
        return max(self.paths(), key=lambda path: path.stat().st_mtime, default=None)

    def open(self, path: Path) -> Table:
        table = open_table(path)
        self._mark(path)
        return table

    def create(self, game: AnyGame, state: State, name: str = "") -> Table:
        if not name:
            taken = {each.name for each in self.campaigns()}
            name = next(each for number in count(1) if (each := f"{game.title} {number}") not in taken)
        # Made in memory first, so that a cut in power leaves a whole campaign or none.
        with self._naming, closing(SaveFile.in_memory()) as draft:
            path = self._unused_path(name)
            Table.start(draft, game, state, name)
            write_whole(path, draft.db.serialize())
        return self.open(path)

    def adopt(self, source: Path) -> Path:
        """Checks a save file and shelves a copy as a campaign of its own. Nothing is overwritten."""
        with closing(SaveFile.for_reading(source)) as save:
            name = Table(save).name
        incoming = self.folder / f"{threading.get_ident()}.incoming"
        backups.copy_checked(source, incoming)
        try:
            with self._naming:
                path = incoming.rename(self._unused_path(name))
            sync(self.folder)
        except OSError as error:
            raise DiskTrouble(f"{self.folder}: {error.strerror}") from None
        return path

    def _unused_path(self, name: str) -> Path:
        stem = re.sub(r"[^a-z0-9]+", "-", fold(name)).strip("-")[:40] or "campaign"
        paths = (self.folder / f"{stem}{f'-{number}' if number > 1 else ''}.db" for number in count(1))
        return next(path for path in paths if not _has_traces(path))

    def _mark(self, path: Path) -> None:
        with suppress(OSError, DiskTrouble):  # without it, the newest file opens next time
            if path.parent == self.folder and not (self._bookmark.exists() and self.current() == path):
                write_whole(self._bookmark, path.name.encode())


def _has_traces(path: Path) -> bool:
    """A log or backups left by a deleted campaign must never be taken for a new one's."""
    return path.exists() or Path(f"{path}-wal").exists() or bool(backups.backups_of(path))


def _describe(path: Path) -> Shelved:
    try:
        with closing(SaveFile.for_reading(path)) as save:
            parts = save.parts()
    except Problem as problem:
        return Shelved(path, path.stem, trouble=str(problem).removeprefix(f"{path}: "))
    return Shelved(path, parts["name"], parts["game"], tuple(parts.get("order", ())))
