"""The plain way to read pips, as a yardstick: round blobs, grouped by nearness.

python -m training.blobs PHOTOS tunes it for each set on every fifth frame, and scores it on the others.
"""

import time
from itertools import product
from pathlib import Path
from typing import NamedTuple

import click
import cv2
import numpy as np

from device.hardware.camera.pictures import load_photo
from device.hardware.camera.polar import Floats, Image
from training.photos import PIPPED, photos_in

COLOURS = (0, 255, None)  # dark pips, light ones, or either
SMALLEST = (3, 4, 5, 6, 7, 8, 10, 12, 15)  # a pip's width in pixels
RANGES = (1.5, 2, 3, 4)  # the largest pip's width, over the smallest's
ROUNDNESS = ((0.3, 0.8), (0.6, 0.9))  # the least inertia ratio and convexity
REACHES = (16, 20, 24, 28, 32, 36, 42, 48, 56, 64, 80)


class Settings(NamedTuple):
    colour: int | None
    roundness: tuple[float, float]
    smallest: float
    range: float
    reach: float


def _blobs(grey: Image, colour: int | None, roundness: tuple[float, float]) -> Floats:
    """Each one's place and width."""
    settings = cv2.SimpleBlobDetector.Params()
    settings.filterByColor, settings.blobColor = colour is not None, colour or 0
    settings.minArea, settings.maxArea, settings.minDistBetweenBlobs = 6, 3000, 4
    settings.minInertiaRatio, settings.minConvexity = roundness
    blobs = cv2.SimpleBlobDetector.create(settings).detect(grey)
    return np.array([(*blob.pt, blob.size) for blob in blobs]).reshape(-1, 3)


def _grouped(blobs: Floats, settings: Settings) -> list[int]:
    pips = blobs[(blobs[:, 2] >= settings.smallest) & (blobs[:, 2] <= settings.smallest * settings.range)]
    points, groups = pips[:, 0] + 1j * pips[:, 1], np.arange(len(pips))
    linked = np.abs(points[:, None] - points) < settings.reach
    while ((lowest := np.where(linked, groups, len(pips)).min(axis=1, initial=len(pips))) != groups).any():
        groups = lowest
    return sorted(np.unique(groups, return_counts=True)[1].tolist())


def count_pips(image: Image, settings: Settings) -> list[int]:
    return _grouped(_blobs(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), *settings[:2]), settings)


def tuned(frames: list[tuple[Image, list[int]]]) -> Settings:
    scores = {}
    for look in product(COLOURS, ROUNDNESS):
        found = [(_blobs(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), *look), dice) for image, dice in frames]
        for settings in (Settings(*look, *sizes) for sizes in product(SMALLEST, RANGES, REACHES)):
            scores[settings] = sum(_grouped(blobs, settings) == dice for blobs, dice in found)
    return max(scores, key=scores.__getitem__)


@click.command()
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(photos: Path) -> None:
    cv2.setNumThreads(1)
    click.echo("| Set | Frames | Right | Time | Settings |\n|---|---|---|---|---|")
    for name in PIPPED:
        labelled = [(photo.path, sorted(die.face for die in photo.dice)) for photo in photos_in(photos, name)]
        settings, right, times = tuned([(load_photo(path), dice) for path, dice in labelled[::5]]), [], []
        for path, dice in (pair for n, pair in enumerate(labelled) if n % 5):
            image, start = load_photo(path), time.process_time()
            right.append(count_pips(image, settings) == dice)
            times.append((time.process_time() - start) * 1000)
        click.echo(
            f"| {name} | {len(right)} | {np.mean(right):.1%} | {np.median(times):.1f} ms | {settings} |"
        )


if __name__ == "__main__":
    main()
