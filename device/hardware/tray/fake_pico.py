"""A Pico's edges, faked: pins, the ADC, the ring, the watchdog, the clock and USB serial.

It keeps to MicroPython's subset, so that the same fake serves a real interpreter in the tests.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:  # MicroPython has no typing module
    from typing import Any

TICKS = 1 << 30
STDIN_BYTES = 512
WATCHDOG_LIMIT_MS = 8388
STALL_MS = 500
CTRL_C = b"\x03"
ROWS, COLUMNS, PIEZO = (2, 3, 4, 5), (6, 7, 8, 9), 26
KEYPAD = ("123A", "456B", "789C", "*0#D")


class Reset(BaseException):
    """The board starts again: by `machine.reset()`, its watchdog or Ctrl-D."""


class Names:
    """Stands in for a module or one of its objects."""

    def __init__(self, **names: object) -> None:
        for name, value in names.items():
            setattr(self, name, value)


class Pin:
    IN, OUT, OPEN_DRAIN, PULL_UP = 0, 1, 2, 1
    pico: "FakePico"

    def __init__(self, name: int | str, mode: int = 0, pull: int = 0, value: int = 0) -> None:
        self.name = name
        self._pulled_up = pull == self.PULL_UP
        self.value(value)

    def value(self, level: int | None = None) -> int:
        if level is not None:
            self.pico.levels[self.name] = int(level)
        elif self.name in COLUMNS:
            return int(self._pulled_up and not self.pico.is_grounded(self.name))
        return self.pico.levels[self.name]


class Strip:
    def __init__(self, pico: "FakePico", count: int) -> None:
        self._pico = pico
        self._colours = [(0, 0, 0)] * count

    def __setitem__(self, at: int, colour: tuple[int, int, int]) -> None:
        self._colours[at] = colour

    def __getitem__(self, at: int) -> tuple[int, int, int]:
        return self._colours[at]

    def write(self) -> None:
        self._pico.pixels = list(self._colours)


class Poll:
    def register(self, stream: "Stream", mask: int) -> None:
        self._stream, self._mask = stream, mask

    def poll(self, timeout: int) -> list[tuple["Stream", int]]:
        return [(self._stream, self._mask)] if self._stream.is_ready(self._mask) else []


class Stream:
    POLLIN, POLLOUT = 1, 4

    def __init__(self) -> None:
        self.buffer = self
        self.received = self.written = b""
        self.has_room = True
        self.stalled_ms = 0

    def is_ready(self, mask: int) -> bool:
        return bool(self.received) if mask == self.POLLIN else self.has_room

    def read(self, count: int) -> bytes:
        data, self.received = self.received[:count], self.received[count:]
        return data

    def write(self, data: bytes) -> None:
        if self.has_room:
            self.written += data
        else:
            self.stalled_ms += STALL_MS


class FakePico:
    def __init__(self, urandom: "Any") -> None:
        self._urandom = urandom
        self.now = TICKS - 1000  # every run crosses the wrap
        self.levels: dict[int | str, int] = {}
        self.pixels: list[tuple[int, int, int]] = []
        self.usb = Stream()
        self.watchdog_ms = 0
        self._fed = 0
        self._keys = ""
        self._switches: list[tuple[int, int]] = []
        self._piezo = 0

    def set(self, ms: int, keys: str, piezo: int, received: bytes) -> bool:
        """Moves the world on. True if the bytes hold Ctrl-C, which never reaches stdin."""
        self.now += ms + self.usb.stalled_ms
        self.usb.stalled_ms = 0
        if keys != self._keys:
            self._keys = keys
            self._switches = [
                (ROWS[y], COLUMNS[row.index(key)])
                for key in keys
                for y, row in enumerate(KEYPAD)
                if key in row
            ]
        if 0 < self.watchdog_ms <= self.now - self._fed:
            raise Reset
        self._piezo = piezo
        self.usb.received = (self.usb.received + received.replace(CTRL_C, b""))[:STDIN_BYTES]
        return CTRL_C in received

    def take_written(self) -> bytes:
        written, self.usb.written = self.usb.written, b""
        return written

    def repl(self) -> None:
        """What is left when main.py ends: it echoes, and Ctrl-D on an empty line starts again."""
        typed = self.usb.read(STDIN_BYTES)
        if b"\r\x04" in typed:
            raise Reset
        self.usb.write(typed.replace(b"\n", b"").replace(b"\r", b"\r\n>>> "))

    def describe(self, tray: "Any") -> dict[str, "Any"]:
        """The fields of `board.Status`."""
        return {
            "prompt": int(tray.uplink.prompt) if tray.uplink.linked else None,
            "ring": tray.ring.showing or "",
            "pixels": self.pixels,
            "digits": tray.entry.digits,
            "spoiled": tray.entry.spoiled,
            "unsettled": len(tray.uplink.outbox),
            "watchdog": bool(self.watchdog_ms),
        }

    def is_grounded(self, column: int | str) -> bool:
        """Current flows through any chain of closed keys, which is what makes ghosts."""
        reached = [column]
        for pin in reached:
            for switch in self._switches:
                if pin in switch:
                    reached.extend([end for end in switch if end not in reached])
        return len(reached) > 1 and any(pin in ROWS and self.levels.get(pin) == 0 for pin in reached)

    def modules(self) -> dict[str, Names]:
        class OwnPin(Pin):
            pico = self

        return {
            "machine": Names(Pin=OwnPin, ADC=self._adc, WDT=self._watchdog, reset=self._reset),
            "neopixel": Names(NeoPixel=lambda pin, count: Strip(self, count)),
            "os": Names(urandom=self._urandom),
            "select": Names(poll=Poll, POLLIN=Stream.POLLIN, POLLOUT=Stream.POLLOUT),
            "sys": Names(stdin=self.usb, stdout=self.usb),
            "time": Names(
                ticks_ms=lambda: self.now % TICKS,
                ticks_diff=lambda later, earlier: (later - earlier + TICKS // 2) % TICKS - TICKS // 2,
            ),
        }

    def _adc(self, pin: Pin) -> Names:
        return Names(read_u16=lambda: self._piezo if pin.name == PIEZO else 0)

    def _watchdog(self, timeout: int) -> Names:
        if timeout > WATCHDOG_LIMIT_MS:
            raise ValueError("timeout exceeds 8388")
        self.watchdog_ms = timeout
        self._feed()
        return Names(feed=self._feed)

    def _feed(self) -> None:
        self._fed = self.now

    def _reset(self) -> None:
        raise Reset
