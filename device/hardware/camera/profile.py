"""The saved form of what a camera was taught. It holds pictures, so it outlives any one set of weights."""

from pathlib import Path
from typing import Annotated, Literal

import cv2
import msgspec
import numpy as np
from msgspec import Meta, Struct

from device.errors import Problem
from device.hardware.camera.polar import CHIP, Image
from device.hardware.camera.scene import Scene
from device.hardware.camera.vocabulary import FACES, Face
from device.storage.files import write_whole

LARGEST_FILE = 64_000_000
Unit = Annotated[float, Meta(ge=-1, le=1)]
Level = Annotated[int, Meta(ge=0, le=255)]
Colour = tuple[Level, Level, Level]  # OpenCV's L, a and b


class Example(Struct, frozen=True):
    """A picture of a face. Those that release 0.1 saved have no `lean`."""

    sides: int
    face: int
    jpeg: Annotated[bytes, Meta(min_length=1, max_length=40_000)]
    lean: tuple[Unit, Unit] | None = None

    @classmethod
    def of(cls, face: Face, chip: Image, lean: complex) -> "Example":
        jpeg = cv2.imencode(".jpg", chip, (cv2.IMWRITE_JPEG_QUALITY, 93))[1].tobytes()
        return cls(*face, jpeg, (round(lean.real, 3), round(lean.imag, 3)))

    def chip(self) -> Image:
        chip = cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)
        if chip is None or chip.shape != (CHIP, CHIP, 3):
            raise ValueError("one of its pictures is damaged")
        return chip


class SavedPose(Struct, frozen=True):
    """Each option is a lean, across and down, and its chance."""

    place: tuple[Unit, Unit]
    options: Annotated[
        list[tuple[Unit, Unit, Annotated[float, Meta(gt=0, le=1)]]], Meta(min_length=1, max_length=20)
    ]
    blur: Annotated[float, Meta(ge=0, le=90)] = 0


class Confirmed(Struct):
    """A picture in which a person named the faces. These are the evidence of the mount."""

    scene: Scene
    poses: Annotated[list[SavedPose], Meta(max_length=50)]


class Profile(Struct):
    """`colours` has those of the dice that have played each role, such as "wild". The newest is last."""

    trayside_dice: Literal[1]
    examples: Annotated[list[Example], Meta(max_length=5000)]
    confirmed: Annotated[list[Confirmed], Meta(max_length=1000)] = []
    colours: dict[str, list[Colour]] = {}


def load_profile(path: Path) -> Profile:
    try:
        with path.open("rb") as file:
            saved = file.read(LARGEST_FILE + 1)
        if len(saved) > LARGEST_FILE:
            raise ValueError("it is too large")
        profile = msgspec.json.decode(saved, type=Profile) if saved else Profile(1, [])
        for example in profile.examples:
            example.chip()
            if (example.sides, example.face) not in FACES:
                raise ValueError(f"a d{example.sides} has no face {example.face}")
    except OSError as error:
        raise Problem(f"Cannot open {path}: {error.strerror}.") from None
    except (ValueError, RecursionError, msgspec.DecodeError, cv2.error) as error:
        raise Problem(f"{path} is not a profile of taught dice: {error}.") from None
    return profile


def save_profile(path: Path, profile: Profile) -> None:
    write_whole(path.resolve(), msgspec.json.encode(profile))  # a link to it stays a link
