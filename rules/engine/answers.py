"""Answers that are known before their question comes up: from the record, or from a scenario's `say`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from rules.engine.game import AnyGame
from rules.engine.report import Answer
from rules.engine.requests import Question
from rules.errors import Mistake
from rules.schema.kinds import LARGEST, MOST_ENTRIES, Choice, Kind, People, Several, Whole
from rules.schema.records import entries
from rules.words import figure

Say = Mapping[str, Any]


class SomeFaces(Kind, frozen=True):
    """Which of the dice that were thrown to pick up. Without `thrown`, any faces."""

    thrown: tuple[int, ...] | None = None
    most: int = MOST_ENTRIES

    def read(self, raw: object, people: People = ()) -> list[int]:
        faces = Several(Whole(-LARGEST), self.most, repeats=True).read(raw)
        if self.thrown is not None and Counter(faces) - Counter(self.thrown):
            raise Mistake(f"{self.show(faces)} cannot be picked from the dice {self.show(self.thrown)}")
        return faces

    def show(self, value: Iterable[int]) -> str:
        return ", ".join(map(figure, value)) or "none"


def read_say(game: AnyGame, raw: object) -> dict[str, Any]:
    """For each question: one answer, which holds each time, or a list to work through."""
    say = {}
    for key, typed, value in entries(raw, Choice(game.questions.keys(), "question")):
        kind = game.questions[key]
        try:
            if value is not None:
                say[key] = (Several(kind, repeats=True) if _is_series(kind, value) else kind).read(value)
        except Mistake as mistake:
            raise mistake.under(typed) from None
    return say


def _is_series(kind: Kind, said: object) -> bool:
    if not isinstance(said, list):
        return False
    return not isinstance(kind, SomeFaces) or any(isinstance(each, list) for each in said)


class KnownAnswers:
    """Serves one attempt. Each recorded answer is used once, and comes before what `say` holds."""

    def __init__(self, recorded: Iterable[Answer], say: Say) -> None:
        self._recorded, self._say = list(recorded), say
        self._times_asked: Counter[str] = Counter()

    def to(self, question: Question, member: str, after: str) -> Any:
        """None if someone must be asked."""
        for answer in self._recorded:
            if (answer.key, answer.member) == (question.key, member) and answer.after in (None, after):
                self._recorded.remove(answer)
                if answer.offer or (answer.needed and not question.needed):
                    return None
                try:
                    return question.kind.read(answer.value)
                except Mistake:
                    break
        return self._said(question)

    def _said(self, question: Question) -> Any:
        said = self._say.get(question.key)
        if said is None:
            return None
        if _is_series(question.kind, said):
            turn = self._times_asked[question.key]
            self._times_asked[question.key] += 1
            if turn >= len(said):
                return question.default
            said = said[turn]
        try:
            return question.kind.read(said)
        except Mistake as mistake:
            if isinstance(question.kind, Choice):  # the game has that choice, but not just now
                return question.default
            raise Mistake(f"{question.key}: {mistake.message}", "say", question.key) from None
