"""Damage is noticed, named, and costs no more than it must."""

import random
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from device.errors import Problem
from device.storage import backups, checkpoint, rescue
from device.storage.database import Damaged
from device.storage.layout import backups_of
from device.storage.library import Library, open_save
from device.storage.patches import side
from device.storage.savefile import SaveFile
from rules.engine.state import State
from rules.errors import Refusal
from tests.device.cli.commands import trayside
from tests.device.storage.campaigns import alter, closed, files_in, spoil_table
from tests.soak.damage import play_on
from tests.soak.disk import Disk, lay_out

LAST = " Its last action is “One more”."


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Killed on day 7, with backups of days 3 and 5. Only the `-wal` has the last two days."""
    monkeypatch.setattr(checkpoint, "PAUSE", 3600)
    with closing(open_save(closed(tmp_path / "live"))) as save:
        for day in range(2, 8):
            play_on(save)
            if day in (3, 5):
                backups.back_up(save.path)
                checkpoint.Checkpointer(save.path).now()
        shutil.copytree(tmp_path / "live", tmp_path / "box")
    return Library(tmp_path / "box").current()


def told(path):
    return [(way.label, way.loses.removesuffix(LAST)) for way in rescue.ways_out(path)]


def day_after(path, name):
    rescue.take(path, next(way for way in rescue.ways_out(path) if way.name == name))
    with closing(open_save(path)) as save:
        return save.load()[1].day


def test_a_lost_wal_is_noticed_every_time(path):
    Path(f"{path}-wal").unlink()
    for _ in range(2):
        with pytest.raises(Damaged, match=r"missing the last 2 actions \(its -wal file was lost"):
            open_save(path)
    assert told(path)[0] == ("Keep this file", "Goes back to action 4 (day 5). Loses the last 2 actions.")
    assert day_after(path, "save") == 5


def test_a_new_file_that_loses_its_wal_is_not_begun_again(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoint, "PAUSE", 3600)
    (tmp_path / "live").mkdir()
    with closing(SaveFile.for_writing(tmp_path / "live/a.db")) as save:
        save.start("ether", State(), "Salt")
        shutil.copytree(tmp_path / "live", tmp_path / "killed", ignore=shutil.ignore_patterns("*-wal"))
    with pytest.raises(Damaged, match="it is empty"):
        SaveFile.for_writing(tmp_path / "killed/a.db")


def test_a_save_behind_its_backup_is_noticed_and_never_pushes_it_out(path):
    open_save(path).close()
    older, newer = backups_of(path)
    shutil.copyfile(older, path)
    for opening in (open_save, backups.back_up):
        with pytest.raises(Damaged, match=r"missing the last 2 actions \(it is older than its own backup"):
            opening(path)
    assert told(path) == [
        ("Use the backup", "Goes back to action 4 (day 5). Loses anything played since it was made."),
        ("Keep this file", "Goes back to action 2 (day 3). Loses at least 2 actions."),
    ]
    later = newer.read_bytes()
    assert day_after(path, "save") == 3
    with closing(open_save(path)) as save:
        for _ in range(3 * backups.RECENT):
            play_on(save)
            backups.back_up(path)
    assert later in files_in(older.parent).values()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (
            "UPDATE campaign SET value = replace(value, 'fatigue', 'fathgue') WHERE key = 'sheets:Pell'",
            "sheet of Pell",
        ),
        ("UPDATE campaign SET value = '3' WHERE key = 'day'", "the row 'day'"),
        ("UPDATE campaign SET key = 'dax' WHERE key = 'day'", "the row 'dax'"),
        ("DELETE FROM campaign WHERE key = 'day'", "a row is missing"),
        ("DELETE FROM campaign WHERE key != '_header'", "header row is missing"),
        ("UPDATE campaign SET value = replace(value, 'Salt', 'Silt') WHERE key = '_header'", "'_header'"),
        ("PRAGMA application_id = 5", "not marked as a Trayside save"),
        ("PRAGMA user_version = 3", "If none did, it is damaged"),
        ("PRAGMA user_version = 0", "not marked as a Trayside save"),
    ],
)
def test_a_changed_row_is_named_and_repaired_from_the_log(path, change, named):
    alter(path, change)
    with pytest.raises(Damaged, match=named):
        open_save(path)
    assert told(path) == [
        ("Repair it", "Stays at action 6 (day 7). Loses nothing."),
        ("Use the backup", "Goes back to action 4 (day 5). Loses the last 2 actions."),
    ]
    assert day_after(path, "save") == 7


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE entries SET report = replace(report, 'One', 'Ond')",
        "UPDATE entries SET patch = x'00'",
        "UPDATE entries SET status = 'dropped'",
        "UPDATE entries SET patch = report, patch_checksum = report_checksum",
        "DELETE FROM entries",
    ],
)
def test_a_bad_log_row_costs_only_its_own_story_and_the_undo_past_it(path, change):
    alter(path, f"{change} WHERE seq = 3")
    with closing(open_save(path)) as save:
        play_on(save)
        assert backups.back_up(path) == [3]
        assert [each.seq for each in save.story() if not each.damaged and each.seq != 3] == [7, 6, 5, 4, 2, 1]
        with pytest.raises(Refusal, match="damaged entry 3"):
            while entry := save.to_undo():
                save.turn(save.header.revision, entry, False, side(save.patch(entry), False))
        assert save.load()[1].day == 4
        play_on(save)
    path.unlink()
    assert "1 entry of the story" in told(path)[0][1]
    assert day_after(path, "backup") == 8


def test_a_status_that_cannot_be_written_is_damage_and_not_passed_over(path):
    with closing(open_save(path)) as save:
        entry = save.to_undo()
        save.turn(save.header.revision, entry, False, side(save.patch(entry), False))
        alter(path, "DELETE FROM entries WHERE seq = 6")
        with pytest.raises(Damaged, match="entry 6 cannot be found"):
            play_on(save)


def test_backups_that_do_not_open_are_passed_over_and_every_damaged_file_is_kept(path):
    open_save(path).close()
    spoil_table(backups_of(path)[-1], "campaign")
    for damage in (b"first" * 100, b"second" * 100):
        path.write_bytes(damage)
        assert day_after(path, "backup") == 3
    files = files_in(path.parent)
    assert (files["salt.db.damaged-1"], files["salt.db.damaged-2"]) == (b"first" * 100, b"second" * 100)


def test_with_no_sound_backup_there_is_no_way_out_and_nothing_is_moved(path):
    open_save(path).close()
    for file in (path, *backups_of(path)):
        spoil_table(file, "campaign")
    before = files_in(path.parent)
    assert (told(path), files_in(path.parent)) == ([], before)


def test_a_campaign_in_play_elsewhere_is_not_restored_over(path):
    with closing(open_save(path)), pytest.raises(Problem, match="another Trayside"):
        rescue.take(path, rescue.ways_out(path)[-1])


def test_a_power_cut_while_rescuing_leaves_the_damaged_file_and_the_same_way_out(path, tmp_path):
    alter(path, "DELETE FROM campaign WHERE key = 'day'")
    damage, cuts, chance = path.read_bytes(), [], random.Random(1)
    with Disk(tmp_path / "box").mounted() as disk:
        disk.before_change = lambda: cuts.extend([disk.after_cut(), disk.after_cut(chance)])
        rescue.take(path, rescue.ways_out(path)[0])
        assert disk.after_cut()[path.relative_to(disk.root)] == path.read_bytes()
    assert len(cuts) > 6
    for files in cuts:
        assert damage in files.values()
        lay_out(files, tmp_path / "after")
        found = Library(tmp_path / "after").current()
        try:
            open_save(found).close()
        except Damaged:
            rescue.take(found, rescue.ways_out(found)[0])
        with closing(open_save(found)) as save:
            assert save.load()[1].day == 7
        shutil.rmtree(tmp_path / "after")


@pytest.mark.parametrize("command", ["status", "log", "export", "rescue"])
def test_each_command_names_the_damage_and_the_ways_out(path, command):
    alter(path, "DELETE FROM campaign WHERE key = 'day'")
    result = trayside(command, "--save", path, code=2)
    assert result.stdout == ""
    assert result.stderr.splitlines() == [
        f"{path}: this save file is damaged (a row is missing or out of date)",
        f"Repair it: trayside rescue --save {path} --use save",
        "  Stays at action 6 (day 7). Loses nothing.",
        f"Use the backup: trayside rescue --save {path} --use backup",
        "  Goes back to action 4 (day 5). Loses the last 2 actions." + LAST,
    ]


def test_the_command_rescues_only_what_is_damaged(path):
    assert trayside("rescue", "--save", path).stdout == f"{path}: sound\n"
    assert "left as it is" in trayside("rescue", "--save", path, "--use", "backup", code=2).stderr
    path.unlink()
    assert "nothing sound is left" in trayside("rescue", "--save", path, "--use", "save", code=2).stderr
    assert "rescued" in trayside("rescue", "--save", path, "--use", "backup").stdout
    assert "day 5" in trayside("status", "--save", path).stdout


def test_the_log_shows_where_an_entry_is_damaged_and_says_so(path):
    alter(path, "UPDATE entries SET report = '{}' WHERE seq = 2")
    result = trayside("log", "--save", path)
    assert ("   2. Damaged entry" in result.stdout, result.stdout.count("One more")) == (True, 5)
    assert result.stderr == f"{path}: the disk damaged entry 2 of the story\n"
