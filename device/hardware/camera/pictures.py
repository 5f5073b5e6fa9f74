"""Pictures in and out: photo files, and the small ones that the screen shows."""

from pathlib import Path

import cv2
import numpy as np

from device.errors import Problem
from device.events import Picture
from device.hardware.camera.extra import MOST_PIXELS
from device.hardware.camera.polar import CHIP, Image

LARGEST_FILE = 100_000_000
LIMITS = f"{LARGEST_FILE // 10**6} MB and {MOST_PIXELS // 10**6} megapixels"


def load_photo(path: Path) -> Image:
    try:
        with path.open("rb") as file:
            packed = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Problem(f"Cannot open {path}: {error.strerror}.") from None
    too_large = f"{path} is too large: the limits are {LIMITS}."
    if not packed or len(packed) > LARGEST_FILE:
        raise Problem(too_large if packed else f"{path} is empty.")
    try:
        image = cv2.imdecode(np.frombuffer(packed, np.uint8), cv2.IMREAD_COLOR)
    except cv2.error:
        raise Problem(too_large) from None
    if image is None:
        raise Problem(f"{path} is not a whole picture. Use JPEG or PNG.")
    return image


def resized(image: Image, longest: int) -> Image:
    """Halving is several times quicker than averaging by a fraction, so that is done first."""
    height, width = image.shape[:2]
    scale = longest / max(height, width)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2), interpolation=cv2.INTER_AREA)
    return cv2.resize(image, size, interpolation=cv2.INTER_LINEAR)


def for_screen(image: Image, longest: int) -> Picture:
    small = cv2.cvtColor(resized(image, longest), cv2.COLOR_BGR2RGB)
    return Picture(small.shape[1], small.shape[0], small.tobytes())


def die_for_screen(chips: list[Image]) -> Picture:
    return for_screen(np.hstack(chips), CHIP)
