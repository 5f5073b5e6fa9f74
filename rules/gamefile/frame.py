"""What a formula can see as it is worked out, and the count of work that keeps any file from hanging."""

from collections.abc import Callable
from copy import copy
from typing import Any

from msgspec import Struct

from rules.allowance import charge
from rules.dice.expressions import Expr
from rules.engine.modifiers import Tally
from rules.engine.play import Play
from rules.engine.throws import Landed, Throw
from rules.gamefile.values import Type

MOST_WORK = 250_000  # parts of formulas worked out, in one character's action
WHOLE_SHARES = 8  # a larger group divides that many characters' work among its members
MOST_WORK_ON_ODDS = 4_000_000
STEPS_A_PART = 3  # of the odds' work, for each part of a formula


class Failure(Exception):
    """Something that only play could show, such as a division by zero. The formula's line is added to it."""


class Work:
    def __init__(self, allowed: int = MOST_WORK) -> None:
        self._left = allowed

    @classmethod
    def one_of(cls, members: int, allowed: int = MOST_WORK) -> "Work":
        return cls(allowed * WHOLE_SHARES // max(WHOLE_SHARES, members))

    @property
    def done(self) -> int:
        return MOST_WORK - self._left

    def do(self, amount: int) -> None:
        self._left -= amount
        charge(amount * STEPS_A_PART)
        if self._left < 0:
            raise Failure("This takes more work than an action may")


class Thrown(Struct, frozen=True):
    """A group of dice on the table. `group` is empty for the whole throw."""

    reading: Any
    group: str


class Cast:
    """A rule's own throw, from the conditions that bear on it to the dice as they now lie."""

    def __init__(self, ignored: frozenset[str], request: Callable[["Frame", Expr], Throw]) -> None:
        self.ignored, self.request = ignored, request
        self.tally, self.edge = Tally(), 0
        self.extra_dice: list[tuple[str, Any]] = []  # those that conditions add
        self.landed: Landed | None = None


class Frame:
    """One run of a rule. Without a `play` it sees one sheet and nothing else."""

    __slots__ = (
        "cast",
        "fixed",
        "locals",
        "outermost",
        "play",
        "reading",
        "sheet",
        "unchanging",
        "who",
        "work",
    )

    def __init__(self, play: Play[Any, Any] | None, who: str, work: Work, sheet: Any = None) -> None:
        self.play, self.who, self.work, self.sheet = play, who, work, sheet
        self.locals: dict[Any, Any] = {}
        self.fixed: dict[str, Any] = {}  # named values that are no longer worked out afresh
        self.cast: Cast | None = None
        self.reading: Any = None
        self.outermost = False
        self.unchanging = False  # no line is played on it, so a named value need be worked out only once

    @classmethod
    def blank(cls, sheet: Any = None) -> "Frame":
        return cls(None, "", Work(), sheet)

    @property
    def table(self) -> Play[Any, Any]:
        assert self.play
        return self.play

    @property
    def me(self) -> Any:
        return self.play.state.sheets[self.who] if self.play else self.sheet

    def about(self, who: str) -> "Frame":
        """A fresh one, for someone at the same table."""
        if who and self.play and who not in self.play.sheets:
            raise Failure(f"{who} is not at the table")
        return Frame(self.play, who, self.work, self.sheet)

    def still(self) -> "Frame":
        """A copy that later changes do not reach, with its own allowance of work."""
        other = copy(self)
        other.play, other.work = copy(self.play), Work(MOST_WORK_ON_ODDS)
        other.locals, other.fixed = dict(self.locals), dict(self.fixed)
        other.unchanging = True
        return other


Get = Callable[[Frame], Any]


class Formula(Struct, frozen=True):
    type: Type
    get: Get


def constant(value_type: Type, value: Any) -> Formula:
    return Formula(value_type, lambda _: value)
