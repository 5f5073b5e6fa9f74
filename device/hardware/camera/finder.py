"""Finds what may be dice, of any size from a sixtieth of the frame to all of it."""

from pathlib import Path

import numpy as np

from device.hardware.camera.network import Network
from device.hardware.camera.pictures import resized
from device.hardware.camera.polar import Floats, Image, Spot

CELL = 8  # pixels for each of the network's answers
SMALLEST, USUAL, LARGEST = 12, 24, 44  # the dice that it is trained to find, in pixels
LEVELS, FINE_LEVEL = (368, 128, 48), 736  # the longer side of each copy of the frame that it searches
FAINTEST, PLAIN = 0.08, 0.6
MOST_FINDS = 80
Find = tuple[float, Spot]


def levelled(image: Image) -> Floats:
    """Numbers near 0, padded to whole pairs of cells."""
    pixels = image.astype(np.float32)
    pixels -= 120
    pixels *= 1 / 64
    return np.pad(pixels, [(0, -side % (2 * CELL)) for side in image.shape[:2]] + [(0, 0)])


class Finder:
    def __init__(self, weights: Path) -> None:
        self._network = Network(weights / "finder.onnx")

    def __call__(self, image: Image) -> list[Find]:
        """The likeliest first, each with its likelihood."""
        finds, level, longest = [], image, max(image.shape[:2])
        for side in LEVELS:
            if side < 2 * longest or side == LEVELS[-1]:
                level = resized(level, side)
                finds += self._search(level, image)
        # The finest search costs most, so it waits for a sign that the dice are small.
        sizes = [spot.size for likelihood, spot in finds if likelihood > PLAIN]
        if longest > 1.5 * LEVELS[0] and (not sizes or np.median(sizes) < SMALLEST * longest / LEVELS[0]):
            finds += self._search(resized(image, FINE_LEVEL), image)
        kept: list[Find] = []
        for likelihood, spot in sorted(finds, reverse=True):
            if len(kept) < MOST_FINDS and not any(_same(spot, other) for _, other in kept):
                kept.append((likelihood, spot))
        return kept

    def _search(self, level: Image, image: Image) -> list[Find]:
        wide, tall = image.shape[1] / level.shape[1], image.shape[0] / level.shape[0]
        answer = self._network(levelled(level))
        rows, columns = np.nonzero(answer[0] > np.log(FAINTEST / (1 - FAINTEST)))
        logits, across, down, sizes = answer[:, rows, columns]
        xs = ((columns + across) * CELL + 0.5) * wide - 0.5
        ys = ((rows + down) * CELL + 0.5) * tall - 0.5
        finds = np.column_stack([1 / (1 + np.exp(-logits)), xs, ys, USUAL * np.exp(sizes) * max(wide, tall)])
        return [(likelihood, Spot(*spot)) for likelihood, *spot in finds.tolist()]


def _same(one: Spot, other: Spot) -> bool:
    small, large = sorted((one.size, other.size))
    return large < 2 * small and one.distance(other) < 0.45 * small
