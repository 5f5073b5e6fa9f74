"""An action's outcomes, or the rows of its random table. The first that holds is the one."""

import re
from typing import Any

from msgspec import Struct

from rules.dice.syntax import Binary, Name, Node, Number, walk
from rules.engine.display import Tone
from rules.engine.throws import Outcome
from rules.errors import Refusal, unknown
from rules.gamefile.badges import TONES
from rules.gamefile.entries import Entry
from rules.gamefile.frame import Formula, Frame
from rules.gamefile.reading import tree_of
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.values import FLAG, Type
from rules.schema.kinds import MOST_ENTRIES
from rules.words import fold, titled

OUTCOME_KEYS = ("when", "do", "label", "tone")
ROW_KEYS = ("text", "do", "tone")

_TOTAL, _LIKE_TOTAL = Name("total"), (Name("natural"), Name("highest"))
_TOTALS = re.compile(
    r"(-?[0-9]{1,9})(?: *(?:-|–|\.\.|to) *(-?[0-9]{1,9})| *(\+|or more)| *(-|–|or less))?", re.IGNORECASE
)


class Case(Struct, frozen=True):
    """One with no `when` always holds."""

    entry: Entry
    when: Entry | None
    do: Entry | None
    label: str
    tone: Tone | None


class Outcomes:
    def __init__(self, scope: RuleScope, keys: dict[str, Entry]) -> None:
        self._scope, self._success = scope, keys.get("success")
        self.entry = keys.get("outcomes") or keys.get("rows")
        if "outcomes" in keys and "rows" in keys:
            raise keys["rows"].broken("there can be 'outcomes' or 'rows', not both")
        self.cases = _rows(keys["rows"]) if "rows" in keys else _cases(keys.get("outcomes"))
        if self.entry and len(self.cases) > MOST_ENTRIES:
            raise self.entry.broken(f"this has more than {MOST_ENTRIES} entries, which is the limit")
        if self._success and not self.cases:
            raise self._success.broken("'success' needs 'outcomes'")
        self._good: set[str] | None = None
        self.type = Type("word", tuple(reversed(self.cases)))  # the first is the highest
        self.judged = bool(self._success) or ("outcomes" in keys and self._fall_to_a_failure())
        if self.cases:
            scope.outcomes = self.type
            scope.values["outcome"] = self._outcome
        scope.values["succeeded"] = self._succeeded

    def _fall_to_a_failure(self) -> bool:
        """Whether each asks for at least so much of the same thing, until a last that takes the rest."""
        *upper, last = self.cases.values() or (None,)
        tests = [tree_of(case.when) for case in upper if case.when]
        return bool(last and not last.when and tests and set.intersection(*map(_wanted_high, tests)))

    def _outcome(self) -> Formula:
        tests = [
            (name, self._scope.read_condition(case.when) if case.when else None)
            for name, case in self.cases.items()
        ]

        def outcome(frame: Frame) -> str:
            for name, test in tests:
                if not test or test(frame):
                    return name
            assert self.entry
            raise Refusal(f"No outcome covers this throw ({self.entry.place})")

        return Formula(self.type, outcome)

    def _succeeded(self) -> Formula:
        scope, entry = self._scope, self._success
        if not self.judged:
            return Formula(FLAG, lambda _: not self.cases)
        good = set(list(self.cases)[:-1])
        if entry and (isinstance(entry.value, list) or fold(entry.text()) in self.cases):
            good = {fold(each.text()) for each in entry.listed()}
            for each in entry.listed():
                if fold(each.text()) not in self.cases:
                    raise each.broken(unknown("outcome", each.text(), self.cases).message)
        elif entry:
            return Formula(FLAG, scope.read_condition(entry))
        outcome, self._good = scope.value("outcome").get, good
        return Formula(FLAG, lambda frame: outcome(frame) in good)

    def possible(self) -> dict[str, Outcome]:
        """By the keys that `key` gives."""
        good, by_formula = self._good, self.judged and self._good is None
        ends = ((name, well) for name in self.cases for well in (True, False))
        return {
            key(*end): self.shown(*end) for end in ends if by_formula or (end[0] in (good or ())) == end[1]
        }

    def is_good(self, name: str) -> bool:
        return name in self._good if self._good is not None else name != next(reversed(self.cases))

    def shown(self, name: str, succeeded: bool) -> Outcome:
        case = self.cases[name]
        usual: Tone = "neutral" if not self.judged else "good" if succeeded else "bad"
        return Outcome(case.label, case.tone or usual, succeeded)


def key(name: str, succeeded: bool) -> str:
    return f"{name}!" if succeeded else name


def _wanted_high(test: Node) -> set[Node]:
    """What a condition asks to have at least so much of. Nothing, if it also looks for what is low."""
    parts = [part for part in walk(test) if isinstance(part, Binary)]
    if any(
        part.op in ("<", "<=", "!=", "in") or (part.op == "==" and part.right == Number(1)) for part in parts
    ):
        return set()
    return {_TOTAL if part.left in _LIKE_TOTAL else part.left for part in parts if part.op in (">", ">=")}


def _tone(keys: dict[str, Entry]) -> Any:
    if "tone" not in keys:
        return None
    with keys["tone"].located():
        return TONES.read(keys["tone"].text())


def _totals(typed: str) -> str:
    """The condition for totals as a rulebook's table gives them (4, 7-9, 10+, 6-), or nothing."""
    if not (found := _TOTALS.fullmatch(typed.strip().replace("−", "-"))):
        return ""
    low, high = (100 if number == "00" else int(number) for number in (found[1], found[2] or found[1]))
    return f"total >= {low}" if found[3] else f"total <= {low}" if found[4] else f"total in {low}..{high}"


def _cases(entry: Entry | None) -> dict[str, Case]:
    for typed, each in entry.pairs() if entry else ():
        if _totals(typed):
            raise each.broken(f"the outcome's name comes first, as in 'hit: {typed}'")
    cases = {}
    for name, each in entry.named().items() if entry else ():
        keys = {"when": each} if isinstance(each.value, str) else each.keys(OUTCOME_KEYS)
        when = keys.get("when")
        if when and ("+=" in when.text() or "-=" in when.text()):
            raise when.broken(f"an effect goes under 'do', as in {{do: {when.text()[:40]}}}")
        if when and when.text().lower() in ("otherwise", "else", "true"):
            when = None
        elif when and (totals := _totals(when.text())):
            when = when.holding(totals)
        label = keys["label"].text()[:40] if "label" in keys else titled(name)
        cases[name] = Case(each, when, keys.get("do"), label, _tone(keys))
    return cases


def _rows(entry: Entry) -> dict[str, Case]:
    cases = {}
    for typed, each in entry.pairs():
        if not (totals := _totals(typed)):
            raise each.broken(f"a row is a total or a range, such as 4, 1-3 or 10+, and not '{typed[:40]}'")
        keys = {"text": each} if isinstance(each.value, str) else each.keys(ROW_KEYS)
        label = keys["text"].text()[:200] if "text" in keys else typed
        name = fold(label) if fold(label) not in cases else fold(f"{label} {typed}")
        cases[name] = Case(each, each.holding(totals), keys.get("do"), label, _tone(keys))
    return cases
