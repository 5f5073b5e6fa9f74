import sys
from collections import deque
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from device.errors import Problem
from device.hardware.camera import sources
from device.hardware.camera.sources import FolderCapture, open_source
from tests.device.hardware.camera.tray import FakeView


def grey(level):
    return np.full((8, 8, 3), level, np.uint8)


class Webcam:
    """Like VideoCapture, it hands over four old frames before a new one."""

    def __init__(self):
        self.scene, self.plugged, self.queue = 0, True, deque([0] * 4)

    def isOpened(self):
        return self.plugged

    def set(self, name, value):
        return True

    def grab(self):
        self.queue.append(self.scene)
        self.held = self.queue.popleft()
        return self.plugged

    def retrieve(self):
        return True, grey(self.held)


class Picamera2:
    """It lists USB cameras too, repeats its last frame unless flushed, and has few buffers."""

    scene, lent = 0, 0
    sensor_resolution, camera_controls = (4608, 2592), ()

    def __init__(self, number):
        assert number == 1
        self.last = 0

    @staticmethod
    def global_camera_info():
        return [{"Id": "/base/axi/usb@200000-1"}, {"Id": "/base/soc/i2c0mux/imx708@1a"}]

    def create_video_configuration(self, **streams):
        return streams

    def configure(self, streams):
        assert (streams["main"]["format"], streams["main"]["size"]) == ("RGB888", (1640, 922))

    def start(self):
        pass

    def capture_request(self, flush=False):
        self.lent += 1
        assert self.lent <= 3
        level = self.scene if flush else self.last
        self.last = self.scene
        return SimpleNamespace(make_array=lambda _: grey(level), release=lambda: setattr(self, "lent", 0))


@pytest.fixture
def webcam(monkeypatch):
    camera = Webcam()
    monkeypatch.setattr(cv2, "VideoCapture", lambda number, backend: camera)
    return camera


def test_a_usb_camera_gives_the_scene_as_it_is_now(webcam):
    source = open_source(" USB: 2")
    webcam.scene = 9
    assert source.fresh_frame()[0, 0, 0] == 9
    webcam.plugged = False
    with pytest.raises(Problem, match="plugged in"):
        source.fresh_frame()
    with pytest.raises(Problem, match="/dev/video2"):
        open_source("usb:2")


def test_a_ribbon_camera_gives_the_scene_as_it_is_now(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", SimpleNamespace(Picamera2=Picamera2))
    source = open_source("auto")
    monkeypatch.setattr(Picamera2, "scene", 9)
    assert source.fresh_frame()[0, 0, 0] == 9


def test_auto_passes_over_video_devices_that_are_not_on_usb(monkeypatch, tmp_path, webcam):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    monkeypatch.setattr(sources, "VIDEO_DEVICES", tmp_path)
    (tmp_path / "video10").symlink_to("/sys/devices/platform/codec")
    with pytest.raises(Problem, match=r"No USB camera found.*python3-picamera2"):
        open_source("auto")
    (tmp_path / "video0").symlink_to("/sys/devices/usb1/video0")
    assert open_source("auto").fresh_frame().shape == (8, 8, 3)


def test_the_fake_camera_really_queues_stale_frames(tmp_path):
    view = FakeView(tmp_path)
    view.show(grey(1))
    capture, source = FolderCapture(view.folder), open_source(view.source)
    view.show(grey(2))
    assert [capture.grab() and capture.retrieve()[1][0, 0, 0] for _ in range(5)] == [1, 1, 1, 1, 2]
    assert source.fresh_frame()[0, 0, 0] == 2
