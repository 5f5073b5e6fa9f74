"""The lines that change something: a value, a condition, the words on the result."""

from collections.abc import Callable
from typing import Any

from rules.common import conditions as entered
from rules.dice.syntax import Name, Node, walk
from rules.engine.requests import Asking, throw
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal
from rules.gamefile.conditions import Conditions
from rules.gamefile.dice_values import expression, is_dice
from rules.gamefile.frame import Formula, Frame, Get
from rules.gamefile.lines import Line, Words
from rules.gamefile.operators import as_list, within_reach
from rules.gamefile.places import Place, fitted, place_of
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.values import NUMBER, ODDS, Type, either
from rules.words import figure, fold, sentence, spoken

Put = Callable[[Frame, Any], None]
_THROWN = " thrown"


def roll(frame: Frame, dice: Any, purpose: str) -> Asking[int]:
    """Dice that are simply added up."""
    expr = expression(dice)
    frame.work.do(200)
    if not expr.terms():
        return expr.read(iter(()))
    landed = yield from throw(Throw(expr.thrown_by(frame.who, purpose), why=purpose))
    frame.table.note(f"{sentence(purpose)}: {figure(landed.value)}")
    return landed.value


def putting(value: Formula, put: Put) -> Line:
    get = value.get
    return Line(lambda frame: put(frame, get(frame)))


def assign(scope: RuleScope, target: Node, op: str, node: Node) -> Line:
    """Dice that go into a number are thrown first."""
    put, kind, purpose = _destination(scope, target)
    if target == Name("outcome"):
        scope.preset.update(part.name for part in walk(node) if isinstance(part, Name))
    value = scope.compile(node, kind.item or kind if op != "=" else kind)
    thrown = kind.base in ("number", "mapping") or (op != "=" and kind.base != "dice")
    dice = scope.amount(value) if thrown and is_dice(scope.amount(value).type) else None
    if dice:
        value = Formula(NUMBER, lambda frame: frame.locals[_THROWN])
    if op != "=":
        value = scope.combined(op[0], scope.compile(target), value, kind)
    line = putting(fitted(scope, value, kind), put)
    if not dice:
        return line

    def throwing(frame: Frame) -> Asking[None]:
        frame.locals[_THROWN] = yield from roll(frame, dice.get(frame), purpose)
        line.run(frame)

    return Line(throwing, True)


def _destination(scope: RuleScope, target: Node) -> tuple[Put, Type, str]:
    name = target.name if isinstance(target, Name) else ""
    if name in ("outcome", "chance") and name not in scope.locals and scope.has_value(name):
        return _fixing(name), ODDS if name == "chance" else scope.outcomes, name
    if name in scope.locals and (name in scope.variables or not scope.locals[name].pick_of):
        return _setting(name), scope.locals[name], spoken(name)
    if scope.has_value(name):
        raise Mistake(
            f"'{name}' is worked out by its formula; for one that changes, write 'let {name} = ...'"
        )
    place, kind = place_of(scope, scope.names.limits, target)
    return place.put, kind, f"change to {place.title.lower()}"


def _fixing(name: str) -> Put:
    return lambda frame, value: frame.fixed.update({name: value})


def _setting(name: str) -> Put:
    return lambda frame, value: frame.locals.update(
        {name: within_reach(value) if type(value) is int else value}
    )


def let(scope: RuleScope, name: str, node: Node) -> Line:
    known = scope.locals.get(name)
    value = scope.compile(node, known or (scope.outcomes if name == "outcome" else None))
    if value.type.base == "thrown":
        value = scope.amount(value)
    dice = value.type.base == "dice"
    kind = NUMBER if dice or value.type.base == "number" else value.type
    scope.locals[name] = either(known, kind) if known else kind
    scope.variables.add(name)
    if not dice:
        return putting(value, _setting(name))

    def throwing(frame: Frame) -> Asking[None]:
        frame.locals[name] = yield from roll(frame, value.get(frame), spoken(name))

    return Line(throwing, True)


def spend(scope: RuleScope, words: Words) -> Line:
    node = words.operand()
    words.needs("from")
    target = words.term()
    amount, held = scope.number(node).get, scope.number(target).get
    place, _ = place_of(scope, scope.names.limits, target)
    take = assign(scope, target, "-=", node)

    def spending(frame: Frame) -> None:
        if (have := held(frame) or 0) < (wanted := amount(frame) or 0):
            owner, what = place.described(frame)
            raise Refusal(f"{owner} has {f'only {have} of {wanted}' if have > 0 else 'none left'}: {what}")
        if wanted > 0:
            take.run(frame)

    return Line(spending)


def reset(scope: RuleScope, words: Words) -> Line:
    places: list[Place] = []
    while not places or words.take(","):
        places.append(place_of(scope, scope.names.limits, words.term())[0])

    def resetting(frame: Frame) -> None:
        for place in places:
            place.reset(frame)

    return Line(resetting)


def someone(scope: RuleScope, node: Node | None) -> Get:
    person = scope.compile(node or Name("who"))
    if person.type.base != "person":
        raise Mistake(f"expected a character, found {person.type}")
    return person.get


def _condition_names(scope: RuleScope, conditions: Conditions, words: Words) -> Get:
    named = scope.compile(words.term(), Type("word", conditions.givable))
    if (named.type.item or named.type).base != "word":
        raise Mistake("expected one of the game's conditions, or a name in quotes")
    return as_list(named).get


def give(scope: RuleScope, conditions: Conditions, words: Words) -> Line:
    """Nothing changes for one who has it already, or is immune."""
    named = _condition_names(scope, conditions, words)
    bearer = someone(scope, words.term() if words.take("to") else None)
    turns, lasts = None, "removed"
    if words.take("for"):
        turns, lasts = scope.number(words.operand()).get, "turns"
        if not words.take("turn"):
            words.needs("turns")
    elif words.take("until"):
        lasts = "rest" if words.take("rest") else "next_turn"
        if lasts == "next_turn" and not words.phrase("next", "turn"):
            words.expected("'rest' or 'next turn'")

    def giving(frame: Frame) -> None:
        for name in named(frame) if (who := bearer(frame)) else ():
            other = frame.about(who)
            frame.work.do(100)
            if fold(name) in map(fold, other.me.conditions) or conditions.is_immune(other, fold(name)):
                continue
            terms = {"lasts": lasts, "turns": max(1, min(1000, turns(frame) or 0)) if turns else 1}
            entry = entered.record(frame.table.game).complete(terms)
            frame.table.change(who, conditions={**other.me.conditions, name: entry})

    return Line(giving)


def end(scope: RuleScope, conditions: Conditions, words: Words) -> Line:
    named = _condition_names(scope, conditions, words)
    bearer = someone(scope, words.term() if words.take("on") else None)

    def ending(frame: Frame) -> None:
        if who := bearer(frame):
            over, had = set(map(fold, named(frame))), frame.about(who).me.conditions
            if len(
                kept := {
                    name: each for name, each in had.items() if fold(entered.name_of(name, each)) not in over
                }
            ) < len(had):
                frame.table.change(who, conditions=kept)

    return Line(ending)
