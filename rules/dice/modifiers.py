"""What is done to a term's dice, in the order that it is done: reroll, explode, raise, keep, count."""

from msgspec import Struct


class Keep(Struct, frozen=True):
    """Keeps, or with `drop` leaves out, so many of the highest or the lowest dice."""

    count: int
    highest: bool
    drop: bool = False


class Modifiers(Struct, frozen=True):
    reroll: frozenset[int] = frozenset()
    once: bool = False
    explode: frozenset[int] = frozenset()
    compound: bool = False  # further faces add to the die that called for them
    minimum: int | None = None
    keeps: tuple[Keep, ...] = ()
    success: range | None = None
    failure: range = range(0)
    counted: str = ""  # the rule for successes, as it is written

    def raised(self, face: int) -> int:
        return face if self.minimum is None or face > self.minimum else self.minimum

    def window(self, size: int) -> range:
        """The places that are kept, of so many dice with the highest first."""
        places = range(size)
        for keep in self.keeps:
            cut = keep.count if keep.highest else max(0, len(places) - keep.count)
            places = places[:cut] if keep.highest != keep.drop else places[cut:]
        return places

    def score(self, value: int) -> int:
        """What a kept die adds to its term."""
        return value if self.success is None else (value in self.success) - (value in self.failure)

    @property
    def by_die(self) -> bool:
        """Whether it matters how the term's faces are shared among its dice, and not just their sum."""
        return bool(self.keeps) or self.minimum is not None or self.success is not None


PLAIN = Modifiers()
