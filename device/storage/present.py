"""The `campaign` table: the campaign as it is now, in rows that are read whole or not at all.

Each row carries a checksum, and the header row carries their sum. So a changed bit, a lost row and a
stale one are all noticed. Keys that begin with an underscore are not part of the state, and are never undone.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from device.storage.database import FORMAT, HEADER, Damaged, damaged, explained

Rows = dict[str, Raw]

_HEADERS = (HEADER, f"{HEADER}:spare")  # any other row can be rebuilt from the log, but only with this one


class Header(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: str  # tells this campaign from any other that has had its file name
    game: str
    name: str
    revision: int = 0  # how many times the state was written, undos included
    played: int = 0  # when it last was, in Unix seconds
    restored: int = 0  # when it was brought back from a copy, if ever
    entries: int = 0  # the log's last entry
    undo: int = 0  # the entry that Undo would take back
    redo: int = 0
    commands: int = 0  # how many have been recorded
    lost: int = 0  # how many damaged entries the table has been told of
    state_sum: int = 0
    other_sum: int = 0


class Present(Struct, frozen=True):
    header: Header
    rows: Rows


def checksum(key: str, value: Raw | bytes) -> int:
    return crc32(value, crc32(key.encode()))


def is_state(key: str) -> bool:
    return not key.startswith("_")


def sums(rows: Rows) -> tuple[int, int]:
    """What the header's `state_sum` and `other_sum` must be."""
    totals = [0, 0]
    for key, value in rows.items():
        totals[not is_state(key)] += checksum(key, value)
    return totals[0], totals[1]


def _stored(db: sqlite3.Connection) -> Iterator[tuple[str, Raw | None]]:
    """Each row's key, and its value if the checksum holds."""
    sql = "SELECT CAST(key AS BLOB), CAST(value AS BLOB), checksum FROM campaign"
    for raw_key, value, stored in db.execute(sql):
        key = (raw_key or b"").decode(errors="replace")
        yield key, Raw(value) if value and checksum(key, value) == stored else None


def read(db: sqlite3.Connection, path: Path | None) -> Present:
    rows = {}
    with explained(path):
        for key, value in _stored(db):
            if value is None or key in rows:
                raise damaged(path, f"{_named(key)} does not match its checksum")
            rows[key] = value
        first, spare = _take_headers(rows)
        if not first or first != spare:
            raise damaged(path, "its header row is missing or out of date")
        header = json.decode(first, type=Header)
    if sums(rows) != (header.state_sum, header.other_sum):
        raise damaged(path, "a row is missing or out of date")
    return Present(header, rows)


def _named(key: str) -> str:
    field, _, name = key.partition(":")
    return f"the sheet of {name}" if field == "sheets" and name else f"the row {key[:40]!r}"


def salvaged(db: sqlite3.Connection, path: Path) -> Present:
    """Whatever can still be trusted in a damaged file. Rows may be missing."""
    rows = {}
    with suppress(Damaged), explained(path):
        for key, value in _stored(db):
            if value is not None:
                rows[key] = value
    with explained(path):
        return Present(json.decode(max(_take_headers(rows), key=len), type=Header), rows)


def _take_headers(rows: Rows) -> list[bytes]:
    return [bytes(rows.pop(key, b"")) for key in _HEADERS]


def create(db: sqlite3.Connection, header: Header, rows: Rows) -> Present:
    """Fills an empty table."""
    state_sum, other_sum = sums(rows)
    header = replace(header, state_sum=state_sum, other_sum=other_sum)
    seal(db, header)
    for key, value in rows.items():
        _put(db, key, value)
    return Present(header, rows)


def changed(db: sqlite3.Connection, present: Present, changes: Mapping[str, Raw | None]) -> Present:
    """Writes rows. The transaction must end with `seal`."""
    rows, totals = dict(present.rows), [present.header.state_sum, present.header.other_sum]
    for key, value in changes.items():
        if key in rows:
            totals[not is_state(key)] -= checksum(key, rows.pop(key))
        if value is None:
            db.execute("DELETE FROM campaign WHERE key = ?", (key,))
        else:
            rows[key] = value
            totals[not is_state(key)] += _put(db, key, value)
    return Present(replace(present.header, state_sum=totals[0], other_sum=totals[1]), rows)


def seal(db: sqlite3.Connection, header: Header) -> None:
    value = Raw(json.encode(header))
    for key in _HEADERS:
        _put(db, key, value)


def stored_header(db: sqlite3.Connection) -> Header | None:
    """None if its row is missing or damaged."""
    sql = "SELECT CAST(value AS BLOB), checksum FROM campaign WHERE key = ?"
    value, stored = db.execute(sql, (HEADER,)).fetchone() or (None, None)
    return json.decode(value, type=Header) if value and checksum(HEADER, value) == stored else None


def _put(db: sqlite3.Connection, key: str, value: Raw) -> int:
    db.execute(
        "INSERT INTO campaign VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET value = ?2, checksum = ?3",
        (key, bytes(value).decode(), stamp := checksum(key, value)),
    )
    return stamp
