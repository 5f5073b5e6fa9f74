"""A game file's house rules have the shape of the file: any number or formula in it can be replaced."""

import re
from collections.abc import Mapping
from typing import Any

from rules.common.fields import SIGNED
from rules.gamefile.entries import Entry
from rules.schema.kinds import Flag, Kind, Plain, Several, Words
from rules.schema.records import Field, Record
from rules.words import fold

SECTIONS = (
    "title",
    "numbers",
    "sheet",
    "derived",
    "formulas",
    "conditions",
    "rules",
    "actions",
    "initiative",
)

_FORMULA = Words(1000)
_WHOLE = re.compile(r"-?[0-9]{1,9}")


def rulebook(keys: Mapping[str, Entry]) -> list[Field]:
    """Each field's default is the file's own value."""
    return [field for name in SECTIONS if name in keys and (field := _field(name, keys[name]))]


def _field(name: str, entry: Entry) -> Field | None:
    """Lines that hold further lines are changed by updating the game."""
    value = entry.value
    if isinstance(value, dict):
        members = [field for key, each in value.items() if (field := _field(fold(key), each))]
        record = Record.of(*members)
        return Field(name, record, record.defaults()) if members else None
    if isinstance(value, list):
        if not all(isinstance(each.value, str) and each.value.strip() for each in value):
            return None
        return Field(name, Several(_FORMULA, repeats=True), [each.text() for each in value])
    if not (value and value.strip()):
        return None
    if value.lower() in ("true", "false"):
        return Field(name, Flag(), value.lower() == "true")
    kind: Kind = SIGNED if _WHOLE.fullmatch(value) else _FORMULA
    return Field(name, kind, int(value) if kind is SIGNED else entry.text())


def under(entry: Entry, rules: Any) -> Entry:
    """The entry with these house rules in place of its own values."""
    if isinstance(rules, dict):
        return entry.holding(
            {
                key: under(each, rules[fold(key)]) if fold(key) in rules else each
                for key, each in entry.pairs()
            }
        )
    if isinstance(rules, list):
        return entry.holding([under(entry, each) for each in rules])
    return entry.holding(Plain(str(rules).lower() if isinstance(rules, bool) else rules))
