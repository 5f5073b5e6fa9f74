"""Turns a command into what the table does, and holds a player to what players may do."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from device.table import commands as c
from device.table import rights
from device.table.campaign import Table
from device.table.commands import Command, Denied, Stale, Typed, Written
from device.table.forecast import refusal
from device.table.pending import Intent, asked_by
from device.table.view import View
from device.table.viewer import Maker
from rules.dice.faces import die_name
from rules.dice.typed import read_entry
from rules.engine import amend
from rules.engine.amend import Correction
from rules.engine.attempt import Attempt
from rules.engine.open_throw import OpenThrow
from rules.engine.report import Report
from rules.engine.state import State
from rules.engine.steps import reread
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Words

NOT_SECRET = "That was not a secret roll"


def permit(view: View, command: Command) -> Command:
    """A player's command, with nothing in it that only the GM may give."""
    access, request = view.access, view.snapshot.request
    match command:
        case c.Begin():
            step = rights.read(access, command.step)
            try:
                Attempt(access.game, access.whole, step)
            except (Refusal, Mistake) as error:
                raise Refusal(refusal(access, step, str(error))) from None
            return c.Begin(step, id=command.id)
        case c.Amend():
            if replace(command, id="", seen=None) not in [each.command for each in view.offers()]:
                raise Denied(f"That is not on offer to {access.me}")
        case c.Cancel():
            if not (request and rights.may_cancel(access, request)):
                raise Denied("Only the GM can cancel this now")
        case c.TakeBack():
            if not (request and rights.may_take_back(access, request)):
                raise Denied("Only the GM can take that face back")
        case c.Give() | c.TypeFaces() | c.RollForMe() | c.UseThrown() | c.Answer():
            if not (request and rights.may_reply(access, request)):
                raise Denied(f"The table is not waiting for {access.me}")
            return replace(command, source="") if isinstance(command, c.Give) else command
        case _:
            raise Denied(c.GM_ONLY)
    return command


def apply(table: Table, command: Command, maker: Maker) -> None:
    pending, attempt = table.pending, table.attempt
    match command:
        case c.Begin():
            table.begin(reread(table.game, table.state, command.step), command.say, maker)
        case c.Undo():
            table.undo()
        case c.Redo():
            table.redo()
        case c.Amend():
            entry = table.save.entry(command.seq)
            if not entry or entry.status != "live":
                raise Stale("That action has been undone or amended since, so this was not done. Look again")
            table.amend(entry, _correction(entry.report, command, maker), command.say, maker, command.at_once)
        case c.RenameCampaign():
            table.save.rename(Words().read(command.name))
        case c.Give() if attempt and attempt.open_throw:
            _give(table, attempt.open_throw, command.faces, command.source or maker.place)
        case c.TypeFaces() if attempt and attempt.open_throw:
            _give(table, attempt.open_throw, _read(attempt.open_throw, command.handfuls), maker.place)
        case c.RollForMe() if attempt and attempt.open_throw:
            table.roll_for_me()
        case c.Answer() if attempt and attempt.question:
            table.answer(attempt.question.kind.read(command.value))
        case c.TakeBack() if pending and pending.last_face:
            table.take_back()
        case c.Adjust() if pending and not pending.intent.amending:
            step = reread(table.game, table.state, command.step)
            if (step.action, step.who) != (pending.intent.step.action, pending.intent.step.who):
                raise Refusal("Only the options can be changed. Cancel it, and begin again")
            table.adjust(step)
        case c.Confirm() if table.proposal:
            table.confirm()
        case c.Cancel() if pending:
            table.cancel()
        case _:
            raise Refusal(c.NOT_AWAITED)


def carries_on(table: Table, intent: Intent, asked: object, before: State, command: Command) -> bool:
    """Takes the pending action up again after another command, if it still asks just what it did."""
    turn, now = (state.scene and (state.scene.turn, state.scene.round) for state in (before, table.state))
    if table.pending or intent.amending or isinstance(command, c.Undo | c.Redo) or turn != now:
        return False
    if any(name not in table.state.sheets for name in intent.step.who):
        return False
    with suppress(Refusal, Mistake, KeyError):
        again = table.played(intent)
        if again.attempt and asked_by(again.attempt) == asked:
            table.pending = again
    return table.pending is not None


def _read(open_throw: OpenThrow, written: tuple[Written, ...]) -> list[Typed]:
    wanted = open_throw.wanted()
    if any(each.place not in wanted for each in written):
        raise Stale("Those dice came in from elsewhere just then, so yours were not entered")
    faces = [
        Typed(wanted[each.place].sides, value, count, each.place)
        for each in written
        for value, count in read_entry(wanted[each.place], each.faces, each.total)
    ]
    if not faces:
        raise Mistake("type what the dice show first")
    return faces


def _give(table: Table, open_throw: OpenThrow, faces: Sequence[Typed], source: str) -> None:
    """Each finds its place before any is entered, so that a spare one cannot run into the next throw."""
    wanted, placed = open_throw.wanted(), []
    left = {place: handful.count for place, handful in wanted.items()}
    for face in faces:
        fitting = (at for at in wanted if wanted[at].sides == face.sides and left[at] >= face.count)
        if (place := next((at for at in fitting if face.place in (None, at)), None)) is None:
            raise Mistake(f"that is more {die_name(face.sides)} than the table is waiting for")
        left[place] -= face.count
        placed.append((face, place))
    for face, place in placed:
        table.give(face.sides, face.value, source, face.count, place)


def _correction(report: Report, command: c.Amend, maker: Maker) -> Correction:
    if any(place >= len(report.faces) for place in command.faces) or any(
        place >= len(report.answers) for place in command.answers
    ):
        raise Refusal("That action has no such die or answer")
    if command.strike:
        return amend.STRIKE
    if command.reveal and not report.secret:
        raise Refusal(NOT_SECRET)
    if command.reveal:
        return amend.revealed(report)
    if command.step:
        return amend.with_step(report, command.step)
    if command.answers:
        ((place, value),) = command.answers.items()
        return amend.with_answer(report, place, value)
    if not command.faces:
        raise Refusal("Nothing was changed")
    return amend.with_faces(report, command.faces, command.source or maker.place)
