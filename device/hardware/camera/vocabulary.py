"""What the face network can say, and what that means on each kind of die."""

from typing import NamedTuple

SHAPES = ("none", "d4", "cube", "d8", "d10", "d12", "d20")
NUMERALS = (*(str(n) for n in range(21)), "00", *(str(n) for n in range(30, 100, 10)))
PIPS = tuple(f"pips{n}" for n in range(1, 7))
CORNERS = tuple(f"corner{n}" for n in range(1, 5))  # a tetrahedron has no top face
SYMBOLS = ("none", "emblem", *NUMERALS, *PIPS, *CORNERS)

PERCENTILE = 100
SIDES = (4, 6, 8, 10, 12, 20, PERCENTILE)
MOST_DICE = 25


class Face(NamedTuple):
    """One face of one physical die. A percentile die has sides 100 and shows 10, 20 ... 100 (for 00)."""

    sides: int
    face: int


def _meanings() -> dict[tuple[str, str], tuple[Face, ...]]:
    meanings: dict[tuple[str, str], tuple[Face, ...]] = {}
    for shape, sides in (("d4", 4), ("cube", 6), ("d8", 8), ("d10", 10), ("d12", 12), ("d20", 20)):
        meanings |= {(shape, str(n)): (Face(sides, n),) for n in range(1, sides + 1)}
    meanings |= {("cube", pips): (Face(6, n),) for n, pips in enumerate(PIPS, 1)}
    meanings |= {("d4", corner): (Face(4, n),) for n, corner in enumerate(CORNERS, 1)}
    meanings |= {("d10", f"{n % 100:02}"): (Face(PERCENTILE, n),) for n in range(10, 101, 10)}
    meanings["d10", "0"] = (Face(10, 10),)
    meanings["d10", "10"] = (Face(PERCENTILE, 10), Face(10, 10))  # some d10s print their ten in full
    return meanings


MEANINGS = _meanings()
FACES = tuple(sorted({face for faces in MEANINGS.values() for face in faces}))


def join_d100(tens: Face, units: Face) -> int:
    return tens.face % 100 + units.face % 10 or PERCENTILE


def split_d100(number: int) -> tuple[Face, Face]:
    """The percentile die and the d10 that show this number."""
    return Face(PERCENTILE, number // 10 * 10 or PERCENTILE), Face(10, number % 10 or 10)
