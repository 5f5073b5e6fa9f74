"""A box's memory in play: it follows the profile, learns from players, and earns or loses their trust."""

from collections import OrderedDict, deque
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from device.errors import Problem
from device.events import PartStatus, Seen, SeenDie
from device.hardware.camera.faces import FaceReader
from device.hardware.camera.labels import Expected
from device.hardware.camera.lessons import Lesson, learn_faces, learn_mount
from device.hardware.camera.memory import PROBATION, Memory
from device.hardware.camera.messages import PART, Expect
from device.hardware.camera.pictures import die_for_screen
from device.hardware.camera.profile import Confirmed, load_profile, save_profile
from device.hardware.camera.reader import View
from device.hardware.camera.roles import Role, cast, learn_colour
from device.hardware.camera.scene import Scene
from device.hardware.camera.series import evidence
from device.hardware.camera.survey import Survey, survey
from device.hardware.camera.verdict import Die, conclude
from device.hardware.camera.vocabulary import FACES, PERCENTILE, Face, split_d100
from rules.dice.faces import read_as

NEW_MOUNT = "The camera is still learning: please check"
MOST_TOKENS, RECENT_THROWS = 120, 12


class _Shown(NamedTuple):
    die: Die
    view: View
    picture: Confirmed  # shared by the dice of a throw
    asked: Expect


class Learner:
    def __init__(self, faces: FaceReader, profile: Path, first_token: int) -> None:
        self.memory, self._profile = Memory(faces), profile
        self.status: PartStatus | None = PartStatus(PART, True)  # to be reported
        self._stamp: int | None = None
        self._damaged, self._unsaved = "", False
        self._shown: OrderedDict[int, _Shown] = OrderedDict()
        self._next_token = first_token
        self._recent: deque[Survey] = deque(maxlen=RECENT_THROWS)
        self._setting = self._last_scene = Scene()
        self._follow_profile()

    def in_setting(self, view: View) -> View:
        """Things come and go around a tray. While it changes little by little, it is the same scene."""
        if not (view.scene.is_like(self._last_scene) or view.scene.is_like(self._setting)):
            self._setting = view.scene
        self._last_scene = view.scene
        return replace(view, scene=self._setting)

    def read(self, view: View, asked: Expect, doubt: str) -> Seen:
        self._follow_profile()
        view = self.in_setting(view)
        surveyed = survey(view, Expected(asked.sides, bool(asked.sides)), self.memory.album)
        verdict = conclude(surveyed, self.memory, evidence(surveyed, reversed(self._recent)))
        self._recent.append(surveyed)
        roles = [
            Role(*role) for role in zip(asked.sides, asked.roles or [""] * len(asked.sides), strict=True)
        ]
        picture, dice, first = Confirmed(view.scene, []), [], self._next_token
        for die, (role, sure) in zip(
            verdict.dice, cast(verdict.dice, roles, self.memory.colours), strict=True
        ):
            twin = next((first + n for n, other in enumerate(verdict.dice) if die.has_emblem_of(other)), 0)
            chips = die_for_screen([reading.detection.chip for reading in die.readings])
            name = role.name if role else ""
            dice.append(
                SeenDie(
                    die.sides, die.face, not die.doubt, chips, self._next_token, die.doubt, twin, name, sure
                )
            )
            self._shown[self._next_token] = _Shown(die, view, picture, asked)
            self._next_token += 1
        while len(self._shown) > MOST_TOKENS:
            self._shown.popitem(last=False)
        trusted = len(list(islice(self.memory.pictures_of(view.scene), PROBATION))) == PROBATION
        doubt = doubt or verdict.doubt or ("" if trusted else NEW_MOUNT)
        return Seen(tuple(dice), not doubt, asked.prompt, doubt, trusted)

    def learn(self, token: int, sides: int, face: int) -> None:
        """A player has confirmed or corrected that die."""
        if token not in self._shown:
            return
        die, view, picture, _ = self._shown[token]
        pair = sides == PERCENTILE and len(die.lies) == 2 and 1 <= face <= PERCENTILE
        faces = split_d100(face) if pair else (Face(sides, face),)
        if (
            read_as(sides) != read_as(die.sides)
            or len(faces) != len(die.lies)
            or not set(faces) <= set(FACES)
        ):
            return
        self._follow_profile()
        lessons = [Lesson.of(self.memory.faces, *both) for both in zip(die.lies, faces, strict=True)]
        if face != die.face and (not die.doubt or self._took_wrong_side(die, lessons)):
            self.distrust(view.scene)
        self.study(view, picture, lessons)

    def _took_wrong_side(self, die: Die, lessons: list[Lesson]) -> bool:
        """Whether it was sure which face was on top, and the player has named another one."""
        for reading, (_, lie, pose) in zip(die.readings, lessons, strict=True):
            named = lie.top(self.memory.faces, int(pose.chances.argmax()), pose.chances)[0]
            if reading.top > 0.9 and pose.chances.max() > 0.8 and named.spot != reading.detection.spot:
                return True
        return False

    def distrust(self, scene: Scene | None = None) -> None:
        """It was sure and wrong. The camera may have moved, so what it knew of the mount is void."""
        self._follow_profile()
        self.memory.forget_mount(scene or self._setting)
        self._recent.clear()
        self._unsaved = True

    def study(self, view: View, picture: Confirmed, lessons: list[Lesson]) -> None:
        self._follow_profile()
        learn_faces(self.memory, view, lessons)
        learn_mount(self.memory, picture, lessons)
        self._unsaved = True

    def learn_role(self, token: int, role: str) -> None:
        if shown := self._shown.get(token):
            self._follow_profile()
            solid = read_as(shown.die.sides)
            asked = zip(shown.asked.sides, shown.asked.roles, strict=False)
            fellows = [name for sides, name in asked if read_as(sides) == solid]
            learn_colour(self.memory.colours, role, shown.die.readings[0].detection.colour, fellows)
            self._unsaved = True

    def save(self) -> str:
        """Returns why that failed, if it did. What was learned is still used until the camera restarts."""
        unsaved, self._unsaved = self._unsaved, False
        if not unsaved:
            return ""
        try:
            if self._damaged:  # it may be some other file, or one that can be mended
                raise Problem(self._damaged)
            save_profile(self._profile, self.memory.profile)
        except Problem as problem:
            self.status = PartStatus(PART, True, str(problem))
            return str(problem)
        self._stamp, self.status = self._modified(), PartStatus(PART, True)
        return ""

    def _modified(self) -> int | None:
        try:
            return self._profile.stat().st_mtime_ns
        except OSError:
            return None

    def _follow_profile(self) -> None:
        """`trayside teach` may change the file while the table plays, and removing it forgets the dice."""
        if (stamp := self._modified()) == self._stamp:
            return
        self._stamp = stamp
        try:
            self.memory = Memory(self.memory.faces, None if stamp is None else load_profile(self._profile))
            self._damaged = ""
        except Problem as problem:
            self._damaged = str(problem)
            self.status = PartStatus(PART, True, self._damaged)
