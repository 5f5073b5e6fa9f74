"""A rule: options, what comes before the dice, a throw, a second chance, an outcome, and what then happens.

An action is a rule that stands in the menu.
"""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from msgspec.structs import replace

from rules.dice.syntax import Name
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal
from rules.gamefile import coverage
from rules.gamefile.dice_values import as_text
from rules.gamefile.effects import roll
from rules.gamefile.entries import Entry
from rules.gamefile.fields import Declared
from rules.gamefile.frame import Failure, Formula, Frame, Get, Thrown
from rules.gamefile.lines import Stop
from rules.gamefile.names import Limits, Names
from rules.gamefile.outcomes import Outcomes
from rules.gamefile.places import read_limits
from rules.gamefile.reading import failed
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.steps import HEADLINE, WARNING, Rulebook, Steps
from rules.gamefile.throwing import THROW_KEYS, UNKNOWN, Throwing
from rules.gamefile.values import NUMBER, ODDS, TEXT, Type
from rules.schema.kinds import Choice
from rules.words import figure, sentence, titled

RULE_KEYS = (
    *("like", "label", "who", "options", "values", "before", *THROW_KEYS, "then"),
    *("outcomes", "rows", "success", "do", "results", "headline"),
)
WHO = Choice(("one", "group", "nobody", "table"), "kind of action")
USUAL_RESULTS = {"outcome": TEXT, "total": NUMBER, "chance": ODDS}
_CHANCE = " chance"


