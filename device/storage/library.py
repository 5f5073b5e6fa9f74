"""The box's campaigns: one save file each, and a note of which was open last."""

import re
import shutil
import threading
from collections import Counter
from collections.abc import Iterable
from contextlib import ExitStack, closing, suppress
from itertools import chain, count
from pathlib import Path

from msgspec import Struct, json
from msgspec.structs import replace

from device.errors import Problem
from device.storage import backups, opening
from device.storage.database import DiskTrouble, explained, on_disk, require_campaign
from device.storage.files import move_campaign, sync, write_whole
from device.storage.layout import has_traces, unused
from device.storage.lock import Lock
from device.storage.savefile import SaveFile
from rules.engine.game import AnyGame
from rules.engine.state import State
from rules.words import fold

DELETED_KEPT = 5


class Shelved(Struct, frozen=True):
    """`trouble` says why it cannot be read, if so. Times are in Unix seconds, and 0 for never."""

    path: Path
    name: str
    game: str = ""
    people: tuple[str, ...] = ()
    day: int = 1
    actions: int = 0
    played: int = 0
    restored: int = 0
    trouble: str = ""


def open_save(path: Path) -> SaveFile:
    """For playing on. It is known to load."""
    require_campaign(path)
    with ExitStack() as stack:
        save = stack.enter_context(closing(SaveFile.for_writing(path)))
        save.load()
        stack.pop_all()
    return save


class Library:
    def __init__(self, data_dir: Path) -> None:
        self.data_dir, self.folder = data_dir, data_dir / "campaigns"
        self._bookmark = data_dir / "last-campaign"
        self._naming = threading.Lock()  # a phone's upload is adopted off the table's thread

    def paths(self) -> list[Path]:
        """With any whose file is lost but whose backups are not."""
        backed_up = (self.folder / each.name for each in self.folder.glob("backups/*.db"))
        return sorted({*self.folder.glob("*.db"), *filter(has_traces, backed_up)})

    def campaigns(self) -> list[Shelved]:
        """Two of one name, such as a file that was copied by hand, are told apart by their file names."""
        shelf = [_describe(path) for path in self.paths()]
        uses = Counter(each.name for each in shelf)
        return [
            replace(each, name=f"{each.name} ({each.path.name})") if uses[each.name] > 1 else each
            for each in shelf
        ]

    def current(self) -> Path | None:
        with suppress(OSError, ValueError):
            path = self.folder / self._bookmark.read_text(encoding="utf-8").strip()
            if path.is_file() or has_traces(path):
                return path
        return max(self.folder.glob("*.db"), key=lambda path: path.stat().st_mtime, default=None)

    def open(self, path: Path) -> SaveFile:
        save = open_save(path)
        self._mark(path)
        return save

    def create(self, game: AnyGame, state: State, name: str = "") -> SaveFile:
        name = name or self._unused_name(f"{game.title} {number}" for number in count(1))
        # Made in memory first, so that a cut in power leaves a whole campaign or none.
        with self._naming, closing(SaveFile.in_memory()) as draft:
            path = self._unused_path(name)
            draft.start(game.id, replace(state, game_text=game.text), name)
            write_whole(path, draft.db.serialize())
        return self.open(path)

    def adopt(self, source: Path) -> Path:
        """Checks a save file and shelves a copy as a campaign of its own. Nothing is overwritten."""
        incoming = self.folder / f"{threading.get_ident()}.incoming"
        backups.copy_checked(source, incoming)
        with on_disk(self.folder), self._naming:
            with closing(SaveFile.for_writing(incoming)) as save:
                was = save.header.name
                marks = chain(["", " (restored)"], (f" (restored {number})" for number in count(2)))
                name = self._unused_name(was + mark for mark in marks)
                save.set_apart(name)
            path = incoming.rename(self._unused_path(name))
            sync(self.folder)
        return path

    def delete(self, path: Path) -> None:
        """The campaign must be closed. The last few are kept in `deleted`, in case of a slip."""
        deleted = self.folder / "deleted"
        with on_disk(path), closing(Lock(path)):
            earlier = sorted(each for each in deleted.glob("*") if each.name.isdecimal())
            folder = deleted / f"{int(earlier[-1].name) + 1 if earlier else 1:04}"
            move_campaign(path, folder / path.name, with_backups=True)
            path.unlink(missing_ok=True)  # if it was a link
            for stale in earlier[: 1 - DELETED_KEPT]:
                shutil.rmtree(stale)

    def _unused_name(self, names: Iterable[str]) -> str:
        taken = {_describe(path).name for path in self.paths()}
        return next(name for name in names if name not in taken)

    def _unused_path(self, name: str) -> Path:
        stem = re.sub(r"[^a-z0-9]+", "-", fold(name)).strip("-")[:40] or "campaign"
        return unused(lambda number: self.folder / f"{stem}{f'-{number}' if number > 1 else ''}.db")

    def _mark(self, path: Path) -> None:
        with suppress(OSError, DiskTrouble):  # without it, the newest file opens next time
            if path.parent == self.folder and not (self._bookmark.exists() and self.current() == path):
                write_whole(self._bookmark, path.name.encode())


def _describe(path: Path) -> Shelved:
    try:
        now = opening.peek(path)
        with explained(path):
            people = json.decode(now.rows.get("sheets", b"[]"), type=tuple[str, ...])
            day = json.decode(now.rows.get("day", b"1"), type=int)
    except Problem as problem:
        return Shelved(path, path.stem, trouble=str(problem).removeprefix(f"{path}: "))
    header = now.header
    return Shelved(
        path, header.name, header.game, people, day, header.revision, header.played, header.restored
    )
