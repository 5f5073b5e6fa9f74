"""The fight at a glance: everyone in order, whose turn it is, who is next, and how they stand."""

from functools import lru_cache

from device.screen.drawing.block import Block, beside, padded, within
from device.screen.drawing.gauges import badge_line, bar, reading
from device.screen.drawing.model import Card, FightView
from device.screen.drawing.prose import keycap, label, sentence, shape, strike
from device.screen.drawing.rows import buttons
from device.screen.drawing.scrolling import Group, clamp, paged, scrollbar
from device.screen.drawing.theme import CHOSEN, FAINT, GOLD, INK, MUTED, PANEL, RULE, TONES, Theme, ink_for
from device.screen.drawing.typeface import measure

LEAST_CELL, TALL_CELL = 17, 34


def fight(theme: Theme, view: FightView, width: int, height: int) -> Block:
    """The order is the first page. Lines that have no room beneath it follow on further pages."""
    count, gap = len(view.cards), theme.px(2)
    on_row = view.cursor - count if view.picking else view.cursor
    below = buttons(
        theme, view.rows, on_row if on_row >= 0 or not view.picking else None, width, 1, height // 3
    )
    room = height - (below.height + theme.gap if below.height else 0)
    size = 15 if theme.wide else 12
    line = theme.face(size).height

    across = 1 if count <= (6 if height < theme.px(230) else 9) else 2  # the same on every turn
    across += theme.wide and count > 4
    down = max(1, -(-count // across))
    least = down * (theme.px(LEAST_CELL) + gap)
    told = sum(len(sentence(theme, each, width, size)) for each in view.lines[:20]) * (line + theme.px(3))
    kept = min(told, max(room - least - down * theme.px(3), line + theme.px(3) if room > 4 * line else 0))
    chosen = clamp(view.cursor, count) if view.picking and on_row < 0 else None

    def groups(column: int) -> list[Group]:
        order = _order(theme, view.cards, chosen, view.picking, across, column, room - kept)
        return [[order], *([each] for told in view.lines for each in sentence(theme, told, column, size))]

    block = Block(width, height)
    block.put(paged(theme, groups, view.page, width, room))
    block.put(below, 0, height - below.height)
    return block


@lru_cache(maxsize=16)
def _order(
    theme: Theme,
    cards: tuple[Card, ...],
    chosen: int | None,
    picking: bool,
    across: int,
    width: int,
    room: int,
) -> Block:
    """Down each column in turn. Of more than fit, those from the turn or the cursor onwards."""
    gap = theme.px(2)
    down = max(1, min(-(-len(cards) // across), (room + gap) // (theme.px(LEAST_CELL) + gap)))
    tall, wide = min((room + gap) // down - gap, theme.px(TALL_CELL)), (width + gap) // across - gap
    places = down * across
    if picking:
        first = (len(cards) - 1 if chosen is None else chosen) // places * places
    else:
        first = next((place for place, card in enumerate(cards) if card.has_turn), 0)
    first = first if len(cards) > places else 0
    shown = range(first, min(first + places, len(cards)) if picking else first + min(places, len(cards)))
    block = Block(width, down * (tall + gap) - gap if cards else 0)
    for number, place in enumerate(shown):
        card = cards[place % len(cards)]
        cell = _cell(theme, card, place == chosen if picking else card.has_turn, wide, tall)
        block.put(cell, number // down * (wide + gap), number % down * (tall + gap))
    scrollbar(
        theme, block, range(min(first, len(cards) - len(shown)), len(cards))[: len(shown)], len(cards), room
    )
    return block


@lru_cache(maxsize=128)
def _cell(theme: Theme, card: Card, lit: bool, width: int, height: int) -> Block:
    """A narrow one gives each condition's shape alone, and leaves the words to the sheet."""
    pad, space, thickness = theme.px(3), theme.px(3), theme.px(3 if height >= theme.px(22) else 2)
    size = next((size for size in (18, 15, 13) if theme.face(size).height + 2 * thickness <= height), 12)
    size = size if width >= theme.px(200) else min(size, 13)
    bold, inner = theme.face(size, "bold"), width - 2 * pad
    marks = [keycap(theme, card.digit, INK, RULE)] if card.digit else []
    if card.ticked is not None:
        mark = "ticked" if card.ticked else "unticked"
        marks.append(shape(mark, theme.px(12), TONES["good"] if card.ticked else FAINT))
    elif card.has_turn or card.is_next:
        marks.append(shape("turn" if card.has_turn else "next", theme.px(9), GOLD))
    marks += (
        [shape("foe", theme.px(9), TONES["bad"])]
        if card.foe and (len(marks) < 2 or width > theme.px(140))
        else []
    )
    lead = beside(marks, theme.px(2))
    room = inner - lead.width - space
    wanted = min(measure(bold, card.name), max(room * 2 // 5, min(room, theme.px(44))))
    figure = _figure(
        theme, card, size, min(room // 3 if room > theme.px(150) else theme.px(24), room - wanted)
    )
    room -= figure.width + space * bool(figure.width)
    worn = _worn(theme, card, room - wanted - space)
    colour = FAINT if card.out else GOLD if card.has_turn else INK
    name = label(bold, card.name, colour, room - worn.width - space * bool(worn.width), "shortened")
    text = Block(inner, bold.height)
    text.centre(beside([lead, strike(theme, name, bold.height, colour) if card.out else name], space), 0)
    state = beside([worn, figure], space)
    text.centre(state, inner - state.width)
    if tracks := card.tracks[: 1 if width < theme.px(200) else 3]:
        each = (inner + space) // len(tracks) - space
        text.add(beside([bar(theme, track, each, thickness) for track in tracks], space))
    cell = Block(width, height)
    cell.centre(within(padded(text, pad, 0), width, height))
    cell.back(CHOSEN if lit else PANEL, theme.px(3), GOLD, theme.px(1) if lit else 0)
    return cell


def _figure(theme: Theme, card: Card, size: int, width: int) -> Block:
    """The first track's reading, if it fits. Its bar is there either way."""
    face = theme.face(min(size, 15), "bold")
    for track in card.tracks[:1]:
        for text in (reading(track), reading(track, brief=True)):
            if measure(face, text) <= width:
                return label(face, text, ink_for(track.tone))
    return Block(0)


def _worn(theme: Theme, card: Card, width: int) -> Block:
    if not card.badges:
        return Block(0)
    words, count = badge_line(theme, card.badges, 12, width, True)
    if count:
        return words
    size = theme.px(8)
    marks = [shape(badge.tone, size, TONES[badge.tone]) for badge in card.badges[:2]]
    if len(card.badges) > (2 if width > 2 * size else 1):
        marks[1:] = [label(theme.face(11), str(len(card.badges)), MUTED)]
    return beside(marks, theme.px(1))
