"""What real screens share: they arrive late, vanish, hang at an angle, and may have a backlight."""

import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path

import pygame

from device.config import DisplayConfig, Size
from device.errors import Problem, warn
from device.events import PartStatus
from device.inbox import Inbox

LOOK_EVERY = 1.0
DIM_DIVISOR = 6
FAULTS = (Problem, OSError, ValueError, pygame.error)


def paint_fitted(target: pygame.Surface, picture: pygame.Surface) -> None:
    """A picture of another size is scaled and centred, never cut or stretched."""
    area = picture.get_rect().fit(target.get_rect())
    if area.size != target.get_size():
        target.fill("black")
    if area.size != picture.get_size():
        picture = pygame.transform.smoothscale(picture, area.size)
    target.blit(picture, area)


class Screen(ABC):
    def __init__(self, config: DisplayConfig, inbox: Inbox, root: Path) -> None:
        self.size = config.upright(config.size)
        self._config = config
        self._inbox = inbox
        self._root = root
        self._lock = threading.Lock()
        self._frame: pygame.Surface | None = None
        self._attached = False
        self._closed = False
        self._dimmed = False
        self._fault = ""
        self._timer: threading.Timer | None = None
        self.look()

    @abstractmethod
    def _attach(self) -> Size:
        """Opens the screen and returns its size before rotation."""

    @abstractmethod
    def _write(self, frame: pygame.Surface) -> None: ...

    @abstractmethod
    def _detach(self) -> None: ...

    def show(self, surface: pygame.Surface) -> None:
        with self._lock:
            self._frame = None  # first, so that its memory serves for the next
            self._frame = pygame.transform.rotate(surface, -self._config.rotation)  # always a copy
            if self._attached:
                self._refresh()

    def dim(self, on: bool) -> None:
        with self._lock:
            self._dimmed = on
            self._set_backlight()

    def close(self) -> None:
        with self._lock:
            self._closed, self._dimmed = True, False
            if self._timer:
                self._timer.cancel()
            self._set_backlight()
            self._let_go()

    def look(self) -> None:
        """Tries once to find a missing screen, and shows the last frame on it."""
        with self._lock:
            if not (self._attached or self._closed):
                self._refresh()

    def _time_to_look(self) -> None:
        self.look()

    def _look_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(LOOK_EVERY, self._time_to_look)
        self._timer.daemon = True
        self._timer.start()

    def _refresh(self) -> None:
        fault = ""
        try:
            if not self._attached:
                self.size = self._config.upright(self._attach())
                self._attached = True
                self._set_backlight()
            if self._frame is not None:
                self._write(self._frame)
        except FAULTS as error:
            fault = getattr(error, "strerror", None) or str(error) or "no answer"
            self._let_go()
            self._look_later()
        if fault != self._fault:
            self._fault = fault
            warn(f"display: {fault or 'found'}")
            self._inbox.put("display", PartStatus("display", not fault, fault))

    def _let_go(self) -> None:
        self._attached = False
        with suppress(*FAULTS):
            self._detach()

    def _set_backlight(self) -> None:
        """One that has only on and off goes off. Waking sets full, whatever an earlier run left behind."""
        if not self._attached:
            return
        for light in (self._root / "sys/class/backlight").glob("*"):
            with suppress(OSError, ValueError):
                full = int((light / "max_brightness").read_text())
                (light / "brightness").write_text(str(full // DIM_DIVISOR if self._dimmed else full))
