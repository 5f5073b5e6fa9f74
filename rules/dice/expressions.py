"""Dice expressions: trees whose leaves are terms of dice.

An expression knows nothing of faces. It lists its terms from left to right, and `read` works out its value
from theirs, in that order.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from operator import add

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.modifiers import PLAIN, Keep, Modifiers

SIDES = (4, 6, 8, 10, 12, 20, 100)  # the dice that every table owns
MOST_DICE = 100  # in one number on a sheet


class Term(Struct, frozen=True):
    """Some dice, and where they stand in an expression."""

    dice: "Dice"
    owner: str = ""
    purpose: str = ""
    groups: tuple[str, ...] = ()  # the names around it, outermost first
    sign: int = 1  # 1 or -1 if it is simply added to the total or taken from it, and otherwise 0


class Expr(Struct, frozen=True):
    def parts(self) -> tuple["Expr", ...]:
        return ()

    def terms(self) -> list[Term]:
        return [replace(term, sign=0) for part in self.parts() for term in part.terms()]

    def read(self, values: Iterator[int]) -> int:
        raise NotImplementedError

    def with_dice(self, change: Callable[["Dice"], "Expr"]) -> "Expr":
        """The same expression with each term changed, from left to right."""
        raise NotImplementedError

    def __add__(self, other: "Expr | int") -> "Expr":
        return Sum(self, Fixed(other) if isinstance(other, int) else other, 1)

    def __sub__(self, other: "Expr | int") -> "Expr":
        return Sum(self, Fixed(other) if isinstance(other, int) else other, -1)

    def thrown_by(self, owner: str, purpose: str) -> "Expr":
        return Owned(self, owner, purpose)

    def named(self, name: str) -> "Expr":
        return Named(self, name)

    def doubled(self) -> "Expr":
        """Twice the dice, as for a critical hit: 1d8+3 becomes 2d8+3, and 2d6kh1 becomes 4d6kh2."""

        def double(dice: Dice) -> Expr:
            keeps = tuple(replace(keep, count=keep.count * 2) for keep in dice.modifiers.keeps)
            return replace(dice, count=dice.count * 2, modifiers=replace(dice.modifiers, keeps=keeps))

        return self.with_dice(double)


class Fixed(Expr, frozen=True):
    value: int

    def read(self, values: Iterator[int]) -> int:
        return self.value

    def with_dice(self, change: Callable[["Dice"], Expr]) -> Expr:
        return self


class Dice(Expr, frozen=True):
    """No dice sum to 0. When some are thrown again, `held` has each die's old face, or None if it goes."""

    count: int
    sides: int
    modifiers: Modifiers = PLAIN
    held: tuple[int | None, ...] = ()

    def terms(self) -> list[Term]:
        return [Term(self, purpose="again" if self.held else "")]

    def read(self, values: Iterator[int]) -> int:
        return next(values)

    def with_dice(self, change: Callable[["Dice"], Expr]) -> Expr:
        return change(self)


class _OfOne(Expr, frozen=True):
    throw: Expr

    def parts(self) -> tuple[Expr, ...]:
        return (self.throw,)

    def read(self, values: Iterator[int]) -> int:
        return self.throw.read(values)

    def with_dice(self, change: Callable[[Dice], Expr]) -> Expr:
        return replace(self, throw=self.throw.with_dice(change))


class _OfTwo(Expr, frozen=True):
    left: Expr
    right: Expr

    def parts(self) -> tuple[Expr, ...]:
        return self.left, self.right

    def with_dice(self, change: Callable[[Dice], Expr]) -> Expr:
        return replace(self, left=self.left.with_dice(change), right=self.right.with_dice(change))


class Sum(_OfTwo, frozen=True):
    sign: int

    def terms(self) -> list[Term]:
        right = self.right.terms()
        return self.left.terms() + (right if self.sign > 0 else [replace(t, sign=-t.sign) for t in right])

    def read(self, values: Iterator[int]) -> int:
        return self.left.read(values) + self.sign * self.right.read(values)


class Paired(_OfTwo, frozen=True):
    """Any rule of two throws, such as a product or the higher."""

    rule: Callable[[int, int], int]

    def read(self, values: Iterator[int]) -> int:
        return self.rule(self.left.read(values), self.right.read(values))


class Mapped(_OfOne, frozen=True):
    rule: Callable[[int], int]

    def read(self, values: Iterator[int]) -> int:
        return self.rule(self.throw.read(values))


class Owned(_OfOne, frozen=True):
    """Says whose dice these are and what for, so that a corrected action finds its faces again."""

    owner: str
    purpose: str

    def terms(self) -> list[Term]:
        return [
            replace(term, owner=self.owner or term.owner, purpose=f"{self.purpose} {term.purpose}".strip())
            for term in self.throw.terms()
        ]


class Named(_OfOne, frozen=True):
    """A label, or a group that an outcome can ask about. The name is shown beside its dice."""

    name: str

    def terms(self) -> list[Term]:
        return [
            replace(term, purpose=f"{self.name} {term.purpose}".strip(), groups=(self.name, *term.groups))
            for term in self.throw.terms()
        ]


def groups(named: Mapping[str, Expr]) -> Expr:
    """Several named groups of dice, thrown together. Its value is their sum."""
    parts = [expr.named(name) for name, expr in named.items()]
    return reduce(add, parts) if parts else Fixed(0)


def with_edge(throw: Expr, edge: int, high_is_good: bool) -> Expr:
    """The whole throw is made twice. `edge` is advantages less disadvantages: its sign says which counts."""
    if not edge:
        return throw
    highest = (edge > 0) == high_is_good
    if isinstance(throw, Dice) and throw == Dice(1, throw.sides):
        return Dice(2, throw.sides, Modifiers(keeps=(Keep(1, highest),)))
    return Paired(throw, Owned(throw, "", "again"), max if highest else min)
