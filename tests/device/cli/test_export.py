import random
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from device.storage.savefile import SaveFile
from device.table.campaign import Table
from tests.device.cli.commands import trayside, written
from tests.soak.evenings import GAMES, play_at_random, starter

FIGHT = """game: ether
party: {Mara: {}, "007": {}, Wolf: {npc: true}, Gone: {}}
steps:
  - {do: long_rest, who: party}
  - {do: remove, who: Gone}
  - {do: start_scene, with: {order: [Wolf, "007", Mara]}}
  - {do: next_turn}
  - {do: next_turn}
  - {do: next_turn}
  - {do: next_turn}
  - {do: secret}
"""


def state_of(path):
    with closing(SaveFile.for_reading(path)) as save:
        return save.load()[1]


def exported_and_begun(save):
    trayside("new", written(save.parent, trayside("export", "--save", save).stdout), "--save", f"{save}2")
    return state_of(save.with_name(f"{save.name}2"))


def test_the_day_the_scene_secrecy_and_the_retired_are_kept(tmp_path):
    trayside("sim", written(tmp_path, FIGHT), "--save", tmp_path / "a.db")
    state = exported_and_begun(tmp_path / "a.db")
    assert (state.day, state.scene.round, state.scene.turn, state.secret) == (2, 2, "007", True)
    assert list(state.retired) == ["Gone"]


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=4)
@given(seed=st.integers(0, 2**32))
def test_export_and_then_new_keep_the_whole_state(tmp_path_factory, game, seed):
    chance, path = random.Random(seed), tmp_path_factory.mktemp("export") / "a.db"
    with closing(SaveFile.in_memory()) as save:
        table = Table.start(save, *starter(game).opening(), "Salt")
        for _ in range(50):
            play_at_random(table, chance)
        path.write_bytes(save.db.serialize())
    assert json.decode(json.encode(exported_and_begun(path))) == json.decode(json.encode(table.state))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("day: 0", "from 1"),
        ("day: soon", "'soon'"),
        ("scene: {order: [Mraa]}", "did you mean 'Mara'"),
        ("scene: {order: Mara}", "a list of names"),
        ("scene: {order: [Mara], place: 1}", "from 0 to 0"),
        ("scene: {order: [Mara], rond: 1}", "did you mean 'round'"),
        ("remembered: {secert: true}", "did you mean 'secret'"),
        ("remembered: {rested: 3}", "not as `export` writes it"),
        ("remembered: {retired: {Mara: {name: Mara, values: {}}}}", "are both 'Mara'"),
        ("remembered: {retired: {Oda: {name: Oda, values: {fatigue: lots}}}}", "not a sheet of this game"),
    ],
)
def test_progress_that_was_edited_wrongly_is_refused_with_its_line(tmp_path, line, words):
    file = written(tmp_path, f"game: ether\nparty: {{Mara: {{}}}}\n{line}\n")
    error = trayside("new", file, "--save", tmp_path / "a.db", code=2).stderr
    assert error.startswith(f"{file}:3: ") and words in error
