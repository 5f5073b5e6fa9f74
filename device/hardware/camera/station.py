"""What the camera's process does with each frame and each order."""

from pathlib import Path

import cv2
import numpy as np
from msgspec.structs import replace

from device.events import Preview, Taught
from device.hardware.camera.detection import Detection
from device.hardware.camera.judge import printed, shaped
from device.hardware.camera.learner import Learner
from device.hardware.camera.lessons import Lesson
from device.hardware.camera.matching import likeness
from device.hardware.camera.messages import (
    Distrust,
    Expect,
    Learn,
    LearnRole,
    Order,
    Report,
    Settled,
    ShowPreview,
    Teach,
)
from device.hardware.camera.mount import Fit
from device.hardware.camera.pictures import for_screen, resized
from device.hardware.camera.polar import Image
from device.hardware.camera.pose import Placement
from device.hardware.camera.profile import Confirmed
from device.hardware.camera.reader import Reader, View
from device.hardware.camera.throws import Watcher
from device.hardware.camera.vocabulary import FACES, FACES_OF, PERCENTILE, SHAPE_OF, Face
from rules.dice.faces import FATE, die_name, face_name

PREVIEW_SIDE, PREVIEW_SECONDS = 240, 0.25
TEACH_SOONEST, TEACH_LATEST = 0.15, 3.0  # seconds from being asked to looking, and to giving up
PLAINLY = 0.97


def sharpness(frame: Image) -> float:
    """How much of the strongest edges a slight blur takes away: a picture out of focus has little to lose."""
    grey = cv2.cvtColor(resized(frame, min(820, max(frame.shape[:2]))), cv2.COLOR_BGR2GRAY)
    crisp, soft = (
        float(np.percentile(cv2.morphologyEx(image, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)), 99.9))
        for image in (grey, cv2.GaussianBlur(grey, (0, 0), 2))
    )
    return float(np.clip((crisp / (soft + 4) - 1) / 2, 0, 1))


class Station:
    def __init__(self, profile: Path, first_token: int = 1) -> None:
        self._reader = reader = Reader()
        self._watcher, self._learner = Watcher(self._look), Learner(reader.faces, profile, first_token)
        self._asked = Expect(0, ())
        self._lessons: list[tuple[Face, float]] = []
        self._last_lesson: tuple[Face, Detection] | None = None
        self._queried: Face | None = None
        self._next_preview: float | None = None

    def _look(self, frame: Image) -> View:
        view = self._reader.look(frame)
        return replace(view, dice=[self._reader.faces.with_features(die) for die in view.dice])

    def obey(self, order: Order, now: float) -> None:
        match order:
            case Expect():
                self._asked = order
            case Settled():
                self._watcher.knock(now)
            case ShowPreview(on):
                self._next_preview = now if on else None
            case Teach(sides, face):
                self._lessons.append((Face(sides, face or sides * (sides in (10, PERCENTILE))), now))
            case Learn(token, sides, face):
                self._learner.learn(token, sides, face)
            case LearnRole(token, role):
                self._learner.learn_role(token, role)
            case Distrust():
                self._learner.distrust()

    def see(self, frame: Image, now: float) -> Report:
        throw = self._watcher.see(frame, now, self._asked)
        seen = self._learner.read(throw.view, throw.asked, throw.doubt) if throw else None
        taught, view = [], self._watcher.resting_view
        while self._lessons and now - self._lessons[0][1] > (TEACH_SOONEST if view else TEACH_LATEST):
            taught.append(self._teach(self._lessons.pop(0)[0], view))
        preview = None
        if self._next_preview is not None and now >= self._next_preview:
            preview, self._next_preview = (
                Preview(for_screen(frame, PREVIEW_SIDE), sharpness(frame)),
                now + PREVIEW_SECONDS,
            )
        self._learner.save()
        status, self._learner.status = self._learner.status, None
        return Report(status, seen, tuple(taught), preview)

    def _teach(self, face: Face, view: View | None) -> Taught:
        if face not in FACES:
            return Taught(False, f"A {die_name(face.sides)} has no face {face.face}")
        if view is None:
            return Taught(False, "Let the die lie still")
        view = self._learner.in_setting(view.with_blanks() if face.sides == FATE else view)
        if len(dice := view.dice or view.maybes) != 1:
            return Taught(False, "Show just one die" if dice else "No die in view")
        lie = Placement(dice[0], SHAPE_OF[face.sides], view.scene.place(dice[0].middle))
        lesson = Lesson.of(self._learner.memory.faces, lie, face)
        # The usual slip is showing the wrong face. Asking again overrules either check.
        if self._queried != face and (slip := self._slip(view, lesson)):
            self._queried = face
            return Taught(False, slip)
        self._queried, self._last_lesson = None, (face, lie.seen)
        self._learner.study(view, Confirmed(view.scene, []), [lesson])
        failure = self._learner.save()
        return Taught(not failure, failure)

    def _slip(self, view: View, lesson: Lesson) -> str:
        face, lie, pose = lesson
        if (
            self._last_lesson
            and self._last_lesson[0] != face
            and likeness(lie.seen, self._last_lesson[1])[0] > 0.95
        ):
            return "That is still the last face"
        if shaped(lie.seen, face.sides) < 0.02:
            return f"That does not look like a {die_name(face.sides)}"
        memory = self._learner.memory
        [top] = memory.mount(view).tops([Fit(pose)])
        chances = printed(lie.top(memory.faces, top.option, top.guessed)[0], FACES_OF[face.sides])
        if (read := max(chances, key=chances.__getitem__)) != face and chances[read] > PLAINLY:
            return f"That looks like {face_name(*read)} on a {die_name(read.sides)}"
        return ""
