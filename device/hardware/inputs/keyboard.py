"""A USB keyboard, for typing text on the box. It is read as a US or UK one.

It is opened only while the screen wants text. So it may be plugged in at any time, costs nothing in play,
and otherwise stays free for the Pi's own console.
"""

import fcntl
import select
import struct
import threading
from contextlib import suppress
from io import FileIO
from pathlib import Path

from device.events import Event, Press, Text
from device.inbox import Inbox

FOLDER = Path("/dev/input/by-id")
LOOK_EVERY = 0.25

# From linux/input.h and linux/input-event-codes.h.
INPUT_EVENT = struct.Struct("llHHi")
EV_KEY, EVIOCGRAB = 1, 0x40044590
SHIFTS, CAPS_LOCK = (42, 54), 58
ROWS = {
    2: ("1234567890-=", "!@#$%^&*()_+"),
    16: ("qwertyuiop[]", "QWERTYUIOP{}"),
    30: ("asdfghjkl;'`", 'ASDFGHJKL:"~'),
    43: ("\\zxcvbnm,./", "|ZXCVBNM<>?"),
    57: (" ", " "),
    71: ("789-456+1230.", "789-456+1230."),
}
CHARACTERS = {
    code: pair for first, row in ROWS.items() for code, pair in enumerate(zip(*row, strict=True), first)
}
PRESSES = {
    1: Press("back", "hold"),
    14: Press("back"),
    15: Press("down"),
    28: Press("ok"),
    96: Press("ok"),
    103: Press("up"),
    108: Press("down"),
}


class Keyboard:
    def __init__(self, inbox: Inbox, folder: Path = FOLDER) -> None:
        self._inbox, self._folder = inbox, folder
        self._stop: threading.Event | None = None
        self._shifts: set[int] = set()
        self._capitals = False
        self._reading = threading.Lock()  # one reader must let go of the keyboard before the next takes it

    def listen(self, on: bool) -> None:
        if on and not self._stop:
            self._stop = threading.Event()
            self._shifts.clear()
            threading.Thread(
                target=self._read_alone, args=(self._stop,), name="keyboard", daemon=True
            ).start()
        elif self._stop and not on:
            self._stop.set()
            self._stop = None

    def close(self) -> None:
        self.listen(False)

    def _read_alone(self, stop: threading.Event) -> None:
        with self._reading:
            self._read(stop)

    def _read(self, stop: threading.Event) -> None:
        files: dict[Path, FileIO] = {}
        while not stop.is_set():
            for path in set(self._folder.glob("*-event-kbd")) - files.keys():
                with suppress(OSError):
                    files[path] = FileIO(path)
                    fcntl.ioctl(files[path], EVIOCGRAB, 1)  # or the login prompt would get the text too
            ready = select.select(files.values(), (), (), LOOK_EVERY)[0]
            for path in [path for path, file in files.items() if file in ready]:
                data = b""
                with suppress(OSError):
                    data = files[path].read(64 * INPUT_EVENT.size)
                if not data:  # unplugged
                    files.pop(path).close()
                for *_, kind, code, value in INPUT_EVENT.iter_unpack(data):
                    if kind == EV_KEY and not stop.is_set() and (event := self._event(code, value)):
                        self._inbox.put("keyboard", event)
        for file in files.values():
            file.close()

    def _event(self, code: int, value: int) -> Event | None:
        """`value` is 0 for up, 1 for down and 2 for a repeat, which would run on into the next screen."""
        if code in SHIFTS:
            (self._shifts.add if value else self._shifts.discard)(code)
        if value != 1:
            return None
        self._capitals ^= code == CAPS_LOCK
        if code not in CHARACTERS:
            return PRESSES.get(code)
        character = CHARACTERS[code][bool(self._shifts)]
        return Text(character.swapcase() if self._capitals else character)
