"""What the table does with the camera's readings."""

from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from device.events import Job, Picture, Seen, SeenDie, Taught
from device.screen.menus.camera_review import Review
from device.table.commands import Amend, Begin
from rules.dice.faces import FATE
from rules.engine.steps import Step

CHIP = Picture(2, 2, bytes(12))


@pytest.fixture
def player(sit):
    player = sit("dnd6", {"Oda": {"stats": {"brawn": 3}}})
    player.camera = player.console.peripherals.camera = Mock()
    return player


def ask(player):
    player.pick("Oda", "Test", "Brawn")
    player.rig.press("roll")


def see(player, *faces, doubt="", prompt=None):
    """A negative face is one that the camera doubts."""
    dice = tuple(SeenDie(6, abs(face), face > 0, CHIP, token) for token, face in enumerate(faces, 1))
    player.rig.send(Seen(dice, not doubt, player.console.prompt if prompt is None else prompt, doubt))


def test_a_sure_reading_needs_no_press_and_a_correction_teaches(player):
    ask(player)
    player.camera.expect.assert_called_with(player.console.prompt, (6, 6, 6), ("", "", ""))
    see(player, 2, 4, 6)
    assert player.faces == [(2, "camera"), (4, "camera"), (6, "camera")]
    player.pick("Fix a face", "d6: 4")
    player.face(5)
    assert player.table.latest.result["total"] == 13
    player.camera.learn.assert_called_once_with(2, 6, 5)
    player.camera.distrust.assert_called_once()


def test_a_correction_from_a_phone_also_sends_the_camera_back_to_asking(player):
    ask(player)
    see(player, 2, 4, 4)
    player.phone(Amend(player.table.save.header.entries, faces={0: 2, 1: 5}, at_once=True))
    player.camera.distrust.assert_called_once()
    player.camera.learn.assert_not_called()  # either 4 may have been the 5


def test_a_die_in_doubt_is_shown_with_its_best_guess_and_nothing_counts_until_it_is_settled(player):
    ask(player)
    see(player, 2, -4, 6, doubt="Glare")
    assert (player.view.picture, player.view.picker, player.view.why) == (CHIP, "4", "Glare")
    assert not any(player.table.attempt.open_throw.faces)
    player.rig.type("3#")
    assert player.faces == [(2, "camera"), (3, "keypad"), (6, "camera")]
    player.camera.learn.assert_called_once_with(2, 6, 3)


def test_a_wrong_count_is_asked_about(player):
    ask(player)
    see(player, 2, 4, 6, 1, doubt="Saw 4 dice, not 3")
    for button in ("ok", "next", "ok", "ok"):
        assert isinstance(player.console.top, Review)
        player.rig.press(button)
    assert [value for value, _ in player.faces] == [2, 6, 1]


def test_too_few_dice_are_thrown_in_several_goes(player):
    ask(player)
    see(player, 2, 4, doubt="Saw 2 dice, not 3")
    player.rig.press("ok")
    player.camera.expect.assert_called_with(player.console.prompt, (6,), ("",))
    see(player, 5)
    assert [value for value, _ in player.faces] == [2, 4, 5]


def test_a_reading_for_an_earlier_prompt_is_dropped(player):
    before = player.console.prompt
    ask(player)
    see(player, 2, 4, 6, prompt=before)
    assert not any(player.table.attempt.open_throw.faces)
    assert "throw again" in player.glass


def test_a_throw_that_nobody_asked_for_changes_nothing_and_is_offered_to_the_next_action(player):
    see(player, 2, 4, 6)
    assert (player.rig.daemon.frame.title, player.view.headline, player.table.revision) == (
        "Free roll",
        "12",
        0,
    )
    player.rig.press("back")
    ask(player)
    assert not any(player.table.attempt.open_throw.faces)
    player.rig.press("ok")
    assert player.table.latest.result["total"] == 12
    player.rig.press("roll")
    assert player.view.picker == "?"


def test_a_loose_throw_goes_stale_once_something_else_has_happened(player):
    see(player, 2, 4, 6)
    player.do("secret", on=False)
    player.rig.press("back")
    ask(player)
    assert player.view.picker == "?"


def test_a_lesson_walks_through_each_face_and_repeats_one_that_was_not_seen(player):
    player.rig.press("back")
    player.pick("Box", "Camera", "Teach a d4")
    for answer in (Taught(False, "No die in view"), *[Taught(True)] * 12):
        player.rig.press("ok")
        player.rig.send(answer)
    assert [call.args for call in player.camera.teach.call_args_list] == [
        (4, face) for face in (1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4)
    ]
    player.camera.preview.assert_called_with(False)


