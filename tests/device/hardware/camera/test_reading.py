"""The shipped weights, on rendered pictures."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.hardware.camera.judge import EMBLEM
from device.hardware.camera.labels import parse_dice
from device.hardware.camera.matching import MOST_PER_FACE
from device.hardware.camera.memory import Memory
from device.hardware.camera.network import WEIGHTS
from device.hardware.camera.vocabulary import Face
from tests.device.hardware.camera.reading import READER, faces, read, taught
from tests.device.hardware.camera.tray import DIE, felt, put, tray, with_hand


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
        x, y = 300 + n % 5 * DIE * 0.95, 200 + n // 5 * DIE * 0.95
        put(image, "pips", f"pips{n % 6 + 1}", x, y, n * 37, look=(14, 11, 18)[n % 3])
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


@pytest.mark.parametrize("face", range(2, 7))
def test_a_square_tray_with_one_die_is_not_taken_for_a_one(face):
    image = np.full((1100, 1100, 3), 225, np.uint8)
    cv2.rectangle(image, (150, 150), (950, 950), (30, 30, 30), -1)
    put(image, "pips", f"pips{face}", 550, 550, turn=20 * face, look=face)
    assert faces(read(image)) == [(6, face)]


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
        pytest.param(put(tray("d6:2 d6:3"), "pips", "pips6", 300, 300, tilt=42), "3d6", id="cocked pips"),
        pytest.param(put(tray("d6:2"), "pips", "pips6", 5, 300), "d6", id="cut by the edge"),
        pytest.param(put(felt(), "d6", "5", 300, 300, size=34), "1d6", id="tiny"),
        pytest.param(tray("d6:5"), "1d20", id="another kind"),
        pytest.param(tray("d100:47 d100:12"), "2d100", id="which pairs"),
    ],
)
def test_it_asks(image, expect):
    assert read(image, expect).doubt


@pytest.mark.parametrize(("kind", "symbol", "face"), [("d6", "3", (6, 3)), ("pips", "pips5", (6, 5))])
def test_glare_never_gives_a_confident_misread(kind, symbol, face):
    for across, down in np.ndindex(3, 3):
        image, glare = put(felt(), kind, symbol, 100, 100)[:200, :200], np.zeros((200, 200, 3), np.uint8)
        cv2.circle(glare, (86 + 14 * across, 86 + 14 * down), 14, (255, 255, 255), -1)
        verdict = read(cv2.add(image, cv2.GaussianBlur(glare, (0, 0), 3)), f"1d{face[0]}")
        assert verdict.doubt or faces(verdict) == [face]


@pytest.mark.parametrize("tilt", [0, -25j])
def test_a_handful_of_mixed_kinds(tilt):
    dice = "d20:17 d8:3 d4:2 d12:11 d6:5 d10:7"
    assert faces(read(tray(dice, 1, tilt), "1d4+1d6+1d8+1d10+1d12+1d20")) == sorted(parse_dice(dice))


def test_only_the_die_in_doubt_is_doubted():
    image = put(tray("d20:17 d8:3 d6:5 d12:4"), "d20", "emblem", 90, 600)
    verdict = read(image, "2d20+1d8+1d6+1d12")
    assert [(die.sides, die.doubt) for die in verdict.dice if die.doubt] == [(20, EMBLEM)]


def test_one_emblem_teaches_them_all():
    image, shown = felt(), ["emblem", *(f"pips{n}" for n in range(2, 7))] * 4
    for n, symbol in enumerate(shown):
        put(image, "pips", symbol, 150 + n % 6 * 120, 150 + n // 6 * 130, n * 37)
    first, *others = [die for die in read(image, "24d6").dice if die.doubt]
    assert [(die.face, die.has_emblem_of(first)) for die in others] == [(1, True)] * 3

    verdict = read(image, "24d6", taught((put(felt(), "pips", "emblem", 400, 300, 80), "d6:1")))
    assert (faces(verdict), verdict.doubt) == (sorted([(6, n) for n in range(1, 7)] * 4), "")


def test_fate_dice_are_read_and_a_blank_cube_is_otherwise_no_die():
    dice = "dF:1 dF:0 dF:-1 dF:1"
    verdict = read(tray(dice, 2), "4dF", taught((tray(dice), dice)))
    assert (faces(verdict), verdict.doubt) == (sorted(parse_dice(dice)), "")
    assert faces(read(tray("d6:3 dF:0"), "1d6")) == [(6, 3)]


def test_a_face_taught_by_mistake_is_never_played_unasked():
    assert read(tray("d6:5", seed=1), "1d6", taught((tray("d6:5"), "d6:3"))).doubt


def test_memory_is_bounded_and_the_last_word_on_a_picture_stands():
    memory, [die] = Memory(READER.faces), READER.look(tray("d20:17")).dice
    memory.add(Face(20, 3), die)
    memory.add(Face(20, 17), die)
    assert [example.face for example in memory.album.examples] == [17]
    for other in READER.look(tray(" ".join(f"d20:{n % 20 + 1}" for n in range(30)))).dice:
        memory.add(Face(20, 17), other)
    assert len(memory.album.examples) == MOST_PER_FACE
