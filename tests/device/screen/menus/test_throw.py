import pytest

from device.events import TrayKey, TrayNumber
from device.screen.menus.party import PartyScreen
from device.screen.menus.result import ResultScreen
from device.screen.menus.throw import ThrowScreen
from rules.engine.report import Step

MARA = {"Mara": {"stats": {"strength": 2}, "fatigue": 1}}
ODA = {"Oda": {"stats": {"brawn": 3}}}


def at_a_throw(sit, game="ether", party=MARA, **rig):
    player = sit(game, party, **rig)
    player.pick(next(iter(party)), "Test", "Strength" if game == "ether" else "Brawn")
    player.rig.press("ok")
    player.pick("Throw")
    return player


def test_a_throw_says_what_why_and_how_likely_and_then_what_came_of_it(sit):
    player = at_a_throw(sit)
    assert player.view.ask == "Throw 2d20, worst counts"
    assert "fatigue 1" in player.view.why
    assert [(each.label, each.text) for each in player.view.odds] == [("Success", "42%"), ("Failure", "58%")]
    player.rig.tray.wait_until(lambda status: status.ring == "throw")
    player.rig.type("14#3#")
    assert (player.view.headline, player.faces) == ("Failure", [(14, "keypad"), (3, "keypad")])
    player.rig.tray.wait_for_prompt(player.console.prompt)
    player.rig.tray.advance(1000)
    assert player.rig.tray.ring == "bad"


def test_an_impossible_face_is_refused_on_screen_and_asked_for_again(sit):
    player = at_a_throw(sit)
    player.rig.type("14#21#")
    assert "d20 cannot show 21" in player.glass
    assert [die.face for die in player.view.dice] == [14, None]
    player.rig.type("20#")
    assert [value for value, _ in player.faces] == [14, 20]


def test_faces_from_the_keypad_the_buttons_and_the_box_mix_and_the_log_says_which(sit):
    player = at_a_throw(sit, "dnd6", ODA)
    player.rig.type("5#")
    for button in ("up", "up", "ok", "roll"):
        player.rig.press(button)
    assert player.faces[:2] == [(5, "keypad"), (2, "buttons")]
    assert player.faces[2] in [(face, "box") for face in range(1, 7)]


def test_a_stray_ok_makes_up_no_die(sit):
    player = at_a_throw(sit, four_buttons=True)
    player.rig.press("ok")
    player.rig.press("ok")
    assert [die.face for die in player.view.dice] == [None, None]


def test_back_takes_back_a_face_and_then_cancels_with_nothing_changed(sit):
    player = at_a_throw(sit)
    player.rig.type("14#*")
    assert [die.face for die in player.view.dice] == [None, None]
    player.rig.press("back")
    assert (player.table.pending, player.table.revision, player.labels[0]) == (None, 0, "Throw")


def test_small_dice_can_be_typed_in_one_go_or_as_a_sum_but_never_by_guessing(sit):
    player = at_a_throw(sit, "dnd6", ODA)
    player.rig.type("12#")
    assert "Faces or a sum?" in player.glass
    player.rig.type("7#")
    assert "d6 cannot show 7" in player.glass
    player.rig.type("335#")
    assert [value for value, _ in player.faces] == [3, 3, 5]
    player.rig.type("AD12#")
    assert [(face.value, face.count) for face in player.table.latest.faces] == [(12, 3)]
    assert player.table.latest.result["total"] == 12


def rolling(sit, dice, **rig):
    player = sit("ether", MARA, **rig)
    player.table.begin(Step("roll", options={"dice": dice}))
    player.rig.seat(player.table)
    return player


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [
        ("1d10", "0#", 10),
        ("1d100", "100#", 100),
        ("1d100", "07#", 7),
        ("1d100", "00#1#", 1),
        ("1d100", "00#0#", 100),
        ("1d100", "00##", 100),
        ("1d100", "40#7#", 47),
        ("1d100", "40##", 40),
        ("1d100", "40#*50#85#3#", 53),
        ("2d100", "40#7#12#", 59),
        ("4dF", "3132", 1),
        ("4dF+1d6", "33*171#4#", 3),
        ("6d10>=8", "D7#2#", 2),
        ("2d6!", "63#6#2#", 17),
        ("d66", "3#5#", 35),
    ],
)
def test_dice_on_the_keypad(sit, dice, typed, total):
    player = rolling(sit, dice)
    player.rig.type(typed)
    assert (player.table.latest.result, player.table.pending) == ({"total": total}, None)


