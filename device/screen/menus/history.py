"""The story so far, and mending it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from device.screen.drawing.model import Die, Row, ThrowView, View
from device.screen.menus.draft import Draft
from device.screen.menus.form import Form
from device.screen.menus.menu import Item, ListMenu, Menu, brief, item
from device.screen.menus.picker import FacePicker
from device.screen.menus.result import ReportScreen
from device.screen.menus.screen import Key
from device.storage.savefile import Entry
from device.table import story
from rules.engine import amend as replay
from rules.engine.display import Tone
from rules.engine.report import Face, Report, Step
from rules.errors import Refusal

if TYPE_CHECKING:
    from device.screen.menus.console import Console

PAGE = 9  # with "Earlier…", a line for each of the keypad's digits
EARLIER, FIX, CHANGE, STRIKE = ("earlier",), ("fix",), ("change",), ("strike",)

Correct = Callable[[replay.Correction], None]


class History(Menu):
    title = "History"
    tied = True

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._entries: list[Entry] = []
        self._newer: list[list[Entry]] = []
        self._load(2**62)

    def _load(self, before: int) -> None:
        self._entries = list(islice(self.console.seated.save.story(before), PAGE + 1))
        self.cursor = 0

    def build(self) -> Iterator[Item]:
        console = self.console
        for entry in self._entries[:PAGE]:
            report = entry.report if console.looking else story.veiled(console.seated.game, entry.report)
            row = Row(
                report.title, "" if report.title.endswith(report.headline) else brief(report.headline, 40)
            )
            yield Item(("entry", entry.seq), row, partial(self._open, entry))
        if len(self._entries) > PAGE:
            yield item("Earlier…", partial(self._load, self._entries[PAGE - 1].seq), key=EARLIER)

    def note(self) -> tuple[str, Tone]:
        return "" if self._entries else "Nothing has happened yet", "neutral"

    def keys(self) -> list[Key]:
        return [*super().keys(), *self.console.look_key(any(each.report.secret for each in self._entries))]

    def _open(self, entry: Entry) -> None:
        self.console.open(EntryScreen(self.console, entry))


class EntryScreen(ReportScreen):
    def __init__(self, console: "Console", entry: Entry) -> None:
        super().__init__(console, entry.report)
        self.entry = entry

    def build(self) -> Iterator[Item]:
        amend = partial(self.console.seated.amend, self.entry)
        if self.report.faces:
            yield item("Fix a face", partial(fix_a_face, self.console, self.report, amend), key=FIX)
        yield item("Change who or how", self._change, key=CHANGE)
        yield item("Strike out", partial(amend, replay.STRIKE), key=STRIKE)

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("back", "Back", self.console.back)]

    def _change(self) -> None:
        table = self.console.seated
        before = table.rewound(self.entry)[0]
        game = table.game.under(before.house_rules)
        if self.report.step.action not in game.actions:
            raise Refusal("The game no longer has this action")

        def send(step: Step, _warned: bool) -> None:
            table.amend(self.entry, replay.with_step(self.report, step))

        self.console.open(Form(self.console, Draft(game, before, self.report.step, send), amending=True))


def fix_a_face(console: "Console", report: Report, correct: Correct, learns: bool = False) -> None:
    def fix(place: int) -> None:
        console.open(FaceFixer(console, report, place, correct, learns))

    def faces() -> Iterator[Item]:
        for place, face in enumerate(report.faces):
            whose = ", ".join(filter(None, (face.owner or face.member, face.purpose)))
            yield item(story.face_text(face), partial(fix, place), whose, ("face", place))

    if len(report.faces) == 1:
        return fix(0)
    menu = ListMenu(console, "Which die?", faces)
    menu.tied = True
    return console.open(menu)


class FaceFixer(FacePicker):
    title = "Fix a face"
    tied = True

    def __init__(
        self, console: "Console", report: Report, place: int, correct: Correct, learns: bool
    ) -> None:
        super().__init__(console)
        self._deed, self._place, self._correct, self._learns = report, place, correct, learns
        self._face: Face = report.faces[place]
        self.picked = self._face.value

    def wanted(self) -> tuple[int, int]:
        return self._face.sides, self._face.count

    def view(self) -> View:
        face = self._face
        die = Die(face.sides if face.count == 1 else 0, face.value, "doubt")
        return ThrowView("What was it really?", "", (die,), (), self.picker, self.message, self.message_tone)

    def keys(self) -> list[Key]:
        return [*self.picking(), *super().keys()]

    def enter(self, value: int, source: str) -> None:
        face, parts = self._face, self.console.parts
        read = [die for die in parts.sighted if (die.sides, die.face) == (face.sides, face.value)]
        # Of two dice read alike, nobody has said which one was wrong.
        if self._learns and face.source == "camera" and len(read) == 1:
            parts.learn(read[0], value)
        self._correct(replay.with_face(self._deed, self._place, value, source))
