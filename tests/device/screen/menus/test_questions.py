"""Questions in mid-action, of every kind."""

import random
from pathlib import Path

import pytest

from tests.device.screen.drawing.legible import assert_legible
from tests.device.screen.menus.test_random_play import play_at_random

ASKING = Path(__file__).with_name("asking.yaml")


@pytest.fixture(params=[False, True], ids=["keypad", "four buttons"])
def player(request, sit):
    player = sit(ASKING, {"Mara": {}, "Oda": {}}, four_buttons=request.param, size=(240, 240))
    player.rig.on_frame.append(lambda: assert_legible(player.rig.daemon.painter))
    return player


def test_a_number_a_choice_and_a_yes(player):
    player.do("bargain", "Mara", [2], say={"spend": 4, "price": "brag", "push": True})
    mara = player.table.game.values(player.table.state.sheets["Mara"])
    assert (mara["luck"], mara["mood"]) == (7, "wild")


def test_a_list_of_answers_is_worked_through(player):
    player.do("haggle", "Mara", say={"spend": [1, 3]})
    assert player.table.game.values(player.table.state.sheets["Mara"])["luck"] == 2


def test_which_dice_to_throw_again(player):
    player.do("gamble", "Mara", [1, 6, 1, 2, 5, 5], say={"reroll": [1, 2]}, stat="nerve")
    assert player.table.latest.result["outcome"] == "win"


def test_an_answer_that_does_not_fit_leaves_the_question_waiting(sit):
    player = sit(ASKING, {"Mara": {}})
    player.pick("Mara", "Bargain")
    assert player.view.label == "Spend how much luck?"
    player.rig.type("12#")
    assert "out of range" in player.glass
    player.rig.type("**3#")
    assert player.view.question == "At what price?"


def test_random_steps_of_a_game_file_agree_with_the_script(player):
    play_at_random(player, random.Random(1), 25)
