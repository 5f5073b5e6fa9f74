"""The true shapes of dice, as the planes of their faces."""

from functools import cache
from itertools import product

import cv2
import numpy as np
from msgspec import Struct

from device.hardware.camera.polar import Floats

GOLDEN = (1 + 5**0.5) / 2
# How many ways a face can be turned and look the same. The network gives its spin for each of FOLDS.
SYMMETRY = {"d4": 4, "cube": 4, "d8": 3, "d10": 1, "d12": 5, "d20": 3}
FOLDS = (1, 3, 4, 5)


class Solid(Struct, frozen=True):
    """Each array has a row a face. The farthest corner is 1 from the centre."""

    normals: Floats
    depths: Floats
    middles: Floats  # where the numeral goes
    ups: Floats  # towards the top of the numeral
    rights: Floats
    room: float  # radius of the circle that fits in a face
    size: float  # the width of a disc as large as the die, seen square to a face

    @property
    def square_on(self) -> Floats:
        """The rotation that turns the first face to the lens, with its up to the right."""
        return np.array([self.ups[0], self.rights[0], self.normals[0]])


def _cycled(*triples: tuple[float, float, float]) -> Floats:
    return np.array([np.roll(triple, shift) for triple in triples for shift in range(3)])


def _normals(name: str) -> Floats:
    corners = np.array(list(product((1.0, -1.0), repeat=3)))
    signs = list(product((1, -1), repeat=2))
    match name:
        case "tetrahedron":
            return np.array([corner for corner in corners if corner.prod() > 0])
        case "cube" | "bar":
            return np.vstack([np.eye(3), -np.eye(3)])
        case "d8":
            return corners
        case "d10":
            return np.array(
                [(np.cos(n * np.pi / 5), np.sin(n * np.pi / 5), 0.83 * (-1) ** n) for n in range(10)]
            )
        case "d12":
            return _cycled(*((0, a, b * GOLDEN) for a, b in signs))
    return np.vstack([corners, _cycled(*((0, a / GOLDEN, b * GOLDEN) for a, b in signs))])


def _corners(normals: Floats, depths: Floats) -> Floats:
    threes = np.array(list(product(range(len(normals)), repeat=3)))
    threes = threes[np.abs(np.linalg.det(normals[threes])) > 1e-6]
    points = np.linalg.solve(normals[threes], depths[threes][..., None])[..., 0]
    inside = points[(points @ normals.T <= depths + 1e-6).all(axis=1)]
    return np.unique(inside.round(6) + 0.0, axis=0)


@cache
def solid(name: str) -> Solid:
    """One of tetrahedron, bar (a long d4), cube, d8, d10, d12 and d20."""
    normals = _normals(name)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    depths = 1 + 0.9 * np.abs(normals[:, 0]) * (name == "bar")
    corners = _corners(normals, depths)
    reach = np.linalg.norm(corners, axis=1).max()
    corners, depths = corners / reach, depths / reach
    middles, ups = [], []
    for normal, depth in zip(normals, depths, strict=True):
        own = corners[np.abs(corners @ normal - depth) < 1e-4]
        middle = own.mean(axis=0)
        tip = own[np.linalg.norm(own - middle, axis=1).round(4).argmax()] - middle
        if name in ("cube", "bar"):
            tip = np.eye(3)[0 if abs(normal[0]) < 0.5 else 1]
        middles.append(middle)
        ups.append(tip / np.linalg.norm(tip))
    slopes = np.sqrt(np.maximum(1 - (normals @ normals[1]) ** 2, 1e-9))
    gaps = (depths - normals @ middles[1]) / slopes
    outline = cv2.convexHull(
        (corners @ np.array([ups[1], np.cross(normals[1], ups[1])]).T).astype(np.float32)
    )
    size = float(np.sqrt(cv2.contourArea(outline) * 4 / np.pi))
    return Solid(
        normals,
        depths,
        np.array(middles),
        np.array(ups),
        np.cross(normals, ups),
        float(gaps[slopes > 0.01].min()),
        size,
    )


def tipped(lean: complex) -> Floats:
    """The shortest rotation that turns a face from square to the lens to leaning so."""
    axis = np.array([-lean.imag, lean.real, 0]) / (abs(lean) + 1e-9)
    return np.asarray(cv2.Rodrigues(axis * np.arcsin(min(abs(lean), 1)))[0])
