"""The throw in progress and the ids of commands reach the disk with their entry, or not at all."""

import sqlite3
from contextlib import closing, suppress

import pytest
from msgspec import Struct

from device.storage.database import DiskTrouble
from device.storage.library import open_save
from device.storage.patches import Patch
from device.storage.savefile import COMMANDS_KEPT, SaveFile
from rules.engine.report import Report, Step
from tests.device.storage.campaigns import closed
from tests.soak.damage import play_on
from tests.soak.disk import Disk, lay_out


class Throw(Struct):
    faces: list[int]


@pytest.fixture
def save(tmp_path):
    with closing(open_save(closed(tmp_path / "box"))) as save:
        yield save


def found(save):
    return save.header.revision, save.kept("throw", Throw), bool(save.command("tap"))


def finish(save):
    with save.transaction():
        play_on(save)
        save.keep("throw", None)
        save.record_command("tap", {"joined": ["Oda"]})


def test_a_power_cut_leaves_the_throw_or_its_entry_and_never_both(tmp_path):
    path, cuts, outcomes = closed(tmp_path / "box"), [], []
    with Disk(tmp_path / "box").mounted() as disk, closing(open_save(path)) as save:
        save.keep("throw", Throw([14]))
        disk.before_change = lambda: cuts.append(disk.after_cut())
        finish(save)
        cuts.append(disk.after_cut())
        disk.before_change = lambda: None
    for number, files in enumerate(cuts):
        lay_out(files, tmp_path / str(number))
        with closing(open_save(tmp_path / str(number) / path.relative_to(disk.root))) as save:
            outcomes.append(found(save))
    assert outcomes == [(0, Throw([14]), False)] * (len(cuts) - 1) + [(1, None, True)]


def test_a_transaction_that_fails_changes_nothing_in_memory_or_on_disk(save):
    save.keep("throw", Throw([14]))
    with pytest.raises(ZeroDivisionError), save.transaction():
        finish(save)
        raise ZeroDivisionError
    assert found(save) == (0, Throw([14]), False)
    save.load()
    assert found(save) == (0, Throw([14]), False)
    finish(save)
    assert (save.command("tap").revision, save.command("tap").outcome) == (1, {"joined": ["Oda"]})


def test_half_a_write_is_never_committed_though_its_error_is_caught(save):
    def failing():
        raise sqlite3.OperationalError("the card gave up")
        yield

    play_on(save)
    with pytest.raises(DiskTrouble, match="nothing was saved"), save.transaction(), suppress(Exception):
        save.amend(1, 1, Report(Step("amend"), "", ""), Patch({}, {}), failing())
    save.load()
    assert [entry.status for entry in save.log(everything=True)] == ["live"]


def test_keeping_what_is_kept_already_writes_nothing(save):
    save.keep("throw", Throw([14]))
    written = save.db.total_changes
    save.keep("throw", Throw([14]))
    save.keep("other", None)
    assert save.db.total_changes == written


def test_what_was_kept_in_another_shape_counts_as_nothing(save):
    save.keep("throw", {"dice": 1})
    assert save.kept("throw", Throw) is None


def test_the_newest_commands_are_remembered_and_the_file_does_not_grow(save):
    ids = [f'"{number}' for number in range(COMMANDS_KEPT + 20)]
    with save.transaction():
        for each in ids:
            save.record_command(each)
    with closing(SaveFile.for_reading(save.path)) as again:
        assert [each for each in ids if again.command(each)] == ids[20:]
        assert not again.command('"')
