"""The home screen: a list of cards on a small panel, and a grid of them on a wide one."""

from functools import lru_cache

from device.screen.drawing.block import Block
from device.screen.drawing.cards import strip, tile
from device.screen.drawing.model import Card, PartyView
from device.screen.drawing.rows import buttons, list_row
from device.screen.drawing.scrolling import clamp, scrollbar, scrolled
from device.screen.drawing.theme import Theme

MOST_EXTRA_LINES = 3  # of conditions, below a card's name


def party(theme: Theme, view: PartyView, width: int, height: int) -> Block:
    return (_grid if theme.wide else _list)(theme, view, width, height)


@lru_cache(maxsize=8)
def _extra_lines(
    theme: Theme, cards: tuple[Card, ...], width: int, height: int, gap: int
) -> list[int] | None:
    """How to spend spare room on conditions while every card stays in sight; None if they cannot."""

    def tall(card: Card, extra: int) -> int:
        return strip(theme, card, False, extra if card.badges else 0, width, height).height

    extras = [0] * len(cards)
    spare = height + gap - sum(tall(card, 0) + gap for card in cards)
    if spare < 0:
        return None
    for extra in range(1, MOST_EXTRA_LINES + 1):
        for index, card in enumerate(cards):
            growth = tall(card, extra) - tall(card, extras[index])
            if growth <= spare and extras[index] == extra - 1 and card.badges:
                extras[index], spare = extra, spare - growth
    return extras


def _list(theme: Theme, view: PartyView, width: int, height: int) -> Block:
    cards, gap = view.cards, theme.px(2)
    extras = _extra_lines(theme, cards, width, height, gap) if len(cards) * theme.px(20) <= height else None

    def item(index: int, chosen: bool) -> Block:
        if index >= len(cards):
            return list_row(theme, view.rows[index - len(cards)], width, height if chosen else None)
        extra = extras[index] if extras else MOST_EXTRA_LINES if chosen else 1
        return strip(theme, cards[index], chosen, extra, width, height)

    return scrolled(theme, len(cards) + len(view.rows), view.cursor, item, width, height, gap)


def _grid(theme: Theme, view: PartyView, width: int, height: int) -> Block:
    count, gap = len(view.cards), theme.gap
    cursor = clamp(view.cursor, count + len(view.rows))
    below = buttons(theme, view.rows, cursor - count if cursor >= count else None, width, 2, height // 2)
    room = height - (below.height + gap if below.height else 0)
    across = max(2, width // theme.px(265))
    lines = -(-count // across)
    down = max(1, min(max(lines, 2), (room + gap) // (theme.px(46) + gap)))
    wide, tall = (width + gap) // across - gap, (room + gap) // down - gap
    top = max(0, min(clamp(cursor, count) // across // down * down, lines - down))
    block = Block(width, height)
    for index in range(top * across, min((top + down) * across, count)):
        card = tile(theme, view.cards[index], index == cursor, wide, tall)
        block.put(card, index % across * (wide + gap), (index // across - top) * (tall + gap))
    scrollbar(theme, block, range(top, top + down), lines, room)
    block.put(below, 0, height - below.height)
    return block
