"""Dice that have not been thrown. As a value they are text from a sheet, a whole number or an expression."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rules.dice.build import build
from rules.dice.expressions import Dice, Expr, Fixed, Sum
from rules.dice.faces import die_name
from rules.dice.modifiers import PLAIN
from rules.dice.notation import parse
from rules.dice.syntax import Binary, Call, Labelled, Node, Number, Roll, Unary, children
from rules.errors import Mistake
from rules.gamefile.frame import Failure, Formula, Frame
from rules.gamefile.values import DICE, Type

_DIE = re.compile(r"[0-9]*d[0-9]+")


def is_dice(kind: Type) -> bool:
    """A ladder such as d4, d6, d8 is dice too."""
    return kind.base == "dice" or (bool(kind.names) and all(map(_DIE.fullmatch, kind.names)))


def as_dice(formula: Formula) -> Formula:
    if not (is_dice(formula.type) or formula.type.base in ("number", "none")):
        raise Mistake(f"expected dice or a number, found {formula.type}")
    return formula


def expression(value: Any) -> Expr:
    if isinstance(value, Expr):
        return value
    return parse(value).expr if isinstance(value, str) else Fixed(value or 0)


def as_text(value: Any) -> str:
    """In notation, to be shown or kept on a sheet."""
    match value:
        case Sum(left, right, sign):
            second = f"({as_text(right)})" if isinstance(right, Sum) else as_text(right)
            return f"{as_text(left)}{'+' if sign > 0 else '-'}{second}"
        case Dice(count, sides, modifiers) if modifiers == PLAIN:
            return f"{count}{die_name(sides)}"
        case Fixed(number):
            return str(number)
        case Expr():
            raise Failure("Only dice that are added up can be kept as a value")
    return str(value)


def holes(node: Node) -> Iterator[Node]:
    """The parts of a term of dice that the notation leaves to the game."""
    own = (
        isinstance(node, Number | Roll | Labelled)
        or (isinstance(node, Unary | Binary) and node.op in "+-*/")
        or (isinstance(node, Call) and node.name in ("max", "min"))
    )
    if own:
        for child in children(node):
            yield from holes(child)
    else:
        yield node


def built(node: Node, parts: Mapping[Node, Formula], kind: Type = DICE) -> Formula:
    def get(frame: Frame) -> Expr:
        def resolve(part: Node) -> int | Expr:
            value = parts[part].get(frame)
            return expression(value) if isinstance(value, str | Expr) else int(value or 0)

        frame.work.do(50)
        return _failing(lambda: build(node, resolve))

    return Formula(kind, get)


def _failing(make: Callable[[], Expr]) -> Expr:
    try:
        return make()
    except Mistake as mistake:
        raise Failure(mistake.message[:1].upper() + mistake.message[1:]) from None
