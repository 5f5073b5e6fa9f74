"""Exact distributions of whole numbers.

A spread is the count of ways to reach each value from `low` up. Sums are products of polynomials, packed
into one big integer each, so that Python's own multiplication does the convolution.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb

from msgspec import Struct

from rules.errors import Refusal

HEAVIEST_KEEP = 2_000_000_000  # about a second of work


class Spread(Struct, frozen=True):
    low: int
    ways: tuple[int, ...]
    total: int

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return ((value, ways) for value, ways in enumerate(self.ways, self.low) if ways)

    def negated(self) -> "Spread":
        return Spread(1 - self.low - len(self.ways), self.ways[::-1], self.total)

    def plus(self, other: "Spread") -> "Spread":
        low, total = self.low + other.low, self.total * other.total
        if other.total == 1 or self.total == 1:
            return Spread(low, (self if other.total == 1 else other).ways, total)
        width = _width(total)
        product = _pack(self.ways, width) * _pack(other.ways, width)
        return Spread(low, _unpack(product, width, len(self.ways) + len(other.ways) - 1), total)

    def best_of_two(self, highest: bool) -> "Spread":
        order = 1 if highest else -1
        reached = [ways * ways for ways in accumulate(self.ways[::order], initial=0)]
        return Spread(self.low, tuple([b - a for a, b in pairwise(reached)][::order]), self.total**2)

    def mapped(self, rule: Callable[[int], int]) -> "Spread":
        return gathered((rule(value), ways) for value, ways in self)


def certain(value: int) -> Spread:
    return Spread(value, (1,), 1)


def gathered(pairs: Iterable[tuple[int, int]]) -> Spread:
    counts: dict[int, int] = {}
    for value, ways in pairs:
        counts[value] = counts.get(value, 0) + ways
    low = min(counts)
    return Spread(
        low, tuple([counts.get(value, 0) for value in range(low, max(counts) + 1)]), sum(counts.values())
    )


@lru_cache(maxsize=128)
def summed(count: int, sides: int) -> Spread:
    total = sides**count
    if count == 1:
        return Spread(1, (1,) * sides, total)
    width = _width(total)
    return Spread(count, _unpack(_pack((1,) * sides, width) ** count, width, count * (sides - 1) + 1), total)


def highest_kept(count: int, sides: int, keep: int) -> Spread:
    """Deals out the faces from the top down, until `keep` dice have one."""
    if count * keep**3 * sides**2 > HEAVIEST_KEEP:
        raise Refusal(f"Keeping {keep} of {count}d{sides} has too many cases to count")
    total = sides**count
    width = _width(total)
    dealt, finished = [1] + [0] * (keep - 1), 0
    for lower in range(sides - 1, -1, -1):
        step, following = lower * width * 8, [0] * keep
        for placed, packed in enumerate(dealt):
            left, wanted = count - placed, keep - placed
            ways_to_finish = (lower + 1) ** left
            for showing in range(wanted):
                following[placed + showing] += packed * comb(left, showing) << step * showing
                ways_to_finish -= comb(left, showing) * lower ** (left - showing)
            finished += packed * ways_to_finish << step * wanted
        dealt = following
    return Spread(keep, _unpack(finished, width, keep * (sides - 1) + 1)[::-1], total)


def _width(total: int) -> int:
    return total.bit_length() // 8 + 1


def _pack(ways: tuple[int, ...], width: int) -> int:
    return int.from_bytes(b"".join([each.to_bytes(width) for each in ways]))


def _unpack(packed: int, width: int, length: int) -> tuple[int, ...]:
    data, number = packed.to_bytes(width * length), int.from_bytes
    return tuple([number(data[start : start + width]) for start in range(0, len(data), width)])
