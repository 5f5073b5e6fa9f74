"""The daemon's side, with a real child process."""

import subprocess
import sys

import pytest

from device.events import PartStatus, Preview, Seen, Taught
from device.hardware.camera import client
from device.hardware.camera.client import Camera
from device.hardware.camera.profile import load_profile
from device.inbox import Inbox
from tests.device.hardware.camera.tray import FakeView, tray

ALIVE = """print('{"status": {"part": "camera", "ok": true}}', flush=True)"""


class Table:
    def __init__(self, source, profile):
        self.inbox = Inbox()
        self.camera = Camera(self.inbox, source, profile)
        self.camera.start()

    def next(self, kind):
        while not isinstance(event := self.inbox.get(30), kind):
            assert event, f"no {kind.__name__} came"
        return event


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "FIRST_RETRY", 0.05)
    made = []

    def make(source="auto", child=None):
        if child:
            monkeypatch.setattr(client, "WORKER", (sys.executable, "-c", child))
        made.append(Table(source, tmp_path / "dice.json"))
        return made[-1]

    yield make
    for one in made:
        one.camera.close()


def test_the_daemon_loads_neither_numpy_nor_opencv():
    code = "import sys, device.hardware.camera.client; print({'numpy', 'cv2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_throw_a_correction_and_an_unplugged_camera(table, tmp_path):
    view = FakeView(tmp_path)
    box = table(view.source)
    box.camera.expect(7, (6, 6))
    assert box.next(PartStatus).ok
    view.show(tray("d6:2 d6:5"))
    seen = box.next(Seen)
    assert (sorted(die.face for die in seen.dice), seen.sure, seen.prompt) == ([2, 5], False, 7)

    box.camera.learn(seen.dice[0].token, 6, seen.dice[0].face)
    box.camera.teach(6, 1)
    assert box.next(Taught) == Taught(False, "Show just one die")
    assert [example.face for example in load_profile(tmp_path / "dice.json").examples] == [seen.dice[0].face]

    away = view.folder.rename(tmp_path / "away")
    assert "plugged in" in box.next(PartStatus).note
    box.camera.preview(True)
    away.rename(view.folder)
    picture = box.next(Preview).picture
    assert len(picture.rgb) == picture.width * picture.height * 3 == 240 * 180 * 3
    view.show(tray("d6:6 d6:1", seed=3))
    seen = box.next(Seen)
    assert (sorted(die.face for die in seen.dice), seen.prompt) == ([1, 6], 7)


@pytest.mark.parametrize(
    ("fault", "note"),
    [
        ("import os; os.kill(os.getpid(), 9)", "crashed"),
        ("import time; time.sleep(60)", "stopped answering"),
        ("print('nonsense', flush=True); input()", "failed"),
    ],
)
def test_a_broken_reader_is_reported_and_started_again(table, monkeypatch, fault, note):
    monkeypatch.setattr(client, "SILENT_SECONDS", 0.5 if "sleep" in fault else 30)
    box = table(child=f"{ALIVE}; {fault}")
    first, broken, again = (box.next(PartStatus) for _ in range(3))
    assert (first.ok, broken.ok, again.ok) == (True, False, True)
    assert note in broken.note


def test_a_lesson_is_answered_even_if_the_reader_dies_over_it(table):
    box = table(child=f"{ALIVE}; input()")
    box.next(PartStatus)
    box.camera.teach(20, 1)
    assert box.next(Taught) == client.NOT_WORKING
