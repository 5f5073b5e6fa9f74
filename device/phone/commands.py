"""Carries out a phone's commands, on the table's thread: allowed, not yet done, not stale, and then done."""

from collections import OrderedDict
from typing import TYPE_CHECKING

from device.errors import Problem
from device.phone import campaigns, protocol
from device.phone.limits import REMEMBERED_COMMANDS
from device.phone.links import Link, Links
from device.phone.protocol import Denied, Plain, Stale, Typed, failure
from device.phone.sight import Sight, seated
from device.phone.snapshot import Lookout, Snapshot
from device.phone.views import offered_to
from device.table.campaign import Table
from rules.dice.faces import check_face
from rules.engine.amend import STRIKE, with_answer, with_face
from rules.engine.steps import reread
from rules.errors import Mistake, Refusal

if TYPE_CHECKING:
    from device.screen.navigation import Navigator

TYPED = "phone"
_MOVED_ON = (
    "The table changed just before that arrived, so it was not done. Look again, and repeat it if need be"
)


class Desk:
    def __init__(self, console: "Navigator", links: Links, lookout: Lookout) -> None:
        self._console, self._links, self._lookout = console, links, lookout
        self._done: dict[str, OrderedDict[str, Plain]] = {}

    def serve(self, link: Link, command: protocol.Command) -> Plain:
        done = self._done.setdefault(link.key, OrderedDict())
        if command.id not in done:
            try:
                done[command.id] = self._serve(link, command)
            except (Refusal, Mistake) as error:
                return failure(error)
            except Problem as problem:
                if not isinstance(command, protocol.Open):
                    self._console.trouble(problem)
                return failure(Problem("The box could not save that") if link.who else problem)
            if len(done) > REMEMBERED_COMMANDS:
                done.popitem(last=False)
        return done[command.id]

    def _serve(self, link: Link, command: protocol.Command) -> Plain:
        table = self._console.table
        now = self._lookout.look(table)
        if link not in self._links.all:
            raise Denied("This link has been revoked")
        sight = _admitted(link, command, now) if link.who else None
        _require_seen(command, now)
        interrupted = table and (table.attempt or table.proposal)
        if isinstance(command, protocol.Open | protocol.Create | protocol.Rename):
            campaigns.carry_out(self._console, command)
            return {}
        if not table:
            raise Refusal("There is no campaign yet")
        before = table.state
        if sight:
            self._for_player(link.who, sight, table, command, now)
        else:
            _carry_out(table, command)
        answered = isinstance(command, protocol.Reply) and not isinstance(command, protocol.Cancel)
        if interrupted and not answered:
            self._console.notify("Cancelled from a phone")
        return {"joined": [name for name in table.state.sheets if name not in before.sheets and not link.who]}

    def _for_player(
        self, who: str, sight: Sight, table: Table, command: protocol.Command, now: Snapshot
    ) -> None:
        step = now.waiting.step if now.waiting else None
        if isinstance(command, protocol.Reply):
            waiting = now.waiting
            cancels = isinstance(command, protocol.Cancel)
            if not (waiting and (waiting.begun_by == who if cancels else sight.replies(who, waiting))):
                raise Denied(f"The table is not waiting for {who}")
        elif table.pending:
            raise Refusal("The table is waiting for a throw or an answer. Try again after it")
        elif isinstance(command, protocol.Begin):
            step = sight.read(who, command.step)
        elif isinstance(command, protocol.Accept):
            last = now.campaign and now.campaign.to_undo
            open_offer = last and not last.report.secret and command.place < len(last.report.answers)
            if not (last and open_offer and offered_to(last.report, command.place) == who):
                raise Denied(f"Nothing is on offer to {who}")
            step = last.report.step
        assert step
        try:
            _carry_out(table, command)
        except (Refusal, Mistake) as refusal:
            if isinstance(refusal, Mistake) and isinstance(command, protocol.Give):
                raise  # it is about the faces that they typed
            raise Refusal(sight.refusal(step, str(refusal))) from None
        if not isinstance(command, protocol.Reply):
            self._lookout.begun = table.attempt, who


def _admitted(link: Link, command: protocol.Command, now: Snapshot) -> Sight:
    if not (now.campaign and seated(link, now.campaign)):
        raise Denied(f"{link.who} is not at this table")
    gms = not isinstance(command, protocol.Begin | protocol.Accept | protocol.Reply)
    if gms or isinstance(command, protocol.Confirm):
        raise Denied("Only the GM's link can do that")
    return Sight(now.campaign)


def _require_seen(command: protocol.Command, now: Snapshot) -> None:
    """A throw that came and went unfinished does not make a new action stale. One that still waits does."""
    seen, present = command.seen, now.seen
    asked = now.waiting or now.proposal or isinstance(command, protocol.Reply)
    if (seen.seat, seen.revision) != (present.seat, present.revision) or (
        asked and seen.prompt != present.prompt
    ):
        raise Stale(_MOVED_ON)


def _carry_out(table: Table, command: protocol.Command) -> None:
    attempt = table.attempt
    match command:
        case protocol.Begin():
            table.begin(reread(table.game, table.state, command.step))
        case protocol.Undo():
            table.undo()
        case protocol.Redo():
            table.redo()
        case protocol.Accept():
            _accept(table, command.place)
        case protocol.Amend():
            _amend(table, command)
        case protocol.Give() if attempt and attempt.open_throw:
            _give(table, command.faces)
        case protocol.Roll() if attempt and attempt.open_throw:
            table.roll_for_me()
        case protocol.Answer() if attempt and attempt.question:
            table.answer(command.yes)
        case protocol.Confirm() if table.proposal:
            table.confirm()
        case protocol.Cancel() if table.pending:
            table.cancel()
        case _:
            raise Refusal("The table is not waiting for that")


def _give(table: Table, faces: tuple[Typed, ...]) -> None:
    """All are checked first, so that a slip enters none and a spare one cannot run into the next throw."""
    assert table.attempt and table.attempt.open_throw
    due = {handful.sides: handful for handful in table.attempt.open_throw.go().values()}
    left = {sides: handful.count for sides, handful in due.items()}
    for face in faces:
        if face.count > left.get(face.sides, 0):
            raise Mistake(f"that is more d{face.sides} than the table is waiting for")
        if face.count > 1 and not due[face.sides].summed:
            raise Mistake(f"each d{face.sides} counts here, so a sum cannot be used")
        check_face(face.sides, face.value, face.count)
        left[face.sides] -= face.count
    for face in faces:
        table.give(face.sides, face.value, TYPED, face.count)


def _accept(table: Table, place: int) -> None:
    last = table.save.to_undo()
    if not (last and place < len(last.report.answers) and last.report.answers[place].offer):
        raise Refusal("That is not on offer")
    table.replace_last(with_answer(last.report, place, True))


def _amend(table: Table, command: protocol.Amend) -> None:
    entry = table.save.entry(command.seq)
    if not entry or (command.place is not None and command.place >= len(entry.report.faces)):
        raise Refusal("The history has no such action or die")
    struck = command.place is None
    table.amend(
        entry, STRIKE if struck else with_face(entry.report, command.place or 0, command.value, TYPED)
    )
