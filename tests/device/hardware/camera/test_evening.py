"""Whole evenings on the real daemon. Every die goes through the camera's own process and its stale frames."""

import os
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from device.hardware.camera import client
from device.scenario_file import load_scenario
from device.scenarios.playback import perform, seat
from device.scenarios.runner import rehearse_all
from device.scenarios.simulated_box import Rig
from device.scenarios.through_device import DevicePlayer
from device.screen.menus.camera_review import Review
from device.screen.menus.throw import ThrowScreen
from device.storage.savefile import SaveFile
from tests.device.hardware.camera.tray import FakeView, felt, tray, with_hand

SEEDS = Path(__file__).parents[4] / "seeds"
# The real worker, on a made-up clock. It takes one more frame for each byte written to the shutter.
STEPPED_WORKER = """
import os, sys, time
from device.hardware.camera import worker

class Clock:
    frames = 0
    def monotonic(self):
        return self.frames * worker.FRAME_SECONDS
    def sleep(self, seconds):
        self.frames += 1
        while os.path.getsize(sys.argv[1]) < self.frames:
            time.sleep(0.001)

worker.time = Clock()
worker.main(*sys.argv[2:])
"""


class Thrower(DevicePlayer):
    def __init__(self, rig, view, reports, shutter):
        super().__init__(rig)
        self.view, self.reports, self.shutter = view, reports, shutter
        self.throws, self.trusted, self.asked = 0, 0, []

    def play(self, move, *following):
        self.to_throw = list(move.faces)
        return super().play(move, *following)

    def face(self, value):
        """Throws all the dice that are due."""
        throw = self.console.top
        if not isinstance(throw, ThrowScreen):
            return super().face(value)
        wanted = throw.open_throw.due()
        dice = " ".join(f"d{sides}:{self.to_throw.pop(0)}" for sides in wanted)
        self.throws += 1
        prompt, lying = self.console.prompt, tray(dice, self.throws)
        self.show(felt(), frames=7)
        assert self.console.prompt == prompt, "picking up the last dice was taken for a throw"
        self.show(with_hand(lying), frames=2)
        self.show(lying, frames=7)
        assert (sum(bool(report.seen) for report in self.reports), throw.message) == (self.throws, "")
        trusted = next(report.seen for report in reversed(self.reports) if report.seen).trusted
        self.trusted += trusted
        self.asked += [wanted] * (trusted and isinstance(self.console.top, Review))
        while isinstance(self.console.top, Review):
            self.rig.press("ok")
        return None

    def show(self, image, frames):
        self.view.show(image)
        for _ in range(frames):
            os.truncate(self.shutter, len(self.reports))
            self.rig.wait_until(lambda: len(self.reports) > self.shutter.stat().st_size, 30)
        self.rig.settle()


@pytest.mark.parametrize("game", ["dnd6", "ether"])
def test_an_evening(game, tmp_path, monkeypatch):
    reports, pass_on = [], client.Camera._pass_on
    (shutter := tmp_path / "shutter").touch()
    monkeypatch.setattr(client, "WORKER", (sys.executable, "-c", STEPPED_WORKER, str(shutter)))
    monkeypatch.setattr(client, "SILENT_SECONDS", 300)
    monkeypatch.setattr(client.Camera, "_pass_on", lambda *both: (pass_on(*both), reports.append(both[1])))
    scenario, view = load_scenario(SEEDS / game / "evening.yaml"), FakeView(tmp_path)
    [rehearsed] = rehearse_all([scenario])
    with closing(Rig(tmp_path / "data", camera=view.source)) as rig:
        player, table = Thrower(rig, view, reports, shutter), seat(scenario, SaveFile.in_memory())
        play = player.sit(table)
        rig.wait_until(lambda: reports, 30)
        played = list(perform(scenario, table, rehearsed, play))

    assert [step.failures for step in played if step.failures] == []
    assert played[-1].state == rehearsed[-1].state
    thrown = [
        face for step in played if step.report and not step.move.amendment for face in step.report.faces
    ]
    assert Counter(face.source for face in thrown) == {"camera": len(thrown)}
    assert player.throws > 10
    assert not [wanted for wanted in player.asked if set(wanted) == {6}], "pips needed a press"
    assert player.trusted > player.throws / 2
    assert len(player.asked) < player.trusted / 3
    assert (tmp_path / "data/dice.profile").exists()
