"""A `Row` as a line of a list, or as a button among others."""

from functools import lru_cache

from device.screen.drawing.block import Block, Cut, beside, flow, padded, stack
from device.screen.drawing.gauges import wheel
from device.screen.drawing.model import Row
from device.screen.drawing.prose import keycap, label, paragraph, shape, strike
from device.screen.drawing.scrolling import clamp, scrolled
from device.screen.drawing.theme import CHOSEN, FAINT, GOLD, INK, MUTED, NIGHT, PANEL, RULE, TONES, Theme
from device.screen.drawing.typeface import Colour, measure

_MARK_COLOURS = {
    "ticked": TONES["good"],
    "unticked": FAINT,
    "refused": TONES["bad"],
    "changed": TONES["warn"],
}


def _marks(theme: Theme, row: Row, on_gold: bool) -> tuple[Block, Block]:
    """What stands before the words, and what after."""
    before = [keycap(theme, row.digit, *((GOLD, NIGHT) if on_gold else (INK, RULE)))] if row.digit else []
    if colour := _MARK_COLOURS.get(row.mark):
        before.append(shape(row.mark, theme.px(13), NIGHT if on_gold else colour))
    if row.wheel:
        before.append(wheel(row.wheel, theme.px(18)))
        if on_gold:
            before[-1].back(NIGHT, theme.px(9))
    after = shape("go", theme.px(11), NIGHT if on_gold else FAINT) if row.mark == "go" else Block(0)
    return beside(before, theme.px(5)), after


def _words(theme: Theme, row: Row, size: int, colour: Colour, width: int, height: int | None) -> Block:
    """Label, value and note: wrapped in full within `height`, or with none, each on a single line."""
    face, bold, small = theme.face(size), theme.face(size, "bold"), theme.face(max(size - 4, 12))
    gap = theme.px(8) if row.value else 0
    wanted, valued = measure(face, row.label), measure(bold, row.value)
    cut: Cut = "shortened" if height is None else "lost"
    if height is None or wanted + gap + valued <= width:
        value = label(bold, row.value, GOLD, max(width - gap - wanted, width * 2 // 5), cut)
        name = label(face, row.label, colour, width - gap - value.width, cut)
        top = 0
    elif valued <= width // 3:
        value = label(bold, row.value, GOLD)
        name = paragraph(face, row.label, colour, width - gap - valued, height)
        top = 0
    else:
        name = paragraph(face, row.label, colour, width, height)
        value = paragraph(bold, row.value, GOLD, width, height - name.height)
        top = name.height
    block = Block(width, max(name.height, top + value.height))
    block.put(strike(theme, name, face.height, colour) if row.mark == "struck" else name)
    block.put(value, width - value.width, top)
    room = small.height if height is None else height - block.height
    block.add(paragraph(small, row.note, MUTED, width, room, cut=cut))
    return block


@lru_cache(maxsize=256)
def list_row(theme: Theme, row: Row, width: int, height: int | None = None) -> Block:
    """The row under the cursor is given a `height` to grow into."""
    pad, down, gap = theme.px(7), theme.px(4 if theme.wide else 1), theme.px(6)
    before, after = _marks(theme, row, False)
    left = pad + (before.width + gap if before.width else 0)
    room = width - left - pad - after.width
    colour = FAINT if row.mark in ("refused", "struck") else INK
    for size in (17 if theme.wide else 16, 14, 12):
        words = _words(theme, row, size, colour, room, None if height is None else height - 2 * down)
        if words.whole:
            break
    block = padded(words, left, down, width)
    first = theme.face(size).height
    block.put(before, pad, down + (first - before.height + 1) // 2)
    block.put(after, width - after.width - pad // 2, down + (first - after.height + 1) // 2)
    if height is not None:
        block.back(CHOSEN, theme.px(4), GOLD, theme.px(1))
    return block


def row_list(
    theme: Theme,
    rows: tuple[Row, ...],
    cursor: int,
    width: int,
    height: int,
    stride: int | None = None,
    blind: bool = False,
) -> Block:
    def item(index: int, chosen: bool) -> Block:
        return list_row(theme, rows[index], width, height if chosen and not blind else None)

    return scrolled(theme, len(rows), cursor, item, width, height, stride=stride)


@lru_cache(maxsize=128)
def _button(theme: Theme, row: Row, chosen: bool, width: int, height: int) -> Block:
    pad, down, gap = (theme.px(units) for units in ((6, 5, 5) if theme.wide else (4, 2, 4)))
    before, after = _marks(theme, row, chosen)
    room = width - 2 * pad - before.width - after.width - 2 * gap
    colour = NIGHT if chosen else FAINT if row.mark in ("refused", "struck") else INK
    face, small = theme.face(14 if theme.wide else 13, "bold"), theme.face(12)
    name = paragraph(face, f"{row.label} {row.value}", colour, room, height - 2 * down)
    if row.mark == "struck":
        name = strike(theme, name, face.height, colour)
    note = paragraph(small, row.note, NIGHT if chosen else MUTED, room, height - 2 * down - name.height)
    block = padded(beside([before, stack([name, note], max(name.width, note.width)), after], gap), pad, down)
    block.back(GOLD if chosen else PANEL, theme.px(4), GOLD if chosen else RULE, theme.px(1))
    return block


def buttons(
    theme: Theme, rows: tuple[Row, ...], cursor: int | None, width: int, most: int, height: int
) -> Block:
    """Buttons in up to `most` lines, which scroll. The block's height does not depend on the cursor."""
    cursor = None if cursor is None else clamp(cursor, len(rows))
    made = [_button(theme, row, index == cursor, width, height) for index, row in enumerate(rows)]
    return keyboard(theme, made, cursor or 0, width, most, height)


def keyboard(theme: Theme, keys: list[Block], cursor: int, width: int, most: int, height: int) -> Block:
    """Keys flowed into lines, with the line that holds the cursor's in sight."""
    gap = theme.gap
    flowed = flow(keys, width, gap)
    if not flowed:
        return Block(width)
    lines = [beside(line, gap) for line in flowed]
    line_of = [number for number, line in enumerate(flowed) for _ in line]
    heights = [line.height for line in lines]
    wanted = sum(heights) + gap * (len(lines) - 1)
    room = min(wanted, height, max(most * (min(heights) + gap) - gap, *heights))
    block = scrolled(
        theme, len(lines), line_of[clamp(cursor, len(keys))], lambda n, _: lines[n], width, room, gap
    )
    block.height = max(room, 0)
    return block
