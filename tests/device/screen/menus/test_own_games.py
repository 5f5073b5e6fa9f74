"""The table's own games, on the box."""

from contextlib import closing

import pytest

from device.errors import Problem
from device.games import game_files
from device.scenarios.simulated_box import Rig
from device.table.game_shelf import GameShelf
from tests.device.screen.menus.player import Player
from tests.rules.gamefile.test_extends import MAGIC
from tests.rules.gamefile.writing import LANTERN


@pytest.fixture
def player(tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "lantern.yaml").write_text(LANTERN + "party: {Mara: {xp: 3}}\ntable: {doom: 0..6}\n")
    (tmp_path / "games/magic.yml").write_text(MAGIC)
    (tmp_path / "games/broken.yaml").write_text(LANTERN.replace("xp += 1", "px += 1"))
    (tmp_path / "device.yaml").write_text("board: reference")
    with closing(Player.at(Rig(tmp_path).boot())) as at_the_box:
        yield at_the_box


def test_dropped_files_are_listed_and_a_broken_one_stops_nothing(player):
    assert player.labels[len(game_files()) :][:3] == ["Lantern", "Broken", "Ether, with magic"]
    player.pick("Broken")
    assert "broken.yaml:15" in player.glass.lower() and "'xp'" in player.glass
    player.go_home()
    player.pick("Lantern", "Starter party")
    assert player.console.seated.state.sheets["Mara"].xp == 3
    assert [(each.name, each.most) for each in player.console.view.counters()] == [("Doom", 6)]


def test_an_update_shows_what_it_would_lose_before_it_does_anything(player, tmp_path):
    player.pick("Lantern", "Starter party")
    (tmp_path / "lantern.yaml").write_text(LANTERN.replace("xp", "marks"))
    table = player.console.seated
    player.go(None, "update_game")
    assert player.labels == ["Lantern", "Broken"]
    player.pick("Lantern")
    assert "Xp is dropped: it was 3" in player.glass and table.state.sheets["Mara"].xp == 3
    player.pick("Update")
    assert table.state.sheets["Mara"].marks == 0
    player.rig.press("undo")
    assert table.state.sheets["Mara"].xp == 3 and "xp" in table.game.sheet.fields


@pytest.mark.parametrize("name", game_files())
def test_a_copy_of_any_shipped_game_is_sound(name, tmp_path):
    shelf = GameShelf(tmp_path)
    checked = shelf.check(shelf.copy_of(name))
    assert checked.findings == () and checked.game.title.startswith("Our ")


def test_an_editor_is_told_each_line_and_saves_nowhere_but_the_games_folder(tmp_path):
    shelf = GameShelf(tmp_path)
    broken = LANTERN.replace("harm >= 4", "hram >= 4").replace("+ bonus", "+ bonsu")
    assert [each.line for each in shelf.check(broken).findings] == [7, 11]
    assert [each.line for each in shelf.check("title: A\nsheet:\n\tx: 1").findings] == [3]
    assert shelf.save(LANTERN, "../../My Game!.YAML") == "my-game.yaml"
    assert (shelf.text("my-game.yaml"), shelf.unused_name("My game")) == (LANTERN, "my-game-2.yaml")
    shelf.remove("my-game.yaml")
    assert [path.name for path in tmp_path.rglob("*.*")] == ["my-game.yaml.removed"]
    with pytest.raises(Problem, match="unknown game"):
        shelf.text("../device.yaml")


def test_installing_a_file_brings_the_one_that_it_extends(tmp_path):
    (stick := tmp_path / "stick").mkdir()
    (stick / "Old Lantern.yaml").write_text(LANTERN)
    (stick / "grim.yaml").write_text("title: Grim\nextends: Old Lantern.yaml\nsheet: {harm: 0..3}")
    shelf = GameShelf(tmp_path / "data")
    assert shelf.install(stick / "grim.yaml") == "Grim"
    assert [(each.title, each.trouble) for each in shelf.games() if each.own] == [
        ("Grim", ""),
        ("Lantern", ""),
    ]


def test_what_a_group_shares_is_not_on_a_members_form():
    with closing(Player("fifth")) as at_the_box:
        at_the_box.pick("Everyone", "Save", "Dexterity")
        for value in (12, "2d6", "fire"):
            at_the_box.give(value)
        assert "Damage" in at_the_box.labels
        at_the_box.choose(("member", "Wren"))
        assert "Advantage" in at_the_box.labels and "Damage" not in at_the_box.labels