def test_a_fate_die_takes_one_press_however_long_it_is_held(sit):
    player = rolling(sit, "4dF", four_buttons=True)
    player.rig.hold("up")
    player.rig.press("down")
    player.rig.press("ok")
    assert [die.face for die in player.view.dice] == [1, -1, 0, None]
    player.rig.hold("ok")
    assert [source for _, source in player.faces] == ["buttons", "buttons", "buttons", "box"]


def test_further_dice_are_asked_for_and_never_rolled_unasked(sit):
    player = rolling(sit, "1d8![trait]+1d6![wild]")
    assert player.view.ask == "Throw 1d8 (trait) and 1d6 (wild)"
    player.rig.type("3#6#")
    assert (player.view.ask, player.table.latest) == ("Throw 1d6 (wild, extra)", None)
    player.rig.press("roll")
    assert player.table.latest.result["total"] == 9 + sum(face for face, _ in player.faces[2:])


def test_the_odds_follow_the_faces_and_a_warning_goes_when_death_cannot_come(sit):
    player = sit("dnd6", {"Oda": {"stats": {"brawn": 2}}})
    player.table.begin(Step("hurt", ("Oda",), {"damage": 20}))
    player.rig.seat(player.table)
    assert "Dead" in player.glass and "could kill" in player.glass
    player.rig.type("6#")
    assert "Dead" not in player.glass and "could kill" not in player.glass
    player.rig.press("back")
    assert "Dead" in player.glass


@pytest.mark.parametrize("four_buttons", [False, True])
@pytest.mark.parametrize("dice", ["4dF", "3d4!!>=3kh2", "d66+1d100", "2d6r1-1d3[cold]"])
def test_any_dice_are_entered_on_the_box_as_in_a_script(sit, dice, four_buttons):
    player = sit("ether", MARA, four_buttons=four_buttons)
    player.step({"do": "roll", "with": {"dice": dice}})
    assert [value for value, _ in player.faces] == [face.value for face in player.twin.latest.faces]


def test_an_entry_made_for_one_prompt_is_never_applied_to_a_later_one(sit):
    player = at_a_throw(sit)
    first = player.console.prompt
    player.rig.type("14#3#A")
    player.rig.send(TrayNumber("9", first))
    player.rig.send(TrayKey("*", first))
    assert isinstance(player.console.top, ThrowScreen)
    assert [die.face for die in player.view.dice] == [None, None]
    assert "type it again" in player.glass


def test_the_desktops_keypad_gathers_its_own_digits(sit):
    player = at_a_throw(sit, four_buttons=True)
    for key in "19*4#3#":
        player.rig.send(TrayKey(key, -1))
    assert [value for value, _ in player.faces] == [14, 3]


def test_a_repeat_keeps_the_circumstances_and_spends_nothing(sit):
    player = sit("ether", {"Mara": {"skills": {"battle_sense": 3}}})
    player.do("test", "Mara", stat="dexterity", difficulty=15, battle_sense=True, modifier=4)
    left = player.table.state.sheets["Mara"].battle_dice
    player.rig.type("A9#")
    assert player.table.latest.step.options == {
        "stat": "dexterity",
        "skill": None,
        "difficulty": 15,
        "modifier": 4,
    }
    assert player.table.state.sheets["Mara"].battle_dice == left == 2


def test_a_face_is_fixed_from_the_result_and_one_undo_takes_it_all_back(sit):
    player = sit("ether", {"Mara": {}})
    player.do("test", "Mara", [1], stat="strength")
    player.pick("Fix a face")
    player.rig.type("17#")
    assert isinstance(player.console.top, ResultScreen)
    assert player.view.headline == "Success"
    player.rig.press("undo")
    assert player.table.save.to_undo() is None
    player.rig.press("back")
    assert isinstance(player.console.top, PartyScreen)


@pytest.mark.micropython
def test_the_firmware_under_micropython_plays_a_test(micropython, sit):
    player = at_a_throw(sit, board=micropython)
    player.rig.type("21#14#3#")
    player.rig.tray.reboot()
    player.rig.type("C")
    assert [
        (entry.status, entry.report.result["total"]) for entry in player.table.save.log(everything=True)
    ] == [("undone", 5)]
