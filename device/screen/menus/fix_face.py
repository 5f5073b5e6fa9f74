"""Correcting a face that was misread or mistyped."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from device.screen.drawing.model import Die, ThrowView, View
from device.screen.menu import Item, ListMenu, item
from device.screen.menus.face_picker import FacePicker
from device.screen.navigation import Key, Navigator
from device.table.commands import Amend
from rules.dice.faces import Face, Handful
from rules.errors import Refusal


def fix_a_face(nav: Navigator, seq: int, at_once: bool = False, fixed: dict[int, int] | None = None) -> None:
    """Of the entry `seq`. `fixed` are the faces that the amendment on offer has already corrected."""
    if not (entry := nav.seated.save.entry(seq)):
        raise Refusal("That action has been undone since")
    faces = entry.report.faces
    amend = Amend(seq, fixed or {}, at_once=at_once, displace=bool(fixed))

    def fix(place: int) -> None:
        nav.open(FaceFixer(nav, faces[place], place, amend))

    def lines() -> Iterator[Item]:
        for place, face in enumerate(faces):
            whose = ", ".join(filter(None, (face.owner or face.member, face.purpose)))
            now = replace(face, value=amend.faces.get(place, face.value))
            yield item(str(now), partial(fix, place), whose, ("face", place))

    return fix(0) if len(faces) == 1 else nav.open(ListMenu(nav, "Which die?", lines))


class FaceFixer(FacePicker):
    title = "Fix a face"

    def __init__(self, nav: Navigator, face: Face, place: int, amend: Amend) -> None:
        super().__init__(nav)
        self._face, self._place, self._amend = face, place, amend
        self.picked = face.value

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
        self.nav.do(replace(self._amend, faces=self._amend.faces | {self._place: value}, source=source))
