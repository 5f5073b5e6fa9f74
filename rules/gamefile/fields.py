"""A field or an option as a file declares it: `0`, `0..6`, `1 to 30 = 10`, `optional stats`, `text`."""

import re
from collections.abc import Callable, Iterator
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from rules.common.fields import SIGNED
from rules.dice.notation import Notation, common_dice
from rules.errors import Mistake, nearest
from rules.gamefile.entries import BrokenGame, Entry
from rules.gamefile.values import NUMBER, Type, list_of, type_of
from rules.schema import kinds
from rules.schema.kinds import LARGEST, MOST_ENTRIES, Among, Choice, Maybe, Plain, Whole
from rules.schema.mentions import Mention
from rules.schema.records import REQUIRED, Field, Keyed, Record
from rules.words import fold

LONG_FORM = ("is", "label", "default", "suggest", "except", "remember", "ask", "spends", "quiet", "was")
DEEPEST = 3

_WHOLE = re.compile(r"[+-]?[0-9]{1,9}")
_DICE = re.compile(r"[0-9]*d([0-9]|%|f\b).*", re.IGNORECASE)
_RANGE = re.compile(r"(.+?) ?(\.\.|…| to ) ?(.+)|(.+?) ?(?:\.\.| up)")
_DEFAULT = re.compile(r" ?(?<![<>=!])=(?!=) ?")
_TRAITS = re.compile(r"(optional|required|secret|shared) ", re.IGNORECASE)
_SIMPLE: dict[str, tuple[kinds.Kind, Any]] = {
    "number": (SIGNED, 0),
    "flag": (kinds.Flag(), False),
    "text": (kinds.Words(), None),
    "word": (kinds.Slug(), None),
    "dice": (Notation(), None),
    "amount": (Notation(), None),
    "person": (kinds.Person(), None),
    "someone_else": (kinds.Person(), None),
}
_FREE_KEYS = {"any_word": kinds.Slug(), "any_name": kinds.Words(), "any_name_or_person": Mention()}


class Declared(Struct, frozen=True):
    """`low`, `high` and `start` are formulas. A constant is in the field's own kind or default instead."""

    field: Field
    type: Type
    entry: Entry | None = None
    low: Entry | None = None
    high: Entry | None = None
    start: Entry | None = None
    traits: frozenset[str] = frozenset()  # such as track, falls and amount, and the keys of its long form
    members: dict[str, "Declared"] = {}

    @property
    def is_picked(self) -> bool:
        """An option such as the stat or the weapon, which says what the action is."""
        return bool(self.type.pick_of) and self.field.default in (None, REQUIRED)

    def leaves(self, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], "Declared"]]:
        path = (*path, self.field.name)
        if not self.members:
            yield path, self
        for member in self.members.values():
            yield from member.leaves(path)


class TextExcept(kinds.Words, frozen=True):
    barred: tuple[str, ...] = ()

    def read(self, raw: object, people: kinds.People = ()) -> str:
        if fold(text := super().read(raw)) in self.barred:
            raise Mistake(f"'{text}' has a meaning of its own in this game, so it cannot be used here")
        return text


class Known(Protocol):
    """The lists and groups of which a field can be a choice."""

    def lookup(self, name: str) -> Declared | None: ...
    def known(self) -> list[str]: ...
    def count(self, parts: int) -> None: ...