class Rule:
    """Its options are read at once, and the rest by `read`, when every other rule has its options."""

    def __init__(self, book: Rulebook, names: Names, name: str, entry: Entry, keys: dict[str, Entry]) -> None:
        self._book, self._names = book, names
        self.name, self.entry, self.keys = name, entry, keys
        self.label = keys["label"].text()[:60] if "label" in keys else titled(name)
        self._values = book.option_declarer.spread(keys["values"]) if "values" in keys else {}
        options = book.option_declarer.all(keys["options"]) if "options" in keys else {}
        self.options: dict[str, Declared] = {
            key: each for key, each in options.items() if key not in self._values
        }
        self._in_place_of = {key: each.type for key, each in options.items() if key in self._values}
        self.who = self._who()
        self.for_nobody = self.who == "nobody"
        self.result_types: dict[str, Type] = {}
        self.asks = False
        for key, option in self.options.items():
            names.learn_words(option.type)
            (at := option.entry or entry).unlike_dice(key)
            if key in ("total", "outcome") and "throw" in keys:
                raise at.broken(f"the throw has its own '{key}'; choose another name")

    def _who(self) -> str:
        if entry := self.keys.get("who"):
            with entry.located():
                return WHO.read(entry.text()).replace("table", "nobody")
        return (
            "one"
            if any(each.type.base == "person" and not each.field.shared for each in self.options.values())
            else "group"
        )

    def new_scope(self, for_nobody: bool) -> RuleScope:
        scope = RuleScope(self._names, "table" if for_nobody else "both")
        scope.locals = {name: option.type for name, option in self.options.items()}
        return scope

    def read(self, scope: RuleScope) -> None:
        keys, steps = self.keys, Steps(self._book, scope)
        scope.values |= {name: partial(self._read_value, scope, name) for name in self._values}
        self._limits = {name: read_limits(scope, option) for name, option in self.options.items()}
        purpose = self.label.lower()
        self._throwing = Throwing(scope, keys, purpose, self._book.edges) if "throw" in keys else None
        outcomes = self.outcomes = Outcomes(scope, keys)
        if outcomes.cases:
            scope.values["chance"] = lambda: Formula(ODDS, lambda frame: frame.locals.get(_CHANCE))
        self._before = steps.read(keys.get("before"))
        if self._throwing:
            picks = [name for name, option in self.options.items() if option.type.pick_of]
            self._throwing.read(self._book.conditions, self.name, picks, self._values)
        elif stray := next((key for key in (*THROW_KEYS, "then") if key in keys), None):
            raise keys[stray].broken(f"'{stray}' needs a 'throw'")
        scope.second_chance = True
        self._then = steps.read(keys.get("then"))
        scope.second_chance = False
        for name in scope.values:
            with self._values.get(name, self.entry).located():
                scope.value(name)
        if self._throwing:
            self._throwing.finish(outcomes)
        thrown = str([keys[key].plain() for key in ("throw", "values") if key in keys])
        coverage.check(scope, outcomes, self._throwing, thrown)
        self._effects = {name: steps.read(case.do) for name, case in outcomes.cases.items() if case.do}
        self._do = steps.read(keys.get("do"))
        self._headline = scope.read_text(keys["headline"]) if "headline" in keys else None
        self._read_results(scope)
        lines = (self._before, self._then, self._do, *self._effects.values())
        self.asks = bool(self._throwing or self.amounts) or any(line.asks for line in lines)
        self._scope = scope

    def _read_value(self, scope: RuleScope, name: str) -> Formula:
        value = scope.read(self._values[name], self._in_place_of.get(name))
        if value.type.base == "none" and name in self._in_place_of:  # as if the option had been left out
            return Formula(self._in_place_of[name], value.get)
        return scope.amount(value) if value.type.base == "thrown" else value

    @property
    def amounts(self) -> list[str]:
        return [name for name, option in self.options.items() if "amount" in option.traits]

    @property
    def is_plain_sum(self) -> bool:
        """Whether its total is simply what its one formula of dice comes to."""
        return self._scope.groups == ("dice",) and "total" not in self._values

    def listed_results(self) -> dict[str, Entry]:
        """Each is a name, or a name and its formula."""
        found: dict[str, Entry] = {}
        for each in self.keys["results"].listed() if "results" in self.keys else ():
            found |= each.named() if isinstance(each.value, dict) else {each.name(each.text()): each}
        return found

    def _read_results(self, scope: RuleScope) -> None:
        named = scope.variables | scope.borrowed
        usual = [name for name in USUAL_RESULTS if name in scope.values or name in named]
        usual = [name for name in usual if name != "chance" or self.outcomes.judged or name in named]
        formulas = {
            name: scope.value(name) if name in scope.values else scope.compile(Name(name)) for name in usual
        }
        for name, entry in self.listed_results().items():
            if (
                "last" not in self.keys
                or not isinstance(entry.value, str)
                or name != entry.text()
                or scope.find(name)
            ):
                formulas[name] = scope.read(entry)
        self.result_types = {name: _as_result(each.type) for name, each in formulas.items()}
        check_results(self.result_types)
        self._results: dict[str, Get] = {name: each.get for name, each in formulas.items()}

    # In play

    def play(self, frame: Frame, options: Mapping[str, Any]) -> Asking[Result]:
        try:
            with suppress(Stop):
                yield from self.begin(frame, options)
                if self._throwing and "outcome" not in frame.fixed:
                    yield from self._throw(frame, self._throwing)
                self._scope.fix(frame, with_dice=True)
                self._explain(frame)
                if effect := self._effects.get(self._outcome(frame)):
                    yield from effect.played(frame)
                yield from self._do.played(frame)
            result = {name: _plain(get(frame)) for name, get in self._results.items()}
            self._announce(frame, result)
        except Failure as failure:
            raise failed(self.keys.get("throw", self.entry), failure) from None
        return result

    def begin(self, frame: Frame, options: Mapping[str, Any]) -> Asking[None]:
        """All that comes before its own dice."""
        frame.locals |= {
            name: options.get(name, option.field.default) for name, option in self.options.items()
        }
        for name, option in self.options.items():
            self._check_option(frame, name, option, self._limits[name])
        yield from self.throw_amounts(frame)
        yield from self._before.played(frame)

    def _check_option(self, frame: Frame, name: str, option: Declared, limits: Limits) -> None:
        value = frame.locals[name]
        if limits.start and value is None:
            value = frame.locals[name] = limits.start(frame)
        if value is not None and (limits.low or limits.high):
            low, high = limits.ends(frame, limits.kind)
            if not low <= value <= high:
                bound = f"at most {figure(high)}" if value > high else f"at least {figure(low)}"
                raise Refusal(
                    f"{option.field.title} can be {bound}{f' for {frame.who}' if frame.who else ''}"
                )
        if value and "someone_else" in option.traits:
            if value == frame.who:
                raise Refusal(f"{value} cannot be their own {option.field.title.lower()}")
            if reason := self._book.conditions.why_out(frame.about(value)):
                raise Refusal(f"{value} is {reason}")

    def throw_amounts(self, frame: Frame) -> Asking[None]:
        for name in self.amounts:
            if isinstance(dice := frame.locals.get(name), str):
                frame.locals[name] = max(
                    0, (yield from roll(frame, dice, self.options[name].field.title.lower()))
                )

    def _throw(self, frame: Frame, throwing: Throwing) -> Asking[None]:
        request = replace(throwing.prepare(frame), warning=frame.locals.get(WARNING, ""))
        frame.work.do(1000)
        landed = yield from throw(request)
        assert frame.cast
        frame.cast.landed, frame.reading = landed, landed.reading
        if UNKNOWN not in request.outcomes and landed.chance_text:
            frame.locals[_CHANCE] = landed.chance
        yield from self._then.played(frame)

    def sum_to_throw(self, frame: Frame) -> Throw:
        assert self._throwing
        return self._throwing.prepare(frame)

    def _outcome(self, frame: Frame) -> Any:
        return self._scope.compiled["outcome"][0].get(frame) if self.outcomes.cases else None

    def _explain(self, frame: Frame) -> None:
        lines = self._throwing.explained(frame) if self._throwing and frame.cast else []
        if not frame.outermost and frame.cast:
            outcome = self.outcomes.cases.get(self._outcome(frame))
            told = ", ".join(filter(None, (*lines[:1], outcome.label.lower() if outcome else "")))
            lead = frame.who if frame.who != frame.table.who else ""
            frame.table.note(f"{self.label}: {told or figure(frame.fixed.get('total') or 0)}", lead=lead)
            return
        for line in lines:
            frame.table.note(line)

    def _announce(self, frame: Frame, result: Result) -> None:
        """A rule that another plays has the headline until something later claims it."""
        play, outcome, total = frame.table, result.get("outcome"), result.get("total")
        headline = frame.locals.get(HEADLINE) or (self._headline(frame) if self._headline else "")
        headline = sentence(headline)
        if outcome in self.outcomes.cases:
            shown = self.outcomes.shown(outcome, bool(self._scope.compiled["succeeded"][0].get(frame)))
            play.announce(headline or shown.label, shown.tone)
        elif headline:
            play.announce(headline)
        elif frame.outermost and not play.headline and (outcome or total is not None):
            play.announce(titled(outcome) if outcome else figure(total or 0))


def check_results(types: Mapping[str, Type]) -> None:
    for name, wanted in USUAL_RESULTS.items():
        if name in types and types[name].base not in (wanted.base, "none", "number" * (name == "chance")):
            raise Mistake(f"the result '{name}' must be {wanted}, and here it is {types[name]}")


def _as_result(kind: Type) -> Type:
    return NUMBER if kind.base == "thrown" else kind


def _plain(value: Any) -> Any:
    if isinstance(value, Thrown):
        return value.reading.total(value.group)
    return value if isinstance(value, int | str | list | dict | Fraction | None) else as_text(value)
