"""Dice as people write them: `3d6+d20` for what is asked, and `file,dice` tables of labelled photos."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from device.errors import Problem
from device.hardware.camera.vocabulary import MOST_DICE, PERCENTILE, SIDES, Face
from rules.dice.faces import FATE, die_name, faces_of, read_as

LARGEST_TABLE, MOST_TITLES = 2_000_000, 10  # bytes, and rows down to the header
_KIND = r"d(\d{1,4}|%|f)"


class Expected(NamedTuple):
    """The kinds of dice in a throw. If `counted`, `sides` has one entry for each die."""

    sides: tuple[int, ...] = ()
    counted: bool = False

    @property
    def solids(self) -> list[int]:
        """The kind of each die that lies in the tray for those."""
        return [*map(read_as, self.sides), *[10] * self.sides.count(PERCENTILE)]


class Labelled(NamedTuple):
    path: Path
    dice: tuple[Face, ...]


def _sides(text: str) -> int:
    sides = {"%": PERCENTILE, "f": FATE}.get(text) or int(text)
    if sides not in SIDES:
        raise Problem(f"The camera cannot read a d{sides}. It reads {', '.join(map(die_name, SIDES))}.")
    return sides


def parse_expected(text: str) -> Expected:
    """`3d6` and `2d6+d8` are exact. `d20`, with no number anywhere, leaves the count open."""
    terms = [re.fullmatch(rf"(\d{{0,4}}){_KIND}", term) for term in re.findall(r"[^\s+,]+", text.lower())]
    if not terms or not all(terms):
        raise Problem(f"Cannot read {text!r} as dice. Write them like 3d6, d20 or 2d6+1d8.")
    groups = [(term[1], _sides(term[2])) for term in terms if term]
    counts = [int(count or 1) for count, _ in groups]
    if min(counts) < 1 or sum(counts) > MOST_DICE:
        raise Problem(f"The camera reads 1 to {MOST_DICE} dice at a time, so not {text.strip()}.")
    sides = tuple(kind for count, (_, kind) in zip(counts, groups, strict=True) for _ in range(count))
    return Expected(sides, any(count for count, _ in groups))


def parse_dice(text: str) -> tuple[Face, ...]:
    """Top faces, as in `d6:2 d20:17`. The 0 of a d10 and the 00 of a percentile die may be written so."""
    dice = []
    for word in re.findall(r"[^\s,;]+", re.sub(r" ?: ?", ":", " ".join(text.lower().split()))):
        if not (found := re.fullmatch(rf"{_KIND}:([+-]?\d{{1,4}}|[+-])", word)):
            raise Problem(f"Cannot read {word!r} as a die and its face. Write it like d20:17.")
        sides, face = _sides(found[1]), int(found[2] + "1" * (found[2] in "+-"))
        if sides in (2, 3):
            raise Problem(f"Label the d6 that stands for the d{sides} as it lies, like d6:5.")
        if face == 0 and sides in (10, PERCENTILE):
            face = sides
        if face not in faces_of(sides):
            raise Problem(f"A {die_name(sides)} has no face {face}.")
        dice.append(Face(sides, face))
    return tuple(dice)


def _records(path: Path) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each row's line, the header and its cells. The header shows which separator the spreadsheet used."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        for separator in ",;\t":
            file.seek(0)
            reader = csv.reader(file, delimiter=separator, skipinitialspace=True)
            rows = (cells for row in reader if any(cells := [cell.strip() for cell in row]))
            for row in islice(rows, MOST_TITLES):
                header = [name.lower() for name in row]
                if header.count("file") == header.count("dice") == 1:
                    yield from ((reader.line_num, header, cells) for cells in rows)
                    return
    raise Problem(f"{path} must start with the columns file,dice.")


def load_labels(path: Path) -> list[Labelled]:
    """Photos' paths start from the table's own folder."""
    photos: list[Labelled] = []
    try:
        if path.stat().st_size > LARGEST_TABLE:
            raise Problem(
                f"{path} is over {LARGEST_TABLE // 10**6} MB, which is too large for a table of photos."
            )
        for line, header, cells in _records(path):
            named = dict(zip(header, cells, strict=False))
            try:
                if not named.get("file") or any(cells[len(header) :]):
                    raise Problem("Give a file, a comma, then its dice with spaces between them.")
                photo = path.parent / named["file"].replace("\\", "/").replace("\0", "")
                photos.append(Labelled(photo, parse_dice(named.get("dice", ""))))
            except Problem as problem:
                raise Problem(f"{path}, line {line}: {problem}") from None
    except OSError as error:
        raise Problem(f"Cannot open {path}: {error.strerror or error}.") from None
    except (UnicodeError, csv.Error) as error:
        raise Problem(f"Cannot read {path} ({error}). Save it as CSV UTF-8.") from None
    return photos
