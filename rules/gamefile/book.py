"""Reads a whole game file, and finds everything that is wrong with it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rules.common.fields import SIGNED
from rules.engine.action import Action
from rules.engine.game import Game
from rules.errors import Mistake, unknown
from rules.gamefile import declarations
from rules.gamefile.actions import ACTION_KEYS, FileAction
from rules.gamefile.calls import Inherited, Playable
from rules.gamefile.conditions import Conditions
from rules.gamefile.entries import BrokenGame, Entry, Finding
from rules.gamefile.fields import Declarer
from rules.gamefile.lines import Line
from rules.gamefile.names import Names, Scope, not_circular
from rules.gamefile.places import limited, read_limits
from rules.gamefile.rule import RULE_KEYS, Rule
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.steps import Steps
from rules.schema.kinds import MOST_ENTRIES, Choice, Kind, Words

TIMES = ("turn_start", "turn_end", "scene_start", "scene_end", "rest", "after_every_action")
RESERVED = ("undo", "redo", "amend", "set", "update_game", "house_rules", "reset_rules", "start_evening")
PLAYABLE = ("count", "add_condition", "remove_condition", "add", "defeat", "away", "rejoin", "draw", "roll")
MOST_FINDINGS = 20
MOST_SHEET_WORK = 10_000
_ADDED_TO = ("before", "then", "do", "first", "last", "results", "advantage", "disadvantage")
ADVANTAGE = Choice(("twice", "nothing"), "kind of advantage")


class Book:
    """`base` is the game that the file extends, or an empty one."""

    def __init__(self, keys: dict[str, Entry], base: Game[Any, Any]) -> None:
        self.keys, self._base = keys, base
        self.names = Names()
        self.questions: dict[str, Kind] = {}
        self.actions: dict[str, Action] = {}
        self.times: dict[str, Line] = {}
        self.initiative: Rule | None = None
        self.contest: Rule | None = None
        common = base.actions.keys() - base.own_actions.keys() - {"contest"}
        self.action_names = {name: f"own_{name}" for name in self._section("actions") if name in common}
        self._findings: list[Finding] = []
        self._open: list[str] = []
        self._rules: dict[str, Rule] = {}
        self._read: dict[str, BrokenGame | None] = {}
        self.sheet_work = 0  # the parts that are worked out to check and show one sheet
        self.edges = True
        if entry := keys.get("advantage"):
            with entry.located():
                self.edges = ADVANTAGE.read(entry.text()) == "twice"
        self.conditions = Conditions(self.names, self._section("conditions"))
        shapes = declarations.Declarations(self.names, keys, base, self.conditions)
        self.fields, self.derived = shapes.fields, shapes.derived
        self.option_declarer = Declarer(shapes, option=True)
        self._read_formulas()
        self._read_rules()
        self._read_conditions()
        self._stop_at_findings()

    def _section(self, key: str) -> dict[str, Entry]:
        found = self.keys[key].named() if key in self.keys else {}
        if len(found) > MOST_ENTRIES:
            raise self.keys[key].broken(f"this has more than {MOST_ENTRIES} entries, which is the limit")
        return found

    @contextmanager
    def _noting(self, entry: Entry) -> Iterator[None]:
        """One mistake does not hide those in other parts of the file."""
        try:
            with entry.located():
                yield
        except BrokenGame as broken:
            self._findings += [each for each in broken.findings if each not in self._findings]
            if len(self._findings) >= MOST_FINDINGS or self.names.exhausted:
                self._stop_at_findings()

    def _stop_at_findings(self) -> None:
        if self._findings:
            raise BrokenGame(*sorted(self._findings, key=lambda each: (each.file, each.line))[:MOST_FINDINGS])

    def _read_formulas(self) -> None:
        names = self.names
        for name, definition in names.definitions.items():
            with self._noting(definition.entry):
                if name in self.derived or name in self.conditions.flags:
                    self._add_to_each_sheet(names.compiled(name, "sheet")[1])
                elif not definition.takes:
                    names.compiled(name, "both")
        for path, leaf in limited(names):
            assert leaf.entry
            with self._noting(leaf.entry):
                scope = Scope(names, "sheet" if path[0] in names.sheet else "table")
                names.limits[path] = read_limits(scope, leaf)
                self._add_to_each_sheet(scope.size)
        for declared in self.fields.values():
            assert declared.entry
            with self._noting(declared.entry):
                self._add_to_each_sheet(5 * len(list(declared.leaves())))

    def _add_to_each_sheet(self, parts: int) -> None:
        self.sheet_work += parts
        if self.sheet_work > MOST_SHEET_WORK >= self.sheet_work - parts:
            raise Mistake(
                f"a sheet's fields and formulas have more than {MOST_SHEET_WORK:,} parts, the limit"
            )

    # Rules and actions

    def _read_rules(self) -> None:
        rules, actions = self._section("rules"), self._section("actions")
        self._entries, self._models = rules | actions, set[str]()
        for name, entry in self._entries.items():
            with self._noting(entry):
                if name in RESERVED or (name in rules and name in actions):
                    raise Mistake(f"the name '{name}' is in use already; choose another")
                keys = self._with_models(entry, ACTION_KEYS if name in actions else RULE_KEYS)
                self._rules[name] = Rule(self, self.names, name, entry, keys)
        if len(self._rules) < len(self._entries):
            self._stop_at_findings()
        for name, rule in self._rules.items():
            if name in actions or name not in self._models:
                with self._noting(rule.entry):
                    self._ready(rule)
        for time, entry in self.keys["time"].keys(TIMES).items() if "time" in self.keys else ():
            with self._noting(entry):
                self.times[time] = Steps(self, RuleScope(self.names, "both")).read(entry)
                if self.times[time].asks:
                    raise Mistake(
                        "no dice or question can come here; use 'offer' with an action that has them"
                    )
        if (order := self.keys.get("initiative")) and order.value != "seats":
            with self._noting(order):
                self.initiative = self._read_initiative(order)
        if contest := self.keys.get("contest"):
            with self._noting(contest):
                self.contest = self._read_contest(contest)
        self.actions = {name: self.actions[name] for name in actions if name in self.actions}

    def _read_initiative(self, entry: Entry) -> Rule:
        keys = {"throw": entry} if isinstance(entry.value, str) else self._with_models(entry, RULE_KEYS)
        rule = Rule(self, self.names, "initiative", entry, keys)
        rule.read(rule.new_scope(for_nobody=False))
        if "total" not in rule.result_types:
            raise Mistake("initiative needs a 'throw' or a 'total' to sort by, or else the word 'seats'")
        return rule

    def _read_contest(self, entry: Entry) -> Rule:
        if isinstance(entry.value, str):
            return self._ready(self._rules[Choice(self._rules, "action").read(entry.text())])
        rule = Rule(self, self.names, "contest", entry, self._with_models(entry, RULE_KEYS))
        rule.read(rule.new_scope(for_nobody=False))
        return rule

    @property
    def has_nights(self) -> bool:
        rests = (self._rules[name].keys.get("rest") for name in self.actions)
        return any(rest and rest.text().lower() == "night" for rest in rests)

    def _with_models(self, entry: Entry, known: Iterable[str]) -> dict[str, Entry]:
        """`like` starts from another rule. Options and values are added to, and lines follow the other's."""
        own = {"do": entry} if isinstance(entry.value, str | list) else entry.keys(tuple(known))
        keys: dict[str, Entry] = {}
        for each in own.pop("like").listed() if "like" in own else ():
            with each.located():
                name = Choice(self._entries, "rule").read(each.text())
                self._models.add(name)
                self.names.count_part(100)
                with not_circular(self._open, name):
                    model = self._with_models(self._entries[name], ACTION_KEYS)
            keys = self._on_top(keys, {key: part for key, part in model.items() if key != "label"})
        return self._on_top(keys, own)

    def _on_top(self, under: dict[str, Entry], over: dict[str, Entry]) -> dict[str, Entry]:
        keys = under | over
        for key in under.keys() & over.keys():
            if key in _ADDED_TO:
                keys[key] = over[key].holding([*under[key].listed(), *over[key].listed()])
                self.names.count_part(len(keys[key].value))
            elif key in ("options", "values"):
                keys[key] = over[key].holding(under[key].named() | over[key].named())
        return keys

    def _ready(self, rule: Rule) -> Rule:
        if rule.name not in self._read:
            with not_circular(self._open, rule.name):
                try:
                    with rule.entry.located():
                        if rule.name in self._section("actions"):
                            self.actions[rule.name] = FileAction(self, rule).declared()
                        else:
                            rule.read(rule.new_scope(rule.for_nobody))
                    self._read[rule.name] = None
                except BrokenGame as broken:
                    self._read[rule.name] = broken
        if broken_before := self._read[rule.name]:
            raise broken_before
        return rule

    def rule(self, name: str) -> Playable | None:
        if name in self._rules:
            return self._ready(self._rules[name])
        return Inherited(self._base.actions[name]) if name in self._playable() else None

    def engine_name(self, action: str) -> str:
        return self.action_names.get(action, action)

    def own_rule(self, name: str) -> Rule | None:
        return self._rules.get(name)

    def _playable(self) -> list[str]:
        return [*self._base.own_actions, *PLAYABLE]

    def rule_names(self) -> list[str]:
        return [*self._rules, *self._playable()]

    def offered(self, name: str) -> Playable:
        actions = self._section("actions")
        if name in actions:
            return self._rules[name]
        if name not in self._base.actions:
            raise unknown("action", name, [*actions, *self._base.actions])
        return Inherited(self._base.actions[name])

    def asks(self, name: str, kind: Kind) -> None:
        """A question that is asked in several places can take any answer that one of them can."""
        known = self.questions.setdefault(name, kind)
        if isinstance(known, Choice | Words) and isinstance(kind, Choice | Words):
            both = isinstance(known, Choice) and isinstance(kind, Choice)
            self.questions[name] = Choice((*known.names, *kind.names), name) if both else Words()  # type: ignore[union-attr]
        elif type(known) is not type(kind):
            raise Mistake(
                f"the question '{name}' takes another kind of answer elsewhere; give this one its own name"
            )
        elif known != kind:
            self.questions[name] = SIGNED

    # Conditions

    def _read_conditions(self) -> None:
        base, names = self._base, self.names
        tests = {*names.tests, *base.stats, *base.other_tests, *base.known_skills}
        actions = [*self._section("actions"), *base.actions]
        for name, entry in self._section("conditions").items():
            with self._noting(entry):
                self.conditions.read(name, tests, names.any_test or bool(base.skill_field), actions)
        if immunities := self.keys.get("immune_to"):
            with self._noting(immunities):
                self.conditions.read_immunities(immunities)
