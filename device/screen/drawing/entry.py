"""Entering a number, and picking letters."""

from functools import lru_cache

from device.screen.drawing.block import Block, padded, stack, within
from device.screen.drawing.model import LetterView, NumberView
from device.screen.drawing.prose import fitted, label, shape
from device.screen.drawing.rows import keyboard
from device.screen.drawing.scrolling import clamp
from device.screen.drawing.theme import CHOSEN, GOLD, INK, MUTED, NIGHT, PANEL, RULE, Theme
from device.screen.drawing.typeface import wrap

KEYS_ACROSS = 13  # half the alphabet


def number(theme: Theme, view: NumberView, width: int, height: int) -> Block:
    gap, arrow, pad = theme.margin, theme.px(12), theme.px(4)
    sizes: tuple[int, ...] = (28, 22, 16) if theme.wide else (20, 16, 13)
    name = fitted(
        theme,
        sizes,
        "bold",
        view.label,
        INK,
        width,
        max(height * 3 // 10, min(height // 2, theme.px(48))),
        True,
    )
    room = height - name.height - 2 * gap
    sizes = (17, 14) if theme.wide else (14, 12)
    hint = fitted(theme, sizes, "plain", view.hint, MUTED, width, room - theme.px(56), True)
    plate = Block(
        min(width, theme.px(300 if theme.wide else 190)),
        min(room - hint.height, theme.px(150 if theme.wide else 104)),
    )
    sizes = (96, 60, 48, 34, 26, 20, 16, 13)
    plate.centre(
        fitted(
            theme,
            sizes,
            "bold",
            view.text,
            INK,
            plate.width - 2 * pad,
            plate.height - 2 * (arrow + pad),
            True,
        )
    )
    plate.put(shape("up", arrow, GOLD), (plate.width - arrow) // 2, pad)
    plate.put(shape("down", arrow, GOLD), (plate.width - arrow) // 2, plate.height - pad - arrow)
    plate.back(CHOSEN, theme.px(6), GOLD, theme.px(1))
    column = Block(width)
    for part in (name, plate, hint):
        column.add(part, gap, (width - part.width) // 2)
    block = Block(width, height)
    block.centre(column)
    return block


def letters(theme: Theme, view: LetterView, width: int, height: int) -> Block:
    field = _field(theme, view.text, width, height // 2)
    room = height - field.height - theme.gap
    pitch = max((width + theme.gap) // KEYS_ACROSS, 1)
    cursor = clamp(view.cursor, len(view.keys))
    lines = -(-sum(1 if len(key.strip()) == 1 else 3 for key in view.keys) // KEYS_ACROSS) or 1
    tall = max(
        theme.face(20 if theme.wide else 16).height,
        min(theme.px(32), (room + theme.gap) // lines - theme.gap),
    )
    keys = [_key(theme, key, index == cursor, pitch, tall, width) for index, key in enumerate(view.keys)]
    return stack([field, keyboard(theme, keys, cursor, width, len(keys), room)], width, theme.gap)


def _field(theme: Theme, text: str, width: int, height: int) -> Block:
    """The text so far and a caret. Of more than fits, the end."""
    pad, down, caret = theme.px(7), theme.px(3), theme.px(2)
    for size in (26, 20, 16) if theme.wide else (20, 16, 14):
        face = theme.face(size, "bold")
        space = face.width(" ")
        room = width - 2 * pad - caret - space
        wrapped = wrap(face, text, room) or ("",)
        if len(wrapped) == 1:
            break
    most = max(1, (height - 2 * down) // face.height)
    printed = [label(face, line, INK, room) for line in wrapped[-most:]]
    field = padded(stack(printed, room), pad, down, width)
    field.whole &= len(wrapped) <= most
    x = pad + printed[-1].width + (space if text.endswith(" ") else 0) + 1
    field.box(x, field.height - down - face.height, caret, face.height, GOLD)
    field.back(NIGHT, theme.px(4), RULE, theme.px(1))
    return within(field, width, height)


@lru_cache(maxsize=256)
def _key(theme: Theme, text: str, chosen: bool, pitch: int, tall: int, width: int) -> Block:
    """A word takes a whole number of places, so the letters stay in columns."""
    text = "Space" if text == " " else text
    size = (20 if len(text) == 1 else 16) if theme.wide else (16 if len(text) == 1 else 14)
    words = label(
        theme.face(size, "bold"), text, NIGHT if chosen else INK if len(text) == 1 else GOLD, width // 2
    )
    places = -(-(words.width + theme.gap + (0 if len(text) == 1 else theme.px(6))) // pitch)
    key = Block(places * pitch - theme.gap, tall)
    key.centre(words)
    key.back(GOLD if chosen else PANEL, theme.px(3))
    return key
