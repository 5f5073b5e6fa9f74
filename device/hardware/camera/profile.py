"""The saved form of a table's taught dice. It holds pictures, so it outlives any one set of weights."""

from pathlib import Path
from typing import Annotated, Literal

import cv2
import msgspec
import numpy as np
from msgspec import Meta, Struct

from device.errors import Problem
from device.hardware.camera.polar import CHIP, Image
from device.hardware.camera.vocabulary import FACES, Face
from device.storage.files import write_whole

LARGEST_FILE = 64_000_000


class Example(Struct, frozen=True):
    sides: int
    face: int
    jpeg: Annotated[bytes, Meta(min_length=1, max_length=40_000)]

    @classmethod
    def of(cls, face: Face, chip: Image) -> "Example":
        return cls(*face, cv2.imencode(".jpg", chip, (cv2.IMWRITE_JPEG_QUALITY, 93))[1].tobytes())

    def chip(self) -> Image:
        chip = cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)
        if chip is None or chip.shape != (CHIP, CHIP, 3):
            raise ValueError("one of its pictures is damaged")
        return chip


class _Saved(Struct):
    trayside_dice: Literal[1]
    examples: Annotated[list[Example], Meta(max_length=5000)]


def load_profile(path: Path) -> list[Example]:
    try:
        with path.open("rb") as file:
            saved = file.read(LARGEST_FILE + 1)
        if len(saved) > LARGEST_FILE:
            raise ValueError("it is too large")
        examples = msgspec.json.decode(saved, type=_Saved).examples if saved else []
        for example in examples:
            example.chip()
            if (example.sides, example.face) not in FACES:
                raise ValueError(f"a d{example.sides} has no face {example.face}")
    except OSError as error:
        raise Problem(f"Cannot open {path}: {error.strerror}.") from None
    except (ValueError, RecursionError, msgspec.DecodeError, cv2.error) as error:
        raise Problem(f"{path} is not a profile of taught dice: {error}.") from None
    return examples


def save_profile(path: Path, examples: list[Example]) -> None:
    write_whole(path.resolve(), msgspec.json.encode(_Saved(1, examples)))  # a link to it stays a link
