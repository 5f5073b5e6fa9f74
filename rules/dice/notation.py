"""Dice as people write them, with no names: a free roll, a weapon's damage, a house rule."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.build import build, check_sides
from rules.dice.expressions import SIDES, Expr
from rules.dice.faces import MOST_SIDES
from rules.dice.parser import Parser
from rules.dice.syntax import Binary, Call, Labelled, Node, Number, Roll, Unary, walk, written
from rules.errors import Mistake
from rules.schema.kinds import People, Whole, Words, wrong

LONGEST_NOTATION = 200
_PRINTED = str.maketrans("-*", "−×")


class Written(Struct, frozen=True):
    tree: Node
    expr: Expr

    def __str__(self) -> str:
        return written(self.tree)

    def with_more_dice(self, extra: int) -> "Written":
        """Its first term has so many dice more."""
        first = next((node for node in walk(self.tree) if isinstance(node, Roll)), None)
        if not extra or first is None:
            return self
        count = max(0, build(first.count).read(iter(()))) + extra
        tree = _swapped(self.tree, first, replace(first, count=Number(count)))
        return Written(tree, build(tree))

    def worked(self, values: Iterable[int]) -> str:
        """'11 slashing + 7 fire + 2', from what each term came to. A lone term has nothing to work out."""
        if isinstance(self.tree, Roll | Number):
            return ""
        terms = iter(values)
        text = written(self.tree, lambda roll: str(build(roll).read(terms)))
        return " ".join(word if word[:1].isalpha() else word.translate(_PRINTED) for word in text.split(" "))


def _swapped(node: Node, old: Node, new: Node) -> Node:
    match node:
        case _ if node is old:
            return new
        case Binary(op, left, right):
            return Binary(op, _swapped(left, old, new), _swapped(right, old, new))
        case Unary() | Labelled():
            return replace(node, operand=_swapped(node.operand, old, new))
        case Call(name, args):
            return Call(name, tuple(_swapped(each, old, new) for each in args))
    return node


@lru_cache(maxsize=256)
def parse(text: str) -> Written:
    parser = Parser(text, names=False)
    tree = parser.formula()
    parser.finish()
    return Written(tree, build(tree))


class Sides(Whole, frozen=True):
    low: int = 2
    high: int = MOST_SIDES

    def read(self, raw: object, people: People = ()) -> int:
        return super().read(check_sides(Whole().read(raw)))


class Notation(Words, frozen=True):
    longest: int = LONGEST_NOTATION

    def read(self, raw: object, people: People = ()) -> str:
        raw = str(raw) if type(raw) is int else raw
        if not isinstance(raw, str) or not raw.strip():
            raise wrong("dice such as 2d6", raw)
        tidy = str(parse(super().read(" ".join(raw.split()))))
        if len(tidy) > self.longest:
            raise Mistake(
                f"written out in full, this has {len(tidy)} characters; the limit is {self.longest}"
            )
        return tidy


def common_dice(_play: object) -> list[str]:
    return [*(f"1d{sides}" for sides in SIDES), "2d6", "3d6"]
