"""What a procedure can ask for: a throw, or the answer to a question."""

from collections.abc import Callable, Generator, Mapping
from fractions import Fraction
from typing import Any, TypeVar

from msgspec import Struct

from rules.dice.expressions import Expr
from rules.engine.display import Tone
from rules.schema.kinds import Flag, Kind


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
    chance: Fraction
    faces: tuple[int, ...]

    def parts(self, *exprs: Expr) -> list[int]:
        """The values of the expressions that the throw was made of, given in their order."""
        faces = iter(self.faces)
        return [expr.read(faces) for expr in exprs]


class Question(Struct, frozen=True):
    """With an `offer` ("Luck: Good"), the question becomes a key on the result, unless dice hang on it.

    A yes to a question that was `needed` is taken back if an amendment leaves it no longer needed.
    """

    key: str
    text: str
    default: Any
    warning: str = ""
    offer: str = ""
    kind: Kind = Flag()  # or a Whole, a Choice or SomeFaces
    who: str = ""  # whose choice it is, if not the actor's
    needed: bool = False


T = TypeVar("T")
Request = Throw | Question
Asking = Generator[Request, Any, T]
Result = dict[str, Any]


def throw(request: Throw) -> Asking[Landed]:
    landed: Landed = yield request
    return landed


def ask(question: Question) -> Asking[Any]:
    return (yield question)
