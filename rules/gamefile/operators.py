"""Arithmetic, comparisons and look-ups on formulas whose kinds are known. `none` counts as 0."""

import operator
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.errors import Mistake, unknown
from rules.gamefile.frame import Failure, Formula, Frame, Get
from rules.gamefile.values import FLAG, LARGEST, NUMBER, Type, either, list_of
from rules.schema.bands import stepped
from rules.words import fold, same_as

LONGEST_LIST = 1000
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def _multiplied(left: int, right: int) -> int:
    return within_reach(left * right)


def _divided(left: int, right: int) -> int:
    if not right:
        raise Failure("This divides by zero")
    return left // right


_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _multiplied,
    "/": _divided,
    "%": lambda left, right: left - _divided(left, right) * right,
}


def within_reach(number: int) -> int:
    if abs(number) > LARGEST:
        raise Failure(f"This comes to a number beyond {LARGEST:,}")
    return number


def holds(value: Any) -> bool:
    return bool(value) and value != "none"


def arithmetic(op: str, left: Formula, right: Formula) -> Formula:
    rule, a, b = _ARITHMETIC[op], left.get, right.get
    return Formula(_span(op, left.type, right.type), lambda frame: rule(a(frame) or 0, b(frame) or 0))


def _span(op: str, left: Type, right: Type) -> Type:
    """The least and the most that the result can be, where those are known."""
    if op in "+-":
        lows, highs = (right.low, right.high) if op == "+" else (right.high, right.low)
        low = None if left.low is None or lows is None else _ARITHMETIC[op](left.low, lows)
        high = None if left.high is None or highs is None else _ARITHMETIC[op](left.high, highs)
        return Type("number", low=low, high=high)
    return NUMBER


def climbed(ladder: Formula, steps: Formula, sign: int) -> Formula:
    names, at, by = ladder.type.names, ladder.get, steps.get

    def get(frame: Frame) -> str | None:
        rung = at(frame)
        return stepped(names, rung, sign * (by(frame) or 0)) if rung in names else None

    return Formula(ladder.type, get)


def _spelling(item: Any) -> str:
    return fold(item) if isinstance(item, str) else str(item)


def joined(op: str, left: Formula, right: Formula) -> Formula:
    """Lists gain or lose entries. Groups of numbers add up, name by name."""
    a, b = left.get, right.get
    if left.type.base == "mapping":
        sign = 1 if op == "+" else -1

        def summed(frame: Frame) -> dict[str, int]:
            total = dict(a(frame) or {})
            for name, amount in (b(frame) or {}).items():
                total[name] = total.get(name, 0) + sign * amount
            frame.work.do(len(total))
            return total

        return Formula(left.type, summed)
    more = as_list(right)

    def get(frame: Frame) -> list[Any]:
        old, new = a(frame) or [], more.get(frame)
        frame.work.do(len(old) + len(new))
        gone = set(map(_spelling, new)) if op == "-" else ()
        return short([*old, *new] if op == "+" else [item for item in old if _spelling(item) not in gone])

    return Formula(list_of(either(left.type.element, more.type.element)), get)


def short(items: Any) -> list[Any]:
    if len(items) > LONGEST_LIST:
        raise Failure(f"This makes a list of more than {LONGEST_LIST:,} entries")
    return list(items)


def as_list(formula: Formula) -> Formula:
    """A group gives its names, thrown dice their faces, and a single value a list of one."""
    kind, get = formula.type, formula.get
    if kind.base == "list":
        return Formula(kind, lambda frame: get(frame) or [])
    if kind.base in ("group", "mapping"):
        return Formula(list_of(Type("word", tuple(kind.members))), lambda frame: list(get(frame) or ()))
    if kind.base == "thrown":
        measured(formula)
        return Formula(
            list_of(NUMBER),
            lambda frame: list(dice.reading.faces(dice.group)) if (dice := get(frame)) else [],
        )
    return Formula(list_of(kind), lambda frame: [] if (value := get(frame)) is None else [value])


