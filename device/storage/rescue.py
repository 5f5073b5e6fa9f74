"""The ways out for a campaign that does not open, and what each would lose.

Each way builds a new file from rows whose checksums hold. The damaged file is kept beside it.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from msgspec import Raw, Struct
from msgspec.structs import replace

from device.errors import Problem
from device.storage import backups, database, latest, opening, present
from device.storage.database import Damaged, explained, on_disk
from device.storage.files import move_campaign, new_database, sync
from device.storage.layout import backups_of, beside, format_1_copy, has_bytes, unused
from device.storage.lock import Lock
from device.storage.log import OPENING, Log
from device.storage.patches import side
from device.storage.present import Header, Present, Rows, sums
from rules.words import counted


class WayOut(Struct, frozen=True):
    """`name` is `save` or `backup`. `behind` is how many actions it loses, or None if that is not known.

    `loses` tells all that it loses, and `cost` the worst of it in two or three words.
    """

    name: str
    label: str
    loses: str
    cost: str
    behind: int | None
    source: Path
    present: Present


class _Found(Struct, frozen=True):
    """A campaign that could be had from one file."""

    source: Path
    present: Present
    when: str
    last_action: str
    damaged_entries: int
    throw_lost: bool


def ways_out(path: Path) -> list[WayOut]:
    """The one that loses least comes first."""
    source = path if path.exists() else _rebuilt(path)  # the power may have failed in an earlier rescue
    own, save = _header(source), _salvage(source)
    copies = (_salvage(each) for each in [*reversed(backups_of(path)), format_1_copy(path)])
    backup = next(
        (each for each in copies if each and (not own or opening.same_campaign(each.present.header, own))),
        None,
    )
    found = {name: each for name, each in (("save", save), ("backup", backup)) if each}
    if not found:
        return []
    known = own or next(iter(found.values())).present.header
    note = latest.noted(path)
    noted = note[1] if note and known.id in (note[0], "") else None
    reached = max(noted or 0, known.revision, *(each.present.header.revision for each in found.values()))
    # A save that is behind its backup cannot say how far play went after that backup.
    certain = reached in (noted, own and own.revision)
    ways = [_way(name, each, reached - each.present.header.revision, certain) for name, each in found.items()]
    return sorted(ways, key=lambda way: (-way.present.header.revision, found[way.name].damaged_entries))


def _way(name: str, found: _Found, behind: int, certain: bool) -> WayOut:
    losses = []
    if behind:
        losses.append(f"{'the last' if certain else 'at least'} {counted(behind, 'action')}")
    elif not certain:
        losses.append("anything played since it was made")
    if found.damaged_entries:
        entries = "1 entry" if found.damaged_entries == 1 else f"{found.damaged_entries:,} entries"
        losses.append(f"{entries} of the story, and Undo past that")
    if found.throw_lost:
        losses.append("any throw in progress")
    label = "Use the backup" if name == "backup" else "Keep this file" if behind else "Repair it"
    loses = f"{'Goes back to' if behind or not certain else 'Stays at'} {found.when}. "
    loses += f"Loses {'; '.join(losses) or 'nothing'}."
    if found.last_action and (behind or not certain):
        loses += f" Its last action is “{found.last_action}”."
    lesser = "no loss" if not losses else "loses a little" if certain else "may lose"
    cost = f"loses {behind:,}{'' if certain else '+'}" if behind else lesser
    return WayOut(name, label, loses, cost, behind if certain else None, found.source, found.present)


def take(path: Path, way: WayOut) -> Path | None:
    """The campaign must be closed. Returns where the damaged file is kept, unless it was missing."""
    target, rebuilt, header = path.resolve(), _rebuilt(path), way.present.header
    with on_disk(path), closing(Lock(path)):
        with _reading(way.source) as (_, old), new_database(rebuilt) as db:
            db.execute("BEGIN")
            restored = int(time.time()) if way.name == "backup" else header.restored
            _copy(old, way, db, replace(header, id=header.id or opening.new_id(), restored=restored))
            db.commit()
        aside = unused(lambda number: beside(path, f".damaged-{number}"))
        move_campaign(path, aside)
        rebuilt.replace(target)
        sync(target.parent)
        for backup in backups_of(path):
            with suppress(Problem):
                if opening.peek(backup).header.revision > header.revision:
                    backups.keep_for_good(backup)
                    sync(backup.parent)
    return aside if aside.exists() else None


def _rebuilt(path: Path) -> Path:
    return beside(path, ".rescued")


def _copy(source: Log, way: WayOut, db: sqlite3.Connection, header: Header) -> None:
    target = Log(db, None)
    opening.begin_file(db, replace(header, lost=len(source.damage(header.entries))), way.present.rows)
    for row in source.contents(range(1, header.entries + 1)):
        target.insert(*row)


@contextmanager
def _reading(path: Path) -> Iterator[tuple[sqlite3.Connection, Log]]:
    """As much as SQLite can be brought to read of it, in the present format."""
    if not has_bytes(path):
        raise Damaged(path, "this save file is missing or empty")
    with explained(path), closing(database.connect(path, database.untouching(path))) as db:
        db.execute("PRAGMA writable_schema = ON")  # reads on, though the file is shorter than it says
        with opening.as_present_format(db, path) as readable:
            yield readable


def _header(path: Path) -> Header | None:
    with suppress(Problem), _reading(path) as (db, _):
        return present.salvaged(db, path).header
    return None


def _salvage(path: Path) -> _Found | None:
    with suppress(Problem), _reading(path) as (db, log):
        sound = present.salvaged(db, path)
        header, rows = sound.header, sound.rows
        if sums(rows)[0] != header.state_sum:
            rows = _state_from_log(log, header) | rows
        if header.format != database.FORMAT or sums(rows)[0] != header.state_sum:
            return None
        throw_lost = sums(rows)[1] != header.other_sum
        now = Present(header, rows)
        game, state = opening.build(now, path)
        when = f"action {header.revision:,}" + f" (day {state.day})" * game.counts_days
        last = next(log.read(range(header.undo, header.undo + 1))) if header.undo else None
        title = last.report.title if last and not (last.damaged or last.report.secret) else ""
        return _Found(path, now, when, title, len(log.damage(header.entries)), throw_lost)
    return None


def _state_from_log(log: Log, header: Header) -> Rows:
    """Only a proposal: the sum in the header decides whether it is right."""
    first: dict[str, Raw | None] = {}
    last: dict[str, Raw | None] = {}
    for place in log.places(range(1, header.entries + 1)):
        if not place.part_of and (patch := log.patch(place.seq)):
            first = side(patch, forward=False) | first
            if place.status in ("live", "amended"):
                last |= side(patch, forward=True)
    at_first = log.patch(OPENING)
    parts = {**(at_first.after if at_first else {}), **first, **last}
    return {key: raw for key, raw in parts.items() if raw is not None}
