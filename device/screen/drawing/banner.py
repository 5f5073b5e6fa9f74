"""A result's headline, as large as it can be, in a band of its tone's colour."""

from functools import lru_cache

from device.screen.drawing.block import Block, beside, within
from device.screen.drawing.dice import dice_tray, holds
from device.screen.drawing.model import Die
from device.screen.drawing.prose import fitted, shape
from device.screen.drawing.theme import TONES, WASHES, Theme, ink_for
from rules.engine.display import Tone

SIZES = (72, 60, 48, 40, 34, 28, 24, 20, 16, 14)
BESIDE_DICE = (24, 34)  # the least size that dice may squeeze it to, in a low band and in a tall one


@lru_cache(maxsize=64)
def _headline(theme: Theme, text: str, tone: Tone, width: int, height: int, least: int) -> Block:
    mark = Block(0)
    if tone != "neutral":
        mark = shape(tone, max(1, min(height * 2 // 5, theme.px(30 if theme.wide else 18))), TONES[tone])
    gap = mark.width // 3
    sizes = tuple(size for size in SIZES if size >= least)
    words = fitted(
        theme, sizes, theme.grand(text), text, ink_for(tone), width - mark.width - gap, height, True
    )
    return beside([mark, words], gap)


def banner(
    theme: Theme, text: str, tone: Tone, dice: tuple[Die, ...], width: int, height: int
) -> tuple[Block, tuple[Die, ...]]:
    """The band, and the dice if there was no room for them in it."""
    pad, rim = theme.margin + theme.px(2), theme.px(1)
    inner, tall = width - 2 * pad, height - 2 * rim
    words = None
    corner = (inner * 2 // 5, tall - pad // 2)
    if dice and holds(theme, len(dice), *corner):
        tray = dice_tray(theme, dice, *corner, 72 if theme.wide else 46 if len(dice) == 1 else 38)
        least = BESIDE_DICE[height > theme.px(60)]
        narrow = _headline(theme, text, tone, inner - tray.width - pad, tall, least)
        if narrow.whole:
            words, dice = beside([narrow, tray], pad), ()
    band = Block(width, height)
    band.centre(within(words or _headline(theme, text, tone, inner, tall, SIZES[-1]), width, height))
    band.back(WASHES[tone], theme.px(5), TONES[tone], rim)
    return band, dice
