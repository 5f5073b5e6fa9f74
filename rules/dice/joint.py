"""Exact odds of an outcome that rests on several measures of one throw at once.

The judge is tried on every combination of the measures that it is known to read. When it reads another, the
count begins again with that one too. So nothing is declared, and what is never read costs nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import add, sub
from typing import Any

from rules.dice.dealing import Marks, deal
from rules.dice.distribution import gathered
from rules.dice.expressions import Dice, Expr, Mapped, Named, Paired, Sum, Term
from rules.dice.hands import hands
from rules.dice.measures import Measure, Reading
from rules.dice.pool import Pool
from rules.dice.spreads import spread
from rules.dice.work import TooMuchWork, Work

JUDGING = 35  # steps, besides the judge's own effort
WHOLE = Measure("total")

Joint = dict[tuple[int, Marks], int]  # the ways to each value, with each set of marks


class _Uncounted(BaseException):
    """Passes through the judge, whatever errors of its own it catches."""

    def __init__(self, measure: Measure) -> None:
        self.measure = measure


class _Supposed(Reading):
    marks: dict[Measure, Any]

    def measured(self, measure: Measure) -> Any:
        if measure not in self.marks:
            raise _Uncounted(measure)
        return self.marks[measure]


class Verdicts:
    """A judge, with the measures that it is known to read and what it has said of them so far.

    `effort` gives the steps that the judge's last verdict took, where that can be much.
    """

    def __init__(self, expr: Expr, judge: Callable[[Reading], str], effort: Callable[[], int]) -> None:
        self._expr, self._judge, self._effort = expr, judge, effort
        self._reading, self._measures = _Supposed(expr.terms()), list[Measure]()
        self._said: dict[tuple[int, Marks], str] = {}
        self._cheapest = 0

    def ways(self, pools: Sequence[Pool], work: Work) -> dict[str, int]:
        """The ways to each verdict."""
        while True:
            try:
                return self._counted(pools, work)
            except _Uncounted as uncounted:
                self._measures.append(uncounted.measure)
                self._said = {}

    def _counted(self, pools: Sequence[Pool], work: Work) -> dict[str, int]:
        marked, valued = [each for each in self._measures if each != WHOLE], WHOLE in self._measures
        joint = _Counter(self._reading.terms, pools, marked, work).of(self._expr, valued, ())
        work.spend(len(joint) * 4)
        unjudged = [case for case in joint if case not in self._said]
        if len(unjudged) * self._cheapest > work.left:
            raise TooMuchWork
        for value, marks in unjudged:
            self._reading.marks = dict(zip(marked, marks, strict=True)) | ({WHOLE: value} if valued else {})
            self._said[value, marks] = self._judge(self._reading)
            work.spend(cost := JUDGING + self._effort())
            self._cheapest = cost if not self._cheapest else min(self._cheapest, cost)
        return gathered((self._said[case], ways) for case, ways in joint.items())


class _Counter:
    """Walks an expression from left to right. A value that is not `valued` is left at 0, so cases merge."""

    def __init__(
        self, terms: Sequence[Term], pools: Sequence[Pool], measures: list[Measure], work: Work
    ) -> None:
        self.measures, self.work = measures, work
        self.start = tuple(measure.start for measure in measures)
        self.pools: Iterator[tuple[Term, Pool]] = zip(terms, pools, strict=True)
        self.naturals = {place for place, measure in enumerate(measures) if measure.what == "natural"}

    def of(self, expr: Expr, valued: bool, within: tuple[str, ...]) -> Joint:
        if isinstance(expr, Dice):
            return self._of_dice(valued)
        if isinstance(expr, Named):
            total = Measure("total", expr.name)
            if total in self.measures and expr.name not in within:
                inner = self.of(expr.throw, True, (*within, expr.name))
                return self._noted(inner, [self.measures.index(total)], valued)
        if not expr.parts():
            return {(expr.read(iter(())) if valued else 0, self.start): 1}
        first, *others = [self.of(part, valued, within) for part in expr.parts()]
        if isinstance(expr, Sum | Paired):
            rule = expr.rule if isinstance(expr, Paired) else add if expr.sign > 0 else sub
            return self._paired(first, others[0], rule if valued else add)
        if isinstance(expr, Mapped) and valued:
            self.work.spend(len(first) * 6)
            return gathered(((expr.rule(value), marks), ways) for (value, marks), ways in first.items())
        return first

    def _of_dice(self, valued: bool) -> Joint:
        term, pool = next(self.pools)
        covering = [place for place, measure in enumerate(self.measures) if measure.covers(term)]
        naturals = [place for place in covering if place in self.naturals]
        self.naturals.difference_update(naturals)
        places = [place for place in covering if self.measures[place].what not in ("total", "natural")]
        joint: Joint = {(0, self.start): 1}
        if places:
            own = [self.measures[place] for place in places]
            found, _ = deal(pool, hands(pool, True, self.work), own, valued or bool(naturals), self.work)
            self.work.spend(sum(map(len, found.values())) * 4 + len(found) * 15)
            joint = {}
            for marks, values in found.items():
                every = _with(self.start, dict(zip(places, marks, strict=True)))
                joint.update({(value, every): ways for value, ways in values.items()})
        elif valued or naturals:
            values = spread(pool.dice, self.work, [pool]).ways
            self.work.spend(len(values) * 3)
            joint = {(value, self.start): ways for value, ways in values.items()}
        return self._noted(joint, naturals, valued) if naturals else joint

    def _noted(self, joint: Joint, places: list[int], valued: bool) -> Joint:
        """Makes the value the mark of these measures."""
        self.work.spend(len(joint) * 20)
        return {
            (value if valued else 0, _with(marks, dict.fromkeys(places, value))): ways
            for (value, marks), ways in joint.items()
        }

    def _paired(self, left: Joint, right: Joint, rule: Callable[[int, int], int]) -> Joint:
        lefts, rights = _by_marks(left), _by_marks(right)
        bits = max(left.values()).bit_length() + max(right.values()).bit_length()
        self.work.spend(
            len(left) * len(right) * (4 + bits / 200)
            + len(lefts) * len(rights) * (10 + 4 * len(self.measures))
        )
        joint: Joint = {}
        for mine, firsts in lefts.items():
            for theirs, seconds in rights.items():
                marks = tuple(map(Measure.joined, self.measures, mine, theirs))
                for first, some in firsts:
                    for second, more in seconds:
                        key = (rule(first, second), marks)
                        joint[key] = joint.get(key, 0) + some * more
        return joint


def _with(marks: Marks, changed: dict[int, Any]) -> Marks:
    return tuple([changed.get(place, mark) for place, mark in enumerate(marks)])


def _by_marks(joint: Joint) -> dict[Marks, list[tuple[int, int]]]:
    found: dict[Marks, list[tuple[int, int]]] = {}
    for (value, marks), ways in joint.items():
        found.setdefault(marks, []).append((value, ways))
    return found
