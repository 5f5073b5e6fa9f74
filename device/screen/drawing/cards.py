"""One character at a glance. Whatever a card shortens or leaves out is on the sheet."""

from functools import lru_cache

from device.screen.drawing.block import Block, beside, padded, stack, within
from device.screen.drawing.gauges import badge, badge_line, explained, least_width, track_line
from device.screen.drawing.model import Card
from device.screen.drawing.prose import keycap, label, paragraph, shape, strike
from device.screen.drawing.theme import CHOSEN, FAINT, GOLD, INK, PANEL, RULE, TONES, Theme
from device.screen.drawing.typeface import measure
from rules.engine.display import Badge

MOST_TRACK_LINES = 2


def emblems(theme: Theme, card: Card) -> Block:
    """Whose turn it is, and who is a foe."""
    marks = [shape("turn", theme.px(10), GOLD)] if card.has_turn else []
    marks += [shape("foe", theme.px(13), TONES["bad"])] if card.foe else []
    return beside(marks, theme.px(3))


def _name(theme: Theme, card: Card, size: int, width: int, lines: int, keep: int = 0) -> Block:
    """Wraps in smaller type if it has `lines` to spare. On one line, it leaves `keep` pixels free."""
    face, gap = theme.face(size, "bold"), theme.px(4)
    lead = beside(
        [keycap(theme, card.digit, INK, RULE) if card.digit else Block(0), emblems(theme, card)], gap
    )
    room = width - lead.width - gap
    colour = FAINT if card.out else GOLD if card.has_turn else INK
    if lines == 1 or measure(face, card.name) <= room - keep:
        name = label(face, card.name, colour, room - keep, "shortened")
    else:
        face = face if measure(face, card.name) <= room else theme.face(14 if size > 16 else 13, "bold")
        name = paragraph(face, card.name, colour, room, lines * face.height, cut="shortened")
    return beside([lead, strike(theme, name, face.height, colour) if card.out else name], gap)


def _tracks(theme: Theme, card: Card, width: int, size: int, most: int) -> Block:
    across = max(1, min(width // theme.px(size * 5), 5))
    tracks = card.tracks[: across * max(most, 0)]
    if not tracks:
        return Block(width)
    count = -(-len(tracks) // across)
    if size > 12 and least_width(theme, tracks, size) > width:
        count = most  # a large card has the height to spare
    each = -(-len(tracks) // count)
    thickness = theme.px(6 if size > 12 else 4 if each == len(tracks) else 3)
    lines = (
        track_line(theme, tracks[at : at + each], width, size, thickness)
        for at in range(0, len(tracks), each)
    )
    return stack(lines, width, theme.px(2) if size > 12 else 0)


def _badges(theme: Theme, badges: tuple[Badge, ...], size: int, width: int, most: int) -> Block:
    block = Block(width)
    for number in range(most):
        if badges:
            line, count = badge_line(theme, badges, size, width, number == most - 1)
            block.add(line)
            badges = badges[count:]
    return block


@lru_cache(maxsize=256)
def _compact(theme: Theme, card: Card, width: int, name_lines: int, extra: int, track_lines: int) -> Block:
    """Conditions follow the name, and run on into at most `extra` more lines."""
    pad, gap = theme.px(6), theme.px(8)
    inner = width - 2 * pad
    keep = 0
    if card.badges and not extra:
        keep = min(badge(theme, card.badges[0], 12, 10_000).width + theme.px(24), inner * 2 // 5) + gap
    name = _name(theme, card, 15, inner, name_lines, keep)
    body = Block(inner, name.height)
    body.put(name)
    badges = card.badges
    if name.width + gap + theme.px(36) <= inner:
        first, count = badge_line(theme, badges, 12, inner - name.width - gap, not extra)
        body.centre(first, inner - first.width)
        badges = badges[count:]
    else:
        extra = max(extra, 1)
    body.add(_badges(theme, badges, 12, inner, extra))
    tracks = _tracks(theme, card, inner, 12, track_lines)
    body.add(tracks)
    block = padded(body, pad, theme.px(1))
    block.height += theme.px(2 if tracks.height else 1)
    return block


def _backed(theme: Theme, body: Block, chosen: bool, width: int, height: int) -> Block:
    block = Block(width, height)
    block.centre(within(body, width, height))
    block.back(CHOSEN if chosen else PANEL, theme.px(4), GOLD, theme.px(1) if chosen else 0)
    return block


def _fullest(theme: Theme, card: Card, chosen: bool, extra: int, width: int, height: int) -> Block:
    """Short of room, it gives up lines of conditions, then of the name, then of tracks."""
    name_lines = 4 if chosen else 1
    tries = [(name_lines, fewer, MOST_TRACK_LINES) for fewer in range(extra, -1, -1)]
    for lines in (*tries, (1, 0, MOST_TRACK_LINES), (1, 0, 1), (1, 0, 0)):
        body = _compact(theme, card, width, *lines)
        if body.height <= height:
            break
    return body


@lru_cache(maxsize=256)
def strip(theme: Theme, card: Card, chosen: bool, extra: int, width: int, most: int) -> Block:
    """A card in a list, as tall as it needs."""
    body = _fullest(theme, card, chosen, extra, width, most)
    return _backed(theme, body, chosen, width, body.height)


@lru_cache(maxsize=64)
def tile(theme: Theme, card: Card, chosen: bool, width: int, height: int) -> Block:
    """A card in a grid. With room to spare, it is in larger type and says what each condition does."""
    if height < theme.px(96):
        return _backed(
            theme, _fullest(theme, card, chosen, 2, width - theme.px(4), height), chosen, width, height
        )
    gap, size = theme.px(4), 13
    body = Block(width - 2 * theme.px(10))
    room, line = height - 2 * theme.px(6), theme.face(size).height
    body.add(_name(theme, card, 21, body.width, 2))
    spare = room - body.height - gap - (line + gap if card.badges else 0)
    body.add(
        _tracks(theme, card, body.width, size, min(spare // (line + theme.px(8)), MOST_TRACK_LINES)), gap
    )
    most = max((room - body.height - gap) // line, 0)
    effects = [
        text for condition in card.badges[:most] for text in explained(theme, condition, body.width, size)
    ]
    fits = len(card.badges) <= most and len(effects) <= most
    body.add(stack(effects, body.width) if fits else _badges(theme, card.badges, size, body.width, most), gap)
    body.height = room
    return _backed(theme, body, chosen, width, height)
