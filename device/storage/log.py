"""The `entries` table: what each action was, and what it changed.

Entries are numbered from 1 with no gaps, and never deleted; their status changes:

    live      part of the story
    undone    taken back, and can be redone
    dropped   taken back, and play went on
    replaced  played again at once, with Luck or a corrected face
    amended   played again by a later amendment

An amendment is one entry that holds the net change, followed by the replayed entries (`part_of` it).
A row's place, its report and its patch each have a checksum, so that damage to one spares the others.
Row 0 is no entry: its patch is the state with which the file began.
"""

import sqlite3
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct, json
from msgspec.structs import astuple, replace

from device.storage.database import Damaged, damaged, explained
from device.storage.patches import Patch
from rules.engine.display import Line
from rules.engine.report import Report, Step

STATUSES = ("live", "undone", "dropped", "replaced", "amended")
OPENING = 0
LOST = Report(
    Step("damaged"),
    "Damaged entry",
    "Damaged entry",
    "bad",
    reasons=(Line("The disk damaged the record of this action. The sheets are not affected."),),
)

_REPORT, _PATCH = json.Decoder(Report), json.Decoder(Patch)
_PLACE = "seq, status, at, origin, amends_from, part_of, amended_by, checksum"
_OF_REPORT, _OF_PATCH = 0, 1
_BATCH = 16


class Place(Struct, frozen=True):
    """Where an entry stands in the story. The status is `damaged` if that cannot be known."""

    seq: int
    status: str
    at: int = 0
    origin: int | None = None  # on an entry that was played again, the first of which it is a copy
    amends_from: int | None = None
    part_of: int | None = None
    amended_by: int | None = None


class Entry(Place, frozen=True):
    report: Report = LOST

    @property
    def damaged(self) -> bool:
        return self.report is LOST


def pack(patch: Patch) -> bytes:
    """A party's rest changes a little of many sheets that are much alike, and shrinks to a twentieth."""
    return zlib.compress(json.encode(patch), 1)


def _checksum(seq: int, column: int, content: bytes | None) -> int | None:
    """It covers where the content belongs, since one flipped bit can shift all of a row's columns."""
    return None if content is None else zlib.crc32(content, 2 * seq + column)


def _sound(seq: int, column: int, content: bytes | None, checksum: object) -> bytes | None:
    return content if content and _checksum(seq, column, content) == checksum else None


def _signed(place: Place) -> tuple[Any, ...]:
    columns = astuple(place)
    return *columns, zlib.crc32(json.encode(columns))


def _trusted(seq: int, row: tuple[Any, ...]) -> tuple[Any, ...]:
    """The columns of a Place."""
    sound = row and row[0] == seq and zlib.crc32(json.encode(row[:7])) == row[7]
    return row[:7] if sound else (seq, "damaged")


class Log:
    def __init__(self, db: sqlite3.Connection, path: Path | None) -> None:
        self._db, self._path = db, path

    def copy_to(self, db: sqlite3.Connection) -> None:
        """The whole file, and not only its log."""
        with explained(self._path):
            self._db.backup(db)

    def places(self, seqs: range) -> Iterator[Place]:
        return (Place(*_trusted(seq, row)) for seq, row in self._rows(seqs, _PLACE))

    def read(self, seqs: range, statuses: Collection[str] = STATUSES) -> Iterator[Entry]:
        """Those with one of the statuses, and any whose status is lost."""
        listed = ", ".join(f"'{status}'" for status in statuses)
        columns = f"{_PLACE}, iif(status IN ({listed}), CAST(report AS BLOB), NULL), report_checksum"
        for seq, row in self._rows(seqs, columns):
            place = _trusted(seq, row)
            if place[1] == "damaged":
                yield Entry(*place)
            elif place[1] in statuses:
                try:
                    report = _REPORT.decode(_sound(seq, _OF_REPORT, row[8], row[9]) or b"")
                except DecodeError:
                    report = LOST
                yield Entry(*place, report)  # type: ignore[call-arg]

    def patch(self, seq: int) -> Patch | None:
        row = self._fetch("seq, CAST(patch AS BLOB), patch_checksum", seq, seq).get(seq)
        packed = _sound(seq, _OF_PATCH, row[1], row[2]) if row else None
        return _PATCH.decode(zlib.decompress(packed)) if packed else None

    def contents(self, seqs: range) -> Iterator[tuple[Place, bytes | None, bytes | None]]:
        """Each row as `insert` takes it, less what is damaged."""
        columns = f"{_PLACE}, CAST(report AS BLOB), report_checksum, CAST(patch AS BLOB), patch_checksum"
        for seq, row in self._rows(seqs, columns):
            place = Place(*_trusted(seq, row))
            if row:
                yield place, _sound(seq, _OF_REPORT, *row[8:10]), _sound(seq, _OF_PATCH, *row[10:])
            else:
                yield place, None, None

    def damage(self, last: int) -> list[int]:
        """Reads every entry, and lists those that are not whole."""
        return [
            place.seq
            for place, report, patch in self.contents(range(1, last + 1))
            if place.status == "damaged" or not (report and patch)
        ]

    def insert(self, place: Place, report: bytes | None, patch: bytes | None) -> None:
        checksums = _checksum(place.seq, _OF_REPORT, report), _checksum(place.seq, _OF_PATCH, patch)
        self._db.execute(
            "INSERT INTO entries VALUES (?,?,?,?,?,?,?,?,?,?, CAST(? AS TEXT), ?)",
            (*_signed(place), *checksums, report, patch),
        )

    def to_mark(self, seqs: range) -> Iterator[Place]:
        """One that cannot be read now is marked so, or it might turn up later with its old status."""
        for place in self.places(seqs):
            if place.status == "damaged":
                self.mark(place, "damaged")
            else:
                yield place

    def mark(self, place: Place, status: str, amended_by: int | None = None) -> None:
        checksum = _signed(replace(place, status=status, amended_by=amended_by))[-1]
        sql = "UPDATE entries SET status = ?, amended_by = ?, checksum = ? WHERE seq = ?"
        if not self._db.execute(sql, (status, amended_by, checksum, place.seq)).rowcount:
            raise damaged(self._path, f"entry {place.seq} cannot be found")

    def _rows(self, seqs: range, columns: str) -> Iterator[tuple[int, tuple[Any, ...]]]:
        """A few at a time, so that a slow reader never holds up a checkpoint. A lost row is empty."""
        for start in range(0, len(seqs), _BATCH):
            batch = seqs[start : start + _BATCH]
            found = self._fetch(columns, min(batch), max(batch))
            for seq in batch:
                yield seq, found.get(seq) or self._fetch(columns, seq, seq).get(seq, ())

    def _fetch(self, columns: str, first: int, last: int) -> dict[int, tuple[Any, ...]]:
        """Each row is sought afresh, since stepping through a damaged page can find a row's old self."""
        seqs = range(first, last + 1)
        sql = f"SELECT {columns} FROM entries WHERE seq IN ({','.join('?' * len(seqs))}) ORDER BY seq DESC"
        with suppress(Damaged), explained(self._path):
            return {row[0]: row for row in self._db.execute(sql, seqs)}
        return {}
