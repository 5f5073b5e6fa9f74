"""Turns a formula's tree into dice to throw, and refuses those that make no sense."""

from collections.abc import Callable
from functools import reduce
from operator import add, floordiv, mul
from typing import Any

from rules.dice.expressions import Dice, Expr, Fixed, Named, Paired, Sum
from rules.dice.faces import FATE, MOST_SIDES, compared, die_name, faces_of
from rules.dice.modifiers import PLAIN, Keep, Modifiers
from rules.dice.spreads import spread
from rules.dice.syntax import Binary, Call, Labelled, Node, Number, Roll, Unary, written
from rules.dice.work import ONE_PRESS, TooMuchWork, Work
from rules.errors import Mistake
from rules.schema.kinds import LARGEST

MOST_IN_A_THROW = 1000
MOST_TERMS = 100
MOST_ON_AVERAGE = 2000  # with rerolls and explosions

Resolve = Callable[[Node], int | Expr]
_RULES: dict[str, Callable[[int, int], int]] = {"*": mul, "/": floordiv, "max": max, "min": min}
_D66 = Paired(Dice(1, 6).named("tens"), Fixed(10), mul) + Dice(1, 6).named("units")


def _no_names(node: Node) -> int:
    raise Mistake(f"'{_quoted(node)}' is neither dice nor a number")


def build(node: Node, resolve: Resolve = _no_names) -> Expr:
    """`resolve` gives the value of whatever is not dice, a number, arithmetic, max or min."""
    expr = _built(node, resolve)
    reach, dice, thrown, terms = _size(expr)
    if dice > MOST_IN_A_THROW:
        raise Mistake(f"{dice:,} dice are out of range: a throw has at most {MOST_IN_A_THROW:,}")
    if thrown > MOST_ON_AVERAGE:
        raise Mistake(f"this would take about {thrown:,.0f} dice to finish; the limit is {MOST_ON_AVERAGE:,}")
    if terms > MOST_TERMS:
        raise Mistake(f"a throw has at most {MOST_TERMS} terms of dice")
    if reach > LARGEST:
        raise Mistake(f"this is out of range: it could come to more than {LARGEST:,}")
    return expr


def _size(expr: Expr) -> tuple[int, int, float, int]:
    """How far from 0 it can be before any explosion, its dice, about how many it will take, and its terms."""
    if isinstance(expr, Fixed):
        return abs(expr.value), 0, 0, 0
    if isinstance(expr, Dice):
        rule, sides = expr.modifiers, len(faces_of(expr.sides))
        again = 0 if rule.once else len(rule.reroll)
        thrown = expr.count * (sides / (sides - again) + sides / (sides - len(rule.explode)) - 1)
        return expr.count * max(sides, rule.minimum or 0), expr.count, thrown, 1
    first, *others = map(_size, expr.parts())
    if not others:
        return first
    grows = mul if isinstance(expr, Paired) and expr.rule is mul else add if isinstance(expr, Sum) else max
    (reach, dice, thrown, terms), (other,) = first, others
    return grows(reach, other[0]), dice + other[1], thrown + other[2], terms + other[3]


def _built(node: Node, resolve: Resolve) -> Expr:
    match node:
        case Number(value):
            return Fixed(value)
        case Roll():
            return _dice(node, resolve)
        case Binary("+" | "-" | "*" | "/" as op, left, right):
            return _joined(op, _built(left, resolve), _built(right, resolve))
        case Unary("-", operand):
            return _joined("-", Fixed(0), _built(operand, resolve))
        case Labelled(operand, label):
            return Named(_built(operand, resolve), label)
        case Call("max" | "min" as name, args):
            if len(args) < 2:
                raise Mistake(f"{name} takes two or more things, as in {name}(1d8, 1d6)")
            return reduce(lambda one, other: _joined(name, one, other), [_built(a, resolve) for a in args])
    found = resolve(node)
    return found if isinstance(found, Expr) else Fixed(int(found))


def _joined(op: str, left: Expr, right: Expr) -> Expr:
    if op == "/":
        _check_divisor(right)
    expr = Paired(left, right, _RULES[op]) if op in _RULES else Sum(left, right, 1 if op == "+" else -1)
    return Fixed(expr.read(iter(()))) if isinstance(left, Fixed) and isinstance(right, Fixed) else expr


