"""The one budget that all odds draw on.

Work is counted, not timed, so that a throw has odds or has none on every machine alike. Each calculation
pays before it begins. A step is about 0.05 µs on a laptop.
"""

from rules.allowance import charge

ONE_PRESS = 1_000_000
NEGLIGIBLE = 10**9


class TooMuchWork(Exception):
    """The odds would take too long to count."""


class Work:
    def __init__(self, steps: int = ONE_PRESS) -> None:
        self.left: float = steps
        self.rarity = NEGLIGIBLE  # explosions are followed until what is left is under one in this many
        self.supposed: dict[object, int] = {}  # by pool: further explosions, in the cases not followed

    def spend(self, steps: float) -> None:
        if steps > self.left:
            raise TooMuchWork
        self.left -= steps
        charge(steps)


def multiplying(bits: float, other_bits: float) -> float:
    """The steps that Python takes to multiply two numbers of these lengths."""
    short, long = min(bits, other_bits) / 30 + 1, max(bits, other_bits) / 30 + 1
    return float(long * (short / 60 if short < 70 else short**0.585 / 10))
