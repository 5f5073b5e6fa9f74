"""The real photos, and which of them may be used for what."""

import csv
import re
from collections import defaultdict
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from msgspec import Struct

from device.hardware.camera.labels import Labelled, load_labels
from device.hardware.camera.pictures import load_photo
from device.hardware.camera.polar import Image, Spot

Use = Literal["train", "tune", "report"]
TRAINED_ON = ("byler-d6-pips", "penlington-d6-pips")
DECOY_SIZES = (30, 56, 100, 180)
BLOCK = 10  # neighbouring frames are alike, so they are dealt out in blocks
DEAL: tuple[Use, ...] = ("train", "report", "train", "tune", "train", "report", "train")


class Frame(Struct, frozen=True):
    image: Image
    dice: list[tuple[Spot, int]]
    decoys: list[Spot]


def decoys(image: Image, dice: list[Spot], sizes: tuple[int, ...]) -> list[Spot]:
    """The most eye-catching blobs of each size that are not on a die."""
    found = []
    for size in sizes:
        step = size / 8
        small = cv2.resize(image, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA)
        grey = small.astype(np.float32).mean(axis=2)
        detail = np.abs(cv2.GaussianBlur(grey, (0, 0), 1) - cv2.GaussianBlur(grey, (0, 0), 2))
        detail = cv2.GaussianBlur(detail, (0, 0), 1)
        peaks = np.argwhere(detail == cv2.dilate(detail, np.ones((5, 5), np.uint8)))
        peaks = peaks[np.argsort(-detail[tuple(peaks.T)], kind="stable")][:60]
        spots = [Spot((x + 0.5) * step, (y + 0.5) * step, size) for y, x in peaks]
        found += [s for s in spots if all(s.distance(die) > 0.6 * (die.size + size) for die in dice)][:8]
    return found


def _in_shooting_order(photo: Labelled) -> list[str]:
    return [part.zfill(12) for part in re.split(r"(\d+)", photo.path.name)]


def _use(name: str, index: int, photo: Labelled) -> Use:
    dealt = DEAL[index // BLOCK % len(DEAL)]
    match name:
        case "lurig-d20":
            return "tune"
        case "fickett-polyhedral":
            return "report"
        case "burks-polyhedral":
            return "tune" if photo.dice[0].sides in (4, 12) else "report"
        case "tomitomi-d6-pips":
            return "report" if dealt == "report" else "tune"
    return dealt if name in TRAINED_ON else "report"


def photos_for(folder: Path, name: str, use: Use) -> list[Labelled]:
    photos = sorted(load_labels(folder / name / "labels.csv"), key=_in_shooting_order)
    return [photo for index, photo in enumerate(photos) if _use(name, index, photo) == use]


def empty_tray(folder: Path) -> Frame:
    image = load_photo(folder / "burks-polyhedral/unlabelled/empty-tray.jpg")
    return Frame(image, [], decoys(image, [], DECOY_SIZES))


def training_frames(folder: Path, name: str) -> list[Frame]:
    boxes = defaultdict(list)
    with (folder / name / "boxes.csv").open() as file:
        for row in csv.DictReader(file):
            boxes[row["file"]].append(
                [float(row[key]) for key in ("cx", "cy", "w", "h")] + [int(row["die"][-1])]
            )
    frames = []
    for photo in photos_for(folder, name, "train"):
        image = load_photo(photo.path)
        height, width = image.shape[:2]
        xs, ys, ws, hs, faces = (np.array(boxes[photo.path.name]) * (width, height, width, height, 1)).T
        if name.startswith("byler"):
            sizes = (ws + hs) / 2 * 0.84
        else:  # these boxes hug the pips, so a lone pip says nothing of its die's size
            longer = np.maximum(ws, hs)[faces > 1]
            sizes = np.full(len(xs), np.median(longer) * 1.65 if len(longer) else 72)
        dice = [
            (Spot(*map(float, spot)), int(face)) for *spot, face in zip(xs, ys, sizes, faces, strict=True)
        ]
        frames.append(Frame(image, dice, decoys(image, [spot for spot, _ in dice], DECOY_SIZES)))
    return frames
