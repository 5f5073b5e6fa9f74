"""The buttons and keypad that the desktop window draws beside the screen."""

from collections.abc import Collection
from functools import cache

import pygame
from msgspec import Struct

from device.events import Button

WIDTH, HEIGHT, GAP = 280, 480, 8
KEYPAD_TOP = 244

CASE, EDGE = pygame.Color(38, 34, 32), pygame.Color(18, 16, 15)
BUTTON, KEY, PRESSED = pygame.Color(88, 72, 56), pygame.Color(62, 58, 56), pygame.Color(232, 180, 84)
LABEL, HINT = pygame.Color(246, 240, 228), pygame.Color(204, 194, 178)

# Each button's label, and the keyboard key shown on it.
BUTTONS: dict[Button, tuple[str, str]] = {
    "up": ("Up", "up arrow"),
    "back": ("Back", "Esc"),
    "down": ("Down", "down arrow"),
    "ok": ("OK", "Space"),
    "roll": ("Roll", "R"),
    "rest": ("Rest", "S"),
    "undo": ("Undo", "U"),
    "next": ("Next", "N"),
}
KEYPAD = "123A456B789C*0#D"
KEYPAD_HINTS = {"A": "Roll", "B": "Rest", "C": "Undo", "D": "Next", "*": "Bksp", "#": "Enter"}


class Control(Struct, frozen=True):
    """`name` is a button's name or a keypad key."""

    name: str
    label: str
    hint: str
    area: tuple[int, int, int, int]


def _cell(index: int, columns: int, left: int, top: int, height: int) -> tuple[int, int, int, int]:
    row, column = divmod(index, columns)
    width = (WIDTH + GAP) // columns - GAP
    return left + column * (width + GAP), top + row * (height + GAP), width, height


def lay_out(left: int, top: int) -> list[Control]:
    buttons = [
        Control(name, *words, _cell(index, 2, left, top, 48))
        for index, (name, words) in enumerate(BUTTONS.items())
    ]
    keys = [
        Control(key, key, KEYPAD_HINTS.get(key, ""), _cell(index, 4, left, top + KEYPAD_TOP, 53))
        for index, key in enumerate(KEYPAD)
    ]
    return buttons + keys


@cache
def _lettering(text: str, size: int, colour: tuple[int, ...]) -> pygame.Surface:
    pygame.font.init()
    return pygame.font.Font(None, size).render(text, True, colour)


def draw(canvas: pygame.Surface, controls: Collection[Control], pressed: Collection[str]) -> None:
    for control in controls:
        area, down = pygame.Rect(control.area), control.name in pressed
        pygame.draw.rect(canvas, EDGE, area.move(0, 2), border_radius=8)
        face = PRESSED if down else BUTTON if control.name in BUTTONS else KEY
        pygame.draw.rect(canvas, face, area, border_radius=8)
        label = _lettering(control.label, 28, tuple(EDGE if down else LABEL))
        canvas.blit(label, label.get_rect(center=area.move(0, -7 if control.hint else 1).center))
        if control.hint:
            hint = _lettering(
                control.hint, 18 if control.name in BUTTONS else 16, tuple(EDGE if down else HINT)
            )
            canvas.blit(hint, hint.get_rect(center=area.move(0, 13).center))
