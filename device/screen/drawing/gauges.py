"""Tracks and conditions, for the party's cards and the sheet."""

from functools import lru_cache

from device.screen.drawing import shapes
from device.screen.drawing.block import Art, Block, beside
from device.screen.drawing.model import Line, Wheel
from device.screen.drawing.prose import label, sentence, shape
from device.screen.drawing.theme import GOLD, INK, MUTED, RULE, TONES, Theme, ink_for
from device.screen.drawing.typeface import measure
from rules.engine.display import Badge, Track

MOST_PIPS = 12
EMPTY_SEGMENT = (112, 92, 74)


def reading(track: Track, brief: bool = False) -> str:
    value = str(track.value).replace("-", "−")
    return track.text or (value if brief or track.maximum <= 0 else f"{value}/{track.maximum}")


def bar(theme: Theme, track: Track, width: int, thickness: int) -> Block:
    """Pips while they can be counted, and otherwise a bar that is only empty or full if the track is."""
    block = Block(width, thickness)
    if width < 2:
        return block
    value = max(0, min(track.value, track.maximum))
    if 0 < track.maximum <= min(MOST_PIPS, width // theme.px(5)):
        pips, filled = track.maximum, value
    else:
        pips, filled = 0, max(1, width * value // track.maximum) if value else 0
    colour = GOLD if track.tone == "neutral" else TONES[track.tone]
    block.put(Art(shapes.gauge, (width, thickness, pips, filled, colour, RULE)))
    return block


def wheel(clock: Wheel, size: int) -> Block:
    block = Block(size, size)
    colour = TONES["bad"] if clock.filled >= clock.segments else GOLD
    block.put(Art(shapes.wheel, (size, clock.filled, clock.segments, colour, EMPTY_SEGMENT)))
    return block


def shared_widths(needs: list[int], room: int) -> list[int]:
    """As nearly equal as the needs allow, so that the cards' columns line up."""
    if sum(needs) > room:
        return [need * room // sum(needs) for need in needs]
    widths = list(needs)
    for left, index in zip(
        range(len(needs), 0, -1), sorted(range(len(needs)), key=lambda i: -needs[i]), strict=True
    ):
        widths[index] = max(needs[index], room // left)
        room -= widths[index]
    return widths


def _needs(theme: Theme, tracks: tuple[Track, ...], size: int, brief: bool) -> list[int]:
    face, bold = theme.face(size), theme.face(size, "bold")
    return [
        measure(face, track.label) + theme.px(3) + measure(bold, reading(track, brief)) for track in tracks
    ]


def least_width(theme: Theme, tracks: tuple[Track, ...], size: int) -> int:
    return sum(_needs(theme, tracks, size, True)) + theme.px(size * 0.6) * (len(tracks) - 1)


@lru_cache(maxsize=256)
def track_line(theme: Theme, tracks: tuple[Track, ...], width: int, size: int, thickness: int) -> Block:
    """Tracks side by side. To fit, they give up the maximum, then a size, then the end of their labels."""
    gap, space = theme.px(size * 0.6), theme.px(3)
    room = width - gap * (len(tracks) - 1)
    for units, brief in ((size, False), (size, True), (size - 1, True)):
        face, bold = theme.face(units), theme.face(units, "bold")
        needs = _needs(theme, tracks, units, brief)
        if sum(needs) <= room:
            break
    cells = []
    for track, span in zip(tracks, shared_widths(needs, room), strict=True):
        least = min(measure(face, track.label) + space, span // 3)
        value = label(bold, reading(track, brief), ink_for(track.tone), span - least, "shortened")
        cell = Block(span, theme.face(size).height)
        cell.put(
            beside([label(face, track.label, MUTED, span - value.width - space, "shortened"), value], space)
        )
        cell.add(bar(theme, track, span, thickness))
        cells.append(cell)
    return beside(cells, gap)


@lru_cache(maxsize=256)
def badge(theme: Theme, condition: Badge, size: int, width: int) -> Block:
    mark, space = shape(condition.tone, theme.px(size * 0.75), TONES[condition.tone]), theme.px(2)
    room = width - mark.width - space
    return beside(
        [mark, label(theme.face(size, "bold"), condition.text, TONES[condition.tone], room, "shortened")],
        space,
    )


def badge_line(
    theme: Theme, badges: tuple[Badge, ...], size: int, width: int, last: bool
) -> tuple[Block, int]:
    """As many as fit, and how many that is. The `last` line counts those left over."""
    gap = theme.px(7)
    shown: list[Block] = []
    for condition in badges:
        behind = len(badges) - len(shown) - 1
        tail = measure(theme.face(size, "bold"), f"+{behind}") + gap if last and behind else 0
        room = width - tail - sum(block.width + gap for block in shown)
        block = badge(theme, condition, size, 10_000)
        if block.width > room:
            if shown or room < theme.px(110):
                break
            block = badge(theme, condition, size, room)
        shown.append(block)
    count = len(shown)
    if last and count < len(badges):
        worst = max(badges[count:], key=lambda condition: list(TONES).index(condition.tone)).tone
        more = label(theme.face(size, "bold"), f"+{len(badges) - count}", INK, width, "shortened")
        shown.append(
            more if shown else beside([shape(worst, theme.px(size * 0.75), TONES[worst]), more], theme.px(2))
        )
    return beside(shown, gap), count


def explained(theme: Theme, condition: Badge, width: int, size: int) -> tuple[Block, ...]:
    return sentence(theme, Line(condition.effect, condition.text, condition.tone), width, size)
