from contextlib import closing

import pytest

from device.errors import Problem
from device.games import load_game
from device.storage import backups
from device.storage.layout import backups_of
from device.storage.library import DELETED_KEPT, Library
from rules.engine.state import State
from tests.device.storage.campaigns import closed, create
from tests.soak.evenings import open_table


def test_a_campaign_started_while_one_of_its_name_is_being_adopted_is_not_overwritten(tmp_path, monkeypatch):
    game = load_game("ether")
    upload = Library(tmp_path / "elsewhere").create(game, State(day=7), "Twins")
    upload.close()
    library, copy = Library(tmp_path), backups.copy_checked

    def copy_as_another_begins(source, target):
        library.create(game, State(day=2), "Twins").close()
        copy(source, target)

    monkeypatch.setattr(backups, "copy_checked", copy_as_another_begins)
    library.adopt(upload.path)
    assert sorted(each.day for each in library.campaigns()) == [2, 7]


def test_a_restored_campaign_is_told_apart_from_its_original(tmp_path):
    library, original = Library(tmp_path), closed(tmp_path, actions=2)
    copies = [library.adopt(original) for _ in range(2)]
    shelf = {each.path: each for each in library.campaigns()}
    assert [shelf[path].name for path in (original, *copies)] == [
        "Salt",
        "Salt (restored)",
        "Salt (restored 2)",
    ]
    assert [bool(shelf[path].restored) for path in (original, *copies)] == [False, True, True]
    assert {each.actions for each in shelf.values()} == {2}
    assert sorted(library.folder.iterdir()) == sorted(shelf)


def test_a_campaign_restored_to_another_box_keeps_its_name(tmp_path):
    library = Library(tmp_path / "new")
    library.adopt(closed(tmp_path / "old"))
    assert [each.name for each in library.campaigns()] == ["Salt"]


def test_a_file_copied_by_hand_is_told_apart_by_its_file_name(tmp_path):
    path = closed(tmp_path)
    path.with_name("copy.db").write_bytes(path.read_bytes())
    assert [each.name for each in Library(tmp_path).campaigns()] == ["Salt (copy.db)", "Salt (salt.db)"]


def test_a_deleted_campaign_leaves_the_shelf_with_its_backups_and_is_kept_for_a_while(tmp_path):
    library = Library(tmp_path)
    for actions in range(DELETED_KEPT + 2):
        path = closed(tmp_path, actions)
        assert (path.name, backups_of(path)) == ("salt.db", [])
        backups.back_up(path)
        library.delete(path)
        assert (library.campaigns(), library.current()) == ([], None)
    kept = sorted(library.folder.glob("deleted/*/salt.db"))
    assert len(kept) == DELETED_KEPT
    with closing((table := open_table(kept[-1])).save):
        assert (table.revision, len(backups_of(kept[-1]))) == (DELETED_KEPT + 1, 1)


def test_a_campaign_in_play_is_not_deleted(tmp_path):
    with closing(create(tmp_path).save) as save, pytest.raises(Problem, match="has this campaign open"):
        Library(tmp_path).delete(save.path)
    assert save.path.exists()


def test_a_campaign_whose_file_is_lost_stays_on_the_shelf_while_it_has_backups(tmp_path):
    backups.back_up(path := closed(tmp_path))
    path.unlink()
    assert [each.trouble for each in Library(tmp_path).campaigns()] == ["this save file is missing or empty"]
