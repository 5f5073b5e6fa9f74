"""Rows of cells, as people paste them from a spreadsheet or save them as CSV."""

import csv
import io
import re
from collections.abc import Callable

from msgspec import Struct

from rules.errors import Mistake
from rules.schema.kinds import People, Words, wrong

MOST_ROWS = 1000
MOST_LINES = 5 * MOST_ROWS  # with the empty ones
_SEPARATORS = "\t;,|"  # a tie goes to the one that is least often in text
_RULING = re.compile(r"[-:;,|]*|```\w*")  # an empty row, or a part of Markdown's frame
# How a cell is kept from being read as a date or a sum.
_AS_TEXT = re.compile(r"""^'(?=[-+=@\d])|^="(.*)"$""")


class Pasted(Words, frozen=True):
    """Empty lines are kept, so that a row has the number that the spreadsheet shows beside it."""

    longest: int = 100_000
    lines: bool = True

    def read(self, raw: object, people: People = ()) -> str:
        if isinstance(raw, dict):
            raw = [list(pair) for pair in raw.items()]
        if isinstance(raw, list):
            raw = _written([row if isinstance(row, list) else [row] for row in raw])
        if not isinstance(raw, str):
            raise wrong("rows of text", raw)
        text = re.sub(r"\r\n?", "\n", raw).removeprefix("\ufeff").rstrip("\x1a \n")
        super().read(text)
        if len(text) > self.longest:
            raise Mistake(f"this has {len(text):,} characters; the limit is {self.longest:,}")
        return text

    def show(self, value: str) -> str:
        return f"{len(value.splitlines())} lines"


def _written(rows: list[list[object]]) -> str:
    for number, row in enumerate(rows, 1):
        if any(isinstance(cell, dict | list) for cell in row):
            raise Mistake(f"row {number} must be text; put quotes around it if it has a colon")
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(rows)
    return text.getvalue()


class Row(Struct, frozen=True):
    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def mistake(self, message: str) -> Mistake:
        return Mistake(f"row {self.number}: {message}")


def read_rows(text: str, fit: Callable[[list[Row]], int]) -> list[Row]:
    """The rows that hold something, split at whichever separator `fit` scores highest."""
    if (lines := text.count("\n") + 1) > MOST_LINES:
        raise Mistake(f"there are {lines:,} lines; the limit is {MOST_ROWS:,} rows")
    named = re.match(r"sep=(.)\n", text)  # as Excel writes it
    splits = [
        _split(text[named.end() :] if named else text, each) for each in (named[1] if named else _SEPARATORS)
    ]
    rows = max(splits, key=fit)
    if len(rows) > MOST_ROWS:
        raise Mistake(f"there are {len(rows):,} rows; the limit is {MOST_ROWS:,}")
    return rows


def _split(text: str, separator: str) -> list[Row]:
    try:
        lines = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # the quotes are a part of the text
        lines = [line.split(separator) for line in text.split("\n")]
    rows = (Row(number, tuple(map(_tidy, cells))) for number, cells in enumerate(lines, 1))
    return [row for row in rows if not _RULING.fullmatch("".join(row.cells))]


def _tidy(cell: str) -> str:
    return _AS_TEXT.sub(lambda found: found[1] or "", " ".join(cell.split()))
