"""A rule's own throw: the conditions that bear on it, the dice, their odds, and the sum in words."""

from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct

from rules.dice.expressions import Expr, with_edge
from rules.dice.syntax import Listed, Name
from rules.dice.wording import how_it_counts
from rules.engine.modifiers import Tally
from rules.engine.throws import Outcome, Throw
from rules.errors import Mistake, Refusal, unknown
from rules.gamefile import functions
from rules.gamefile.conditions import Conditions, entered_tally
from rules.gamefile.dice_lines import read_dice, read_groups, together
from rules.gamefile.dice_values import expression, holes
from rules.gamefile.effects import someone
from rules.gamefile.entries import Entry
from rules.gamefile.frame import STEPS_A_PART, Cast, Formula, Frame, Get, Thrown, Work
from rules.gamefile.operators import as_list
from rules.gamefile.outcomes import Outcomes, key
from rules.gamefile.reading import tree_of
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.terms import Term, added, name_of, read_terms, sizes_a_pool
from rules.gamefile.values import NUMBER, Type, list_of
from rules.words import figure, spoken

THROW_KEYS = (
    *("throw", "thrown_by", "against", "low_is_good"),
    *("tests", "tags", "target", "advantage", "disadvantage", "ignore"),
)
EDGES = ("disadvantage", "none", "advantage")
UNKNOWN = "?"


class _Total(Struct, frozen=True):
    """Stands in for the dice where nothing but their total is read."""

    value: int

    def total(self, _group: str = "") -> int:
        return self.value


