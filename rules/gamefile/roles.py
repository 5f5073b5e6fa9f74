"""Which of a game's actions the common rules use for a test, damage, healing, a rest, a turn, a contest."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rules.common import contests, standing
from rules.common.fields import TARGET
from rules.common.menus import MORE
from rules.dice.expressions import Fixed
from rules.dice.syntax import Name, walk
from rules.engine.action import Action, Uses, action
from rules.engine.modifiers import Score
from rules.engine.play import Play
from rules.engine.requests import Asking, Result
from rules.errors import Refusal
from rules.gamefile.book import Book
from rules.gamefile.frame import Failure, Frame, Work
from rules.gamefile.lines import Stop
from rules.gamefile.reading import failed, tree_of
from rules.gamefile.rule import Rule
from rules.schema.kinds import Choice, Maybe, Slug, bare
from rules.schema.records import REQUIRED, Field
from rules.words import fold, titled

ROLES = ("test", "damage", "healing", "rest", "turn")
_USUAL_NAMES = {"damage": "hurt", "healing": "heal", "rest": "rest"}


class Roles:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._named = book.keys["roles"].keys(ROLES) if "roles" in book.keys else {}
        tests = [name for name, each in book.actions.items() if each.on_turn]
        rests = [name for name, each in book.actions.items() if each.story == "rest"]
        test = self._action("test", next((name for name in tests if _stat(book.own_rule(name))), ""))
        self.test = self._uses("test", test, _stat(test), _difficulty(test)) if test else None
        self.damage, self.healing = (self._amount(role) for role in ("damage", "healing"))
        rest = self._action("rest", "rest" if "rest" in rests else next(iter(rests), ""))
        self.rest = book.engine_name(rest.name) if rest and self._uses("rest", rest, "") else ""
        turn = self._action("turn", next(iter(tests), ""))
        self.turn = book.engine_name(turn.name) if turn else ""
        self.stats = (
            {name: titled(name) for name in test.options[_stat(test)].type.names}
            if test and self.test
            else {}
        )
        self.contest = book.contest or (test if test and _adds_the_stat(test) else None)

    def _action(self, role: str, usual: str) -> Rule | None:
        name = usual
        if entry := self._named.get(role):
            with entry.located():
                name = Choice(self._book.actions, "action").read(entry.text())
        return self._book.own_rule(name) if name in self._book.actions else None

    def _amount(self, role: str) -> Uses | None:
        rule = self._action(role, _USUAL_NAMES[role])
        numbers = (name for name, each in rule.options.items() if each.type.base == "number") if rule else ()
        return self._uses(role, rule, next(iter(numbers), None)) if rule else None

    def _uses(self, role: str, rule: Rule, option: str | None, difficulty: str = "") -> Uses | None:
        """The common rules fill in one option, so the others need their defaults."""
        required = {name for name, each in rule.options.items() if each.field.default is REQUIRED}
        if (
            option is not None
            and required <= {option, difficulty}
            and not rule.for_nobody
            and (role == "test" or rule.who == "group")
        ):
            return Uses(self._book.engine_name(rule.name), option, difficulty)
        if role in self._named:
            wanted = {"test": "a stat to pick", "rest": "'who: group'"}.get(
                role, "'who: group' and an amount"
            )
            raise self._named[role].broken(
                f"'{rule.name}' needs {wanted}, and a default for each other option"
            )
        return None


def _picks(rule: Rule | None) -> list[str]:
    """The stat comes first: it is the one whose members are numbers."""
    picks = {name: each for name, each in rule.options.items() if each.type.pick_of} if rule else {}
    return sorted(picks, key=lambda name: "stat" not in picks[name].traits)


def _stat(rule: Rule | None) -> Any:
    return next((name for name in _picks(rule) if rule and rule.options[name].type.names), None)


def _difficulty(rule: Rule) -> str:
    name = fold(rule.keys["against"].text()) if "against" in rule.keys else ""
    return name if name in rule.options else ""


def _adds_the_stat(rule: Rule) -> bool:
    entry = rule.keys.get("throw")
    return bool(entry and rule.is_plain_sum and Name(_stat(rule) or "") in walk(tree_of(entry)))


class Contest:
    """Each side throws the rule's dice, for the stat and the skill that it picks."""

    def __init__(self, book: Book, rule: Rule) -> None:
        self._book, self._rule, self._picks = book, rule, _picks(rule)[:2]
        if not (self._picks and rule.is_plain_sum):
            raise rule.entry.broken("a contest needs a stat to pick, and one 'throw' whose total decides it")

    def declared(self) -> Action:
        return action(
            self._play,
            "Contest",
            TARGET,
            *self._fields("", "Stat", "Skill"),
            *self._fields("against_", "Against their", "Their skill"),
            name="contest",
            results=contests.CONTESTED,
            needs=standing.must_be_able,
            menu=MORE,
            for_players=True,
            on_turn=True,
        )

    def _fields(self, prefix: str, stat_label: str, skill_label: str) -> Iterator[Field]:
        stat, *skill = (self._rule.options[name].field for name in self._picks)
        yield Field(f"{prefix}stat", bare(stat.kind), REQUIRED, stat_label, True, True, suggest=stat.suggest)
        kind, suggest = (bare(skill[0].kind), skill[0].suggest) if skill else (Slug(), None)
        yield Field(f"{prefix}skill", Maybe(kind), None, skill_label, sticky=True, suggest=suggest)

    def _play(self, play: Play[Any, Any], *, target: str, **picked: Any) -> Asking[Result]:
        standing.must_be_another(play, target)
        play.subject = f"{titled(picked['stat'])} against {target}"
        mine = yield from self._score(play, play.who, picked["stat"], picked["skill"])
        theirs = yield from self._score(play, target, picked["against_stat"], picked["against_skill"])
        return (yield from contests.oppose(play, mine, target, theirs))

    def _score(self, play: Play[Any, Any], who: str, *picked: str | None) -> Asking[Score]:
        frame, rule = Frame(play, who, Work()), self._rule
        if reason := self._book.conditions.why_not(frame, rule.name):
            raise Refusal(f"{who} is {reason}")
        try:
            with suppress(Stop):
                yield from rule.begin(frame, dict(zip(self._picks, picked, strict=False)))
            request = rule.sum_to_throw(frame)
        except Failure as failure:
            raise failed(rule.entry, failure) from None
        low_wins = "low_is_good" in rule.keys and rule.keys["low_is_good"].flag()
        return Score(Fixed(0) - request.expr if low_wins else request.expr, request.why, request.how)
