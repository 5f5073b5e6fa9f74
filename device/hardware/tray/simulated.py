"""A tray with no hardware: the real firmware on a fake Pico, at the far end of a pseudo-terminal.

The firmware's clock is fake, and stands still while the host owes it an answer. So nothing sleeps,
a slow host changes nothing, and when `press` returns, whatever the key sent is in the host's inbox.
"""

import select
import threading
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from device.hardware.tray import codec
from device.hardware.tray.board import Board, PythonBoard, Status
from device.hardware.tray.cable import Cable

PATIENCE_S = 30.0
TICK_MS = 20
STARTING_MS = 3000  # the ring says so for this long
LOUD = 20000
BOUNCES_MS = (0, 110, 90, 70, 50)


class SimulatedTray:
    def __init__(self, board: Board | None = None) -> None:
        self._board = board or PythonBoard()
        self._cable = Cable()
        self.port = self._cable.path
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._step(0)
        self._pass(STARTING_MS)
        self._thread = threading.Thread(target=self._stay_awake, name="simulated tray", daemon=True)
        self._thread.start()

    def press(self, key: str) -> None:
        if len(key) != 1 or key not in codec.KEYS:
            raise ValueError(f"the keypad has no {key!r}")
        with self._lock:
            for ms, keys in ((1, key), (1, key), (40, ""), (40, "")):
                self._step(ms, keys)

    def knock(self, level: int = LOUD) -> None:
        self._shake((0,), level)

    def throw(self, level: int = LOUD) -> None:
        """Dice bounce and come to rest."""
        self._shake(BOUNCES_MS, level)

    def advance(self, ms: int) -> None:
        """Lets the firmware's time pass."""
        with self._lock:
            self._pass(ms)

    def wait_for_prompt(self, prompt: int) -> None:
        """Returns once the firmware holds that prompt, and a player would have looked up and seen it."""
        self.wait_until(lambda status: status.prompt == prompt)
        with self._lock:
            while self._board.status().spoiled:
                self._step(TICK_MS)

    def wait_until(self, holds: Callable[[Status], bool]) -> None:
        """Waits, with the firmware's clock stopped, for something that the host is about to send."""
        deadline = monotonic() + PATIENCE_S
        with self._lock:
            self._step(0)
            self._cable.ask_for_table()  # what the firmware holds may be from a host that has just gone
        while True:
            with self._lock:
                self._step(0)
                if self._cable.host_spoke and holds(self._board.status()):
                    return
                if monotonic() > deadline:
                    raise TimeoutError(f"the simulated tray waited in vain: {self._board.status()}")
            self._wait_for_bytes()

    @property
    def status(self) -> Status:
        with self._lock:
            self._step(0)
            return self._board.status()

    @property
    def ring(self) -> str:
        """The name of the pattern on the ring. A flash lasts until `advance` or keys move the clock on."""
        return self.status.ring

    def unplug(self) -> None:
        """Parts the data lines. A tray that loses its power as well is also rebooted."""
        with self._lock:
            self._cable.unplug()

    def plug(self) -> None:
        with self._lock:
            self._cable.plug()

    def reboot(self) -> None:
        with self._lock:
            self._board.reboot()
            self._step(0)

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            self._cable.close()
        self._thread.join()

    def _shake(self, gaps: tuple[int, ...], level: int) -> None:
        with self._lock:
            for gap in gaps:
                self._pass(gap)
                self._step(1, piezo=level)
            self._pass(500)

    def _pass(self, ms: int) -> None:
        for done in range(0, ms, TICK_MS):
            self._step(min(TICK_MS, ms - done))

    def _step(self, ms: int, keys: str = "", piezo: int = 0) -> None:
        """One pass of the firmware, and as many more at the same instant as the host's answers need."""
        cable = self._cable
        received = cable.read()
        deadline = monotonic() + PATIENCE_S
        while True:
            cable.write(self._board.step(ms, keys, piezo, received))
            ms = 0
            while not (received := cable.read()) and cable.owed:
                if monotonic() > deadline:
                    raise TimeoutError("the host has the simulated tray's port open, but does not answer")
                self._wait_for_bytes()
            if not received:
                return

    def _wait_for_bytes(self) -> None:
        end = self._cable.end
        if end is not None and self._cable.is_open:
            with suppress(OSError):  # unplugged meanwhile
                select.select([end], [], [], TICK_MS / 1000)
        else:
            self._closed.wait(0.002)

    def _stay_awake(self) -> None:
        """Answers heartbeats between calls, and greets a host that listens before it speaks."""
        while not self._closed.wait(0.05):
            with self._lock:
                self._step(100 if self._cable.is_open and not self._cable.host_spoke else 0)
