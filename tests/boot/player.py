"""Someone at the emulated box: presses its buttons, types on its tray, and reads its screen."""

import pickle
from collections.abc import Callable

import cv2
import numpy as np
import pygame

from device.config import load_board
from device.screen.drawing import model
from device.screen.drawing.painter import Painter
from tests.boot.machine import Machine

PINS = load_board("reference").buttons
SIZE = (320, 240)
GLASS = "/sys/kernel/debug/st7789"
LOOK_EVERY = 0.25  # all times here are the guest's


class Player:
    def __init__(self, machine: Machine) -> None:
        self.machine, self.sh = machine, machine.sh

    # The screen

    def frame(self, after: float = 0.0) -> model.Frame | None:
        pickled = self.machine.ask("frame", after)
        return pickled and pickle.loads(pickled)

    def until(self, holds: Callable[[model.Frame], object], seconds: float = 60) -> model.Frame:
        for look in range(int(seconds / LOOK_EVERY)):
            if (frame := self.frame(LOOK_EVERY if look else 0)) and holds(frame):
                return frame
        raise AssertionError(f"waited {seconds} s in vain, at {repr(frame)[:1500]}")

    def sees(self, words: str, seconds: float = 60) -> model.Frame:
        return self.until(lambda frame: words in repr(frame), seconds)

    def glass(self) -> np.ndarray:
        """What the panel has been sent, as RGB, the way up that the board hangs."""
        pixels = np.frombuffer(self.machine.ask("read", f"{GLASS}/glass"), ">u2").reshape(SIZE[::-1])[
            ::-1, ::-1
        ]
        return np.dstack([pixels >> 11 << 3, (pixels >> 5 & 63) << 2, (pixels & 31) << 3]).astype(np.uint8)

    def glass_shows_the_frame(self) -> bool:
        """The frame is drawn again here, and every pixel is compared."""
        drawn = pygame.surfarray.array3d(Painter(SIZE).draw(self.frame(1))).swapaxes(0, 1)
        return bool((self.glass() == drawn & (0xF8, 0xFC, 0xF8)).all())

    def scan_code(self) -> str:
        self.until(lambda frame: isinstance(frame.view, model.PictureView) and frame.view.picture)
        self.frame(1)
        enlarged = cv2.resize(self.glass(), None, fx=3, fy=3, interpolation=cv2.INTER_NEAREST)
        text = cv2.QRCodeDetectorAruco().detectAndDecode(enlarged)[0]
        assert text, "the QR code on the glass cannot be read"
        return text

    # Inputs

    def drive(self, button: str, *seconds: float) -> list[float]:
        """Closed for the first time, open for the second, and so on."""
        return self.machine.ask(
            "drive", [(PINS[button], place % 2, each) for place, each in enumerate(seconds)]
        )

    def press(self, button: str) -> model.Frame:
        before = self.frame()
        self.drive(button, 0.05, 0.1)
        return self.until(lambda frame: frame != before)

    def labels(self) -> list[str]:
        view = self.frame().view
        rows = getattr(view, "rows", None) or getattr(view, "answers", ())
        return [card.name for card in getattr(view, "cards", ())] + [row.label for row in rows]

    def pick(self, *labels: str) -> None:
        """Each by the start of its words."""
        for label in labels:
            self.until(lambda _, label=label: any(each.startswith(label) for each in self.labels()))
            shown = self.labels()
            place = next(place for place, each in enumerate(shown) if each.startswith(label))
            while ahead := (place - self.frame().view.cursor) % len(shown):
                self.press("down" if ahead <= len(shown) // 2 else "up")
            self.press("ok")

    def plug_tray_in(self) -> None:
        if self.machine.ask("sh", "systemctl is-active pico")[0]:
            self.sh(
                "modprobe -a dummy_hcd libcomposite; "
                "systemd-run --collect -u pico /opt/trayside/bin/python /usr/local/lib/pico.py"
            )
        self.until(lambda frame: "digit='1'" in repr(frame))
        self.frame(4)  # its ring says that it is starting

    def type(self, keys: str) -> None:
        self.frame(1)
        self.machine.ask("write", "/run/pico-keys", keys.encode())
        self.frame(0.25 * len(keys) + 0.5)

    # The way about

    def home(self) -> model.Frame:
        """The party of a campaign, which is begun if there is none."""
        self.until(bool, 180)
        frame = self.frame(2)  # after a start, "Last time" follows the party
        for _ in range(12):
            if isinstance(frame.view, model.PartyView):
                return frame
            if frame.title == "Trayside":
                self.pick("Ether", "Starter party")
            else:
                self.drive("back", 0.05, 0.5)
            frame = self.frame(0.5)
        raise AssertionError(f"no way home from {frame}")

    def box_menu(self, *labels: str) -> None:
        self.home()
        self.press("back")
        self.pick("Box", *labels)

    def begin_a_test(self) -> None:
        self.pick(self.home().view.cards[0].name)
        self.press("ok")
        while not isinstance(self.frame().view, model.ThrowView):
            self.press("roll")

    def play_a_test(self) -> None:
        self.begin_a_test()
        while not isinstance(self.frame().view, model.ResultView):
            self.press("roll")

    def restart_with(self, settings: str) -> None:
        self.machine.ask("write", "/etc/trayside/device.yaml", f"board: reference\n{settings}\n".encode())
        self.sh("systemctl restart trayside")
        self.until(bool)

    def as_service(self, command: str) -> str:
        return self.sh(f"cd /; runuser -u trayside -- env TRAYSIDE_DATA=/var/lib/trayside trayside {command}")
