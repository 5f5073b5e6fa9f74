"""A Bluetooth die that lands in the tray is seen by the camera too. Whichever tells of it first counts."""

from msgspec.structs import replace

from device.events import Seen, SeenDie
from device.table.bluetooth.matching import PERCENTILE, SIDES, Roll
from rules.dice.faces import read_as

CAMERA_LAG = 5.0  # seconds; the camera waits for the hand to leave, and for every die to stop
RADIO_LAG = 2.0

Showing = tuple[int, int]  # sides and face


class Overlap:
    def __init__(self) -> None:
        self._heard: list[Roll] = []
        self._seen: list[Showing] = []
        self._seen_at = 0.0

    def is_news(self, roll: Roll) -> bool:
        """False if the camera counted this die while it was still said to be rolling."""
        if roll.began <= self._seen_at <= roll.at <= self._seen_at + RADIO_LAG and _of(roll) in self._seen:
            self._seen.remove(_of(roll))
            return False
        self._heard = [*(each for each in self._recent(roll.at) if each.die != roll.die), roll]
        return True

    def counted(self, seen: Seen, now: float) -> None:
        self._seen, self._seen_at = [part for die in seen.dice if die.sure for part in _parts(die)], now

    def unheard(self, seen: Seen, now: float) -> Seen:
        """Without the dice that spoke for themselves. One in doubt is taken for such a die of its shape."""
        self._heard = self._recent(now)
        left = [die for die in seen.dice if not self._claim(die, exactly=True)]
        left = [die for die in left if die.sure or not self._claim(die, exactly=False)]
        return replace(seen, dice=tuple(left))

    def _recent(self, now: float) -> list[Roll]:
        return [roll for roll in self._heard if now - roll.at <= CAMERA_LAG]

    def _claim(self, die: SeenDie, exactly: bool) -> bool:
        """Each roll stands for one die at most. A d100 goes by its d00."""
        for place, part in enumerate(_parts(die)):
            alike = (roll for roll in self._heard if read_as(SIDES[roll.kind]) == read_as(part[0]))
            if roll := next((roll for roll in alike if not exactly or _of(roll) == part), None):
                self._heard.remove(roll)
            elif not place:
                return False
        return True


def _of(roll: Roll) -> Showing:
    return SIDES[roll.kind], roll.face


def _parts(die: SeenDie) -> list[Showing]:
    """The camera reads a d00 and its d10 as one d100."""
    if die.sides != PERCENTILE:
        return [(die.sides, die.face)]
    return [(PERCENTILE, die.face % 100 // 10 * 10), (10, die.face % 10 or 10)]
