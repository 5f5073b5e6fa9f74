"""Reads the files of format 1, which had no checksums, as format 2.

This works on their JSON and on no class of the rules, so it holds whatever becomes of those.
"""

import sqlite3
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Raw, convert, json

from device.storage.database import Damaged, damaged, explained
from device.storage.log import STATUSES, Log, Place, pack
from device.storage.patches import Patch
from device.storage.present import Header, Present

_RENAMED = {"sheet": "sheets", "order": "sheets", "habit": "last_choices"}


def read(db: sqlite3.Connection, path: Path) -> Present:
    with explained(path):
        rows = db.execute("SELECT key, CAST(value AS BLOB) FROM campaign")
        values = {str(key): json.decode(value or b"") for key, value in rows}
        own = {key: values.pop(key, None) for key in ("game", "name", "revision")}
        header = convert(own | {"id": _id(db)} | _ends(db), Header)
        if {f"sheet:{name}" for name in convert(values.get("order", []), list[str])} != {
            key for key in values if key.startswith("sheet:")
        }:
            raise damaged(path, "a sheet is missing")
        return Present(header, _parts(values))


def _id(db: sqlite3.Connection) -> str:
    """A campaign and its backups share their first entry. With none, it could be any campaign's."""
    first = db.execute("SELECT CAST(at || deed AS BLOB) FROM entries ORDER BY seq LIMIT 1").fetchone()
    return blake2b(first[0] or b"", digest_size=8).hexdigest() if first else ""


def _ends(db: sqlite3.Connection) -> dict[str, int]:
    queries = {
        "entries": "seq FROM entries ORDER BY seq DESC",
        "played": "at FROM entries ORDER BY seq DESC",
        "undo": "seq FROM entries WHERE status = 'live' AND part_of IS NULL ORDER BY seq DESC",
        "redo": "seq FROM entries WHERE status = 'undone' AND part_of IS NULL ORDER BY seq",
    }
    return {name: (db.execute(f"SELECT {sql} LIMIT 1").fetchone() or [0])[0] for name, sql in queries.items()}


def _parts(values: dict[str, Any]) -> dict[str, Raw]:
    parts: dict[str, Any] = {}
    for key, value in values.items():
        field, colon, name = key.partition(":")
        if key == "house_rules" and value is not None:
            rules = convert(value, dict[str, Any])
            parts |= {key: list(rules)} | {f"{key}:{each}": rule for each, rule in rules.items()}
        elif value is not None:
            parts[_RENAMED.get(field, field) + colon + name] = value
    return {key: Raw(json.encode(value)) for key, value in parts.items()}


class ConvertingLog(Log):
    """A log of the present format, which takes each entry from an old file when it is first read."""

    def __init__(self, db: sqlite3.Connection, path: Path, old: sqlite3.Connection, entries: int) -> None:
        super().__init__(db, path)
        self._old, self._entries = old, entries
        self._converted = bytearray(entries + 1)

    def convert(self, first: int = 1, last: int | None = None) -> None:
        """What cannot be read is left out, and is a damaged entry from then on."""
        sql = """SELECT CAST(status AS BLOB), at, amends_from, part_of, amended_by,
            CAST(deed AS BLOB), CAST(patch AS BLOB) FROM entries WHERE seq = ?"""
        for seq in range(max(first, 1), 1 + min(self._entries, self._entries if last is None else last)):
            if not self._converted[seq]:
                row = None
                with suppress(Damaged), explained(self._path):
                    row = self._old.execute(sql, (seq,)).fetchone()
                if row:
                    self.insert(_place(seq, *row[:5]), _report(row[5] or b""), _patch(row[6] or b""))
                self._converted[seq] = True

    def copy_to(self, db: sqlite3.Connection) -> None:
        with explained(self._path):
            self.convert()
            self._db.commit()
        super().copy_to(db)

    def _fetch(self, columns: str, first: int, last: int) -> dict[int, tuple[Any, ...]]:
        with explained(self._path):
            self.convert(first, last)
        return super()._fetch(columns, first, last)


def _place(seq: int, status: bytes | None, at: Any, *links: Any) -> Place:
    place = Place(seq, (status or b"").decode(errors="replace"), at, None, *links)
    sound = place.status in STATUSES and all(isinstance(each or 0, int) for each in (at, *links))
    return place if sound else Place(seq, "damaged")


def _report(text: bytes) -> bytes | None:
    with suppress(DecodeError, UnicodeDecodeError, KeyError):
        report = json.decode(text, type=dict[str, Any])
        if "answers" in report:
            answers = convert(report["answers"], list[dict[str, Any]])
            report["answers"] = [{"value": answer.pop("yes")} | answer for answer in answers]
        return json.encode(report)
    return None


def _patch(text: bytes) -> bytes | None:
    with suppress(DecodeError, UnicodeDecodeError):
        pairs = json.decode(text, type=dict[str, tuple[Any, Any]])
        before, after = (_parts({key: pair[end] for key, pair in pairs.items()}) for end in (0, 1))
        return pack(Patch(before, after))
    return None
