"""A command is applied once, and refused only if what its maker saw of it has changed."""

import pytest

from device.table.commands import (
    Amend,
    Begin,
    Busy,
    Cancel,
    Confirm,
    DeleteCampaign,
    NewCampaign,
    OpenCampaign,
    Redo,
    Stale,
    Undo,
)
from device.table.viewer import BOX, GM_PHONE
from rules.errors import Refusal


def test_one_that_is_sent_again_after_a_restart_is_known_to_be_done(at):
    command = Begin(at.step("add", template="wolf", count=2), id="once", seen=at.seen)
    first = at.host.do(command, GM_PHONE)
    at.restart()
    assert at.host.do(command, GM_PHONE) == first
    assert (len(first.joined), len(at.story())) == (2, 1)


def test_one_that_was_refused_stays_refused(at):
    at.play("test", "Mara", stat="strength")
    command = Begin(at.step("test", "Oda", stat="strength"), id="late")
    for _ in range(2):
        with pytest.raises(Busy):
            at.host.do(command, GM_PHONE)
        at.give(*[5] * bool(at.table.pending))
    assert not at.table.pending


def test_a_new_campaign_is_made_once_across_a_restart(at):
    for _ in range(2):
        at.host.do(NewCampaign("dnd6", starter=True, id="new"), GM_PHONE)
        at.restart()
    assert len(at.library.paths()) == 2


def test_two_players_change_their_own_sheets_at_once(at):
    seen = at.seen
    for name in ("Mara", "Oda"):
        at.host.do(Begin(at.step("tire", name), seen=seen), at.player(name))
    at.host.do(Begin(at.step("set", "Oda", endurance=4), seen=seen), GM_PHONE)
    assert [(sheet.fatigue, sheet.endurance) for sheet in at.sheets.values()][:2] == [(1, 10), (1, 4)]


@pytest.mark.parametrize(
    ("meanwhile", "late"),
    [
        ({"action": "next_turn"}, {"action": "next_turn"}),
        ({"action": "secret"}, {"action": "secret"}),
        ({"action": "secret"}, {"action": "test", "who": "Mara", "stat": "strength"}),
        ({"action": "long_rest", "who": "party"}, {"action": "long_rest", "who": "party"}),
        ({"action": "set", "who": "Oda", "endurance": 2}, {"action": "set", "who": "Oda", "endurance": 7}),
        (
            {"action": "set", "who": "Wolf", "defense": 5},
            {"action": "attack", "who": "Mara", "target": "Wolf"},
        ),
    ],
)
def test_a_step_whose_forecast_has_changed_is_stale(at, meanwhile, late):
    at.play("start_scene")
    command = Begin(at.step(**late), seen=at.seen)
    at.play(**meanwhile)
    with pytest.raises(Stale):
        at.host.do(command, GM_PHONE)


def test_a_name_that_has_passed_to_someone_else_is_stale(at):
    command = Begin(at.step("tire", "Oda"), seen=at.seen)
    at.play("rename", "Oda", name="Odile")
    at.play("rename", "Mara", name="Oda")
    with pytest.raises(Stale):
        at.host.do(command, GM_PHONE)


def test_undo_takes_back_only_what_its_maker_saw(at):
    at.play("tire", "Mara")
    seen = at.seen
    at.play("tire", "Oda", maker=at.player("Oda"))
    with pytest.raises(Stale):
        at.host.do(Undo(seen=seen), BOX)
    assert len(at.story()) == 2


def test_the_damage_of_one_hit_is_not_dealt_twice(at):
    at.play("attack", "Mara", [19], target="Wolf")
    command = Begin(at.view().offers()[0].step, seen=at.seen)
    at.host.do(command, at.player("Mara"))
    at.give(1)
    with pytest.raises(Stale):
        at.host.do(command, GM_PHONE)


def test_the_same_revision_of_another_campaign_is_stale(at):
    command = Begin(at.step("secret"), seen=at.seen)
    at.host.do(NewCampaign("ether"), BOX)
    with pytest.raises(Stale):
        at.host.do(command, GM_PHONE)


def test_an_entry_that_was_amended_meanwhile_is_stale(at):
    at.play("roll", faces=[1, 2], dice="2d6")
    at.host.do(Amend(1, faces={0: 5, 1: 6}, at_once=True), BOX)
    assert [report.headline for report in at.story()] == ["11"]
    with pytest.raises(Stale):
        at.host.do(Amend(1, strike=True), GM_PHONE)


@pytest.mark.parametrize("command", [Cancel(), Confirm(), Undo(), Redo()])
def test_with_nothing_to_act_on_a_command_is_refused(at, command):
    with pytest.raises(Refusal):
        at.host.do(command, BOX)


def test_a_campaign_is_deleted_unless_it_is_in_play(at):
    at.host.do(NewCampaign("dnd6", "Tuesday"), BOX)
    with pytest.raises(Refusal, match="in play"):
        at.host.do(DeleteCampaign("tuesday.db"), BOX)
    at.host.do(DeleteCampaign("ether-1.db"), BOX)
    with pytest.raises(Refusal, match="no such"):
        at.host.do(OpenCampaign("ether-1.db"), BOX)
    assert [path.name for path in at.library.paths()] == ["tuesday.db"]
