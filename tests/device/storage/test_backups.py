import shutil
from contextlib import closing
from itertools import cycle, pairwise
from pathlib import Path

import pytest

from device.storage import backups
from device.storage.database import Damaged, DiskTrouble
from device.storage.library import open_save
from device.storage.savefile import SaveFile
from tests.device.cli.commands import trayside
from tests.device.storage.campaigns import closed, create, files_in, spoil_table, wound
from tests.soak.damage import play_on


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


def test_the_scheduler_backs_up_on_opening_and_then_every_so_many_actions(tmp_path):
    table, reports = create(tmp_path), []
    scheduler = backups.BackupScheduler(lambda _save, problem: reports.append(problem))
    for _ in range(2 * backups.ACTIONS_BETWEEN + 5):
        scheduler.notice(table.save, table.revision)
        scheduler.wait()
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


@pytest.mark.parametrize("gaps", [[50], [1], [50, 50, 50, 1, 2, 1, 1, 3]])
def test_backups_thin_out_with_age_and_the_first_months_survive(gaps):
    kept, revision = {}, 0
    for number, gap in zip(range(2000), cycle(gaps)):
        revision += gap
        kept[Path(f"{number:08}.db")] = revision
        for stale in backups.thinned_out({path: revision - at for path, at in kept.items()}):
            del kept[stale]
    ages = sorted(revision - at for at in kept.values())
    assert ages[-1] == revision - gaps[0] and len(ages) <= backups.RECENT + 12
    assert all(older <= 4 * newer + 200 for newer, older in pairwise(ages))


def test_short_sittings_never_push_out_an_old_backup(tmp_path):
    kept = list(map(revision, backups.backups_of(backed_up(tmp_path, 20))))
    assert (kept[0], kept[-5:]) == (1, [16, 17, 18, 19, 20]) and len(kept) < 10


@pytest.mark.parametrize("played_since", [False, True])
@pytest.mark.parametrize("table", ["entries", "campaign", "sqlite_autoindex_campaign_1"])
def test_a_damaged_save_never_becomes_a_backup(tmp_path, table, played_since):
    path = backed_up(tmp_path, 1)
    if played_since:
        with closing(open_save(path)) as save:
            play_on(save)
    spoil_table(path, table)
    before = files_in(backups.backups_of(path)[0].parent)
    with pytest.raises(Damaged):
        backups.back_up(path)
    assert files_in(backups.backups_of(path)[0].parent) == before


@pytest.mark.parametrize(
    "spoil", [lambda path: spoil_table(path, "campaign"), lambda path: spoil_table(path, "entries")]
)
def test_a_newest_backup_that_is_damaged_is_made_again(tmp_path, spoil):
    path = backed_up(tmp_path, 1)
    spoil(backups.backups_of(path)[0])
    backups.back_up(path)
    with closing(SaveFile.for_reading(backups.backups_of(path)[-1])) as newest:
        assert (newest.header.revision, backups.check(newest)) == (1, [])


def test_a_new_campaign_under_a_deleted_ones_name_neither_inherits_nor_erases_its_backups(tmp_path):
    path = backed_up(tmp_path, 3)
    old = files_in(backups.backups_of(path)[0].parent)
    path.unlink()
    trayside("new", "ether", "--save", path)
    assert backups.backups_of(path) == []
    backups.back_up(path)
    assert files_in(path.parent / "backups" / "salt.db.former-1") == old


def test_another_campaign_copied_over_this_one_does_not_take_its_backups(tmp_path):
    path = backed_up(tmp_path / "box", 3)
    old = files_in(backups.backups_of(path)[0].parent)
    shutil.copyfile(closed(tmp_path / "other", actions=1), path)
    backups.back_up(path)
    (own,) = backups.backups_of(path)
    assert revision(own) == 1 and set(old.values()) < set(files_in(own.parent).values())
