"""The `ask` line: a yes or no, a number, one of a list, or which dice to throw again."""

from typing import Any

from rules.engine.answers import SomeFaces
from rules.engine.requests import Asking, Question, ask
from rules.errors import Mistake
from rules.gamefile.dice_lines import faces_on_the_table
from rules.gamefile.effects import someone
from rules.gamefile.entries import Entry
from rules.gamefile.fields import Declarer
from rules.gamefile.frame import Frame, Get
from rules.gamefile.lines import Line
from rules.gamefile.operators import as_list
from rules.gamefile.places import read_limits
from rules.gamefile.reading import tree_of
from rules.gamefile.rule_scope import RuleScope
from rules.gamefile.values import FLAG, NUMBER, Type, list_of
from rules.schema.kinds import LARGEST, MOST_ENTRIES, Choice, Flag, Kind, Whole, Words, bare
from rules.schema.records import REQUIRED
from rules.words import titled

QUESTION_KEYS = ("text", "is", "from", "faces", "most", "default", "who", "offer", "warning")


class Asker:
    """`kind` holds every answer that the question could take; `_now` narrows it to this moment."""

    def __init__(self, scope: RuleScope, declarer: Declarer, name: str, entry: Entry) -> None:
        keys = {"text": entry} if isinstance(entry.value, str) else entry.keys(QUESTION_KEYS)
        if len(keys.keys() & {"is", "from", "faces"}) > 1:
            raise Mistake("a question has only one of 'is', 'from' and 'faces'")
        self._name = name
        self._words = {key: scope.read_text(keys[key]) for key in ("text", "offer", "warning") if key in keys}
        self._who = someone(scope, tree_of(keys["who"])) if "who" in keys else None
        self._most = scope.read_number(keys["most"]) if "most" in keys else None
        self._among: Get | None = None
        self._limits, self._usual = None, False
        self.kind: Kind = Flag()
        self.type: Type = FLAG
        if "is" in keys:
            declared = declarer.one(name, keys["is"])
            self.kind, self.type, self._usual = (
                bare(declared.field.kind),
                declared.type,
                declared.field.default,
            )
            if not isinstance(self.kind, Flag | Whole | Choice):
                raise keys["is"].broken("a question takes a yes or no, a number, or one of a list")
            self._limits = read_limits(scope, declared)
        elif "from" in keys:
            among = as_list(scope.read(keys["from"]))
            self._among, self.type = among.get, among.type.element
            if self.type.base not in ("word", "person"):
                raise keys["from"].broken(f"expected a list of words or characters, found {self.type}")
            self.kind = Choice(self.type.names, name) if self.type.names else Words()
        elif "faces" in keys:
            with keys["faces"].located():
                self._among = faces_on_the_table(scope, tree_of(keys["faces"]))
            self.kind, self.type = SomeFaces(), list_of(NUMBER)
        start = self._limits.start if self._limits else None
        self._default = scope.read(keys["default"], self.type).get if "default" in keys else start
        if "offer" in keys and self.type != FLAG:
            raise keys["offer"].broken("only a yes or no can be offered on the result")
        self._stored = ("answer",) if name in scope.names else ("answer", name)
        scope.locals |= dict.fromkeys(self._stored, self.type)
        scope.variables.update(self._stored)

    def line(self) -> Line:
        return Line(self._ask, True)

    def _ask(self, frame: Frame) -> Asking[None]:
        kind, answers = self._now(frame)
        answer = next(iter(answers), None)
        if len(answers) > 1:
            words = {key: text(frame) for key, text in self._words.items()}
            wanted = self._default(frame) if self._default else self._usual
            try:
                answer = kind.read("none" if wanted is None else wanted) if wanted is not REQUIRED else answer
            except Mistake:
                answer = answers[0]
            who = self._who(frame) if self._who else frame.who
            frame.work.do(200)
            answer = yield from ask(
                Question(
                    self._name,
                    words.get("text") or f"{titled(self._name)}?",
                    answer,
                    words.get("warning", ""),
                    words.get("offer", ""),
                    kind,
                    who if who and who != frame.table.who else "",
                )
            )
        frame.locals |= dict.fromkeys(self._stored, answer)

    def _now(self, frame: Frame) -> tuple[Kind, list[Any]]:
        """The kind of answer, and the first of those that can be given. With only one, nobody is asked."""
        if isinstance(self.kind, SomeFaces):
            assert self._among
            faces = tuple(self._among(frame))
            most = max(0, min(MOST_ENTRIES, self._most(frame))) if self._most else MOST_ENTRIES
            return SomeFaces(faces, most), [[], faces[:1]] if faces and most else [[]]
        if isinstance(self.kind, Whole):
            assert self._limits
            low, high = self._limits.ends(frame, self.kind)
            first = 0 if low == -LARGEST else low
            return Whole(low, high), [first, high] if low < high else [low]
        if isinstance(self.kind, Flag):
            return self.kind, [False, True]
        if self._among:
            names = list(dict.fromkeys(self._among(frame)))[:MOST_ENTRIES]
            return Choice(tuple(names), self._name), names
        assert isinstance(self.kind, Choice)
        return self.kind, list(self.kind.names)
