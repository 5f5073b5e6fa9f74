"""Makes one of the engine's actions out of a rule: its form, what a group shares, and its result."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from rules.common import days
from rules.engine.action import Action
from rules.engine.play import Play
from rules.engine.requests import Asking, Result
from rules.engine.steps import effective
from rules.errors import Refusal
from rules.gamefile.fields import Declared
from rules.gamefile.frame import Failure, Formula, Frame, Work
from rules.gamefile.lines import NOTHING, Stop
from rules.gamefile.reading import failed
from rules.gamefile.rule import RULE_KEYS, USUAL_RESULTS, Rule, check_results
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.steps import HEADLINE, Rulebook, Steps
from rules.gamefile.values import PERSON, Type, kind_for, list_of
from rules.schema.kinds import Choice
from rules.schema.records import REQUIRED, Field, Record
from rules.words import spoken, titled

ACTION_KEYS = (*RULE_KEYS, "menu", "first", "last", "subject", "rest", "usual")
RESTS = Choice(("short", "night"), "kind of rest")

AnyPlay = Play[Any, Any]
_ACTING = " acting"


class FileAction:
    def __init__(self, book: Rulebook, rule: Rule) -> None:
        self._book, self._rule, keys = book, rule, rule.keys
        self._finds_acting = bool(rule.amounts)
        opening = self._group_scope(for_nobody=True)
        self._first = Steps(book, opening).read(keys.get("first"))
        shared = {name: opening.locals[name] for name in opening.variables}
        scope = self._group_scope(rule.for_nobody, shared)
        rule.read(scope)
        self._subject = scope.read_text(keys["subject"]) if "subject" in keys else None
        self._result_types = dict(rule.result_types)
        self._last, self._last_results = NOTHING, list[str]()
        if "last" in keys:
            self._read_last(self._group_scope(True, shared))
        self._rest = "short" if rule.name == "rest" else ""
        if entry := keys.get("rest"):
            with entry.located():
                self._rest = RESTS.read(entry.text())
            if rule.for_nobody:
                raise entry.broken("a rest is taken by someone, so it cannot have 'who: nobody'")

    def _group_scope(self, for_nobody: bool, shared: Mapping[str, Type] = {}) -> RuleScope:
        scope = self._rule.new_scope(for_nobody)
        scope.locals |= shared
        scope.built_in |= {
            "group": lambda: Formula(list_of(PERSON), lambda frame: list(frame.table.step.who)),
            "acting": self._acting,
            "earlier": self._earlier,
        }
        return scope

    def _acting(self) -> Formula:
        self._finds_acting = True
        return Formula(list_of(PERSON), lambda frame: frame.locals.get(_ACTING, []))

    def _earlier(self) -> Formula:
        def earlier(frame: Frame) -> list[Result]:
            found = [{**result, "who": who} for who, result in frame.table.earlier.items()]
            return [{**each, "chance": each.get("chance") and Fraction(each["chance"])} for each in found]

        return Formula(list_of(Type("group", members={**self._rule.result_types, "who": PERSON})), earlier)

    def _read_last(self, scope: RuleScope) -> None:
        scope.outcomes = self._rule.outcomes.type
        self._last = Steps(self._book, scope).read(self._rule.keys["last"])
        listed = self._rule.listed_results()
        self._last_results = [name for name in (*USUAL_RESULTS, *listed) if name in scope.variables]
        self._result_types = {name: scope.locals[name] for name in self._last_results} | self._result_types
        check_results({name: scope.locals[name] for name in self._last_results})
        for name in listed.keys() - self._result_types.keys():
            scope.read(listed[name])

    def declared(self) -> Action:
        rule, keys = self._rule, self._rule.keys
        is_test = "throw" in keys and bool(rule.outcomes.cases) and "rows" not in keys and not rule.for_nobody
        results = (Field(name, kind_for(kind)) for name, kind in self._result_types.items())
        return Action(
            self._book.engine_name(rule.name),
            rule.label,
            self._play,
            Record.of(*sorted(map(_form_field, rule.options.values()), key=_place_on_form), noun="option"),
            Record.of(*results, noun="result"),
            who="nobody" if rule.for_nobody else "one" if rule.who == "one" else "group",
            on_turn=keys["usual"].flag() if "usual" in keys else is_test,
            menu=keys["menu"].text()[:40] if "menu" in keys else "",
            story="rest" if self._rest else "",
            opening=self._open if self._finds_acting or "first" in keys else None,
            closing=self._close if "last" in keys else None,
        )

    # In play

    def _open(self, play: AnyPlay, /, **options: Any) -> Asking[dict[Any, Any]]:
        frame = _frame(play)
        frame.locals = dict(options)
        if self._finds_acting:
            frame.locals[_ACTING] = list(self._who_can(play))
        try:
            yield from self._rule.throw_amounts(frame)
        except Failure as failure:
            raise failed(self._rule.entry, failure) from None
        with suppress(Stop):
            yield from self._first.played(frame)
        return {
            key: value
            for key, value in frame.locals.items()
            if key not in options or key in self._rule.amounts
        }

    def _who_can(self, play: AnyPlay) -> Iterator[str]:
        """Plays each part up to its first dice, so that a refusal comes before any die of the step."""
        earlier: dict[str, Result] = {}
        reasons, work = [], Work()
        for who in play.step.who or ("",):
            trial = Play(play.game, play.state, who)
            trial.step, trial.earlier = play.step, earlier
            try:
                if len(play.step.who) > 1 and not trial.me.present:
                    raise Refusal(f"{who} is {'away' if trial.me.away else 'defeated'}")
                action = play.game.actions[play.step.action]
                if action.needs:
                    action.needs(trial)
                given = effective(trial, action, play.step.options | play.step.each.get(who, {}))
                amounts = {name: 0 for name in self._rule.amounts if given[name] is not None}
                with suppress(Stop):
                    next(self._rule.begin(Frame(trial, who, work), given | amounts), None)
            except Refusal as refusal:
                reasons.append(str(refusal))
            else:
                earlier[who] = {}
                yield who
        if not earlier:
            raise Refusal("; ".join(dict.fromkeys(reasons)))

    def _play(self, play: AnyPlay, /, **options: Any) -> Asking[Result]:
        frame, shared = _frame(play), play.shared or {}
        frame.locals |= shared
        play.subject = self._usual_subject(options)
        if self._subject:
            titled_frame = copy(frame)
            titled_frame.locals = options | shared
            with suppress(Refusal):
                play.subject = self._subject(titled_frame)[:100]
        result = yield from self._rule.play(frame, options | shared)
        if self._rest:
            headline = play.headline, play.tone
            play.game.rested(play)
            if self._rest == "night":
                days.close_day(play)
            if headline[0]:
                play.announce(*headline)
        return _stored(result)

    def _usual_subject(self, options: Mapping[str, Any]) -> str:
        rule = self._rule
        chosen = [
            spoken(options[name]) for name, each in rule.options.items() if each.is_picked and options[name]
        ]
        aimed = [
            options[name]
            for name, each in rule.options.items()
            if "someone_else" in each.traits and each.field.default is REQUIRED
        ]
        return ", ".join([rule.label, *chosen[:2]]) + (f" on {aimed[0]}" if aimed else "")

    def _close(self, play: AnyPlay, /, **options: Any) -> Asking[Result]:
        frame = _frame(play)
        frame.locals = options | (play.shared or {})
        with suppress(Stop):
            yield from self._last.played(frame)
        result = {name: frame.locals.get(name) for name in self._last_results}
        outcomes, outcome = self._rule.outcomes, result.get("outcome")
        if outcome in outcomes.cases:
            shown = outcomes.shown(outcome, outcomes.is_good(outcome))
            play.announce(frame.locals.get(HEADLINE) or shown.label, shown.tone)
        else:
            play.announce(frame.locals.get(HEADLINE) or (titled(outcome) if outcome else ""))
        return _stored(result)


def _frame(play: AnyPlay) -> Frame:
    frame = Frame(play, play.who, Work.one_of(len(play.step.who) if play.who else 1))
    frame.outermost = True
    return frame


def _stored(result: Result) -> Result:
    """A chance is kept as text."""
    chances = (name for name, value in result.items() if isinstance(value, Fraction) or name == "chance")
    return result | {name: str(result[name]) for name in chances if result[name] is not None}


def _place_on_form(field: Field) -> tuple[bool, bool]:
    return not field.leads, not field.sticky


def _form_field(option: Declared) -> Field:
    """What is picked or aimed at is remembered, and what must be given is asked for first."""
    field, said = option.field, option.traits
    remembered = option.is_picked or ("someone_else" in option.traits and field.default is REQUIRED)
    field = field if "remember" in said else replace(field, sticky=remembered)
    return field if "ask" in said else replace(field, leads=field.default is REQUIRED)
