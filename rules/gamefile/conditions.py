"""The conditions that a game declares: when each holds, its badge, and what it does to a test."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.common import conditions as entered
from rules.dice.syntax import Call
from rules.engine.display import Badge
from rules.engine.modifiers import Tally
from rules.errors import Mistake, Refusal, unknown
from rules.gamefile.badges import read_badge
from rules.gamefile.dice_values import as_dice
from rules.gamefile.entries import Entry
from rules.gamefile.frame import Formula, Frame, Get
from rules.gamefile.names import Definition, Names, Scope
from rules.gamefile.operators import as_list
from rules.gamefile.values import FLAG, NUMBER, Type, list_of
from rules.words import fold, spoken

EFFECT_KEYS = ("modifier", "tests", "advantage", "disadvantage")
CONDITION_KEYS = (
    *("when", "only_when", *EFFECT_KEYS, "attackers", "forbids", "immune_to", "out", "dead"),
    *("label", "text", "tone", "badge"),
)
TAGS = " tags"


class Effect(Struct, frozen=True):
    """On one test. `tests` is empty for all of them."""

    modifier: Get | None
    tests: frozenset[str]
    advantage: Get | None
    disadvantage: Get | None


class Condition(Struct, frozen=True):
    name: str
    holds: Get
    badge: Badge
    shown: Get | None
    own: Effect | None
    attackers: Effect | None
    forbids: frozenset[str]  # "all" stands for every action
    immune_to: frozenset[str]
    out: bool
    dead: bool


class _TagScope(Scope):
    """Here a word such as `attack` or `dexterity` asks whether the test is of that sort."""

    def __init__(self, names: Names, tags: Collection[str]) -> None:
        super().__init__(names, "both")
        self._tags = tags

    def known(self) -> Iterable[str]:
        return [*self._tags, *super().known()]

    def find(self, name: str) -> Formula | None:
        if name in self._tags:
            return Formula(FLAG, lambda frame: name in frame.locals[TAGS])
        return super().find(name)


class Conditions:
    """They are named first, so that any formula can use them, and read once all the tests are known."""

    def __init__(self, names: Names, entries: dict[str, Entry]) -> None:
        self._names = names
        self._keys = {name: _keys(entry) for name, entry in entries.items()}
        self.all: dict[str, Condition] = {}
        self.givable = tuple(name for name, keys in self._keys.items() if "only_when" not in keys)
        self.flags: list[str] = []  # those that are derived values of the sheet
        self.any_modifier = any(
            key in keys for keys in self._keys.values() for key in ("modifier", "attackers")
        )
        self._immune: Get | None = None
        self._entries = entries
        names.learn_words(Type("word", self.givable))
        names.functions |= {"modifier_on": self._modifier_on, "modifier_naming": self._modifier_naming}

    def name_them(self) -> None:
        for name, entry in self._entries.items():
            if name not in self._names:  # else it is the badge of a field
                self._names.definitions[name] = Definition(entry, partial(self._holds, name=name))
                self.flags.append(name)

    def _holds(self, scope: Scope, name: str) -> Formula:
        keys = self._keys[name]
        if "only_when" in keys:
            return Formula(FLAG, scope.read_condition(keys["only_when"]))
        scope.shared("conditions", scope.reach)
        when = scope.read_condition(keys["when"]) if "when" in keys else None

        def holds(frame: Frame) -> bool:
            given = frame.me.conditions
            return bool((given and name in map(fold, given)) or (when and when(frame)))

        return Formula(FLAG, holds)

    def read(self, name: str, tags: Collection[str], any_tag: bool, actions: Collection[str]) -> None:
        keys, names = self._keys[name], self._names
        with self._entries[name].located():
            holds = (
                names.compiled(name, "sheet")[0]
                if name in self.flags
                else self._holds(Scope(names, "sheet"), name)
            )
        dead = "dead" in keys and keys["dead"].flag()
        out = dead or ("out" in keys and keys["out"].flag())
        attackers = keys["attackers"].keys(EFFECT_KEYS) if "attackers" in keys else {}
        self.all[name] = Condition(
            name,
            holds.get,
            read_badge(name, keys, out, name in names.sheet),
            Scope(names, "sheet").read_condition(keys["badge"]) if "badge" in keys else None,
            self._effect(keys, tags, any_tag),
            self._effect(attackers, tags, any_tag),
            _words(keys.get("forbids"), "action", [*actions, "all"]) | ({"all"} if dead else set()),
            _words(keys.get("immune_to"), "condition", self.givable),
            out,
            dead,
        )

    def read_immunities(self, entry: Entry) -> None:
        scope = Scope(self._names, "sheet")
        self._immune = as_list(scope.read(entry, list_of(Type("word", self.givable)))).get

    def _effect(self, keys: dict[str, Entry], tags: Collection[str], any_tag: bool) -> Effect | None:
        if not keys.keys() & {"modifier", "advantage", "disadvantage"}:
            return None
        modifier = None
        if entry := keys.get("modifier"):
            scope = Scope(self._names, "both")
            with entry.located():
                modifier = as_dice(scope.amount(scope.read(entry))).get
        better, worse = (self._sort_of_test(keys.get(key), tags) for key in ("advantage", "disadvantage"))
        return Effect(modifier, _words(keys.get("tests"), "test", None if any_tag else tags), better, worse)

    def _sort_of_test(self, entry: Entry | None, tags: Collection[str]) -> Get | None:
        if not entry:
            return None
        tests = [_TagScope(self._names, tags).read_condition(each) for each in entry.listed()]
        return lambda frame: any(test(frame) for test in tests)

    # In play

    def holding(self, frame: Frame, among: Iterable[Condition] | None = None) -> Iterator[Condition]:
        """One whose formula fails, as by dividing by zero, cannot stop a sheet from being shown."""
        for condition in self.all.values() if among is None else among:
            try:
                if condition.holds(frame):
                    yield condition
            except Refusal:
                if frame.play:
                    raise

    def badges(self, sheet: Any) -> Iterator[Badge]:
        """One that has an entry on the sheet is shown by that."""
        frame, entered = Frame.blank(sheet), set(map(fold, sheet.conditions))
        for each in self.holding(frame, (each for each in self.all.values() if each.name not in entered)):
            with suppress(Refusal):
                if not each.shown or each.shown(frame):
                    yield each.badge

    def as_declared(self, entered: Badge) -> Badge:
        """An entry's badge, with the words that the game has for it."""
        known = self.all.get(fold(entered.text))
        if not known:
            return entered
        return replace(known.badge, effect="; ".join(filter(None, (known.badge.effect, entered.effect))))

    def is_dead(self, frame: Frame) -> bool:
        return bool(self.first(frame, (each for each in self.all.values() if each.dead)))

    def can_forbid(self, action: str) -> bool:
        return any(action in each.forbids or "all" in each.forbids for each in self.all.values())

    def why_out(self, frame: Frame) -> str:
        return self.first(frame, (each for each in self.all.values() if each.out))

    def why_not(self, frame: Frame, action: str) -> str:
        barring = (each for each in self.all.values() if action in each.forbids or "all" in each.forbids)
        return self.first(frame, barring)

    def first(self, frame: Frame, among: Iterable[Condition]) -> str:
        return next((spoken(each.name) for each in self.holding(frame, among)), "")

    def is_immune(self, frame: Frame, name: str) -> bool:
        guards = (each for each in self.all.values() if name in each.immune_to)
        return bool(self._immune and name in self._immune(frame)) or any(self.holding(frame, guards))

    def bear_on(
        self,
        bearer: Frame,
        tally: Tally,
        tags: Collection[str],
        ignored: Collection[str] = (),
        aimed: bool = False,
    ) -> list[tuple[str, Any]]:
        """Gives the dice that are added. If `aimed`, the test is someone else's, against the bearer."""
        dice, bearer.locals[TAGS] = [], tags
        among = (each for each in self.all.values() if (each.attackers if aimed else each.own))
        for condition in self.holding(bearer, (each for each in among if each.name not in ignored)):
            effect = condition.attackers if aimed else condition.own
            assert effect
            if effect.tests and effect.tests.isdisjoint(tags):
                continue
            label = f"{bearer.who} {spoken(condition.name)}" if aimed else spoken(condition.name)
            amount = effect.modifier(bearer) if effect.modifier else 0
            if isinstance(amount, int | None):
                tally.add(label, amount or 0)
            else:
                dice.append((label, amount))
            for sign, sort in ((1, effect.advantage), (-1, effect.disadvantage)):
                tally.lean(label, sign if sort and sort(bearer) else 0)
        return dice

    def _modifier_on(self, scope: Scope, node: Call) -> Formula:
        return self._sum_of_modifiers(scope, node, named_only=False)

    def _modifier_naming(self, scope: Scope, node: Call) -> Formula:
        return self._sum_of_modifiers(scope, node, named_only=True)

    def _sum_of_modifiers(self, scope: Scope, node: Call, named_only: bool) -> Formula:
        person = scope.compile(node.args[0]) if node.args else None
        if not person or person.type.base != "person":
            raise Mistake(f"write it as {node.name}(target, defense): a character, and then sorts of test")
        words = [as_list(scope.word(arg)) for arg in node.args[1:]]
        self._names.tests.update(name for each in words for name in each.type.element.names)
        scope.size += 50

        def total(frame: Frame) -> int:
            if not (who := person.get(frame)):
                return 0
            tags = [tag for each in words for tag in each.get(frame)]
            ignored = frame.cast.ignored if frame.cast else frozenset()
            amount = self._modifiers(frame.about(who), tags, ignored)
            return amount - self._modifiers(frame.about(who), [], ignored) if named_only else amount

        return Formula(NUMBER, total)

    def _modifiers(self, bearer: Frame, tags: list[str], ignored: frozenset[str]) -> int:
        tally = entered_tally(bearer, tags, ignored)
        with suppress(RecursionError):
            self.bear_on(bearer, tally, tags, ignored)
        return tally.total


def entered_tally(bearer: Frame, tests: Collection[str], ignored: Collection[str]) -> Tally:
    """What the entries that the table has made on a sheet do to a test."""
    tally = Tally()
    entered.apply(bearer.table, bearer.who, tally, *tests)
    return Tally(
        *([each for each in found if fold(each[0]) not in ignored] for found in (tally.amounts, tally.edges))
    )


def _keys(entry: Entry) -> dict[str, Entry]:
    keys = {"when": entry} if isinstance(entry.value, str) else entry.keys(CONDITION_KEYS)
    if "when" in keys and "only_when" in keys:
        raise entry.broken("a condition has 'when' or 'only_when', not both")
    return keys


def _words(entry: Entry | None, noun: str, known: Collection[str] | None) -> frozenset[str]:
    """A list may be written without its brackets."""
    words = set()
    for each in entry.listed() if entry else ():
        for word in filter(None, map(str.strip, each.text().split(","))):
            if known is not None and fold(word) not in known:
                raise each.broken(unknown(noun, word, known).message)
            words.add(fold(word))
    return frozenset(words)
