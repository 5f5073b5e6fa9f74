"""One campaign in play. Only one thread may use it, and front ends change it only through the Host.

`state` is always what is on disk, and at most one action is pending. Every method may raise a Refusal or a
Mistake, or a Problem if the disk failed. Within `changing`, nothing has then changed.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, takewhile
from random import SystemRandom
from typing import Self

from msgspec.structs import replace

from device.storage.patches import applied, patch_between, side
from device.storage.savefile import Entry, SaveFile
from device.table.commands import Typed
from device.table.evenings import Evening, evenings, numbered
from device.table.pauses import Pause
from device.table.pending import Amending, Answered, Entered, Intent, Pending
from device.table.story import turned
from device.table.viewer import BOX, SCRIPT, Maker
from rules.common.evenings import NAME, START
from rules.dice.faces import faces_of
from rules.engine.amend import FURTHEST_BACK, Correction
from rules.engine.answers import Say
from rules.engine.attempt import Attempt
from rules.engine.changes import changes
from rules.engine.game import AnyGame
from rules.engine.replay import Progress, Replay
from rules.engine.report import Report, Step
from rules.engine.state import State
from rules.errors import Refusal


def since(save: SaveFile, seq: int) -> list[Entry]:
    """The story from that entry onwards, newest first."""
    entries = list(islice(takewhile(lambda each: each.seq >= seq, save.story()), FURTHEST_BACK))
    if not entries or entries[-1].seq != seq:
        raise Refusal(f"Only the last {FURTHEST_BACK} actions that still stand can be amended")
    return entries


class Table:
    def __init__(self, save: SaveFile) -> None:
        self.save = save
        self.game, self.state = save.load()
        self.pending: Pending | None = None
        self.pause: Pause | None = None
        self.progress: Progress | None = None  # hears how a long amendment is getting on
        last = save.to_undo()
        self.latest: Report | None = save.kept("latest", Report) or (last.report if last else None)

    @classmethod
    def start(cls, save: SaveFile, game: AnyGame, state: State, name: str) -> Self:
        save.start(game.id, state, name)
        return cls(save)

    @property
    def name(self) -> str:
        return self.save.header.name

    @property
    def revision(self) -> int:
        return self.save.header.revision

    @property
    def attempt(self) -> Attempt | None:
        """The one that waits for dice or an answer."""
        return self.pending.attempt if self.pending else None

    @property
    def proposal(self) -> Report | None:
        """An amendment that waits for `confirm`."""
        return self.pending.proposal if self.pending else None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One commit for all that is done within, and for the action that is then pending."""
        was, pending = (self.game, self.state, self.latest, self.pause), self.pending
        intent = pending and pending.intent
        try:
            with self.save.transaction():
                yield
                kept = self.pending and self.pending.intent
                self.save.keep("throw", None if kept and kept.owner == SCRIPT else kept)
        except BaseException:
            self.game, self.state, self.latest, self.pause = was
            self.pending = self.played(intent) if intent and pending and pending.spoiled(intent) else pending
            raise

    # An action or an amendment

    def begin(self, step: Step, standing: Say | None = None, owner: Maker = BOX) -> None:
        """The step must come from `read_step`. One that asks for nothing is saved at once."""
        if step.action == START:
            step = numbered(step, self._evening())
        self._take_up(Intent(_token(), owner, step, None, dict(standing or {}), self.state.secret))

    def amend(
        self,
        entry: Entry,
        correction: Correction,
        standing: Say | None = None,
        owner: Maker = BOX,
        at_once: bool = False,
    ) -> None:
        """Ends in a `proposal`, once any missing dice are in."""
        amending = Amending(entry.seq, correction, at_once)
        self._take_up(Intent(_token(), owner, Step("amend"), amending, dict(standing or {})))

    def _take_up(self, intent: Intent) -> None:
        self.pending = self.played(intent)
        self._settle()

    def played(self, intent: Intent) -> Pending:
        """As far as it has got, on the table as it is now."""
        if not (amending := intent.amending):
            secret = intent.secret or self.state.secret
            attempt = Attempt(self.game, self.state, intent.step, intent.faces, (), intent.say, secret)
            return Pending(replace(intent, secret=secret), attempt, self.state)
        entries = since(self.save, amending.seq)
        start = self.save.rewound(self.game, self.state, entries)
        reports = [each.report for each in reversed(entries)]
        replay = Replay(self.game, start, reports, amending.correction, intent.say, self.progress)
        return Pending(intent, replay, self.state, entries[::-1])

    def give(self, sides: int, value: int, source: str, count: int = 1, place: int | None = None) -> None:
        """An impossible face is a Mistake, and the throw still waits."""
        assert self.attempt and self.attempt.open_throw
        self._take(Entered(Typed(sides, value, count, place), source, self.attempt.open_throw.thrower()))

    def roll_for_me(self) -> None:
        """All of the present thrower's dice, and any that those call for."""
        open_throw, chance = self.attempt.open_throw if self.attempt else None, SystemRandom()
        assert open_throw
        thrower = open_throw.thrower()
        while not open_throw.complete and open_throw.thrower() == thrower:
            sides = open_throw.next.sides
            self.give(sides, chance.choice(faces_of(sides)), "box")

    def answer(self, value: object) -> None:
        self._take(Answered(value))

    def take_back(self) -> None:
        assert self.pending and self.pending.last_face
        self.pending.take_back()

    def adjust(self, step: Step) -> None:
        """The faces that are in are kept wherever they still fit."""
        assert self.pending and self.attempt
        open_throw = self.attempt.open_throw
        faces = (*self.attempt.thrown, *(open_throw.entered if open_throw else ()))
        self._take_up(replace(self.pending.intent, token=_token(), step=step, faces=faces, given=()))

    def cancel(self) -> None:
        self.pending = None

    def _take(self, given: Entered | Answered) -> None:
        assert self.pending
        try:
            self.pending.take(given)
        finally:
            if self.pending.given_up:
                self.cancel()
        self._settle()

    def _settle(self) -> None:
        pending = self.pending
        if not pending or pending.attempt:
            return
        if isinstance(pending.work, Attempt):
            report, after = pending.work.report, pending.work.after
            assert report
            self.cancel()
            if self.pause and self.pause.over and report.step.action != NAME:
                self.pause = self.pause.anew()
                if report.step.action != START and self._evening().played:
                    after = replace(after, evening=self._start_an_evening())
            self.save.append(self.revision, report, patch_between(self.state, after))
            self._saved(report, after)
        elif pending.needs_no_leave:
            self.confirm()

    def _evening(self) -> Evening:
        """Only as much of it as shows whether it has been played."""
        return next(evenings(self.game, self.state.evening, islice(self.save.story(), FURTHEST_BACK)))

    def _start_an_evening(self) -> int:
        """As an entry of its own, just before its first action, so that Undo on waking means what it did."""
        report = Attempt(self.game, self.state, Step(START)).report
        assert report
        after = replace(self.state, evening=report.result["evening"])
        self.save.append(self.revision, report, patch_between(self.state, after))
        self.state = after
        return after.evening

    def confirm(self) -> None:
        pending = self.pending
        assert pending and pending.proposal and isinstance(pending.work, Replay)
        replay, first = pending.work, pending.entries[0]
        net = patch_between(self.state, replay.state)
        redone = (
            (each.report, patch_between(each.before, each.after), pending.entries[place])
            for each, place in zip(replay.redone, replay.places, strict=True)
            if each.report
        )
        self.cancel()
        if pending.needs_no_leave and first == self.save.to_undo():  # the two then count as one action
            report, own, _ = next(redone)
            self.save.replace(self.revision, first, report, own, net)
            self._saved(report, replay.state)
        else:
            self.save.amend(self.revision, first.seq, pending.proposal, net, redone)
            again = pending.needs_no_leave and replay.redone[0].report
            self._saved(again or pending.proposal, replay.state, keep=True)

    # Undo and redo

    def undo(self) -> None:
        self._turn(self.save.to_undo(), forward=False)

    def redo(self) -> None:
        self._turn(self.save.to_redo(), forward=True)

    def _turn(self, entry: Entry | None, forward: bool) -> None:
        if not entry:
            raise Refusal(f"There is nothing to {'redo' if forward else 'undo'}")
        self.cancel()
        parts = side(self.save.patch(entry), forward)
        state = applied(self.game, self.state, parts)
        report = turned(entry, forward, changes(self.game.for_state(state), self.state, state))
        self.save.turn(self.revision, entry, forward, parts)
        self._saved(report, state, keep=True)

    def _saved(self, report: Report, state: State, keep: bool = False) -> None:
        """A report that is not the log's last is kept beside it, to be shown after a restart."""
        self.save.keep("latest", report if keep else None)
        self.pause = self.pause and self.pause.after_a_write(self.save)
        self.latest, self.state, self.game = report, state, self.game.for_state(state)


def _token() -> str:
    return os.urandom(6).hex()
