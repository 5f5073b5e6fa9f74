"""Rendered dice that training never drew, each thrown many times, to choose thresholds on."""

from collections.abc import Iterator

import numpy as np

from device.hardware.camera.polar import Image, Spot
from device.hardware.camera.vocabulary import MEANINGS, Face
from training.glyphs import Fonts
from training.render import STYLES, draw_die
from training.scene import dazzle, lay, photograph, some_shadow
from training.textures import table_top

SEED, SIDE = 1006, 128
KINDS = ("d20", "d8", "d20", "d6", "d10", "d20", "d12", "pips")


def throws(number: int, each: int, fonts: Fonts) -> Iterator[tuple[Image, Face]]:
    """Every face of one die, `each` times. Some throws are cocked, or catch a lamp."""
    kind = KINDS[number % len(KINDS)]
    rng = np.random.default_rng([SEED, 0, number])
    floor, shadow, size = table_top(rng, SIDE), some_shadow(rng), rng.uniform(64, 110)
    for symbol in STYLES[kind].symbols * each:
        look, lens = (np.random.default_rng([SEED, part, number]) for part in (1, 2))
        lean = rng.uniform(0, 1 if rng.random() < 0.1 else 0.55)
        image, spot = floor.copy(), Spot(*(SIDE / 2 + rng.normal(0, 4, 2)), size)
        lay(image, draw_die(kind, symbol, rng, fonts, look, lean), spot, shadow)
        if rng.random() < 0.03:
            dazzle(rng, image, spot)
        yield photograph(lens, image, 1.1), MEANINGS[STYLES[kind].shape, symbol][0]
