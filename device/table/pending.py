"""The action or amendment that waits for dice, an answer or the GM's word.

All that is needed to come back to the same point is in its Intent, which is stored. A restart and a change
elsewhere on the table each play the intent again from the start.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from device.storage.savefile import Entry
from device.table.commands import NOT_AWAITED, Typed
from device.table.viewer import Maker
from rules.dice.faces import Face
from rules.engine.amend import Correction
from rules.engine.attempt import Attempt
from rules.engine.replay import Replay
from rules.engine.report import Report, Step
from rules.engine.state import State
from rules.errors import Refusal


class Entered(Struct, frozen=True, tag=True):
    face: Typed
    source: str
    whose: str


class Answered(Struct, frozen=True, tag=True):
    value: Any


class Amending(Struct, frozen=True):
    seq: int
    correction: Correction
    at_once: bool


class Intent(Struct, frozen=True):
    """`faces` were thrown before the step was adjusted. `touched` stays true once a face has been seen."""

    token: str
    owner: Maker
    step: Step
    amending: Amending | None = None
    say: dict[str, Any] = {}
    secret: bool = False
    faces: tuple[Face, ...] = ()
    given: tuple[Entered | Answered, ...] = ()
    touched: bool = False


class Pending:
    """An amendment plays `entries` again, oldest first, and is compared with the `present` state."""

    def __init__(
        self, intent: Intent, work: Attempt | Replay, present: State, entries: Sequence[Entry] = ()
    ) -> None:
        self.intent, self.work, self.entries = replace(intent, given=()), work, entries
        self._present = present
        self._requests = 0  # those that have been met
        self._given_before = 0  # to those earlier requests
        for each in intent.given:
            self.take(each)

    @property
    def attempt(self) -> Attempt | None:
        """The one that is asking, if any is."""
        attempt = self.work.attempt if isinstance(self.work, Replay) else self.work
        return attempt if attempt and not attempt.report else None

    @property
    def given_up(self) -> bool:
        """The rules refused to go on, part of the way through."""
        return bool(self.attempt and not (self.attempt.open_throw or self.attempt.question))

    def spoiled(self, intent: Intent) -> bool:
        """Whether it has moved on from that intent."""
        return self.intent is not intent or self.given_up

    @property
    def proposal(self) -> Report | None:
        return self._summary if isinstance(self.work, Replay) and not self.attempt else None

    @cached_property
    def _summary(self) -> Report:
        assert isinstance(self.work, Replay)
        return self.work.summary(self._present)

    @property
    def needs_no_leave(self) -> bool:
        """An amendment that is wanted at once, and changes no later outcome."""
        assert self.intent.amending and isinstance(self.work, Replay)
        now = [each.report and each.report.headline for each in self.work.redone]
        was = [each.report.headline for each in self.entries]
        return self.intent.amending.at_once and len(now) == len(was) and now[1:] == was[1:]

    @property
    def prompt(self) -> str:
        """The same for as long as a die of given sides would count for the same thing."""
        open_throw = self.attempt and self.attempt.open_throw
        return f"{self.intent.token}.{self._requests}.{max(open_throw.go()) if open_throw else ''}"

    @property
    def last_face(self) -> Entered | None:
        """If it belongs to the throw that is still open."""
        last = self.intent.given[self._given_before :][-1:]
        return last[0] if last and isinstance(last[0], Entered) else None

    def take(self, given: Entered | Answered) -> None:
        attempt = self.attempt
        asked = attempt and attempt.open_throw
        if not attempt or isinstance(given, Entered) != bool(asked):
            raise Refusal(NOT_AWAITED)
        if isinstance(given, Entered):
            attempt.give(given.face.sides, given.face.value, given.source, given.face.count, given.face.place)
        else:
            attempt.answer(given.value)
        self.intent = replace(self.intent, given=(*self.intent.given, given), touched=True)
        if not asked or attempt.open_throw is not asked:
            self._requests, self._given_before = self._requests + 1, len(self.intent.given)
        if isinstance(self.work, Replay):
            self.work.resume()

    def take_back(self) -> None:
        assert self.attempt and self.attempt.open_throw
        self.attempt.open_throw.take_back()
        self.intent = replace(self.intent, given=self.intent.given[:-1])


def asked_by(attempt: Attempt) -> object:
    """What it asks for, and what hangs on that, for comparing with another attempt."""
    if not (open_throw := attempt.open_throw):
        return attempt.title, attempt.question and (attempt.question.key, attempt.question.text)
    throw = open_throw.throw
    return attempt.title, open_throw.handfuls, open_throw.wanted(), throw.how, throw.why, open_throw.odds
