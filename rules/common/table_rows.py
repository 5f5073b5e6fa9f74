"""Reading a random table: which row each throw gives. Every throw must have exactly one."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from rules.common.spreadsheets import Row, read_rows
from rules.dice.expressions import SIDES
from rules.dice.faces import ENDLESS
from rules.dice.notation import Notation, parse
from rules.dice.spreads import spread
from rules.dice.work import TooMuchWork, Work
from rules.errors import Mistake
from rules.words import counted, figure, straighten

LONGEST_RESULT = 2000
_NUMBER = r"(-?[0-9]{1,6})(?:[.,]0+|\.)?"
_BETWEEN = re.compile(rf"{_NUMBER}(?: ?(?:-+|to|\.\.|~) ?{_NUMBER})?")
_UP = re.compile(rf"{_NUMBER} ?(?:\+|(?:or|and) (?:more|higher|above|up|over))|(?:>=|≥) ?{_NUMBER}")
_DOWN = re.compile(rf"{_NUMBER} ?(?:or|and) (?:less|lower|below|under)|(?:<=|≤) ?{_NUMBER}")
_TYPED = re.compile(r"(-?[0-9]+(?: ?(?:[-–—]|to) ?[0-9]+|\+)?)[.:)]? +(\S.*)")  # "1-3: Rain"
_DICE = re.compile(r"(?<![a-z0-9])[0-9]*d(?:[0-9]+|%)(?: ?[-+] ?[0-9]*d?[0-9]+)*(?![a-z0-9])")
_UPPER_END = re.compile(r"to|max(imum)?|high(est)?|end|upper")
_TWO_DIGITS = "1d6*10+1d6"  # what tables call a d66
_DATE = re.compile(r"[0-9]{1,4}[-/.] ?(?:[^\W\d]{3,4}|[0-9]{1,2}[-/.][0-9]{1,4})|[^\W\d]{3}[-/][0-9]{1,2}")


class Entry(Struct, frozen=True):
    low: int
    high: int
    text: str
    row: Row


def read_table(text: str, dice: str | None) -> tuple[str, list[Entry]]:
    """The dice, as given or else as the heading or the rows imply, and the entries in order."""
    rows = read_rows(text, lambda rows: _numbered_column(rows)[1])
    lines = [
        Row(number, (" ".join(line.split()),))
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip()
    ]
    typed = [
        Row(row.number, found.groups()) if (found := _TYPED.fullmatch(row.cells[0])) else row for row in lines
    ]
    if _numbered_column(typed)[1] > max(_numbered_column(rows)[1], len(lines) // 2):
        rows = typed
    column, numbered = _numbered_column(rows)
    if not numbered:
        return _plain_list(lines, dice)
    first = next(at for at, row in enumerate(rows) if _span_in(row, column))
    heading = rows[:first]
    repeated = {row.cells for row in heading}
    for row in heading:
        if _DATE.fullmatch(_cell(row, column)):
            _entry(row, column)
    body = [row for row in rows[first:] if row.cells not in repeated]
    if heading and _UPPER_END.fullmatch(_cell(heading[-1], column + 1).lower()):
        body = [_joined(row, column) for row in body]
    entries = [_entry(row, column) for row in body]
    dice = Notation().read(
        _TWO_DIGITS if dice == "1d66" else dice or _named_dice(heading) or _implied_dice(entries)
    )
    return dice, _checked(dice, entries)


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _joined(row: Row, column: int) -> Row:
    """Where a throw's two ends have a column each."""
    span = " to ".join(filter(None, row.cells[column : column + 2]))
    return Row(row.number, (*row.cells[:column], span, *row.cells[column + 2 :]))


def _span_in(row: Row, column: int) -> tuple[int, int] | None:
    cell = straighten(_cell(row, column)).lower()
    if found := _BETWEEN.fullmatch(cell):
        return int(found[1]), int(found[2] or found[1])
    if found := _UP.fullmatch(cell):
        return int(found[1] or found[2]), ENDLESS
    return (-ENDLESS, int(found[1] or found[2])) if (found := _DOWN.fullmatch(cell)) else None


def _numbered_column(rows: list[Row]) -> tuple[int, int]:
    """The column that most often holds a throw beside a result, and how often."""
    counts = Counter(
        at for row in rows if len(row.filled) > 1 for at in range(len(row.cells[:10])) if _span_in(row, at)
    )
    most = max(counts.values(), default=0)
    # A column of amounts may be as full as that of the throws, where one of those is mistyped.
    return min(((at, count) for at, count in counts.items() if count * 2 > most), default=(0, 0))


def _entry(row: Row, column: int) -> Entry:
    span, cell = _span_in(row, column), _cell(row, column)
    if not span:
        advice = "; a spreadsheet has taken it for a date, so format that column as text" * bool(
            _DATE.fullmatch(cell)
        )
        raise row.mistake(f"'{(cell or row.filled[0])[:40]}' is not a throw such as 7 or 01-05{advice}")
    text = ", ".join(each for at, each in enumerate(row.cells) if each and at != column)
    if not 0 < len(text) <= LONGEST_RESULT:
        raise row.mistake(f"the result of {cell} must have from 1 to {LONGEST_RESULT:,} characters")
    return Entry(*span, text, row)


