"""Reads dice and formulas into a tree. One grammar serves both: plain dice are formulas with no names."""

import re
from typing import NoReturn

from rules.dice import syntax
from rules.dice.syntax import BINDING, COMPARISON, NOT, SIGN, Binary, Modifier, Node, Number, Roll, Unary
from rules.errors import Mistake
from rules.schema.kinds import LARGEST

LONGEST_FORMULA = 1000
DEEPEST = 25
MOST_OPERATORS = 100
LONGEST_LABEL = 40
ONE, SIX, HUNDRED = Number(1), Number(6), Number(100)

_ALIKE = str.maketrans("−–—‐×÷“”‘’", "----*/\"\"''")
_SPELLINGS = {"k": "kh", "d": "dl", "≥": ">=", "≤": "<=", "≠": "!=", "=": "=="}
_KEYWORDS = {"and", "or", "not", "in", "if", "else", "otherwise", "as", "where"}


def _token(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\s*(?:{pattern})", re.IGNORECASE)


_NUMBER = _token(r"([0-9]+)(\.[0-9])?")
_NAME = _token(r"([^\W\d]\w*)")
_TEXT = _token(r"\"([^\"]*)\"|'([^']*)'")
_LABEL = _token(r"\[([^\[\]]*)\]")
_LABEL_START = _token(r"\[")
_DOT = _token(r"\.(?!\.)")
_SIGN = _token(r"([-+])")
_ARITHMETIC = _token(r"([-+*/])")
_OPERATOR = _token(r"([-+*/](?!=)|\.\.|[=!<>]=|[=<>≥≤≠]|(?a:and|or|otherwise|as|where|in|not\s+in)\b)")
_DIE = _token(r"d(?:\s*(?=[0-9])|(%|f)|(?=\())")
_SIX_SIDED = _token(r"d(?:(?![^\W\d])|(?=k|r[o0-9<>=]|d[lh0-9]|min|cs))")
_MODIFIER = _token(r"(!!?|(?a:k[hl]?|d[hl]?|ro?|min|cs|f)(?:(?![^\W\d])|(?=k|r[o0-9<>=]|d[lh0-9]|min|cs)))")
_COMPARISON = _token(r"(>=|<=|==?|[<>≥≤])")
_TIMES = _token(r"x(?![^\W\d])\s*([0-9]*)")
_UNEQUAL = re.compile(r"\s+!=")
_WORD = re.compile(r"\w")


def parse_formula(text: str) -> Node:
    parser = Parser(text)
    node = parser.formula()
    parser.finish()
    return node


def _has_dice(node: Node) -> bool:
    return any(isinstance(each, Roll) for each in syntax.walk(node))


class Parser:
    def __init__(self, text: str, names: bool = True) -> None:
        """Without `names`, only dice, numbers and arithmetic are read."""
        if len(text) > LONGEST_FORMULA:
            raise Mistake(f"this has {len(text):,} characters; the limit is {LONGEST_FORMULA:,}")
        self.typed, self.text, self.names = text, text if text.isascii() else text.translate(_ALIKE), names
        self.at = self._depth = self._operators = 0

    def take(self, symbol: str) -> bool:
        """Moves past this symbol or word if it comes next."""
        start = len(self.text) - len(self.text[self.at :].lstrip())
        end = start + len(symbol)
        if self.text[start:end].lower() != symbol or (symbol.isalpha() and _WORD.match(self.text, end)):
            return False
        self.at = end
        return True

    def finish(self) -> None:
        if not self.text[self.at :].strip():
            return
        if not self.names and _COMPARISON.match(self.text, self.at):
            raise Mistake("a comparison counts successes, and goes straight after its dice, as in 6d10>=8")
        self.expected(
            "an operator or the end" if self.names else "dice such as 2d6+1 to go on with + - * or /"
        )

    def expected(self, wanted: str) -> NoReturn:
        before, rest = self.typed[: self.at].strip(), self.typed[self.at :].strip()
        if times := _TIMES.match(self.text, self.at) if before else None:
            raise Mistake(
                f"'x' can be read two ways: write *{times[1]} to multiply, or !{times[1]} to explode"
            )
        where = f" after '{'…' * (len(before) > 30)}{before[-30:]}'" if before else ""
        raise Mistake(f"expected {wanted}, found {repr(rest[:20]) if rest else 'nothing'}{where}")

    def formula(self) -> Node:
        self._depth += 1
        if self._depth > DEEPEST:
            raise Mistake(f"this is nested more than {DEEPEST} deep")
        node = self._operation(0)
        if self.names and self.take("if"):
            condition = self._operation(0)
            node = syntax.Choose(node, condition, self.formula() if self.take("else") else None)
        self._depth -= 1
        return node

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def _after(self, symbol: str) -> "Parser":
        return self if self.take(symbol) else self.expected(f"'{symbol}'")

    def _count_operator(self) -> None:
        self._operators += 1
        if self._operators > MOST_OPERATORS:
            raise Mistake(f"this has more than {MOST_OPERATORS} operators")

    def _operation(self, least: int) -> Node:
        """Reads on while the operators bind more tightly than `least`."""
        node, compared = self._signed(least), False
        while found := (_OPERATOR if self.names else _ARITHMETIC).match(self.text, self.at):
            *negated, op = found[1].lower().split()
            op = _SPELLINGS.get(op, op)
            if BINDING[op] <= least:
                break
            if compared and BINDING[op] == COMPARISON:
                raise Mistake("join two comparisons with 'and', or write a range, as in total in 7..9")
            self.at, compared = found.end(), BINDING[op] == COMPARISON
            self._count_operator()
            node = Binary(op, node, self._operation(BINDING[op]))
            node = Unary("not", node) if negated else node
        return node

    def _signed(self, least: int) -> Node:
        if sign := self._match(_SIGN):
            self._count_operator()
            operand = self._signed(SIGN)
            return Unary("-", operand) if sign[1] == "-" else operand
        if self.names and least <= NOT and self.take("not"):
            self._count_operator()
            return Unary("not", self._operation(NOT))
        return self._term()

    def _term(self) -> Node:
        start = self.at
        node = self._roll(ONE, bare=False)
        if node and self.names and _WORD.match(self.text, self.at) and not _TIMES.match(self.text, self.at):
            node, self.at = None, start  # a name that only begins like a die, as d20_bonus does
        if node is None:
            node = self._atom()
            node = self._roll(node, bare=True) or node
        if label := self._match(_LABEL):
            text = " ".join(self.typed[label.start(1) : label.end(1)].split())
            if not 0 < len(text) <= LONGEST_LABEL:
                raise Mistake(f"a label has 1 to {LONGEST_LABEL} characters")
            return syntax.Labelled(node, text)
        return node

    def _atom(self) -> Node:
        if number := self._number():
            return number
        if self.take("("):
            return self._path(self._bracketed())
        if self.names and (text := self._match(_TEXT)):
            return syntax.Text(self.typed[slice(*text.span(text.lastindex or 0))])
        if self.names and self.take("["):
            return self._path(syntax.Listed(self._several("]")))
        word = _NAME.match(self.text, self.at)
        name = word[1].lower() if word else ""
        if not word or name in _KEYWORDS or not (self.names or name in ("max", "min")):
            self.expected("a number, a name or dice" if self.names else "dice such as 3d6, 1d8+1 or 4d6kh3")
        self.at = word.end()
        if self.take("("):
            return self._path(syntax.Call(name, self._several(")")))
        return self._path(syntax.Name(name)) if self.names else self.expected("'('")

    def _number(self) -> Number | None:
        if not (digits := self._match(_NUMBER)):
            return None
        if digits[2]:
            raise Mistake("only whole numbers can be used; to halve something, write /2")
        if int(digits[1]) > LARGEST:
            raise Mistake(f"{digits[1][:20]} is out of range: a number is at most {LARGEST:,}")
        return Number(int(digits[1]))

    def _bracketed(self) -> Node:
        node = self.formula()
        self._after(")")
        return node

    def _several(self, closing: str) -> tuple[Node, ...]:
        items: list[Node] = []
        while not self.take(closing):
            if items and not self.take(","):
                self.expected(f"',' or '{closing}'")
            self._count_operator()
            items.append(self.formula())
        return tuple(items)

    def _path(self, node: Node) -> Node:
        """After dice, square brackets hold a label and not a key."""
        while self.names:
            if self._match(_DOT):
                name = self._match(_NAME) or self.expected("a name")
                node = syntax.Member(node, name[1].lower())
            elif _LABEL_START.match(self.text, self.at) and not _has_dice(node) and self.take("["):
                node = syntax.Index(node, self.formula())
                self._after("]")
            else:
                break
            self._count_operator()
        return node

    def _roll(self, count: Node, bare: bool) -> Node | None:
        """With `bare`, a D with no sides is a d6."""
        sides: Node | None
        if die := self._match(_DIE):
            sides = HUNDRED if die[1] == "%" else None if die[1] else self._operand()
        elif bare and self._match(_SIX_SIDED):
            sides = SIX
        else:
            return None
        modifiers = []
        while modifier := self._modifier(count):
            self._count_operator()
            modifiers.append(modifier)
        return Roll(count, sides, tuple(modifiers))

    def _modifier(self, count: Node) -> Modifier | None:
        if self.names and _UNEQUAL.match(self.text, self.at):
            return None
        found = self._match(_MODIFIER)
        name = _SPELLINGS.get(found[1].lower(), found[1].lower()) if found else "cs"
        if name in ("kh", "kl", "dh", "dl"):
            some = self._operand() or ONE
            bare = found and found[1].lower() == "d"
            if bare and isinstance(some, Number) and isinstance(count, Number) and some.value > count.value:
                raise Mistake(f"'d{some.value}' would drop every die here; to add one, write +d{some.value}")
            return Modifier(name, "=", some)
        if name in ("!", "!!") and self.take("!"):
            raise Mistake(
                f"'{name} !' can be read two ways: write ! to explode, or !! to add to the same die"
            )
        if name != "min" and (comparison := self._match(_COMPARISON)):
            return self._compared(name, comparison[1])
        if not found:
            return None
        number = self._operand()
        if not number and name in ("min", "cs", "f"):
            self.expected("a number")
        return Modifier(name, "=", number or (ONE if name in ("r", "ro") else None))

    def _compared(self, name: str, sign: str) -> Modifier:
        negative = self.take("-")
        number = self._operand() or (self._atom() if self.names else self.expected("a number"))
        number = Unary("-", number) if negative else number
        if sign in ("<", ">"):
            shown = syntax.written(number)
            step = 1 if sign == ">" else -1
            beyond = number.value + step if isinstance(number, Number) else f"({shown}{step:+})"
            raise Mistake(
                f"'{sign}{shown}' after dice can be read two ways: "
                f"write {sign}={shown} to include the {shown}, or {sign}={beyond} to leave it out"
            )
        return Modifier(name, "=" if sign[0] == "=" else _SPELLINGS.get(sign, sign), number)

    def _operand(self) -> Node | None:
        return self._number() or (self._bracketed() if self.take("(") else None)
