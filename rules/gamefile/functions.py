"""The functions that every formula has."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from math import prod
from typing import Any

from rules.dice.faces import compared
from rules.dice.syntax import Binary, Node, Unary
from rules.errors import Mistake
from rules.gamefile.dice_values import as_dice, expression
from rules.gamefile.frame import Formula, Frame
from rules.gamefile.operators import arithmetic, as_list, as_values, measured, ranked
from rules.gamefile.values import DICE, NONE, NUMBER, ODDS, Type, either

COUNT = Type("number", low=0)
MEASURES = ("highest", "lowest", "natural", "matches")


def measure(name: str, dice: Formula) -> Formula:
    get = measured(dice)
    return Formula(
        NUMBER, lambda frame: getattr(thrown.reading, name)(thrown.group) if (thrown := get(frame)) else None
    )


def count_faces(dice: Formula, op: str, face: Formula) -> Formula:
    get, bound = measured(dice), face.get

    def counted(frame: Frame) -> int | None:
        thrown = get(frame)
        return thrown.reading.count(compared(op, bound(frame) or 0), thrown.group) if thrown else None

    return Formula(COUNT, counted)


def _extreme(name: str, pick: Callable[..., Any]) -> Callable[..., Formula]:
    def function(*given: Formula) -> Formula:
        if len(given) == 1 and given[0].type.base == "thrown":
            return measure(name, given[0])
        lists, kind = [as_values(each) for each in given], NONE
        for each in lists:
            kind = either(kind, each.type.element)
        rank = ranked(kind)

        def get(frame: Frame) -> Any:
            return pick(_gathered(frame, lists), key=rank, default=None)

        return Formula(kind, get)

    return function


def _gathered(frame: Frame, lists: list[Formula]) -> list[Any]:
    values = [value for each in lists for value in each.get(frame) if value is not None]
    frame.work.do(len(values))
    return values


def _count(*given: Formula) -> Formula:
    lists = [as_values(each) for each in given]
    if all(each.type.element.base == "flag" for each in lists):
        return Formula(COUNT, lambda frame: sum(_gathered(frame, lists)))
    return Formula(COUNT, lambda frame: len(_gathered(frame, lists)))


def _of_numbers(name: str, given: tuple[Formula, ...]) -> list[Formula]:
    lists = [as_values(each) for each in given]
    for each in lists:
        if each.type.element.base not in ("number", "chance", "none"):
            raise Mistake(f"{name} needs numbers, and this is {each.type.element}")
    return lists


def _sum(*given: Formula) -> Formula:
    lists = _of_numbers("sum", given)
    return Formula(NUMBER, lambda frame: int(sum(_gathered(frame, lists))))


def _abs(number: Formula) -> Formula:
    lists = _of_numbers("abs", (number,))
    return Formula(COUNT, lambda frame: abs(int(sum(_gathered(frame, lists)))))


def _remainder(*given: Formula) -> Formula:
    if len(given) != 2 or any(each.type.base != "number" for each in given):
        raise Mistake("remainder takes two numbers, as in remainder(total, 10)")
    return arithmetic("%", *given)


def _ceil(node: Node) -> Node:
    if not (isinstance(node, Binary) and node.op == "/"):
        raise Mistake("ceil rounds one division up, as in ceil(level / 2)")
    return Unary("-", Binary("/", Unary("-", node.left), node.right))


def _at_least_one(chances: Formula) -> Formula:
    _of_numbers("at_least_one", (chances,))
    get = as_values(chances).get

    def chance(frame: Frame) -> Fraction | None:
        each = get(frame)
        if len(each) > 50 or any(share is None or share.denominator > 10**70 for share in each):
            return None
        return Fraction(1 - prod(1 - min(1, max(0, share)) for share in each))

    return Formula(ODDS, chance)


def _first(items: Formula) -> Formula:
    listed = as_list(items)
    return Formula(listed.type.element, lambda frame: next(iter(listed.get(frame)), None))


def _last(items: Formula) -> Formula:
    listed = as_list(items)
    return Formula(listed.type.element, lambda frame: next(reversed(listed.get(frame)), None))


def _natural(dice: Formula) -> Formula:
    if dice.type.base != "thrown":
        raise Mistake(f"natural needs dice that were thrown, and this is {dice.type}")
    return measure("natural", dice)


def _matches(*given: Formula) -> Formula:
    if len(given) == 1 and given[0].type.base == "thrown":
        return measure("matches", given[0])
    lists = _of_numbers("matches", given)
    return Formula(COUNT, lambda frame: max(Counter(_gathered(frame, lists)).values(), default=0))


def _doubled(dice: Formula) -> Formula:
    get = as_dice(dice).get
    return Formula(DICE, lambda frame: None if (value := get(frame)) is None else expression(value).doubled())


MANY: dict[str, Callable[..., Formula]] = {
    "highest": _extreme("highest", max),
    "lowest": _extreme("lowest", min),
    "max": _extreme("highest", max),
    "min": _extreme("lowest", min),
    "count": _count,
    "sum": _sum,
    "matches": _matches,
    "remainder": _remainder,
}
ROUNDING: dict[str, Callable[[Node], Node]] = {"ceil": _ceil, "floor": lambda node: node}
ONE: dict[str, Callable[[Formula], Formula]] = {
    "abs": _abs,
    "first": _first,
    "last": _last,
    "list": as_list,
    "natural": _natural,
    "doubled": _doubled,
    "at_least_one": _at_least_one,
}
NAMES = (*ONE, *MANY, *ROUNDING)
