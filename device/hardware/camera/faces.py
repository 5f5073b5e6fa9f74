"""Looks closely at one die: centres on its top face, then reads it from several slightly different spots."""

from pathlib import Path

import cv2
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from device.hardware.camera.network import Network
from device.hardware.camera.polar import (
    CHIP_DIE,
    CHIP_SPOT,
    TURNS,
    Floats,
    Image,
    Spot,
    cut_chip,
    middle,
    unroll,
)
from device.hardware.camera.vocabulary import PIPS, SHAPES, SYMBOLS

_WAYS = np.exp(2j * np.pi * np.arange(TURNS) / TURNS)
_PIPS = [SYMBOLS.index(pips) for pips in PIPS]
# Across and down in dice, zoom, and turn in steps of the network's. A true reading survives them all.
_GLANCES = ((0.015, 0, 1.06, 0.25), (-0.015, 0, 0.94, 0.5), (0, 0.015, 0.97, 0.75), (0, -0.015, 1.03, 0.125))
MOST_MOVES, MOST_ZOOM = 3, 1.3
NO_DIE, UNCLEAR, PLAIN_PIPS = 0.97, 0.95, 0.99
WHITE_DIE, BURNT = 170, 245
NEAR, CENTRED = 0.1, 0.025  # dice


class Glance(Struct, frozen=True):
    symbols: Floats
    shapes: Floats
    offset: complex  # to the top face, in dice
    zoom: float
    lean: float
    features: Floats


class Sighting(Struct, frozen=True):
    """`symbols` and `shapes` are chances. `lean` is 1 where the next face would be as much on top."""

    spot: Spot
    chip: Image
    symbols: Floats
    shapes: Floats
    lean: float
    features: Floats
    aside: float  # from the middle of the picture, as a share of its longer side
    contested: bool = False  # there are signs that another face is as much on top

    @property
    def is_die(self) -> float:
        return 1 - float(self.shapes[0])

    @property
    def pipped(self) -> bool:
        return bool(self.symbols[_PIPS].sum() > 0.5)

    @property
    def glare(self) -> float:
        """The radius, in dice, of the largest burnt-out patch on the top face. A white die has none."""
        palest = middle(self.chip, CHIP_DIE // 3).min(axis=2)
        if np.percentile(palest, 35) > WHITE_DIE:
            return 0
        return (
            float(cv2.distanceTransform((palest > BURNT).astype(np.uint8), cv2.DIST_L2, 3).max()) / CHIP_DIE
        )


def _chances(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max())
    return np.asarray(odds / odds.sum())


class FaceReader:
    def __init__(self, weights: Path) -> None:
        self._network = Network(weights / "faces.onnx")

    def glance(self, chip: Image, spot: Spot = CHIP_SPOT, turn: float = 0) -> Glance:
        answer = self._network(unroll(chip, spot, turn))[:, 0]
        symbols, shapes, measures, features = np.split(answer, np.cumsum([len(SYMBOLS), len(SHAPES), 4]))
        along, across, zoom, lean = measures
        offset = complex(((along + 1j * across) * _WAYS).mean() / 4)
        chances = _chances(symbols).sum(axis=1), _chances(shapes.mean(axis=1))
        return Glance(*chances, offset, float(np.exp(zoom.mean() / 4)), float(lean.mean()), features)

    def __call__(self, image: Image, found: Spot) -> Sighting:
        first = self._centred(image, found)
        if not first.pipped or first.symbols.max() > UNCLEAR:
            return first
        # A dark die merges with its shadow and seems too large. The first look keeps a say in the doubt.
        closer = self._centred(image, first.spot._replace(size=first.spot.size * 0.72))
        if closer.symbols[_PIPS].max() < UNCLEAR:
            return first
        return replace(closer, symbols=0.7 * closer.symbols + 0.3 * first.symbols)

    def _centred(self, image: Image, found: Spot) -> Sighting:
        spot, chip = found, cut_chip(image, found)
        glances = [last := self.glance(chip)]
        for _ in range(MOST_MOVES):
            if last.shapes[0] > NO_DIE:
                break
            move = last.offset * spot.size
            size = min(max(spot.size * last.zoom, found.size / MOST_ZOOM), found.size * MOST_ZOOM)
            spot, before = Spot(spot.x + move.real, spot.y + move.imag, size), spot
            chip, shift = cut_chip(image, spot), abs(last.offset) + abs(size / before.size - 1) / 4
            if last.symbols[_PIPS].max() > PLAIN_PIPS and shift < NEAR:
                break  # plain pips need no more, and there may be many of them
            glances = [last := self.glance(chip)]
            if shift < CENTRED:
                glances += self._around(chip)
                break
        else:
            glances += self._around(chip)
        symbols = np.mean([glance.symbols for glance in glances], axis=0)
        shapes = np.mean([glance.shapes for glance in glances], axis=0)
        lean = float(np.mean([glance.lean for glance in glances]))
        height, width = image.shape[:2]
        aside = spot.distance(Spot(width / 2, height / 2, 0)) / max(width, height)
        return Sighting(spot, chip, symbols, shapes, lean, last.features, aside)

    def _around(self, chip: Image) -> list[Glance]:
        x, y, _ = CHIP_SPOT
        return [
            self.glance(
                chip, Spot(x + dx * CHIP_DIE, y + dy * CHIP_DIE, zoom * CHIP_DIE), turn * 2 * np.pi / TURNS
            )
            for dx, dy, zoom, turn in _GLANCES
        ]
