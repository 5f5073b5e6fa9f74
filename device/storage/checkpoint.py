"""Moves the newest actions from the `-wal` file into the `.db` itself, as soon as play pauses."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from time import monotonic

from device.storage import database

PAUSE = 1.5  # seconds without a write


def checkpoint(db: sqlite3.Connection) -> bool:
    """False if a reader or the disk stood in the way.

    The `-wal` is emptied too, or damage to it would make SQLite lay its first pages over newer ones.
    """
    try:
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")  # the slow part, during which play can still write
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.Error:
        return False


class Checkpointer:
    """Has a thread only while there is something to move, so an idle box does nothing."""

    def __init__(self, path: Path, on_pause: Callable[[], None] = lambda: None) -> None:
        self._path, self._on_pause = path, on_pause
        self._due = 0.0
        self._thread: threading.Thread | None = None
        self._guard, self._closed = threading.Lock(), threading.Event()

    def after_write(self) -> None:
        with self._guard:
            self._due = monotonic() + PAUSE
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="checkpoint", daemon=True)
                self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if thread := self._thread:
            thread.join()

    def _run(self) -> None:
        while not self._closed.wait(max(0, self._due - monotonic())):
            if (due := self._due) > monotonic():
                continue
            self._on_pause()
            done = self.now()
            with self._guard:
                if done and due == self._due:
                    self._thread = None
                    return
                self._due = max(self._due, monotonic() + PAUSE)

    def now(self) -> bool:
        try:
            with closing(database.connect(self._path, "mode=rw")) as db:
                db.execute("PRAGMA busy_timeout = 0")
                db.execute(f"PRAGMA synchronous = {database.SYNCHRONOUS}")
                return checkpoint(db)
        except sqlite3.Error:
            return False
