"""Checked copies of a campaign, made off the table's thread."""

import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from device.errors import Problem
from device.storage import opening
from device.storage.database import Damaged, DiskTrouble, check_pages, free_bytes, on_disk
from device.storage.files import new_database
from device.storage.layout import backup_folder, backups_of, unused
from device.storage.present import Header
from device.storage.savefile import SaveFile

RECENT = 5  # so many of the newest are always kept
ACTIONS_BETWEEN = 50
ROOM_FOR_PLAY = 8 * 1024 * 1024  # bytes that a backup must leave free


class DamagedEntries(Problem):
    """Part of the story is lost. The campaign itself can be played on."""

    def __init__(self, path: Path | None, entries: list[int]) -> None:
        which = (
            f"entry {entries[0]}" if len(entries) == 1 else f"{len(entries):,} entries, up to {max(entries)},"
        )
        self.cause, self.entries = f"the disk damaged {which} of the story", entries
        super().__init__(f"{path}: {self.cause}")


def check(save: SaveFile) -> list[int]:
    """Reads the whole file. Raises Damaged if it cannot be played, or else lists its damaged entries."""
    assert save.path
    check_pages(save.db, save.path)
    save.load()
    return save.entries.damage(save.header.entries)


def copy_checked(source: Path, target: Path) -> list[int]:
    """The target appears whole and opens as a campaign, or does not appear. Lists its damaged entries."""
    with closing(SaveFile.for_reading(source)) as save, new_database(target) as copy:
        save.entries.copy_to(copy)
        return check(SaveFile(copy, source))


def opens(backup: Path) -> Header | None:
    """None if it is damaged. Any other Problem, such as a newer format, is raised."""
    with suppress(Damaged):
        now = opening.peek(backup)
        opening.build(now, backup)
        return now.header
    return None


def back_up(path: Path) -> list[int]:
    """Checks the file, and copies it if anything was played since. Lists its damaged entries."""
    with on_disk(path), closing(SaveFile.for_reading(path)) as save:  # refuses one that is behind a backup
        header, room = save.header, free_bytes(path)
        own, spoiled = _sorted_out(path, header)
        if own and _is_as_good(max(own), header):
            return check(save)
        if room is not None and room < path.stat().st_size + ROOM_FOR_PLAY:
            check(save)
            raise DiskTrouble(f"{path}: the disk is too full for a backup")
        number = max((int(each.stem) for each in backups_of(path)), default=0) + 1
        target = backup_folder(path) / f"{number:08}.db"
        damage = copy_checked(path, target)
        ages = {backup: header.revision - each.revision for backup, each in own.items()}
        for stale in [*spoiled[:-RECENT], *thinned_out(ages | {target: 0})]:
            stale.unlink()
    return damage


def _is_as_good(backup: Path, header: Header) -> bool:
    found = opening.peek(backup).header
    if (found.id, found.revision, found.name) != (header.id, header.revision, header.name):
        return False
    with suppress(Damaged), closing(SaveFile.for_reading(backup)) as save:
        return len(check(save)) <= header.lost
    return False


def _sorted_out(path: Path, header: Header) -> tuple[dict[Path, Header], list[Path]]:
    """This campaign's sound backups, and the damaged ones. Any of another history is put out of the way."""
    own, spoiled = {}, []
    for backup in backups_of(path):
        with suppress(Problem):
            if not (found := opens(backup)):
                spoiled.append(backup)
            elif opening.same_campaign(found, header) and found.revision <= header.revision:
                own[backup] = found
            else:
                keep_for_good(backup)
    return own, spoiled


def keep_for_good(backup: Path) -> None:
    """Under a name that is no number, it is neither offered nor thinned out."""
    backup.rename(unused(lambda number: backup.with_name(f"kept-{number}.db")))


def thinned_out(ages: Mapping[Path, int]) -> list[Path]:
    """Besides the newest, one stays for each doubling of age: the oldest, so that it lives to reach the next.

    Age is counted in actions, because a Pi's clock cannot be trusted.
    """
    older = sorted(ages)[:-RECENT]
    staying = {ages[backup].bit_length(): backup for backup in reversed(older)}
    return [backup for backup in older if backup not in staying.values()]


class BackupScheduler:
    """Backs up a campaign soon after it opens, and then every so many actions.

    `report` is called on the backup's thread, with what was found wrong, if anything.
    """

    def __init__(self, report: Callable[[SaveFile, Problem | None], None]) -> None:
        self._report = report
        self._thread: threading.Thread | None = None
        self._save: SaveFile | None = None
        self._due = 0

    def notice(self, save: SaveFile, revision: int) -> None:
        if save.path is None or (save is self._save and revision < self._due):
            return
        if not (self._thread and self._thread.is_alive()):
            # A copy grows with the campaign, so the gap does too, and the cost per action stays level.
            self._save, self._due = save, revision + max(ACTIONS_BETWEEN, revision // 100)
            self._thread = threading.Thread(
                target=self._run, args=(save, save.path), name="backup", daemon=True
            )
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _run(self, save: SaveFile, path: Path) -> None:
        try:
            damage = back_up(path)
        except Problem as problem:
            self._report(save, problem)
        else:
            self._report(save, DamagedEntries(path, damage) if len(damage) > save.header.lost else None)