def test_a_face_typed_elsewhere_during_a_review_is_not_run_over(player):
    ask(player)
    see(player, 2, -4, 6, doubt="Glare")
    player.rig.send(Job(lambda: player.table.give(6, 1, "phone")))
    player.rig.press("ok")
    assert "Too many dice" in player.glass
    assert [die.face for die in player.view.dice] == [1, None, None]


def roll(player, dice):
    """Returns the roles that the camera is told."""
    player.rig.send(Job(lambda: player.console.do(Begin(Step("roll", (), {"dice": dice})))))
    player.rig.wait(1)
    return player.camera.expect.call_args.args[2]


def send(player, *dice, doubt="", trusted=True):
    dice = tuple(replace(die, picture=CHIP, token=token) for token, die in enumerate(dice, 1))
    player.rig.send(Seen(dice, not doubt, player.console.prompt, doubt, trusted))


def test_a_camera_on_probation_has_the_whole_throw_confirmed_with_one_press(player):
    ask(player)
    send(player, *(SeenDie(6, face, True) for face in (2, 4, 6)), doubt="Still learning", trusted=False)
    assert player.view.ask == "Are these right?"
    player.rig.press("ok")
    assert player.faces == [(2, "camera"), (4, "camera"), (6, "camera")]
    assert player.camera.learn.call_count == 3


def test_sure_dice_that_are_only_part_of_the_throw_are_confirmed_together(player):
    ask(player)
    send(player, SeenDie(6, 2, True), SeenDie(6, 4, True))
    assert player.view.ask == "Are these right?"
    player.rig.press("ok")
    assert [die.face for die in player.view.dice] == [2, 4, None]


def test_a_wrong_face_among_them_is_put_right_by_checking_each(player):
    ask(player)
    send(player, *(SeenDie(6, face, True) for face in (2, 4, 6)), doubt="Still learning", trusted=False)
    for button in ("down", "ok", "up", "ok", "ok"):
        player.rig.press(button)
    assert [value for value, _ in player.faces] == [2, 5, 6]
    assert player.camera.learn.call_args_list[0].args == (2, 6, 5)


def test_one_answer_names_every_die_with_that_emblem(player):
    ask(player)
    emblem = SeenDie(6, 6, False, twin=1)
    send(player, emblem, SeenDie(6, 3, True), emblem, doubt="What does this emblem stand for?")
    player.rig.type("1#")
    assert [value for value, _ in player.faces] == [1, 3, 1]
    player.camera.learn.assert_called_once_with(1, 6, 1)


@pytest.mark.parametrize(("dice", "values"), [("3d2", [1, 1, 2]), ("3d3", [1, 2, 3]), ("3dF", [-1, 0, 1])])
def test_a_d6_is_read_in_halves_or_thirds(player, dice, values):
    roll(player, dice)
    see(player, 2, 3, 5)
    assert player.faces == [(value, "camera") for value in values]


def test_ok_confirms_the_guess_at_a_fate_die(player):
    roll(player, "2dF")
    send(player, SeenDie(FATE, 1, False), SeenDie(FATE, 0, False), doubt="New dice")
    player.rig.press("ok")
    player.rig.press("ok")
    assert player.faces == [(1, "camera"), (0, "camera")]


def test_it_asks_which_die_is_the_wild_one_unless_the_camera_knows(player):
    trait, _, wild = roll(player, "2d6[trait] - 1d6[wild]")
    guessed = zip((1, 5, 3), (wild, trait, trait), strict=True)
    send(player, *(SeenDie(6, face, True, role=role, role_sure=False) for face, role in guessed))
    assert player.view.ask == "Is this the d6 (wild)?"
    player.rig.press("down")
    player.rig.press("ok")
    assert player.table.latest.result["total"] == 1 + 3 - 5
    assert {call.args for call in player.camera.learn_role.call_args_list} == {
        (2, wild),
        (1, trait),
        (3, trait),
    }

    roll(player, "2d6[trait] - 1d6[wild]")
    send(player, *(SeenDie(6, face, True, role=role) for face, role in ((6, wild), (1, trait), (2, trait))))
    assert player.table.latest.result["total"] == 1 + 2 - 6
