"""The story so far, and mending it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from device.screen.drawing.model import Row
from device.screen.editors.draft import Draft
from device.screen.menu import Item, Menu, brief, item
from device.screen.menus.fix_face import fix_a_face
from device.screen.menus.form import Form
from device.screen.menus.result import ReportScreen
from device.screen.navigation import Key, Navigator
from device.storage.savefile import Entry
from device.table import story
from rules.engine import amend as replay
from rules.engine.display import Tone
from rules.engine.report import Step
from rules.errors import Refusal

PAGE = 9  # with "Earlier…", a line for each of the keypad's digits
EARLIER, FIX, CHANGE, STRIKE = ("earlier",), ("fix",), ("change",), ("strike",)


class History(Menu):
    title = "History"
    tied = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._entries: list[Entry] = []
        self._newer: list[list[Entry]] = []
        self._load(2**62)

    def _load(self, before: int) -> None:
        self._entries = list(islice(self.nav.seated.save.story(before), PAGE + 1))
        self.cursor = 0

    def build(self) -> Iterator[Item]:
        nav = self.nav
        for entry in self._entries[:PAGE]:
            report = entry.report if nav.looking else story.veiled(nav.seated.game, entry.report)
            row = Row(
                report.title, "" if report.title.endswith(report.headline) else brief(report.headline, 40)
            )
            yield Item(("entry", entry.seq), row, partial(self._open, entry))
        if len(self._entries) > PAGE:
            yield item("Earlier…", partial(self._load, self._entries[PAGE - 1].seq), key=EARLIER)

    def note(self) -> tuple[str, Tone]:
        return "" if self._entries else "Nothing has happened yet", "neutral"

    def keys(self) -> list[Key]:
        return [*super().keys(), *self.nav.look_key(any(each.report.secret for each in self._entries))]

    def _open(self, entry: Entry) -> None:
        self.nav.open(EntryScreen(self.nav, entry))


class EntryScreen(ReportScreen):
    def __init__(self, nav: Navigator, entry: Entry) -> None:
        super().__init__(nav, entry.report)
        self.entry = entry

    def build(self) -> Iterator[Item]:
        amend = partial(self.nav.seated.amend, self.entry)
        if self.report.faces:
            yield item("Fix a face", partial(fix_a_face, self.nav, self.report, amend), key=FIX)
        yield item("Change who or how", self._change, key=CHANGE)
        yield item("Strike out", partial(amend, replay.STRIKE), key=STRIKE)

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("back", "Back", self.nav.back)]

    def _change(self) -> None:
        table = self.nav.seated
        before = table.rewound(self.entry)[0]
        game = table.game.for_state(before)
        if self.report.step.action not in game.actions:
            raise Refusal("The game no longer has this action")

        def send(step: Step, _warned: bool) -> None:
            table.amend(self.entry, replay.with_step(self.report, step))

        self.nav.open(Form(self.nav, Draft(game, before, self.report.step, send), amending=True))
