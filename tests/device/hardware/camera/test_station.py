"""Frames go in on a made-up clock, ten to the second."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import pytest

from device.events import Taught
from device.hardware.camera.messages import Distrust, Expect, Learn, LearnRole, Settled, Teach
from device.hardware.camera.profile import load_profile
from device.hardware.camera.station import Station, sharpness
from tests.device.hardware.camera.tray import felt, put, tray, with_hand


class Bench:
    def __init__(self, profile, first):
        self.station, self.now, self.reports = Station(profile), 0.0, []
        assert self.show(first) == []

    def tell(self, order):
        self.station.obey(order, self.now)

    def show(self, image, frames=6):
        reports = []
        for _ in range(frames):
            self.now += 0.1
            reports.append(self.station.see(image, self.now))
        self.reports += reports
        return [report.seen for report in reports if report.seen]

    def throws(self, image, frames=6):
        return [(sorted(die.face for die in seen.dice), seen.sure) for seen in self.show(image, frames)]

    def throw(self, image, floor=None):
        self.show(felt() if floor is None else floor)
        self.last = image
        [seen] = self.show(image)
        return seen

    def confirm(self, seen, face=None):
        for die in seen.dice:
            self.tell(Learn(die.token, die.sides, face or die.face))
        self.show(self.last, 1)

    def teach(self, image, sides, face):
        self.show(image)
        self.tell(Teach(sides, face))
        self.show(image, 2)
        return self.reports[-1].taught[0]


@cache
def trusted_profile():
    """Of a box that has had three throws confirmed."""
    with TemporaryDirectory() as folder:
        box = Bench(profile := Path(folder, "dice.json"), felt())
        box.tell(Expect(1, (12,)))
        for n in range(3):
            box.confirm(box.throw(tray(f"d12:{n + 1}", seed=n)))
        return profile.read_bytes()


@pytest.fixture
def bench(tmp_path):
    def make(first=None, sides=(6,), new=False):
        if not new and not (tmp_path / "dice.json").exists():
            (tmp_path / "dice.json").write_bytes(trusted_profile())
        made = Bench(tmp_path / "dice.json", felt() if first is None else first)
        made.tell(Expect(1, sides))
        return made

    return make


def d6(face, x=300, y=300, turn=0, on=None):
    return put(felt() if on is None else on.copy(), "pips", f"pips{face}", x, y, turn)


def test_only_dice_at_rest_are_read_and_only_once(bench):
    box = bench()
    for step in range(6):
        assert box.show(d6(step + 1, x=100 + 40 * step), frames=2) == []
    assert box.throws(d6(2, x=400), frames=30) == [([2], True)]


def test_the_trays_signal_shortens_the_wait(bench):
    box = bench()
    assert box.throws(d6(2), frames=3) == []
    box.tell(Settled())
    assert box.throws(d6(2), frames=1) == [([2], True)]


def test_what_is_not_a_throw(bench):
    box = bench(lying := d6(3))
    box.tell(Settled())
    assert box.show(lying) == [], "a knock on the table"
    assert box.show(with_hand(lying, 300, 300), 35) + box.show(lying) == [], "a hand over the die"
    assert box.show(nudged := d6(3, x=345, turn=10)) == [], "a nudge"
    assert box.show(cv2.convertScaleAbs(nudged, alpha=0.7)) == [], "a dimmed lamp"
    assert box.show(felt()) == [], "picking it up"


def test_dice_left_lying_are_not_counted_again(bench):
    box = bench(lying := d6(3))
    assert box.throws(d6(3, x=700, on=lying)) == [([3], True)]


def test_the_same_number_in_the_same_place_counts_twice(bench):
    box = bench()
    assert box.throws(d6(5)) + box.throws(felt()) + box.throws(d6(5)) == [([5], True)] * 2


def test_the_same_number_counts_twice_when_the_tray_is_never_seen_empty(bench):
    box = bench(d6(6))
    assert box.throws(d6(6, x=700, turn=80)) == [([6], True)]
    assert box.throws(d6(6, x=400, turn=80)) == [([6], False)], "it may have been slid"
    box.tell(Settled())
    assert box.throws(d6(6, x=700, turn=80)) == [([6], True)]


def test_a_throw_waits_for_the_hand_to_leave(bench):
    box = bench()
    assert box.throws(with_hand(d6(4, x=150), 600, 400), 15) == []
    assert box.throws(d6(4, x=150)) == [([4], True)]


def test_a_throw_belongs_to_the_question_that_stood_when_it_began(bench):
    box = bench()
    box.show(d6(1, x=100), frames=1)
    box.tell(Expect(2, (6,)))
    assert [seen.prompt for seen in box.show(d6(4))] == [1]


def test_a_wrong_count_asks_and_shows_each_die(bench):
    [seen] = bench(sides=(6,)).show(tray("d6:1 d6:2"))
    assert (seen.sure, seen.doubt) == (False, "Saw 2 dice, not 1")
    assert all(np.frombuffer(die.picture.rgb, np.uint8).std() > 20 for die in seen.dice)


def test_a_correction_is_remembered_after_a_restart(bench):
    box = bench(sides=(20,))
    seen = box.throw(put(felt(), "d20", "emblem", 300, 300))
    assert not seen.sure
    box.confirm(seen, 20)
    assert bench(sides=(20,)).throws(put(felt(), "d20", "emblem", 600, 400, turn=130)) == [([20], True)]


def earn_trust(box):
    """How many throws it asks about."""
    for n in range(9):
        if (seen := box.throw(d6(n % 6 + 1, x=200 + 60 * n, turn=20 * n))).sure:
            return n
        box.confirm(seen)
    return "all"


def test_a_new_box_confirms_three_throws_and_again_after_a_correction(bench):
    box = bench(new=True)
    assert earn_trust(box) == 3
    box.confirm(box.throw(put(felt(), "d6", "3", 300, 300)), 4)
    assert earn_trust(bench()) == 2, "the corrected throw counts as one, and a restart changes nothing"


def test_any_correction_loses_the_trust_even_if_the_die_is_not_known(bench):
    box = bench()
    assert earn_trust(box) == 0
    box.tell(Distrust())
    assert earn_trust(box) == 3


def test_a_box_at_a_slant_learns_its_mount_from_the_first_throws(bench):
    box, read = bench(sides=(20,), new=True), []
    for n, face in enumerate((4, 17, 10, 3, 12, 7)):
        seen = box.throw(tray(f"d20:{face}", seed=n, tilt=42j))
        read.append((seen.dice[0].face == face, seen.sure))
        if not seen.sure:
            box.confirm(seen, face)
    assert [sure for _, sure in read[:3]] == [False] * 3
    assert all(right for right, _ in read[3:])
    assert any(sure for _, sure in read)


def test_a_knocked_camera_goes_back_to_asking(bench):
    box, floor = bench(sides=(20,)), felt()
    floor[:, :300] = (120, 160, 190)  # the table has come into view
    box.show(floor, 30)
    for n in range(4):
        assert not box.throw(put(floor.copy(), "d20", "17", 600, 300, 30 * n, -42j), floor).sure


def test_colour_tells_the_wild_die_once_someone_has_said_which_it_is(bench):
    def throw(wild_face, look=18):
        seen = box.throw(put(d6(2), "pips", f"pips{wild_face}", 600, 400, look=look))
        return seen, [(die.role, die.role_sure) for die in seen.dice]

    box = bench()
    box.tell(Expect(1, (6, 6), ("wild", "trait")))
    assert [sure for _, sure in throw(2)[1]] == [True, True], "with one value, it does not matter"
    seen, roles = throw(5)
    assert [sure for _, sure in roles] == [False, False]
    for die, role in zip(seen.dice, ("trait", "wild"), strict=True):
        box.tell(LearnRole(die.token, role))
    assert throw(4)[1] == [("trait", True), ("wild", True)]
    assert not any(sure for _, sure in throw(3, look=14)[1]), "two dice of one colour"
    assert not any(sure for _, sure in throw(3, look=9)[1]), "a colour that is new"


def test_teaching_catches_the_usual_slips(bench, tmp_path):
    box = bench(new=True)
    assert box.teach(felt(), 6, 1) == Taught(False, "No die in view")
    assert box.teach(d6(1), 6, 1) == Taught(True)
    assert box.teach(d6(1), 6, 2) == Taught(False, "That is still the last face")
    assert box.teach(d6(5), 6, 3) == Taught(False, "That looks like 5 on a d6")
    assert box.teach(d6(3), 6, 3) == Taught(True)
    assert [example.face for example in load_profile(tmp_path / "dice.json").examples] == [1, 3]


def test_a_damaged_profile_is_kept_and_play_goes_on(bench, tmp_path):
    (tmp_path / "dice.json").write_text("{")
    box = bench()
    assert "not a profile" in box.reports[0].status.note
    assert box.throws(d6(2)) == [([2], False)]
    assert not box.teach(d6(2), 6, 2).ok
    assert (tmp_path / "dice.json").read_text() == "{"


def test_the_focus_meter_rises_as_the_picture_sharpens():
    crisp = tray("d6:5 d20:17")
    meters = [sharpness(cv2.GaussianBlur(crisp, (0, 0), blur)) for blur in (4, 2, 1, 0.3)]
    assert 0 <= meters[0] < meters[1] < meters[2] < meters[3] <= 1
