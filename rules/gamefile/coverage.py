"""Finds outcomes that nothing reaches, and throws that no outcome covers.

Each comparison is put as "this sum against a number". Every stretch of each sum is then tried, with both
answers to whatever else is asked. That allows more than could really happen, so an outcome that is never
reached here can never be reached. A gap is reported only where the sums are sure to be independent,
and only at values that they can be expected to take.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import product
from math import isfinite, prod

from rules.dice.expressions import Expr
from rules.dice.spreads import spread
from rules.dice.syntax import Binary, Name, Node, Number, Unary, walk, written
from rules.dice.work import TooMuchWork, Work
from rules.errors import Mistake
from rules.gamefile.entries import BrokenGame
from rules.gamefile.operators import ORDERINGS
from rules.gamefile.outcomes import Outcomes
from rules.gamefile.reading import tree_of
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.terms import added
from rules.gamefile.throwing import Throwing

MOST_TRIALS = 20_000  # cases times outcomes
TOTALS_WORK = 20_000  # for listing the totals of one throw

Sum = frozenset[tuple[Node, int]]
Test = Callable[[Mapping[object, int]], bool]
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {**ORDERINGS, "==": int.__eq__, "!=": int.__ne__}
_TOTAL: Sum = frozenset({(Name("total"), 1)})


class _Cases:
    def __init__(self, scope: RuleScope, throwing: Throwing | None) -> None:
        self._scope, self._throwing = scope, throwing
        self.marks: dict[Sum, set[int]] = {}  # the numbers that each sum is compared with
        self.others: set[Node] = set()
        self.size = 0

    def test(self, node: Node) -> Test:
        self.size += 1
        match node:
            case Unary("not", operand):
                inner = self.test(operand)
                return lambda case: not inner(case)
            case Binary("and" | "or" as op, left, right):
                one, other = self.test(left), self.test(right)
                return lambda case: (one(case) and other(case)) if op == "and" else (one(case) or other(case))
            case Binary("in", left, Binary("..", low, high)):
                return self.test(Binary("and", Binary(">=", left, low), Binary("<=", left, high)))
            case Binary(op, left, right) if op in _COMPARISONS and self._are_numbers(op, left, right):
                return self._compared(op, left, right)
        self.others.add(node)
        return lambda case: bool(case[node])

    def _compared(self, op: str, left: Node, right: Node) -> Test:
        parts, number = Counter[Node](), 0
        for part, sign in (*added(left), *added(right, -1)):
            if isinstance(part, Number):
                number += sign * part.value
            else:
                parts[part] += sign
        terms = sorted(
            ((part, times) for part, times in parts.items() if times), key=lambda each: written(each[0])
        )
        sign = -1 if terms and terms[0][1] < 0 else 1
        total = frozenset((part, sign * times) for part, times in terms)
        self.marks.setdefault(total, set()).add(-number * sign)
        return lambda case: _COMPARISONS[op](sign * case[total] + number, 0)

    def _are_numbers(self, op: str, *sides: Node) -> bool:
        """`stat == wits` asks which stat it is, and not how high."""
        found = [self._scope.find(side.name) for side in sides if isinstance(side, Name)]
        picked = op not in ORDERINGS and any(each and each.type.base == "word" for each in found)
        return not picked and all(map(self._span, sides))

    def _span(self, node: Node) -> tuple[int | None, int | None] | None:
        try:
            kind = self._scope.amount(self._scope.compile(node)).type
        except Mistake:
            return None
        return (kind.low, kind.high) if kind.base == "number" else None

    def are_independent(self, thrown: str) -> bool:
        """Whether all sums but one are of plain options and fields, which nothing else uses."""
        asked = [*([part for part, _ in total] for total in self.marks), *([other] for other in self.others)]
        uses = Counter(
            name.name for parts in asked for part in parts for name in walk(part) if isinstance(name, Name)
        )
        words = set(re.findall(r"\w+", thrown.lower()))

        def is_free(part: Node) -> bool:
            return self._is_given(part) and uses[written(part)] == 1 and written(part) not in words

        bound = [parts for parts in asked if not all(map(is_free, parts))]
        return len(bound) <= 1 and all(map(is_free, self.others))

    def _is_given(self, part: Node) -> bool:
        """Whether it is a plain option or field."""
        scope, name = self._scope, part.name if isinstance(part, Name) else ""
        return name in scope.names.sheet or (name in scope.locals and name not in scope.variables)

    def _ends(self, total: Sum) -> tuple[float, float]:
        low: float = 0
        high: float = 0
        for part, times in total:
            ends = self._span(part) or (None, None)
            least, most = (
                float("-inf") if ends[0] is None else ends[0],
                float("inf") if ends[1] is None else ends[1],
            )
            low, high = low + min(least * times, most * times), high + max(least * times, most * times)
        return low, high

    def values(self, total: Sum) -> list[int]:
        low, high = self._ends(total)
        near = {mark + step for mark in self.marks[total] for step in (-1, 0, 1)}
        return sorted({int(max(low, min(high, value))) for value in near})

    def real_values(self, total: Sum) -> list[int]:
        """A d66 skips 17, and a count of successes stops at 0 though no limit is known for it."""
        values, throwing = self.values(total), self._throwing
        if throwing and total == _TOTAL and (dice := throwing.fixed_dice()):
            totals = _totals(dice) if self._scope.names.afford(TOTALS_WORK // 10) else []
            places = {bisect(totals, value) + step for value in values for step in (-1, 0)}
            return [totals[place] for place in sorted(places) if 0 <= place < len(totals)]
        open_ended = throwing and throwing.is_open_ended and Name("total") in dict(total)
        if open_ended or any(self._is_given(part) for part, _ in total):
            return values
        (low, high), marks = self._ends(total), self.marks[total]
        return [
            value
            for value in values
            if (isfinite(low) or value >= min(1, *marks)) and (isfinite(high) or value <= max(marks))
        ]

    def each(self, values: Callable[[Sum], list[int]]) -> Iterator[dict[object, int]]:
        """Every case, or none if there are too many to try."""
        ranges: dict[object, list[int]] = {total: values(total) for total in self.marks}
        ranges |= {other: [0, 1] for other in self.others}
        trials = prod(map(len, ranges.values())) * self.size
        if trials <= MOST_TRIALS and self._scope.names.afford(trials):
            yield from (dict(zip(ranges, case, strict=True)) for case in product(*ranges.values()))


def _totals(dice: Expr) -> list[int]:
    try:
        return sorted(spread(dice, Work(TOTALS_WORK)).ways)
    except TooMuchWork:
        return []


def check(scope: RuleScope, outcomes: Outcomes, throwing: Throwing | None, thrown: str) -> None:
    """`thrown` is the text of the throw and the named values."""
    cases = _Cases(scope, throwing)
    tests = {
        name: cases.test(tree_of(case.when)) if case.when else None for name, case in outcomes.cases.items()
    }

    def outcome(case: Mapping[object, int]) -> str | None:
        return next((name for name, test in tests.items() if not test or test(case)), None)

    if not outcomes.entry or not (found := set(map(outcome, cases.each(cases.values)))):
        return
    findings = [
        finding
        for name, case in outcomes.cases.items()
        if name not in found and name not in scope.preset
        for finding in case.entry.broken(f"nothing reaches '{name}': {_ADVICE}").findings
    ]
    tried = cases.each(cases.real_values) if None in found and cases.are_independent(thrown) else ()
    gap = next((case for case in tried if not outcome(case)), None)
    if gap is not None:
        when = " and ".join(f"{_said(total)} is {gap[total]}" for total in cases.marks if total)
        example = f", such as when {when}" if when else ""
        advice = "leave the last one without a condition, so that it takes the rest"
        findings += outcomes.entry.broken(f"some throws have no outcome{example}; {advice}").findings
    if findings:
        raise BrokenGame(*findings)


_ADVICE = "the dice cannot give it, or an outcome above it always holds first"


def _said(total: Sum) -> str:
    terms = sorted(total, key=lambda each: -each[1])
    return "".join(f" {'+' if times > 0 else '-'} {written(part)}" for part, times in terms).removeprefix(
        " + "
    )
