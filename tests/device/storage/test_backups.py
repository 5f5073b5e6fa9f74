from contextlib import closing

import pytest

from device.storage import backups
from device.storage.database import DiskTrouble
from device.storage.savefile import SaveFile
from tests.device.storage.campaigns import closed, create, wound


def revision(path):
    with closing(SaveFile.for_reading(path)) as save:
        return save.header.revision


def backed_up(data_dir, times):
    table = create(data_dir)
    with closing(table.save):
        for _ in range(times):
            wound(table)
            backups.back_up(table.save.path)
    return table.save.path


def test_the_newest_few_are_kept_each_a_whole_file(tmp_path):
    kept = backups.backups_of(backed_up(tmp_path, backups.RECENT))
    assert list(map(revision, kept)) == [1, 2, 3, 4, 5]
    assert sorted(kept[0].parent.iterdir()) == kept


def test_starting_the_box_again_and_again_pushes_no_backup_out(tmp_path):
    path = backed_up(tmp_path, 2)
    for _ in range(backups.RECENT):
        backups.back_up(path)
    assert list(map(revision, backups.backups_of(path))) == [1, 2]


def test_the_keeper_backs_up_on_opening_and_then_every_so_many_actions(tmp_path):
    table, reports = create(tmp_path), []
    keeper = backups.Keeper(lambda _save, problem: reports.append(problem))
    for _ in range(2 * backups.ACTIONS_BETWEEN + 5):
        keeper.notice(table.save, table.revision)
        keeper.wait()
        wound(table)
    table.save.close()
    assert list(map(revision, backups.backups_of(table.save.path))) == [0, 50, 100]
    assert reports == [None] * 3


def test_a_backup_never_takes_the_room_that_play_needs(tmp_path, monkeypatch):
    path = closed(tmp_path, actions=1)
    monkeypatch.setattr(backups, "free_bytes", lambda _path: backups.ROOM_FOR_PLAY)
    with pytest.raises(DiskTrouble, match="too full for a backup"):
        backups.back_up(path)
    assert not backups.backups_of(path)
