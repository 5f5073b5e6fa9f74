"""Plays a stretch of history again after a correction, with the faces and answers that were recorded."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.answers import Say
from rules.engine.attempt import Attempt
from rules.engine.changes import changes
from rules.engine.display import Line
from rules.engine.game import Game
from rules.engine.open_throw import check_face
from rules.engine.report import Report, Step
from rules.engine.state import State
from rules.engine.steps import reread
from rules.errors import Mistake, Refusal
from rules.words import counted, sentence

FURTHEST_BACK = 500


class Correction(Struct, frozen=True):
    """What a report should have been; None strikes it out. `told` says so in a few words."""

    report: Report | None
    told: str


STRIKE = Correction(None, "struck out")


def with_face(report: Report, place: int, value: int, source: str) -> Correction:
    face = report.faces[place]
    check_face(face.sides, value, face.count)
    faces = (*report.faces[:place], replace(face, value=value, source=source), *report.faces[place + 1 :])
    return Correction(replace(report, faces=faces), f"the {face.value} was a {value}")


def with_step(report: Report, step: Step) -> Correction:
    told = "other options" if step.who == report.step.who else f"it was {', '.join(step.who)}"
    heirs = _heirs(report.step.who, step.who)
    faces = tuple(replace(face, member=heirs[face.member]) for face in report.faces if face.member in heirs)
    answers = tuple(
        replace(said, member=heirs[said.member]) for said in report.answers if said.member in heirs
    )
    return Correction(replace(report, step=step, faces=faces, answers=answers), told)


def _heirs(old: tuple[str, ...], new: tuple[str, ...]) -> dict[str, str]:
    """Who keeps each member's dice: they themselves, or whoever takes their place."""
    leaving, joining = (name for name in old if name not in new), (name for name in new if name not in old)
    heirs = {name: name for name in old if name in new} | dict(zip(leaving, joining, strict=False))
    return {was if len(old) > 1 else "": now if len(new) > 1 else "" for was, now in heirs.items()} or {
        "": ""
    }


def with_yes(report: Report, place: int) -> Correction:
    """Takes up an offer, such as Luck."""
    said = report.answers[place]
    answers = (*report.answers[:place], replace(said, value=True, offer=""), *report.answers[place + 1 :])
    return Correction(replace(report, answers=answers), said.offer)


class Replay:
    """While `attempt` is set it wants dice or an answer; `resume` goes on once that attempt is done."""

    def __init__(
        self,
        game: Game[Any, Any],
        start: State,
        reports: Sequence[Report],
        correction: Correction,
        standing: Say | None = None,
    ) -> None:
        """`start` is the state before `reports[0]`, which is the one to correct."""
        self.game, self.state, self.correction = game, start, correction
        self.original = reports[0]
        self.secret = any(report.secret for report in reports)
        self.attempt: Attempt | None = None
        self.redone: list[Attempt] = []
        self.dropped = 0
        self._standing = standing
        self._lines: list[Line] = []
        self._later = len(reports) - 1
        self._waiting = [*reversed(reports[1:]), *filter(None, [correction.report])]
        self.resume()

    def resume(self) -> None:
        while self.attempt is None or self.attempt.report:
            if self.attempt:
                self._keep(self.attempt)
            self.attempt = None
            if not self._waiting:
                return
            report = self._waiting[-1]
            self.game = self.game.for_state(self.state)
            try:
                step = reread(self.game, self.state, report.step)
                self.attempt = Attempt(
                    self.game, self.state, step, report.faces, report.answers, self._standing
                )
            except (Refusal, Mistake) as refusal:
                if report is self.correction.report:
                    raise Refusal(str(refusal)) from None
                self._waiting.pop()
                self.dropped += 1
                self._lines.append(Line(f"is now refused: {refusal}", report.title, "bad"))

    def _keep(self, attempt: Attempt) -> None:
        was, now = self._waiting.pop(), attempt.report
        assert now
        if was.headline != now.headline:
            lead = "" if now.title == self.original.title and was is self.correction.report else now.title
            self._lines.append(Line(f"{was.headline} → {now.headline}", lead, "warn"))
        self.redone.append(attempt)
        self.state = attempt.after

    def summary(self, present: State) -> Report:
        """The difference that the correction makes to the table as it is now."""
        later = f"; {counted(self._later, 'later action')} played again" if self._later else ""
        game, told = self.game.for_state(self.state), self.correction.told + later
        return Report(
            Step("amend"),
            self.original.title,
            "Amended",
            result={"dropped": self.dropped},
            reasons=(Line(sentence(told)), *self._lines),
            changes=changes(game, present, self.state, corrections=True),
            secret=self.secret,
        )
