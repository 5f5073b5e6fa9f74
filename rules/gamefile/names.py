"""The names that a whole game shares: its sheet, numbers and lists, and the formulas built on them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal

from msgspec import Struct

from rules.allowance import charge
from rules.dice.syntax import Call
from rules.errors import Mistake, unknown
from rules.gamefile.entries import BrokenGame, Entry
from rules.gamefile.fields import Declared
from rules.gamefile.frame import Formula, Frame, Get, constant
from rules.gamefile.operators import member
from rules.gamefile.reading import EntryReader
from rules.gamefile.values import NUMBER, PERSON, Type, list_of
from rules.schema.kinds import Whole

MOST_PARTS = 60_000  # of formulas, in the whole file
MOST_TRIALS = 500_000
STEPS_TO_READ_A_PART = 300

# What a formula can see: one sheet; a sheet and the table; or the table alone.
Reach = Literal["sheet", "both", "table"]
Path = tuple[str, ...]
Maker = Callable[["Scope"], Formula]

_PEOPLE = list_of(PERSON)
_OF_THE_TABLE = {
    "party": Formula(_PEOPLE, lambda frame: list(frame.table.state.party())),
    "foes": Formula(_PEOPLE, lambda frame: list(frame.table.state.foes())),
    "everyone": Formula(_PEOPLE, lambda frame: list(frame.table.sheets)),
    "day": Formula(NUMBER, lambda frame: frame.table.state.day),
    "round": Formula(NUMBER, lambda frame: scene.round if (scene := frame.table.state.scene) else 0),
}
_WHO = Formula(PERSON, lambda frame: frame.who)


class Definition(Struct, frozen=True):
    """A formula with a name. It is compiled when first used, so that the file can be in any order."""

    entry: Entry
    make: Maker
    takes: tuple[str, ...] = ()


class Limits(Struct, frozen=True):
    """The formulas of one field, where it has them."""

    low: Get | None
    high: Get | None
    start: Get | None
    kind: Whole

    def ends(self, frame: Frame, kind: Whole) -> tuple[int, int]:
        low = max(kind.low, self.low(frame)) if self.low else kind.low
        return low, max(low, min(kind.high, self.high(frame))) if self.high else kind.high


class Names:
    def __init__(self) -> None:
        self.sheet: dict[str, Declared] = {}
        self.table: dict[str, Declared] = {}
        self.constants: dict[str, tuple[Declared, Any]] = {}
        self.definitions: dict[str, Definition] = {}
        self.inherited: dict[str, Formula] = {}  # the derived values of a game that this one extends
        self.functions: dict[str, Callable[[Scope, Call], Formula]] = {}
        self.groups: dict[str, str] = {}  # `might` is short for `stats.might`, in the first group that has it
        self.limits: dict[Path, Limits] = {}
        self.tests: set[str] = set()  # the sorts of test that a condition can name
        self.any_test = False  # true if a skill of any name can be tested
        self.words: dict[str, Type] = {}  # each choice that anything has, and its ladder
        self._compiled: dict[tuple[str, Reach, str], tuple[Formula, int] | BrokenGame] = {}
        self._open: list[str] = []
        self._parts = self._trials = 0

    def __contains__(self, name: str) -> bool:
        return any(name in each for each in self._kinds_of_name())

    def _kinds_of_name(self) -> tuple[Mapping[str, object], ...]:
        return self.sheet, self.table, self.constants, self.definitions, self.inherited

    def __iter__(self) -> Iterator[str]:
        for names in self._kinds_of_name():
            yield from names

    def claim(self, name: str, entry: Entry) -> None:
        entry.unlike_dice(name)
        if name in self:
            raise entry.broken(f"the name '{name}' is in use already; choose another")

    def add_field(self, declared: Declared, to: dict[str, Declared]) -> None:
        name = declared.field.name
        to[name] = declared
        self.learn_words(declared.type)
        for key in declared.type.members:
            self.groups.setdefault(key, name)

    def learn_words(self, kind: Type) -> None:
        for word in kind.names:
            self.words.setdefault(word, kind)
        for inner in (*kind.members.values(), *filter(None, [kind.item])):
            self.learn_words(inner)

    @property
    def exhausted(self) -> bool:
        return self._parts > MOST_PARTS

    def count_part(self, parts: int = 1) -> None:
        self._parts += parts
        charge(parts * STEPS_TO_READ_A_PART)  # a change of house rules reads the file again
        if self.exhausted:
            raise Mistake(
                "the fields and formulas of this game have more "
                f"than {MOST_PARTS:,} parts, which is the limit"
            )

    def afford(self, trials: int) -> bool:
        """For checks that can be left out."""
        self._trials += trials
        return self._trials <= MOST_TRIALS

    def compiled(self, name: str, reach: Reach, given: Iterable[Type] = ()) -> tuple[Formula, int]:
        """A definition, and its size."""
        definition, types = self.definitions[name], list(given)
        key = (name, reach, repr(types))
        if key not in self._compiled:
            scope = Scope(self, reach, dict(zip(definition.takes, types, strict=True)))
            with not_circular(self._open, name):
                try:
                    self._compiled[key] = definition.make(scope), scope.size
                except BrokenGame as broken:
                    self._compiled[key] = broken
        if isinstance(found := self._compiled[key], BrokenGame):
            raise found
        return found


@contextmanager
def not_circular(open_names: list[str], name: str) -> Iterator[None]:
    if name in open_names:
        circle = " → ".join([*open_names[open_names.index(name) :], name])
        raise Mistake(f"'{name}' depends on itself: {circle}")
    open_names.append(name)
    try:
        yield
    finally:
        open_names.pop()


class Scope(EntryReader):
    """`locals` are the options and other values that a Frame holds by name."""

    def __init__(self, names: Names, reach: Reach, local_types: Mapping[str, Type] | None = None) -> None:
        super().__init__()
        self.names, self.reach = names, reach
        self.locals = dict(local_types or {})

    def compile(self, node: Any, expected: Type | None = None) -> Formula:
        self.names.count_part()
        return super().compile(node, expected)

    def known(self) -> Iterable[str]:
        return [*self.locals, *self.names, *self.names.groups, "who", *_OF_THE_TABLE]

    def ladder_of(self, word: str) -> Type | None:
        return self.names.words.get(word)

    def find(self, name: str) -> Formula | None:
        if name in self.locals:
            return Formula(self.locals[name], lambda frame: frame.locals.get(name))
        return self.shared(name, self.reach)

    def shared(self, name: str, reach: Reach) -> Formula | None:
        names = self.names
        if name in names.constants:
            declared, value = names.constants[name]
            return constant(declared.type, value)
        if name in names.definitions and not names.definitions[name].takes:
            formula, size = names.compiled(name, reach)
            self.size += size
            return formula
        if name in names.sheet or name in names.inherited:
            _must_see(reach != "table", name, "a character's, and this belongs to the table")
            return names.inherited.get(name) or _field(name, names.sheet[name].type)
        if name in names.table:
            _must_see(reach != "sheet", name, "the table's, and this can use only its own sheet")
            default = names.table[name].field.default
            return Formula(names.table[name].type, lambda frame: frame.table.state.table.get(name, default))
        if (group := self.names.groups.get(name)) and (owner := self.shared(group, reach)):
            return member(owner, name)
        if name in ("who", "my"):
            _must_see(reach == "both", name, "whoever acts, and nobody does here")
            return _WHO
        if name in _OF_THE_TABLE:
            _must_see(reach != "sheet", name, "the table's, and this can use only its own sheet")
        return _OF_THE_TABLE.get(name)

    def group_of(self, pick: Type) -> Formula:
        group = self.shared(pick.pick_of, self.reach)
        assert group
        return group

    def of_person(self, person: Formula, name: str) -> Formula:
        """`target.stat` is the target's value of the stat that was picked."""
        theirs, who = self.shared(name, "both"), person.get
        if not theirs and name in self.locals and self.locals[name].pick_of:
            inner = Scope(self.names, "both", {name: self.locals[name]})
            theirs = inner.picked(Formula(self.locals[name], lambda frame: frame.locals.get(name)))
        if not theirs:
            raise unknown("field", name, [*self.names, *self.names.groups])
        get = theirs.get

        def of_theirs(frame: Frame) -> Any:
            if not (someone := who(frame)):
                return None
            other = frame.about(someone)
            other.locals = frame.locals
            return get(other)

        return Formula(theirs.type, of_theirs)

    def find_call(self, node: Call) -> Formula | None:
        definition = self.names.definitions.get(node.name)
        if not definition:
            function = self.names.functions.get(node.name)
            return function(self, node) if function else None
        if len(node.args) != len(definition.takes):
            raise Mistake(f"{node.name} takes {', '.join(definition.takes) or 'no values'}")
        given = [self.compile(arg) for arg in node.args]
        formula, size = self.names.compiled(node.name, self.reach, [each.type for each in given])
        self.size += size

        def called(frame: Frame) -> Any:
            inner = frame.about(frame.who)
            inner.locals = {key: each.get(frame) for key, each in zip(definition.takes, given, strict=True)}
            return formula.get(inner)

        return Formula(formula.type, called)


def _field(name: str, kind: Type) -> Formula:
    return Formula(kind, lambda frame: getattr(frame.me, name))


def _must_see(sees: bool, name: str, what: str) -> None:
    if not sees:
        raise Mistake(f"'{name}' is {what}")