def as_values(formula: Formula) -> Formula:
    """As `as_list`, but a group gives its values."""
    kind, get = formula.type, formula.get
    if kind.base in ("group", "mapping"):
        return Formula(list_of(kind.element), lambda frame: list((get(frame) or {}).values()))
    return as_list(formula)


def measured(dice: Formula) -> Get:
    if dice.type.on_measure:
        dice.type.on_measure()
    return dice.get


def ranked(kind: Type) -> Callable[[Any], Any]:
    """What to sort by."""
    if kind.base in ("number", "chance", "none"):
        return lambda value: value or 0
    if kind.base == "word" and kind.names:
        places = {name: place for place, name in enumerate(kind.names)}
        return lambda value: places.get(value, -1)
    raise Mistake(f"only numbers and the stages of a ladder have an order, and this is {kind}")


def compared(op: str, left: Formula, right: Formula) -> Formula:
    a, b = left.get, right.get
    try:
        kind = either(left.type, right.type)
    except Mistake:
        raise Mistake(f"{left.type} cannot be compared with {right.type}") from None
    if op not in ORDERINGS:
        same = op == "=="
        return Formula(FLAG, lambda frame: (a(frame) == b(frame)) == same)
    rule, rank = ORDERINGS[op], ranked(kind)
    if kind.base == "number":
        return Formula(FLAG, lambda frame: rule(a(frame) or 0, b(frame) or 0))
    return Formula(FLAG, lambda frame: rule(rank(a(frame)), rank(b(frame))))


def folded(formula: Formula) -> Formula:
    """Text in a game file is compared with what a table typed, in any letter case."""
    kind, get = formula.type, formula.get
    if kind.base == "list" and kind.element.base in ("word", "person"):
        return Formula(kind, lambda frame: list(map(fold, get(frame) or ())))
    if kind.base in ("word", "person"):
        return Formula(kind, lambda frame: (text := get(frame)) and fold(text))
    return formula


def member(owner: Formula, name: str) -> Formula:
    """Of a list of groups, that member of each."""
    kind, get = owner.type, owner.get
    if kind.base == "mapping":
        return looked_up(owner, Formula(Type("word"), lambda _: name))
    members = kind.element.members if kind.base == "list" else kind.members
    if not members:
        raise Mistake(f"{kind} has no parts, so '.{name}' means nothing")
    if name not in members:
        raise unknown("name", name, members)
    if kind.base == "list":
        return Formula(list_of(members[name]), lambda frame: [each.get(name) for each in get(frame) or ()])
    return Formula(members[name], lambda frame: group.get(name) if (group := get(frame)) else None)


def key_finder(owner: Type, key: Formula) -> Get:
    """A number picks a group's first, second or third member."""
    if key.type.base == "number" and owner.base == "group":
        names = dict(enumerate(owner.members, 1))
        return lambda frame: names.get(key.get(frame))
    if key.type.base not in ("word", "person"):
        raise Mistake(f"expected a name between [ and ], found {key.type}")
    if owner.members and key.type.names and not set(key.type.names) & set(owner.members):
        raise unknown("name", key.type.names[0], owner.members)
    return key.get


def looked_up(owner: Formula, key: Formula) -> Formula:
    kind, get = owner.type, owner.get
    if kind.base == "list" and key.type.base == "number":
        return Formula(kind.element, lambda frame: dict(enumerate(get(frame) or (), 1)).get(key.get(frame)))
    if kind.base not in ("group", "mapping"):
        raise Mistake(f"{kind} has no parts to look up")
    find, element = key_finder(kind, key), kind.element
    missing = 0 if element.base == "number" else kind.missing

    def found(frame: Frame) -> Any:
        group, name = get(frame) or {}, find(frame)
        return missing if name is None else group.get(same_as(name, group), missing)

    lacking = kind.base == "mapping" or not set(key.type.names or ("",)) <= set(kind.members)
    return Formula(replace(element, low=None, high=None) if lacking else element, found)
