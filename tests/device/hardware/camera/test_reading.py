"""The shipped weights, on rendered pictures."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.hardware.camera.labels import Expected, parse_dice, parse_expected
from device.hardware.camera.memory import MOST_PER_FACE, Memory
from device.hardware.camera.network import WEIGHTS
from device.hardware.camera.reader import Reader
from device.hardware.camera.verdict import decide
from device.hardware.camera.vocabulary import Face
from tests.device.hardware.camera.tray import DIE, felt, put, tray, with_hand

READER = Reader()


def read(image, expect=None, memory=None):
    expected = parse_expected(expect) if expect else Expected()
    return decide(READER.look(image), expected, memory or Memory(READER.faces))


def faces(verdict):
    return sorted((die.sides, die.face) for die in verdict.dice)


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 5_000_000


@settings(max_examples=8)
@given(st.lists(st.integers(1, 6), min_size=1, max_size=12), st.integers(0, 999))
def test_any_throw_of_pips_is_read_with_no_question(values, seed):
    verdict = read(tray(" ".join(f"d6:{value}" for value in values), seed), f"{len(values)}d6")
    assert (faces(verdict), verdict.doubt) == (sorted((6, value) for value in values), "")


def test_twenty_five_touching_dice():
    image = felt()
    for n in range(25):
        put(image, "pips", f"pips{n % 6 + 1}", 300 + n % 5 * DIE * 0.95, 200 + n // 5 * DIE * 0.95, n * 37)
    assert faces(read(image, "25d6")) == sorted((6, n % 6 + 1) for n in range(25))


@pytest.mark.parametrize("sides", [4, 8, 10, 12, 20])
def test_every_face_of_a_numbered_die(sides):
    dice = " ".join(f"d{sides}:{face}" for face in range(1, sides + 1))
    assert faces(read(tray(dice), f"d{sides}")) == sorted(parse_dice(dice))


@pytest.mark.parametrize("number", [7, 10, 47, 90, 100])
def test_a_d100_is_one_number(number):
    assert faces(read(tray(f"d100:{number}"), "1d100")) == [(100, number)]


@pytest.mark.parametrize("side", [64, 90, 480])
def test_a_close_crop(side):
    crop = put(felt(), "d20", "17", 100, 100, turn=140, size=90)[55:145, 55:145]
    assert faces(read(cv2.resize(crop, (side, side)), "d20")) == [(20, 17)]


def test_a_square_tray_is_not_taken_for_a_die():
    image = np.full((1100, 1100, 3), 225, np.uint8)
    cv2.rectangle(image, (150, 150), (950, 950), (30, 30, 30), -1)
    for n, (x, y) in enumerate([(330, 330), (770, 330), (550, 550), (330, 770), (770, 770)], 1):
        put(image, "pips", f"pips{n}", x, y)
    assert faces(read(image)) == [(6, n) for n in range(1, 6)]


def test_small_dice_in_a_wide_frame():
    image = cv2.copyMakeBorder(tray("d6:2 d6:6"), 700, 700, 1200, 1200, cv2.BORDER_REPLICATE)
    assert faces(read(image)) == [(6, 2), (6, 6)]


@pytest.mark.parametrize(
    "image", [felt(), with_hand(felt()), np.zeros((1, 1, 3), "u1"), np.zeros((2, 5000, 3), "u1")]
)
def test_no_dice_are_seen_where_there_are_none(image):
    assert read(image) == read(image, "1d6") != read(tray("d6:1"))
    assert read(image).dice == []


@pytest.mark.parametrize(
    ("image", "expect"),
    [
        pytest.param(put(felt(), "d20", "17", 300, 300, lean=1), "1d20", id="cocked"),
        pytest.param(put(felt(), "d20", "17", 480, 360, lean=0.8), "1d20", id="d20 tipped 16 degrees"),
        pytest.param(put(felt(), "d12", "7", 480, 360, lean=0.75), "1d12", id="d12 tipped 20 degrees"),
        pytest.param(put(tray("d6:2"), "pips", "pips6", 300, 300, lean=1), "2d6", id="cocked pips"),
        pytest.param(put(tray("d6:2"), "pips", "pips6", 5, 300), "d6", id="cut by the edge"),
        pytest.param(put(felt(), "d20", "17", 300, 300, size=34), "1d20", id="tiny"),
        pytest.param(put(felt(), "d20", "17", 80, 80, lean=0.6), "1d20", id="seen from the side"),
        pytest.param(tray("d12:7"), "1d20", id="another kind"),
        pytest.param(tray("d100:47 d100:12"), "2d100", id="which pairs"),
    ],
)
def test_it_asks(image, expect):
    assert read(image, expect).doubt


@pytest.mark.parametrize(("kind", "symbol", "face"), [("d20", "18", (20, 18)), ("pips", "pips5", (6, 5))])
def test_glare_never_gives_a_confident_misread(kind, symbol, face):
    for across, down in np.ndindex(3, 3):
        image, glare = put(felt(), kind, symbol, 100, 100)[:200, :200], np.zeros((200, 200, 3), np.uint8)
        cv2.circle(glare, (86 + 14 * across, 86 + 14 * down), 14, (255, 255, 255), -1)
        verdict = read(cv2.add(image, cv2.GaussianBlur(glare, (0, 0), 3)), f"1d{face[0]}")
        assert verdict.doubt or faces(verdict) == [face]


def test_a_mixed_throw_is_confirmed_until_its_dice_are_taught():
    dice, memory = "d20:17 d8:3", Memory(READER.faces)
    first = read(tray(dice), "1d20+1d8")
    assert (faces(first), first.doubt) == ([(8, 3), (20, 17)], "New dice: please confirm")
    for die in first.dice:
        memory.add(Face(die.sides, die.face), die.sightings[0])
    again = read(tray(dice, seed=1), "1d20+1d8", memory)
    assert (faces(again), again.doubt) == (faces(first), "")


def test_a_face_taught_by_mistake_is_never_played_unasked():
    memory = Memory(READER.faces)
    memory.add(Face(20, 3), READER.look(tray("d20:17")).dice[0])
    assert read(tray("d20:17", seed=1), "1d20", memory).doubt


def test_memory_is_bounded_and_the_last_word_on_a_picture_stands():
    memory, [die] = Memory(READER.faces), READER.look(tray("d20:17")).dice
    memory.add(Face(20, 3), die)
    memory.add(Face(20, 17), die)
    assert [example.face for example in memory.examples] == [17]
    for other in READER.look(tray(" ".join(f"d20:{n % 20 + 1}" for n in range(30)))).dice:
        memory.add(Face(20, 17), other)
    assert len(memory.examples) == MOST_PER_FACE
