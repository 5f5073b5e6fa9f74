"""The box's screens, as a stack that follows the table.

Screens only ask the table to do things. `sync` then looks at what came of it: a pending request is put on
top, and a new revision is shown as a result. So whoever acted (buttons, camera or phone), the screen
never shows anything that is not on disk.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from device.config import DeviceConfig
from device.errors import Problem
from device.events import PartStatus
from device.inbox import Inbox
from device.screen.drawing.model import Frame, Hint
from device.screen.menus.campaigns import offer_backup
from device.screen.menus.party import PartyScreen
from device.screen.menus.pending import pending_screen, request_of
from device.screen.menus.rescue import tell_of_damaged_entries
from device.screen.menus.result import Refused, ResultScreen
from device.screen.navigation import Key, Navigator, Screen
from device.screen.parts import Parts
from device.storage.backups import DamagedEntries
from device.storage.database import Damaged
from device.table.campaign import Table
from rules.errors import Mistake, Refusal
from rules.words import sentence


class Console(Navigator):
    def __init__(self, config: DeviceConfig, inbox: Inbox, parts: Parts) -> None:
        super().__init__(config, inbox, parts)
        self._shown: Screen | None = None
        self._revision = 0
        self._request: tuple[object, ...] = ()
        self._pending_screen: Screen | None = None
        self._prompted: tuple[object, ...] = ()

    def switch(self, table: Table | None, screen: Screen | None = None) -> None:
        if self.table and self.table is not table:
            self.table.save.close()
        self._cut(0)
        self.table, self._revision = table, table.revision if table else 0
        self.open(screen or PartyScreen(self))
        self.sync()

    def close(self) -> None:
        for closer in self.closers:
            closer()
        if self.table:
            self.table.save.close()

    def report(self, status: PartStatus) -> None:
        self.parts.report(status)
        self.top.refresh()

    # Following the table

    @contextmanager
    def acting(self, remote: bool = False) -> Iterator[None]:
        """Whatever the game or the disk refuses within is told on screen."""
        try:
            try:
                yield
            finally:
                self.sync(remote)
            return
        except Refusal as refusal:
            self.open(Refused(self, "Not possible", str(refusal)))
        except Mistake as mistake:
            self.open(Refused(self, "Not possible", sentence(mistake.message)))
        except Problem as problem:
            self.trouble(problem)
        self.sync()

    def trouble(self, problem: Problem) -> None:
        path = self.table and self.table.save.path
        if isinstance(problem, Damaged) and path and problem.path == path:
            offer_backup(self, path, problem)
        elif isinstance(problem, DamagedEntries) and self.table:
            tell_of_damaged_entries(self, self.table.save, problem)
        else:
            reason = sentence(str(problem).removeprefix(f"{path}: "))
            self.open(Refused(self, "Nothing was changed", reason, problem))

    def sync(self, remote: bool = False) -> None:
        table = self.table
        request = request_of(table)
        if not _same(request, self._request) and self._pending_screen in self.stack:
            self._cut(self.stack.index(self._pending_screen))
        if table and table.revision != self._revision:
            self._revision, self._shown, self.parts.loose = table.revision, None, ()
            self._show_latest(table, remote and not self._request)
        if not _same(request, self._request):
            self._request = request
            self._pending_screen = pending_screen(self) if request else None
            if self._pending_screen:
                self.open(self._pending_screen)
        if self.top is not self._shown:
            self._shown, self.pages = self.top, 1
            self.top.refresh()
        prompted = (table, *request, (self.top.gathers_digits or self.top.wants_text) and self.top)
        if not _same(prompted, self._prompted):
            self._prompted, self.typed = prompted, ""
            self.prompt += 1

    def _show_latest(self, table: Table, remote: bool) -> None:
        assert table.latest
        party = self.stack[0]
        assert isinstance(party, PartyScreen)
        same_cast = party.follow(table.latest)
        if remote and same_cast and not self.top.idle and not any(each.tied for each in self.stack):
            # Someone is part of the way through a menu: their next press must mean what they think.
            for each in self.stack:
                if isinstance(each, ResultScreen):
                    each.report, each.cursor = table.latest, 0
            self.notify(f"From a phone: {ResultScreen.told(self, table.latest)}")
            return
        self._cut(1)
        self.open(ResultScreen(self, table.latest))

    # What is on the glass

    def live_keys(self) -> list[Key]:
        return [key for key in self.top.keys() if self.has(key.button)]  # noqa: SIM118

    def frame(self, keys: list[Key]) -> Frame:
        hints = tuple(Hint(key.button, key.label, key.hold, key.paging) for key in keys)
        view = self.top.view()
        return Frame(self.top.title, view, hints, self._corner(), self.message or self.parts.alert)

    def _corner(self) -> str:
        if not self.table:
            return ""
        state = self.table.state
        when = f"Day {state.day}" if self.table.game.counts_days else ""
        words = (f"Round {state.scene.round}" if state.scene else when, "secret" if state.secret else "")
        return ", ".join(filter(None, words))


def _same(one: tuple[object, ...], other: tuple[object, ...]) -> bool:
    return len(one) == len(other) and all(a is b for a, b in zip(one, other, strict=True))
