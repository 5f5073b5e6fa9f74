"""A rotary encoder: the levels of its two contacts in, one press for each click out.

The contacts go through four states in a cycle. Some encoders click once a cycle, and rest with both contacts
open. Others click twice, and rest with both open or both closed. Bounce on one contact only steps back and
forth between two neighbouring states, so it adds up to nothing.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from device.config import Detent
from device.events import Event, Press

KEPT = "encoder-detent"  # in the data folder, once the self-test has found it
CLOCKWISE = ((True, True), (False, True), (False, False), (True, False))
AT_REST_AFTER = 0.3
DETENT_OF_TRAVEL: dict[int, Detent] = {2: "half", 4: "full"}


class KnobClicked(Event, frozen=True):
    """The knob turned and came to rest. If that was one click, this is its detent."""

    detent: Detent


class Knob:
    """A `configured` detent overrules the one that the self-test kept."""

    def __init__(self, send: Callable[[Event], None], configured: Detent | None, data_dir: Path) -> None:
        self.configured = configured
        self.detent: Detent = configured or "full"
        self._send = send
        self._kept = data_dir / KEPT
        self._levels = [True, True]
        self._position = self._stepped_at = self._rested_at = 0  # in quarters of a cycle
        self._listening = False
        self._timer: threading.Timer | None = None
        with suppress(OSError):
            if not configured and self._kept.read_bytes().strip() == b"half":
                self.detent = "half"

    def begin(self, a: bool, b: bool) -> None:
        self._levels = [a, b]
        self._position = self._stepped_at = self._rested_at = CLOCKWISE.index((a, b))

    def changed(self, contact: int, _ticks: float, level: int) -> None:
        self._levels[contact] = bool(level)
        state = CLOCKWISE.index((self._levels[0], self._levels[1]))
        self._position += (state - self._position + 1) % 4 - 1
        if state % (2 if self.detent == "half" else 4) == 0:
            travel, self._stepped_at = self._position - self._stepped_at, self._position
            if abs(travel) >= 2:
                self._send(Press("down" if travel > 0 else "up", knob=True))
        if self._listening:
            self._wait_for_rest()

    def listen(self, on: bool) -> None:
        """While on, a turn that could be a single click is reported, with the detent that it would mean."""
        self._listening, self._rested_at = on, self._position

    def keep(self, detent: Detent) -> None:
        self._kept.parent.mkdir(parents=True, exist_ok=True)
        self._kept.write_text(f"{detent}\n")
        self.detent = detent

    def _wait_for_rest(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(AT_REST_AFTER, self._rested)
        self._timer.daemon = True
        self._timer.start()

    def _rested(self) -> None:
        if self._position % 2 == 0:  # otherwise a hand is holding it between clicks
            travel, self._rested_at = abs(self._position - self._rested_at), self._position
            if detent := DETENT_OF_TRAVEL.get(travel):
                self._send(KnobClicked(detent))
