"""Looks closely at one face of a die: centres on it, then reads it from several slightly different spots."""

import cmath
from pathlib import Path

import numpy as np
from msgspec.structs import astuple, replace

from device.hardware.camera.detection import CORNER_SYMBOLS, PIP_SYMBOLS, Detection, Glance, Patch
from device.hardware.camera.network import Network
from device.hardware.camera.polar import (
    CHIP_SPOT,
    MEASURES,
    TURNS,
    WAYS,
    Floats,
    Image,
    Spot,
    foreshortening,
    unroll,
)
from device.hardware.camera.solids import FOLDS
from device.hardware.camera.vocabulary import SHAPES, SYMBOLS

_CUBE = SHAPES.index("cube")
_FOLDS = np.array([1, 1, *FOLDS])
_EVENLY = np.full(TURNS, 1 / TURNS, np.float32)
_HARMONICS = WAYS ** _FOLDS[:, None]
# A move in dice, a zoom, and a turn in steps of the network's. A true reading survives them all.
_GLANCES = ((0, 1, 0), (0.015, 1.06, 0.25), (-0.015, 0.94, 0.5), (-0.015j, 1.03, 0.125), (0.015j, 0.97, 0.75))
MOST_MOVES, MOST_ZOOM = 4, 1.4
NO_DIE, UNCLEAR, PLAIN_PIPS = 0.97, 0.95, 0.99
SQUARE, FLAT = 0.33, 0.5  # leans
WIDER = 1.3
NEAR, CENTRED = 0.1, 0.025  # dice


def _chances(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max())
    return np.asarray(odds / odds.sum())


def _mean(glances: list[Glance]) -> Glance:
    """The features are those of the first, as they do not survive being turned."""
    *parts, features = zip(*map(astuple, glances), strict=True)
    return Glance(*(sum(part) / len(glances) for part in parts), features[0])  # type: ignore[call-arg, arg-type]


class FaceReader:
    def __init__(self, weights: Path) -> None:
        self._networks = Network(weights / "faces.onnx"), Network(weights / "second_opinion.onnx")

    def glance(
        self, chip: Image, lean: complex = 0, spot: Spot = CHIP_SPOT, turn: float = 0, second: bool = False
    ) -> Glance:
        answer = self._networks[second](unroll(chip, spot, turn, lean))[:, 0]
        symbols, shapes = _chances(answer[: len(SYMBOLS)]), answer[len(SYMBOLS) :][: len(SHAPES)]
        rest = answer[len(SYMBOLS) + len(SHAPES) :]
        zoom, slant = (rest[:2] @ _EVENLY).tolist()
        arrows = ((rest[2:MEASURES:2] + 1j * rest[3:MEASURES:2]) * _HARMONICS) @ _EVENLY
        arrows *= np.exp(1j * turn * _FOLDS)
        offset = complex(*foreshortening(lean) @ (arrows[0].real / 4, arrows[0].imag / 4))
        leaning = cmath.rect(min(abs(arrows[1]), 0.95), cmath.phase(arrows[1]))
        return Glance(
            symbols.sum(axis=1),
            _chances(shapes @ _EVENLY),
            offset,
            float(np.exp(zoom / 4)),
            leaning,
            arrows[2:],
            symbols[CORNER_SYMBOLS],
            slant,
            rest[MEASURES:],
        )

    def __call__(self, image: Image, found: Spot, from_above: bool = False) -> Detection:
        """The face nearest to where the finder saw a die. `from_above` is what other dice have shown."""
        first = self.read(patch := Patch.around(image, found), found, square=SQUARE * from_above)
        if not (first.pipped or first.emblem) or first.symbols[PIP_SYMBOLS].max() > UNCLEAR:
            return first
        # A dark die merges with its shadow, and one in a cup passes for an emblem on a larger die.
        # The first look keeps a say in the doubt.
        closer = self.read(patch, first.spot._replace(size=first.spot.size * (0.6 if first.emblem else 0.72)))
        if closer.symbols[PIP_SYMBOLS].max() < (UNCLEAR if first.emblem else first.symbols.max()):
            return first
        return replace(closer, symbols=0.7 * closer.symbols + 0.3 * first.symbols)

    def read(self, patch: Patch, start: Spot, lean: complex = 0, square: float = 0) -> Detection:
        """The face nearest to `start`, which is thought to lean so. A lean under `square` is not checked."""
        spot, chip = start, patch.chip(start)
        last, enough = self.glance(chip, lean), False
        for _ in range(MOST_MOVES):
            if enough := last.shapes[0] > NO_DIE:
                break
            size = min(max(spot.size * last.zoom, start.size / MOST_ZOOM), start.size * MOST_ZOOM)
            shift = abs(last.offset) + abs(size / spot.size - 1) / 4
            spot = spot.moved(last.offset)._replace(size=size)
            chip = patch.chip(spot)
            plain = last.symbols[PIP_SYMBOLS].max() > PLAIN_PIPS
            if enough := plain and shift < NEAR and abs(last.lean) < FLAT:
                break  # plain pips need no more, and there may be many of them
            last = self.glance(chip, last.flattening)
            if shift < CENTRED:
                break
        if last.shapes[_CUBE] > 0.5 and (not enough or abs(last.lean) > square):
            # A cube's face fills the rings, so it takes a wider look to see its sides, and how it leans.
            wide = self.glance(patch.chip(spot._replace(size=spot.size * WIDER)))
            # From a low camera, though, three faces can pass for one that is seen squarely.
            posed = last if not square and abs(last.lean) > max(SQUARE, abs(wide.lean)) else wide
            last = last if enough else self._steady(chip, self.glance(chip, posed.lean), posed.lean)
            seen = replace(last, lean=posed.lean, spins=posed.spins)
        else:
            seen = last if enough else self._steady(chip, last, last.flattening)
        return Detection(*astuple(seen), spot, chip, patch)  # type: ignore[call-arg]

    def with_features(self, detection: Detection) -> Detection:
        """Fit to compare with others. Plain pips were read only from wherever the finder pointed."""
        if not detection.pipped:
            return detection
        return replace(detection, features=self.glance(detection.chip, detection.flattening).features)

    def _steady(self, chip: Image, first: Glance, lean: complex) -> Glance:
        """The mean of that glance and of others around it. The two networks take turns."""
        glances = [first]
        for index, (move, zoom, turn) in enumerate(_GLANCES):
            spot = CHIP_SPOT.moved(move)._replace(size=zoom * CHIP_SPOT.size)
            glances.append(self.glance(chip, lean, spot, turn * 2 * np.pi / TURNS, second=index % 2 == 0))
        return _mean(glances)
