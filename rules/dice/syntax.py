"""The tree that a formula is read into, and the way to write one down again."""

from collections.abc import Callable, Iterator

from msgspec import Struct


class Node(Struct, frozen=True):
    pass


class Number(Node, frozen=True):
    value: int


class Text(Node, frozen=True):
    value: str


class Name(Node, frozen=True):
    name: str


class Member(Node, frozen=True):
    """`hope.highest`"""

    target: Node
    name: str


class Index(Node, frozen=True):
    """`stats[stat]`"""

    target: Node
    key: Node


class Call(Node, frozen=True):
    name: str
    args: tuple[Node, ...]


class Listed(Node, frozen=True):
    items: tuple[Node, ...]


class Unary(Node, frozen=True):
    op: str
    operand: Node


class Binary(Node, frozen=True):
    op: str
    left: Node
    right: Node


class Choose(Node, frozen=True):
    """`then if condition else otherwise`"""

    then: Node
    condition: Node
    otherwise: Node | None


class Labelled(Node, frozen=True):
    operand: Node
    label: str


class Modifier(Struct, frozen=True):
    """`name` is one of kh, kl, dh, dl, r, ro, !, !!, min, cs and f. `sign` is =, >= or <=."""

    name: str
    sign: str = "="
    number: Node | None = None


class Roll(Node, frozen=True):
    count: Node
    sides: Node | None  # None for Fate dice
    modifiers: tuple[Modifier, ...] = ()


# How tightly each operator binds.
NOT, COMPARISON, SIGN, ATOM = 4, 5, 9, 10
BINDING = {"otherwise": 1, "as": 1, "where": 1, "or": 2, "and": 3, "..": 6, "+": 7, "-": 7, "*": 8, "/": 8}
BINDING |= dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in"), COMPARISON)


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Member(only) | Unary(_, only) | Labelled(only):
            return (only,)
        case Index(left, right) | Binary(_, left, right):
            return left, right
        case Call(_, several) | Listed(several):
            return several
        case Choose(then, condition, otherwise):
            return (then, condition, otherwise) if otherwise else (then, condition)
        case Roll(count, sides, modifiers):
            return tuple(part for part in (count, sides, *(each.number for each in modifiers)) if part)
    return ()


def walk(node: Node) -> Iterator[Node]:
    """The node and all that are inside it, from left to right."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(children(node))


def written(node: Node, dice: Callable[[Roll], str] | None = None) -> str:
    """Tidy text that reads back as the same tree. With `dice`, a sum for people: that writes each term."""

    def text(node: Node, least: int = 0) -> str:
        body, binding = bare(node)
        return f"({body})" if binding < least else body

    def bare(node: Node) -> tuple[str, int]:
        match node:
            case Number(value):
                return str(value), ATOM
            case Roll():
                return (dice or _roll)(node), ATOM
            case Binary(op, left, right):
                binding = BINDING[op]
                first = text(left, binding + (binding == COMPARISON))
                if binding == COMPARISON:  # or it would count the dice before it
                    first = f"({first})" if any(isinstance(each, Roll) for each in walk(left)) else first
                sign = f" {op} " if dice or binding <= COMPARISON else op
                return first + sign + text(right, binding + 1), binding
            case Unary("not", operand):
                return f"not {text(operand, NOT)}", NOT
            case Unary(op, operand):
                return op + text(operand, SIGN), SIGN
            case Labelled(operand, label):
                inner = text(operand) if isinstance(operand, Number | Roll | Call) else f"({text(operand)})"
                return f"{inner} {label}" if dice else f"{inner}[{label}]", ATOM
            case Call(name, args):
                return f"{name}({', '.join(map(text, args))})", ATOM
            case Name(name):
                return name, ATOM
            case Text(value):
                return f"'{value}'" if '"' in value else f'"{value}"', ATOM
            case Member(target, name):
                return f"{text(target, ATOM)}.{name}", ATOM
            case Index(target, key):
                return f"{text(target, ATOM)}[{text(key)}]", ATOM
            case Listed(items):
                return f"[{', '.join(map(text, items))}]", ATOM
            case Choose(then, condition, otherwise):
                rest = f" else {text(otherwise)}" if otherwise else ""
                return f"{text(then, 1)} if {text(condition, 1)}{rest}", 0
        raise TypeError(node)

    return text(node)


def _roll(roll: Roll) -> str:
    text, open_ended = _operand(roll.count) + "d" + (_operand(roll.sides) if roll.sides else "F"), False
    for each in roll.modifiers:
        if each.name == "cs":
            text += ("cs" if open_ended else "") + each.sign
        else:
            text += each.name + (each.sign if each.sign != "=" else "")
        text += _operand(each.number) if each.number else ""
        open_ended = not each.number  # a comparison after it would be taken as its own
    return text


def _operand(node: Node) -> str:
    return str(node.value) if isinstance(node, Number) else f"({written(node)})"
