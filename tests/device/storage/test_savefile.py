import fcntl
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.errors import Problem
from device.storage import backups, database
from device.storage.database import Damaged
from device.storage.library import Library
from device.storage.lock import Lock
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from rules.engine import amend
from rules.errors import Refusal
from tests.device.storage.campaigns import alter, closed, create, files_in, wound
from tests.soak.evenings import GAMES, open_table, play_at_random, starter


def restarted(table):
    table.save.close()
    return open_table(table.save.path)


def standing(table):
    return table.state, list(table.state.sheets), [entry.report for entry in table.save.story()]


def test_undo_and_redo_have_no_limit_and_survive_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "SYNCHRONOUS", "OFF")  # for speed; no plug is pulled here
    table = create(tmp_path)
    states = [table.state]
    for _ in range(amend.FURTHEST_BACK + 50):
        wound(table)
        states.append(table.state)
    for turn, expected in ((Table.undo, states[-2::-1]), (Table.redo, states[1:])):
        for done, state in enumerate(expected):
            table = restarted(table) if done % 100 == 0 else table
            turn(table)
            assert table.state == state
        with pytest.raises(Refusal, match="nothing to"):
            turn(table)
    table.save.close()


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8)
@given(seed=st.integers(0, 2**32))
def test_the_file_behaves_as_a_stack_of_states_whatever_is_played_or_amended(game, seed):
    chance = random.Random(seed)
    with closing(SaveFile.in_memory()) as save:
        table = Table.start(save, *starter(game).opening(), "Model")
        past, undone = [standing(table)], []
        for _ in range(30):
            verb = play_at_random(table, chance)[0]["do"]
            if verb == "undo":
                undone.append(past.pop())
            elif verb == "redo":
                past.append(undone.pop())
            else:
                past, undone = [*past, standing(table)], []
            table = Table(save)
            assert standing(table) == past[-1]
            assert bool(save.to_redo()) == bool(undone)
        for expected in past[-2::-1]:
            table.undo()
            assert standing(table) == expected


def test_an_amendment_and_its_undo_survive_restarts(tmp_path):
    table = create(tmp_path, actions=3)
    before, (last, *_) = standing(table), table.save.story()
    table.amend(last, amend.STRIKE)
    table.confirm()
    table = restarted(table)
    amended = standing(table)
    assert (table.state.sheets["Pell"].defense, len(amended[2])) == (14, 2)
    table.undo()
    table = restarted(table)
    assert standing(table) == before
    table.redo()
    table = restarted(table)
    assert standing(table) == amended
    table.save.close()


def test_what_was_undone_stays_in_the_log_when_play_goes_on(tmp_path):
    table = create(tmp_path, actions=2)
    table.undo()
    wound(table)
    assert [entry.status for entry in table.save.log(everything=True)] == ["live", "dropped", "live"]
    table.save.close()


@pytest.mark.parametrize("opening", [open_table, SaveFile.for_reading, SaveFile.for_writing, backups.back_up])
@pytest.mark.parametrize("plug_pulled", [False, True])
def test_a_newer_format_is_refused_and_untouched(tmp_path, opening, plug_pulled):
    path = closed(tmp_path / "box", actions=1)
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {database.FORMAT + 1}")
        db.execute("UPDATE campaign SET value = json_set(value, '$.format', 3) WHERE key = '_header'")
        db.commit()
        if plug_pulled:
            path = shutil.copytree(path.parent, tmp_path / "cut") / path.name
    before = files_in(path.parent)
    with pytest.raises(Problem, match="a newer Trayside saved this") as refusal:
        opening(path)
    assert not isinstance(refusal.value, Damaged)
    scratch = {f"{path.name}-shm": b""}  # rebuilt from the log by whoever opens it
    assert files_in(path.parent) | scratch == before | scratch


def test_someone_elses_file_is_refused_and_untouched(tmp_path):
    alter(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    (tmp_path / "notes.db").write_text("Mara owes Pell a skin of water\n" * 20)
    before = files_in(tmp_path)
    for name in before:
        with pytest.raises(Problem, match="not a Trayside save file"):
            SaveFile.for_writing(tmp_path / name)
    assert files_in(tmp_path) == before


def test_the_log_of_an_emptied_file_is_kept(tmp_path):
    table = create(tmp_path / "box", actions=2)
    path = shutil.copytree(table.save.path.parent, tmp_path / "cut") / table.save.path.name
    table.save.close()
    path.write_bytes(b"")
    before = files_in(path.parent)
    with pytest.raises(Damaged):
        SaveFile.for_writing(path)
    assert files_in(path.parent) == before


def test_a_second_process_may_read_but_not_write(tmp_path):
    table = create(tmp_path, actions=1)
    (tmp_path / "link.db").symlink_to(table.save.path)
    (tmp_path / "more.yaml").write_text("game: ether\nsteps: [{do: undo}]")

    def trayside(*words):
        command = [sys.executable, "-m", "device", *words, "--save", tmp_path / "link.db"]
        return subprocess.run(command, capture_output=True, text=True)

    writer = trayside("sim", tmp_path / "more.yaml")
    assert writer.returncode == 2
    assert "another Trayside has this campaign open" in writer.stderr
    assert '"defense":13' in trayside("status", "--json").stdout
    wound(table)
    table = restarted(table)
    assert (table.revision, table.state.sheets["Pell"].defense) == (2, 14)
    table.save.close()


def test_a_lock_taken_just_as_its_holder_leaves_still_keeps_a_third_out(tmp_path, monkeypatch):
    holders, flock = [Lock(tmp_path / "a.db")], fcntl.flock

    def holder_leaves_first(*arguments):
        while holders:
            holders.pop().close()
        flock(*arguments)

    monkeypatch.setattr(fcntl, "flock", holder_leaves_first)
    second = Lock(tmp_path / "a.db")
    with pytest.raises(Problem, match="another Trayside"):
        Lock(tmp_path / "a.db")
    second.close()


def test_a_writer_that_got_past_the_lock_is_noticed(tmp_path):
    table = create(tmp_path)
    path = table.save.path
    path.with_name(f"{path.name}.lock").unlink()
    intruder = open_table(path)
    wound(intruder)
    with pytest.raises(Problem, match="something else changed this campaign"):
        wound(table)
    assert standing(Table(table.save)) == standing(intruder)
    intruder.save.close()
    table.save.close()


def test_a_new_campaign_never_inherits_the_log_of_a_deleted_one(tmp_path):
    path = closed(tmp_path)
    path.rename(f"{path}-wal")
    assert closed(tmp_path) != path


def test_the_last_campaign_played_is_the_one_that_opens(tmp_path):
    first, second = closed(tmp_path), closed(tmp_path)
    library = Library(tmp_path)
    assert library.current() == second != first
    library.open(first).close()
    assert Library(tmp_path).current() == first


def test_a_fault_of_ours_does_not_condemn_the_file(tmp_path):
    table = create(tmp_path, actions=1)
    table.save.close()
    with pytest.raises(sqlite3.ProgrammingError):
        table.undo()
