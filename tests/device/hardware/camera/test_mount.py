"""Which way is up: never sure without evidence, and right once there is some."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.hardware.camera.judge import SURE_TOP, WHICH_WAY_UP
from device.hardware.camera.labels import parse_expected
from device.hardware.camera.memory import Memory
from device.hardware.camera.mount import Fit, Mount, distinct
from device.hardware.camera.pose import Pose
from device.hardware.camera.series import conclude_all
from device.hardware.camera.solids import solid, tipped
from device.hardware.camera.survey import survey
from tests.device.hardware.camera.reading import READER, faces, read, taught
from tests.device.hardware.camera.tray import felt, put
from training.trials import leaning


def d20(face, tilt, turn, floor=None):
    image = felt()[:240, :320].copy() if floor is None else np.full((240, 320, 3), floor, np.uint8)
    return put(image, "d20", str(face), 160, 120, turn, tilt)


def throws(tilt, numbers=(3, 17, 12, 5, 20, 7, 14, 2), floor=None):
    return [(d20(face, tilt, 47 * n, floor), f"d20:{face}") for n, face in enumerate(numbers)]


def read_together(photos, memory):
    surveys = [
        (dice, survey(READER.look(image), parse_expected("1d20"), memory.album)) for image, dice in photos
    ]
    return [(str(verdict.dice[0]), dice) for dice, verdict in conclude_all(surveys, memory)]


@pytest.mark.parametrize("tilt", [0, -42j, 42j, 42, 30 - 30j])
def test_a_lone_d20_is_never_sure_as_nothing_shows_which_way_is_up(tilt):
    assert all(read(image, "1d20").doubt for image, _ in throws(tilt))


def test_a_lone_d20_from_above_is_guessed_right_and_says_why_it_asks():
    verdict = read(d20(17, 0, 10), "1d20")
    assert (faces(verdict), verdict.doubt) == ([(20, 17)], WHICH_WAY_UP)


@pytest.mark.parametrize(
    ("kind", "symbol", "face"), [("d6", "5", (6, 5)), ("d8", "7", (8, 7)), ("d4", "corner2", (4, 2))]
)
@pytest.mark.parametrize("tilt", [-20j, -42j])
def test_a_slanted_die_that_was_never_seen_is_read(kind, symbol, face, tilt):
    for turn in range(0, 360, 75):
        image = put(felt()[:240, :320].copy(), kind, symbol, 160, 120, turn, tilt)
        assert faces(read(image, f"1{kind}")) == [face]


@pytest.mark.parametrize("tilt", [0, -45j, 40j, 35])
def test_a_taught_mount_reads_faces_that_were_never_taught(tilt):
    memory = taught(*throws(tilt, (1, 4, 10, 11, 15)))
    read_as = [(str(read(image, "1d20", memory).dice[0]), dice) for image, dice in throws(tilt)]
    assert all(got.rstrip("?") == dice for got, dice in read_as)
    assert sum(got == dice for got, dice in read_as) >= 5


@pytest.mark.parametrize("tilt", [0, -45j])
def test_photos_of_one_scene_show_the_mount_between_them(tilt):
    read_as = read_together(throws(tilt), Memory(READER.faces))
    assert all(got.rstrip("?") == dice for got, dice in read_as)
    assert sum(got == dice for got, dice in read_as) >= 5


def test_one_pose_photographed_many_times_is_no_more_evidence():
    assert all(got.endswith("?") for got, _ in read_together(throws(0, [17]) * 12, Memory(READER.faces)))


def test_a_mount_is_not_trusted_in_another_scene():
    memory = taught(*throws(0))
    assert all(read(image, "1d20", memory).doubt for image, _ in throws(-42j, floor=(150, 190, 210)))


def test_photos_that_contradict_the_taught_mount_overrule_it():
    read_as = read_together(throws(-42j) + throws(-42j, range(1, 13))[8:], taught(*throws(0)))
    assert all(got == dice or got.endswith("?") for got, dice in read_as)


@pytest.mark.parametrize("tip", [18, 21j])
def test_a_cocked_die_is_asked_about_on_a_known_mount(tip):
    memory = taught(*throws(0))
    assert all(read(d20(17, tip, turn), "1d20", memory).doubt for turn in range(0, 120, 20))


def lying(shape, tilt, spin):
    """An exact pose, whose first option is the true top."""
    form, (cos, sin) = solid(shape), (np.cos(spin), np.sin(spin))
    ups = (
        form.normals @ (tipped(leaning(tilt)) @ [[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]] @ form.square_on).T
    )
    return Fit(Pose(0, ups[ups[:, 2] > 0.2], np.full((ups[:, 2] > 0.2).sum(), 1 / len(ups))))


@settings(max_examples=150)
@given(
    st.complex_numbers(max_magnitude=55),
    st.lists(
        st.tuples(st.sampled_from(["cube", "d8", "d10", "d12", "d20"]), st.floats(0, 7)),
        min_size=1,
        max_size=9,
    ),
)
def test_no_run_of_flat_dice_proves_a_wrong_top_from_any_angle(tilt, dice):
    *earlier, last = [[lying(shape, tilt, spin)] for shape, spin in dice]
    [top] = Mount().given(distinct(earlier, last)).tops(last)
    assert top.proven[1:].max(initial=0) < SURE_TOP


@pytest.mark.parametrize("tilt", [-55j, -62j, 55, -60])
@pytest.mark.parametrize(("kind", "symbol", "face"), [("pips", "pips5", (6, 5)), ("d4", "corner2", (4, 2))])
def test_a_low_camera_is_never_sure_of_a_side_face(kind, symbol, face, tilt):
    sides = f"d{face[0]}"
    photos = [
        put(felt()[:240, :320].copy(), kind, symbol, 160, 120, turn, tilt) for turn in range(0, 360, 40)
    ]
    for verdict in (read(image, f"1{sides}") for image in photos):
        assert verdict.doubt or faces(verdict) == [face]
