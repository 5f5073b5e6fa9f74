"""Sheets, house rules and the past, corrected on the box."""

import pytest

from device.screen.drawing.model import ProgressView
from device.screen.editors import composites
from device.screen.menu import DISCARD, SAVE
from device.screen.menus.form import Form
from device.screen.menus.pending import ANOTHER


def with_a_new_weapon(sit):
    player = sit("ether", {"Mara": {}})
    player.go("Mara", "set")
    player.choose("weapons")
    player.choose(composites.ADD)
    player.give("Moonblade")
    player.rig.type("***")
    return player


@pytest.mark.parametrize(("answer", "weapons"), [(SAVE, ["Moonblade"]), (DISCARD, [])])
def test_back_from_an_edited_sheet_asks_first(sit, answer, weapons):
    player = with_a_new_weapon(sit)
    assert "not saved" in player.view.question
    player.choose(answer)
    assert list(player.table.state.sheets["Mara"].weapons) == weapons


def test_backing_out_of_the_question_keeps_the_edits(sit):
    player = with_a_new_weapon(sit)
    player.rig.type("*")
    assert isinstance(player.console.top, Form) and "Moonblade" in player.console.top.draft.options["weapons"]


def test_a_refusal_leads_back_to_the_edits(sit):
    player = sit("ether", {"Mara": {}})
    player.go("Mara", "set")
    player.change("endurance", None, 99)
    player.rig.type("A#")
    assert player.console.top.draft.options == {"endurance": 99}


def test_back_from_a_form_with_nothing_spelt_just_leaves(sit):
    player = sit("ether", {"Mara": {}})
    player.pick("Mara", "Test", "Strength")
    player.rig.type("15#*")
    assert player.labels[0] == "Test"


def test_a_conditions_turns_count_when_set_in_the_sheet_editor(sit):
    player = sit("ether", {"Mara": {"conditions": {"Dazed": {"modifier": -1}}}})
    player.go("Mara", "set")
    for key in ("conditions", ("key", "Dazed"), composites.CHANGE):
        player.choose(key)
    assert not player.offers("counting")
    player.change("turns", None, 1)
    player.rig.type("**A")
    player.rig.type("*")
    player.pick("Mara", "Count off a turn")
    assert player.table.state.sheets["Mara"].conditions == {}


def test_a_changed_house_rule_is_marked_beside_its_default(sit):
    player = sit("ether", {"Mara": {}})
    player.do("house_rules", test={"difficulty": 12})
    player.go(None, "house_rules")
    assert [row.label for row in player.view.rows if row.mark == "changed"] == ["Test"]
    player.choose("test")
    changed = [(row.label, row.value, row.note) for row in player.view.rows if row.mark == "changed"]
    assert changed == [("Difficulty", "12", "Changed from 10")]


def test_several_faces_are_fixed_in_one_amendment(sit):
    player = sit("ether", {"Mara": {"fatigue": 1}})
    player.do("test", "Mara", [2, 3], stat="strength")
    player.rig.type("**")
    player.pick("History", "Mara", "Fix a face", "d20: 2")
    player.face(12)
    player.choose(ANOTHER)
    assert player.labels == ["d20: 12", "d20: 3"]
    player.pick("d20: 3")
    player.face(13)
    player.pick("Amend")
    assert [face.value for face in next(player.table.save.story()).report.faces] == [12, 13]


def test_a_secret_roll_is_revealed_from_the_history(sit):
    player = sit("ether", {"Mara": {}})
    player.do("secret")
    player.do("test", "Mara", [19], stat="strength")
    player.do("amend", reveal=True)
    player.rig.type("**")
    player.pick("History")
    assert player.view.rows[0].value == "Success"


def test_an_amendments_throw_says_that_it_is_of_the_past(sit):
    player = sit("ether", {"Mara": {}})
    player.do("test", "Mara", [15], stat="strength")
    player.rig.type("**")
    player.pick("History", "Mara", "Change")
    player.change("advantage", None, 1)
    player.pick("Amend")
    assert player.rig.daemon.frame.title.startswith("In the past")


def test_luck_outlasts_anothers_action_and_can_be_taken_back(sit):
    player = sit("double_life")
    player.do("test", "Anouk", [3, 3, 3], stat="strength")
    luck = player.table.state.sheets["Anouk"].luck
    player.do("test", "Grum", stat="strength")
    player.pick("Anouk: Luck")
    assert player.table.state.sheets["Anouk"].luck < luck
    player.pick(next(label for label in player.labels if "Take back" in label))
    assert player.table.state.sheets["Anouk"].luck == luck


def test_long_work_shows_its_progress_and_short_work_none(sit):
    player, shown = sit("ether", {"Mara": {}}), []
    for _ in range(6):
        player.do("nap", "Mara")
    paint, progress = player.rig.daemon._paint, player.console.host.progress
    player.rig.daemon._paint = lambda frame: (shown.append(frame.view), paint(frame))
    player.do("amend", back=6, strike=True)
    assert not any(isinstance(view, ProgressView) for view in shown)

    def slowly(*work):
        player.rig.clock.now += 1
        progress(*work)

    player.console.host.progress = slowly
    player.do("amend", back=5, strike=True)
    assert {view.total for view in shown if isinstance(view, ProgressView)} == {5}
