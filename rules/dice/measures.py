"""What an outcome can ask about the dice: a total, the highest face, a count, matches."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct

from rules.dice.expressions import Dice, Expr, Named, Term
from rules.dice.faces import ENDLESS
from rules.dice.pool import Pool

What = Literal["total", "natural", "highest", "lowest", "count", "matches", "faces"]
_OF_NO_DICE: dict[What, Any] = {"highest": -ENDLESS, "lowest": ENDLESS, "faces": ()}


class Measure(Struct, frozen=True):
    """One thing about a group's kept dice. It is built up a few dice at a time, in any order."""

    what: What
    group: str = ""  # none: the whole throw
    faces: range = range(0)  # those that a count counts

    @property
    def start(self) -> Any:
        return _OF_NO_DICE.get(self.what, 0)

    def covers(self, term: Term) -> bool:
        return not self.group or self.group in term.groups

    def of_alike(self, face: int, count: int) -> Any:
        """Its value for so many dice, one or more, that all show this face."""
        match self.what:
            case "count":
                return count if face in self.faces else 0
            case "matches":
                return count
            case "faces":
                return (face,) * count
        return face

    def joined(self, one: Any, other: Any) -> Any:
        match self.what:
            case "highest" | "matches":
                return max(one, other)
            case "lowest":
                return min(one, other)
            case "faces":
                return tuple(sorted(one + other, reverse=True))
        return one + other


class Reading:
    """The measures of one fall of a throw's dice. Dice that were dropped count for nothing."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms = terms

    def measured(self, measure: Measure) -> Any:
        raise NotImplementedError

    def total(self, group: str = "") -> int:
        return int(self.measured(Measure("total", group)))

    def natural(self, group: str = "") -> int:
        """What the group's first term came to, with nothing added."""
        return int(self.measured(Measure("natural", group)))

    def highest(self, group: str = "") -> int:
        face: int = self.measured(Measure("highest", group))
        return 0 if face == -ENDLESS else face

    def lowest(self, group: str = "") -> int:
        face: int = self.measured(Measure("lowest", group))
        return 0 if face == ENDLESS else face

    def count(self, faces: range, group: str = "") -> int:
        return int(self.measured(Measure("count", group, faces)))

    def faces(self, group: str = "") -> tuple[int, ...]:
        """Highest first."""
        return tuple(self.measured(Measure("faces", group)))

    def matches(self, group: str = "") -> int:
        """The size of the largest set of dice that show the same face."""
        measure = Measure("matches", group)
        if sum(map(measure.covers, self.terms)) > 1:  # a set may then reach across terms
            return max(Counter(self.faces(group)).values(), default=0)
        return int(self.measured(measure))


class Fallen(Reading):
    """Reads dice that are all in."""

    def __init__(self, expr: Expr, terms: Sequence[Term], pools: Sequence[Pool]) -> None:
        super().__init__(terms)
        self.expr, self.pools = expr, pools
        self.values = tuple([pool.value() for pool in pools])

    def measured(self, measure: Measure) -> Any:
        if measure.what == "total":
            values = iter(self.values)
            return _total(self.expr, measure.group, values) if measure.group else self.expr.read(values)
        places = [place for place, term in enumerate(self.terms) if measure.covers(term)]
        if measure.what == "natural":
            return self.values[places[0]] if places else 0
        found = measure.start
        for place in places:
            for face, count in Counter(self.pools[place].kept()).items():
                found = measure.joined(found, measure.of_alike(face, count))
        return found


def _total(expr: Expr, group: str, values: Iterator[int]) -> int:
    if isinstance(expr, Named) and expr.name == group:
        return expr.read(values)
    if isinstance(expr, Dice):
        next(values)
    return sum(_total(part, group, values) for part in expr.parts())
