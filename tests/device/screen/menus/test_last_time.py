"""Evenings on the real daemon, across switching off and on."""

import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from device.errors import Problem
from device.scenarios.simulated_box import Rig
from device.screen.menus.last_time import LastTimeScreen, greet
from device.table import pauses
from device.table.commands import Begin, NewCampaign, RollForMe
from device.table.viewer import BOX
from rules.engine.report import Step
from tests.device.screen.menus.player import Player

HOURS = 3600


class Pi:
    """Its clocks stand still unless they are moved."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.rig, self.wall, self.uptime = folder, None, 0, 0
        clocks = SimpleNamespace(time=lambda: time.time() + self.wall, monotonic=lambda: self.uptime)
        monkeypatch.setattr(pauses, "time", clocks)
        monkeypatch.setattr(pauses, "BOOT_ID", folder / "boot")
        monkeypatch.setattr(pauses, "CLOCK_IS_SET", folder / "set")
        self.boots = 0
        self.start()
        self.console.host.do(NewCampaign("ether", starter=True), BOX)
        self.console.sync()
        self.who = self.console.table.state.party()[0]

    def start(self, reboot=True, **options):
        self.close()
        self.boots += reboot
        (self.folder / "boot").write_text(str(self.boots))
        self.rig = Rig(self.folder / "data", **options).boot()
        self.console, self.player = self.rig.console, Player.at(self.rig)

    def close(self):
        if self.rig:
            self.rig.close()

    def play(self, action="test", **options):
        throws = action == "test"
        step = Step(action, (self.who,), {"stat": "strength"}) if throws else Step(action, (), options)
        self.console.host.do(Begin(step), BOX)
        if throws:
            self.console.host.do(RollForMe(), BOX)
        self.console.sync()
        self.rig.daemon.show()
        return self.console.table.state.evening


@pytest.fixture
def pi(tmp_path, monkeypatch):
    with closing(Pi(tmp_path, monkeypatch)) as made:
        assert made.play() == 1
        yield made


def test_switching_on_with_no_clock_starts_an_evening_at_its_first_action(pi):
    pi.start()
    assert pi.console.table.state.evening == 1
    assert [pi.play(), pi.play()] == [2, 2]
    pi.start(reboot=False)  # only the daemon started again
    assert pi.play() == 2


def test_a_clock_that_is_set_tells_a_power_cut_from_next_week(pi):
    (pi.folder / "set").touch()
    pi.start()
    assert pi.play() == 1
    pi.wall = 7 * HOURS
    assert pi.play() == 1  # a clock that jumps in mid-evening divides nothing
    pi.start()
    assert pi.play() == 2


def test_a_throw_that_was_waiting_means_the_same_evening(pi):
    pi.console.host.do(Begin(Step("roll", (), {"dice": "1d6"})), BOX)
    pi.start()
    pi.rig.type("4#")
    assert (pi.console.table.latest.result["total"], pi.play()) == (4, 1)


def test_a_box_that_is_left_on_wakes_with_last_time(pi):
    pi.uptime = 7 * HOURS
    pi.rig.wait(7 * HOURS)
    pi.rig.press("ok")
    assert isinstance(pi.console.top, LastTimeScreen)
    assert pi.play() == 2


def test_preparation_belongs_to_the_evening_that_follows_it(pi):
    pi.play("note", text="The widow knows")
    pi.start()
    assert pi.play("name_evening", name="The ferry") == 1
    pi.start(reboot=False)
    assert pi.play("note", text="The widow lies", secret=True, keep=True) == 2
    pi.start()
    assert "Evening 1: The ferry" in pi.player.glass
    assert "widow knows" in pi.player.glass
    assert "lies" not in repr(pi.player.view)
    assert [pi.play("start_evening", name="The ford"), pi.play()] == [2, 2]


def test_a_wrong_division_is_joined_from_the_history(pi):
    pi.start()
    pi.play()
    pi.player.go_home()
    pi.rig.press("back")
    pi.player.pick("History", "— Evening 2", "Join to the evening before")
    pi.rig.press("ok")
    assert pi.console.table.state.evening == 1
    assert [each.report.step.action for each in pi.console.table.save.story()] == ["test", "test"]


@pytest.mark.parametrize("four_buttons", [False, True])
def test_last_time_costs_no_press(pi, four_buttons):
    inputs = [("press", "ok"), ("press", "down"), ("press", "back")]
    inputs += [("hold", "ok")] if four_buttons else [("type", "2"), ("press", "rest"), ("press", "roll")]
    pi.start(four_buttons=four_buttons)
    greeting, party = pi.console.top, pi.console.stack[0]
    assert isinstance(greeting, LastTimeScreen)
    for how, what in inputs:
        frames = []
        for over in ([greeting], []):
            pi.console.stack[:], party.cursor = [party, *over], 0
            pi.rig.daemon.show()
            getattr(pi.rig, how)(what)
            frames.append(pi.rig.daemon.frame)
            pi.player.go_home()
        assert frames[0] == frames[1], what


def test_a_note_on_a_foe_is_not_read_out_and_secrets_take_a_look(pi):
    pi.play("add", template="wolf")
    pi.console.host.do(Begin(Step("note", ("Wolf",), {"text": "Fears fire"})), BOX)
    pi.start()
    assert "Fears" not in repr(pi.player.view)
    pi.rig.press("back")
    pi.player.pick("Recap")
    assert "Fears" not in repr(pi.player.view)
    pi.rig.push("up")
    pi.rig.wait(1)
    assert "Fears" in repr(pi.player.view)
    pi.rig.release("up")
    assert "Fears" not in repr(pi.player.view)


def test_last_time_never_covers_a_notice(pi):
    pi.start()
    pi.console.greeted = None
    pi.console.trouble(Problem("The port is taken"))
    greet(pi.console)
    assert pi.console.top.reason == "The port is taken"


def test_undo_on_waking_takes_back_the_last_action(pi):
    pi.start()
    pi.rig.press("undo")
    assert list(pi.console.table.save.story()) == []


def test_turns_are_folded_in_the_history_until_they_are_asked_for(pi):
    pi.play("start_scene")
    pi.play("next_turn")
    pi.player.go_home()
    pi.rig.press("back")
    pi.player.pick("History")
    assert len(pi.player.labels) == 2
    pi.rig.hold("ok")
    assert len(pi.player.labels) == 3
