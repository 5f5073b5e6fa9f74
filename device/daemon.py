"""The table's thread: one event at a time, then the disk, then the screen, the tray and the phones."""

import time
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from device import events
from device.appliance.notify import Notifier
from device.errors import Problem, warn
from device.events import Button, Event, PartStatus
from device.hardware.displays import Display
from device.hardware.inputs.gestures import Gestures
from device.screen import controls
from device.screen.console import Console
from device.screen.drawing.model import Frame, ProgressView
from device.screen.drawing.painter import Painter
from device.screen.menus.bluetooth_throws import hear, see_once
from device.screen.menus.camera_throws import wanted_of_camera
from device.screen.menus.last_time import greet
from device.screen.menus.result import Refused
from device.storage.backups import BackupScheduler, DamagedEntries
from device.storage.database import Damaged
from device.storage.savefile import SaveFile
from device.table.commands import Cancel
from device.table.viewer import BOX

WAKING = (events.TrayTyping, events.TrayNumber, events.Seen, events.PhoneText, events.DieLanded)
EDGE_LANES = ("buttons", "window")
PROGRESS_EVERY = 0.25  # seconds; shorter work shows none


class Daemon:
    """With `strict`, a fault in Trayside's own code is raised, and not survived."""

    def __init__(
        self,
        console: Console,
        display: Display,
        clock: Callable[[], float] = time.monotonic,
        strict: bool = False,
    ) -> None:
        self.console, self.display, self.inbox = console, display, console.inbox
        self.painter = Painter(display.size)
        self.frame: Frame | None = None
        self.frames_drawn = 0
        self.backups = BackupScheduler(self._backed_up)
        self.stopping = False
        self._clock, self._strict = clock, strict
        console.clock = console.host.faces.clock = clock
        self._gestures = Gestures()
        self._holdable: set[Button] = set()
        self._notifier = Notifier()
        self._dim = False
        self._last_input = clock()
        self._watched: object = None
        self._drawn_at = clock()
        console.host.progress = self._show_progress

    def run(self, pump: Callable[[], None] | None = None) -> None:
        """Until `stop`. A desktop window must be pumped; otherwise the loop sleeps until it has work."""
        self._notifier.ready()
        while not self.stopping:
            if pump:
                pump()
            self.turn(1 / 60 if pump else None)
        self._notifier.stopping()

    def stop(self) -> None:
        """Safe in a signal handler."""
        self.stopping = True
        self.inbox.wake()

    def turn(self, patience: float | None = 0) -> bool:
        """Handles one event, and whatever time has made due. False if there was no event."""
        if table := self.console.table:
            self.backups.notice(table.save, table.revision)
        now = self._clock()
        times = (self._gestures.due(), self._notifier.due(now), self._dim_at(), self.console.top.due)
        waits = [max(0.0, at - now) for at in times if at is not None]
        event = self.inbox.get(min(waits if patience is None else [patience, *waits], default=None))
        if isinstance(event, events.Edge):
            self._press(self._gestures.edge(event, () if self._dim else self._holdable))
        elif event:
            self.handle(event)
        now = self._clock()
        if not any(map(self.inbox.holds, EDGE_LANES)):
            self._press(self._gestures.tick(now))
        self._notifier.tick(now)
        if (top := self.console.top).due is not None and now >= top.due and not self.inbox.holds("tray"):
            top.due = None
            top.tick()
            self.show()
        if (dim_at := self._dim_at()) is not None and now >= dim_at:
            self._set_dim(True)
            self.show()
        return event is not None

    def _press(self, presses: list[events.Press]) -> None:
        for press in presses:
            self.handle(press)

    def handle(self, event: Event) -> None:
        console, taken, self._drawn_at = self.console, False, self._clock()
        try:
            unwatched = isinstance(event, events.DieLanded) and not console.top.replies
            with console.acting(remote=unwatched or isinstance(event, events.Job)):
                taken = not self._only_wakes(event) and self._apply(event)
            try:
                self.show()
            except Problem as problem:  # a screen may read the save file to make its lines
                console.home()
                console.trouble(problem)
                console.sync()
                self.show()
        except Exception as fault:
            self._survive(fault)
        if console.peripherals.tray and isinstance(event, events.TrayKey | events.TrayNumber):
            # A refusal by the game is still an entry that arrived.
            console.peripherals.tray.answer(event, taken or isinstance(console.top, Refused))

    def _survive(self, fault: Exception) -> None:
        if self._strict:
            raise fault
        warn("a fault in Trayside itself", with_traceback=True)
        console = self.console
        if console.table:
            with suppress(Exception):
                console.host.do(Cancel(), BOX)
            console.switch(console.table)
        console.home()
        console.notify("Trayside slipped. The history shows all that was saved")
        self.show()

    def _only_wakes(self, event: Event) -> bool:
        pressed = isinstance(event, events.Press | events.TrayKey | events.Text)
        if not (pressed or isinstance(event, WAKING)):
            return False
        was_dim = self._dim
        self._wake()
        if not (isinstance(event, events.Press) and event.gesture == "let_go"):
            self.console.message = ""
        if was_dim and pressed:
            self._gestures.swallow()
        return was_dim and pressed

    def _apply(self, event: Event) -> bool:
        console = self.console
        if console.top.notice(event):
            return True
        match event:
            case events.Press():
                return controls.press(console, event)
            case events.TrayKey() | events.TrayNumber():
                return controls.keypad(console, event)
            case events.TrayTyping(digits, prompt) if prompt == console.prompt:
                console.typed = digits
            case events.Text(text):
                return console.top.text(text)
            case events.PhoneText():
                console.notify("A phone's text came too late: the box had moved on")
            case events.TraySettled() if console.peripherals.camera:
                console.peripherals.camera.settled()
            case events.Seen():
                see_once(console, event)
            case events.DieLanded():
                hear(console, event)
            case events.DieStatus() | events.RadioStatus():
                console.host.hear(event)
            case PartStatus():
                console.report(event)
            case events.Job(run):
                run()
            case events.Stop():
                self.stop()
        return True

    # After each event

    def show(self) -> None:
        console, table = self.console, self.console.table
        open_throw = table and table.attempt and table.attempt.open_throw
        faces = sum(map(len, open_throw.faces)) if open_throw else 0
        watched = (table, table and (table.revision, table.name), console.prompt, faces)
        changed, self._watched = watched != self._watched, watched
        if changed:
            self._wake()
        self._draw()
        peripherals, top, rack = console.peripherals, console.top, console.host.rack
        if peripherals.tray:
            peripherals.tray.show(console.prompt, "number" if top.gathers_digits else "keys", top.light)
        if peripherals.keyboard:
            peripherals.keyboard.listen(top.wants_text)
        if peripherals.camera:
            peripherals.camera.expect(console.prompt, *wanted_of_camera(console))
        lights = rack.take_lights()
        if peripherals.dice:
            peripherals.dice.follow(rack.given, rack.searches, lights)
        if changed:
            for watcher in console.watchers:
                watcher()

    def _draw(self) -> None:
        keys = self.console.live_keys()
        self._holdable = {key.button for key in keys if key.hold}
        frame = self.console.frame(keys)
        self._paint(replace(frame, dim=True) if self._dim else frame)
        self.console.pages = self.painter.pages

    def _show_progress(self, what: str, done: int, total: int) -> None:
        """Called from within long work. The watchdog is fed too, since the box has not hung."""
        if (now := self._clock()) >= self._drawn_at + PROGRESS_EVERY:
            self._drawn_at = now
            self._notifier.tick(now)
            self._paint(Frame("One moment", ProgressView(what, done, total), ()))

    def _paint(self, frame: Frame) -> None:
        if self.painter.size != self.display.size:
            self.painter, self.frame = Painter(self.display.size), None
        if frame != self.frame:
            self.frame = frame
            self.frames_drawn += 1
            self.display.show(self.painter.draw(frame))

    def _dim_at(self) -> float | None:
        after = self.console.config.display.dim_after
        return self._last_input + after if after and not self._dim else None

    def _wake(self) -> None:
        self._last_input = self._clock()
        if self._dim:
            self._set_dim(False)
            if (table := self.console.table) and table.pause and table.pause.over:  # it was left on
                greet(self.console)

    def _set_dim(self, on: bool) -> None:
        self._dim, self.console.looking = on, False
        self.display.dim(on)

    def _backed_up(self, save: SaveFile, problem: Problem | None) -> None:
        """Called on the backup's thread."""
        if isinstance(problem, Damaged | DamagedEntries):
            self.inbox.put("backup", events.Job(lambda: self._condemn(save, problem)))
        elif problem or "backup" in self.console.peripherals.statuses:
            note = str(problem or "").rpartition(": ")[2]
            self.inbox.put("backup", PartStatus("backup", not problem, note))

    def _condemn(self, save: SaveFile, problem: Problem) -> None:
        """Unless the verdict came late: the file of that name may be a restored one by now."""
        if self.console.table and self.console.table.save is save:
            self.console.trouble(problem)
