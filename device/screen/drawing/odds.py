"""The chances of a throw: one shared bar with a key, or on a wide screen a bar for each outcome."""

from functools import lru_cache

from msgspec.structs import replace

from device.screen.drawing.block import Block, beside, flow, padded, stack
from device.screen.drawing.prose import fitted, label, paragraph, shape
from device.screen.drawing.theme import INK, NIGHT, RULE, TONES, Theme
from rules.engine.display import Chance


def share_of(share: float, width: int) -> int:
    """In pixels. What can happen at all gets one."""
    return max(1, round(min(share, 1) * width)) if share > 0 else 0


def _bar(theme: Theme, odds: tuple[Chance, ...], width: int, thickness: int) -> Block:
    block = Block(width, thickness)
    block.back(RULE)
    total = 0.0
    for chance in odds:
        left = min(share_of(total, width), width - 1)
        total += chance.share if chance.share > 0 else 0
        block.box(
            left, 0, max(share_of(total, width) - left, chance.share > 0), thickness, TONES[chance.tone]
        )
        if left and chance.share > 0:
            block.box(left - theme.px(1), 0, theme.px(1), thickness, NIGHT)
    return block


def _entry(theme: Theme, chance: Chance, size: int, width: int, spread: bool = False) -> Block:
    space = theme.px(size / 4)
    mark = shape(chance.tone, theme.px(size * 0.7), TONES[chance.tone])
    figure = label(theme.face(size, "bold"), chance.text, TONES[chance.tone], width // 2)
    face = theme.face(size)
    name = paragraph(face, chance.label, INK, width - mark.width - figure.width - 2 * space, 2 * face.height)
    if not spread:
        return beside([mark, name, figure], space)
    block = padded(beside([mark, name], space), 0, 0, width)
    block.height = max(block.height, figure.height)
    block.put(figure, width - figure.width)
    return block


@lru_cache(maxsize=32)
def odds_key(theme: Theme, odds: tuple[Chance, ...], width: int, tight: bool) -> Block:
    block = Block(width)
    if not odds:
        return block
    size, gap = (11 if tight else 17 if len(odds) <= 2 else 12), theme.px(7 if tight else 10)
    block.add(_bar(theme, odds, width, theme.px(3 if tight else 6)))
    for line in flow([_entry(theme, chance, size, width) for chance in odds], width, gap):
        printed = beside(line, gap)
        block.add(printed, 0 if tight else theme.px(1), (width - printed.width) // 2)
    return block


def _hero(theme: Theme, chance: Chance, width: int) -> Block:
    figure = fitted(theme, (60, 40, 26), "serif", chance.text, TONES[chance.tone], width, theme.px(73))
    name = _entry(theme, replace(chance, text=""), 20, width)
    return stack([figure, _bar(theme, (chance,), width, theme.px(8)), name], width, theme.px(3))


@lru_cache(maxsize=32)
def odds_chart(theme: Theme, odds: tuple[Chance, ...], width: int, height: int) -> Block:
    if len(odds) == 1:
        return _hero(theme, odds[0], width)
    for size in (22, 16, 13):
        thickness = theme.px(size / 3)
        entries = (
            stack([_entry(theme, chance, size, width, True), _bar(theme, (chance,), width, thickness)], width)
            for chance in odds
        )
        block = stack(entries, width, theme.px(size / 3))
        if block.whole and block.height <= height and (len(odds) <= 3 or size < 22):
            return block
    return odds_key(theme, odds, width, True)
