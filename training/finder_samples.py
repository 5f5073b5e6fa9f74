"""What the finder learns from."""

import numpy as np

from device.hardware.camera.finder import CELL, LARGEST, SMALLEST, USUAL, levelled
from device.hardware.camera.polar import Floats, Image, Spot
from training.scene import beside, blot, crop_closely, lay, photograph, some_shadow
from training.studio import Studio, window
from training.textures import Random


def _scattered(studio: Studio, rng: Random, side: int) -> tuple[Image, list[Spot]]:
    size, shadow, close = np.exp(rng.uniform(np.log(SMALLEST), np.log(LARGEST))), some_shadow(rng), side < 64
    image = studio.floor(rng, side, real=0.45, decoy=size * (rng.random() < 0.6))
    for _ in range(rng.choice((0, 0, 0, 1, 3))):
        blot(rng, image, Spot(rng.uniform(0, side), rng.uniform(0, side), size))
    if rng.random() < 0.1:
        size = rng.uniform(1.4, 3.5) * LARGEST
    elif rng.random() < 0.12:  # a finer level finds these, and a huddle of them is no die
        size = rng.uniform(0.12, 0.55) * SMALLEST
    spots: list[Spot] = []
    matching = studio.sprite(rng) if rng.random() < 0.4 else None  # dice of one set, whose edges merge
    few = size > LARGEST or (close and size >= SMALLEST)
    for _ in range(rng.choice((0, 1, 1, 1) if few else (0, 0, 1, 3, 6, 12))):
        x, y = rng.uniform(0.3, 0.7, 2) * side if close else rng.uniform(0, side, 2)
        spot = Spot(x, y, size * rng.uniform(0.85, 1.15))
        if spots and rng.random() < 0.6:
            spot = beside(rng, spots[-1]._replace(size=size), 0.85, 1.15)
        if all(spot.distance(other) > 0.42 * (spot.size + other.size) for other in spots):
            lay(image, matching or studio.sprite(rng), spot, shadow, rng.uniform(0, 2 * np.pi))
            spots.append(spot)
    if len(spots) == 1 and rng.random() < (0.4 if close else 0.2):
        crop_closely(rng, image, spots[0])
    return image, spots


def finder_sample(studio: Studio, rng: Random, side: int) -> tuple[Floats, Floats]:
    """A tile, and for each cell: die or not, how much that counts, and the die's offset and log size."""
    if frame := studio.frame(rng, 0.25 if side >= 64 else 0.05):
        x, y, size = frame.dice[rng.integers(len(frame.dice))][0]
        scale = np.exp(rng.uniform(np.log(SMALLEST), np.log(LARGEST))) / size
        if rng.random() < 0.2:
            scale = rng.uniform(0.15, 0.55) * SMALLEST / size
        x, y = (x, y) + rng.uniform(-0.4, 0.4, 2) * side / scale
        if rng.random() < 0.3:
            x, y = rng.random(2) * frame.image.shape[1::-1]
        image, spots = window(frame, x, y, scale, rng.uniform(0, 360), side)
    else:
        image, spots = _scattered(studio, rng, side)
    ys, xs = np.mgrid[: side // CELL, : side // CELL] * CELL
    target = np.zeros((5, *xs.shape), np.float32)
    target[1] = 1
    for x, y, size in (spot for spot in spots if spot.size > 0.65 * SMALLEST):
        apart = np.hypot(xs - x, ys - y)
        if size < 1.4 * LARGEST:
            target[1][(apart < 0.42 * size) & (target[0] == 0)] = 0
        if size < 1.2 * LARGEST and -2 < x < side + 2 and -2 < y < side + 2:
            own = (apart < 0.24 * size) | (apart == apart.min())
            answer = np.broadcast_arrays(1, 1, (x - xs) / CELL, (y - ys) / CELL, np.log(size / USUAL))
            target[:, own] = np.array(answer)[:, own]
    return levelled(photograph(rng, image, 0.6)), target
