"""What the face network makes of one face of one die."""

import math

import cv2
import numpy as np
from msgspec import Struct

from device.hardware.camera.polar import CHIP_DIE, Floats, Image, Spot, cut_chip, middle
from device.hardware.camera.vocabulary import CORNERS, PIPS, SYMBOLS

PIP_SYMBOLS = slice(SYMBOLS.index(PIPS[0]), SYMBOLS.index(PIPS[-1]) + 1)
CORNER_SYMBOLS = slice(SYMBOLS.index(CORNERS[0]), SYMBOLS.index(CORNERS[-1]) + 1)
_PLACES = {symbol: place for place, symbol in enumerate(SYMBOLS)}
WHITE_DIE, BURNT = 170, 245
SAME_COLOUR = 12
PATCH_REACH = 1.5  # dice


def colour_gap(one: tuple[int, int, int], other: tuple[int, int, int]) -> float:
    """Under 1 for dice of one plastic. Light and shade change L three times as much as a and b."""
    return math.hypot((one[0] - other[0]) / 3, one[1] - other[1], one[2] - other[2]) / SAME_COLOUR


class Patch(Struct, frozen=True):
    """The part of a frame around one die, kept so that its other faces can be read later."""

    image: Image
    corner: complex
    shrink: int

    @classmethod
    def around(cls, image: Image, spot: Spot) -> "Patch":
        reach, shrink = spot.size * PATCH_REACH, max(1, round(spot.size / CHIP_DIE))
        height, width = image.shape[:2]
        left, top = (
            int(np.clip(at - reach, 0, side - 1)) for at, side in ((spot.x, width), (spot.y, height))
        )
        part = image[top : max(top + 1, int(spot.y + reach)), left : max(left + 1, int(spot.x + reach))]
        shrink = min(shrink, *part.shape[:2])
        small = cv2.resize(part, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
        return cls(small, complex(left, top) + (shrink - 1) / 2 * (1 + 1j), shrink)

    def chip(self, spot: Spot) -> Image:
        at = (spot.at - self.corner) / self.shrink
        return cut_chip(self.image, Spot(at.real, at.imag, spot.size / self.shrink))


class Glance(Struct, frozen=True):
    """One answer of the network's, or the mean of several. `symbols` and `shapes` are chances."""

    symbols: Floats
    shapes: Floats
    offset: complex  # to the nearest face, in dice
    zoom: float
    lean: complex
    spins: Floats  # for each of FOLDS: an arrow whose angle is that many times the face's spin
    corners: Floats  # of a tetrahedron: the chance that each is on top, and points each of TURNS ways
    slant: float  # of a tetrahedron: the sine of the angle between its top corner and the lens
    features: Floats

    @property
    def is_die(self) -> float:
        return 1 - float(self.shapes[0])

    @property
    def pipped(self) -> bool:
        return bool(self.symbols[PIP_SYMBOLS].sum() > 0.5)

    @property
    def emblem(self) -> bool:
        return self.chance("emblem") > 0.25

    @property
    def tetrahedral(self) -> bool:
        return bool(self.symbols[CORNER_SYMBOLS].sum() > 0.5)

    @property
    def flattening(self) -> complex:
        """The lean to undo when reading it. A tetrahedron is read whole."""
        return 0j if self.tetrahedral else self.lean

    def chance(self, symbol: str) -> float:
        return float(self.symbols[_PLACES[symbol]])


class Detection(Glance, frozen=True):
    spot: Spot
    chip: Image
    patch: Patch
    evidence: float = 0  # the log odds that it is a die
    contested: bool = False  # it may be part of some larger thing

    @property
    def middle(self) -> Spot:
        """Of the whole die, as its faces stand off from that."""
        return self.spot.moved(-0.42 * self.flattening)

    @property
    def glare(self) -> float:
        """The radius, in dice, of the largest burnt-out patch on the face. A white die has none."""
        palest = middle(self.chip, CHIP_DIE // 3).min(axis=2)
        burnt = palest > BURNT
        if not burnt.any() or np.percentile(palest, 35) > WHITE_DIE:
            return 0
        return float(cv2.distanceTransform(burnt.astype(np.uint8), cv2.DIST_L2, 3).max()) / CHIP_DIE

    @property
    def colour(self) -> tuple[int, int, int]:
        """Of the die's body, as OpenCV's L, a and b."""
        lab = cv2.cvtColor(middle(self.chip, CHIP_DIE * 3 // 10)[::2, ::2], cv2.COLOR_BGR2LAB)
        light, a, b = np.median(lab, axis=(0, 1)).astype(int).tolist()
        return light, a, b
