"""Menus, forms and what the result offers."""

from functools import partial

import pytest

from device.events import Job, PartStatus, Press
from device.screen.menus.form import Form
from device.screen.menus.party import PartyScreen
from device.table.commands import Begin
from device.table.shown import Item
from rules.engine.report import Step
from tests.device.screen.menus.player import GAMES


def test_every_game_has_its_test_first_and_a_refused_choice_shows_its_reason(sit):
    for game in GAMES:
        player = sit(game)
        player.rig.press("ok")
        first, second, *_ = (action.label for action in player.table.game.actions.values())
        assert player.labels[:3] == [first, second, "Sheet"]
    player = sit("ether", {"Mara": {}})
    player.go("Mara", "adrenaline")
    assert player.view.question == player.console.top.reason != ""
    assert player.table.revision == 0


def test_a_choice_that_would_kill_says_so_first(sit):
    player = sit("double_life")
    player.do("hurt", "Anouk", levels=20)
    player.rig.press("back")
    player.go("Anouk", "hurt")
    assert player.view.note == "This kills Anouk"
    player.rig.press("back")
    player.rig.send(Job(partial(player.console.take, Item("hurt", "", Step("hurt", ("Anouk",))))))
    assert player.view.question == "This kills Anouk"
    player.rig.press("ok")
    assert player.table.revision == 1


def test_luck_is_a_key_that_names_its_rank_and_is_never_the_first(sit):
    player = sit("double_life")
    player.do("test", "Anouk", [3, 3, 3], stat="strength")
    before = player.table.state.sheets["Anouk"].luck
    (luck,) = [label for label in player.labels[1:] if label.startswith("Luck")]
    player.pick(luck)
    assert luck.endswith(player.view.headline)
    assert (player.table.state.sheets["Anouk"].luck < before, player.faces) == (True, [(3, "keypad")] * 3)


def test_the_march_shows_the_day_and_each_characters_night_and_then_who_got_worse(sit):
    player = sit("ether")
    player.rig.press("rest")
    assert player.rig.daemon.frame.corner == "Day 1"
    player.pick("Pell", "Food")
    player.rig.press("back")
    assert [(row.label, row.value) for row in player.view.rows[1:3]] == [
        ("Ysolde", "hours 8, food, water"),
        ("Pell", "hours 8, no food, water"),
    ]
    player.rig.press("roll")
    assert "Hungry" in player.glass and "Famished" in player.glass
    player.rig.press("rest")
    assert (player.rig.daemon.frame.corner, player.view.rows[2].value) == ("Day 2", "hours 8, food, water")


def test_a_turn_begins_with_what_ails_its_taker_and_a_hit_leads_to_damage(sit):
    player = sit("ether", {"Mara": {"fatigue": 1}, "Wolf": {"npc": True}})
    player.do("start_scene")
    assert "Tired" in player.glass
    player.do("attack", "Mara", [20, 20], target="Wolf")
    player.rig.type("A1#")
    assert player.table.latest.step.action == "damage"
    assert player.table.state.sheets["Wolf"].endurance < player.twin.state.sheets["Wolf"].endurance


def test_an_amendment_asks_for_missing_dice_and_shows_the_difference_before_anything_changes(sit):
    player = sit("ether", {"Mara": {}, "Oda": {}})
    player.do("tire", "Oda")
    player.do("test", "Mara", [15], stat="strength")
    player.console.home()
    player.rig.press("back")
    player.pick("History", "Oda", "Change", "Who")
    player.give(["Mara"])
    player.pick("Amend")
    assert [die.face for die in player.view.dice] == [15, None]
    player.rig.type("2#")
    assert "Success → Failure" in player.glass
    assert (player.table.revision, player.table.state.sheets["Mara"].fatigue) == (2, 0)
    player.pick("Amend")
    assert [sheet.fatigue for sheet in player.table.state.sheets.values()] == [1, 0]


def test_a_secret_roll_stays_off_the_screen_the_ring_and_the_history_until_the_gm_looks(sit):
    player, shown, lights = sit("ether", {"Mara": {}}), [], set()
    player.do("secret")
    player.rig.on_frame.append(lambda: (shown.append(player.glass), lights.add(player.console.top.light)))
    player.do("test", "Mara", [19], stat="strength", difficulty=17, modifier=-1)
    player.rig.press("back")
    player.rig.press("back")
    player.pick("History", "Mara")
    assert not [glass for glass in shown if any(word in glass for word in ("17", "%", "Success"))]
    assert lights <= {"idle", "throw", "neutral"}
    player.rig.push("up")
    player.rig.wait(1)
    assert "Success" in player.glass and "17" in player.glass
    player.rig.release("up")
    assert "Success" not in player.glass


