"""Named modifiers, so that every number in a result can say where it came from."""

from msgspec import Struct

from rules.dice.expressions import Expr
from rules.words import figure, signed


class Tally(Struct):
    """What bears on one throw: amounts, and sources of advantage (+) or disadvantage (-)."""

    amounts: list[tuple[str, int]] = []
    edges: list[tuple[str, int]] = []

    def add(self, name: str, amount: int) -> None:
        if amount:
            self.amounts.append((name, amount))

    def lean(self, name: str, sources: int) -> None:
        if sources:
            self.edges.append((name, sources))

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.amounts)

    @property
    def edge(self) -> int:
        return sum(sources for _, sources in self.edges)

    @property
    def how(self) -> str:
        return "" if not self.edge else "best counts" if self.edge > 0 else "worst counts"

    def terms(self, after: str = "") -> str:
        """'14 + 2 strength − 1 hunger', after '14'."""
        text = "".join(f" {signed(amount)[0]} {abs(amount)} {name}" for name, amount in self.amounts)
        return after + text if after else text.removeprefix(" + ").replace(" − ", "−", text.startswith(" − "))

    def leanings(self) -> str:
        """'fatigue 1', or 'battle sense against fatigue 1' where they pull both ways."""
        helps = ", ".join(name for name, sources in self.edges if sources > 0)
        hinders = ", ".join(name for name, sources in self.edges if sources < 0)
        return " against ".join(filter(None, (helps, hinders)))

    def why(self) -> str:
        amounts = ", ".join(f"{signed(amount)} {name}" for name, amount in self.amounts)
        return "; ".join(filter(None, (self.leanings(), amounts)))

    def edge_note(self) -> str:
        if not self.edges:
            return ""
        return f"{(self.how or 'these cancel').capitalize()}: {self.leanings()}"


class Score(Struct, frozen=True):
    """What someone throws, as a number where higher is better."""

    expr: Expr
    why: str = ""
    how: str = ""

    def told(self, total: int) -> str:
        return figure(total) + (f" ({self.why})" if self.why else "")
