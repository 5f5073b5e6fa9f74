"""What a procedure can ask for: a throw, or the answer to a question."""

from collections.abc import Generator
from typing import Any, TypeVar

from msgspec import Struct

from rules.engine.throws import Landed, Throw
from rules.schema.kinds import Flag, Kind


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
