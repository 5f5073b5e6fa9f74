"""The box's screens, as a stack that follows the table.

Screens only send commands. `sync` then looks at what came of it: a request is put on top, and a new revision
is shown as a result. So whoever acted, the screen never shows anything that is not on disk.

What a phone does never takes the screen from someone who is part of the way through a menu. It waits in the
strip at the top until they are done.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from device.config import DeviceConfig
from device.errors import Problem
from device.events import PartStatus
from device.inbox import Inbox
from device.screen.cards import wheel_of
from device.screen.drawing.model import Frame, Hint, Wheel
from device.screen.menu import brief
from device.screen.menus import routes
from device.screen.menus.campaigns import offer_backup
from device.screen.menus.last_time import greet
from device.screen.menus.party import PartyScreen
from device.screen.menus.pending import ask_to_displace, pending_screen, request_identity
from device.screen.menus.rescue import tell_of_damaged_entries
from device.screen.menus.result import Refused, ResultScreen
from device.screen.navigation import Key, Navigator, Screen
from device.screen.peripherals import Peripherals
from device.storage.backups import DamagedEntries
from device.storage.database import Damaged
from device.table import shown
from device.table.campaign import Table
from device.table.commands import Busy, Command, Seen, Stale
from device.table.viewer import BOX, SCREEN
from rules.errors import Mistake, Refusal
from rules.words import sentence

REACTION = 1.0  # seconds in which a press was surely meant for what was on the screen before


class Console(Navigator):
    def __init__(self, config: DeviceConfig, inbox: Inbox, peripherals: Peripherals) -> None:
        super().__init__(config, inbox, peripherals)
        self.host.face_watchers.append(peripherals.correct_camera)
        self._followed: Table | None = None
        self._seen = self._seen_before = Seen()
        self._changed_at = self._replaced_at = -REACTION  # by someone who is not at the box
        self._shown: Screen | None = None
        self._request: tuple[object, ...] = ()
        self._pending_screen: Screen | None = None
        self._prompted: tuple[object, ...] = ()
        self._notices_told = 0
        self._bluetooth = shown.DiceList()

    def switch(self, table: Table | None, screen: Screen | None = None) -> None:
        self.host.seat(table)
        self._start_over(screen)
        self.sync()

    def _start_over(self, screen: Screen | None = None) -> None:
        self._cut(0)
        self._followed, self._seen, self._request = self.table, self.host.snapshot.seen, ()
        self.open(screen or PartyScreen(self))

    def close(self) -> None:
        for closer in self.closers:
            closer()
        if self.table:
            self.table.save.close()

    def report(self, status: PartStatus) -> None:
        self.peripherals.report(status)
        self.top.refresh()

    # Acting

    @property
    def just_replaced(self) -> bool:
        """A phone has changed the screen too lately for anyone to have read it."""
        return self.clock() < self._replaced_at + REACTION

    def do(self, command: Command) -> None:
        unread = self.clock() < self._changed_at + REACTION and not self.top.replies
        try:
            self.host.do(replace(command, seen=self._seen_before if unread else self.host.snapshot.seen), BOX)
        except Busy as busy:
            ask_to_displace(self, str(busy), command)
        else:
            self.last_command = command

    def take(self, line: shown.Item, then: shown.Item | None = None) -> None:
        routes.take(self, line)
        if then and self.seated.revision != self._seen.revision:
            self.sync()
            routes.take(self, then)

    @contextmanager
    def acting(self, remote: bool = False) -> Iterator[None]:
        """Whatever the game or the disk refuses within is told on screen."""
        try:
            try:
                yield
            finally:
                self.sync(remote)
            return
        except Stale as stale:
            self.notify(str(stale))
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

    # Following the table

    def sync(self, remote: bool = False) -> None:
        top, before = self.top, self._seen
        if self.table is not self._followed:
            lost = any(each.unsaved for each in self.stack)
            self._start_over()
            greet(self)
            if remote:
                self.notify("A phone opened this campaign" + (". Your edits were not saved" if lost else ""))
        seen, bluetooth = self.host.snapshot.seen, self.host.snapshot.bluetooth
        if seen != self._seen or bluetooth != self._bluetooth:
            self._shown, self._bluetooth = None, bluetooth
        if self.table:
            self._follow(seen, remote)
        self._seen = seen
        if remote and seen != before:
            if self.clock() >= self._changed_at + REACTION:
                self._seen_before = before
            self._changed_at = self.clock()
            if self.top is not top and not (
                top.replies and self.top.replies and before.prompt == seen.prompt
            ):
                self._replaced_at = self.clock()
        elif seen != before:
            self._changed_at = -REACTION
        self._tell_notices()
        if self.top is not self._shown:
            self._shown, self.pages = self.top, 1
            self.top.refresh()
        top = self.top
        own_entry = top.wants_text or (top.gathers_digits and not top.replies)
        prompted = (
            self.table,
            top.replies and seen.prompt,
            top.gathers_digits,
            own_entry and top,
            self._replaced_at,
        )
        if prompted != self._prompted:
            self._prompted, self.typed = prompted, ""
            self.prompt += 1

    def _follow(self, seen: Seen, remote: bool) -> None:
        request, was_showing = request_identity(self.table), self._pending_screen in self.stack
        if not _same(request, self._request):
            if self._pending_screen and was_showing:
                self._cut(self.stack.index(self._pending_screen))
            self._request, self._pending_screen = request, None
        if seen.prompt != self._seen.prompt:
            self.set_aside = False
        if seen.revision != self._seen.revision:
            self.peripherals.loose = ()
            self._show_latest(remote and not was_showing)  # whoever gave the last die, the result is shown
            self.set_aside = bool(request) and seen.prompt == self._seen.prompt and not remote
        waiting = self.host.snapshot.request
        own = waiting and waiting.intent.owner == BOX
        if (
            request
            and self._pending_screen not in self.stack
            and not self.set_aside
            and (own or self.top.idle)
        ):
            self._pending_screen = pending_screen(self)
            self.open(self._pending_screen)

    def _show_latest(self, remote: bool) -> None:
        party = self.stack[0]
        assert isinstance(party, PartyScreen)
        busy = remote and not self.top.idle
        party.follow(move=not busy)
        if not busy:
            self._cut(1)
            self.open(ResultScreen(self))
            return
        here = self.seated.state.sheets
        gone = (
            depth for depth, each in enumerate(self.stack) if not all(name in here for name in each.about)
        )
        note = ""
        if depth := next(gone, 0):
            lost = any(each.unsaved for each in self.stack[depth:])
            self._cut(depth)
            note = "Your edits were not saved. " if lost else ""
        latest = self.host.view(SCREEN).latest()
        assert latest
        self.notify(brief(f"{note}From a phone: {latest.title}: {latest.headline}", 110))

    def _tell_notices(self) -> None:
        for notice in self.host.snapshot.notices:
            if notice.number > self._notices_told and BOX in notice.to:
                self.notify(brief(notice.text, 120))
            self._notices_told = max(self._notices_told, notice.number)

    # What is on the glass

    def live_keys(self) -> list[Key]:
        return [key for key in self.top.keys() if self.has(key.button)]  # noqa: SIM118

    def frame(self, keys: list[Key]) -> Frame:
        hints = tuple(Hint(key.button, key.label, key.hold, key.paging) for key in keys)
        alert = self.message or self._meanwhile() or self.peripherals.alert or self._bluetooth.alert
        return Frame(self.top.title, self.top.view(), hints, self._corner(), alert, wheels=self._wheels())

    def _meanwhile(self) -> str:
        if not self._request or self._pending_screen in self.stack:
            return ""
        waiting = self.host.view(SCREEN).waiting()
        return f"Waiting: {brief(waiting.title, 40)}" if waiting else ""

    def _wheels(self) -> tuple[Wheel, ...]:
        counters = self.view.counters() if self.table and self.top is self.stack[0] else ()
        return tuple(filter(None, map(wheel_of, counters)))[:3]

    def _corner(self) -> str:
        if not self.table:
            return ""
        head = self.view.head()
        when = f"Round {head.round}" if head.round else f"Day {head.day}" if head.day else ""
        return ", ".join(filter(None, (when, "secret" if head.secret else "")))


def _same(one: tuple[object, ...], other: tuple[object, ...]) -> bool:
    return len(one) == len(other) and all(a is b for a, b in zip(one, other, strict=True))
