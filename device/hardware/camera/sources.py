"""Where frames come from. Every source gives a frame taken after it was asked for one."""

import re
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from device.errors import Problem
from device.hardware.camera.pictures import load_photo
from device.hardware.camera.polar import Image

ADD_RIBBON = "In Trayside's folder, run: sudo ./install.sh --with ribbon"
WIDTH, HEIGHT = 1640, 1232
QUEUED = 4  # frames that a USB camera's driver holds back
WARM_UP = 10  # frames thrown away while exposure settles
VIDEO_DEVICES = Path("/sys/class/video4linux")


class Source(Protocol):
    def fresh_frame(self) -> Image: ...


class Capture(Protocol):
    def grab(self) -> bool: ...
    def retrieve(self) -> tuple[bool, Image | None]: ...


class Queued:
    """A camera that queues stale frames."""

    def __init__(self, capture: Capture) -> None:
        self._capture = capture

    def fresh_frame(self) -> Image:
        if all(self._capture.grab() for _ in range(QUEUED + 1)):
            taken, frame = self._capture.retrieve()
            if taken and frame is not None:
                return frame
        raise Problem("The camera sends no picture. Is it plugged in?")


class FolderCapture:
    """A fake USB camera that looks at a folder's newest picture. Removing the folder unplugs it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._shown: tuple[int, Path] | None = None
        self._view: Image = np.zeros((480, 640, 3), np.uint8)
        self._look()
        self._queue = deque([self._view] * (QUEUED + 1), QUEUED + 1)

    def _look(self) -> None:
        with suppress(OSError, Problem):  # a picture may be half written, or just removed
            pictures = (p for p in self._folder.iterdir() if p.suffix.lower() in (".png", ".jpg", ".jpeg"))
            newest = max(((path.stat().st_mtime_ns, path) for path in pictures), default=None)
            if newest and newest != self._shown:
                self._view, self._shown = load_photo(newest[1]), newest

    def grab(self) -> bool:
        self._look()
        self._queue.append(self._view)
        return self._folder.is_dir()

    def retrieve(self) -> tuple[bool, Image]:
        return True, self._queue[0]


class Ribbon:
    def __init__(self) -> None:
        try:
            from picamera2 import Picamera2
        except ImportError:
            raise Problem(f"A ribbon camera needs python3-picamera2. {ADD_RIBBON}") from None
        except ValueError:  # how its compiled parts refuse a numpy that they were not built for
            raise Problem(f"picamera2 needs an older numpy. {ADD_RIBBON}") from None
        ribbons = [
            n for n, info in enumerate(Picamera2.global_camera_info()) if "usb" not in info["Id"].lower()
        ]
        if not ribbons:
            raise Problem("No ribbon camera found. Check its cable.")
        try:
            self._camera = camera = Picamera2(ribbons[0])
            width, height = camera.sensor_resolution
            # Left to itself, picamera2 may pick a sensor mode that crops the tray.
            whole = {"size": (width // 2, height // 2)}
            main = {"size": (WIDTH, WIDTH * height // width // 2 * 2), "format": "RGB888"}  # BGR in memory
            camera.configure(camera.create_video_configuration(main=main, raw=whole, buffer_count=3))
            if "AfMode" in camera.camera_controls:
                camera.set_controls({"AfMode": 2, "AfRange": 2})  # continuous, and near as well as far
            camera.start()
        except RuntimeError as error:
            raise Problem(f"The ribbon camera will not start: {error}") from None
        for _ in range(WARM_UP):
            self.fresh_frame()

    def fresh_frame(self) -> Image:
        request = self._camera.capture_request(flush=True)
        try:
            return np.asarray(request.make_array("main"))
        finally:
            request.release()


def _usb(number: int) -> Source:
    capture = cv2.VideoCapture(number, cv2.CAP_V4L2)
    if not capture.isOpened():
        raise Problem(f"Cannot open /dev/video{number}. Is it plugged in, and not in use?")
    capture.set(
        cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG")
    )  # raw frames this large are slow on USB 2
    capture.set(cv2.CAP_PROP_FRAME_WIDTH, WIDTH)
    capture.set(cv2.CAP_PROP_FRAME_HEIGHT, HEIGHT)
    camera = Queued(capture)
    for _ in range(WARM_UP // QUEUED + 1):
        camera.fresh_frame()
    return camera


def _any_camera() -> Source:
    try:
        return Ribbon()
    except Problem as problem:
        reason = problem
    # A Pi lists its codecs as video devices too, and they open but give no frames.
    on_usb = [path for path in VIDEO_DEVICES.glob("video*") if "/usb" in str(path.resolve())]
    for number in sorted(int(path.name.removeprefix("video")) for path in on_usb):
        with suppress(Problem):
            return _usb(number)
    raise Problem(f"No USB camera found. {reason}")


def open_source(source: str) -> Source:
    kind, _, place = (part.strip() for part in source.partition(":"))
    match kind.lower():
        case "auto" if not place:
            return _any_camera()
        case "ribbon" if not place:
            return Ribbon()
        case "usb" if re.fullmatch(r"[0-9]{1,3}", place):
            return _usb(int(place))
        case "folder" if place:
            if not Path(place).is_dir():
                raise Problem(f"The camera's folder {place} does not exist.")
            return Queued(FolderCapture(Path(place)))
    raise Problem(f"Unknown camera {source!r}. Use auto, ribbon, usb:N or folder:DIR.")
