"""A throw as a procedure asks for it, and as it comes back."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from msgspec import Struct

from rules.dice.expressions import Expr
from rules.engine.display import Tone


class Outcome(Struct, frozen=True):
    label: str
    tone: Tone
    success: bool = False


class Throw(Struct, frozen=True):
    """`judge` maps the value to a key of `outcomes`. `then` holds the throw that an outcome leads to."""

    expr: Expr
    how: str = ""  # "worst counts"
    why: str = ""  # "fatigue 1"
    judge: Callable[[int], str] | None = None
    outcomes: Mapping[str, Outcome] = {}
    then: Mapping[str, "Throw"] = {}
    warning: str = ""


class Landed(Struct, frozen=True):
    """The answer to a Throw. `chance` is that of success, as it stood before the throw."""

    value: int
    outcome: str
    chance: Fraction | None
    faces: tuple[int, ...]

    @property
    def chance_text(self) -> str | None:
        return None if self.chance is None else str(self.chance)

    def parts(self, *exprs: Expr) -> list[int]:
        """The values of the expressions that the throw was made of, given in their order."""
        faces = iter(self.faces)
        return [expr.read(faces) for expr in exprs]
