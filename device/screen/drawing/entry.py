"""Entering a number, and spelling."""

from functools import lru_cache

from device.screen.drawing.block import Block, beside, padded, stack, within
from device.screen.drawing.gauges import shared_widths
from device.screen.drawing.model import LetterView, NumberView, Row
from device.screen.drawing.prose import fitted, keycap, label, shape
from device.screen.drawing.scrolling import clamp
from device.screen.drawing.theme import CHOSEN, GOLD, INK, MUTED, NIGHT, PANEL, RULE, Theme
from device.screen.drawing.typeface import measure, wrap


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
    """The field, a line of completions, and the keys as they lie on the keypad."""
    gap, line = theme.gap, theme.face(16 if theme.wide else 13).height + theme.px(2)
    cursor = clamp(view.cursor, len(view.keys) + len(view.words))
    keys = list(enumerate(view.keys))
    lines = [each for each in (keys[:3], keys[3:6], keys[6:9], keys[9:]) if each]
    lines.insert(0, list(enumerate(map(Row, view.words), len(keys))))
    block = Block(width)
    block.add(_field(theme, view.text, view.open, width, height - len(lines) * (line + gap)))
    tall = min(theme.px(40), (height - block.height - line - gap) // max(len(lines) - 1, 1) - gap)
    for number, each in enumerate(lines):
        needs = [measure(theme.face(13, "bold"), row.label) + theme.px(8) for _, row in each]
        spans = shared_widths(needs, width - gap * (len(each) - 1))
        cells = [
            _key(theme, row, place == cursor, not number, span, tall if number else line)
            for (place, row), span in zip(each, spans, strict=True)
        ]
        block.add(beside(cells, gap) if cells else Block(width, line), gap)
    return within(block, width, height)


def _field(theme: Theme, text: str, is_open: bool, width: int, height: int) -> Block:
    """The text so far and a caret, or a line under an open letter. Of more than fits, the end."""
    pad, down, caret = theme.px(7), theme.px(3), theme.px(2)
    for size in (26, 20, 16) if theme.wide else (20, 16, 14):
        face = theme.face(size, "bold")
        space = face.width(" ")
        room = width - 2 * pad - caret - space
        wrapped = wrap(face, text, room) or ("",)
        if len(wrapped) == 1 and face.height + 2 * down <= height:
            break
    most = max(1, (height - 2 * down) // face.height)
    printed = [label(face, line, INK, room) for line in wrapped[-most:]]
    field = padded(stack(printed, room), pad, down, width)
    x = pad + printed[-1].width + (space if text.endswith(" ") else 0) + 1
    if is_open:
        letter = measure(face, text[-1:]) or space
        field.box(x - letter - 1, field.height - down - caret, letter, caret, GOLD)
    else:
        field.box(x, field.height - down - face.height, caret, face.height, GOLD)
    field.back(NIGHT, theme.px(4), RULE, theme.px(1))
    return within(field, width, height)


@lru_cache(maxsize=256)
def _key(theme: Theme, row: Row, chosen: bool, word: bool, width: int, height: int) -> Block:
    ink = NIGHT if chosen else GOLD if word else INK
    cap = (
        keycap(theme, row.digit, GOLD if chosen else INK, NIGHT if chosen else RULE)
        if row.digit
        else Block(0)
    )
    room = width - cap.width - theme.px(4)
    for size in (20, 16, 13, 11) if theme.wide else (16, 13, 11):
        face = theme.face(size, "bold")
        if face.height <= height and measure(face, row.label) <= room:
            break
    key = Block(width, height)
    words = label(face, row.label, ink, room, "shortened")
    key.centre(within(beside([cap, words], theme.px(3)), width, height))
    key.back(GOLD if chosen else NIGHT if word else PANEL, theme.px(3), GOLD, theme.px(1) if word else 0)
    return key
