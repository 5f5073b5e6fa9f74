"""Learns from dice whose faces a person has named: what each face looks like, and which way is up."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from device.errors import Problem
from device.hardware.camera.detection import Detection
from device.hardware.camera.faces import FaceReader
from device.hardware.camera.judge import bears, shaped
from device.hardware.camera.memory import Memory
from device.hardware.camera.mount import Fit
from device.hardware.camera.pose import Placement, Pose
from device.hardware.camera.profile import Confirmed
from device.hardware.camera.reader import View
from device.hardware.camera.vocabulary import FACES, PERCENTILE, SHAPE_OF, Face, split_d100
from rules.dice.faces import FATE

RECOGNISED = 0.4
CROWD = 8  # in a photo of this many dice, one may be missed or unreadable and the rest are still learned


class Lesson(NamedTuple):
    """`pose` favours the options in which the named face is on top."""

    face: Face
    lie: Placement
    pose: Pose

    @classmethod
    def of(cls, faces: FaceReader, lie: Placement, face: Face) -> "Lesson":
        chances = lie.pose.chances * _bearing(faces, lie, face)
        return cls(face, lie, lie.pose._replace(chances=chances / chances.sum(), confirmed=True))


def _bearing(faces: FaceReader, lie: Placement, face: Face) -> list[float]:
    """For each of the die's options, the chance that a person would then give it that name."""
    certain, chances = np.eye(len(lie.pose.ups)), [0.02] * len(lie.pose.ups)
    for option in lie.options():
        top, reached = lie.top(faces, option, certain[option])
        chances[option] = bears(top, face) if reached else 0.05
    return chances


def _physical(labels: Sequence[Face], in_view: int) -> list[Face]:
    """d100:40 is a lone percentile die if there is no die in view to spare, and else 40 and 0."""
    if in_view <= len(labels) and all(label in FACES for label in labels):
        return list(labels)
    return [f for label in labels for f in (split_d100(label.face) if label.sides == PERCENTILE else [label])]


def _in_play(view: View, labels: Sequence[Face]) -> tuple[list[Detection], list[Face]]:
    view = view.with_blanks() if any(label.sides == FATE for label in labels) else view
    faces = _physical(labels, len(view.dice or view.maybes[:1]))
    detections = [*view.dice, *(view.maybes + view.cut + view.faint)[: max(0, len(faces) - len(view.dice))]]
    found, leeway = len(detections), len(faces) // CROWD
    if len(faces) > found + leeway:
        raise Problem(f"found {found} of its {len(faces)} dice")
    if found > len(faces):
        detections = [one for one in detections if any(shaped(one, face.sides) > 0.3 for face in faces)]
        if abs(len(detections) - len(faces)) > leeway:
            raise Problem(f"found {found} dice, not {len(faces)}")
    return detections, faces


def _by_elimination(detections: list[Detection], faces: list[Face]) -> dict[int, Face]:
    """For dice whose faces were not recognised, the labels that they must have."""
    shapes = [max(faces, key=lambda face: shaped(one, face.sides)).sides for one in detections]
    given: dict[int, Face] = {}
    for sides in set(shapes):
        own = [n for n, shape in enumerate(shapes) if shape == sides]
        left = Counter(face for face in faces if face.sides == sides)
        if (
            len(left) > 1 or len(own) != left.total()
        ):  # but several of one emblem need a label that is as common
            own = [n for n in own if detections[n].emblem]
        if len(fitting := [face for face, count in left.items() if count >= len(own)]) == 1:
            given |= dict.fromkeys(own, fitting[0])
    return given


def pair_up(view: View, labels: Sequence[Face], memory: Memory) -> list[Lesson]:
    """Labels come in no order, so of each kind of die, all but one of them must be recognised."""
    detections, unplaced = _in_play(view, labels)
    shapes = {SHAPE_OF[face.sides] for face in unplaced}
    lies = [
        {shape: Placement(one, shape, view.scene.place(one.middle)) for shape in shapes} for one in detections
    ]
    likeliest = [max(unplaced, key=lambda face: shaped(one, face.sides)) for one in detections]
    mount = memory.mount(view)
    fits = [Fit(lie[SHAPE_OF[face.sides]].pose) for lie, face in zip(lies, likeliest, strict=True)]
    pairs = []
    for n, (detection, fit) in enumerate(zip(detections, fits, strict=True)):
        beside = mount.with_dice([other for other in fits if other is not fit])
        for face in set(unplaced):
            lie = lies[n][SHAPE_OF[face.sides]]
            tops = beside.tops([Fit(lie.pose)])[0].guessed
            named = float(np.dot(_bearing(memory.faces, lie, face), np.sqrt(tops)))
            pairs += [(named * shaped(detection, face.sides), named, n, face)] * (
                shaped(detection, face.sides) > 0.02
            )
    placed: dict[int, Face] = {}
    for _, named, n, face in sorted(pairs, reverse=True):
        if n not in placed and face in unplaced and named > RECOGNISED:
            placed[n] = unplaced.pop(unplaced.index(face))
    if unplaced and (rest := [n for n in range(len(detections)) if n not in placed]):
        placed |= {
            rest[n]: face for n, face in _by_elimination([detections[n] for n in rest], unplaced).items()
        }
    if len(placed) < len(detections) < CROWD or not placed:
        raise Problem("cannot tell which die is which; photograph them one at a time")
    return [Lesson.of(memory.faces, lies[n][SHAPE_OF[face.sides]], face) for n, face in placed.items()]


def learn_mount(memory: Memory, picture: Confirmed, lessons: Sequence[Lesson]) -> None:
    for lesson in lessons:
        memory.confirm(picture, lesson.pose)


def learn_faces(memory: Memory, view: View, lessons: Sequence[Lesson]) -> None:
    """Keeps a picture of each die's top face. The more that is known of the mount by now, the better."""
    tops = memory.mount(view).tops([Fit(lesson.pose) for lesson in lessons])
    for (face, lie, _), top in zip(lessons, tops, strict=True):
        memory.add(face, lie.top(memory.faces, top.option, top.guessed)[0])


def learn_all(memory: Memory, photos: Sequence[tuple[View, list[Lesson]]]) -> None:
    for view, lessons in photos:
        learn_mount(memory, Confirmed(view.scene, []), lessons)
    for view, lessons in photos:
        learn_faces(memory, view, lessons)
