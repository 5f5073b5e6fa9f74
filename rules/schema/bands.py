"""Tables of bands and ladders of levels."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from msgspec import Struct, field

from rules.errors import Mistake


class Band(Struct, frozen=True, kw_only=True):
    """An end that is None is open."""

    low: int | None = field(name="from")
    high: int | None = field(name="to")


def band_of(value: int, bands: Mapping[str, Band]) -> str:
    """The bands must have passed `check_bands`."""
    for name, band in bands.items():
        if band.high is None or value <= band.high:
            return name
    raise AssertionError("the last band is open")


def check_bands(bands: Mapping[str, Band], table: str) -> None:
    """Every whole number must fall in exactly one band."""
    first, *_, last = bands
    if bands[first].low is not None:
        raise Mistake(f"there is a gap below {bands[first].low}: '{first}' needs 'from: null'", table, first)
    if bands[last].high is not None:
        raise Mistake(f"there is a gap above {bands[last].high}: '{last}' needs 'to: null'", table, last)
    for (lower, below), (upper, above) in pairwise(bands.items()):
        if below.high is None or above.low is None or above.low <= below.high:
            raise Mistake(f"the bands '{lower}' and '{upper}' overlap; {_edges(below, above)}", table, lower)
        if above.low > below.high + 1:
            raise Mistake(
                f"there is a gap between '{lower}' and '{upper}'; {_edges(below, above)}", table, lower
            )
        if above.high is not None and above.high < above.low:
            raise Mistake(f"the band '{upper}' ends at {above.high}, before it starts", table, upper)


def _edges(below: Band, above: Band) -> str:
    ends = "has no end" if below.high is None else f"ends at {below.high}"
    starts = "has no start" if above.low is None else f"starts at {above.low}"
    return f"one {ends} and the next {starts}"


def rung(ladder: Collection[str], level: str) -> int:
    return list(ladder).index(level)


def stepped(ladder: Collection[str], level: str, steps: int) -> str:
    """A step along a ladder stops at its end."""
    levels = list(ladder)
    return levels[max(0, min(len(levels) - 1, levels.index(level) + steps))]
