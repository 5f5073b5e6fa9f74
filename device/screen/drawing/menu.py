"""Menus, forms, pick-lists and the history."""

from device.screen.drawing.block import Block, stack
from device.screen.drawing.model import MenuView
from device.screen.drawing.prose import fitted, notice, panel
from device.screen.drawing.rows import list_row, row_list
from device.screen.drawing.scrolling import clamp
from device.screen.drawing.theme import ETCHED, GOLD, INK, PANEL, Theme


def menu(theme: Theme, view: MenuView, width: int, height: int) -> Block:
    block = Block(width, height)
    if theme.wide and view.rows:
        side = width * 3 // 8
        block.put(
            row_list(theme, view.rows, view.cursor, width - side - theme.margin, height, blind=view.blind)
        )
        block.put(_side_panel(theme, view, side, height), width - side)
        return block
    least = 0
    if view.rows:
        chosen = view.rows[clamp(view.cursor, len(view.rows))]
        least = list_row(theme, chosen, width, height * 2 // 3).height + theme.gap
    headline = _headline(theme, view.headline, width, min(theme.px(27), height - least))
    note = notice(theme, view.note, view.note_tone, width, height - least - headline.height - theme.px(2))
    note = stack([note, headline], width, theme.px(2))
    room = height - (note.height + theme.gap if note.height else 0)
    # Screenfuls leave room for a note, so the list keeps still while notes come and go.
    block.put(row_list(theme, view.rows, view.cursor, width, room, height - theme.px(39), view.blind))
    block.put(note, 0, height - note.height if view.rows else 0)
    size = theme.px(104)
    if not view.rows and room > size:
        block.icon("emblem", size, ETCHED, (width - size) // 2, room, note.height)
    return block


def _headline(theme: Theme, text: str, width: int, height: int) -> Block:
    strip = Block(width, height if text else 0)
    if text:
        strip.centre(fitted(theme, (34, 22, 16, 12), theme.grand(text), text, GOLD, width, height))
        strip.back(PANEL, theme.px(3))
    return strip


def _side_panel(theme: Theme, view: MenuView, width: int, height: int) -> Block:
    """The chosen row again, large enough for the far side of the table, above the note."""
    row = view.rows[clamp(view.cursor, len(view.rows))]
    inner, room = width - 2 * theme.margin, height - 2 * theme.margin
    parts = [_headline(theme, view.headline, inner, theme.px(44))]
    parts.append(notice(theme, view.note, view.note_tone, inner, room - parts[0].height - theme.gap))
    room -= sum(part.height + theme.gap for part in parts) + theme.gap
    name = fitted(theme, (26, 20, 16), theme.grand(row.label), row.label, INK, inner, min(room, height // 3))
    value = fitted(
        theme, (34, 26, 20, 16), "bold", row.value, GOLD, inner, min(room - name.height, height // 3)
    )
    return panel(
        theme,
        [name, value, *parts] if name.whole and value.whole and not view.blind else parts,
        width,
        height,
    )
