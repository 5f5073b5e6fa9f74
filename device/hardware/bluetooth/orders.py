"""What the table wants of the radio. The table's thread writes it, and the radio's reads it."""

from collections import deque
from time import monotonic

from device.events import DieLight

SEARCH_SECONDS = 60.0


class Orders:
    def __init__(self) -> None:
        self.given: frozenset[int] = frozenset()  # the dice to stay connected to
        self.lights: deque[tuple[int, DieLight, float]] = deque(maxlen=64)  # with when each was asked for
        self.search_until = 0.0
        self.closed = False

    @property
    def searching(self) -> bool:
        return monotonic() < self.search_until

    @property
    def any(self) -> bool:
        return not self.closed and bool(self.given or self.lights or self.searching)
