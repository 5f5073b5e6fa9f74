"""All that a camera has been taught: its dice's faces, the evidence of its mount, and roles' colours."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from device.hardware.camera.detection import Detection
from device.hardware.camera.faces import FaceReader
from device.hardware.camera.judge import bears
from device.hardware.camera.matching import Album
from device.hardware.camera.mount import Fit, Mount
from device.hardware.camera.polar import CHIP_SPOT, Image
from device.hardware.camera.pose import Pose, unit
from device.hardware.camera.profile import Confirmed, Example, Profile, SavedPose
from device.hardware.camera.reader import View
from device.hardware.camera.scene import Scene
from device.hardware.camera.vocabulary import Face

MOST_PICTURES, MOST_POSES = 200, 8  # that are kept, and of each picture
PROBATION = 3  # the confirmed pictures of a scene that it takes to trust its mount
LATEST = 24  # the confirmed pictures of a scene that count


def _saved(pose: Pose) -> SavedPose:
    rows = np.column_stack([pose.ups[:, :2], np.maximum(pose.chances, 1e-4)]).round(4).tolist()
    x, y = np.clip((pose.place.real, pose.place.imag), -1, 1).round(3).tolist()
    return SavedPose((x, y), [(across, down, chance) for across, down, chance in rows], pose.blur)


def _loaded(saved: SavedPose) -> Pose:
    across, down, chances = np.array(saved.options).T
    return Pose(complex(*saved.place), unit(across + 1j * down), chances, saved.blur, confirmed=True)


def _floor(chip: Image) -> Scene:
    return Scene.of(chip, [CHIP_SPOT])


class Memory:
    def __init__(self, faces: FaceReader, profile: Profile | None = None) -> None:
        profile = profile or Profile(1, [])
        self.faces, self.album, self.colours = faces, Album(faces), profile.colours
        self._confirmed = profile.confirmed
        self._fits: dict[int, tuple[Confirmed, list[Fit]]] = {}
        self._early: list[tuple[Scene, Pose]] = []
        for example in profile.examples:
            if example.lean is None:
                self._study_early(example)
            else:
                chip, lean = example.chip(), complex(*example.lean)
                self.album.keep(example, chip, lean, faces.glance(chip, lean))

    def _study_early(self, example: Example) -> None:
        """Release 0.1 kept neither lean nor scene, but its pictures show the lean, and some of the floor."""
        face, seen = Face(example.sides, example.face), self.faces(example.chip(), CHIP_SPOT)
        self.album.keep(example, seen.chip, seen.flattening, seen)
        if bears(seen, face) > 0.2 and not seen.tetrahedral:
            self._early.append(
                (_floor(example.chip()), Pose(0, unit(np.array([seen.lean])), np.ones(1), 0, True))
            )

    @property
    def profile(self) -> Profile:
        return Profile(1, self.album.examples, self._confirmed, self.colours)

    def add(self, face: Face, detection: Detection) -> None:
        example = Example.of(face, detection.chip, detection.flattening)
        chip, lean = example.chip(), detection.flattening
        glance = self.faces.glance(chip, lean)
        self.album.make_room(face, glance)
        self.album.keep(example, chip, lean, glance)

    def confirm(self, picture: Confirmed, pose: Pose) -> None:
        """Adds one die's pose to the evidence of the mount."""
        if len(picture.poses) < MOST_POSES:
            picture.poses.append(_saved(pose))
        self._confirmed = [*(one for one in self._confirmed if one is not picture), picture][-MOST_PICTURES:]
        self._fits.clear()

    def forget_mount(self, scene: Scene) -> None:
        """Of every scene, if it is not known which."""
        self._confirmed = [one for one in self._confirmed if scene.width and not one.scene.is_like(scene)]
        self._early.clear()

    def pictures_of(self, scene: Scene) -> Iterator[Confirmed]:
        return islice(
            (picture for picture in reversed(self._confirmed) if picture.scene.is_like(scene)), LATEST
        )

    def mount(self, view: View) -> Mount:
        """What the confirmed faces say of the camera that took this."""
        pictures = [self._fitted(picture) for picture in self.pictures_of(view.scene)]
        if len(pictures) < PROBATION and self._early and view.dice:
            floor = _floor(view.dice[0].chip)
            pictures += [[Fit(pose)] for scene, pose in self._early[-LATEST:] if scene.is_like(floor)]
        return Mount().given(pictures)

    def _fitted(self, picture: Confirmed) -> list[Fit]:
        if id(picture) not in self._fits:
            self._fits[id(picture)] = picture, [Fit(_loaded(pose)) for pose in picture.poses]
        return self._fits[id(picture)][1]
