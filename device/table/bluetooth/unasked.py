"""Dice that were thrown unasked. They change nothing, but the next throw may want them."""

from collections import deque
from collections.abc import Callable

from device.table.bluetooth.matching import Match, Matcher, Roll

TOGETHER = 2.5  # seconds between two dice of one throw coming to rest
KEPT_SECONDS, KEPT_THROWS = 90.0, 24


class Unasked:
    def __init__(self) -> None:
        self._throws: deque[list[Roll]] = deque(maxlen=KEPT_THROWS)

    def add(self, roll: Roll) -> list[Roll]:
        """The throw that it is part of."""
        last = next((throw for throw in reversed(self._throws) if throw[0].owner == roll.owner), None)
        if last and roll.at - last[-1].at <= TOGETHER and all(each.die != roll.die for each in last):
            last.append(roll)
            return last
        self._throws.append([roll])
        return self._throws[-1]

    def drop(self, spent: Callable[[Roll], bool]) -> None:
        left = [[roll for roll in throw if not spent(roll)] for throw in self._throws]
        self._throws = deque(filter(None, left), maxlen=KEPT_THROWS)

    def offer(self, fits: Callable[[Roll], bool], matcher: Callable[[], Matcher], now: float) -> list[Match]:
        """The latest throws, each whole or not at all, so that nobody chooses the best of their dice."""
        rolls: list[Roll] = []
        offered: list[Match] = []
        for throw in reversed(self._throws):
            if now - throw[-1].at > KEPT_SECONDS:
                break
            rolls[:0] = filter(fits, throw)
            taken = [*map(matcher().take, rolls)]
            if not all(taken):
                break
            offered = [each for each in taken if isinstance(each, Match)]
        return offered
