"""Reads a `do`: one line, or a list of them, of which those such as `if ...:` hold further lines."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, Protocol

from rules.dice.syntax import Name, Node, Unary, written
from rules.engine.requests import Asking
from rules.errors import Mistake, Refusal, unknown
from rules.gamefile import calls, dice_lines, effects
from rules.gamefile.calls import Playable
from rules.gamefile.conditions import Conditions
from rules.gamefile.entries import Entry
from rules.gamefile.fields import Declarer
from rules.gamefile.frame import Failure, Frame, Get, constant
from rules.gamefile.lines import NOTHING, Line, Stop, Words, first_that_holds, in_order
from rules.gamefile.operators import as_list
from rules.gamefile.questions import Asker
from rules.gamefile.reading import failed
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.values import TEXT
from rules.schema.kinds import Kind
from rules.words import spoken

MOST_ROUNDS = 200  # of one `repeat`
MOST_NOTES = 40
HEADLINE, WARNING = " headline", " warning"
VERBS = (
    "let",
    "give",
    "end",
    "spend",
    "reset",
    "ask",
    "offer",
    "refuse",
    "stop",
    "throw",
    "note",
    "headline",
    "warning",
)

_ASSIGNMENT = re.compile(r"\s*\w[\w.]*(?:\[.*?\][\w.]*)*\s*[-+*/−]?=(?!=)")
_SIGN_TOO_LATE = re.compile(r"\s*=([-+])\s")
_WITH_COLON = re.compile(r"""((?:[^:'"\[]|'[^']*'|"[^"]*"|\[[^\]]*\])*+): (.{1,1000})""")


class Rulebook(Protocol):
    conditions: Conditions
    option_declarer: Declarer
    edges: bool  # whether advantage throws the dice twice

    def rule(self, name: str) -> Playable | None: ...
    def rule_names(self) -> Iterable[str]: ...
    def offered(self, name: str) -> Playable: ...
    def engine_name(self, action: str) -> str: ...
    def asks(self, name: str, kind: Kind) -> None: ...


class Steps:
    def __init__(self, book: Rulebook, scope: RuleScope) -> None:
        self._book, self._scope = book, scope

    def read(self, entry: Entry | None) -> Line:
        if not entry:
            return NOTHING
        lines: list[Line] = []
        branches: list[tuple[Get | None, Line]] = []
        for text, body, at in _lines(entry):
            with at.located():
                words = Words(text)
                if words.take("else"):
                    if not branches or not branches[-1][0]:
                        raise Mistake("'else' must come straight after an 'if'")
                    branches = [*branches, self._branch(words, body, at, needs_test=False)]
                    lines[-1] = first_that_holds(branches)
                elif words.take("if"):
                    words.at = 0
                    branches = [self._branch(words, body, at, needs_test=True)]
                    lines.append(first_that_holds(branches))
                else:
                    branches = []
                    lines.append(self._line(words, body, at))
        return in_order(lines)

    def _branch(
        self, words: Words, body: Entry | None, at: Entry, needs_test: bool
    ) -> tuple[Get | None, Line]:
        test = self._test(words.formula(), at) if words.take("if") or needs_test else None
        words.finish()
        return test, self._inside(body)

    def _test(self, node: Node, at: Entry) -> Get:
        with self._scope.guarding(at) as guard:
            get: Get = guard(self._scope.condition(node)).get
        return get

    def _inside(self, body: Entry | None) -> Line:
        if not body or body.value is None:
            raise Mistake("this needs a colon, and after it what happens")
        return self.read(body)

    def _line(self, words: Words, body: Entry | None, at: Entry) -> Line:
        before = self._scope.size
        if _ASSIGNMENT.match(words.text):
            line = self._assignment(words)
        elif words.take("refuse"):
            line, body = self._refusal(words, body, at), None
        elif body is not None and (holder := self._holder(words, body, at)):
            line, body = holder, None
        else:
            line = self._plain(words, at)
        if body is not None:
            raise Mistake("this line takes nothing after a colon")
        line = _counted(line, at, 5 + self._scope.size - before)
        guard = words.close()
        return first_that_holds([(self._test(guard, at), line)]) if guard else line

    def _assignment(self, words: Words) -> Line:
        target = words.term()
        if slip := _SIGN_TOO_LATE.match(words.text, words.at):
            raise Mistake(f"write '{slip[1]}=' to change it by that much, or '= {slip[1]}1' to set it")
        op = next((op for op in ("+=", "-=", "*=", "/=", "=") if words.take(op)), None)
        return effects.assign(self._scope, target, op or words.expected("'='"), words.value())

    def _holder(self, words: Words, body: Entry, at: Entry) -> Line | None:
        """A line with something after its colon."""
        scope = self._scope
        if words.take("for"):
            return self._for_each(words, body)
        if words.phrase("repeat", "while"):
            return _repeating(self._test(words.formula(), at), self._inside(body))
        if words.take("ask"):
            return self._question(words, body)
        if words.take("throw"):
            return dice_lines.throw_named(scope, body)
        if words.take("note"):
            return _noting(scope.read_text(body))
        if slot := next((slot for slot in (HEADLINE, WARNING) if words.take(slot.strip())), None):
            text = scope.read_text(body)
            return Line(lambda frame: frame.locals.update({slot: text(frame)[:60]}))
        return None

    def _plain(self, words: Words, at: Entry) -> Line:
        scope, book = self._scope, self._book
        if words.take("let"):
            name = words.word()
            words.needs("=")
            return effects.let(scope, name, words.value())
        if words.phrase("throw", "again"):
            return dice_lines.throw_again(scope, words)
        name = words.word()
        if name in VERBS and not (
            book.rule(name) and re.match(r"\s*($|\(|if\b|unless\b)", words.text[words.at :])
        ):
            match name:
                case "give":
                    return effects.give(scope, book.conditions, words)
                case "end":
                    return effects.end(scope, book.conditions, words)
                case "spend":
                    return effects.spend(scope, words)
                case "reset":
                    return effects.reset(scope, words)
                case "offer":
                    return calls.offer(scope, words, book.offered, book.engine_name)
                case "ask":
                    return self._question(words, at.holding(None))
                case "stop":
                    return Line(_stop)
            raise Mistake(f"'{name}' needs a colon, and something after it")
        person = None
        if words.take("."):
            person, name = effects.someone(scope, Name(name)), words.word()
        if not (rule := book.rule(name)):
            if scope.find(name):
                raise Mistake(f"say what becomes of it, as in '{name} += 1' or '{name} = 0'")
            raise unknown("rule", name, [*book.rule_names(), *VERBS, *scope.known()])
        if not person and not rule.for_nobody:
            person = effects.someone(scope, None)
        return calls.call(scope, words, rule, person)

    def _question(self, words: Words, body: Entry) -> Line:
        name = words.word()
        asker = Asker(self._scope, self._book.option_declarer, name, body)
        self._book.asks(name, asker.kind)
        return asker.line()

    def _refusal(self, words: Words, body: Entry | None, at: Entry) -> Line:
        guard = words.close()
        if body and body.value is not None:
            text = self._scope.read_text(body)
        elif guard:
            wanted = guard.operand if isinstance(guard, Unary) and guard.op == "not" else None
            text = constant(
                TEXT, spoken(f"Only if {written(wanted)}" if wanted else f"Not if {written(guard)}")
            ).get
        else:
            raise Mistake("say when, as in 'refuse if harm > 4: Too badly hurt'")

        def refusing(frame: Frame) -> None:
            raise Refusal(text(frame))

        return Line(refusing)

    def _for_each(self, words: Words, body: Entry) -> Line:
        words.take("each")
        name = words.word()
        words.needs("in")
        items = as_list(self._scope.compile(words.formula()))
        self._scope.locals[name] = items.type.element
        inside = self._inside(body)

        def rounds(frame: Frame) -> Iterator[None]:
            for item in items.get(frame):
                frame.locals[name] = item
                yield

        return _looping(rounds, inside)


def _lines(entry: Entry) -> Iterator[tuple[str, Entry | None, Entry]]:
    for item in entry.listed():
        if isinstance(item.value, dict):
            yield from ((text, body, body) for text, body in item.pairs())
            continue
        text = item.text("a line such as 'harm += 1'")
        parts = _WITH_COLON.fullmatch(text)  # quotes round the whole line hide its colon from YAML
        yield (parts[1], item.holding(parts[2]), item) if parts else (text, None, item)


def _stop(_: Frame) -> None:
    raise Stop


def _noting(text: Get) -> Line:
    return Line(lambda frame: frame.table.note(text(frame) if len(frame.table.reasons) < MOST_NOTES else ""))


def _repeating(test: Get, inside: Line) -> Line:
    def rounds(frame: Frame) -> Iterator[None]:
        for _ in range(MOST_ROUNDS):
            if not test(frame):
                return
            yield
        raise Failure(f"This repeats more than {MOST_ROUNDS} times")

    return _looping(rounds, inside)


def _looping(rounds: Any, inside: Line) -> Line:
    def asking(frame: Frame) -> Asking[None]:
        for _ in rounds(frame):
            frame.work.do(5)
            yield from inside.run(frame)

    def plainly(frame: Frame) -> None:
        for _ in rounds(frame):
            frame.work.do(5)
            inside.run(frame)

    return Line(asking, True) if inside.asks else Line(plainly)


def _counted(line: Line, at: Entry, size: int) -> Line:
    """Counts its work, and names its line if it fails."""
    run = line.run

    def plainly(frame: Frame) -> None:
        try:
            frame.work.do(size)
            run(frame)
        except (Failure, RecursionError) as failure:
            raise failed(at, failure) from None

    def asking(frame: Frame) -> Asking[None]:
        try:
            frame.work.do(size)
            yield from run(frame)
        except (Failure, RecursionError) as failure:
            raise failed(at, failure) from None

    return Line(asking, True) if line.asks else Line(plainly)
