"""Dice expressions. Each node reads faces, in the order of its handfuls, and gives its exact spread."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.distribution import Spread, certain, gathered, highest_kept, summed
from rules.dice.faces import Handful

SIDES = (4, 6, 8, 10, 12, 20, 100)
MOST_DICE = 100


class Expr(Struct, frozen=True):
    def handfuls(self) -> tuple[Handful, ...]:
        raise NotImplementedError

    def read(self, faces: Iterator[int]) -> int:
        raise NotImplementedError

    def spread(self) -> Spread:
        raise NotImplementedError

    def __add__(self, other: "Expr | int") -> "Expr":
        return Sum(self, Fixed(other) if isinstance(other, int) else other, 1)

    def __sub__(self, other: "Expr | int") -> "Expr":
        return Sum(self, Fixed(other) if isinstance(other, int) else other, -1)

    def thrown_by(self, owner: str, purpose: str) -> "Expr":
        return Owned(self, owner, purpose)


class Fixed(Expr, frozen=True):
    value: int

    def handfuls(self) -> tuple[Handful, ...]:
        return ()

    def read(self, faces: Iterator[int]) -> int:
        return self.value

    def spread(self) -> Spread:
        return certain(self.value)


class Dice(Expr, frozen=True):
    """The sum of some dice. No dice sum to 0."""

    count: int
    sides: int

    def handfuls(self) -> tuple[Handful, ...]:
        return (Handful(self.count, self.sides, True),) if self.count else ()

    def read(self, faces: Iterator[int]) -> int:
        return sum(islice(faces, self.count))

    def spread(self) -> Spread:
        return summed(self.count, self.sides)


class Keep(Expr, frozen=True):
    count: int
    sides: int
    keep: int
    highest: bool

    def handfuls(self) -> tuple[Handful, ...]:
        return (Handful(self.count, self.sides, False),)

    def read(self, faces: Iterator[int]) -> int:
        return sum(sorted(islice(faces, self.count), reverse=self.highest)[: self.keep])

    def spread(self) -> Spread:
        top = highest_kept(self.count, self.sides, self.keep)
        return top if self.highest else replace(top, ways=top.ways[::-1])


class Sum(Expr, frozen=True):
    left: Expr
    right: Expr
    sign: int

    def handfuls(self) -> tuple[Handful, ...]:
        return self.left.handfuls() + self.right.handfuls()

    def read(self, faces: Iterator[int]) -> int:
        return self.left.read(faces) + self.sign * self.right.read(faces)

    def spread(self) -> Spread:
        right = self.right.spread()
        return self.left.spread().plus(right if self.sign > 0 else right.negated())


class Twice(Expr, frozen=True):
    """The whole throw is made twice, and the higher or the lower counts."""

    throw: Expr
    highest: bool

    def handfuls(self) -> tuple[Handful, ...]:
        once = self.throw.handfuls()
        if len(once) == 1 and once[0].count == 1:
            return (replace(once[0], count=2, summed=False),)
        return once + tuple(replace(each, purpose=f"{each.purpose} again".strip()) for each in once)

    def read(self, faces: Iterator[int]) -> int:
        return (max if self.highest else min)(self.throw.read(faces), self.throw.read(faces))

    def spread(self) -> Spread:
        return self.throw.spread().best_of_two(self.highest)


class Mapped(Expr, frozen=True):
    throw: Expr
    rule: Callable[[int], int]

    def handfuls(self) -> tuple[Handful, ...]:
        return self.throw.handfuls()

    def read(self, faces: Iterator[int]) -> int:
        return self.rule(self.throw.read(faces))

    def spread(self) -> Spread:
        return self.throw.spread().mapped(self.rule)


class Paired(Expr, frozen=True):
    """Any rule of two throws, such as a product or a remainder."""

    left: Expr
    right: Expr
    rule: Callable[[int, int], int]

    def handfuls(self) -> tuple[Handful, ...]:
        return self.left.handfuls() + self.right.handfuls()

    def read(self, faces: Iterator[int]) -> int:
        return self.rule(self.left.read(faces), self.right.read(faces))

    def spread(self) -> Spread:
        return paired(self.left.spread(), self.right.spread(), self.rule)


@lru_cache(maxsize=16)
def paired(left: Spread, right: Spread, rule: Callable[[int, int], int]) -> Spread:
    seconds = list(right)
    return gathered([(rule(a, b), ways * more) for a, ways in left for b, more in seconds])


class Owned(Expr, frozen=True):
    """Says whose dice these are and what for, so that a corrected action finds its faces again."""

    throw: Expr
    owner: str
    purpose: str

    def handfuls(self) -> tuple[Handful, ...]:
        return tuple(
            Handful(each.count, each.sides, each.summed, self.owner, f"{self.purpose} {each.purpose}".strip())
            for each in self.throw.handfuls()
        )

    def read(self, faces: Iterator[int]) -> int:
        return self.throw.read(faces)

    def spread(self) -> Spread:
        return self.throw.spread()


def with_edge(throw: Expr, edge: int, high_is_good: bool) -> Expr:
    """`edge` is advantages less disadvantages: whichever kind outnumbers the other decides."""
    return Twice(throw, highest=(edge > 0) == high_is_good) if edge else throw
