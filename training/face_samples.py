"""What the face network learns from."""

import cv2
import numpy as np

from device.hardware.camera.polar import CHIP, CHIP_SPOT, OUTSIDE, Floats, Image, Spot, cut_chip, unroll
from device.hardware.camera.vocabulary import SHAPES, SYMBOLS
from training.scene import beside, blot, crop_closely, dazzle, glint, lay, photograph, some_shadow
from training.studio import Studio
from training.textures import Random, write

UNKNOWN = np.nan
Sample = tuple[Floats, list[float]]


def near_miss(studio: Studio, rng: Random) -> Image:
    """Dice, but not one whole die in the middle: a single pip or numeral, a gap, a huddle."""
    chip, shadow = studio.floor(rng, CHIP), some_shadow(rng)
    count, sizes, reach = (
        (1, (2.4, 4.5), (0, 0.4)),
        (rng.integers(1, 4), (1, 1), (0.62, 1)),
        (rng.integers(1, 6), (0.2, 0.38), (0, 1.5)),
    )[rng.integers(3)]
    for _ in range(count):
        spot = CHIP_SPOT._replace(size=CHIP_SPOT.size * rng.uniform(*sizes))
        lay(chip, studio.sprite(rng), beside(rng, spot, *reach), shadow)
    return chip


def clutter(studio: Studio, rng: Random) -> Image:
    """Anything else that the finder may take for a die."""
    sort = rng.integers(14)
    chip = studio.floor(rng, CHIP, real=0.5, decoy=CHIP_SPOT.size * (sort > 4))
    if sort == 0:
        blot(rng, chip, beside(rng, CHIP_SPOT, 0, 0.1))
    elif sort == 1:
        for foot in range(int(rng.integers(20, 60)), CHIP, int(rng.integers(18, 60))):
            at = (int(rng.integers(-40, 40)), foot)
            write(rng, chip, at, rng.uniform(8, 26), [int(rng.choice((0, 255)))] * 3)
    if rng.random() < 0.2:  # by the frame's edge
        chip[:, : rng.integers(45)] = OUTSIDE
        chip[: max(0, rng.integers(-45, 45))] = OUTSIDE
    return chip


def no_die_sample(rng: Random, chip: Image) -> Sample:
    x, y, size = CHIP_SPOT + rng.normal(0, (1.5, 1.5, 4))
    rings = unroll(photograph(rng, chip, 1.5), Spot(x, y, size), rng.uniform(0, 2 * np.pi))
    return rings, [0, 0] + [UNKNOWN] * 5


def die_sample(studio: Studio, rng: Random) -> Sample:
    """An unrolled die, and its shape, symbol, upright, offset across and down, log size and lean."""
    turn = rng.uniform(0, 2 * np.pi)
    rough = rng.random() < 0.4  # as the finder places it, rather than a second look
    miss, zoom = (
        rng.normal(0, rng.choice((0.06, 0.06, 0.13)) if rough else 0.02, 2),
        rng.normal(0, 0.16 if rough else 0.07),
    )
    spot = CHIP_SPOT._replace(size=CHIP_SPOT.size * np.exp(-zoom))
    spot = spot._replace(x=spot.x + miss[0] * CHIP_SPOT.size, y=spot.y + miss[1] * CHIP_SPOT.size)
    if frame := studio.frame(rng, 0.12):
        (x, y, size), face = frame.dice[rng.integers(len(frame.dice))]
        chip = cut_chip(
            frame.image, Spot(x - miss[0] * size * 0.7, y - miss[1] * size * 0.7, size * np.exp(zoom))
        )
        if rng.random() < 0.25:
            glint(rng, chip, CHIP_SPOT)
        chip = photograph(rng, cv2.flip(chip, int(rng.integers(-1, 2))), 1.0)
        return unroll(chip, CHIP_SPOT, turn), [SHAPES.index("cube"), SYMBOLS.index(f"pips{face}")] + [
            UNKNOWN
        ] * 5
    chip, sprite, shadow = studio.floor(rng, CHIP), studio.sprite(rng), some_shadow(rng)
    for _ in range(rng.choice((0, 0, 0, 1, 2))):
        lay(chip, studio.sprite(rng), beside(rng, spot, 0.85, 1.2), shadow)
    spin = rng.uniform(0, 2 * np.pi)
    lay(chip, sprite, spot, shadow, spin)
    if rng.random() < 0.12:
        glint(rng, chip, spot)
    if rng.random() < 0.04:
        dazzle(rng, chip, spot)
    if rng.random() < 0.18:
        crop_closely(rng, chip, spot)
    if rng.random() < 0.15:
        for edge in (chip, chip[::-1], chip.swapaxes(0, 1), chip.swapaxes(0, 1)[::-1]):
            edge[: max(0, int(CHIP / 2 - spot.size * rng.uniform(0.42, 0.7)))] = OUTSIDE
    offset = complex(*miss) * np.exp(-1j * turn)
    upright = (sprite.upright + spin - turn) % (2 * np.pi) if sprite.symbol.isdigit() else UNKNOWN
    named = [SHAPES.index(sprite.shape), SYMBOLS.index(sprite.symbol)]
    rings = unroll(photograph(rng, chip, 1.1), CHIP_SPOT, turn)
    return rings, [*named, upright, offset.real, offset.imag, -zoom, sprite.lean]