def test_a_change_from_a_phone_does_not_pull_a_form_from_under_someones_hand(sit):
    player = sit("ether", {"Mara": {}, "Oda": {}})
    player.go("Mara", "nap")
    player.phone(Begin(Step("tire", ("Oda",))))
    assert isinstance(player.console.top, Form)
    assert "From a phone" in player.glass
    player.rig.press("ok")
    assert [entry.report.step.action for entry in player.table.save.log(everything=True)] == ["tire", "nap"]
    assert player.table.state.sheets["Oda"].fatigue == 1


def test_a_form_for_someone_who_has_left_is_closed(sit):
    player = sit("ether", {"Mara": {}, "Oda": {}})
    player.go("Mara", "nap")
    player.phone(Begin(Step("remove", ("Mara",))))
    assert isinstance(player.console.top, PartyScreen) and "Retired" in player.glass


def test_the_screen_dims_when_idle_and_the_press_that_wakes_it_does_nothing_else(sit):
    player = sit("ether")
    player.do("tire", "Pell")
    drawn = player.rig.daemon.frames_drawn
    player.rig.wait(599)
    assert (player.rig.display.dimmed, player.rig.daemon.frames_drawn) == (False, drawn)
    player.rig.wait(2)
    assert player.rig.display.dimmed
    player.rig.press("undo")
    assert (player.rig.display.dimmed, player.table.revision) == (False, 1)
    player.rig.press("undo")
    assert player.table.revision == 2


def test_a_part_that_goes_is_named_and_play_goes_on(sit):
    player = sit("ether")
    player.rig.tray.unplug()
    player.rig.wait_until(lambda: "Tray: " in player.glass)
    player.do("test", "Pell", stat="strength")
    assert player.faces[0][1] == "buttons"


def test_a_box_that_never_had_a_tray_does_not_miss_one(sit):
    player = sit("ether", four_buttons=True, tray="auto")
    player.rig.send(PartStatus("tray", False, "not plugged in"))
    assert player.rig.daemon.frame.alert == ""


def test_the_self_test_shows_each_input_and_keeps_the_piezos_setting(sit):
    player = sit("ether")
    player.rig.press("back")
    player.pick("Box", "Self-test")
    player.rig.press("undo")
    player.rig.type("7")
    player.rig.tray.throw()
    player.rig.wait_until(lambda: "Throws felt: 1" in player.glass)
    assert (dict(player.view.buttons)["undo"], dict(player.view.keys)["7"]) == ("seen", "now")
    assert player.view.knocks
    for button in ("up", "ok", "up", "back", "back", "back", "back"):
        player.rig.press(button)
    assert isinstance(player.console.top, PartyScreen)
    assert sit("ether", data_dir=player.rig.config.data_dir).console.peripherals.threshold == 4800


@pytest.mark.parametrize("size", [(320, 240), (240, 240)])
@pytest.mark.parametrize(
    ("game", "action", "options"),
    [
        ("ether", "test", {"stat": "perception"}),
        ("dnd6", "fear", {"source": "Wraith", "intensity": "heroic"}),
    ],
)
def test_a_group_of_seven_ends_on_one_screen_with_everybodys_result(sit, game, action, options, size):
    names = ["Ansel", "Brida", "Corin", "Dagny", "Edda", "Fenn", "Gale"]
    player = sit(game, {name: {} for name in names}, size=size)
    player.do(action, "party", **options)
    assert [name for name in names if name not in player.glass] == []


@pytest.mark.parametrize(
    ("game", "action", "options", "one", "other"),
    [
        ("ether", "test", {"stat": "strength"}, {"difficulty": 1}, {"difficulty": 9}),
        ("dnd6", "test", {"stat": "brawn"}, {"tn": 1}, {"tn": 8}),
        ("dnd6", "fear", {"source": "Wraith"}, {"amount": 1}, {"amount": 9}),
        ("double_life", "test", {"stat": "will"}, {"difficulty": "easy"}, {"difficulty": "difficult"}),
    ],
)
def test_two_secret_rolls_that_differ_only_in_difficulty_look_the_same(
    sit, game, action, options, one, other
):
    def screens_from_the_throw_on(difficulty):
        player, shown = sit(game, {"Mara": {}}), []
        player.do("secret")
        player.rig.on_frame.append(lambda: shown.append((player.rig.daemon.frame, player.console.top.light)))
        player.do(action, "Mara", [2] * 9, **options, **difficulty)
        assert player.table.latest.secret
        return shown[[light for _, light in shown].index("throw") :], player.table.latest.headline

    (first, first_outcome), (second, second_outcome) = map(screens_from_the_throw_on, (one, other))
    assert first == second and first_outcome != second_outcome


def test_a_knob_turned_clockwise_goes_down_a_list_and_up_a_number(sit):
    player, clockwise = sit("ether", {"Mara": {}}), Press("down", knob=True)
    player.pick("Mara", "Test")
    player.rig.send(clockwise)
    player.rig.press("ok")
    player.rig.send(clockwise)
    player.rig.press("roll")
    assert player.rig.daemon.frame.title == "Mara, Dexterity 11"
