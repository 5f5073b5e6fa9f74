"""An HDMI or DSI screen, through SDL's KMSDRM driver."""

import math
import os

import pygame

from device.config import Size
from device.events import Job
from device.hardware.displays.screen import Screen, paint_fitted

SHORT_SIDE_LIMIT = 1080  # a larger screen is drawn at a whole fraction of its size; the GPU enlarges that


def start_video() -> None:
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # or SDL swallows SIGTERM
    pygame.display.init()


class Hdmi(Screen):
    def _attach(self) -> Size:
        if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            # Left to choose, SDL would settle for a driver that shows nothing.
            os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
        start_video()
        width, height = next(iter(pygame.display.get_desktop_sizes()), self._config.size)
        shrink = math.ceil(min(width, height) / SHORT_SIDE_LIMIT) or 1
        flags = pygame.FULLSCREEN | (pygame.SCALED if shrink > 1 else 0)
        self._surface = pygame.display.set_mode((width // shrink, height // shrink), flags)
        pygame.mouse.set_visible(False)
        return self._surface.get_size()

    def _write(self, frame: pygame.Surface) -> None:
        pygame.event.clear()
        paint_fitted(self._surface, frame)
        pygame.display.flip()

    def _detach(self) -> None:
        pygame.display.quit()

    def _time_to_look(self) -> None:
        """SDL's video belongs to the thread that draws."""
        if not self._inbox.put("display", Job(self.look)):
            self._look_later()
