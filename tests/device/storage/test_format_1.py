"""Boxes as release 0.1.0 left them when it was killed in play: a save, its `-wal` and two backups.

Each archive's `expected.json` is what that release itself read: the story, and the state at every undo.
"""

import json
import random
import shutil
import sqlite3
import zipfile
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from msgspec import to_builtins

from device.storage import backups, rescue
from device.storage.database import Damaged, DiskTrouble
from device.storage.layout import backups_of, format_1_copy
from device.storage.library import Library, open_save
from device.storage.patches import applied, side
from device.storage.savefile import SaveFile
from tests.device.storage.campaigns import PAGE, alter
from tests.fixtures.make import within
from tests.soak.damage import play_on
from tests.soak.disk import Disk, lay_out

BOXES = sorted((Path(__file__).parents[2] / "fixtures").glob("*-format-1-killed.zip"))


def unpacked(archive, folder):
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    return Library(folder).current(), json.loads((folder / "expected.json").read_bytes())


@pytest.fixture(params=BOXES, ids=lambda path: path.stem)
def each_box(request, tmp_path):
    return unpacked(request.param, tmp_path / "box")


@pytest.fixture
def box(tmp_path):
    return unpacked(BOXES[0], tmp_path / "box")


def assert_state(expected, state):
    found = json.loads(json.dumps(to_builtins(state)))
    assert within(expected, found) == expected
    assert (list(state.sheets), state.house_rules) == (list(expected["sheets"]), expected["house_rules"])


def assert_whole(save, expected):
    assert (save.header.name, save.header.revision) == (expected["name"], expected["revision"])
    assert_state(expected["undoing"][expected["redos"]], save.load()[1])
    entries = [save.entry(seq + 1) for seq in range(save.header.entries)]
    assert [(each.status, [face.value for face in each.report.faces]) for each in entries] == [
        (each["status"], each["faces"]) for each in expected["story"]
    ]
    assert all(
        old["heading"].startswith(new.report.title)
        for old, new in zip(expected["story"], entries, strict=True)
    )
    assert [[answer.value for answer in each.report.answers] for each in entries] == expected["answers"]


def turned(save, forward):
    entry = save.to_redo() if forward else save.to_undo()
    parts = side(save.patch(entry), forward)
    in_memory = applied(*save.load(), parts)
    save.turn(save.header.revision, entry, forward, parts)
    assert save.load()[1] == in_memory
    return in_memory


def format_of(path):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_it_opens_whole_with_its_story_its_redo_and_its_undo(each_box):
    path, expected = each_box
    with closing(open_save(path)) as save:
        assert_whole(save, expected)
        assert not backups.check(save)
        with save.rehearsal():
            for state in expected["undoing"][: expected["redos"]][::-1]:
                assert_state(state, turned(save, forward=True))
            assert not save.to_redo()
            for state in expected["undoing"][1:]:
                assert_state(state, turned(save, forward=False))
            assert not (save.to_undo() or list(save.story()))
    assert (format_of(path), format_of(format_1_copy(path))) == (2, 1)
    with closing(SaveFile.for_reading(format_1_copy(path))) as copy:
        assert_whole(copy, expected)


def test_reading_it_leaves_it_in_its_format(box):
    path, expected = box
    with closing(SaveFile.for_reading(path)) as save:
        assert_whole(save, expected)
    assert [each.actions for each in Library(path.parents[1]).campaigns()] == [expected["revision"]]
    assert format_of(path) == 1


def test_its_backups_stay_its_own_and_can_be_restored(each_box):
    path, expected = each_box
    old = backups_of(path)
    open_save(path).close()
    backups.back_up(path)
    *kept, new = backups_of(path)
    assert kept == old
    for lost in (path, new, format_1_copy(path)):
        lost.write_bytes(b"noise" * 999)
    (way,) = rescue.ways_out(path)
    rescue.take(path, way)
    with closing(open_save(path)) as save:
        assert_state(expected["backups"][str(save.header.revision)], save.load()[1])
        assert save.header.revision == max(map(int, expected["backups"]))
        play_on(save)


def test_a_backup_of_it_can_be_uploaded(box, tmp_path):
    path, expected = box
    library = Library(tmp_path / "other")
    with closing(library.open(library.adopt(backups_of(path)[0]))) as save:
        assert_state(expected["backups"][str(save.header.revision)], save.load()[1])
        assert save.to_undo()


def test_one_that_was_rewound_behind_its_backup_is_noticed(box):
    path, _ = box
    Path(f"{path}-wal").unlink()
    shutil.copyfile(backups_of(path)[0], path)
    with pytest.raises(Damaged, match="older than its own backup"):
        open_save(path)
    assert [way.name for way in rescue.ways_out(path)] == ["backup", "save"]


@pytest.mark.parametrize("change", ["deed = '{'", "patch = x'ff'", "status = 'lhve'", "at = 'x'"])
def test_a_bad_row_of_its_log_costs_only_that_entry(box, change):
    path, expected = box
    alter(path, f"UPDATE entries SET {change} WHERE seq = 3")
    with closing(open_save(path)) as save:
        assert backups.check(save) == [3]
        assert_state(expected["undoing"][expected["redos"]], save.load()[1])


def test_a_broken_page_of_its_log_costs_only_the_entries_on_it(box):
    path, expected = box
    ((page,),) = alter(path, "SELECT pageno FROM dbstat WHERE name = 'entries' AND path = '/003/'")
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)
    with pytest.raises(Damaged):
        open_save(path)
    rescue.take(path, rescue.ways_out(path)[0])
    with closing(open_save(path)) as save:
        assert save.header.revision == expected["revision"] and 0 < len(backups.check(save)) < 15


def test_one_with_a_bad_sheet_is_not_converted(box):
    path, _ = box
    alter(
        path,
        "UPDATE campaign SET key = key || 'x' WHERE key LIKE 'sheet:%'",
    )
    with pytest.raises(Damaged, match="a sheet is missing"):
        open_save(path)
    assert (format_of(path), [way.name for way in rescue.ways_out(path)]) == (1, ["backup"])


def test_a_power_cut_at_any_write_of_the_conversion_loses_nothing(box, tmp_path):
    (path, expected), cuts, chance, formats = box, {}, random.Random(1), set()

    def cut():
        for files in (disk.after_cut(), disk.after_cut(chance)):
            lasting = tuple(data for name, data in files.items() if name.suffix in (".db", ".db-wal"))
            cuts[hash(lasting)] = files

    with Disk(tmp_path / "box").mounted() as disk:
        disk.before_change = cut
        open_save(path).close()
        cut()
    for files in cuts.values():
        lay_out(files, tmp_path / "after")
        found = Library(tmp_path / "after").current()
        formats.add(found_format := format_of(found))
        assert found_format == 1 or format_1_copy(found).exists()
        with closing(open_save(found)) as save:
            assert_whole(save, expected)
        shutil.rmtree(tmp_path / "after")
    assert len(cuts) > 30 and formats == {1, 2}


def test_on_a_disk_too_full_to_convert_it_it_still_opens_and_refuses_actions(box, tmp_path):
    path, expected = box
    with Disk(tmp_path / "box").mounted() as disk:
        for allowed in (0, 20, 45):
            calls = count()
            disk.before_change = lambda: sqlite3.SQLITE_FULL if next(calls) >= allowed else None  # noqa: B023
            with closing(open_save(path)) as save:
                assert_whole(save, expected)
                with pytest.raises(DiskTrouble, match="the disk is full"):
                    play_on(save)
        disk.before_change = lambda: None
        with closing(open_save(path)) as save:
            assert_whole(save, expected)
            play_on(save)
