import struct
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.hardware.bluetooth import protocol
from device.hardware.bluetooth.rolls import RollReader
from tests.device.bluetooth.fake_die import CROOKED, HANDLED, ON_FACE, ROLLED, ROLLING, FakeDie, Gadget

PRINTED = {
    **{f"d{sides}": range(1, sides + 1) for sides in (4, 6, 8, 10, 12, 20)},
    "pips": range(1, 7),
    "d00": range(0, 100, 10),
    "dF": (-1, 0, 1),
}


def heard(die, messages):
    reader = RollReader(die.id)
    return [each.face for message in messages if (each := reader.feed(message, 0))]


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("kind", PRINTED)
def test_every_face_of_every_kind(kind, old):
    die = FakeDie(7, "Ruby", kind, old)
    said = [die.identity(), *(message for face in PRINTED[kind] for message in die.throw(face))]
    assert heard(die, said) == list(PRINTED[kind])
    advertised = protocol.read_advertisement(*die.advertisement())
    assert advertised == protocol.read_message(die.identity())
    assert (advertised.id, advertised.kind, advertised.battery.percent) == (7, kind.replace("pips", "d6"), 80)


def test_the_faces_of_the_last_build_that_had_them_swapped():
    def faces(code, build):
        return [protocol.Identity(1, code, build, 0, None).face(index) for index in range(6)]

    assert faces(2, 1704150000) == [1, 5, 4, 3, 2, 6]
    assert faces(2, 1704150001) == faces(8, 1704150000) == [1, 2, 3, 4, 5, 6]
    assert faces(1, 1704150000) == [1, 1, 3, 2, 1, 4]
    assert faces(1, 1704150001) == [1, 2, 3, 4, None, None]
    assert faces(9, 0) == [1, -1, 0, 0, -1, 1]


@pytest.mark.parametrize("old", [False, True])
def test_only_a_rest_straight_after_rolling_is_a_face(old):
    die = FakeDie(7, "Ruby", "d20", old)
    hello = die.identity()
    assert heard(die, [hello, *die.pick_up()]) == []
    assert heard(die, [hello, *die.land_crooked(), die.moved(HANDLED), die.moved(ROLLED, 4)]) == [None]
    assert heard(die, [hello, die.moved(ROLLING), die.moved(ON_FACE)]) == []
    assert heard(die, [hello, *die.throw(9), die.answer(b"\x17"), die.answer(b"\1"), die.power()]) == [9]
    assert heard(die, [hello, die.moved(ROLLING), die.moved(ROLLED, 20)]) == []
    assert heard(die, die.throw(9)) == [], "it has not said which die it is"
    assert heard(die, [FakeDie(8, "Other", "d20").identity(), *die.throw(9)]) == []


def test_a_die_that_connects_in_mid_air_counts_when_it_lands():
    die = FakeDie(7, "Ruby", "d20")
    die.moved(ROLLING)
    assert heard(die, [die.identity(), die.moved(ROLLED, 11)]) == [12]


def test_later_firmware_may_lengthen_its_chunks_and_add_more():
    die = FakeDie(7, "Ruby", "d12")
    plain = die.identity()
    longer = (
        plain[:1] + bytes([plain[1] + 2]) + plain[2 : 1 + plain[1]] + b"xy" + plain[1 + plain[1] :] + b"\2z"
    )
    assert protocol.read_message(longer) == protocol.read_message(plain) is not None
    assert [cut for cut in range(len(plain)) if cut != 22 and protocol.read_message(plain[:cut])] == []


def test_a_die_that_gives_no_type_is_known_by_its_lights():
    makers, services = FakeDie(7, "Ruby", "d20").advertisement()
    assert protocol.read_advertisement({0xFFFF: b"\x14\2" + makers[0x0D39][2:]}, services).kind == "d20"
    assert protocol.read_advertisement({0xFFFF: b"\x03\2" + makers[0x0D39][2:]}, services) is None
    assert protocol.read_advertisement(*Gadget().advertisement()) is None


def test_a_blink_never_loops():
    kind, _, _, colour, faces, _, loops = struct.unpack("<BBHIIBB", protocol.blink("good"))
    assert (kind, colour, faces, loops) == (29, 0x00C000, 0xFFFFFFFF, 0)


MOTIONS = st.tuples(st.just(3), st.integers(0, 6), st.integers(0, 21)).map(bytes)
NOISE = st.tuples(st.sampled_from([b"", b"\2", b"\3", b"\x22"]), st.binary(max_size=40)).map(b"".join)


@given(st.lists(MOTIONS | NOISE), st.binary(max_size=8), st.binary(max_size=10))
def test_noise_raises_nothing_and_makes_no_face_without_a_roll(messages, look, serial):
    protocol.read_advertisement({0xFFFF: look}, {"": serial})
    die = FakeDie(7, "Ruby", "d20")
    motions = [each[1:] for each in messages if len(each) == 3 and each[0] == 3]
    expected = [
        None if state == CROOKED else index + 1
        for (before, _), (state, index) in pairwise(motions)
        if before == ROLLING and (state == CROOKED or (state == ROLLED and index < 20))
    ]
    assert heard(die, [die.identity(), *messages]) == expected
