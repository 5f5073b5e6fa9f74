"""Turns a formula's tree into a function of the Frame, and checks every name and kind on the way.

A bare word is first a choice that fits where it stands (`range == near`), and otherwise a name of the scope.
"""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from rules.dice import syntax
from rules.dice.bounds import bounds
from rules.dice.syntax import Binary, Call, Choose, Index, Labelled, Listed, Member, Name, Node, Roll, Unary
from rules.errors import Mistake, unknown
from rules.gamefile import functions, operators, slips
from rules.gamefile.dice_values import as_dice, built, holes, is_dice
from rules.gamefile.frame import Failure, Formula, Frame, constant
from rules.gamefile.operators import as_list, holds
from rules.gamefile.values import DICE, FLAG, NONE, NUMBER, TEXT, Type, either, list_of
from rules.words import fold

_CONSTANTS = {"true": constant(FLAG, True), "false": constant(FLAG, False), "none": constant(NONE, None)}
_CONSTANTS |= {"yes": _CONSTANTS["true"], "no": _CONSTANTS["false"], "": _CONSTANTS["none"]}
_LEFT, _RIGHT = Name("left"), Name("right")


def _has_text(*nodes: Node) -> bool:
    return any(isinstance(node, syntax.Text) for node in nodes)


class Formulas:
    """The compiler. A subclass is a scope: it says what each name means."""

    def __init__(self) -> None:
        self.size = 0  # of all that has been compiled, as a measure of the work to run it
        self.size_of_values = 0  # the part of that which named values count as their own work
        self._its: list[Formula] = []

    def find(self, name: str) -> Formula | None:
        raise NotImplementedError

    def known(self) -> Iterable[str]:
        raise NotImplementedError

    def find_call(self, node: Call) -> Formula | None:
        raise NotImplementedError

    def of_person(self, person: Formula, name: str) -> Formula:
        raise NotImplementedError

    def group_of(self, pick: Type) -> Formula:
        raise NotImplementedError

    def ladder_of(self, word: str) -> Type | None:
        raise NotImplementedError

    # Formulas that must be of one kind

    def number(self, node: Node) -> Formula:
        found = self.amount(self.compile(node))
        if is_dice(found.type):
            raise Mistake(
                "dice cannot be thrown here: put them in 'throw', or in a line such as 'let x = 1d6'"
            )
        if found.type.base not in ("number", "none"):
            raise Mistake(f"expected a number, and '{syntax.written(node)}' is {found.type}")
        return found

    def condition(self, node: Node) -> Formula:
        is_choice = isinstance(node, Name) and not self._find(node.name) and self.ladder_of(node.name)
        slips.constant_condition(node, bool(is_choice))
        found = self.compile(node)
        if found.type.base == "dice" and any(isinstance(part, Roll) for part in syntax.walk(node)):
            raise Mistake("a condition cannot throw dice: throw them first, and test the 'total'")
        get = self.amount(found).get if found.type.base == "thrown" else found.get
        return Formula(FLAG, get if found.type.base == "flag" else lambda frame: holds(get(frame)))

    def amount(self, formula: Formula) -> Formula:
        """A picked stat stands for its number, thrown dice for their total, and true for 1."""
        kind, get = formula.type, formula.get
        if kind.base == "thrown":
            return Formula(
                Type("number", low=kind.low, high=kind.high),
                lambda frame: dice.reading.total(dice.group) if (dice := get(frame)) else None,
            )
        if kind.base == "flag":
            return Formula(Type("number", low=0, high=1), lambda frame: int(bool(get(frame))))
        if kind.pick_of:
            value = self.picked(formula)
            return value if value.type.base == "number" or is_dice(value.type) else formula
        return formula

    def picked(self, pick: Formula) -> Formula:
        return operators.looked_up(self.group_of(pick.type), pick)

    # The tree

    def compile(self, node: Node, expected: Type | None = None) -> Formula:
        self.size += 1
        match node:
            case syntax.Number(value):
                return constant(Type("number", low=value, high=value), value)
            case syntax.Text(value):
                return self._word(value, expected) or constant(TEXT, value)
            case Name(name):
                return self._name(name, expected)
            case Member(target, name):
                return self._member(self.compile(target), name)
            case Index(target, key):
                owner = self.compile(target)
                return operators.looked_up(owner, self.key(owner.type, key))
            case Listed(items):
                return self._list(items, expected.item or expected if expected else None)
            case Call():
                return self._call(node)
            case Choose():
                return self._choose(node, expected)
            case Unary("not", operand):
                test = self.condition(operand).get
                return Formula(FLAG, lambda frame: not test(frame))
            case Unary(op, operand):
                return self.combined(op, self.compile(syntax.Number(0)), self.compile(operand))
            case Binary():
                return self._binary(node, expected)
        assert isinstance(node, Roll | Labelled)
        return self._dice(node, expected)

    def key(self, owner: Type, node: Node) -> Formula:
        if isinstance(node, Name) and (found := self._find(node.name)) and found.type.base == "word":
            return found
        return self.compile(node, Type("word", tuple(owner.members)))

    def _word(self, word: str, expected: Type | None) -> Formula | None:
        if expected and fold(word) in expected.names:
            return constant(expected, fold(word))
        return None

    def _find(self, name: str) -> Formula | None:
        return self._its[-1] if name == "it" and self._its else self.find(name) or _CONSTANTS.get(name)

    def _name(self, name: str, expected: Type | None) -> Formula:
        if found := self._word(name, expected) or self._find(name):
            return found
        if expected and expected.names:
            raise unknown("name", name, [*expected.names, *self.known()])
        if expected and expected.pick_of:
            return constant(expected, name)
        if ladder := self.ladder_of(name):
            return constant(ladder, name)
        raise unknown("name", name, self.known())

    def _member(self, owner: Formula, name: str) -> Formula:
        if owner.type.base == "person":
            return self.of_person(owner, name)
        if owner.type.base == "thrown":
            if name not in (*functions.MEASURES, "total"):
                raise unknown("measure", name, (*functions.MEASURES, "total"))
            return self.amount(owner) if name == "total" else functions.measure(name, owner)
        return operators.member(self.picked(owner) if owner.type.pick_of else owner, name)

    def _list(self, items: Iterable[Node], expected: Type | None) -> Formula:
        entries, kind = [self.compile(item, expected) for item in items], NONE
        entries = [self.amount(entry) if entry.type.base == "thrown" else entry for entry in entries]
        for entry in entries:
            kind = either(kind, entry.type)
        gets = [entry.get for entry in entries]
        return Formula(list_of(kind), lambda frame: [v for get in gets if (v := get(frame)) is not None])

    def _alike(self, one: Node, other: Node, expected: Type | None) -> tuple[Formula, Formula]:
        """Two formulas of which either may be a bare word among the other's choices."""
        if isinstance(one, Name) and not self._word(one.name, expected) and not self._find(one.name):
            second = self.compile(other, expected)
            return self.compile(one, second.type), second
        first = self.compile(one, expected)
        return first, self.compile(other, expected if expected and expected.names else first.type)

    def _one_kind(self, one: Formula, other: Formula) -> tuple[Formula, Formula]:
        bases = {one.type.base, other.type.base}
        if "thrown" in bases or (bases & {"number", "dice"} and "flag" not in bases):
            return self.amount(one), self.amount(other)
        return one, other

    def _choose(self, node: Choose, expected: Type | None) -> Formula:
        slips.if_after_a_sum(node)
        test = self.condition(node.condition).get
        then, other = self._one_kind(*self._alike(node.then, node.otherwise or Name(""), expected))
        yes, no = then.get, other.get
        kind = either(then.type, other.type)
        kind = replace(kind, low=None, high=None)
        return Formula(kind, lambda frame: yes(frame) if test(frame) else no(frame))

    def _binary(self, node: Binary, expected: Type | None) -> Formula:
        op = node.op
        if op in ("and", "or"):
            a, b = self.condition(node.left).get, self.condition(node.right).get
            both = op == "and"
            return Formula(FLAG, (lambda f: bool(a(f) and b(f))) if both else lambda f: bool(a(f) or b(f)))
        if op == "otherwise":
            first, second = self._one_kind(*self._alike(node.left, node.right, expected))
            a, b = first.get, second.get
            return Formula(either(first.type, second.type), lambda f: b(f) if (v := a(f)) is None else v)
        if op == "..":
            a, b = self.number(node.left).get, self.number(node.right).get
            return Formula(list_of(NUMBER), lambda f: operators.short(range(a(f) or 0, (b(f) or 0) + 1)))
        if op == "as":
            a, b = self.number(node.left).get, self.word(node.right).get
            return Formula(Type("mapping", item=NUMBER), lambda f: {b(f) or "": a(f) or 0})
        if op == "where":
            return self._where(self.compile(node.left), node.right)
        if op in "+-*/":
            left = self.compile(node.left, expected)
            return self.combined(op, left, self.compile(node.right, left.type.item), expected)
        if op in ("in", "==", "!="):
            slips.range_with_a_dash(node.right)
        if op == "in":
            return self._within(node.left, node.right)
        return self._compared(node)

    def _compared(self, node: Binary) -> Formula:
        op, (left, right) = node.op, self._alike(node.left, node.right, None)
        slips.misspelt_choice(node.right, left.type)
        if op not in operators.ORDERINGS and _has_text(node.left, node.right):
            left, right = operators.folded(left), operators.folded(right)
        if op in operators.ORDERINGS and left.type.pick_of and right.type.pick_of:
            left, right = self.amount(left), self.amount(right)
        left, right = self._one_kind(left, right)
        if "dice" in (left.type.base, right.type.base) and "none" not in (left.type.base, right.type.base):
            raise Mistake("dice cannot be compared before they are thrown: throw them, and test the 'total'")
        return operators.compared(op, left, right)

    def word(self, node: Node) -> Formula:
        """A name that gives words, or else the word itself."""
        if isinstance(node, Name):
            found = self._find(node.name)
            if not (found and (found.type.item or found.type).base == "word"):
                return constant(Type("word", (node.name,)), node.name)
        found = self.compile(node)
        if (found.type.item or found.type).base not in ("word", "person", "none"):
            raise Mistake(f"expected a word, and '{syntax.written(node)}' is {found.type}")
        return found

    def _within(self, one: Node, among: Node) -> Formula:
        if isinstance(among, Binary) and among.op == "..":
            low, high = self.number(among.left).get, self.number(among.right).get
            at = self.number(one).get
            return Formula(FLAG, lambda f: (low(f) or 0) <= (at(f) or 0) <= (high(f) or 0))
        if isinstance(among, Listed):
            item = self.compile(one)
            items = self.compile(among, item.type)
            for each in among.items:
                slips.misspelt_choice(each, item.type)
        else:
            items = as_list(self.compile(among))
            item = self.compile(one, items.type.element)
            slips.misspelt_choice(one, items.type.element)
        if _has_text(one, *(among.items if isinstance(among, Listed) else ())):
            item, items = operators.folded(item), operators.folded(items)
        if items.type.element.base == "number":
            item = self.amount(item)
        either(item.type, items.type.element)
        a, b = item.get, items.get
        return Formula(FLAG, lambda frame: a(frame) in b(frame))

    def _where(self, among: Formula, test: Node) -> Formula:
        """Of a group, `it` is each value."""
        keyed = among.type.base in ("group", "mapping")
        items = among if keyed else as_list(among)
        slot, before = object(), self.size
        self._its.append(Formula(items.type.element, lambda frame: frame.locals[slot]))
        try:
            holds_for = self.condition(test).get
        finally:
            self._its.pop()
        size = self.size - before

        def passes(frame: Frame, item: Any) -> bool:
            frame.work.do(size)
            frame.locals[slot] = item
            return bool(holds_for(frame))

        if keyed:
            return Formula(
                Type("mapping", item=items.type.element, members=items.type.members),
                lambda frame: {k: v for k, v in (items.get(frame) or {}).items() if passes(frame, v)},
            )
        return Formula(items.type, lambda frame: [item for item in items.get(frame) if passes(frame, item)])

    def combined(self, op: str, left: Formula, right: Formula, expected: Type | None = None) -> Formula:
        """A ladder of dice is climbed where one of its stages is expected. Elsewhere it is added to."""
        if op in "+-" and (left.type.base == "list" or left.type.base == right.type.base == "mapping"):
            return operators.joined(op, left, right)
        left, right = self.amount(left), self.amount(right)
        climbs = op in "+-" and left.type.names and right.type.base == "number"
        if climbs and (not is_dice(left.type) or (expected and expected.names)):
            return operators.climbed(left, right, 1 if op == "+" else -1)
        if is_dice(left.type) or is_dice(right.type):
            parts: dict[Node, Formula] = {_LEFT: as_dice(left), _RIGHT: as_dice(right)}
            span = operators.arithmetic(op, left, right).type
            return built(Binary(op, _LEFT, _RIGHT), parts, replace(span, base="dice"))
        for each in (left, right):
            if each.type.base not in ("number", "none"):
                raise Mistake(f"'{op}' needs numbers, and one side is {each.type}")
        if op == "/" and right.type.low == right.type.high == 0:
            raise Mistake("this divides by zero")
        return operators.arithmetic(op, left, right)

    def _dice(self, node: Roll | Labelled, expected: Type | None) -> Formula:
        written = syntax.written(node)
        if word := self._word(written, expected) or self._word(written.removeprefix("1"), expected):
            return word
        parts = {hole: as_dice(self.amount(self.compile(hole))) for hole in holes(node)}
        if parts:
            return built(node, parts)
        try:
            low, high = bounds(built(node, {}).get(Frame.blank()))
        except Failure as failure:
            raise Mistake(str(failure)[:1].lower() + str(failure)[1:]) from None
        return constant(replace(DICE, low=low, high=high), written)

    def _call(self, node: Call) -> Formula:
        if found := self.find_call(node):
            return found
        name, args = node.name, node.args
        if name not in functions.NAMES:
            raise unknown("function", name, [*functions.NAMES, *self.known()])
        if not args or (name not in functions.MANY and len(args) > 1):
            raise Mistake(f"{name} takes one value{' or more' if name in functions.MANY else ''}")
        if name in functions.ROUNDING:
            return self.amount(self.compile(functions.ROUNDING[name](args[0])))
        if name == "count" and (faces := self._counted_faces(args)):
            return faces
        given = [self.compile(arg) for arg in args]
        if len(given) > 1 or name in ("abs", "doubled"):
            given = [each if each.type.base == "flag" else self.amount(each) for each in given]
        if name in ("max", "min") and any(is_dice(each.type) for each in given):
            parts: dict[Node, Formula] = {Name(f"_{at}"): as_dice(each) for at, each in enumerate(given)}
            return built(Call(name, tuple(parts)), parts)
        return functions.ONE[name](given[0]) if name in functions.ONE else functions.MANY[name](*given)

    def _counted_faces(self, args: tuple[Node, ...]) -> Formula | None:
        """count(pool == 6) asks the dice for just that measure, which keeps the odds cheap."""
        test = args[0]
        slips.count_of_a_number(args)
        if len(args) == 1 and isinstance(test, Binary) and test.op in (*operators.ORDERINGS, "=="):
            dice = self._find(test.left.name) if isinstance(test.left, Name) else None
            if dice and dice.type.base == "thrown":
                return functions.count_faces(dice, test.op, self.number(test.right))
        return None
