"""A throw as a procedure asks for it, and as it comes back."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from fractions import Fraction
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.expressions import Dice, Expr
from rules.dice.measures import Fallen, Reading
from rules.engine.display import Tone

LONGEST_CHANCE = 6000  # bits in its denominator; a result has no room for a longer fraction


class Outcome(Struct, frozen=True):
    label: str
    tone: Tone
    success: bool = False
    deadly: bool = False  # the throw's warning goes once no such outcome can happen


class Throw(Struct, frozen=True):
    """`judge` maps the value to a key of `outcomes`. `then` holds the throw that an outcome leads to.

    An outcome that rests on more than the value has `judge_dice` instead. A procedure that reads the faces
    afterwards sets `by_face`. With either, no sum or count can be entered in place of faces.
    """

    expr: Expr
    how: str = ""  # "worst counts"
    why: str = ""  # "fatigue 1"
    judge: Callable[[int], str] | None = None
    outcomes: Mapping[str, Outcome] = {}
    then: Mapping[str, "Throw"] = {}
    warning: str = ""
    judge_dice: Callable[[Reading], str] | None = None
    by_face: bool = False
    effort: Callable[[], int] = int  # the steps of work that the last verdict took, if a judge may be slow

    @property
    def judged(self) -> bool:
        return bool(self.judge or self.judge_dice)


class ThrownDie(Struct, frozen=True):
    group: str
    sides: int
    value: int  # after any reroll, compounding or minimum
    kept: bool


class Landed(Struct, frozen=True):
    """The answer to a Throw. `chance` is that of success before the throw, or None if too dear to count."""

    value: int
    outcome: str
    chance: Fraction | None
    reading: Fallen

    @property
    def chance_text(self) -> str | None:
        if self.chance is None or self.chance.denominator.bit_length() > LONGEST_CHANCE:
            return None
        return str(self.chance)

    @property
    def values(self) -> tuple[int, ...]:
        """What each term came to."""
        return self.reading.values

    def parts(self, *exprs: Expr) -> list[int]:
        """The values of the expressions that the throw was made of, given in their order."""
        values = iter(self.values)
        return [expr.read(values) for expr in exprs]

    @property
    def dice(self) -> tuple[ThrownDie, ...]:
        return tuple(self._dice())

    def _dice(self) -> Iterator[ThrownDie]:
        for term, pool in zip(self.reading.terms, self.reading.pools, strict=True):
            kept = Counter(pool.kept())
            for value in pool.settled():
                yield ThrownDie(
                    term.groups[0] if term.groups else "", term.dice.sides, value, kept[value] > 0
                )
                kept[value] -= 1

    def again(self, places: Collection[int]) -> Expr:
        """The same throw, in which the `dice` at these places are thrown again and the others are held."""
        pools, place = iter(self.reading.pools), count()

        def hold(dice: Dice) -> Expr:
            held = tuple(None if next(place) in places else value for value in next(pools).settled())
            return replace(dice, count=held.count(None), held=held)

        return self.reading.expr.with_dice(hold)