def _check_divisor(divisor: Expr) -> None:
    try:
        if _size(divisor)[1] > MOST_IN_A_THROW:
            raise TooMuchWork
        values = spread(divisor, Work(ONE_PRESS // 20)).ways
    except TooMuchWork:
        raise Mistake("there are too many dice here to divide by") from None
    if 0 in values:
        raise Mistake("this divides by zero" if len(values) == 1 else "this could divide by zero")


def _number(node: Node, resolve: Resolve, what: str) -> int:
    return node.value if isinstance(node, Number) else _without_dice(_built(node, resolve), node, what)


def _quoted(node: Node) -> str:
    text = written(node)
    return text if len(text) <= 80 else f"{text[:79]}…"


def _without_dice(expr: Expr, node: Node, what: str) -> int:
    if expr.terms():
        raise Mistake(f"{what} cannot be thrown: '{_quoted(node)}' must have no dice in it")
    return expr.read(iter(()))


def _dice(roll: Roll, resolve: Resolve) -> Expr:
    count = max(0, _number(roll.count, resolve, "the number of dice"))
    if roll.sides == Number(66):
        if roll.modifiers or count > MOST_TERMS // 2:
            raise Mistake(f"a d66 is two d6, so it can only be added up, and {MOST_TERMS // 2} at the most")
        return reduce(add, [_D66] * count) if count else Dice(0, 6)
    sides = _sides(roll.sides, resolve) if roll.sides else FATE
    return Dice(count, sides, _modifiers(roll, sides, resolve) if roll.modifiers else PLAIN)


def _sides(node: Node, resolve: Resolve) -> int:
    if isinstance(node, Number):
        return check_sides(node.value)
    expr = _built(node, resolve)
    if isinstance(expr, Dice) and expr == Dice(1, expr.sides) and not isinstance(node, Roll):
        return expr.sides  # of the die that a name holds
    return check_sides(_without_dice(expr, node, "the number of sides"))


def check_sides(sides: int) -> int:
    if not 2 <= sides <= MOST_SIDES:
        raise Mistake(f"there is no d{sides}: a die has 2 to {MOST_SIDES:,} sides")
    return sides


def _modifiers(roll: Roll, sides: int, resolve: Resolve) -> Modifiers:
    faces, found = faces_of(sides), dict[str, Any]()
    counted = {}

    def settle(key: str, value: object, clash: str) -> None:
        if found.setdefault(key, value) != value:
            raise Mistake(f"'{_quoted(roll)}' {clash}")

    for each in roll.modifiers:
        number = _number(each.number, resolve, "a face or a number to keep") if each.number else faces[-1]
        passing = compared(each.sign, number)
        shown = range(max(faces.start, passing.start), min(faces.stop, passing.stop))
        match each.name:
            case "r" | "ro":
                settle("once", each.name == "ro", "mixes r and ro; use one of them")
                found["reroll"] = found.get("reroll", frozenset()).union(shown)
            case "!" | "!!":
                settle("compound", each.name == "!!", "mixes ! and !!; use one of them")
                found["explode"] = found.get("explode", frozenset()).union(shown)
            case "min":
                settle("minimum", number, "has two minimums")
            case "cs" | "f":
                settle("success" if each.name == "cs" else "failure", passing, "counts its dice in two ways")
                counted[each.name] = f"{each.sign}{number}"
            case name:
                found["keeps"] = (
                    *found.get("keeps", ()),
                    Keep(max(0, number), name[1] == "h", name[0] == "d"),
                )
    if "f" in counted and "cs" not in counted:
        raise Mistake("failures are taken from successes, so say which those are, as in 6d10>=8f1")
    rule = counted.get("cs", "") + ("f" + counted["f"].removeprefix("=") if "f" in counted else "")
    modifiers = Modifiers(**found, counted=rule)
    if len(modifiers.explode) == len(faces) or (len(modifiers.reroll) == len(faces) and not modifiers.once):
        raise Mistake(
            f"'{_quoted(roll)}' could never end: every face of a {die_name(sides)} calls for another"
        )
    return modifiers
