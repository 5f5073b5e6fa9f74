"""The box on a desktop: its screen enlarged, with buttons and a keypad for the mouse and keyboard."""

import math
import os
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from device.config import Size
from device.errors import Problem
from device.events import Button, Edge, Press, Stop, Text, TrayKey
from device.hardware.displays import controls
from device.hardware.displays.hdmi import start_video
from device.hardware.displays.screen import paint_fitted
from device.hardware.inputs.gestures import QUIET
from device.hardware.inputs.sender import Sender
from device.inbox import Inbox

MARGIN = 20
LOCAL_PROMPT = -1
MOUSE = -1  # stands beside the key codes, as a thing that can hold a control down

BY_KEY = {
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_RIGHT: "ok",
    pygame.K_LEFT: "back",
    pygame.K_ESCAPE: "back",
    pygame.K_RETURN: "#",
    pygame.K_KP_ENTER: "#",
    pygame.K_BACKSPACE: "*",
}
# By what the key types, so that any keyboard layout works.
BY_CHARACTER = {" ": "ok", "R": "roll", "S": "rest", "U": "undo", "N": "next"} | {
    key: key for key in controls.KEYPAD
}


class Window:
    """Call `pump` often, on the thread that made it. While `wants_text` is true, typing is sent as Text."""

    def __init__(
        self, inbox: Inbox, size: Size = (320, 240), clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.size = size
        self.wants_text = False
        self._sender = Sender(inbox, "window")
        self._clock = clock
        self._held: dict[int, str] = {}
        self._next_edge_at: dict[Button, float] = {}
        self._frame = pygame.Surface(size)
        zoom = max(1, controls.HEIGHT // size[1])
        height = max(size[1] * zoom, controls.HEIGHT)
        self._glass = pygame.Rect(MARGIN, MARGIN, size[0] * zoom, size[1] * zoom)
        self._glass.centery = MARGIN + height // 2
        self.controls = controls.lay_out(self._glass.right + MARGIN, MARGIN)
        self._canvas = pygame.Surface(
            (self._glass.width + controls.WIDTH + 3 * MARGIN, height + 2 * MARGIN), depth=32
        )
        self._open()
        self._paint()

    def _open(self) -> None:
        try:
            start_video()
            if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no desktop")
            pygame.display.set_caption("Trayside")
            pygame.display.set_mode(self._canvas.get_size(), pygame.RESIZABLE)
        except pygame.error as error:
            pygame.display.quit()
            raise Problem(f"cannot open a window: {error}. `trayside demo` needs no display.") from None

    def show(self, surface: pygame.Surface) -> None:
        self._frame = surface.copy()
        self._paint()

    def dim(self, on: bool) -> None:
        """A window has no backlight."""

    def close(self) -> None:
        self._sender.close()
        pygame.display.quit()

    def pump(self) -> None:
        if not pygame.display.get_init():
            return
        held, exposed = dict(self._held), False
        for event in pygame.event.get():
            exposed |= event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
            self._handle(event)
        if exposed or held != self._held:
            self._paint()

    def _handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self._sender.send("window", Stop())
            case pygame.KEYDOWN:
                typed = None if self.wants_text else BY_CHARACTER.get(event.unicode.upper())
                self._press(event.key, BY_KEY.get(event.key, typed))
            case pygame.KEYUP:
                self._release(event.key)
            # The key that opened the letter picker may still be down, and repeating.
            case pygame.TEXTINPUT if self.wants_text and not self._typing_a_control():
                self._sender.send("text", Text(event.text))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(MOUSE, self._control_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(MOUSE)
            case pygame.MOUSEWHEEL if event.y:
                self._sender.send("wheel", Press("up" if event.y > 0 else "down"))
            case pygame.WINDOWFOCUSLOST:
                for holder in list(self._held):
                    self._release(holder)

    def _typing_a_control(self) -> bool:
        return any(holder != MOUSE and holder not in BY_KEY for holder in self._held)

    def _press(self, holder: int, name: str | None) -> None:
        if name is None or holder in self._held:
            return
        if name not in controls.BUTTONS:
            self._sender.send("keypad", TrayKey(name, LOCAL_PROMPT))
        elif name not in self._held.values():
            self._send_edge(name, True)
        self._held[holder] = name

    def _release(self, holder: int) -> None:
        name = self._held.pop(holder, None)
        if name in controls.BUTTONS and name not in self._held.values():
            self._send_edge(name, False)

    def _send_edge(self, button: Button, down: bool) -> None:
        """Keys that queued up between two pumps are spaced out, or they would pass for bounce."""
        at = max(self._clock(), self._next_edge_at.get(button, -math.inf))
        self._next_edge_at[button] = at + QUIET
        self._sender.send(button, Edge(button, down, at))

    def _control_at(self, position: tuple[int, int]) -> str | None:
        shown = self._canvas.get_rect().fit(pygame.Rect((0, 0), pygame.display.get_window_size()))
        shrink = self._canvas.get_width() / max(shown.width, 1)
        point = (position[0] - shown.x) * shrink, (position[1] - shown.y) * shrink
        return next((each.name for each in self.controls if pygame.Rect(each.area).collidepoint(point)), None)

    def _paint(self) -> None:
        self._canvas.fill(controls.CASE)
        pygame.draw.rect(self._canvas, controls.EDGE, self._glass.inflate(12, 12), border_radius=8)
        self._canvas.blit(pygame.transform.scale(self._frame, self._glass.size), self._glass)
        controls.draw(self._canvas, self.controls, self._held.values())
        with suppress(pygame.error):
            if window := pygame.display.get_surface():
                paint_fitted(window, self._canvas)
                pygame.display.flip()
