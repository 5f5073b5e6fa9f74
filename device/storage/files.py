"""Writing, copying and moving files so that they survive a pulled plug."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from device.storage.database import SMALL_CACHE, check_pages, connect, explained, on_disk
from device.storage.layout import BESIDE, backup_folder, beside


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync(folder.parent)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to fill. Afterwards `path` holds all of that or what it held before, never a part."""
    partial = path.with_name(f"{path.name}.part")
    try:
        with on_disk(path):
            make_folder(path.parent)
            partial.unlink(missing_ok=True)
            yield partial
            sync(partial)
            partial.replace(path)
            sync(path.parent)
    finally:
        with suppress(OSError):
            partial.unlink()


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    with replacing(path) as partial:
        partial.touch(mode)
        partial.write_bytes(data)


@contextmanager
def new_database(path: Path) -> Iterator[sqlite3.Connection]:
    """It appears whole, as one file with nothing beside it, or not at all."""
    with replacing(path) as partial, explained(path), closing(connect(partial, "mode=rwc")) as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")  # synced once, at the end
        db.execute(SMALL_CACHE)
        yield db
        db.execute("PRAGMA journal_mode = DELETE")


def copy_database(db: sqlite3.Connection, source: Path, target: Path) -> None:
    with new_database(target) as copy, explained(source):
        db.backup(copy)
        check_pages(copy, source)


def move_campaign(path: Path, target: Path, with_backups: bool = False) -> None:
    """Moves a closed save file, and whatever lies beside it."""
    moves = [(beside(path, suffix), Path(f"{target}{suffix}")) for suffix in ("", *BESIDE)]
    if with_backups:
        moves.append((backup_folder(path), backup_folder(target)))
    with on_disk(path):
        for old, new in moves:
            if old.exists():
                make_folder(new.parent)
                old.rename(new)
                # Or a cut in power could leave the old files beside the next one of this name.
                sync(new.parent)
                sync(old.parent)
