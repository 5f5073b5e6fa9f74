"""Where finished frames go: an SPI panel, HDMI, a desktop window, or memory."""

from pathlib import Path
from typing import Protocol

import pygame

from device.config import DeviceConfig, Size
from device.hardware.displays.hdmi import Hdmi
from device.hardware.displays.panel import Panel
from device.inbox import Inbox


class Display(Protocol):
    """No method raises: a screen that fails says so with a PartStatus."""

    @property
    def size(self) -> Size:
        """The size to draw at, after rotation. It can change when the screen arrives late."""

    def show(self, surface: pygame.Surface) -> None: ...

    def dim(self, on: bool) -> None: ...

    def close(self) -> None: ...


class Offscreen:
    """Keeps the last frame in `surface`."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.surface = pygame.Surface(size)
        self.dimmed = False

    def show(self, surface: pygame.Surface) -> None:
        self.surface = surface.copy()

    def dim(self, on: bool) -> None:
        self.dimmed = on

    def close(self) -> None:
        pass


def open_display(config: DeviceConfig, inbox: Inbox, root: Path = Path("/")) -> Display:
    if config.display.kind == "panel":
        return Panel(config.display, inbox, root)
    if config.display.kind == "hdmi":
        return Hdmi(config.display, inbox, root)
    return Offscreen(config.display.upright(config.display.size))
