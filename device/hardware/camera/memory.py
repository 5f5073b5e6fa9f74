"""Remembers taught faces, and says how like each of them a new sighting is."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from device.hardware.camera.faces import FaceReader, Sighting
from device.hardware.camera.polar import CHIP, CHIP_SPOT, SPOKES, TURNS, Floats, Image, middle
from device.hardware.camera.profile import Example
from device.hardware.camera.vocabulary import Face

MOST_PER_FACE = 24
SHORTLIST = 12
SAME_PICTURE = 0.97


class _Kept(NamedTuple):
    example: Example
    spectrum: Floats
    marks: Floats


def _spectrum(features: Floats) -> Floats:
    """In this form one product compares two faces at every rotation."""
    own = features - 0.7 * features.mean(axis=1, keepdims=True)
    return np.fft.rfft(own / (np.linalg.norm(own) + 1e-6), axis=1).astype(np.complex64)


def _marks(chip: Image) -> Floats:
    """The strokes on a die, without its colour or lighting."""
    grey = cv2.cvtColor(chip, cv2.COLOR_BGR2GRAY).astype(np.float32)
    strokes = cv2.GaussianBlur(grey, (0, 0), 0.7) - cv2.GaussianBlur(grey, (0, 0), 2.5)
    strength = cv2.GaussianBlur(strokes**2, (0, 0), 4)
    return np.asarray(strokes / np.sqrt(strength + 0.3 * middle(strength, 12).mean() + 1))


def _turns(one: Floats, others: Floats) -> Floats:
    """For each of the others, the features' agreement at each of SPOKES rotations."""
    return np.fft.irfft((one * others.conj()).sum(axis=1), SPOKES) * SPOKES / TURNS


def likeness(one: Sighting, other: Sighting) -> tuple[float, float]:
    """How alike two sightings' features are at best, and the degrees of turn that it takes."""
    turns = _turns(_spectrum(one.features), _spectrum(other.features)[None])[0]
    near_best = np.flatnonzero(turns > turns.max() - 0.05)  # a symmetrical face fits several ways
    return float(turns.max()), float(np.minimum(near_best, SPOKES - near_best).min() * 360 / SPOKES)


class Memory:
    def __init__(self, faces: FaceReader, examples: Iterable[Example] = ()) -> None:
        self._faces = faces
        self._kept = [self._study(example) for example in examples]

    @property
    def examples(self) -> list[Example]:
        return [kept.example for kept in self._kept]

    def _study(self, example: Example) -> _Kept:
        chip = example.chip()
        return _Kept(example, _spectrum(self._faces.glance(chip).features), _marks(chip))

    def add(self, face: Face, sighting: Sighting) -> None:
        """The newest word on a picture replaces the last. A full face loses its most redundant picture."""
        new = self._study(Example.of(face, sighting.chip))
        if self._kept:
            turns = _turns(new.spectrum, np.array([kept.spectrum for kept in self._kept]))
            dropped = set(np.flatnonzero(turns[:, 0] > SAME_PICTURE).tolist())
            own = [n for n, kept in enumerate(self._kept) if _face(kept) == face and n not in dropped]
            if len(own) >= MOST_PER_FACE:
                dropped.add(max(own, key=lambda n: turns[n].max()))
            self._kept = [kept for n, kept in enumerate(self._kept) if n not in dropped]
        self._kept.append(new)

    def matches(self, sighting: Sighting) -> dict[Face, float]:
        """For every taught face, up to 1: the network's features and the bare pixels must both agree."""
        if not self._kept:
            return {}
        turns = _turns(_spectrum(sighting.features), np.array([kept.spectrum for kept in self._kept]))
        marks = _marks(sighting.chip)
        matches = dict.fromkeys(map(_face, self._kept), 0.0)
        tried = dict.fromkeys(matches, 0)
        for n in np.argsort(-turns.max(axis=1)):
            kept, face = self._kept[n], _face(self._kept[n])
            if tried[face] == 3:  # leaves room for the rivals
                continue
            reach = 12 if face.sides >= 12 else 17
            turn = cv2.getRotationMatrix2D(CHIP_SPOT[:2], -360 * int(turns[n].argmax()) / SPOKES, 1)
            turned = middle(cv2.warpAffine(kept.marks, turn, (CHIP, CHIP)), reach + 3)
            pixels = cv2.matchTemplate(turned, middle(marks, reach), cv2.TM_CCOEFF_NORMED).max()
            matches[face] = max(matches[face], float(0.6 * turns[n].max() + 0.4 * pixels))
            tried[face] += 1
            if sum(tried.values()) == SHORTLIST:
                break
        return matches


def _face(kept: _Kept) -> Face:
    return Face(kept.example.sides, kept.example.face)
