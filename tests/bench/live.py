"""The real daemon on a thread of its own, worked from outside as the box is, and the floor beside it.

Edges come from mock pins, faces as the tray's lines down a pseudo-terminal, and frames go through the panel
driver into a file laid out as a framebuffer. Only the pauses of a human hand are skipped.
"""

import os
import queue
import random
import select
import sqlite3
import tempfile
import threading
import time
import tty
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path

import pygame
from gpiozero.pins.mock import MockFactory
from msgspec.structs import replace

from device import events, yamlfile
from device.config import read_config
from device.hardware.displays import open_display
from device.hardware.displays.panel import MASKS
from device.hardware.inputs.gestures import QUIET
from device.hardware.tray import codec
from device.inbox import Inbox
from device.screen import drawing
from device.screen.drawing.typeface import FILES
from device.screen.editors.base import Editor
from device.screen.menus.face_picker import FATE_DIGITS
from device.screen.menus.form import Form
from device.screen.menus.result import Refused, ResultScreen
from device.screen.menus.throw import ThrowScreen
from device.startup import assemble, open_campaign
from tests.device.hardware.displays import fake_panel

SIZE = (320, 240)
PATIENCE = 20


class Floor:
    """One FULL commit of one short row, then five lines of plain text drawn and written as one frame."""

    def __init__(self, folder):
        self._db = sqlite3.connect(folder / "floor.db", isolation_level=None)
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (line)"
        )
        pygame.font.init()
        self._font = pygame.font.Font(Path(drawing.__file__).with_name("fonts") / FILES["plain"], 18)
        self._surface, self._pixels = pygame.Surface(SIZE, 0, 32), pygame.Surface(SIZE, 0, 16, MASKS[16])
        self._panel = os.open(folder / "floor.fb", os.O_RDWR | os.O_CREAT)
        self._numbers = count()

    def time(self):
        began, number = time.perf_counter(), next(self._numbers)
        lines = (
            "Mara, Strength 12",
            "Success",
            f"d20 {number % 20 + 1} + Strength 2",
            "Fatigue 1",
            f"Action {number}",
        )
        self._db.execute("INSERT INTO log VALUES (?)", (" ".join(lines),))
        self._surface.fill("black")
        for place, line in enumerate(lines):
            self._surface.blit(self._font.render(line, True, "white"), (8, 8 + 40 * place))
        self._pixels.blit(self._surface, (0, 0))
        os.pwrite(self._panel, self._pixels.get_buffer(), 0)
        return time.perf_counter() - began

    def close(self):
        self._db.close()
        os.close(self._panel)


class Wire:
    """The tray's end of the cable, with no firmware behind it to share the daemon's interpreter."""

    def __init__(self):
        self.end, self._other_end = os.openpty()
        tty.setraw(self._other_end)
        self.port, self._reader = os.ttyname(self._other_end), codec.Reader(codec.HOST)
        self._token, self._numbers, self._judged = None, count(1), 0

    def listen(self, seconds=0):
        while select.select([self.end], [], [], seconds)[0]:
            seconds = 0
            for kind, *fields in self._reader.feed(os.read(self.end, 4096)):
                if kind == "table" and fields[0] != "0000b007":
                    os.write(self.end, codec.encode("hello", codec.VERSION, "0000b007"))
                elif kind == "table":
                    self._token, self.prompt, self.mode = fields[1], fields[3], fields[4]
                    os.write(self.end, codec.encode("here", *fields[1:3]))
                elif fields[2] in ("yes", "no"):
                    self._judged = int(fields[1])
        return self._token

    def enter(self, kind, value):
        """A key or a number, for the prompt last heard. Returns once the daemon has dealt with it."""
        number = next(self._numbers)
        os.write(self.end, codec.encode(kind, self._token, number, self.prompt, value))
        deadline = time.monotonic() + PATIENCE
        while self._judged < number:
            assert time.monotonic() < deadline, "the daemon does not answer"
            self.listen(1)

    def line(self, kind, prompt, value):
        return codec.encode(kind, self._token, next(self._numbers), prompt, value)

    def close(self):
        os.close(self.end)
        os.close(self._other_end)


