"""The lines that play another rule, or offer an action as the next step."""

from collections.abc import Callable, Generator, Mapping
from fractions import Fraction
from typing import Any, Protocol

from rules.dice.syntax import Name
from rules.engine.action import Action
from rules.engine.report import Offer, Step
from rules.engine.requests import Asking, Result
from rules.engine.steps import effective
from rules.errors import Mistake, unknown
from rules.gamefile.dice_values import is_dice
from rules.gamefile.effects import roll, someone
from rules.gamefile.fields import Declared
from rules.gamefile.frame import Failure, Formula, Frame, Get
from rules.gamefile.lines import Line, Words
from rules.gamefile.places import fitted
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.values import ODDS, Type, either, type_of
from rules.schema.kinds import Plain
from rules.schema.records import REQUIRED
from rules.words import spoken

MOST_OFFERS = 8


class Playable(Protocol):
    name: str
    label: str
    options: dict[str, Declared]
    result_types: dict[str, Type]
    for_nobody: bool
    asks: bool

    def play(self, frame: Frame, options: Mapping[str, Any]) -> Asking[Result]: ...


class Inherited:
    """An action that is written in Python: one that every game has, or one of the game that is extended."""

    asks = True

    def __init__(self, action: Action) -> None:
        self._action = action
        self.name, self.label, self.for_nobody = action.name, action.label, action.who == "nobody"
        self.options = {
            name: Declared(each, type_of(each.kind)) for name, each in action.options.fields.items()
        }
        self.result_types = {name: type_of(each.kind) for name, each in action.results.fields.items()}
        self.result_types |= {"chance": ODDS} if "chance" in self.result_types else {}

    def play(self, frame: Frame, options: Mapping[str, Any]) -> Asking[Result]:
        play, action = frame.table, self._action
        actor, subject, play.who = play.who, play.subject, frame.who
        headline = (play.headline, play.tone) if "outcome" not in self.result_types else ("", play.tone)
        frame.work.do(1000)
        try:
            if action.needs:
                action.needs(play)
            given = action.options.given({key: _typed(value) for key, value in options.items()}, play.sheets)
            values = effective(play, action, given)
            if lacking := [name for name, value in values.items() if value is REQUIRED]:
                raise Failure(f"{action.label} needs its option '{lacking[0]}', which is none")
            returned = action.procedure(play, **values)
            result = ((yield from returned) if isinstance(returned, Generator) else returned) or {}
            return result | {"chance": Fraction(result["chance"])} if result.get("chance") else result
        except Mistake as mistake:
            raise Failure(f"{action.label} cannot take that: {mistake.message}") from None
        finally:
            play.who, play.subject = actor, subject
            if headline[0]:
                play.announce(*headline)


def _typed(value: Any) -> Any:
    return Plain(value) if type(value) is int else value


def arguments(scope: RuleScope, words: Words, options: Mapping[str, Declared]) -> dict[str, Formula]:
    """`(3, critical = true)`: by their order among the options, or by name."""
    given: dict[str, Formula] = {}
    if words.take("("):
        while not words.take(")"):
            if given:
                words.needs(",")
            name = words.keyword() or next((key for key in options if key not in given), "")
            if name not in options:
                raise unknown("option", name, options) if name else Mistake("there are too many values here")
            wanted = options[name].type
            value = scope.compile(words.formula(), wanted)
            thrown = wanted.base == "number" and is_dice(scope.amount(value).type)
            given[name] = scope.amount(value) if thrown else fitted(scope, value, wanted)
    return given


def call(scope: RuleScope, words: Words, rule: Playable, who: Get | None) -> Line:
    """Its results are then `rule.name`, and plain `name` too where that means nothing else."""
    given = arguments(scope, words, rule.options)
    for name, option in rule.options.items():
        if name not in given and option.field.default is REQUIRED:
            raise Mistake(f"{rule.name} needs its option '{name}'")
    thrown = [
        name
        for name, each in given.items()
        if is_dice(each.type) and rule.options[name].type.base == "number"
    ]
    borrowed = _borrow(scope, rule)

    def calling(frame: Frame) -> Asking[None]:
        if (someone := who(frame) if who else "") is None:
            return
        frame.work.do(20)
        values = {name: value for name, each in given.items() if (value := each.get(frame)) is not None}
        for name in thrown:
            values[name] = yield from roll(frame, values.get(name), spoken(name))
        result = yield from rule.play(frame.about(someone), values)
        frame.locals[f"{rule.name}."] = result
        frame.locals |= {name: result.get(name) for name in borrowed}

    def plainly(frame: Frame) -> None:
        for _ in calling(frame):
            raise AssertionError("it was to ask nothing")

    return Line(calling, True) if rule.asks or thrown else Line(plainly)


def _borrow(scope: RuleScope, rule: Playable) -> list[str]:
    scope.called[rule.name] = Type("group", members=rule.result_types)
    for name, kind in rule.result_types.items():
        if name in scope.borrowed:
            scope.locals[name] = either(scope.locals[name], kind)
        elif name not in scope.locals and name not in scope.values and name not in scope.names:
            scope.locals[name] = kind
            scope.borrowed.add(name)
    return [name for name in rule.result_types if name in scope.borrowed]


def offer(
    scope: RuleScope, words: Words, action: Callable[[str], Playable], engine_name: Callable[[str], str]
) -> Line:
    name = words.word()
    person = None
    if words.take("."):
        person, name = someone(scope, Name(name)), words.word()
    offered = action(name)
    if not person and not offered.for_nobody:
        person = someone(scope, None)
    given = arguments(scope, words, offered.options)

    def offering(frame: Frame) -> None:
        if (who := person(frame) if person else "") is None or len(frame.table.offers) >= MOST_OFFERS:
            return
        options = {
            key: _typed(value) for key, each in given.items() if (value := each.get(frame)) is not None
        }
        try:
            options = {
                key: offered.options[key].field.kind.read(value, frame.table.sheets)
                for key, value in options.items()
            }
        except Mistake as mistake:
            raise Failure(f"{offered.label} cannot take that: {mistake.message}") from None
        label = offered.label if who in ("", frame.table.who) else f"{offered.label}: {who}"
        frame.table.offers.append(Offer(label, Step(engine_name(name), (who,) if who else (), options)))

    return Line(offering)
