"""Exact distributions of whole numbers.

A spread counts the ways to reach each value. Sums are products of polynomials; long ones are packed into one
big integer each, so that Python's own multiplication does the convolution.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm
from operator import add, sub
from typing import TypeVar

from msgspec import Struct

from rules.dice.work import Work, multiplying

K = TypeVar("K")


class Spread(Struct, frozen=True):
    ways: dict[int, int]  # in no order, and never 0
    total: int

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return iter(sorted(self.ways.items()))

    def shifted(self, by: int) -> "Spread":
        return Spread({value + by: ways for value, ways in self.ways.items()}, self.total) if by else self

    def mapped(self, rule: Callable[[int], int], work: Work) -> "Spread":
        work.spend(len(self.ways) * 4)
        return Spread(gathered(zip(map(rule, self.ways), self.ways.values(), strict=True)), self.total)

    def paired(self, other: "Spread", rule: Callable[[int, int], int], work: Work) -> "Spread":
        if rule is max or rule is min:
            return self._extreme(other, rule is max, work)
        work.spend(self._pairing(other))
        ways: dict[int, int] = {}
        so_far, seconds = ways.get, other.ways.items()
        for first, some in self.ways.items():
            for second, more in seconds:
                value = rule(first, second)
                ways[value] = so_far(value, 0) + some * more
        return Spread(ways, self.total * other.total)

    def _pairing(self, other: "Spread") -> float:
        each = 2 + multiplying(self.total.bit_length(), other.total.bit_length())
        return len(self.ways) * len(other.ways) * each

    def _extreme(self, other: "Spread", highest: bool, work: Work) -> "Spread":
        values = sorted(self.ways.keys() | other.ways.keys(), reverse=not highest)
        work.spend(len(values) * (5 + multiplying(self.total.bit_length(), other.total.bit_length())))
        ways, mine, theirs, reached = {}, 0, 0, 0
        for value in values:
            mine, theirs = mine + self.ways.get(value, 0), theirs + other.ways.get(value, 0)
            if both := mine * theirs:
                ways[value], reached = both - reached, both
        return Spread(ways, self.total * other.total)

    def best_of(self, count: int, highest: bool, work: Work) -> "Spread":
        """The highest, or the lowest, of so many throws of it."""
        bits = self.total.bit_length() * count
        work.spend(len(self.ways) * (5 + multiplying(bits, bits)))
        values = sorted(self.ways, reverse=not highest)
        reached = [ways**count for ways in accumulate(map(self.ways.__getitem__, values))]
        return Spread(dict(zip(values, map(sub, reached, [0, *reached]), strict=True)), reached[-1])

    def plus(self, other: "Spread", work: Work) -> "Spread":
        if other.total == 1 or self.total == 1:
            fixed, rest = (other, self) if other.total == 1 else (self, other)
            work.spend(20 + len(rest.ways) * 2)
            return rest.shifted(next(iter(fixed.ways)))
        work.spend(150)
        total, mine, theirs = self.total * other.total, self._reach(), other._reach()
        width = width_for(total)
        packing = multiplying(len(mine) * width * 8, len(theirs) * width * 8) + (len(mine) + len(theirs)) * 7
        if self._pairing(other) < packing:
            return self.paired(other, add, work)
        work.spend(packing)
        return Spread(unpacked(self._packed(width) * other._packed(width), width, mine[0] + theirs[0]), total)

    def times(self, count: int, work: Work) -> "Spread":
        """The sum of so many throws of it."""
        if count < 2:
            return self if count else certain(0)
        reach = self._reach()
        if len(reach) == len(self.ways) == self.total:
            return _fair_dice(count, reach, work)
        bits, length = self.total.bit_length() * count, (len(reach) - 1) * count + 1
        # Each step of the recurrence below looks back once for each value of one throw.
        stepping = length * len(self.ways) * (3 + 2 * multiplying(bits, self.total.bit_length()))
        packing = multiplying(length * bits / 2, length * bits / 2) + length * 3
        work.spend(min(stepping, packing))
        total = self.total**count
        if stepping < packing:
            return Spread(self._stepped_power(count, length), total)
        width = width_for(total)
        return Spread(unpacked(self._packed(width) ** count, width, reach[0] * count), total)

    def _stepped_power(self, count: int, length: int) -> dict[int, int]:
        """J. C. P. Miller's recurrence for the power of a polynomial."""
        (low, first), *rest = self
        later, found = [(value - low, ways) for value, ways in rest], [first**count]
        for k in range(1, length):
            parts = [((count + 1) * j - k) * ways * found[k - j] for j, ways in later if j <= k]
            found.append(sum(parts) // (k * first))
        return {value: ways for value, ways in enumerate(found, low * count) if ways}

    def _reach(self) -> range:
        return range(min(self.ways), max(self.ways) + 1)

    def _packed(self, width: int) -> int:
        ways = self.ways.get
        return int.from_bytes(b"".join([ways(value, 0).to_bytes(width) for value in self._reach()[::-1]]))


def certain(value: int) -> Spread:
    return Spread({value: 1}, 1)


def gathered(pairs: Iterable[tuple[K, int]]) -> dict[K, int]:
    counts: dict[K, int] = {}
    for value, ways in pairs:
        counts[value] = counts.get(value, 0) + ways
    return counts


def in_lowest_terms(ways: dict[int, int]) -> Spread:
    common = gcd(*ways.values())
    reduced = {value: each // common for value, each in ways.items()} if common > 1 else ways
    return Spread(reduced, sum(reduced.values()))


def common_ways(shares: Sequence[Fraction], totals: Sequence[int]) -> tuple[list[int], int]:
    """What to multiply the ways of several cases by, so that each has its share of one total."""
    each = [share / total for share, total in zip(shares, totals, strict=True)]
    whole = lcm(*(one.denominator for one in each))
    return [one.numerator * (whole // one.denominator) for one in each], whole


def _fair_dice(count: int, faces: range, work: Work) -> Spread:
    """By the recurrence that ((1 - x**sides) / (1 - x)) ** count obeys. The second half mirrors the first."""
    sides, last = len(faces), count * (len(faces) - 1)
    work.spend(last * (3 + count * sides.bit_length() / 60))
    ways = [0] * sides + [1]
    for k in range(last // 2):
        nearest, back, further_back = ways[-1], ways[k + 1], ways[k]
        weighed = (k + count) * nearest + (k + 1 - sides - count * sides) * back
        ways.append((weighed + (last - k + sides) * further_back) // (k + 1))
    half = ways[sides:]
    return Spread(dict(enumerate(half + half[: (last + 1) // 2][::-1], count * faces[0])), sides**count)


def width_for(total: int) -> int:
    """The bytes that each coefficient of a packed polynomial needs."""
    return total.bit_length() // 8 + 1


def unpacked(packed: int, width: int, low: int) -> dict[int, int]:
    data, number = packed.to_bytes(-(-packed.bit_length() // (8 * width)) * width), int.from_bytes
    ends = enumerate(range(len(data), 0, -width), low)
    return {value: ways for value, end in ends if (ways := number(data[end - width : end]))}
