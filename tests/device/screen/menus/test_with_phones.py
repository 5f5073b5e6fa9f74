"""The box while phones act too: nothing lands on what its maker never saw, and nothing is lost in silence."""

from contextlib import closing

import pytest

from device.scenarios.simulated_box import Rig
from device.screen.console import REACTION
from device.screen.editors.number import NumberEditor
from device.screen.menu import DISCARD
from device.screen.menus.form import Form
from device.screen.menus.throw import ThrowScreen
from device.screen.menus.waiting import ADJUST, ASIDE
from device.table.commands import Begin, Cancel, Give, NewCampaign, Typed
from rules.engine.report import Step
from tests.device.screen.menus.player import Player

ODAS_TEST = Begin(Step("test", ("Oda",), {"stat": "strength"}))


@pytest.fixture
def player(sit):
    return sit("ether", {"Mara": {}, "Oda": {}})


def story(player):
    return [entry.report.step.action for entry in player.console.table.save.story()][::-1]


def test_a_difficulty_being_typed_is_not_taken_for_a_players_die(player):
    player.pick("Mara", "Test", "Strength")
    player.rig.type("1")
    player.phone(ODAS_TEST, "Oda")
    assert isinstance(player.console.top, NumberEditor) and "Waiting: Oda" in player.glass
    player.rig.type("5#")
    assert player.console.top.draft.options["difficulty"] == 15
    assert player.table.attempt.open_throw.entered == []


def test_the_gm_is_asked_before_their_throw_cancels_a_players(player):
    player.pick("Mara", "Test", "Strength")
    player.phone(ODAS_TEST, "Oda")
    player.rig.wait(REACTION)
    player.rig.press("roll")
    assert "Oda" in player.view.question and player.table.attempt.step.who == ("Oda",)
    player.choose(DISCARD)
    assert player.table.attempt.step.who == ("Mara",) and isinstance(player.console.top, ThrowScreen)
    assert "cancelled by the GM" in player.console.host.snapshot.notices[-1].text


def test_a_players_throw_is_shown_once_the_gm_leaves_the_menus(player):
    player.pick("Mara")
    player.phone(ODAS_TEST, "Oda")
    player.rig.press("back")
    player.rig.type("14#")
    assert (player.table.latest.step.who, player.faces) == (("Oda",), [(14, "keypad")])


@pytest.mark.parametrize("keys", ["A", "15#", "*", "#"])
def test_a_press_just_after_a_phone_begins_a_throw_does_nothing(player, keys):
    player.phone(ODAS_TEST, "Oda")
    player.rig.type(keys)
    assert (story(player), player.table.attempt.open_throw.entered) == ([], [])
    assert isinstance(player.console.top, ThrowScreen) and "press again" in player.glass


def test_undo_just_after_a_phones_action_leaves_that_action(player):
    player.do("tire", "Mara")
    player.phone(Begin(Step("tire", ("Oda",))))
    player.rig.press("undo")
    assert story(player) == ["tire", "tire"]
    player.rig.wait(REACTION)
    player.rig.press("undo")
    assert [sheet.fatigue for sheet in player.table.state.sheets.values()] == [1, 0]


def test_a_form_whose_odds_a_phone_has_just_changed_is_not_sent(player):
    player.pick("Mara", "Test", "Strength")
    player.give(10)
    player.phone(Begin(Step("tire", ("Mara",))))
    player.rig.press("roll")
    assert isinstance(player.console.top, Form) and "Look again" in player.glass
    assert player.view.headline == "Success 30%"
    player.rig.wait(REACTION)
    player.rig.press("roll")
    assert isinstance(player.console.top, ThrowScreen)


def test_back_on_a_players_throw_asks_and_the_gm_can_work_round_it(player):
    player.do("start_scene")
    player.phone(ODAS_TEST, "Oda")
    player.rig.wait(REACTION)
    player.rig.press("back")
    player.choose(ASIDE)
    player.pick("Mara", "Gain fatigue")
    assert (story(player)[-1], player.view.headline) == ("tire", "More tired")
    player.rig.press("next")
    assert "Oda" in player.view.question
    player.pick("Wait for it")
    player.rig.press("back")
    player.pick("Back to the throw")
    player.rig.type("14#")
    assert story(player) == ["start_scene", "tire", "test"]


def test_the_gm_sets_the_difficulty_of_a_players_secret_test(player):
    player.do("secret")
    player.phone(ODAS_TEST, "Oda")
    player.rig.wait(REACTION)
    player.rig.press("back")
    player.choose(ADJUST)
    player.change("difficulty", None, 17)
    assert "17" not in player.glass
    player.rig.press("roll")
    player.phone(Give((Typed(20, 16),)))
    assert (player.table.latest.result["outcome"], player.table.latest.secret) == ("failure", True)


def test_the_box_is_told_when_a_phone_cancels_its_throw(player):
    player.pick("Mara", "Test", "Strength")
    player.rig.press("roll")
    player.phone(Cancel())
    assert "was cancelled by the GM" in player.glass


def test_a_phones_face_does_not_disturb_one_being_typed_on_the_tray(sit):
    player = sit("ether", {"Mara": {"fatigue": 1}})
    player.pick("Mara", "Test", "Strength")
    player.rig.type("A1")
    player.phone(Give((Typed(20, 3),)), "Mara")
    player.rig.type("4#")
    assert player.faces == [(3, "phone"), (14, "keypad")]


def test_a_throw_stays_on_the_screen_while_a_phone_does_something_beside_it(player):
    player.pick("Mara", "Test", "Strength")
    player.rig.type("A1")
    player.phone(Begin(Step("tire", ("Oda",))))
    player.rig.type("4#")
    assert (story(player), player.faces) == (["tire", "test"], [(14, "keypad")])


def test_edits_on_the_box_outlast_a_phones_change_to_the_same_sheet(player):
    player.go("Mara", "set")
    player.change("defense", None, 14)
    player.phone(Begin(Step("tire", ("Mara",))))
    player.rig.wait(REACTION)
    player.rig.press("roll")
    mara = player.table.state.sheets["Mara"]
    assert (mara.defense, mara.fatigue) == (14, 1)


def test_the_box_says_so_if_a_phone_changes_the_campaign_under_its_edits(player):
    player.go("Mara", "set")
    player.change("defense", None, 14)
    player.phone(NewCampaign("ether", starter=True))
    assert "edits were not saved" in player.glass and "Ysolde" in player.glass


def test_a_throw_and_its_faces_survive_a_pulled_plug(tmp_path):
    with closing(Rig(tmp_path).boot()) as rig:
        Player.at(rig).pick("Ether", "Starter party", "Pell", "Gain fatigue", "To the party")
        Player.at(rig).pick("Pell", "Test", "Strength")
        rig.type("A17#")
    with closing(Rig(tmp_path).boot()) as rig:
        assert [die.face for die in Player.at(rig).view.dice] == [17, None]
        rig.type("12#")
        assert [face.value for face in rig.console.table.latest.faces] == [17, 12]
