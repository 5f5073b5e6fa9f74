"""Evenings and their recaps, in every game."""

from random import Random

import pytest

from device.games import game_files, seed
from device.phone.recap_page import as_html
from device.scenario_file import load_scenario
from device.scenarios.playback import rehearse, seat
from device.storage.savefile import SaveFile
from device.table import evenings
from device.table.recap_markdown import as_markdown
from device.table.snapshot import Snapshot, campaign_of
from device.table.view import View
from device.table.viewer import GM, PLAYERS
from rules.engine.report import Step
from tests.soak.evenings import play_at_random

RANDOM_STEPS = 50


def recap(table, viewer=PLAYERS, number=None):
    return View(Snapshot(campaign=campaign_of(table)), viewer).recap(table.save, number)


@pytest.mark.parametrize("game", game_files())
def test_a_recap_is_the_same_after_later_evenings(game):
    scenario = load_scenario(seed(game, "evening.yaml"))
    table = seat(scenario, SaveFile.in_memory())
    rehearse(scenario, table, Random(1))
    then = recap(table)
    assert then.story
    assert then.summary.changed
    assert "<script" not in as_html(then)
    assert as_markdown(then).startswith("# Evening 1")
    assert len(recap(table, GM).story) >= len(then.story)
    table.begin(Step("start_evening"))
    table.begin(Step("count", table.state.party(), {"name": "Later gold"}))
    now = recap(table, number=1)
    assert (now.summary, now.story, now.dice, now.later) == (then.summary, then.story, then.dice, 2)
    table.save.close()


def test_a_long_evening_is_cut_short_and_says_so(at, monkeypatch):
    monkeypatch.setattr(evenings, "MOST_ENTRIES", 3)
    for start in ("name_evening", "start_evening"):
        at.play(start, name="Long")
        at.play("test", "Mara", [5], stat="strength")
        for _ in range(4):
            at.play("count", "Mara", name="Gold")
    first, second = recap(at.table, number=1), recap(at.table, number=2)
    assert (first.earlier, first.later, second.earlier, second.later) == (None, 2, 1, None)
    assert [line.text for line in first.summary.changed] == ["In the last 3 actions:", "Gold 1 → 4"]
    assert "last 3 actions" in second.left_out


def test_an_erased_note_and_one_on_a_foe_stay_out_of_the_players_notes(at):
    at.play("note", "Mara", text="A slip")
    at.play("erase_note", "Mara", number=1)
    at.play("note", "Wolf", text="Fears fire")
    at.play("note", ["Mara", "Oda"], text="Sworn")
    assert [(line.lead, line.text) for line in recap(at.table).summary.notes] == [("Mara, Oda", "Sworn")]
    assert "Fears fire" not in as_markdown(recap(at.table))
    assert "Fears fire" in as_markdown(recap(at.table, GM))


@pytest.mark.parametrize("game", game_files())
def test_any_play_can_be_told_and_its_evenings_hold_the_whole_story(game):
    table, chance = seat(load_scenario(seed(game, "party.yaml")), SaveFile.in_memory()), Random(game)
    for turn in range(RANDOM_STEPS):
        play_at_random(table, chance)
        if turn % 25 == 24:
            table.begin(Step("start_evening"))
    found = list(evenings.evenings(table.game, table.state.evening, table.save.story()))
    assert [entry for each in found for entry in each.entries] == list(table.save.story())
    for viewer in (GM, PLAYERS):
        View(Snapshot(campaign=campaign_of(table)), viewer).last_time(table.save)
        assert [recap(table, viewer, each.number).number for each in found] == [each.number for each in found]
    table.save.close()


def test_a_rider_and_a_mount_may_be_renamed(evening):
    at = evening("dnd6", load_scenario(seed("dnd6", "party.yaml")).party)
    at.play("mount", "Sabeth", target="Thistle")
    at.play("start_evening")
    at.play("rename", "Thistle", name="Burr")
    at.play("rename", "Sabeth", name="Beth")
    assert recap(at.table, number=2).summary.changed == ()
