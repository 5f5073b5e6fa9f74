from contextlib import closing, contextmanager

import pytest

from device.scenarios.simulated_box import Rig
from tests.device.screen.menus.player import Player


@contextmanager
def switched_on(folder):
    with closing(Rig(folder, four_buttons=True)) as rig:
        yield Player.at(rig.boot())


@pytest.mark.parametrize("title", ["Ether", "D&D6", "Double-Life"])
def test_a_first_start_offers_each_game_with_its_starter_party(tmp_path, title):
    with switched_on(tmp_path) as player:
        player.pick(title, "Starter party")
        assert (player.console.table.game.title, len(player.console.table.state.party())) == (title, 4)


def test_campaigns_are_started_switched_renamed_and_resumed_on_the_device(tmp_path):
    with switched_on(tmp_path) as player:
        player.pick("Ether", "Starter party", "Pell", "Gain fatigue", "To the party")
        player.rig.press("back")
        player.pick("Campaigns", "New campaign", "D&D6", "Empty table", "Add a character", "Ansel")
        player.rig.press("ok")
    with switched_on(tmp_path) as player:
        assert (player.console.table.name, player.labels[0]) == ("D&D6 1", "Ansel")
        player.rig.press("back")
        player.pick("Campaigns", "Rename")
        player.give("Ash")
        assert player.labels[3:] == ["Ash", "The Salt Road"]
        player.pick("The Salt Road")
        assert "Last time" in player.glass
    with switched_on(tmp_path) as player:
        assert player.console.table.state.sheets["Pell"].fatigue == 1
        player.rig.hold("back")
        assert player.console.table.state.sheets["Pell"].fatigue == 0


def test_a_second_box_on_the_same_campaign_is_told_so_and_changes_nothing(tmp_path):
    with switched_on(tmp_path) as first:
        first.pick("Ether", "Starter party")
        with switched_on(tmp_path) as second:
            assert second.console.table is None
            assert "another Trayside has this campaign open" in second.glass


def test_a_campaign_is_deleted_after_a_question_but_not_the_one_in_play(tmp_path):
    with switched_on(tmp_path) as player:
        player.pick("Ether", "Starter party")
        player.rig.press("back")
        player.pick("Campaigns", "New campaign", "D&D6", "Empty table")
        player.rig.press("back")
        player.pick("Campaigns", "Delete one", "The Salt Road", "Delete it")
        assert player.labels == ["D&D6 1"]
        player.pick("D&D6 1", "Delete it")
        assert "in play" in player.glass
