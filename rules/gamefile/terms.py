"""A total as a sum of named parts, so that a result can say where each number came from."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from rules.dice.syntax import Binary, Call, Choose, Index, Member, Name, Node, Roll, Unary, walk
from rules.gamefile.entries import Entry
from rules.gamefile.frame import Frame, Get
from rules.gamefile.reading import tree_of
from rules.gamefile.rule_scope import RuleScope
from rules.words import spoken

DEEPEST = 3


class Term(Struct, frozen=True):
    name: Get
    amount: Get
    sign: int


def added(node: Node, sign: int = 1) -> Iterator[tuple[Node, int]]:
    if isinstance(node, Binary) and node.op in "+-":
        yield from added(node.left, sign)
        yield from added(node.right, sign if node.op == "+" else -sign)
    elif isinstance(node, Unary) and node.op == "-":
        yield from added(node.operand, -sign)
    else:
        yield node, sign


def sizes_a_pool(name: str, node: Node, values: Mapping[str, Entry]) -> bool:
    """Whether it says how many dice are thrown, by itself or through named values."""
    nodes, seen = [part.count for part in walk(node) if isinstance(part, Roll)], set[str]()
    while nodes:
        new = {part.name for part in walk(nodes.pop()) if isinstance(part, Name)} - seen
        seen |= new
        nodes += [tree_of(values[each]) for each in new if each in values]
    return name in seen


def read_terms(
    scope: RuleScope, node: Node, values: Mapping[str, Entry], skip: str, sign: int = 1, depth: int = 0
) -> Iterator[Term]:
    """Those without dice. A named value that is a sum itself is opened up."""
    for part, own_sign in added(node, sign):
        inner = tree_of(values[part.name]) if isinstance(part, Name) and part.name in values else None
        if isinstance(inner, Binary) and inner.op in "+-" and depth < DEEPEST:
            yield from read_terms(scope, inner, values, skip, own_sign, depth + 1)
        elif part != Name(skip) and not any(isinstance(each, Roll) for each in walk(part)):
            reads = scope.dice_reads
            amount = scope.amount(scope.compile(part))
            if amount.type.base == "number" and scope.dice_reads == reads:
                yield Term(name_of(scope, part), amount.get, own_sign)


def name_of(scope: RuleScope, node: Node) -> Get:
    """`mods[stat]` and `stat` go by the stat that was picked, and anything else by its first name."""
    match node:
        case Choose(then):
            if any(isinstance(each, Name) for each in walk(then)):
                return name_of(scope, then)
            return name_of(scope, node.condition)
        case Index(_, key):
            return name_of(scope, key)
        case Member(_, name):
            return _fixed(name)
        case Call(name, args) if len(args) != 1:
            return _fixed(name if name in scope.names else "conditions" if "modifier" in name else "")
    first = next((each.name for each in walk(node) if isinstance(each, Name)), "")
    found = scope.find(first) if first else None
    if not found or found.type.base != "word":
        return _fixed(first)

    def picked(frame: Frame) -> str:
        return spoken(found.get(frame) or first)

    return picked


def _fixed(name: str) -> Get:
    return lambda _: spoken(name)
