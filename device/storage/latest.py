"""A note beside an open campaign of how far play has come.

The newest actions are in the `-wal` file for a few seconds, and SQLite drops a damaged or missing one
without a word. This note is how that is noticed. It is written after each commit, and synced only when
play pauses, so it may lag behind the campaign but cannot run ahead of it.
"""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from device.storage.files import sync
from device.storage.layout import LATEST, beside
from device.storage.present import Header


def _line(campaign: str, revision: int) -> bytes:
    text = f"{campaign} {revision:012}"
    return f"{text} {crc32(text.encode()):08x}\n".encode()


def noted(path: Path) -> tuple[str, int] | None:
    """The campaign's id and its revision, unless the note is missing or damaged."""
    with suppress(OSError, ValueError):
        line = beside(path, LATEST).read_bytes()
        campaign, revision, _ = line.decode().split()
        if line == _line(campaign, int(revision)):
            return campaign, int(revision)
    return None


class LatestNote:
    def __init__(self, path: Path) -> None:
        self._path = beside(path, LATEST)
        self._descriptor: int | None = None

    def write(self, header: Header) -> None:
        with suppress(OSError):  # the action is safe on disk already, and must not be reported as failed
            if self._descriptor is None:
                self._descriptor = os.open(self._path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o666)
            os.pwrite(self._descriptor, _line(header.id, header.revision), 0)

    def sync(self) -> None:
        with suppress(OSError):
            sync(self._path)

    def close(self, needed: bool) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
        if not needed:
            with suppress(OSError):
                self._path.unlink()
