"""A thumbnail of what surrounds the dice. While it stays the same, so does the camera's mount."""

from collections.abc import Iterable
from typing import Annotated

import cv2
import numpy as np
from msgspec import Meta, Struct

from device.hardware.camera.polar import Image, Spot

CELLS = 12
MOST_CHANGE = 14  # grey levels, in all but the most changed fifth of the cells
MOST_GAIN = 1.6


class Scene(Struct, frozen=True):
    """A cell that a die covers is 0. With no width, it is not known where the dice were seen."""

    width: int = 0
    height: int = 0
    cells: Annotated[bytes, Meta(min_length=CELLS**2 * 3, max_length=CELLS**2 * 3)] = bytes(CELLS**2 * 3)

    @classmethod
    def of(cls, image: Image, dice: Iterable[Spot]) -> "Scene":
        height, width = image.shape[:2]
        samples = cv2.resize(image, (CELLS * 8,) * 2, interpolation=cv2.INTER_NEAREST)
        cells = np.maximum(cv2.resize(samples, (CELLS, CELLS), interpolation=cv2.INTER_AREA), 1)
        line = (np.arange(CELLS) + 0.5) / CELLS
        middles = line * width + 1j * line[:, None] * height
        for die in dice:
            cells[np.abs(middles - die.at) < 0.7 * die.size + width / CELLS / 2] = 0
        return cls(width, height, cells.tobytes())

    def place(self, spot: Spot) -> complex:
        """From the middle of the picture, in lengths of its longer side."""
        return (spot.at - complex(self.width, self.height) / 2) / max(self.width, self.height)

    def is_like(self, other: "Scene") -> bool:
        """Allows for brighter or dimmer light, and for the same picture at another size."""
        if abs(self.width * other.height - self.height * other.width) > 0.02 * self.width * other.height:
            return False
        one, two = (np.frombuffer(scene.cells, np.uint8).reshape(-1, 3) + 8.0 for scene in (self, other))
        bare = (one[:, 0] > 8) & (two[:, 0] > 8)
        if bare.sum() < CELLS:  # close crops
            return 0 < max(self.width, other.width) < 1.5 * min(self.width, other.width)
        one, two = one[bare], two[bare]
        gain = np.clip(one.sum() / two.sum(), 1 / MOST_GAIN, MOST_GAIN)
        return bool((np.abs(one - two * gain).max(axis=1) > MOST_CHANGE).mean() < 0.2)
