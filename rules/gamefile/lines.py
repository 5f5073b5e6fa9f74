"""What the lines of a `do` become, and the reader of one line's words."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from rules.dice.parser import Parser
from rules.dice.syntax import Choose, Node, Unary
from rules.engine.requests import Asking
from rules.errors import Mistake
from rules.gamefile.frame import Frame

_WORD = re.compile(r"\s*([^\W\d]\w*)")
_KEYWORD = re.compile(r"\s*([^\W\d]\w*)\s*=(?!=)")
_ANOTHER_EFFECT = re.compile(r";|[-+]=")


class Stop(Exception):
    """The rule goes no further."""


class Line(Struct, frozen=True):
    """If it `asks` for dice or an answer, `run` gives a generator."""

    run: Callable[[Frame], Any]
    asks: bool = False

    def played(self, frame: Frame) -> Asking[None]:
        if self.asks:
            yield from self.run(frame)
        else:
            self.run(frame)


def in_order(lines: Sequence[Line]) -> Line:
    def plainly(frame: Frame) -> None:
        for line in lines:
            line.run(frame)

    def asking(frame: Frame) -> Asking[None]:
        for line in lines:
            if line.asks:
                yield from line.run(frame)
            else:
                line.run(frame)

    return Line(asking, True) if any(line.asks for line in lines) else Line(plainly)


def first_that_holds(branches: Sequence[tuple[Callable[[Frame], Any] | None, Line]]) -> Line:
    def chosen(frame: Frame) -> Line:
        return next((line for test, line in branches if not test or test(frame)), NOTHING)

    if any(line.asks for _, line in branches):
        return Line(lambda frame: chosen(frame).played(frame), True)
    return Line(lambda frame: chosen(frame).run(frame))


NOTHING = in_order(())


class Words(Parser):
    """A line is a few fixed words with formulas between them, and may end in `if ...` or `unless ...`."""

    guard: Node | None = None

    def phrase(self, *words: str) -> bool:
        start = self.at
        if all(self.take(word) for word in words):
            return True
        self.at = start
        return False

    def needs(self, word: str) -> None:
        if not self.take(word):
            self.expected(f"'{word}'")

    def term(self) -> Node:
        return self._term()

    def operand(self) -> Node:
        return self._operation(0)

    def word(self) -> str:
        return (self._match(_WORD) or self.expected("a name"))[1].lower()

    def keyword(self) -> str:
        """The name in `amount = 2`, if that comes next."""
        return found[1].lower() if (found := self._match(_KEYWORD)) else ""

    def value(self) -> Node:
        node = self.formula()
        if isinstance(node, Choose) and node.otherwise is None:
            self.guard = node.condition
            return node.then
        return node

    def close(self) -> Node | None:
        """The condition at the end of the line, if it has one."""
        if not self.guard and self.take("if"):
            self.guard = self.formula()
        elif not self.guard and self.take("unless"):
            self.guard = Unary("not", self.formula())
        if _ANOTHER_EFFECT.search(self.text, self.at):
            raise Mistake("give each effect a line of its own, and begin each with a dash, as in '- xp += 1'")
        self.finish()
        return self.guard
