"""Correcting a face that was misread or mistyped."""

from collections.abc import Callable, Iterator
from functools import partial

from device.screen.drawing.model import Die, ThrowView, View
from device.screen.menu import Item, ListMenu, item
from device.screen.menus.face_picker import FacePicker
from device.screen.navigation import Key, Navigator
from rules.dice.faces import Face, Handful
from rules.engine import amend as replay
from rules.engine.report import Report

Correct = Callable[[replay.Correction], None]


def fix_a_face(nav: Navigator, report: Report, correct: Correct, learns: bool = False) -> None:
    def fix(place: int) -> None:
        nav.open(FaceFixer(nav, report, place, correct, learns))

    def faces() -> Iterator[Item]:
        for place, face in enumerate(report.faces):
            whose = ", ".join(filter(None, (face.owner or face.member, face.purpose)))
            yield item(str(face), partial(fix, place), whose, ("face", place))

    if len(report.faces) == 1:
        return fix(0)
    menu = ListMenu(nav, "Which die?", faces)
    menu.tied = True
    return nav.open(menu)


class FaceFixer(FacePicker):
    title = "Fix a face"
    tied = True

    def __init__(self, nav: Navigator, report: Report, place: int, correct: Correct, learns: bool) -> None:
        super().__init__(nav)
        self._report, self._place, self._correct, self._learns = report, place, correct, learns
        self._face: Face = report.faces[place]
        self.picked = self._face.value

    def wanted(self) -> Handful:
        face = self._face
        return Handful(face.count, face.sides, summed=not face.counted, counted=face.counted)

    def view(self) -> View:
        face = self._face
        die = Die(face.sides if face.count == 1 else 0, face.value, "doubt")
        return ThrowView(
            "What was it really?", self.help, (die,), (), self.picker, self.message, self.message_tone
        )

    def keys(self) -> list[Key]:
        return [*self.picking(), *super().keys()]

    def enter(self, value: int, source: str) -> None:
        face, parts = self._face, self.nav.parts
        read = [die for die in parts.sighted if (die.sides, die.face) == (face.sides, face.value)]
        # Of two dice read alike, nobody has said which one was wrong.
        if self._learns and face.source == "camera" and len(read) == 1:
            parts.learn(read[0], value)
        self._correct(replay.with_face(self._report, self._place, value, source))
