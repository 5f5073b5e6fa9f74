import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from device.storage import checkpoint
from device.storage.library import open_save
from device.storage.savefile import SaveFile
from tests.device.storage.campaigns import closed
from tests.soak.damage import play_on


@pytest.fixture(autouse=True)
def short_pause(monkeypatch):
    monkeypatch.setattr(checkpoint, "PAUSE", 0.02)


def revision_of_the_db_alone(save, folder):
    deadline = time.monotonic() + 30
    while save._writer._checkpointer._thread:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    assert Path(f"{save.path}-wal").stat().st_size == 0
    with closing(SaveFile.for_reading(shutil.copyfile(save.path, folder / "alone.db"))) as alone:
        return alone.header.revision


def test_after_each_pause_the_db_alone_holds_the_campaign(tmp_path):
    with closing(open_save(closed(tmp_path))) as save:
        for revision in (2, 4):
            play_on(save)
            play_on(save)
            assert revision_of_the_db_alone(save, tmp_path) == revision


def test_a_reader_delays_it_but_never_play(tmp_path):
    with closing(open_save(closed(tmp_path))) as save:
        with closing(sqlite3.connect(save.path)) as reader:
            reader.executescript("BEGIN; SELECT * FROM campaign")
            for _ in range(3):
                play_on(save)
                time.sleep(2 * checkpoint.PAUSE)
        assert revision_of_the_db_alone(save, tmp_path) == 3


def test_what_a_kill_left_in_the_wal_is_moved_though_nothing_is_played(tmp_path, monkeypatch):
    with monkeypatch.context() as busy, closing(open_save(closed(tmp_path / "box"))) as save:
        busy.setattr(checkpoint, "PAUSE", 3600)
        play_on(save)
        left = shutil.copytree(save.path.parent, tmp_path / "killed") / save.path.name
    with closing(open_save(left)) as save:
        assert revision_of_the_db_alone(save, tmp_path) == 1


def test_a_closed_campaign_is_one_file(tmp_path):
    path = closed(tmp_path, actions=2)
    assert list(path.parent.iterdir()) == [path]
