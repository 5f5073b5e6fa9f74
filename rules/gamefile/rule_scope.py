"""The names inside one action or rule: its options, its named values, and what its dice show."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from rules.dice.syntax import Member, Name, Node
from rules.errors import Refusal
from rules.gamefile.frame import Formula, Frame
from rules.gamefile.names import Names, Reach, Scope, not_circular
from rules.gamefile.operators import member
from rules.gamefile.places import OVERFLOW
from rules.gamefile.values import Type

GIVE_WAY = ("chance", "succeeded")  # to a field of that name


class RuleScope(Scope):
    """A named value is worked out at each use until the outcome is settled, and is then fixed."""

    def __init__(self, names: Names, reach: Reach) -> None:
        super().__init__(names, reach)
        self.values: dict[str, Callable[[], Formula]] = {}
        self.built_in: dict[str, Callable[[], Formula]] = {  # a name of the game's own comes before these
            "overflow": lambda: Formula(Type("number", low=0), lambda frame: frame.locals.get(OVERFLOW, 0))
        }
        self.compiled: dict[str, tuple[Formula, int, bool]] = {}  # with its size, and whether it reads dice
        self.used: set[str] = set()  # of the built-in names
        self.borrowed: set[str] = set()  # the results of rules that it has called
        self.called: dict[str, Type] = {}  # each such rule's results, as a group
        self.variables: set[str] = set()  # made by `let`
        self.outcomes = Type("word")
        self.preset: set[str] = set()  # the outcomes that a line sets outright
        self.groups: tuple[str, ...] = ()  # of its own throw, which as a whole is "dice"
        self.by_face = False  # whether more than their total is ever read
        self.second_chance = False  # whether the lines now being read come between the dice and the outcome
        self.dice_reads = 0
        self._open: list[str] = []

    def known(self) -> Iterable[str]:
        return [*super().known(), *self.values, *self.built_in]

    def has_value(self, name: str) -> bool:
        return name in self.values and not (name in GIVE_WAY and name in self.names)

    def find(self, name: str) -> Formula | None:
        if self.has_value(name) and name not in self.locals:
            return self.value(name)
        if (found := super().find(name)) or name not in self.built_in:
            return found
        self.used.add(name)
        return self.built_in[name]()

    def ladder_of(self, word: str) -> Type | None:
        return super().ladder_of(word) or (self.outcomes if word in self.outcomes.names else None)

    def compile(self, node: Node, expected: Type | None = None) -> Formula:
        if isinstance(node, Member) and isinstance(node.target, Name) and node.target.name in self.called:
            rule = node.target.name
            return member(Formula(self.called[rule], lambda frame: frame.locals.get(f"{rule}.")), node.name)
        return super().compile(node, expected)

    def value(self, name: str) -> Formula:
        if name not in self.compiled:
            size, reads, its = self.size, self.dice_reads, self._its
            self._its, of_values = [], self.size_of_values
            try:
                with not_circular(self._open, name):
                    formula = self.values[name]()
            finally:
                self._its = its
            self.compiled[name] = _fixable(name, formula), self.size - size, self.dice_reads > reads
            self.size_of_values = of_values + self.size - size
            return self.compiled[name][0]
        formula, size, reads_dice = self.compiled[name]
        self.size += size
        self.size_of_values += size
        self.dice_reads += reads_dice
        return formula

    def fix(self, frame: Frame, with_dice: bool) -> None:
        """One that fails is left to fail where it is used."""
        for name, (formula, _, reads_dice) in self.compiled.items():
            if with_dice or not reads_dice:
                with suppress(Refusal):
                    frame.fixed[name] = formula.get(frame)


def _fixable(name: str, formula: Formula) -> Formula:
    get = formula.get

    def value(frame: Frame) -> Any:
        if name in frame.fixed:
            return frame.fixed[name]
        found = get(frame)
        if frame.unchanging:
            frame.fixed[name] = found
        return found

    return Formula(formula.type, value)
