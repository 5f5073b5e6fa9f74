"""What the face network can say, and what that means on each kind of die."""

from typing import NamedTuple

from rules.dice.faces import FATE, die_name

SHAPES = ("none", "d4", "cube", "d8", "d10", "d12", "d20")
NUMERALS = (*(str(n) for n in range(21)), "00", *(str(n) for n in range(30, 100, 10)))
PIPS = tuple(f"pips{n}" for n in range(1, 7))
CORNERS = tuple(f"corner{n}" for n in range(1, 5))  # a tetrahedron has no top face
FATE_MARKS = ("minus", "blank", "plus")
SYMBOLS = ("none", "emblem", *NUMERALS, *PIPS, *CORNERS, *FATE_MARKS)

PERCENTILE = 100
KINDS = (4, 6, 8, 10, 12, 20, PERCENTILE)  # that look different in the tray
SIDES = (2, 3, *KINDS, FATE)  # that a game may ask the camera for
SHAPE_OF = {4: "d4", 6: "cube", 8: "d8", 10: "d10", 12: "d12", 20: "d20", PERCENTILE: "d10", FATE: "cube"}
MOST_DICE = 25


class Face(NamedTuple):
    """One face of one physical die. A percentile die has sides 100 and shows 10, 20 ... 100 (for 00)."""

    sides: int
    face: int

    def __str__(self) -> str:
        return f"{die_name(self.sides)}:{self.face}"


def _printed() -> dict[Face, tuple[str, ...]]:
    printed: dict[Face, tuple[str, ...]] = {
        Face(sides, n): (str(n),) for sides in KINDS[:-1] for n in range(1, sides + 1)
    }
    printed |= {Face(PERCENTILE, n): (f"{n % 100:02}",) for n in range(10, 101, 10)}
    printed |= {Face(FATE, n): (mark,) for n, mark in enumerate(FATE_MARKS, -1)}
    others = [(4, n, corner) for n, corner in enumerate(CORNERS, 1)]
    others += [(6, n, pips) for n, pips in enumerate(PIPS, 1)]
    others += [(10, 10, "0"), (6, 6, "9"), (8, 6, "9")]  # with no 9 on the die, a 9 is a 6
    others += [(6, 1, "minus"), (FATE, -1, "1")]  # a bare stroke is either
    for sides, face, symbol in others:
        printed[Face(sides, face)] += (symbol,)
    return printed


PRINTED = _printed()  # the symbols that each face may bear
FACES = tuple(PRINTED)
FACES_OF = {sides: tuple(face for face in FACES if face.sides == sides) for sides in SHAPE_OF}


def join_d100(tens: Face, units: Face) -> int:
    return tens.face % 100 + units.face % 10 or PERCENTILE


def split_d100(number: int) -> tuple[Face, Face]:
    """The percentile die and the d10 that show this number."""
    return Face(PERCENTILE, number // 10 * 10 or PERCENTILE), Face(10, number % 10 or 10)