def _plain_list(lines: list[Row], dice: str | None) -> tuple[str, list[Entry]]:
    """One line for each throw, from the lowest up, after any title."""
    if [row.number for row in lines[:3]] == [1, 3, 4]:  # a title, and an empty line under it
        lines, dice = lines[1:], dice or _named_dice(lines[:1])
    named = _named_dice(lines[:1]) if lines and _DICE.fullmatch(lines[0].cells[0].lower()) else None
    lines, dice = lines[bool(named) :], dice or named
    if not dice and len(lines) not in (2, 3, *SIDES):
        raise Mistake(
            f"no row begins with a throw such as 1-3, and no usual die has {counted(len(lines), 'side')}"
        )
    dice = dice or f"1d{len(lines)}"
    throws = _throws(dice)
    if len(throws) != len(lines):
        raise Mistake(
            f"{dice} has {len(throws):,} throws, and there are {len(lines):,} lines; number the rows"
        )
    return dice, [
        _entry(Row(row.number, (str(throw), row.cells[0].strip(",;").strip('"'))), 0)
        for throw, row in zip(throws, lines, strict=True)
    ]


def _named_dice(heading: list[Row]) -> str | None:
    """The last row that names dice is the nearest to the table."""
    named = [found[0] for row in heading for cell in row.cells[::-1] if (found := _DICE.search(cell.lower()))]
    return (
        named and (_TWO_DIGITS if named[-1] in ("d66", "1d66") else named[-1].replace("%", "100"))
    ) or None


def _implied_dice(entries: list[Entry]) -> str:
    ends = [end for entry in entries for end in (entry.low, entry.high) if abs(end) != ENDLESS]
    low, high = min(ends), max(ends)
    if low == 0:  # 00 on a d100, or 0 on a d10
        return "1d100" if high > 9 else "1d10"
    if (low, high) == (11, 66):
        return _TWO_DIGITS
    if low > 1 and high % low == 0 and high // low in SIDES:
        return f"{low}d{high // low}"
    return f"1d{next((sides for sides in (2, 3, *SIDES) if sides >= high), high)}"


def _throws(dice: str) -> list[int]:
    expr = parse(dice).expr
    if any(term.dice.modifiers.explode for term in expr.terms()):
        raise Mistake(f"{dice} has no highest throw, so no table can cover it")
    try:
        return sorted(spread(expr, Work()).ways)
    except TooMuchWork:
        raise Mistake(f"{dice} is too many dice for a table") from None


def _zero_as_highest(entry: Entry, throws: list[int]) -> Iterator[Entry]:
    """A d10 shows its 10 as 0, and a d100 its 100 as 00, at either end of a table."""
    top = throws[-1]
    if throws[0] != 1 or top not in (10, 100, 1000):
        yield entry
    elif entry.low == 0:
        yield Entry(top, top, entry.text, entry.row)
        yield from [Entry(1, entry.high, entry.text, entry.row)] * (entry.high > 0)
    else:
        yield Entry(entry.low, entry.high or top, entry.text, entry.row)


def _told(low: int, high: int) -> str:
    return figure(low) if low == high else f"{figure(low)} to {figure(high)}"


def _checked(dice: str, entries: list[Entry]) -> list[Entry]:
    throws, ordered = _throws(dice), []
    for entry in (part for each in entries for part in _zero_as_highest(each, throws)):
        if entry.low > entry.high:
            raise entry.row.mistake(f"{_told(entry.low, entry.high)} runs backwards")
        low, high = (
            (throws[0] if entry.low == -ENDLESS else entry.low),
            (throws[-1] if entry.high == ENDLESS else entry.high),
        )
        if not throws[0] <= low <= high <= throws[-1]:
            raise entry.row.mistake(
                f"{_told(low, high)} is beyond {dice}, which throws {_told(throws[0], throws[-1])}"
            )
        ordered.append(Entry(low, high, entry.text, entry.row))
    ordered.sort(key=lambda entry: (entry.low, entry.row.number))
    _refuse_gap(ordered[0], "before", [throw for throw in throws if throw < ordered[0].low], dice)
    for one, other in pairwise(ordered):
        if other.low <= one.high:
            raise other.row.mistake(
                f"this overlaps row {one.row.number}: both hold {_told(other.low, min(one.high, other.high))}"
            )
        if other.low > one.high + 1:
            between = [throw for throw in throws if one.high < throw < other.low]
            _refuse_gap(other, f"between row {one.row.number} and", between, dice)
    _refuse_gap(ordered[-1], "after", [throw for throw in throws if throw > ordered[-1].high], dice)
    return ordered


def _refuse_gap(entry: Entry, where: str, missing: list[int], dice: str) -> None:
    if missing:
        raise entry.row.mistake(
            f"there is a gap {where} this row: nothing holds {_told(missing[0], missing[-1])} on {dice}"
        )


def dice_in(text: str) -> list[str]:
    """Those that a result names, as in '2d6 goblins'."""
    return list(dict.fromkeys(_DICE.findall(text.lower())))
