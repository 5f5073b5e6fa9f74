"""What happens to a file before it is played or read: it is checked against its backups, and upgraded."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from device.errors import Problem, warn
from device.games import game_files, load_game, open_text
from device.storage import database, format_1, latest, present
from device.storage.database import FORMAT, Damaged, damaged, explained, format_of, open_reader
from device.storage.files import copy_database, move_campaign
from device.storage.layout import backups_of, format_1_copy, has_traces, unused
from device.storage.log import OPENING, Log, Place, pack
from device.storage.patches import Patch, applied, without_sheets
from device.storage.present import Header, Present, Rows, is_state
from rules.engine.game import AnyGame
from rules.engine.state import State
from rules.errors import Mistake
from rules.words import counted

# Centuries of play. Only a damaged count is higher, and checking it would never end.
MOST_ENTRIES = 10_000_000


def new_id() -> str:
    return os.urandom(8).hex()


def begin_file(db: sqlite3.Connection, header: Header, rows: Rows) -> Present:
    """Makes the tables, within the caller's transaction."""
    database.create_tables(db)
    opening = Patch({}, {key: value for key, value in rows.items() if is_state(key)})
    Log(db, None).insert(Place(OPENING, "opening"), None, pack(opening))
    return present.create(db, header, rows)


def read_present(db: sqlite3.Connection, path: Path) -> Present:
    now = (present.read if format_of(db, path) == FORMAT else format_1.read)(db, path)
    if now.header.entries > MOST_ENTRIES:
        raise damaged(path, f"it claims {now.header.entries:,} entries")
    return now


def peek(path: Path) -> Present:
    """A file of any format as it stands, without its log."""
    with closing(open_reader(path)) as db:
        return read_present(db, path)


def build(now: Present, path: Path | None) -> tuple[AnyGame, State]:
    try:
        with explained(path):
            game = _game(now.header.game, without_sheets(State(), now.rows), path)
            state = applied(game, State(), now.rows)
            return game.for_state(state), state
    except (LookupError, TypeError, Mistake) as error:
        raise damaged(path, error) from None


def _game(name: str, state: State, path: Path | None) -> AnyGame:
    """The state has no sheets yet."""
    if state.game_text:
        return open_text(state.game_text)
    if name not in game_files():
        raise Problem(f"{path}: this campaign is of a game that is not installed ({name})")
    return load_game(name)


# A save that has lost its newest actions


def same_campaign(one: Header, other: Header) -> bool:
    """A file of format 1 has no id until its first action."""
    return one.game == other.game and (one.id == other.id or not (one.id and other.id))


def read_up_to_date(db: sqlite3.Connection, path: Path) -> Present:
    """The witnesses are read first, as the box may be playing on meanwhile."""
    note, backup = latest.noted(path), _newest_backup(path)
    now = read_present(db, path)
    header = now.header
    if backup and same_campaign(backup, header) and backup.revision > header.revision:
        reached = max(backup.revision, note[1] if note and note[0] == header.id else 0)
        raise _behind(path, reached - header.revision, "it is older than its own backup")
    if note and note[0] == header.id and note[1] > header.revision:
        raise _behind(path, note[1] - header.revision, "its -wal file was lost or damaged")
    return now


def _behind(path: Path, missing: int, cause: str) -> Damaged:
    return Damaged(path, f"this save file is missing the last {counted(missing, 'action')} ({cause})")


def _newest_backup(path: Path) -> Header | None:
    for backup in reversed(backups_of(path)):
        with suppress(Problem):
            return peek(backup).header
    return None


def clear_name(path: Path) -> None:
    """What a deleted campaign left must be neither taken for a new one's, nor erased by it."""
    if has_traces(path):
        former = unused(lambda number: Path(f"{path}.former-{number}"))
        move_campaign(path, former, with_backups=True)
        warn(f"{path}: what is left of the campaign that had this name is kept as {former.name}")


# Format 1


def upgrade(db: sqlite3.Connection, path: Path, now: Present) -> None:
    """Keeps a copy, and then converts the file in one transaction."""
    build(now, path)
    copy = format_1_copy(path)
    copy_database(db, path, copy)
    with explained(path), closing(open_reader(copy)) as old:
        db.execute("BEGIN IMMEDIATE")
        with db:
            db.execute("DROP TABLE campaign")
            db.execute("DROP TABLE entries")
            begin_file(db, replace(now.header, id=now.header.id or new_id()), now.rows)
            format_1.ConvertingLog(db, path, old, now.header.entries).convert()


@contextmanager
def as_present_format(db: sqlite3.Connection, path: Path) -> Iterator[tuple[sqlite3.Connection, Log]]:
    """An old file is left as it is, and read through a temporary one."""
    if format_of(db, path) != 1:
        yield db, Log(db, path)
        return
    now = read_present(db, path)
    with closing(sqlite3.connect("", isolation_level=None)) as copy:
        with explained(path):
            copy.execute("BEGIN")  # and stays in it, as a commit for each entry would be slow
            begin_file(copy, now.header, now.rows)
        yield copy, format_1.ConvertingLog(copy, path, db, now.header.entries)
