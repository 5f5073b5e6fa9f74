"""The real photos, and which of them may be used for what."""

import csv
import re
from collections import defaultdict
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from msgspec import Struct

from device.hardware.camera.labels import Labelled, load_labels, parse_dice
from device.hardware.camera.pictures import load_photo
from device.hardware.camera.polar import Image, Spot
from device.hardware.camera.vocabulary import Face

Use = Literal["train", "tune", "report"]
TRAINED_ON = ("byler-d6-pips", "penlington-d6-pips")
HERE = Path(__file__).parent
# The lurig sets share their dice. lurig_dice.csv names each clip's plastic, and these are never trained on.
HELD_OUT = ("red", "lilac", "teal", "black")
PIPPED = (*TRAINED_ON, "tomitomi-d6-pips")
LURIG = ("lurig-d20", "lurig-slanted", "lurig-handheld", "lurig-d4")
TRAINED = HERE / "weights"  # before they are quantised
PLACED = HERE / "placed_faces.csv"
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
    return [photo.path.parent.name, *(part.zfill(12) for part in re.split(r"(\d+)", photo.path.name))]


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file))


class Photo(Struct, frozen=True):
    """`die` names the physical die, `rig` how it was photographed, and `pose` how it lay."""

    path: Path
    dice: tuple[Face, ...]  # as published
    corrected: tuple[Face, ...] | None  # by a model's look at the photo; None if it shows no fair throw
    use: Use
    die: str
    rig: str
    pose: str


def _use(name: str, index: int, photo: Labelled, die: str) -> Use:
    dealt = DEAL[index // BLOCK % len(DEAL)]
    if name.startswith("lurig"):
        return "report" if die.split()[0] in HELD_OUT else "train"
    match name:
        case "sandrini-d20":
            return "tune"
        case "burks-polyhedral":
            return "tune" if photo.dice[0].sides in (4, 12) else "report"
        case "tomitomi-d6-pips":
            return "report" if dealt == "report" else "tune"
    return dealt if name in TRAINED_ON else "report"


def photos_in(folder: Path, name: str) -> list[Photo]:
    """In the order in which they were taken."""
    meta = folder / name / "meta.csv"
    clips = {row["file"]: row for row in _rows(meta)} if name.startswith("lurig") else {}
    views = _rows(HERE / "lurig_dice.csv")
    plastics = {f"{row['view']}{n}": one for row in views for n, one in enumerate(row["plastics"].split())}
    corrections = {row["file"]: row["dice"] for row in _rows(HERE / "corrections.csv")}
    photos = []
    for index, photo in enumerate(sorted(load_labels(folder / name / "labels.csv"), key=_in_shooting_order)):
        clip, file = clips.get(photo.path.name), photo.path.relative_to(folder).as_posix()
        die = f"{plastics[clip['clip']] if clip else photo.path.parent.name} d{photo.dice[0].sides}"
        corrected = parse_dice(corrections[file]) or None if file in corrections else photo.dice
        rig, pose = (clip["view"], clip["clip"]) if clip else (name, file)
        photos.append(Photo(photo.path, photo.dice, corrected, _use(name, index, photo, die), die, rig, pose))
    return photos


def photos_for(folder: Path, name: str, use: Use) -> list[Photo]:
    return [photo for photo in photos_in(folder, name) if photo.use == use]


class Placed(Struct, frozen=True):
    """A face of a numbered die in a training photo."""

    image: Image
    shape: str
    symbol: str
    spot: Spot
    lean: complex


def placed_faces(folder: Path) -> list[Placed]:
    rows = _rows(PLACED)
    images = {file: load_photo(folder / file) for file in {row["file"] for row in rows}}
    placed = []
    for row in rows:
        x, y, size, across, down = (float(row[key]) for key in ("x", "y", "size", "lean_x", "lean_y"))
        placed.append(
            Placed(images[row["file"]], row["shape"], row["symbol"], Spot(x, y, size), across + 1j * down)
        )
    return placed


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
