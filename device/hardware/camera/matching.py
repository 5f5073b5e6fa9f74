"""Keeps pictures of taught faces, and says how like each of them a new detection is."""

from collections import Counter
from typing import NamedTuple

import cv2
import numpy as np

from device.hardware.camera.detection import Detection, Glance
from device.hardware.camera.faces import FaceReader
from device.hardware.camera.polar import CHIP, CHIP_SPOT, SPOKES, TURNS, Floats, Image, foreshortening, middle
from device.hardware.camera.profile import Example
from device.hardware.camera.vocabulary import Face

MOST_PER_FACE = 24
SHORTLIST, TRIES_A_FACE = 12, 3
SAME_PICTURE = 0.97
SLANTED = 0.4
_STEPS = np.minimum(np.arange(SPOKES), SPOKES - np.arange(SPOKES))


class Matches(NamedTuple):
    """How like each taught face a die is, up to 1, and which of those faces bear an emblem."""

    scores: dict[Face, float]
    emblems: frozenset[Face] = frozenset()


class _Kept(NamedTuple):
    example: Example
    face: Face
    spectrum: Floats
    marks: Floats
    emblem: bool
    upright: bool  # turned round, a tetrahedron seen from the side would show another number on top


def _spectrum(features: Floats) -> Floats:
    """In this form one product compares two faces at every rotation."""
    own = features - 0.7 * features.mean(axis=1, keepdims=True)
    return np.fft.rfft(own / (np.linalg.norm(own) + 1e-6), axis=1).astype(np.complex64)


def _marks(chip: Image, lean: complex) -> Floats:
    """The strokes on a face, seen squarely, without its colour or lighting."""
    squeeze = foreshortening(lean)
    to_chip = np.column_stack([squeeze, CHIP_SPOT[:2] - squeeze @ CHIP_SPOT[:2]])
    grey = cv2.cvtColor(chip, cv2.COLOR_BGR2GRAY).astype(np.float32)
    grey = middle(
        cv2.warpAffine(grey, to_chip, (CHIP, CHIP), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP), 32
    )
    strokes = cv2.GaussianBlur(grey, (0, 0), 0.7) - cv2.GaussianBlur(grey, (0, 0), 2.5)
    strength = cv2.GaussianBlur(strokes**2, (0, 0), 4)
    return np.asarray(strokes / np.sqrt(strength + 0.3 * middle(strength, 12).mean() + 1))


def _turns(one: Floats, others: Floats) -> Floats:
    """For each of the others, the features' agreement at each of SPOKES rotations."""
    return np.fft.irfft(np.einsum("ft,oft->ot", one.conj(), others).conj(), SPOKES) * SPOKES / TURNS


def likeness(one: Glance, other: Glance) -> tuple[float, float]:
    """How alike two detections' features are at best, and the degrees of turn that it takes."""
    turns = _turns(_spectrum(one.features), _spectrum(other.features)[None])[0]
    near_best = turns > turns.max() - 0.05  # a symmetrical face fits several ways
    return float(turns.max()), float(_STEPS[near_best].min() * 360 / SPOKES)


class Album:
    def __init__(self, faces: FaceReader) -> None:
        self._faces = faces
        self._kept: list[_Kept] = []
        self._spectra: Floats | None = None

    @property
    def examples(self) -> list[Example]:
        return [kept.example for kept in self._kept]

    def keep(self, example: Example, chip: Image, lean: complex, glance: Glance) -> None:
        """`glance` is of `chip`, flattened by `lean`."""
        face, upright = Face(example.sides, example.face), glance.tetrahedral and glance.slant > SLANTED
        self._kept.append(
            _Kept(example, face, _spectrum(glance.features), _marks(chip, lean), glance.emblem, upright)
        )
        self._spectra = None

    def make_room(self, face: Face, glance: Glance) -> None:
        """The newest word on a picture replaces the last. A full face loses its most redundant picture."""
        if not self._kept:
            return
        turns = self._turns(glance)
        dropped = set(np.flatnonzero(turns[:, 0] > SAME_PICTURE).tolist())
        own = [n for n, kept in enumerate(self._kept) if kept.face == face and n not in dropped]
        if len(own) >= MOST_PER_FACE:
            dropped.add(max(own, key=lambda n: turns[n].max()))
        self._kept, self._spectra = [kept for n, kept in enumerate(self._kept) if n not in dropped], None

    def _turns(self, glance: Glance) -> Floats:
        if self._spectra is None:
            self._spectra = np.array([kept.spectrum for kept in self._kept])
        turns = _turns(_spectrum(glance.features), self._spectra)
        turns[np.outer([kept.upright for kept in self._kept], _STEPS > SPOKES // 12)] = 0
        return turns

    def matches(self, detection: Detection) -> Matches:
        """The network's features and the bare pixels must both agree."""
        if not self._kept:
            return Matches({})
        glance = self._faces.with_features(detection)
        turns, marks = self._turns(glance), _marks(detection.chip, detection.flattening)
        scores, tried = {kept.face: 0.0 for kept in self._kept}, Counter[Face]()
        emblems = set()
        for n in np.argsort(-turns.max(axis=1)):
            kept = self._kept[n]
            if tried[kept.face] == TRIES_A_FACE:  # leaves room for the rivals
                continue
            reach, side = 12 if kept.face.sides >= 12 else 17, len(marks)
            turn = cv2.getRotationMatrix2D(((side - 1) / 2,) * 2, -360 * int(turns[n].argmax()) / SPOKES, 1)
            turned = middle(cv2.warpAffine(kept.marks, turn, (side, side)), reach + 3)
            pixels = cv2.matchTemplate(turned, middle(marks, reach), cv2.TM_CCOEFF_NORMED).max()
            scores[kept.face] = max(scores[kept.face], float(0.6 * turns[n].max() + 0.4 * pixels))
            emblems |= {kept.face} if kept.emblem else set()
            tried[kept.face] += 1
            if tried.total() == SHORTLIST:
                break
        return Matches(scores, frozenset(emblems))
