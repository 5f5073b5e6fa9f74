"""Dice as their shapes, with their faces."""

from functools import lru_cache
from itertools import groupby
from math import prod

from device.screen.drawing import shapes
from device.screen.drawing.block import Art, Block, beside, lost, padded, stack
from device.screen.drawing.model import Die
from device.screen.drawing.prose import label
from device.screen.drawing.theme import CHOSEN, FAINT, GOLD, INK, MUTED, NIGHT, PANEL, TONES, WASHES, Theme
from device.screen.drawing.typeface import Colour, measure
from rules.dice.faces import die_name, face_name, read_as

SIZES = (110, 88, 72, 56, 46, 38, 32, 27)
GAP = 4  # the current die is underlined in it
_TYPE_SIZES = (48, 40, 34, 26, 20, 16, 14, 12, 11, 10, 9, 8)
# How far down the number's middle is, and how much of the die's width it may take.
_SEATS = {0: (0.5, 0.8), 4: (0.63, 0.5), 6: (0.5, 0.72), 8: (0.49, 0.6), 10: (0.51, 0.7), 20: (0.52, 0.72)}


def _colours(die: Die) -> tuple[Colour, Colour, Colour, Colour]:
    """Edge, body, upper face and number."""
    if die.state == "doubt":
        return TONES["warn"], WASHES["warn"], WASHES["warn"], INK
    if die.face is None:
        return (GOLD, CHOSEN, (98, 69, 36), INK) if die.state else (FAINT, NIGHT, PANEL, MUTED)
    return (
        (GOLD, GOLD, (255, 214, 134), NIGHT) if die.state else ((186, 166, 134), (222, 206, 176), INK, NIGHT)
    )


@lru_cache(maxsize=256)
def _die(theme: Theme, die: Die, units: int) -> Block:
    size = theme.px(units)
    edge, body, top, ink = _colours(die)
    if die.face is None:
        text = "?" if die.state == "doubt" else die_name(die.sides) if die.sides else "sum"
    else:
        text = face_name(die.sides, die.face) + "?" * (die.state == "doubt")
    shape = read_as(die.sides)
    middle, share = _SEATS.get(shape, (0.5, 0.74))
    tallest = max(11, units * (0.32 if die.face is None else 0.45 if die.sides == 4 else 0.55))
    for points in _TYPE_SIZES:
        if points <= tallest and measure(theme.face(points, "bold"), text) <= size * share:
            break
    number = label(theme.face(points, "bold"), text, ink, size)
    block = Block(size, size)
    block.put(Art(shapes.die, (shape, size, edge, body, top)))
    block.put(number, (size - number.width + 1) // 2, round(size * middle - number.height / 2))
    if die.state == "current":
        block.box(size // 5, size + theme.px(1), size - size // 5 * 2, theme.px(2), GOLD)
    return block


def _places(theme: Theme, units: int, width: int, height: int) -> tuple[int, int]:
    gap = theme.px(GAP)
    pitch = theme.px(units) + gap
    return max((width + gap) // pitch, 0), max((height + gap) // pitch, 0)


def holds(theme: Theme, count: int, width: int, height: int) -> bool:
    return prod(_places(theme, SIZES[-1], width, height)) >= count


@lru_cache(maxsize=32)
def dice_tray(theme: Theme, dice: tuple[Die, ...], width: int, height: int, largest: int) -> Block:
    """As large as they fit. Of too many, those around the current one, with a count of the rest each side."""
    if not dice:
        return Block(0)
    if any(die.name for die in dice) and (named := _with_names(theme, dice, width, height, largest)):
        return named
    for units in (size for size in SIZES if size <= largest):
        across, down = _places(theme, units, width, height)
        if across * down >= len(dice):
            across = -(-len(dice) // -(-len(dice) // across))
            return _laid_out(theme, [_die(theme, die, units) for die in dice], across)
    if not across * down:
        return lost()
    shown = _around_current(dice, max(across * down - 2, 1))
    cells = [_die(theme, dice[index], units) for index in shown]
    if across * down >= 3:
        cells = _count(theme, shown.start) + cells + _count(theme, len(dice) - shown.stop)
    return _laid_out(theme, cells[-across * down :], across)


def _with_names(theme: Theme, dice: tuple[Die, ...], width: int, height: int, largest: int) -> Block | None:
    """In one line, with each name under its dice, if there is room for that."""
    gap, face = theme.px(GAP), theme.face(12)
    for units in SIZES:
        size = theme.px(units)
        if units > largest or size + gap + face.height > height or len(dice) * (size + gap) > width + gap:
            continue
        runs = []
        for name, alike in groupby(dice, lambda die: die.name):
            row, words = beside([_die(theme, die, units) for die in alike], gap), label(face, name, MUTED)
            run = Block(max(row.width, words.width), size + gap + face.height)
            run.put(row, (run.width - row.width) // 2, 0)
            run.put(words, (run.width - words.width) // 2, size + gap)
            runs.append(run)
        if (line := beside(runs, 2 * gap)).width <= width:
            return line
    return None


def dice_lines(theme: Theme, dice: tuple[Die, ...], width: int) -> list[Block]:
    """Every die, small, in lines that can be paged."""
    across = max(_places(theme, SIZES[-1], width, 0)[0], 1)
    return [
        padded(
            dice_tray(theme, dice[at : at + across], width, theme.px(SIZES[-1]), SIZES[-1]), 0, theme.px(1)
        )
        for at in range(0, len(dice), across)
    ]


def _around_current(dice: tuple[Die, ...], places: int) -> range:
    """Moves on a trayful at a time, and keeps the die just entered in sight."""
    states = [die.state for die in dice]
    focus = next((states.index(state) for state in ("current", "doubt") if state in states), 0)
    if places == 1:
        return range(focus, focus + 1)
    if focus <= places:  # nothing is hidden before, so that count's place is free
        return range(places + 1)
    first = places + (focus - places - 1) // (places - 1) * (places - 1)
    if first + places + 1 >= len(dice):
        return range(len(dice) - places - 1, len(dice))
    return range(first, first + places)


def _count(theme: Theme, hidden: int) -> list[Block]:
    cell = Block(theme.px(SIZES[-1]), theme.px(SIZES[-1]))
    cell.centre(label(theme.face(12, "bold"), f"+{hidden}", MUTED, cell.width))
    return [cell] if hidden else []


def _laid_out(theme: Theme, cells: list[Block], across: int) -> Block:
    lines = [beside(cells[at : at + across], theme.px(GAP)) for at in range(0, len(cells), across)]
    return stack(lines, lines[0].width, theme.px(GAP))
