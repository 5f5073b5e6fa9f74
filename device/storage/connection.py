"""An open save file: its one writer, its transactions, and the copy in memory of its `campaign` table."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Self

from msgspec.structs import replace

from device.errors import Problem
from device.storage import database, opening, present
from device.storage.checkpoint import Checkpointer, checkpoint
from device.storage.database import FORMAT, DiskTrouble, damaged, explained, format_of, holds_campaign
from device.storage.latest import LatestNote
from device.storage.layout import has_bytes
from device.storage.lock import Lock
from device.storage.log import Log
from device.storage.patches import Parts
from device.storage.present import Header, Present

_EMPTY = Present(Header(id="", game="", name=""), {})


class Connection:
    def __init__(self, db: sqlite3.Connection, path: Path | None, now: Present = _EMPTY) -> None:
        self.db, self.path, self._now = db, path, now
        self.entries = Log(db, path)
        self._closing = ExitStack()
        self._unwritable = ""  # why every write is refused, if so
        self._writer: _Writer | None = None
        self._in_transaction = self._half_written = False

    @classmethod
    def in_memory(cls) -> Self:
        return cls(sqlite3.connect(":memory:", isolation_level=None), None)

    @classmethod
    def for_reading(cls, path: Path) -> Self:
        """Safe while another process plays it. A file of an older format is left as it is."""
        with ExitStack() as stack:
            db = stack.enter_context(closing(database.open_reader(path)))
            now = opening.read_up_to_date(db, path)
            db, log = stack.enter_context(opening.as_present_format(db, path))
            save = cls(db, path, now)
            save.entries, save._closing = log, stack.pop_all()
        return save

    @classmethod
    def for_writing(cls, path: Path) -> Self:
        """On a full or read-only disk the campaign still opens, and each write is refused."""
        if holds_campaign(path) and not database.writable(path):
            return cls._refusing(path, f"{path}: the disk is read-only")
        with ExitStack() as stack:
            lock = stack.enter_context(closing(Lock(path)))
            if not holds_campaign(path):
                opening.clear_name(path)
            db = stack.enter_context(closing(database.open_writer(path)))
            found = format_of(db, path)
            now = opening.read_up_to_date(db, path) if found else _EMPTY
            if found not in (0, FORMAT):
                try:
                    opening.upgrade(db, path, now)
                except DiskTrouble as trouble:
                    stack.close()
                    return cls._refusing(path, str(trouble))
                now = present.read(db, path)
            stack.pop_all()
        save = cls(db, path, now)
        save._writer = _Writer(path, lock)
        if has_bytes(path, "-wal"):
            save._writer.wrote(now.header)
        return save

    @classmethod
    def _refusing(cls, path: Path, why: str) -> Self:
        save = cls.for_reading(path)
        save._unwritable = why
        return save

    def close(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            writer.close(self.db)
        self.db.close()
        self._closing.close()

    @property
    def header(self) -> Header:
        return self._now.header

    @property
    def started(self) -> bool:
        return self._now is not _EMPTY

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """The writes within reach the disk together, or not at all."""
        if self._in_transaction:
            with self._joining():
                yield
            return
        with self._writing() as before:
            yield
            self._refuse_if_half_written()
            if self._now is before:
                return
            present.seal(self.db, self.header)
            self.db.commit()
            committed = self._now
        self._now = committed
        if self._writer:
            self._writer.wrote(self.header)

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Whatever is written within is taken back."""
        with self._writing():
            yield

    @contextmanager
    def _writing(self) -> Iterator[Present]:
        """Ends by taking back all that was not committed, and by forgetting it."""
        if self._unwritable:
            raise DiskTrouble(self._unwritable)
        before = self._now
        with explained(self.path):
            self.db.execute("BEGIN IMMEDIATE")
            self._in_transaction, self._half_written = True, False
            try:
                if self.started and present.stored_header(self.db) != self.header:
                    if present.read(self.db, self.path).header == self.header:
                        raise damaged(self.path, "its header row cannot be found")
                    raise self._changed_elsewhere()
                yield before
            finally:
                self._now, self._in_transaction = before, False
                self.db.rollback()

    @contextmanager
    def _joining(self) -> Iterator[None]:
        """A write that fails part of the way spoils the whole transaction, even if its error is caught."""
        self._refuse_if_half_written()
        changes = self.db.total_changes
        try:
            with explained(self.path):
                yield
        except BaseException:
            self._half_written |= changes != self.db.total_changes or not self.db.in_transaction
            raise

    def _refuse_if_half_written(self) -> None:
        if self._half_written:
            raise DiskTrouble(f"{self.path}: a write failed, so nothing was saved")

    def _changed_elsewhere(self) -> Problem:
        return Problem(f"{self.path}: something else changed this campaign; open it again")

    def _store(self, parts: Parts) -> None:
        self._now = present.changed(self.db, self._now, parts)

    def _set(self, **fields: Any) -> None:
        """Changes the header."""
        self._now = Present(replace(self.header, **fields), self._now.rows)


class _Writer:
    """What only the one writer of a file has."""

    def __init__(self, path: Path, lock: Lock) -> None:
        self._lock, self._note = lock, LatestNote(path)
        self._checkpointer = Checkpointer(path, self._note.sync)

    def wrote(self, header: Header) -> None:
        self._note.write(header)
        self._checkpointer.after_write()

    def close(self, db: sqlite3.Connection) -> None:
        self._checkpointer.close()
        self._note.close(needed=not checkpoint(db))
        db.close()
        self._lock.close()