class Declarer:
    """An option without a default is required."""

    def __init__(self, game: Known, option: bool) -> None:
        self._game, self._option = game, option

    def all(self, entry: Entry, depth: int = 0) -> dict[str, Declared]:
        return {name: self.one(name, each, depth) for name, each in self.spread(entry).items()}

    def spread(self, entry: Entry) -> dict[str, Entry]:
        """`each of LIST: ...` stands for one line a name, in which `it` is that name."""
        found: dict[str, Entry] = {}
        for name, each in entry.named().items():
            if name.startswith("each_of_"):
                with each.located():
                    names = self._names(name.removeprefix("each_of_"))
                    self._game.count(len(names) * (5 + len(str(each.plain())) // 20))
                found |= {key: _naming(each, key) for key in names}
            else:
                found[name] = each
            if len(found) > MOST_ENTRIES:
                raise each.broken(f"this has more than {MOST_ENTRIES} entries, which is the limit")
        return found

    def one(self, name: str, entry: Entry, depth: int = 0) -> Declared:
        with entry.located():
            if isinstance(entry.value, dict):
                if "is" in map(fold, entry.value):
                    return self._long(name, entry, depth)
                return self._group(name, entry, depth)
            if isinstance(entry.value, list):
                words = [each.text("a word") for each in entry.listed()]
                return self._phrase(
                    name, entry.holding(" | ".join(words) + " |" if words else "list of text")
                )
            return self._phrase(name, entry)

    def _long(self, name: str, entry: Entry, depth: int) -> Declared:
        keys = entry.keys(LONG_FORM)
        if "is" not in keys:
            raise Mistake("say what it is, as in 'is: 0..6'")
        declared = self.one(name, keys["is"], depth)
        if "default" in keys:
            declared = _with_default(declared, keys["default"])
        field, more = declared.field, dict[str, bool]()
        if "except" in keys:
            barred = TextExcept(barred=tuple(fold(each.text()) for each in keys["except"].listed()))
            field = replace(field, kind=_with_text(field.kind, barred))
        if "suggest" in keys:
            field = replace(field, suggest=self._suggestions(keys["suggest"]))
        for key, flag in (("remember", "sticky"), ("ask", "leads"), ("spends", "spends"), ("quiet", "quiet")):
            more |= {flag: keys[key].flag()} if key in keys else {}
        field = replace(field, label=keys["label"].text()[:100] if "label" in keys else "", **more)
        was = fold(keys["was"].text()) if "was" in keys else ""
        return replace(declared, field=replace(field, was=was), traits=declared.traits.union(keys))

    def _suggestions(self, entry: Entry) -> Callable[[Any], list[str]]:
        texts = [each.text() for each in entry.listed()]
        with entry.located():
            words = texts if isinstance(entry.value, list) else list(self._names(fold(texts[0])))
        return lambda _: words

    def _group(self, name: str, entry: Entry, depth: int) -> Declared:
        if depth == DEEPEST:
            raise Mistake(f"groups can be nested {DEEPEST} deep, and no more")
        members = Declarer(self._game, option=False).all(entry, depth + 1)
        if len(members) == 1 and (key := next(iter(members))) in _FREE_KEYS:
            item = members[key]
            if any(each.low or each.high or each.start for _, each in item.leaves()):
                raise Mistake(f"under '{key.replace('_', ' ')}', limits and defaults cannot be formulas")
            kind = Keyed(_FREE_KEYS[key], item.field.kind, skips_empty=item.type.base == "number")
            return Declared(Field(name, kind, {}), replace(type_of(kind), item=item.type), entry)
        if not members:
            raise Mistake("this group is empty; for names of the table's own, write {any name: 0}")
        record = Record.of(*(each.field for each in members.values()))
        kinds_of = Type("group", members={key: each.type for key, each in members.items()})
        return Declared(Field(name, record, record.defaults()), kinds_of, entry, members=members)

    def _phrase(self, name: str, entry: Entry) -> Declared:
        typed = "text" if entry.value == "" else entry.text("what it holds, such as 0, 0..6, false or text")
        text, traits = typed.replace("−", "-"), set()
        while found := _TRAITS.match(text):
            traits.add(found[1].lower())
            text = text[found.end() :]
        body, *default = [text] if _DICE.fullmatch(text) and " = " not in text else _DEFAULT.split(text, 1)
        declared = self._body(name, entry, body)
        field = declared.field
        if "optional" in traits or (field.default is None and not self._option):
            field = replace(field, kind=Maybe(field.kind), default=None)
        elif field.default is None or ("required" in traits and self._option):
            field = replace(field, default=REQUIRED)
        if "secret" in traits:
            field = replace(field, **{"secret" if self._option else "gm_only": True})
        shared = "shared" in traits or "amount" in declared.traits
        start = None if traits & {"optional", "required"} else declared.start
        declared = replace(declared, field=replace(field, shared=shared), entry=entry, start=start)
        return _with_default(declared, entry.holding(Plain(default[0]))) if default else declared

    def _body(self, name: str, entry: Entry, text: str) -> Declared:
        word = fold(text)
        if _WHOLE.fullmatch(text):
            return _plain(name, SIGNED, int(text))
        if word in ("true", "false", "yes", "no"):
            return _plain(name, kinds.Flag(), word in ("true", "yes"))
        if word.startswith("list_of_"):
            item = self._body(name, entry, text[len("list of ") :])
            return Declared(Field(name, kinds.Several(item.field.kind), []), list_of(item.type))
        if "|" in text:
            return self._choice(name, [part.strip() for part in text.split("|") if part.strip()])
        if found := _RANGE.fullmatch(text):
            return _ranged(name, entry, found[1] or found[4], found[3], track=found[2] in ("..", "…"))
        if source := self._game.lookup(word):
            return self._pick(name, word, source)
        if word in _SIMPLE:
            kind, default = _SIMPLE[word]
            declared = _plain(name, kind, None if self._option and word != "flag" else default)
            if word == "amount" and self._option:
                declared = replace(declared, type=NUMBER)
            return replace(declared, traits=frozenset({word}))
        if _DICE.fullmatch(text):
            return _plain(name, Notation(), Notation().read(text))
        if re.fullmatch(r"[+-]?[0-9]*[.,]?[0-9]+", text):
            raise Mistake(f"'{text[:40]}' will not do: numbers are whole, and below {LARGEST:,}")
        if type(entry.value) is str:  # it was in quotes
            return _plain(name, kinds.Words(), kinds.Words().read(text))
        if ends := re.fullmatch(r"([0-9]{1,9}) ?([-–—/]) ?([0-9]{1,9})", text):
            track = f"{ends[3]}..0" if ends[2] == "/" else f"{ends[1]}..{ends[3]}"
            raise Mistake(f"write a track with two dots, as in {track}")
        meant = nearest(word, [*(each.replace("_", " ") for each in _SIMPLE), *self._game.known()])
        if meant == word:
            raise Mistake(
                f"'{text[:80]}' is not a kind of value. A value that follows from others goes under 'derived'"
            )
        raise Mistake(
            f"unknown kind of value '{text[:80]}'; did you mean '{meant}'? "
            "It can be a number, a track such as 0..6, true or false, dice, a list of choices, or text"
        )

    def _names(self, word: str) -> tuple[str, ...]:
        source = self._game.lookup(word)
        if not source or not (names := tuple(source.type.members) or source.type.element.names):
            raise Mistake(
                f"unknown list '{word}'; did you mean '{nearest(word, self._game.known()) or 'lists'}'?"
            )
        self._game.count(len(names) // 10)
        return names

    def _choice(self, name: str, parts: list[str]) -> Declared:
        """Among other words, the name of a list stands for all of its own."""
        if parts and all(map(_WHOLE.fullmatch, parts)):
            numbers = tuple(map(int, parts))
            return _plain(name, Among(min(numbers), max(numbers), numbers), numbers[0])
        names: list[str] = []
        pick_of = ""
        for word in (kinds.Slug().read(part) for part in parts):
            source = self._game.lookup(word)
            listed = tuple(source.type.members) or source.type.element.names if source else ()
            names += listed or (word,)
            pick_of = word if source and source.type.members and not pick_of else pick_of
        if not 0 < len(set(names)) == len(names) <= MOST_ENTRIES:
            raise Mistake(f"a choice has 1 to {MOST_ENTRIES} names, each once")
        return Declared(
            Field(name, Choice(tuple(names), name), names[0]), Type("word", tuple(names), pick_of)
        )

    def _pick(self, name: str, word: str, source: Declared) -> Declared:
        held = source.field.kind
        if not isinstance(held, Keyed):
            names = self._names(word)
            labels = {key: each.field.label for key, each in source.members.items() if each.field.label}
            choice = Choice({key: labels.get(key, key.replace("_", " ")) for key in names}, name)
            field = Field(name, choice, None if self._option else names[0])
            stat = {each.base for each in source.type.members.values()} & {"number", "dice"}
            kind = Type("word", names, word if source.type.members else "")
            return Declared(field, kind, traits=frozenset({"stat"} if stat else ()))

        def at_hand(play: Any) -> dict[str, Any]:
            return {key: {} for sheet in play.mine_or_all for key in getattr(sheet, word, ())}

        def suggest(play: Any) -> list[str]:
            return list(dict.fromkeys([*at_hand(play), *(source.field.suggest or (lambda _: ()))(play)]))

        closed = source.type.element.base == "group"  # a skill that one lacks is 0, but a weapon is not there
        field = Field(
            name, held.keys, None, suggest=suggest, closed=closed, presets=at_hand if closed else None
        )
        return Declared(field, Type("word", pick_of=word))


def _plain(name: str, kind: kinds.Kind, default: Any) -> Declared:
    suggest = common_dice if isinstance(kind, Notation) else None
    return Declared(Field(name, kind, default, suggest=suggest), type_of(kind))


def _ranged(name: str, entry: Entry, first: str, second: str | None, track: bool) -> Declared:
    """It starts at the first end. Between a number and a formula, the formula is the upper one."""
    start, other = (int(end) if end and _WHOLE.fullmatch(end) else end for end in (first, second))
    falls = isinstance(other, int) and (isinstance(start, str) or (start is not None and start > other))
    low, high = (other, start) if falls else (start, other)
    kind = Whole(low if isinstance(low, int) else -LARGEST, high if isinstance(high, int) else LARGEST)
    least, most, begins = (entry.holding(end) if isinstance(end, str) else None for end in (low, high, start))
    default = start if isinstance(start, int) else max(kind.low, 0)
    traits = frozenset(trait for trait, has in (("track", track), ("falls", falls)) if has)
    return Declared(Field(name, kind, default), type_of(kind), entry, least, most, begins, traits)


def _with_default(declared: Declared, entry: Entry) -> Declared:
    """A default that is no value of the field's kind is taken for a formula."""
    field = declared.field
    try:
        with entry.located():
            default = field.kind.read(entry.plain())
    except BrokenGame:
        if not isinstance(entry.value, str) or _WHOLE.fullmatch(entry.value):
            raise
        if field.default is REQUIRED:
            field = replace(field, kind=Maybe(field.kind), default=None)
        return replace(declared, field=field, start=entry)
    falls = {"falls"} if isinstance(field.kind, Whole) and default == field.kind.high else set()
    return replace(
        declared, field=replace(field, default=default), start=None, traits=declared.traits | falls
    )


def _with_text(kind: kinds.Kind, text: kinds.Kind) -> kinds.Kind:
    if isinstance(kind, Maybe):
        return Maybe(_with_text(kind.kind, text))
    if type(kind) is not kinds.Words:
        raise Mistake("'except' goes with text")
    return text


def _naming(entry: Entry, name: str) -> Entry:
    if isinstance(entry.value, dict):
        return entry.holding({key: _naming(each, name) for key, each in entry.value.items()})
    if isinstance(entry.value, str):
        return entry.holding(Plain(re.sub(r"\bit\b", lambda _: f"'{name}'", entry.value)))
    return entry
