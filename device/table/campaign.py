"""One campaign in play. Only one thread may use it.

`state` is always what is on disk: it changes after a write has been synced, never before. At most one action
is pending, and anything else that writes cancels it. Every method may raise a Refusal or a Mistake (nothing
changed) or a Problem (the disk failed, and nothing changed).
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, takewhile
from typing import Self

from device.games import AnyGame
from device.storage.database import damaged, explained
from device.storage.parts import applied, patch_between, side
from device.storage.savefile import Entry, SaveFile
from rules.dice.faces import Face
from rules.engine.amend import FURTHEST_BACK, Correction
from rules.engine.answers import Say
from rules.engine.attempt import Attempt
from rules.engine.changes import changes
from rules.engine.display import Line
from rules.engine.replay import Replay
from rules.engine.report import Report, Step
from rules.engine.state import State
from rules.errors import Mistake, Refusal

Standing = Say | None


class Table:
    def __init__(self, save: SaveFile) -> None:
        self.save = save
        self.game, self.state = save.load()
        self.name, self.revision = save.header.name, save.header.revision
        self.latest: Report | None = None  # what the last write did
        self.attempt: Attempt | None = None  # waits for dice or an answer
        self.proposal: Report | None = None  # an amendment that waits for `confirm`
        self._replay: Replay | None = None
        self._replayed_from: Entry | None = None
        self._replacing = False

    @classmethod
    def start(cls, save: SaveFile, game: AnyGame, state: State, name: str) -> Self:
        save.start(game.id, state, name)
        return cls(save)

    @contextmanager
    def _trusting_the_file(self) -> Iterator[None]:
        try:
            with explained(self.save.path):
                yield
        except (LookupError, TypeError, Mistake) as error:
            raise damaged(self.save.path, error) from None

    @property
    def pending(self) -> bool:
        return bool(self.attempt or self.proposal)

    def cancel(self) -> None:
        self.attempt = self.proposal = self._replay = None

    def rename(self, name: str) -> None:
        self.save.rename(name)
        self.name = name

    # An action

    def begin(self, step: Step, faces: Iterable[Face] = (), standing: Standing = None) -> None:
        """The step must come from `read_step`. One that asks for nothing is saved at once."""
        self.take_up(Attempt(self.game, self.state, step, faces, standing=standing))

    def take_up(self, attempt: Attempt) -> None:
        assert attempt.before is self.state
        self.cancel()
        self.attempt = attempt
        self._settle()

    def give(self, sides: int, value: int, source: str, count: int = 1) -> None:
        """An impossible face is a Mistake, and the throw still waits."""
        self._reply(lambda attempt: attempt.give(sides, value, source, count))

    def roll_for_me(self) -> None:
        from random import SystemRandom  # most tables never ask

        assert self.attempt and self.attempt.open_throw
        for sides in self.attempt.open_throw.due():
            self.give(sides, SystemRandom().randint(1, sides), "box")

    def answer(self, value: object) -> None:
        self._reply(lambda attempt: attempt.answer(value))

    def _reply(self, reply: Callable[[Attempt], None]) -> None:
        assert self.attempt
        try:
            reply(self.attempt)
        except Exception:
            if not (self.attempt.open_throw or self.attempt.question):  # the procedure itself gave up
                self.cancel()
            raise
        self._settle()

    def _settle(self) -> None:
        if self._replay:
            self._replay.resume()
            self.attempt = self._replay.attempt
            if not self.attempt:
                self._replayed(self._replay)
        elif self.attempt and self.attempt.report:
            report, after = self.attempt.report, self.attempt.after
            self.cancel()
            self.save.append(self.revision, report, patch_between(self.state, after))
            self._saved(report, after)

    def _saved(self, report: Report, state: State) -> None:
        self.latest, self.state, self.revision = report, state, self.revision + 1
        self.game = self.game.for_state(state)

    # Undo and redo

    def undo(self) -> None:
        self._turn(self.save.to_undo(), "undo", "Undone")

    def redo(self) -> None:
        self._turn(self.save.to_redo(), "redo", "Redone")

    def _turn(self, entry: Entry | None, verb: str, headline: str) -> None:
        if not entry:
            raise Refusal(f"There is nothing to {verb}")
        self.cancel()
        with self._trusting_the_file():
            parts = side(self.save.patch(entry), forward=verb == "redo")
            state = applied(self.game, self.state, parts)
        changed = changes(self.game.for_state(state), self.state, state)
        report = entry.report
        what = () if report.title.endswith(report.headline) else (Line(f"The result was: {report.headline}"),)
        self.save.turn(self.revision, entry, verb == "redo", parts)
        self._saved(
            Report(Step(verb), report.title, headline, reasons=what, changes=changed, secret=report.secret),
            state,
        )

    # Corrections

    def rewound(self, entry: Entry) -> tuple[State, list[Report]]:
        """The state before an entry of the story, and the reports from it onwards."""
        since = list(islice(takewhile(lambda each: each.seq >= entry.seq, self.save.story()), FURTHEST_BACK))
        if not since or since[-1].seq != entry.seq:
            raise Refusal(f"Only the last {FURTHEST_BACK} actions that still stand can be amended")
        with self._trusting_the_file():
            state = self.save.rewound(self.game, self.state, since)
        return state, [each.report for each in reversed(since)]

    def amend(self, entry: Entry, correction: Correction, standing: Standing = None) -> None:
        """Ends in a `proposal`, once any missing dice are in."""
        self._correct(entry, correction, standing, replacing=False)

    def replace_last(self, correction: Correction) -> None:
        """Plays the last action again. The two count as one, so one undo takes it all back."""
        entry = self.save.to_undo()
        if not entry or entry.amends_from is not None or not correction.report:
            raise Refusal("There is no action to play again")
        self._correct(entry, correction, None, replacing=True)

    def _correct(self, entry: Entry, correction: Correction, standing: Standing, replacing: bool) -> None:
        replay = Replay(self.game, *self.rewound(entry), correction, standing)
        self.cancel()
        self._replay, self._replayed_from, self._replacing = replay, entry, replacing
        self._settle()

    def _replayed(self, replay: Replay) -> None:
        if not self._replacing:
            self.proposal = replay.summary(self.state)
            return
        (again,), entry = replay.redone, self._replayed_from
        assert again.report and entry
        self.cancel()
        own, net = patch_between(again.before, again.after), patch_between(self.state, again.after)
        self.save.replace(self.revision, entry, again.report, own, net)
        self._saved(again.report, again.after)

    def confirm(self) -> None:
        summary, replay, entry = self.proposal, self._replay, self._replayed_from
        assert summary and replay and entry
        self.cancel()
        redone = (
            (each.report, patch_between(each.before, each.after)) for each in replay.redone if each.report
        )
        self.save.amend(self.revision, entry.seq, summary, patch_between(self.state, replay.state), redone)
        self._saved(summary, replay.state)
