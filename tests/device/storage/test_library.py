from device.games import load_game
from device.storage import backups
from device.storage.library import Library
from rules.engine.state import State


def test_a_campaign_started_while_one_of_its_name_is_being_adopted_is_not_overwritten(tmp_path, monkeypatch):
    game = load_game("ether")
    upload = Library(tmp_path / "elsewhere").create(game, State(day=7), "Twins")
    upload.save.close()
    library, copy = Library(tmp_path), backups.copy_checked

    def copy_as_another_begins(source, target):
        library.create(game, State(day=2), "Twins").save.close()
        copy(source, target)

    monkeypatch.setattr(backups, "copy_checked", copy_as_another_begins)
    library.adopt(upload.save.path)
    tables = list(map(library.open, library.paths()))
    assert sorted(table.state.day for table in tables) == [2, 7]
    for table in tables:
        table.save.close()
