"""A die is a known solid, so one face's lean and spin say where all the others are, and how they lean."""

import cmath
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from device.hardware.camera.detection import CORNER_SYMBOLS, Detection
from device.hardware.camera.faces import FaceReader
from device.hardware.camera.polar import WAYS, Floats
from device.hardware.camera.solids import FOLDS, SYMMETRY, solid, tipped

IN_VIEW = 0.2  # the least cosine between a face and the lens
STEEPEST_CORNER = 0.8


class Pose(NamedTuple):
    """The ways in which one die may be lying: for each, which way is then up, and how likely it looks."""

    place: complex  # from the middle of the picture, in lengths of its longer side
    ups: Floats  # unit vectors: right, down, to the lens
    chances: Floats
    blur: float = 0  # degrees by which `ups` may be off, beyond the usual
    confirmed: bool = False  # `chances` take in what a person said that the die shows


def unit(leans: Floats) -> Floats:
    return np.column_stack([leans.real, leans.imag, np.sqrt(np.maximum(1 - np.abs(leans) ** 2, 0))])


class Placement:
    """How a die lies, if it has that shape. Its options are its faces in view, the one that was seen first.

    A tetrahedron has no top face. Its options are the directions in which its top corner may point.
    """

    def __init__(self, seen: Detection, shape: str, place: complex) -> None:
        self.seen, self._read = seen, {0: seen}
        self._tetrahedral = shape == "d4" and seen.tetrahedral
        if self._tetrahedral:
            ups = unit(WAYS * np.clip(seen.slant, 0, STEEPEST_CORNER))
            self.pose = Pose(place, ups, seen.corners.sum(axis=0) / seen.corners.sum(), blur=10)
            return
        form, fold = solid("cube" if shape == "d4" else shape), SYMMETRY[shape]
        spin = cmath.exp(1j * cmath.phase(seen.spins[FOLDS.index(fold)]) / fold)
        spun = np.array([[spin.real, -spin.imag, 0], [spin.imag, spin.real, 0], [0, 0, 1]])
        turn = (tipped(seen.lean) @ spun @ form.square_on).T
        normals = form.normals @ turn
        shown = normals[:, 2] > IN_VIEW
        self._places = ((form.middles - form.middles[0]) @ turn / form.size)[shown] @ (1, 1j, 0)
        self.pose = Pose(place, normals[shown], np.full(shown.sum(), 1 / len(normals)))

    def top(self, faces: FaceReader, option: int, chances: Floats) -> tuple[Detection, float]:
        """The die as read if that option holds, and the chance, of those given, that this is its top."""
        if self._tetrahedral:
            symbols, corners = self.seen.symbols.copy(), self.seen.corners + 1e-9
            symbols[CORNER_SYMBOLS] = (corners / corners.sum(axis=0)) @ chances * corners.sum()
            return replace(self.seen, symbols=symbols), 1
        aim = self.seen.spot.moved(self._places[option])
        if option not in self._read:
            self._read[option] = faces.read(self.seen.patch, aim, complex(*self.pose.ups[option, :2]))
        read = replace(self._read[option], contested=self.seen.contested)
        reached = np.abs(self.seen.spot.at + self._places * aim.size - read.spot.at).argmin()
        return read, float(chances[option]) if reached == option else 0

    def options(self) -> list[int]:
        """Those that a camera could be looking down on."""
        return np.flatnonzero(self.pose.ups[:, 2] > 0.4).tolist() or [0]
