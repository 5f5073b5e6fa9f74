"""Reading a roster of foes from a spreadsheet: a header of the sheet's fields, and a row for each foe."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from rules.common.spreadsheets import Row, read_rows
from rules.engine.game import AnyGame
from rules.engine.party import Name
from rules.errors import Mistake, unknown
from rules.schema.kinds import Flag, Halves, Kind, Maybe, Plain, Whole, Words
from rules.schema.records import Keyed, Record
from rules.words import fold, loosen

COUNT = Whole(1, 20)
Path = tuple[str, ...]
_OWN = {
    "name": ("name", "foe", "template", "creature", "monster"),
    "count": ("count", "number", "how many", "qty", "quantity"),
    "encounter": ("encounter",),
}
_REMARKS = ("remarks", "comment", "comments", "description")
_SUMS = ("total", "totals", "grandtotal", "sum")
_PAIR = re.compile(r"(.+?)(?: *[:=] *| +)\(?([-+−–]?[0-9].*?|d[0-9].*?)\)?")  # "archery 2", "Bite: 1d6"


class Foe(Struct, frozen=True):
    name: str
    values: dict[str, Any]
    count: int | None
    encounter: str | None


def _paths(kind: Kind, path: Path = ()) -> Iterator[tuple[Path, str]]:
    for name, field in kind.fields.items() if isinstance(kind, Record) else ():
        yield (*path, name), field.title
        yield from _paths(field.kind, (*path, name))


def _columns(game: AnyGame) -> dict[str, Path]:
    """By name or label, the first that has it. A path that starts with "" is not a part of the sheet."""
    named: list[tuple[str, Path]] = [(word, ("", own)) for own, words in _OWN.items() for word in words]
    for path, title in sorted(_paths(game.sheet), key=lambda each: len(each[0])):
        named += [(path[-1], path), (title, path)]
    named += [(skill, (game.skill_field, skill)) for skill in game.known_skills if game.skill_field]
    named += [(word, ("gm_notes",)) for word in _REMARKS]
    return {loosen(word): path for word, path in reversed(named)}


def _column(columns: dict[str, Path], heading: str) -> Path | None:
    """`skills.archery` and `weapons.Bite.damage` name a part of a field."""
    first, *within = heading.split(".")
    path = columns.get(loosen(first))
    return path and (*path, *filter(None, map(str.strip, within)))


def read_foes(game: AnyGame, text: str) -> list[Foe]:
    columns = _columns(game)

    def known(row: Row) -> int:
        paths = [_column(columns, cell) for cell in row.filled]
        return sum(map(bool, paths)) if ("", "name") in paths else 0

    rows = read_rows(text, lambda rows: max(map(known, rows[:20]), default=0))
    header = max(rows[:20], key=known, default=None)
    if not (header and known(header)):
        raise Mistake("no row is a header: one must have the column 'name', beside fields of the sheet")
    paths = [_column(columns, cell) if cell else None for cell in header.cells]
    for cell, path in zip(header.cells, paths, strict=True):
        if cell and not path:
            hint = unknown("column", cell, [each[-1] for each in columns.values()]).message
            raise header.mistake(f"{hint} A column for your own use can be headed gm_notes")
        if path and paths.count(path) > 1:
            raise header.mistake(f"there are two columns for '{cell}'")
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    return _foes(game, header, [row for row in body if loosen(row.filled[0]).rstrip(":") not in _SUMS], paths)


def _foes(game: AnyGame, header: Row, body: list[Row], paths: list[Path | None]) -> list[Foe]:
    foes: dict[tuple[str, str], Foe] = {}
    for row in body:
        try:
            foe = _foe(game, row, paths)
        except Mistake as mistake:
            raise row.mistake(mistake.message) from None
        twins = [each for (name, _), each in foes.items() if name == fold(foe.name)]
        key = (fold(foe.name), fold(foe.encounter or ""))
        if key in foes or any(foe.values and each.values != foe.values for each in twins[:1]):
            raise row.mistake(f"{foe.name} is on an earlier row already")
        foes[key] = foe
    if not foes:
        raise header.mistake("there are no foes under this header")
    return list(foes.values())


def _foe(game: AnyGame, row: Row, paths: list[Path | None]) -> Foe:
    raw: dict[str, Any] = {"": {}}
    for at, cell in enumerate(row.cells):
        path = paths[at] if at < len(paths) else None
        if cell and not path:
            raise Mistake(f"'{cell[:40]}' is in a column that has no heading")
        if path and cell.strip("-–—"):
            within = raw
            for key in path[:-1]:
                within = within.setdefault(key, {})
                if not isinstance(within, dict):
                    raise Mistake(f"{key} is given both whole and in parts")
            within[path[-1]] = Plain(cell)
    own = raw.pop("")
    if "name" not in own:
        raise Mistake("this foe has no name")
    values = game.sheet.given(_unpacked(game.sheet, raw))
    count = own.get("count") and COUNT.read(_unpacked(COUNT, own["count"]))
    game.check_sheets({own["name"]: game.read_sheet(values, ())})
    return Foe(Name().read(own["name"]), values, count, Maybe(Words()).read(own.get("encounter")))


def _unpacked(kind: Kind, raw: Any) -> Any:
    """What a cell says, in the shape that its field takes."""
    if isinstance(kind, Maybe):
        return _unpacked(kind.kind, raw)
    if isinstance(raw, dict):
        fields = (
            {loosen(name): field.kind for name, field in kind.fields.items()}
            if isinstance(kind, Record)
            else {}
        )
        inner = kind.values if isinstance(kind, Keyed) else Words()
        return {key: _unpacked(fields.get(loosen(key), inner), value) for key, value in raw.items()}
    if isinstance(kind, Keyed):
        parts = [part.strip() for part in re.split(r"[,;]", raw) if part.strip()]
        if kind.skips_empty and (bare := next((part for part in parts if not _PAIR.fullmatch(part)), None)):
            raise Mistake(f"'{bare[:40]}' needs a number after it")
        pairs = (found.groups() if (found := _PAIR.fullmatch(part)) else (part, "") for part in parts)
        return {key: _unpacked(kind.values, Plain(value)) for key, value in pairs}
    if isinstance(kind, Record):  # a weapon's first field is its damage
        first = next(iter(kind.fields.values()))
        return {first.name: _unpacked(first.kind, raw)} if raw else {}
    if isinstance(kind, Whole | Halves):
        return Plain(re.sub(r"[.,]0{1,2}$", "", raw).replace(",5", ".5"))
    if isinstance(kind, Flag):
        return Plain({"x": "yes", "y": "yes", "1": "yes", "n": "no", "0": "no"}.get(raw.lower(), raw))
    return raw
