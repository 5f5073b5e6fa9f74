"""Reads an entry of the file as a formula, which counts its work and names its line if it fails."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from rules.dice.parser import parse_formula
from rules.dice.syntax import Listed, Node
from rules.errors import Mistake, Refusal
from rules.gamefile.entries import Entry
from rules.gamefile.formulas import Formulas
from rules.gamefile.frame import Failure, Formula, Frame, Get
from rules.gamefile.values import Type
from rules.words import figure, spoken

LARGEST_FORMULA = 5_000  # parts, with every formula that it names written out
_PLACEHOLDER = re.compile(r"<([^\W\d][^<>]*)>")
_parsed = lru_cache(maxsize=1024)(parse_formula)  # a rule that others are like is read once for each


class EntryReader(Formulas):
    def read(self, entry: Entry, expected: Type | None = None) -> Formula:
        with self.guarding(entry) as guard:
            return guard(self.compile(tree_of(entry), expected))

    def read_number(self, entry: Entry) -> Get:
        with self.guarding(entry) as guard:
            get = guard(self.number(tree_of(entry))).get
        return lambda frame: get(frame) or 0

    def read_condition(self, entry: Entry) -> Get:
        with self.guarding(entry) as guard:
            return guard(self.condition(tree_of(entry))).get

    def read_text(self, entry: Entry) -> Get:
        """Words for the screen, with formulas between < and >."""
        pieces = _PLACEHOLDER.split(entry.text())
        parts = [self.read(entry.holding(piece)) for piece in pieces[1::2]]

        def text(frame: Frame) -> str:
            filled = [_shown(part, frame) for part in parts]
            return "".join(a + b for a, b in zip(pieces[::2], [*filled, ""], strict=True))[:500]

        return text

    @contextmanager
    def guarding(self, entry: Entry) -> Iterator[Callable[[Formula], Formula]]:
        """Gives what makes a formula of this entry count its work, and name its line if it fails."""
        before, own_before = self.size, self.size - self.size_of_values

        def guard(formula: Formula) -> Formula:
            size, get = self.size - self.size_of_values - own_before, formula.get

            def guarded(frame: Frame) -> Any:
                try:
                    frame.work.do(size)
                    return get(frame)
                except (Failure, RecursionError) as failure:
                    raise failed(entry, failure) from None

            return Formula(formula.type, guarded)

        with entry.located():
            yield guard
            if self.size - before > LARGEST_FORMULA:
                raise Mistake(f"with the formulas that it names, this has over {LARGEST_FORMULA:,} parts")


def tree_of(entry: Entry) -> Node:
    """A YAML list is a list in the formula too."""
    if isinstance(entry.value, list):
        return Listed(tuple(map(tree_of, entry.listed())))
    with entry.located():
        return _parsed(entry.text("a formula"))


def failed(entry: Entry, failure: BaseException) -> Refusal:
    cause = "This rests on too long a chain of formulas" if isinstance(failure, RecursionError) else failure
    return Refusal(f"{cause} ({entry.place})")


def _shown(formula: Formula, frame: Frame) -> str:
    def shown(value: Any) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, list | dict):
            return ", ".join(map(shown, value)) or "none"
        if isinstance(value, int):
            return figure(value)
        return (
            "none" if value is None else str(value) if formula.type.base == "person" else spoken(str(value))
        )

    value = formula.get(frame)
    return shown(value.reading.total(value.group) if value and formula.type.base == "thrown" else value)
