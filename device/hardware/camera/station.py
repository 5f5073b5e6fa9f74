"""What the camera's process does with each frame and each order."""

from collections import OrderedDict
from pathlib import Path

import cv2
import numpy as np

from device.errors import Problem
from device.events import PartStatus, Preview, Seen, SeenDie, Taught
from device.hardware.camera.faces import Sighting
from device.hardware.camera.judge import call
from device.hardware.camera.labels import Expected
from device.hardware.camera.memory import Memory, likeness
from device.hardware.camera.messages import PART, Expect, Learn, Order, Report, Settled, ShowPreview, Teach
from device.hardware.camera.pictures import for_screen, resized
from device.hardware.camera.polar import CHIP, Image
from device.hardware.camera.profile import load_profile, save_profile
from device.hardware.camera.reader import Reader, View
from device.hardware.camera.throws import Throw, Watcher
from device.hardware.camera.verdict import decide
from device.hardware.camera.vocabulary import FACES, PERCENTILE, Face, split_d100

PREVIEW_SIDE, PREVIEW_SECONDS = 240, 0.25
TEACH_SOONEST, TEACH_LATEST = 0.15, 3.0  # seconds from being asked to looking, and to giving up
MOST_TOKENS = 200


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
        self._reader, self._profile = Reader(), profile
        self._watcher = Watcher(self._reader.look)
        self._memory = Memory(self._reader.faces)
        self._profile_stamp: int | None = None
        self._status: PartStatus | None = PartStatus(PART, True)
        self._damaged = ""
        self._asked = Expect(0, ())
        self._sightings: OrderedDict[int, tuple[Sighting, ...]] = OrderedDict()
        self._next_token = first_token
        self._lessons: list[tuple[Face, float]] = []
        self._last_lesson: tuple[Face, Sighting] | None = None
        self._queried: Face | None = None
        self._next_preview: float | None = None
        self._follow_profile()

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
            case Learn(token, sides, face) if 1 <= face <= sides:
                sightings = self._sightings.get(token, ())
                faces = (
                    split_d100(face) if sides == PERCENTILE and len(sightings) == 2 else (Face(sides, face),)
                )
                if len(faces) == len(sightings) and all(one in FACES for one in faces):
                    self._remember(list(zip(faces, sightings, strict=True)))

    def see(self, frame: Image, now: float) -> Report:
        throw = self._watcher.see(frame, now, self._asked)
        seen = self._seen(throw) if throw else None
        taught, view = [], self._watcher.resting_view
        while self._lessons and now - self._lessons[0][1] > (TEACH_SOONEST if view else TEACH_LATEST):
            taught.append(self._teach(self._lessons.pop(0)[0], view))
        preview = None
        if self._next_preview is not None and now >= self._next_preview:
            preview, self._next_preview = (
                Preview(for_screen(frame, PREVIEW_SIDE), sharpness(frame)),
                now + PREVIEW_SECONDS,
            )
        status, self._status = self._status, None
        return Report(status, seen, tuple(taught), preview)

    def _seen(self, throw: Throw) -> Seen:
        self._follow_profile()
        verdict = decide(throw.view, Expected(throw.asked.sides, bool(throw.asked.sides)), self._memory)
        dice = []
        for die in verdict.dice:
            picture = for_screen(np.hstack([one.chip for one in die.sightings]), CHIP)
            dice.append(SeenDie(die.sides, die.face, not die.doubt, picture, self._next_token))
            self._sightings[self._next_token] = die.sightings
            self._next_token += 1
        while len(self._sightings) > MOST_TOKENS:
            self._sightings.popitem(last=False)
        doubt = throw.doubt or verdict.doubt
        return Seen(tuple(dice), not doubt, throw.asked.prompt, doubt)

    def _teach(self, face: Face, view: View | None) -> Taught:
        if face not in FACES:
            return Taught(False, f"A d{face.sides} has no face {face.face}")
        if view is None:
            return Taught(False, "Let the die lie still")
        if len(dice := view.dice or view.maybes) != 1:
            return Taught(False, "Show just one die" if dice else "No die in view")
        # The usual slip is showing the wrong face. Asking again overrules either check.
        if self._queried != face and (slip := self._slip(face, dice[0])):
            self._queried = face
            return Taught(False, slip)
        self._queried, self._last_lesson = None, (face, dice[0])
        failure = self._remember([(face, dice[0])])
        return Taught(not failure, failure)

    def _slip(self, face: Face, die: Sighting) -> str:
        if (
            self._last_lesson
            and self._last_lesson[0] != face
            and likeness(die, self._last_lesson[1])[0] > 0.95
        ):
            return "That is still the last face"
        read = call(die, {}, {face.sides}, alone=True)
        if read.face != face and not read.doubt:
            return f"That looks like {read.face.face} on a d{read.face.sides}"
        return ""

    def _stamp(self) -> int | None:
        try:
            return self._profile.stat().st_mtime_ns
        except OSError:
            return None

    def _follow_profile(self) -> None:
        """`trayside teach` may change the file while the table plays, and removing it forgets the dice."""
        if (stamp := self._stamp()) == self._profile_stamp:
            return
        self._profile_stamp = stamp
        try:
            self._memory = Memory(
                self._reader.faces, load_profile(self._profile) if stamp is not None else ()
            )
            self._damaged = ""
        except Problem as problem:
            self._damaged = str(problem)
            self._status = PartStatus(PART, True, self._damaged)

    def _remember(self, lessons: list[tuple[Face, Sighting]]) -> str:
        """Returns why it could not be saved, if so. It is still used until the camera restarts."""
        self._follow_profile()
        for face, sighting in lessons:
            self._memory.add(face, sighting)
        try:
            if self._damaged:  # it may be some other file, or one that can be mended
                raise Problem(self._damaged)
            save_profile(self._profile, self._memory.examples)
        except Problem as problem:
            self._status = PartStatus(PART, True, str(problem))
            return str(problem)
        self._profile_stamp, self._status = self._stamp(), PartStatus(PART, True)
        return ""
