"""Where an effect puts a value. A number stops at the ends of its range, and the rest is the `overflow`."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.dice.notation import Notation
from rules.dice.syntax import Index, Member, Name, Node, written
from rules.errors import Mistake, Refusal, unknown
from rules.gamefile.dice_values import as_text
from rules.gamefile.fields import Declared
from rules.gamefile.frame import Failure, Formula, Frame, Get, constant
from rules.gamefile.names import Limits, Names, Path, Scope
from rules.gamefile.operators import key_finder
from rules.gamefile.values import TEXT, Type
from rules.schema.kinds import Kind, Several, Whole, bare
from rules.schema.records import Keyed, Record
from rules.words import same_as, spoken

MOST_PASSES = 8
OVERFLOW = " overflow"
NO_LIMITS = Limits(None, None, None, Whole())


def read_limits(scope: Scope, declared: Declared) -> Limits:
    low, high = (scope.read_number(end) if end else None for end in (declared.low, declared.high))
    kind = held if isinstance(held := bare(declared.field.kind), Whole) else Whole()
    if not declared.start:
        return Limits(low, high, None, kind)
    start = scope.read(declared.start, declared.type)
    with declared.start.located():
        return Limits(low, high, fitted(scope, start, declared.type).get, kind)


def fitted(scope: Scope, value: Formula, wanted: Type) -> Formula:
    """The value as a field of that type takes it."""
    if wanted.base in ("number", "chance"):
        value = scope.amount(value)
    have = value.type
    if wanted.base == "list" and have.base not in ("list", "none"):
        raise Mistake(f"expected a list, found {have}")
    alike = {have.base, wanted.base}
    if len(alike - {"none"}) > 1 and alike not in (
        {"word", "person"},
        {"number", "chance"},
        {"number", "dice"},
    ):
        raise Mistake(f"expected {wanted}, found {have}")
    if have.base == "dice" and wanted.base != "dice":
        raise Mistake("dice cannot be thrown here")
    if wanted.names and have.names and not set(have.names) & set(wanted.names):
        raise unknown("choice", have.names[0], wanted.names)
    return value


def dig(value: Any, path: Path) -> Any:
    for key in path:
        value = value[key]
    return value


class Place:
    """A field of a sheet or of the table, or a part of one. `holder` is None for the table's."""

    def __init__(
        self, limits: Mapping[Path, Limits], holder: Get | None, declared: Declared, keys: list[Get]
    ) -> None:
        self._limits, self._holder, self._field, self._keys = limits, holder, declared.field, keys
        self._inherited = declared.entry is None

    @property
    def title(self) -> str:
        return self._field.title

    def described(self, frame: Frame) -> tuple[str, str]:
        """Whose it is, and what."""
        parts = [self.title.lower(), *(spoken(key(frame) or "none") for key in self._keys)]
        return self._holder(frame) if self._holder else "The table", ", ".join(parts)

    def put(self, frame: Frame, value: Any) -> None:
        self._change(frame, lambda owner, kind, path: self._stopped(frame, owner, kind, path, value))

    def reset(self, frame: Frame) -> None:
        self._change(frame, self._at_start)

    def _change(self, frame: Frame, new: Callable[[Frame, Kind, Path], Any]) -> None:
        who, name, play = self._holder(frame) if self._holder else "", self._field.name, frame.table
        keys = [key(frame) for key in self._keys]
        if who is None or None in keys:  # an option that was left out
            return
        owner = frame.about(who)
        old = getattr(owner.me, name) if who else play.state.table.get(name, self._field.default)
        value = self._within(owner, self._field.kind, old, (name,), keys, new)
        if value != old:
            try:
                value = self._field.kind.read(value, play.sheets)
            except Mistake as mistake:
                raise Failure(f"{self._field.title} cannot take that: {mistake.message}") from None
            frame.work.do(20)
            if who:
                value = self._allowed(frame, who, old, value) if self._inherited else value
                play.change(who, **{name: value})
                _keep_within_limits(self._limits, owner)
            else:
                play.change_table(table={**play.state.table, name: value})

    def _allowed(self, frame: Frame, who: str, old: Any, value: Any) -> Any:
        """A Python game only says whether a sheet is valid, so its limit is found by halving."""
        game, sheets = frame.table.game, frame.table.sheets

        def objection(tried: Any) -> str:
            frame.work.do(100)
            try:
                game.check_sheet(who, sheets | {who: replace(sheets[who], **{self._field.name: tried})})
            except Mistake as mistake:
                return mistake.message
            return ""

        if not (cause := objection(value)):
            return value
        if type(value) is not int or type(old) is not int:
            raise Failure(f"{self._field.title} cannot take that: {cause}")
        way = range(old, value, 1 if value > old else -1)
        stopped = way[max(0, bisect_left(way, True, key=lambda tried: bool(objection(tried))) - 1)]
        frame.locals[OVERFLOW] = abs(value - stopped)
        return stopped

    def _within(self, owner: Frame, kind: Kind, old: Any, path: Path, keys: list[str], new: Any) -> Any:
        if not keys:
            return new(owner, bare(kind), path)
        key = same_as(keys[0], old)
        if isinstance(kind, Record):
            if key not in kind.fields:
                raise Failure(f"{self._field.title} has no '{key}'")
            inner = self._within(owner, kind.fields[key].kind, old[key], (*path, key), keys[1:], new)
            return {**old, key: inner}
        assert isinstance(kind, Keyed)
        owner.work.do(len(old) * 10)
        start = kind.values.defaults() if isinstance(kind.values, Record) else None
        inner = self._within(owner, kind.values, old.get(key, start), (*path, ""), keys[1:], new)
        return {name: each for name, each in {**old, key: inner}.items() if name != key or inner}

    def _stopped(self, frame: Frame, owner: Frame, kind: Kind, path: Path, value: Any) -> Any:
        if isinstance(kind, Several):
            return list(dict.fromkeys(map(str, value or ()))) if not isinstance(kind.kind, Whole) else value
        if not isinstance(kind, Whole) or value is None:
            return as_text(value) if isinstance(kind, Notation) and value is not None else value
        low, high = self._limits.get(path, NO_LIMITS).ends(owner, kind)
        stopped = max(low, min(high, value))
        frame.locals[OVERFLOW] = abs(value - stopped)
        return stopped

    def _at_start(self, owner: Frame, kind: Kind, path: Path) -> Any:
        if "" in path:
            return None
        return starting(self._limits, owner, kind, path, dig(self._field.default, path[1:]))


