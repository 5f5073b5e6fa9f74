"""A throw belongs to someone, is stored as its faces come in, and is never discarded without a word."""

import pytest

from device.errors import Problem
from device.table.commands import (
    Adjust,
    Amend,
    Begin,
    Busy,
    Cancel,
    Confirm,
    Denied,
    Give,
    NewCampaign,
    OpenCampaign,
    RollForMe,
    Stale,
    TakeBack,
    Typed,
    Undo,
)
from device.table.viewer import BOX, GM_PHONE
from rules.errors import Mistake


def faces_in(at):
    return [die.value for group in at.view().waiting().dice for die in group.dice]


def test_it_survives_a_restart_with_its_faces_and_its_owner(at):
    mara = at.player("Mara")
    at.play("test", "Mara", maker=mara, stat="strength", advantage=1)
    at.give(17, source="camera")
    seen = at.seen
    at.restart()
    assert (faces_in(at), at.view().waiting().owner, at.seen) == ([17], mara, seen)
    at.give(3, maker=mara, seen=seen)
    assert [(face.value, face.source) for face in at.story()[0].faces] == [(17, "camera"), (3, "phone")]
    at.restart()
    assert (at.view().waiting(), at.view().latest().headline) == (None, "Success")


def test_an_amendment_survives_a_restart_and_does_not_look_like_a_live_throw(at):
    at.play("test", "Mara", [3], stat="strength")
    at.host.do(Amend(1, step=at.step("test", "Mara", stat="strength", advantage=1)), BOX)
    at.restart()
    waiting = at.view().waiting()
    assert (waiting.amending, waiting.title) == (True, "In the past: Mara, Strength 10")
    at.give(18)
    at.restart()
    assert at.view().waiting().kind == "proposal"
    at.host.do(Confirm(), BOX)
    assert at.story()[0].headline == "Success"


@pytest.mark.parametrize("intrusion", ["next turn", "undo", "another throw", "the thrower tires"])
def test_what_would_spoil_it_is_held_back_until_the_gm_insists_and_its_owner_is_told(at, intrusion):
    at.play("start_scene")
    mara = at.player("Mara")
    at.play("test", "Mara", [9], mara, stat="strength", advantage=1)
    make = {
        "next turn": lambda **more: Begin(at.step("next_turn"), **more),
        "undo": Undo,
        "another throw": lambda **more: Begin(at.step("test", "Oda", stat="strength"), **more),
        "the thrower tires": lambda **more: Begin(at.step("set", "Mara", fatigue=3), **more),
    }[intrusion]
    before = at.seen, at.table.state
    with pytest.raises(Busy, match="Mara, Test"):
        at.host.do(make(seen=at.seen), BOX)
    assert ((at.seen, at.table.state), faces_in(at), at.notices(mara)) == (before, [9], [])
    at.host.do(make(seen=at.seen, displace=True), BOX)
    assert at.notices(mara) == ["“Mara, Test” was cancelled by the GM"]


def test_what_leaves_it_as_it_was_goes_ahead_beside_it(at):
    at.play("test", "Mara", [9], stat="strength", advantage=1)
    seen = at.seen
    at.play("tire", "Oda", maker=at.player("Oda"))
    at.play("secret", on=True)
    at.restart()
    at.give(12, seen=seen)
    assert (at.sheets["Oda"].fatigue, at.story()[-1].headline, at.story()[-1].secret) == (1, "Success", True)


def test_a_player_cannot_displace_it(at):
    at.play("test", "Mara", stat="strength")
    with pytest.raises(Busy):
        at.host.do(Begin(at.step("test", "Oda", stat="strength"), displace=True), at.player("Oda"))


def test_it_stays_with_its_campaign(at):
    mara, file = at.player("Mara"), at.table.save.path.name
    at.play("test", "Mara", [9], mara, stat="strength", advantage=1)
    at.host.do(NewCampaign("dnd6"), GM_PHONE)
    assert at.view().waiting() is None
    assert at.notices(mara) == at.notices(GM_PHONE) == ["“Mara, Test” is kept until Ether 1 is opened again"]
    at.host.do(OpenCampaign(file), BOX)
    assert faces_in(at) == [9]


def test_several_sources_feed_it_at_once_but_never_the_next(at):
    at.play("roll", dice="3d6")
    seen = at.seen
    at.give(1, seen=seen, source="keypad")
    at.give(2, seen=seen, source="camera")
    with pytest.raises(Mistake):
        at.host.do(Give((Typed(6, 3), Typed(6, 4)), seen=seen), GM_PHONE)
    at.give(3, maker=GM_PHONE, seen=seen)
    at.play("roll", dice="3d6")
    for late in (Give((Typed(6, 4),), seen=seen), RollForMe(seen=seen), Cancel(seen=seen)):
        with pytest.raises(Stale):
            at.host.do(late, GM_PHONE)
    assert ([face.value for face in at.story()[0].faces], faces_in(at)) == ([1, 2, 3], [])


def test_a_die_meant_for_one_member_of_a_group_is_not_the_next_ones(at):
    at.play("test", "party", stat="strength")
    seen = at.seen
    at.give(5)
    with pytest.raises(Stale):
        at.give(20, seen=seen)


def test_a_face_is_taken_back_only_if_it_is_the_one_that_was_seen(at):
    at.play("roll", faces=[1], dice="3d6")
    seen = at.seen
    at.give(2)
    with pytest.raises(Stale):
        at.host.do(TakeBack(seen=seen), GM_PHONE)
    at.host.do(TakeBack(seen=at.seen), GM_PHONE)
    at.restart()
    assert faces_in(at) == [1]


def test_a_player_who_has_seen_a_die_cannot_cancel_and_takes_back_only_their_own_typing(at):
    mara = at.player("Mara")
    at.play("attack", "Mara", maker=mara, target="Wolf", advantage=2)
    assert at.view("Mara").waiting().may_cancel
    at.give(1, maker=mara)
    at.host.do(TakeBack(), mara)
    with pytest.raises(Denied):
        at.host.do(Cancel(), mara)
    at.give(1, source="camera")
    with pytest.raises(Denied):
        at.host.do(TakeBack(), mara)


def test_the_gm_sets_the_difficulty_of_a_secret_test_that_a_player_began(at):
    at.play("secret", on=True)
    at.play("test", "Mara", [15], at.player("Mara"), stat="strength", advantage=1)
    harder = at.step("test", "Mara", stat="strength", advantage=1, difficulty=25)
    with pytest.raises(Denied):
        at.host.do(Adjust(harder), at.player("Mara"))
    at.host.do(Adjust(harder, seen=at.seen), GM_PHONE)
    at.restart()
    at.give(2)
    assert (at.story()[-1].step, at.story()[-1].headline) == (harder, "Failure")


def test_a_face_that_the_disk_refuses_leaves_the_throw_as_it_was(at, monkeypatch):
    def full(*_):
        raise Problem("the disk is full")

    at.play("roll", faces=[1], dice="2d6")
    with monkeypatch.context() as patched, pytest.raises(Problem):
        patched.setattr(at.table.save, "append", full)
        at.give(2)
    at.give(3)
    assert [face.value for face in at.story()[0].faces] == [1, 3]
