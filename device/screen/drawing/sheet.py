"""One character in full. Nothing here is shortened: it wraps, and runs to pages."""

from functools import lru_cache

from device.screen.drawing.block import Block, beside, padded
from device.screen.drawing.cards import emblems
from device.screen.drawing.gauges import bar, explained, reading
from device.screen.drawing.model import Card, Section, SheetView
from device.screen.drawing.prose import heading, label, lines
from device.screen.drawing.scrolling import Group, paged
from device.screen.drawing.theme import INK, MUTED, Theme, ink_for
from device.screen.drawing.typeface import Colour, measure
from rules.engine.display import Track

Entry = tuple[str, str, Colour, Track | None]


def sheet(theme: Theme, view: SheetView, title: str, width: int, height: int) -> Block:
    inset = theme.px(3)

    def groups(column: int) -> list[Group]:
        return _groups(theme, view.card, view.sections, title, column)

    return padded(
        paged(theme, groups, view.page, width - 2 * inset, height, 2 if theme.wide else 1), inset, 0
    )


@lru_cache(maxsize=8)
def _groups(theme: Theme, card: Card, sections: tuple[Section, ...], title: str, width: int) -> list[Group]:
    groups: list[Group] = []
    if card.name != title:
        marks = emblems(theme, card)
        face = theme.face(20 if len(card.name) < 24 else 15, theme.grand(card.name))
        name = lines(face, card.name, INK, width - marks.width - theme.px(4))
        groups.append([beside([marks, line], theme.px(4)) for line in name[:1]] + name[1:])
    groups += _entries(theme, [(t.label, reading(t), ink_for(t.tone), t) for t in card.tracks], width)
    groups += [explained(theme, condition, width, 14) for condition in card.badges]
    for section in sections:
        first, *rest = _entries(
            theme, [(name, value, INK, None) for name, value in section.pairs], width
        ) or [[]]
        space = [Block(width, theme.px(3))] if groups else []
        groups += [[*space, *heading(theme, section.heading, width), *first], *rest]
    return groups


def _entries(theme: Theme, entries: list[Entry], width: int) -> list[Group]:
    """Short entries go two to a line."""
    gap = theme.px(10)
    half = (width - gap) // 2
    groups: list[Group] = []
    waiting: Block | None = None
    for entry in entries:
        short = _one_line(theme, entry, half)
        if short and waiting:
            both = padded(waiting, 0, 0, width)
            both.put(short, width - half)
            groups[-1], waiting = [both], None
        else:
            whole = short or _one_line(theme, entry, width)
            groups.append([whole] if whole else _wrapped(theme, entry, width))
            waiting = short
    return groups


def _gauge(theme: Theme, track: Track, width: int) -> Block:
    block = padded(bar(theme, track, width, theme.px(6)), 0, 0)
    block.height += theme.px(4)
    return block


def _one_line(theme: Theme, entry: Entry, width: int) -> Block | None:
    name, value, colour, track = entry
    face, bold = theme.face(14), theme.face(14, "bold")
    if measure(face, name) + theme.px(5) + measure(bold, value) > width:
        return None
    block = padded(label(face, name, MUTED), 0, 0, width)
    block.put(label(bold, value, colour), width - measure(bold, value))
    if track:
        block.add(_gauge(theme, track, width))
    return block


def _wrapped(theme: Theme, entry: Entry, width: int) -> list[Block]:
    name, value, colour, track = entry
    face, inset = theme.face(14), theme.px(10)
    printed = lines(face, name, MUTED, width)
    printed += [padded(line, inset, 0, width) for line in lines(face, value, colour, width - inset)]
    return [*printed, _gauge(theme, track, width)] if track else printed
