"""Unrolls a die about one face, so that turning the die only slides the picture sideways.

A face's lean is where it points, as seen in the picture: across + down * 1j. Its length is the sine of the
angle between the face and the lens.
"""

import math
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[Any]  # rows, columns, BGR
Floats = NDArray[Any]

RINGS, SPOKES = 24, 64
TURNS = SPOKES // 4  # the rotations that the face network scores
WAYS = np.exp(2j * np.pi * np.arange(TURNS) / TURNS)
CHIP, CHIP_DIE = 96, 60  # a chip is a square picture of one die: its side, and the die's width in it
OUTSIDE = (128, 128, 128)
STEEPEST = 0.85  # the sine of the steepest lean at which a face is read
MEASURES = 14  # the face network's, in each direction: zoom, slant, offset 2, lean 2, and 2 for each spin

# Rings crowd towards the middle, where the numeral is.
_steps = (np.arange(RINGS) + 0.5) / RINGS
_radii = (0.32 * _steps + 0.30 * _steps**3)[:, None]
_angles = np.arange(SPOKES) * 2 * np.pi / SPOKES
_ACROSS = (_radii * np.cos(_angles)).astype(np.float32)
_DOWN = (_radii * np.sin(_angles)).astype(np.float32)


class Spot(NamedTuple):
    """The middle of a face, and the width of a disc as large as the die, in pixels."""

    x: float
    y: float
    size: float

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)

    def moved(self, dice: complex) -> "Spot":
        return Spot(self.x + dice.real * self.size, self.y + dice.imag * self.size, self.size)

    def distance(self, other: "Spot") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)


CHIP_SPOT = Spot((CHIP - 1) / 2, (CHIP - 1) / 2, CHIP_DIE)


def cut_chip(image: Image, spot: Spot) -> Image:
    """The die at CHIP_SPOT of a chip. A large die is averaged down, so that fine grain cannot alias."""
    step = spot.size / CHIP_DIE
    fine = max(1, round(step))
    side, step = CHIP * fine, step / fine
    half = (side - 1) / 2 * step
    to_image = np.array([[step, 0, spot.x - half], [0, step, spot.y - half]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    chip = cv2.warpAffine(image, to_image, (side, side), flags=flags, borderValue=OUTSIDE)
    return chip if fine == 1 else cv2.resize(chip, (CHIP, CHIP), interpolation=cv2.INTER_AREA)


def middle(chip: Image, reach: int) -> Image:
    span = slice(len(chip) // 2 - reach, len(chip) // 2 + reach)
    return chip[span, span]


def foreshortening(lean: complex) -> Floats:
    """The 2 x 2 matrix that takes a face, seen squarely, to how it looks at that lean."""
    way = lean / (abs(lean) + 1e-9)
    lost = 1 - math.sqrt(1 - min(abs(lean), STEEPEST) ** 2)
    across, down = lost * way.real, lost * way.imag
    return np.array([[1 - across * way.real, -across * way.imag], [-down * way.real, 1 - down * way.imag]])


def unroll(chip: Image, spot: Spot = CHIP_SPOT, turn: float = 0.0, lean: complex = 0) -> Floats:
    """Rings by spokes by colour, levelled to the die's own colour and contrast.

    Spoke 0 points at `turn`. The rings are flattened to lie on a face that leans by `lean`.
    """
    cos, sin = spot.size * math.cos(turn), spot.size * math.sin(turn)
    (a, b), (c, d) = (foreshortening(lean) @ ((cos, -sin), (sin, cos))).tolist()
    xs = _ACROSS * a + _DOWN * b + float(spot.x)
    ys = _ACROSS * c + _DOWN * d + float(spot.y)
    rings = cv2.remap(chip, xs, ys, cv2.INTER_LINEAR, borderValue=OUTSIDE).astype(np.float32)
    mean, spread = cv2.meanStdDev(rings[3:19])
    rings -= mean.ravel().astype(np.float32)
    rings *= 1 / (float(np.sqrt((spread**2).mean())) + 4)
    return np.clip(rings, -4, 4, out=rings)