def beyond_limits(
    limits: Mapping[Path, Limits], owner: Frame, sheet: Record
) -> Iterator[tuple[Path, int, int]]:
    """Each number that is past a limit that other fields set, with its value and that limit.

    Mending one can move the limit of another that was looked at before it, so all are then looked at again.
    """
    for _ in range(MOST_PASSES):
        settled = True
        for path, own in limits.items():
            if (own.low or own.high) and path[0] in sheet.fields:
                value = dig(getattr(owner.me, path[0]), path[1:])
                low, high = own.ends(owner, own.kind)
                if value is not None and not low <= value <= high:
                    settled = False
                    yield path, value, max(low, min(high, value))
        if settled:
            return
    raise Refusal("The limits of this sheet's fields keep moving one another")


def _keep_within_limits(limits: Mapping[Path, Limits], owner: Frame) -> None:
    play = owner.table
    for (name, *keys), _, limit in beyond_limits(limits, owner, play.game.sheet):
        play.change(owner.who, **{name: with_part(getattr(owner.me, name), keys, limit)})


def with_part(whole: Any, keys: Sequence[str], part: Any) -> Any:
    return {**whole, keys[0]: with_part(whole[keys[0]], keys[1:], part)} if keys else part


def starting(limits: Mapping[Path, Limits], owner: Frame, kind: Kind, path: Path, default: Any) -> Any:
    if isinstance(kind, Record):
        fields = kind.fields.items()
        return {key: starting(limits, owner, each.kind, (*path, key), default[key]) for key, each in fields}
    own = limits.get(path, NO_LIMITS)
    value = own.start(owner) if own.start else default
    if isinstance(kind, Whole):
        low, high = own.ends(owner, kind)
        return max(low, min(high, value or 0))
    try:
        return kind.read(value) if own.start else value
    except Mistake:
        return default


def place_of(scope: Scope, limits: Mapping[Path, Limits], node: Node) -> tuple[Place, Type]:
    holder, declared, keys, kind = _route(scope, node)
    return Place(limits, holder, declared, keys), kind


def _route(scope: Scope, node: Node) -> tuple[Get | None, Declared, list[Get], Type]:
    match node:
        case Name(name):
            return _root(scope, (lambda frame: frame.who), name, own=True)
        case Member(target, name) if (person := scope.compile(target)).type.base == "person":
            return _root(scope, person.get, name, own=False)
        case Member(target, name):
            holder, declared, keys, kind = _route(scope, target)
            scope.compile(node)
            return holder, declared, [*keys, constant(TEXT, name).get], kind.members.get(name) or kind.element
        case Index(target, key):
            holder, declared, keys, kind = _route(scope, target)
            if kind.base not in ("group", "mapping"):
                raise Mistake(f"{kind} has no parts to change")
            return holder, declared, [*keys, key_finder(kind, scope.key(kind, key))], kind.element
    raise Mistake(f"'{written(node)}' is not something that can be changed")


def _root(scope: Scope, who: Get, name: str, own: bool) -> tuple[Get | None, Declared, list[Get], Type]:
    names, keys = scope.names, list[Get]()
    scope.compile(Name(name)) if own else scope.of_person(Formula(TEXT, who), name)
    if name in scope.locals and scope.locals[name].pick_of and (own or name not in names.sheet):
        keys, name = [lambda frame, pick=name: frame.locals.get(pick)], scope.locals[name].pick_of  # type: ignore[misc]
    elif name not in names and name in names.groups:
        keys, name = [constant(TEXT, name).get], names.groups[name]
    declared = names.sheet.get(name) or names.table.get(name)
    if not declared:
        advice = "use 'give' or 'end'" if name in names.words else "it is worked out, or fixed by the rules"
        raise Mistake(f"'{name}' cannot be changed: {advice}")
    kind = declared.type.element if keys else declared.type
    return who if name in names.sheet else None, declared, keys, kind


def limited(names: Names) -> Iterator[tuple[Path, Declared]]:
    for declared in (*names.sheet.values(), *names.table.values()):
        yield from ((path, leaf) for path, leaf in declared.leaves() if leaf.low or leaf.high or leaf.start)
