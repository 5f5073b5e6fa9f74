"""A failing disk and a damaged save, as the table meets them on the real daemon."""

import os
import sqlite3
from contextlib import ExitStack, closing
from itertools import count

import pytest

from device.scenarios.screen_input import ScreenInput
from device.scenarios.simulated_box import Rig
from device.screen.menus.party import PartyScreen
from device.screen.menus.result import Refused, ResultScreen
from device.storage import database
from tests.device.storage.campaigns import alter, closed, create, spoil_table, wound
from tests.soak.disk import Disk
from tests.soak.evenings import open_table


@pytest.fixture
def boot(tmp_path):
    with ExitStack() as stack:

        def boot():
            stack.close()
            return checked(stack.enter_context(closing(Rig(tmp_path, four_buttons=True))).boot())

        boot.stop = stack.close
        yield boot


def checked(rig):
    rig.daemon.backups.wait()
    rig.settle()
    return rig


def on_screen(rig):
    return " ".join(text.text for text in rig.daemon.painter.texts)


def defense(rig):
    return rig.console.table.state.sheets["Pell"].defense


def test_a_disk_that_fills_at_any_write_refuses_the_action_and_loses_nothing(tmp_path, boot):
    closed(tmp_path, actions=3)
    with Disk(tmp_path).mounted() as disk:
        rig = boot()
        for allowed in count():
            calls = count()
            disk.before_change = lambda: sqlite3.SQLITE_FULL if next(calls) >= allowed else None  # noqa: B023
            rig.hold("back")
            if not isinstance(rig.console.top, Refused):
                break
            assert "The disk is full" in on_screen(rig)
            assert defense(rig) == 15
            rig.press("ok")
        disk.before_change = lambda: None
        assert allowed > 5
        assert isinstance(rig.console.top, ResultScreen)
        rig = boot()
        assert (rig.console.table.revision, defense(rig)) == (4, 14)
        boot.stop()


def test_a_box_started_on_a_full_disk_shows_the_party_and_plays_once_there_is_room(
    tmp_path, boot, monkeypatch
):
    closed(tmp_path, actions=3)
    writer = database._writer

    def no_room_for_the_shared_index(path, locking):
        if locking == "NORMAL":
            raise database.DiskTrouble("the disk is full")
        return writer(path, locking)

    with monkeypatch.context() as full:
        full.setattr(database, "_writer", no_room_for_the_shared_index)
        full.setattr(os, "statvfs", lambda _path: os.statvfs_result((4096, 4096, 100, 0, 0, 1, 1, 1, 0, 255)))
        rig = boot()
        assert "too full for a backup" in on_screen(rig)
        assert "Pell" in on_screen(rig)
    rig.hold("back")
    assert defense(boot()) == 14


def test_a_disk_that_turns_read_only_in_play_says_so(tmp_path, boot, monkeypatch):
    closed(tmp_path, actions=3)
    with Disk(tmp_path).mounted() as disk, monkeypatch.context() as read_only:
        rig = boot()
        disk.before_change = lambda: sqlite3.SQLITE_IOERR_WRITE
        read_only.setattr(os, "access", lambda *_: False)
        rig.hold("back")
        assert "The disk is read-only" in on_screen(rig)
        boot.stop()
    assert defense(boot()) == 15


def test_a_box_started_on_a_read_only_disk_shows_the_party_and_refuses_actions(tmp_path, boot, monkeypatch):
    path = closed(tmp_path, actions=3)
    before = path.read_bytes()
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions would not stop root
    rig = boot()
    assert "Pell" in on_screen(rig)
    rig.hold("back")
    assert "The disk is read-only" in on_screen(rig)
    boot.stop()
    assert path.read_bytes() == before


def test_a_campaign_open_elsewhere_is_told_on_screen(tmp_path, boot):
    with closing(create(tmp_path).save):
        assert "another Trayside has this campaign open" in on_screen(boot())


@pytest.fixture
def path(tmp_path, boot):
    """A campaign of four actions. The box itself backed it up after the third."""
    path = closed(tmp_path, actions=3)
    wound(boot().console.table)
    boot.stop()
    return path


def takes_the_backup(rig, path):
    assert "This campaign is damaged" in on_screen(rig)
    assert rig.console.table is None
    damaged = path.read_bytes() if path.exists() else None
    ScreenInput(rig).choose("Use the backup")
    assert "Goes back to action 3 (day 1). Loses" in on_screen(rig)
    assert damaged is None or path.read_bytes() == damaged
    ScreenInput(rig).choose("Use the backup")
    assert isinstance(checked(rig).console.top, PartyScreen)
    assert defense(rig) == 15
    assert damaged is None or path.with_name("salt.db.damaged-1").read_bytes() == damaged
    rig.hold("back")
    assert defense(rig) == 14


DAMAGE = {
    "overwritten": lambda path: path.write_bytes(b"\xff" * 9000),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: os.truncate(path, 3000),
    "missing": lambda path: path.unlink(),
    "sheets unreadable": lambda path: spoil_table(path, "campaign"),
    "a sheet lost": lambda path: alter(path, "DELETE FROM campaign WHERE key = 'sheets:Pell'"),
    "a sheet garbled": lambda path: alter(
        path, "UPDATE campaign SET value = '[1]' WHERE key = 'sheets:Pell'"
    ),
    "no header": lambda path: alter(path, "UPDATE campaign SET value = '[]' WHERE key = '_header'"),
    "log unreadable, found by the check": lambda path: spoil_table(path, "entries"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_found_on_starting_offers_the_last_backup(path, boot, damage):
    DAMAGE[damage](path)
    takes_the_backup(boot(), path)


def test_a_changed_sheet_is_named_and_repaired_with_no_loss(path, boot):
    alter(path, "UPDATE campaign SET value = replace(value, '16', '17') WHERE key = 'sheets:Pell'")
    rig = boot()
    assert "sheet of Pell" in on_screen(rig)
    assert "Repair it no loss" in on_screen(rig) and "Use the backup loses 1" in on_screen(rig)
    rig.press("ok")
    rig.press("ok")
    assert defense(checked(rig)) == 16


def test_a_damaged_entry_is_told_of_until_it_is_acknowledged_and_play_goes_on(path, boot):
    alter(path, "UPDATE entries SET report = '{}' WHERE seq = 3")
    assert "damaged entry 3" in on_screen(boot())
    boot().press("ok")
    rig = boot()
    assert "damaged entry" not in on_screen(rig)
    rig.hold("back")
    rig.hold("back")
    assert defense(rig) == 15 and "cannot go back past it" in on_screen(rig)


def test_a_damaged_campaign_that_is_opened_again_is_checked_again(path, boot):
    spoil_table(path, "entries")
    damaged, rig = path.read_bytes(), boot()
    ScreenInput(rig).choose("Not now")
    ScreenInput(rig).choose(("campaign", path.name))
    assert "This campaign is damaged" in on_screen(checked(rig))
    assert path.read_bytes() == damaged


def test_a_late_verdict_on_the_damaged_file_does_not_condemn_the_restored_one(path, boot):
    rig = boot()
    old = rig.console.table.save
    old.close()
    rig.seat(open_table(path))
    rig.daemon._backed_up(old, database.damaged(path, "long ago"))
    assert isinstance(checked(rig).console.top, PartyScreen)


def test_with_no_backup_the_damaged_file_is_left_as_it_is(tmp_path, boot):
    path = closed(tmp_path)
    path.write_bytes(b"\xff" * 9000)
    assert "There is no backup" in on_screen(boot())
    assert path.read_bytes() == b"\xff" * 9000