class Throwing:
    """Made before the lines that come ahead of the dice are read, and `read` after them."""

    def __init__(self, scope: RuleScope, keys: dict[str, Entry], purpose: str, twice: bool) -> None:
        self._scope, self._keys, self._purpose, self._twice = scope, keys, purpose, twice
        self._entry = keys["throw"]
        self._thrown = False
        self._spans: dict[str, Type] = {}
        self._own_total = scope.values.get("total")
        scope.groups = ("dice", *(self._entry.named() if isinstance(self._entry.value, dict) else ()))
        scope.values["total"] = self._total
        scope.values |= {name: partial(self._group, name) for name in scope.groups[1:]}
        scope.built_in |= {name: partial(self._measure, name) for name in functions.MEASURES}
        scope.built_in |= {
            "dice": partial(self._group, "dice"),
            "edge": self._edge,
            "modifier": self._modifier,
        }

    # What formulas can say of it

    def _group(self, name: str) -> Formula:
        scope, group = self._scope, "" if name == "dice" else spoken(name)
        if not self._thrown:
            raise Mistake("the dice have not been thrown yet at this point")
        scope.dice_reads += 1
        scope.by_face |= bool(group)
        span = self._spans.get(name, NUMBER)
        kind = Type(
            "thrown", low=span.low, high=span.high, on_measure=lambda: setattr(scope, "by_face", True)
        )
        return Formula(kind, lambda frame: frame.reading and Thrown(frame.reading, group))

    def _measure(self, name: str) -> Formula:
        return functions.measure(name, self._group("dice"))

    def _edge(self) -> Formula:
        return Formula(Type("word", EDGES), lambda frame: EDGES[frame.cast.edge + 1] if frame.cast else None)

    def _modifier(self) -> Formula:
        def modifier(frame: Frame) -> int:
            if not frame.cast:
                return 0
            thrown = (frame.reading.total(name) for name, _ in frame.cast.extra_dice if frame.reading)
            return frame.cast.tally.total + sum(thrown)

        self._scope.dice_reads += self._thrown  # a condition may add dice
        return Formula(NUMBER, modifier)

    def _total(self) -> Formula:
        scope = self._scope
        if not (self._own_total and self._thrown):  # before the throw, this says that it is too soon
            return scope.amount(self._group("dice"))
        own, modifier = scope.amount(self._own_total()), self._modifier().get
        if own.type.base not in ("number", "none"):
            hint = ". Dice belong in 'throw'" if own.type.base == "dice" else ""
            raise self._values["total"].broken(f"the total must be a number, and here it is {own.type}{hint}")
        scope.dice_reads += 1

        def total(frame: Frame) -> Any:
            if not frame.reading:
                return None
            return own.get(frame) if self._places_modifier else (own.get(frame) or 0) + modifier(frame)

        return Formula(NUMBER if self._conditions.any_modifier else own.type, total)

    # Reading it

    def read(self, conditions: Conditions, name: str, picks: list[str], values: dict[str, Entry]) -> None:
        scope, keys, self._conditions = self._scope, self._keys, conditions
        tests = tree_of(keys["tests"]) if "tests" in keys else Listed(tuple(map(Name, picks)))
        untouched = tests == Name("none") or ("rows" in keys and "tests" not in keys)
        self._is_test = scope.reach != "table" and not untouched
        self._tests = self._sorts(keys.get("tests", self._entry), tests) if self._is_test else []
        self._tags = self._sorts(keys["tags"], tree_of(keys["tags"])) if "tags" in keys else []
        if "tests" not in keys:
            self._tests.append(lambda _: [name])
            scope.names.tests.add(name)
        self._sources = [
            (sign, name_of(scope, tree_of(each)), scope.read_condition(each))
            for sign, key in ((1, "advantage"), (-1, "disadvantage"))
            for each in (keys[key].listed() if key in keys else ())
        ]
        ignorable = list_of(Type("word", conditions.givable))
        self._ignore = as_list(scope.read(keys["ignore"], ignorable)).get if "ignore" in keys else None
        self._target = self._person(keys["target"]) if "target" in keys else None
        self._low_is_good = "low_is_good" in keys and keys["low_is_good"].flag()
        scope.used.discard("edge")
        if len(scope.groups) > 1:
            self._dice = read_groups(scope, self._entry)
        else:
            self._dice = {"dice": read_dice(scope, self._entry)}
        self._places_edge = "edge" in scope.used
        self._spans = {group: dice.type for group, dice in self._dice.items()}
        if conditions.any_modifier and self._is_test:
            self._spans.pop("dice", None)
        self._owners = {}
        for group, each in keys["thrown_by"].named().items() if "thrown_by" in keys else ():
            if group not in self._dice:
                raise each.broken(unknown("group of dice", group, self._dice).message)
            self._owners[group] = self._person(each)
        self._thrown = True
        self._sum = values.get("total") or (self._entry if len(scope.groups) == 1 else None)
        self._values = values

    def _person(self, entry: Entry) -> Get:
        with entry.located():
            return someone(self._scope, tree_of(entry))

    def _sorts(self, entry: Entry, node: Any) -> list[Get]:
        with entry.located():
            words = [
                as_list(self._scope.word(each))
                for each in (node.items if isinstance(node, Listed) else [node])
            ]
        for kind in (each.type.element for each in words):
            self._scope.names.tests.update(kind.names)
            self._scope.names.any_test |= not kind.names
        return [each.get for each in words]

    def finish(self, outcomes: Outcomes) -> None:
        """Once every named value has been read."""
        scope, keys = self._scope, self._keys
        self._places_modifier = "modifier" in scope.used
        thrown = self._entry.named().values() if len(scope.groups) > 1 else [self._entry]
        self._modifier_sizes_pool = self._places_modifier and any(
            sizes_a_pool("modifier", tree_of(each), self._values) for each in thrown
        )
        self._against = scope.read_number(keys["against"]) if "against" in keys else None
        self._terms: list[Term] = []
        self._adds_modifier = not self._places_modifier
        if self._sum:
            with self._sum.located():
                tree = tree_of(self._sum)
                ours = "modifier" not in scope.locals and "modifier" not in scope.names
                self._adds_modifier |= ours and (Name("modifier"), 1) in added(tree)
                self._terms = list(read_terms(scope, tree, self._values, skip="modifier" if ours else ""))
        self._total_of = scope.value("total").get
        self._succeeded = scope.value("succeeded").get
        self._outcome = scope.value("outcome").get if outcomes.cases else None
        self._possible = outcomes.possible()

    @property
    def is_open_ended(self) -> bool:
        """Whether something is added to the dice that could take the total anywhere."""
        return bool(self._terms) or (self._adds_modifier and self._is_test and self._conditions.any_modifier)

    def fixed_dice(self) -> Expr | None:
        """What gives the total, if it is the same every time."""
        if self._sum is not self._entry or "dice" not in self._spans or any(holes(tree_of(self._entry))):
            return None
        return expression(self._dice["dice"].get(Frame.blank()))

    # In play

    def prepare(self, frame: Frame) -> Throw:
        cast = frame.cast = Cast(frozenset(self._ignore(frame) if self._ignore else ()), self._request)
        if self._is_test:
            tests = [test for get in self._tests for test in get(frame)]
            tags = {*tests, *(tag for get in self._tags for tag in get(frame))}
            cast.tally = entered_tally(frame, tests, cast.ignored)
            cast.extra_dice = self._conditions.bear_on(frame.about(frame.who), cast.tally, tags, cast.ignored)
            if self._target and (target := self._target(frame)):
                cast.extra_dice += self._conditions.bear_on(
                    frame.about(target), cast.tally, tags, cast.ignored, True
                )
        if cast.extra_dice and self._modifier_sizes_pool:
            cause = f"It counts dice here, so the modifier of {cast.extra_dice[0][0]} must be a number"
            raise Refusal(f"{cause} ({self._entry.place})")
        if not self._twice and not self._places_edge:
            cast.tally.edges = []
        for sign, name, holds in self._sources:
            cast.tally.lean(name(frame), sign if holds(frame) else 0)
        cast.edge = sum({1 if sources > 0 else -1 for _, sources in cast.tally.edges})  # any two cancel
        return self._request(frame, self._expression(frame, cast))

    def _expression(self, frame: Frame, cast: Cast) -> Expr:
        dice, edges = {}, iter([0 if self._places_edge else cast.edge])  # it is for the first dice alone
        for group, formula in self._dice.items():
            owner = self._owners[group](frame) if group in self._owners else None
            expr = expression(formula.get(frame))
            if cast.edge:
                expr = expr.with_dice(lambda term: with_edge(term, next(edges, 0), not self._low_is_good))
            dice[group] = expr.thrown_by(owner or frame.who, self._purpose)
        expr = together(dice) if len(self._scope.groups) > 1 else dice["dice"]
        for name, more in cast.extra_dice:
            expr += expression(more).named(name).thrown_by(frame.who, self._purpose)
        return (
            expr + cast.tally.total
            if cast.tally.total and not (self._places_modifier or self._own_total)
            else expr
        )

    def _request(self, frame: Frame, expr: Expr) -> Throw:
        assert frame.cast
        cast, scope = frame.cast, self._scope
        best = (cast.edge > 0) != self._low_is_good
        how = (
            how_it_counts(expr)
            if self._places_edge or not cast.edge
            else f"{'highest' if best else 'lowest'} counts"
        )
        why = Tally(
            [*self._named(frame).amounts, *([] if self._adds_modifier else cast.tally.amounts)],
            cast.tally.edges,
        )
        by_face = scope.by_face or bool(cast.extra_dice and self._own_total)
        if not self._outcome:
            return Throw(expr, how, why.why(), by_face=by_face)
        still = frame.still()
        scope.fix(still, with_dice=False)
        settled = still.fixed
        shown = dict(self._possible)

        def judge(reading: Any) -> str:
            assert self._outcome
            still.reading, still.fixed, still.work = reading, dict(settled), Work()
            try:
                name = still.fixed["outcome"] = self._outcome(still)
                return key(name, self._succeeded(still))
            except Refusal:
                shown[UNKNOWN] = Outcome("No outcome", "neutral")
                return UNKNOWN

        def effort() -> int:
            return still.work.done * STEPS_A_PART

        if by_face:
            return Throw(expr, how, why.why(), outcomes=shown, judge_dice=judge, effort=effort)
        return Throw(expr, how, why.why(), lambda total: judge(_Total(total)), shown, effort=effort)

    def _named(self, frame: Frame) -> Tally:
        assert frame.cast
        tally = Tally()
        for term in self._terms:
            with suppress(Refusal):
                tally.add(term.name(frame), term.sign * (term.amount(frame) or 0))
        tally.amounts += frame.cast.tally.amounts if self._adds_modifier else []
        return tally

    def explained(self, frame: Frame) -> list[str]:
        """'14 + 3 strength = 17 against 15', and what gave an edge."""
        assert frame.cast
        cast, named, total = frame.cast, self._named(frame), self._total_of(frame) or 0
        worked = f"{named.terms(figure(total - named.total))} = " if named.amounts else ""
        against = f" against {figure(self._against(frame))}" if self._against else ""
        lines = [" ".join(f"{worked}{figure(total)}{against}".split())] if worked or against else []
        if cast.tally.amounts and not self._adds_modifier:
            lines.append(f"With {Tally(cast.tally.amounts).why()}")
        if cast.tally.edges:
            lines.append(
                f"{EDGES[cast.edge + 1].title() if cast.edge else 'These cancel'}: {cast.tally.leanings()}"
            )
        return lines
