"""A campaign on disk: the present state, and a log of what each action did.

Every write is one transaction, synced before it returns. Entries are never deleted; their status changes:

    live      part of the story
    undone    taken back, and can be redone
    dropped   taken back, and play went on
    replaced  played again at once, with Luck or a corrected face
    amended   played again by a later amendment

An amendment is one entry that holds the net change, followed by the replayed entries (`part_of` it).
"""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from msgspec import Struct, json

from device.errors import Problem
from device.storage import database
from device.storage.database import Lock, damaged, explained
from device.storage.parts import Patch, side
from rules.engine.report import Report

_REPORT, _PATCH = json.Decoder(Report), json.Decoder(Patch)
_COLUMNS = "seq, status, at, amends_from, part_of, deed"


class Entry(Struct, frozen=True):
    seq: int
    status: str
    at: int
    amends_from: int | None
    part_of: int | None
    report: Report


class SaveFile:
    def __init__(self, db: sqlite3.Connection, path: Path | None, lock: Lock | None = None) -> None:
        self.db, self.path, self._lock = db, path, lock
        self._rehearsing = False

    @classmethod
    def for_writing(cls, path: Path) -> Self:
        db, lock = database.open_writer(path)
        return cls(db, path, lock)

    @classmethod
    def for_reading(cls, path: Path) -> Self:
        return cls(database.open_reader(path), path)

    @classmethod
    def in_memory(cls) -> Self:
        return cls(sqlite3.connect(":memory:", isolation_level=None), None)

    def close(self) -> None:
        self.db.close()
        if self._lock:
            self._lock.release()
            self._lock = None

    @property
    def started(self) -> bool:
        with explained(self.path):
            return bool(self.db.execute("PRAGMA user_version").fetchone()[0])

    def start(self, parts: Mapping[str, Any]) -> None:
        with self._transaction():
            for statement in database.SCHEMA:
                self.db.execute(statement)
            self._store({**parts, "revision": 0})

    def parts(self) -> dict[str, Any]:
        with explained(self.path):
            parts = {
                key: json.decode(value) for key, value in self.db.execute("SELECT key, value FROM campaign")
            }
        if not {"game", "name", "revision"} <= parts.keys():
            raise damaged(self.path, "its first rows are missing")
        return parts

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Whatever is written within is taken back."""
        with explained(self.path):
            self.db.execute("BEGIN IMMEDIATE")
        self._rehearsing = True
        try:
            yield
        finally:
            self._rehearsing = False
            self.db.rollback()

    # Reading the log

    def entries(self, where: str = "1", *values: object, newest_first: bool = False) -> Iterator[Entry]:
        order = "DESC" if newest_first else "ASC"
        with explained(self.path):
            for *columns, report in self.db.execute(
                f"SELECT {_COLUMNS} FROM entries WHERE {where} ORDER BY seq {order}", values
            ):
                yield Entry(*columns, _REPORT.decode(report))  # type: ignore[call-arg]

    def to_undo(self) -> Entry | None:
        return next(self.entries("status = 'live' AND part_of IS NULL", newest_first=True), None)

    def to_redo(self) -> Entry | None:
        return next(self.entries("status = 'undone' AND part_of IS NULL"), None)

    def story(self, before: int = 2**62) -> Iterator[Entry]:
        """The actions that stand, as amended, newest first."""
        return self.entries("status = 'live' AND amends_from IS NULL AND seq < ?", before, newest_first=True)

    def patch(self, entry: Entry) -> Patch:
        with explained(self.path):
            return _PATCH.decode(
                self.db.execute("SELECT patch FROM entries WHERE seq = ?", (entry.seq,)).fetchone()[0]
            )

    # Writing. Each takes the revision that the caller believes is on disk.

    def append(self, revision: int, report: Report, patch: Patch) -> None:
        with self._revising(revision, side(patch, forward=True)):
            self._end_redo()
            self._insert(report, patch)

    def replace(self, revision: int, entry: Entry, report: Report, patch: Patch, net: Patch) -> None:
        with self._revising(revision, side(net, forward=True)):
            self._end_redo()
            self.db.execute("UPDATE entries SET status = 'replaced' WHERE seq = ?", (entry.seq,))
            self._insert(report, patch)

    def amend(
        self, revision: int, first: int, summary: Report, net: Patch, redone: Sequence[tuple[Report, Patch]]
    ) -> None:
        with self._revising(revision, side(net, forward=True)):
            self._end_redo()
            head = self._insert(summary, net, amends_from=first)
            self._supersede(first, head)
            for report, patch in redone:
                self._insert(report, patch, part_of=head)

    def turn(self, revision: int, entry: Entry, forward: bool, parts: Mapping[str, Any]) -> None:
        """Redoes an entry, or undoes it."""
        with self._revising(revision, parts):
            status = "live" if forward else "undone"
            self.db.execute("UPDATE entries SET status = ? WHERE seq = ?", (status, entry.seq))
            if entry.amends_from is None:
                return
            self.db.execute(
                "UPDATE entries SET status = ?1 WHERE seq > ?2 AND part_of = ?2", (status, entry.seq)
            )
            if forward:
                self._supersede(entry.amends_from, entry.seq)
            else:
                self.db.execute(
                    "UPDATE entries SET status = 'live', amended_by = NULL"
                    " WHERE seq BETWEEN ?1 AND ?2 AND amended_by = ?2",
                    (entry.amends_from, entry.seq),
                )

    def rename(self, name: str) -> None:
        with self._transaction():
            self._store({"name": name})

    def _supersede(self, first: int, head: int) -> None:
        self.db.execute(
            "UPDATE entries SET status = 'amended', amended_by = ?2"
            " WHERE seq BETWEEN ?1 AND ?2 AND status = 'live' AND amends_from IS NULL",
            (first, head),
        )

    def _end_redo(self) -> None:
        self.db.execute("UPDATE entries SET status = 'dropped' WHERE status = 'undone'")

    def _insert(
        self, report: Report, patch: Patch, amends_from: int | None = None, part_of: int | None = None
    ) -> int:
        row = (
            int(time.time()),
            amends_from,
            part_of,
            json.encode(report).decode(),
            json.encode(patch).decode(),
        )
        sql = "INSERT INTO entries (at, amends_from, part_of, deed, patch, status) VALUES (?,?,?,?,?, 'live')"
        return self.db.execute(sql, row).lastrowid or 0

    def _store(self, parts: Mapping[str, Any]) -> None:
        for key, value in parts.items():
            if value is None:
                self.db.execute("DELETE FROM campaign WHERE key = ?", (key,))
            else:
                self.db.execute(
                    "INSERT OR REPLACE INTO campaign VALUES (?, ?)", (key, json.encode(value).decode())
                )

    @contextmanager
    def _revising(self, revision: int, parts: Mapping[str, Any]) -> Iterator[None]:
        with self._transaction():
            sql = "UPDATE campaign SET value = ? WHERE key = 'revision' AND value = ?"
            if not self.db.execute(sql, (str(revision + 1), str(revision))).rowcount:
                raise Problem(f"{self.path}: something else changed this campaign; open it again")
            self._store(parts)
            yield

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with explained(self.path):
            if self._rehearsing:
                yield
                return
            self.db.execute("BEGIN IMMEDIATE")
            with self.db:
                yield
