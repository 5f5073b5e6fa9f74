"""Reads the parts of a game that name things: lists, numbers, the sheet, derived values and formulas."""

import re
from functools import partial
from typing import Any

from rules.engine.game import Game
from rules.errors import Mistake
from rules.gamefile.conditions import Conditions
from rules.gamefile.entries import Entry
from rules.gamefile.fields import Declared, Declarer
from rules.gamefile.frame import Formula
from rules.gamefile.names import Definition, Names, Scope
from rules.gamefile.values import Type, kind_for, list_of, type_of
from rules.schema.kinds import MOST_ENTRIES, Choice, Slug
from rules.schema.records import Field

_WITH_VALUES = re.compile(r"([^()]+)\(([^()]*)\)")


class Declarations:
    def __init__(
        self, names: Names, keys: dict[str, Entry], base: Game[Any, Any], conditions: Conditions
    ) -> None:
        self._names, self._conditions = names, conditions
        self._declarer = Declarer(self, option=False)
        self.fields: dict[str, Declared] = {}  # those that the file adds to the sheet
        self.derived: list[str] = []
        self._inherit(base)
        for name, entry in self._section(keys, "lists").items():
            self._add_constant(name, entry, *_read_list(name, entry))
        for name, entry in self._section(keys, "numbers").items():
            declared = self._declarer.one(name, entry)
            if any(leaf.start or leaf.low or leaf.high for _, leaf in declared.leaves()):
                raise entry.broken("this must be a plain value; one that is worked out goes under 'formulas'")
            self._add_constant(name, entry, declared, declared.field.default)
        for section, held in (("sheet", names.sheet), ("table", names.table)):
            for name, entry in self._section(keys, section).items():
                self._claim(name, entry, base)
                names.add_field(declared := self._declarer.one(name, entry), held)
                self.fields |= {name: declared} if section == "sheet" else {}
        for name, entry in self._section(keys, "derived").items():
            self._claim(name, entry, base)
            self._define(name, entry)
            self.derived.append(name)
        for typed, entry in keys["formulas"].pairs() if "formulas" in keys else ():
            called = _WITH_VALUES.fullmatch(typed.strip())
            takes = tuple(entry.name(each) for each in called[2].split(",") if each.strip()) if called else ()
            self._claim(name := entry.name(called[1] if called else typed), entry, base)
            self._define(name, entry, takes)
        conditions.name_them()

    def _section(self, keys: dict[str, Entry], key: str) -> dict[str, Entry]:
        return self._declarer.spread(keys[key]) if key in keys else {}

    def _claim(self, name: str, entry: Entry, base: Game[Any, Any]) -> None:
        if name in base.sheet.fields or hasattr(base.sheet_type, name):
            raise entry.broken(f"every sheet has '{name}' already; choose another name")
        self._names.claim(name, entry)

    def _inherit(self, base: Game[Any, Any]) -> None:
        for field in base.sheet.fields.values():
            self._names.add_field(Declared(field, type_of(field.kind)), self._names.sheet)
        for field in base.derived_fields():
            self._names.inherited[field.name] = Formula(
                type_of(field.kind), partial(_derived, base, field.name)
            )

    def _add_constant(self, name: str, entry: Entry, declared: Declared, value: Any) -> None:
        self._names.claim(name, entry)
        self._names.constants[name] = declared, value
        self._names.learn_words(declared.type)

    def _define(self, name: str, entry: Entry, takes: tuple[str, ...] = ()) -> None:
        self._names.definitions[name] = Definition(entry, partial(self._formula, entry), takes)
        for member in self._declarer.spread(entry) if isinstance(entry.value, dict) else ():
            self._names.groups.setdefault(member, name)

    def _formula(self, entry: Entry, scope: Scope) -> Formula:
        if not isinstance(entry.value, dict):
            return scope.read(entry)
        with scope.guarding(entry):
            members = {
                name: self._formula(each, scope) for name, each in self._declarer.spread(entry).items()
            }
        kind = Type("group", members={name: each.type for name, each in members.items()})
        return Formula(kind, lambda frame: {name: each.get(frame) for name, each in members.items()})

    # What a field or an option can be a choice of

    def count(self, parts: int) -> None:
        self._names.count_part(parts)

    def known(self) -> list[str]:
        return [
            name
            for name in (*self._names, "conditions")
            if name not in self._names.definitions or name in self.derived
        ]

    def lookup(self, name: str) -> Declared | None:
        names = self._names
        if name == "conditions":
            return _listed(name, self._conditions.givable) if self._conditions.givable else None
        found = (
            names.constants[name][0]
            if name in names.constants
            else names.sheet.get(name) or names.table.get(name)
        )
        if not found and name in names.definitions and isinstance(names.definitions[name].entry.value, dict):
            kind = names.compiled(name, "both")[0].type
            found = Declared(Field(name, kind_for(kind)), kind)
        grouped = found and (
            found.type.base in ("group", "mapping") or (name in names.constants and found.type.item)
        )
        return found if grouped else None


def _derived(base: Game[Any, Any], name: str, frame: Any) -> Any:
    return base.derived(frame.me)[name]


def _listed(name: str, words: tuple[str, ...]) -> Declared:
    return Declared(Field(name, Choice(words)), list_of(Type("word", words)))


def _read_list(name: str, entry: Entry) -> tuple[Declared, Any]:
    """Some words, or words that each stand for another word."""
    with entry.located():
        if isinstance(entry.value, dict):
            rows = {key: Slug().read(each.text("a word")) for key, each in entry.named().items()}
            words = tuple(dict.fromkeys(rows.values()))
            if any(word.lstrip("_").isdecimal() for word in words):
                raise Mistake("a list holds words; a table of numbers goes under 'numbers'")
        else:
            words = tuple(Slug().read(each.text("a word")) for each in entry.listed())
        if not len(entry.value or ()) > 0 or not 0 < len(set(words)) == len(words) <= MOST_ENTRIES:
            raise Mistake(f"a list has 1 to {MOST_ENTRIES} words, each once")
    if not isinstance(entry.value, dict):
        return _listed(name, words), list(words)
    kind = Type("group", members=dict.fromkeys(rows, Type("word", words)))
    return Declared(Field(name, kind_for(kind)), kind), rows
