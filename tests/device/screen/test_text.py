"""Spelling on the keypad and with four buttons, and typing from a keyboard or a phone."""

import os
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.events import PhoneText
from device.hardware.inputs import keyboard
from device.screen.editors.spelling import LETTERS, Spelling, completions
from tests.device.screen.menus.player import Player


def renaming(**rig):
    player = Player("ether", {"Mara": {}, "Moonshadow the Grey": {}}, **rig)
    player.go("Mara", "rename")
    player.pick("Something else")
    player.rig.presses = 0
    return closing(player)


def names(player):
    return list(player.table.state.sheets)


def test_moonblade_takes_22_presses_at_most():
    with renaming() as player:
        for letter in ("6", "666", "666", "66", "22555", "2", "3", "33"):
            player.rig.type(letter)
            player.rig.wait(1)
        assert player.view.text == "Moonblade"
        player.rig.type("A")
        assert (names(player)[0], player.rig.presses) == ("Moonblade", 19)


def test_next_ends_a_letter_without_the_pause_and_star_erases():
    with renaming() as player:
        player.rig.type("6D666D6667*")
        assert player.view.text == "Moo"
        player.rig.type("***6")
        assert (player.view.text, player.view.open) == ("M", True)
        player.rig.wait(1)
        assert not player.view.open


def test_a_known_word_completes():
    with renaming() as player:
        player.rig.type("6D666")
        assert player.view.words == ("Moonshadow the Grey", "Moonshadow")
        for button in ("down", "down", "roll"):
            player.rig.press(button)
        assert names(player)[0] == "Moonshadow"


@pytest.mark.parametrize(("name", "most"), [("Moonblade", 36), ("Éowyn d'Arc 2", 90)])
def test_four_buttons_spell_too(name, most):
    with renaming(four_buttons=True) as player:
        player.give(name)
        assert player.console.top.items[1].row.value == name
        assert player.rig.presses <= most


def test_a_phone_types_only_for_the_screen_that_it_saw():
    with renaming() as player:
        typing = player.console.top.typing()
        player.rig.send(PhoneText("Late", typing.prompt - 1))
        assert (player.view.text, "too late" in player.glass) == ("", True)
        player.rig.send(PhoneText("Жанна", typing.prompt))
        player.rig.press("roll")
        assert names(player)[0] == "Жанна"


def test_a_usb_keyboard_plugged_in_late_types(tmp_path):
    def stroke(*codes):
        states = [*((code, 1) for code in codes), *((code, 0) for code in codes)]
        return b"".join(keyboard.INPUT_EVENT.pack(0, 0, keyboard.EV_KEY, *state) for state in states)

    with renaming() as player, closing(keyboard.Keyboard(player.console.inbox, tmp_path)) as part:
        player.console.peripherals.keyboard = part
        player.rig.daemon.show()
        os.mkfifo(tmp_path / "usb-Acme-event-kbd")
        with open(tmp_path / "usb-Acme-event-kbd", "r+b", buffering=0) as cable:
            keys = [
                (42, 44),
                (24,),
                (45,),
                (14,),
                (18,),
                (57,),
                (3,),
                (28,),
            ]  # Z o x Backspace e Space 2 Enter
            cable.write(b"".join(stroke(*codes) for codes in keys))
            player.rig.wait_until(lambda: not player.console.top.wants_text)
        player.rig.press("roll")
        assert names(player)[0] == "Zoe 2"


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(list(LETTERS)), st.integers(1, 20)), max_size=12))
def test_each_run_of_taps_makes_one_letter_up_to_the_limit(runs):
    spelling = Spelling("", "abc", 8)
    for key, taps in runs:
        for _ in range(taps):
            spelling.tap(key)
        spelling.settle()
    assert spelling.text == "".join(LETTERS[key][(taps - 1) % len(LETTERS[key])] for key, taps in runs[:8])


def test_the_last_word_of_a_sentence_completes():
    assert completions("owes the wi", ["Widow Kest", "Mara"], 3) == {
        "Widow Kest": "owes the Widow Kest",
        "Widow": "owes the Widow",
    }