class Live:
    def __init__(self, case, **settings):
        self.stack = stack = ExitStack()
        self.root = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=case.scratch)))
        self.chance, self._skipped, self._written = random.Random(1), 0.0, []
        self._pins, self._wire = MockFactory(), stack.enter_context(closing(Wire()))
        self._done = queue.SimpleQueue()
        fake_panel.plug(self.root, 1, "fb_st7789v", SIZE)
        config = read_config(
            yamlfile.parse("display: {kind: panel, size: [320, 240], dim_after: 0}", "bench")
        )
        local = {"tray": self._wire.port, "web_host": "127.0.0.1", "web_port": 0}
        self.config, inbox = replace(config, data_dir=case.data_dir, **local | settings), Inbox()
        display = open_display(self.config, inbox, self.root)
        self._note_frames(display)
        self.daemon = assemble(
            stack, self.config, inbox, display, pin_factory=self._pins, clock=self._clock, strict=True
        )
        self.console = self.daemon.console
        self._thread = threading.Thread(target=self._run, name="table", daemon=True)
        self._thread.start()
        self.on_table(self.daemon.backups.wait)
        while not (self._wire.listen(0.01) and self.console.has_keypad):
            assert self._thread.is_alive()

    def _clock(self):
        return time.monotonic() + self._skipped

    def _note_frames(self, display):
        show = display.show

        def show_and_note(*frame):
            show(*frame)
            self._written.append(time.perf_counter())
            self._done.put(None)

        display.show = show_and_note

    def _run(self):
        with self.stack:
            open_campaign(self.daemon)
            self.daemon.run()
            self.daemon.backups.wait()

    def close(self):
        self.daemon.stop()
        self._thread.join()

    def on_table(self, work):
        """Returns once the daemon has done that, and all that came before."""
        answer = queue.SimpleQueue()
        self.daemon.inbox.put("buttons", events.Job(lambda: answer.put(work())))
        return answer.get(timeout=PATIENCE)

    def _until_frame(self, cause):
        """Seconds from `cause` to the first frame written."""
        self._wire.listen()
        time.sleep(0.001)  # the daemon is asleep when an input comes, as it is at the table
        while not self._done.empty():
            self._done.get()
        self._written.clear()
        began = time.perf_counter()
        cause()
        self._done.get(timeout=PATIENCE)
        self.on_table(int)
        return self._written[0] - began

    def press(self, button):
        pin = self._pins.pin(self.config.buttons[button])
        self._skipped += 2 * QUIET
        seconds = self._until_frame(pin.drive_low)
        self._skipped += 2 * QUIET
        pin.drive_high()
        self.on_table(int)
        return seconds

    def type_face(self):
        self._wire.listen()
        prompt, picker = self.console.prompt, self.console.top
        if picker.one_press:
            line = self._wire.line("key", prompt, self.chance.choice(list(FATE_DIGITS)))
        else:
            line = self._wire.line("number", prompt, self.chance.randint(1, picker.wanted().sides))
        return self._until_frame(lambda: os.write(self._wire.end, line))

    def action(self):
        """The next character's test, from the party and back. Each press's time, and the last face's."""
        console, presses = self.console, [self.press("down")]
        while console.top.cursor >= len(console.table.state.sheets):
            presses.append(self.press("down"))
        presses += [self.press("ok"), self.press("ok")]
        if isinstance(console.top, Editor):
            presses += [self.press("down") for _ in range(self.chance.randint(1, 3))]
        revision = console.table.revision
        while console.table.revision == revision:
            if isinstance(console.top, Refused):  # the cursor has come round to "none"
                self.on_table(console.home)
                return self.action()
            if isinstance(console.top, ThrowScreen):
                face = self.type_face()
            else:
                presses.append(self.press("roll" if isinstance(console.top, Editor | Form) else "ok"))
        assert isinstance(console.top, ResultScreen)
        return [*presses, self.press("back")], face
