"""Opening a save file: its format, and what SQLite's errors mean to a player."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import msgspec

from device.errors import Problem
from device.storage.layout import beside, has_bytes, has_traces

FORMAT = 2
SYNCHRONOUS = "FULL"
SMALL_CACHE = "PRAGMA cache_size = -128"  # in kB; play touches the last few pages, and a check each page once
APPLICATION_ID = 0x54524159  # "TRAY"

_WRITE_VERSION_AT = 18  # in SQLite's own header

HEADER = "_header"  # the key of the row that says which campaign this is

SCHEMA = (
    "CREATE TABLE campaign (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL)",
    """CREATE TABLE entries (
        seq INTEGER PRIMARY KEY,
        status TEXT NOT NULL,
        at INTEGER NOT NULL,
        origin INTEGER,
        amends_from INTEGER,
        part_of INTEGER,
        amended_by INTEGER,
        checksum INTEGER NOT NULL,
        report_checksum INTEGER,
        patch_checksum INTEGER,
        report TEXT,
        patch BLOB)""",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
)

_DAMAGE = (
    *(sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR),
    *(sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_TOOBIG),
)


class Damaged(Problem):
    """The campaign cannot be played as it is. `rescue.ways_out` says what can be done."""

    def __init__(self, path: Path | None, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path, self.cause = path, cause


class DiskTrouble(Problem):
    pass


def damaged(path: Path | None, cause: object) -> Damaged:
    return Damaged(path, f"this save file is damaged ({cause})")


def create_tables(db: sqlite3.Connection) -> None:
    for statement in SCHEMA:
        db.execute(statement)


@contextmanager
def on_disk(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DiskTrouble(f"{path}: {error.strerror}") from None


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise damaged(path, error) from None
    except sqlite3.ProgrammingError:
        raise  # our fault, and no reason to condemn the file
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise Damaged(path, f"this is not a Trayside save file, or it is damaged ({error})") from None
        raise DiskTrouble(f"{path}: {_disk_cause(path, code) or error}") from None


def _disk_cause(path: Path | None, code: int) -> str:
    """SQLite often says only "disk I/O error", so the disk is asked."""
    if code == sqlite3.SQLITE_BUSY:
        return "another program is using this save file"
    if code == sqlite3.SQLITE_READONLY or (path and not writable(path)):
        return "the disk is read-only"
    return "the disk is full" if code == sqlite3.SQLITE_FULL or (path and free_bytes(path) == 0) else ""


def free_bytes(path: Path) -> int | None:
    try:
        disk = os.statvfs(path.resolve().parent)
    except OSError:
        return None
    return disk.f_bavail * disk.f_frsize if disk.f_blocks else None


def connect(path: Path, mode: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True, isolation_level=None)


def untouching(path: Path) -> str:
    """A way to read that neither writes to the file nor leaves anything beside it."""
    maybe_in_play = has_bytes(path, "-shm") and beside(path, "-wal").exists()
    return "mode=ro" if maybe_in_play or has_bytes(path, "-wal") else "immutable=1"


def holds_campaign(path: Path) -> bool:
    """False if there is nothing there yet. Anything else that we cannot open is refused, untouched."""
    if not os.path.exists(path):
        return False
    if not path.is_file():
        raise Problem(f"{path}: this is not a file")
    if not has_bytes(path):  # SQLite would delete the log of an emptied file, and with it the last actions
        if has_traces(path):
            raise damaged(path, "it is empty")
        return False
    # A file whose first opening was cut short can be read only once SQLite has rolled that back.
    mode = "mode=rw" if has_bytes(path, "-journal") and writable(path) else untouching(path)
    with explained(path), closing(connect(path, mode)) as db:
        application, version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if not (application or tables or version or has_traces(path)):
            return False
        if application == APPLICATION_ID and 0 < version <= FORMAT:
            return True
        ours = _has_our_header(db) or (version <= FORMAT and has_traces(path))
    if application == APPLICATION_ID and version > FORMAT:
        cause = f"a newer Trayside saved this (format {version}; this one reads {FORMAT}). Upgrade to open it"
        raise Damaged(path, f"{cause}. If none did, it is damaged") if ours else Problem(f"{path}: {cause}")
    if ours:
        raise damaged(path, "it is not marked as a Trayside save file" if tables else "it is empty")
    raise Problem(f"{path}: this is a database, but not a Trayside save file")


def _has_our_header(db: sqlite3.Connection) -> bool:
    """SQLite's own header has no checksum, so the format is also written where there is one."""
    with suppress(sqlite3.Error):
        sql = "SELECT 1 FROM campaign WHERE key = ? AND json_extract(value, '$.format') = ?"
        return bool(db.execute(sql, (HEADER, FORMAT)).fetchone())
    return False


def format_of(db: sqlite3.Connection, path: Path | None) -> int:
    """0 for a file that holds nothing yet."""
    with explained(path):
        return int(db.execute("PRAGMA user_version").fetchone()[0])


def check_pages(db: sqlite3.Connection, path: Path) -> None:
    """Reads the whole file. SQLite checks its own structure, but not what the rows hold."""
    with explained(path):
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise damaged(path, verdict.splitlines()[-1])


def writable(path: Path) -> bool:
    return os.access(path.resolve().parent, os.W_OK) and (not path.exists() or os.access(path, os.W_OK))


def require_campaign(path: Path) -> None:
    if holds_campaign(path):
        return
    if has_traces(path):
        raise Damaged(path, "this save file is missing or empty")
    raise Problem(f"{path}: there is no campaign here")


def open_reader(path: Path) -> sqlite3.Connection:
    require_campaign(path)
    with explained(path):
        db = connect(path, "mode=rw" if writable(path) and free_bytes(path) != 0 else untouching(path))
        db.execute("PRAGMA query_only = ON")
        db.execute(SMALL_CACHE)
    return db


def open_writer(path: Path) -> sqlite3.Connection:
    """On a full disk the campaign still opens, and each write is refused."""
    try:
        return _writer(path, "NORMAL")
    except DiskTrouble:  # no room for the index that readers share; alone, a writer keeps it in memory
        return _writer(path, "EXCLUSIVE")


def _writer(path: Path, locking: str) -> sqlite3.Connection:
    with explained(path), ExitStack() as stack:
        db = stack.enter_context(closing(connect(path, "mode=rwc")))
        db.execute(f"PRAGMA locking_mode = {locking}")
        db.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(SMALL_CACHE)
        if _only_reads(db):
            check_write_version(path)
        stack.pop_all()
    return db


def _only_reads(db: sqlite3.Connection) -> bool:
    """SQLite does not say so until a write is tried."""
    try:
        db.executescript(f"BEGIN; PRAGMA application_id = {APPLICATION_ID}")
    except sqlite3.OperationalError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_READONLY
    finally:
        db.rollback()
    return False


def check_write_version(path: Path) -> None:
    """SQLite takes a flipped bit in this byte for a later format of its own, and will then only read.

    This process must not be writing to the file, as closing it here drops SQLite's locks.
    """
    with suppress(OSError), path.open("rb") as file:
        if file.read(_WRITE_VERSION_AT + 1)[_WRITE_VERSION_AT:] > b"\2":
            raise damaged(path, "its header forbids writing")
