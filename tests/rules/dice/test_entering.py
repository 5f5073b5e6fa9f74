"""What the table is asked for, and how it may answer."""

import pytest
from msgspec import json

from rules.dice.faces import FATE, Face, Handful, from_d6
from rules.dice.typed import read_entry
from rules.errors import Mistake
from tests.rules.dice.throwing import opened


@pytest.mark.parametrize(
    ("dice", "faces", "prompt", "told_apart_by_kind"),
    [
        ("1d8+2d6-1", [], "1d8 and 2d6", True),
        ("1d6+1d8+2d6", [], "1d6, 1d8 and 2d6", True),
        ("1d8[slashing]+2d6[fire]", [], "1d8 (slashing) and 2d6 (fire)", True),
        ("1d12[hope]+1d12[fear]", [], "1d12 (hope) and 1d12 (fear)", False),
        ("d66", [], "1d6 (tens) and 1d6 (units)", False),
        ("2d6-1d6", [], "2d6 (first) and 1d6 (second)", False),
        ("4dF+1d6", [], "4dF and 1d6", False),
        ("3d6!", [6, 6, 1], "2d6 (extra)", True),
        ("3d10!!>=9", [9, 10, 1], "2d10 (extra)", True),
        ("3d10!!>=9kh1", [9, 10, 1], "1d10 (for the 9) and 1d10 (for the 10)", False),
        ("2d6r1!", [6, 1], "1d6 (extra) and 1d6 (again)", False),
    ],
)
def test_the_prompt_names_each_die_where_that_matters(dice, faces, prompt, told_apart_by_kind):
    open_throw = opened(dice, faces)
    assert (open_throw.prompt(), open_throw.go() == open_throw.wanted()) == (prompt, told_apart_by_kind)


def test_a_named_die_can_come_in_out_of_turn():
    open_throw = opened("d66")
    open_throw.add(6, 5, "camera", place=1)
    open_throw.add(6, 3, "camera")
    assert open_throw.landed().value == 35


def test_a_sum_can_be_entered_where_nothing_else_matters():
    open_throw = opened("4d6+1")
    with pytest.raises(Mistake, match="cannot add up to 19"):
        open_throw.add(6, 19, "keypad", count=3)
    open_throw.add(6, 17, "keypad", count=3)
    open_throw.add(6, 2, "camera")
    assert open_throw.landed().value == 20


@pytest.mark.parametrize("dice", ["2d6kh1", "2d6!", "2d6r1", "2d6min2", "2d6!cs>=5"])
def test_and_only_there(dice):
    with pytest.raises(Mistake, match="cannot be used here"):
        opened(dice).add(6, 2, "keypad", count=2)


def test_a_count_of_successes_can_be_entered_and_is_never_taken_for_a_sum():
    open_throw = opened("6d10>=8")
    with pytest.raises(Mistake, match="cannot make 7 successes: only 0 to 6"):
        open_throw.add(10, 7, "keypad", count=6)
    open_throw.add(10, 6, "keypad", count=6)
    assert (open_throw.landed().value, str(open_throw.entered[0])) == (6, "d10: 6 successes on 6 dice")
    for dice, serves in (("6d10>=8+1", True), ("6d10", False), ("6d10>=7", False)):
        amended = opened(dice)
        amended.recall(open_throw.entered)
        assert amended.complete == serves


def test_taking_back_a_face_takes_back_what_it_called_for():
    open_throw = opened("2d6!", [3, 6, 6])
    assert open_throw.take_back() and open_throw.prompt() == "1d6 (extra)"
    assert open_throw.take_back() and open_throw.prompt() == "2d6"
    open_throw.add(6, 5, "keypad")
    assert open_throw.landed().value == 8
    assert not opened("2d6").take_back()


def test_recorded_faces_go_back_to_their_own_rounds():
    amended = opened("3d6!")
    amended.recall(opened("2d6!", [6, 2, 4]).entered)
    assert amended.next == Handful(1, 6, False)
    amended.add(6, 6, "keypad")
    assert amended.take_back() and not amended.take_back()
    amended.add(6, 1, "keypad")
    assert amended.landed().value == 13


def test_a_face_that_the_first_release_stored_still_reads():
    stored = b'{"sides":6,"value":11,"source":"keypad","count":3,"owner":"Oda","purpose":"check"}'
    assert str(json.decode(stored, type=Face)) == "3d6 summing to 11"


def test_a_d6_stands_in_for_smaller_dice():
    read = {sides: [from_d6(sides, face) for face in range(1, 7)] for sides in (2, 3, FATE)}
    assert read == {2: [1, 1, 1, 2, 2, 2], 3: [1, 1, 2, 2, 3, 3], FATE: [-1, -1, 0, 0, 1, 1]}


@pytest.mark.parametrize(
    ("dice", "faces", "total", "entered"),
    [
        ("1d10", "0", "", [10]),
        ("1d10", "", "0", [10]),
        ("1d100", "00", "", [100]),
        ("1d100", "00 1", "", [1]),
        ("1d100", "00, 0", "", [100]),
        ("1d100", "40 7", "", [47]),
        ("1d100", "07", "", [7]),
        ("2d100", "40 7", "", [40, 7]),
        ("2d100", "40 7 90 0", "", [47, 90]),
        ("3d6", "335", "", [3, 3, 5]),
        ("3d6", " 3,3; 5 ", "11", [3, 3, 5]),
        ("3d6", "", "11", [11]),
        ("4dF", "+ − 0 -1", "", [1, -1, 0, -1]),
        ("4dF", "++-0", "1", [1, 1, -1, 0]),
        ("4dF", "", "–2", [-2]),
        ("3d10>=8f1", "0 9 1", "1", [10, 9, 1]),
        ("3d10>=8", "", "0", [0]),
    ],
)
def test_typed_faces(dice, faces, total, entered):
    assert [value for value, _ in read_entry(opened(dice).next, faces, total)] == entered


@pytest.mark.parametrize(
    ("dice", "faces", "total", "cause"),
    [
        ("3d6", "3 3 5", "12", "add up to 11, beside a total of 12"),
        ("3d6", "3 3", "12", "2 of 3 faces"),
        ("3d10>=8", "9 9 1", "1", "make 2 successes"),
        ("3d6", "3 3 5 1", "", "only 3 to go"),
        ("3d6", "17", "", "cannot show 17"),
        ("1d20", "0", "", "cannot show 0"),
        ("1d100", "0", "", "cannot show 0"),
        ("1d20", "one", "", "not a number"),
        ("1d20", "9" * 50, "", "far too long"),
        ("2d20kh1", "", "30", "a sum will not do"),
        ("4dF", "2", "", "cannot show 2"),
    ],
)
def test_what_is_mistyped(dice, faces, total, cause):
    with pytest.raises(Mistake, match=cause):
        read_entry(opened(dice).next, faces, total)
