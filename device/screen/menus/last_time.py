"""What happened last time: shown when the box wakes, and for any evening from the table's menu.

It tells only what the players may know, since the GM may have been preparing.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from device.errors import Problem
from device.screen.drawing.model import StoryView, View
from device.screen.menu import Menu, brief
from device.screen.menus.result import ResultScreen
from device.screen.navigation import Key, Navigator, Screen
from device.table.recap import Recap
from device.table.summary import Summary
from device.table.viewer import PLAYERS

MOST_LINES = 40  # of each section
LONGEST_NAME = 8


def _view(summary: Summary, page: int) -> View:
    sections = tuple(
        (heading, tuple(replace(line, text=brief(line.text, 500)) for line in lines[:MOST_LINES]))
        for heading, lines in summary.sections()
    )
    return StoryView(summary.title, sections or (("Nothing changed", ()),), page)


class LastTimeScreen(Screen):
    """It lies over the party, and each key does what it would do there. So it never costs a press."""

    title = "Last time"
    idle = True

    def __init__(self, nav: Navigator, summary: Summary) -> None:
        super().__init__(nav)
        self._summary, self._party = summary, nav.stack[0]

    def view(self) -> View:
        return _view(self._summary, self.page)

    def keys(self) -> list[Key]:
        party = self._party
        assert isinstance(party, Menu)
        keys = [replace(key, run=partial(self._through, key.run)) for key in party.keys()]  # noqa: SIM118
        moves = [replace(key, label="Party") for key in keys if key.button in ("up", "down") and not key.hold]
        chosen = brief(party.items[party.cursor].row.label, LONGEST_NAME)  # the cursor cannot be seen
        others = (
            replace(key, label=chosen) if (key.button, key.hold) == ("ok", False) else key
            for key in keys
            if key.button not in ("up", "down")
        )
        return [*others, *(moves or [Key("down", "Party", self.nav.home)]), self.more()]

    def digit(self, digit: str) -> bool:
        self.nav.home()
        return self._party.digit(digit)

    def _through(self, run: Callable[[], None]) -> None:
        self.nav.home()
        run()


def greet(nav: Navigator) -> None:
    """Once for each state of a campaign, and never over a throw, a menu or a notice."""
    table = nav.table
    resting = nav.top is nav.stack[0] or isinstance(nav.top, ResultScreen)
    if not (table and resting) or table.pending or nav.greeted == nav.host.snapshot.seen:
        return
    nav.greeted, view = nav.host.snapshot.seen, nav.host.view(PLAYERS)
    with suppress(Problem):  # a failing disk is told of when it matters
        if view.wakes() and (summary := view.last_time(table.save)):
            nav.home()
            nav.open(LastTimeScreen(nav, summary))


class RecapScreen(Screen):
    title = "Recap"

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._turn_to(None)

    def _turn_to(self, number: int | None) -> None:
        self._open: Recap = self.nav.host.view(PLAYERS).recap(self.nav.seated.save, number)
        self._shown, self.page = self._open, 0

    def refresh(self) -> None:
        looking = self.nav.looking
        self._shown = self.nav.view.recap(self.nav.seated.save, self._open.number) if looking else self._open

    def view(self) -> View:
        return _view((self._shown if self.nav.looking else self._open).summary, self.page)

    def keys(self) -> list[Key]:
        earlier, later = self._open.earlier, self._open.later
        turns = [Key("down", "Earlier", partial(self._turn_to, earlier), repeats=False)] if earlier else []
        turns += [Key("ok", "Later", partial(self._turn_to, later))] if later else []
        return [*turns, self.more(), *self.nav.look_key(True), *super().keys()]
