"""Turns a command into what the table does, and holds a player to what players may do."""

from msgspec.structs import replace

from device.table import commands as c
from device.table import rights
from device.table.campaign import Table
from device.table.commands import Command, Denied, Stale, Typed
from device.table.forecast import refusal
from device.table.view import View
from device.table.viewer import Maker
from rules.dice.faces import check_face
from rules.engine import amend
from rules.engine.amend import Correction
from rules.engine.attempt import Attempt
from rules.engine.open_throw import OpenThrow
from rules.engine.report import Report
from rules.engine.steps import reread
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Words


def permit(view: View, command: Command) -> Command:
    """A player's command, with nothing in it that only the GM may give."""
    sight, request = view.sight, view.snapshot.request
    match command:
        case c.Begin():
            step = rights.read(sight, command.step)
            try:
                Attempt(sight.game, sight.whole, step)
            except (Refusal, Mistake) as error:
                raise Refusal(refusal(sight, step, str(error))) from None
            return c.Begin(step, id=command.id)
        case c.Amend():
            if replace(command, id="", seen=None) not in [each.command for each in view.offers()]:
                raise Denied(f"That is not on offer to {sight.me}")
        case c.Cancel():
            if not (request and rights.may_cancel(sight, request)):
                raise Denied("Only the GM can cancel this now")
        case c.TakeBack():
            if not (request and rights.may_take_back(sight, request)):
                raise Denied("Only the GM can take that face back")
        case c.Give() | c.RollForMe() | c.Answer():
            if not (request and rights.may_reply(sight, request)):
                raise Denied(f"The table is not waiting for {sight.me}")
            return replace(command, source="") if isinstance(command, c.Give) else command
        case _:
            raise Denied("Only the GM's link can do that")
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
            _check(attempt.open_throw, command.faces)
            for face in command.faces:
                table.give(face.sides, face.value, command.source or maker.place, face.count)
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
            raise Refusal("The table is not waiting for that")


def _check(open_throw: OpenThrow, faces: tuple[Typed, ...]) -> None:
    """All first, so that a spare face cannot run into the next throw."""
    due = {handful.sides: handful for handful in open_throw.go().values()}
    left = {sides: handful.count for sides, handful in due.items()}
    for face in faces:
        if face.count > left.get(face.sides, 0):
            raise Mistake(f"that is more d{face.sides} than the table is waiting for")
        if face.count > 1 and not due[face.sides].summed:
            raise Mistake(f"each d{face.sides} counts here, so a sum cannot be used")
        check_face(face.sides, face.value, face.count)
        left[face.sides] -= face.count


def _correction(report: Report, command: c.Amend, maker: Maker) -> Correction:
    if any(place >= len(report.faces) for place in command.faces) or any(
        place >= len(report.answers) for place in command.answers
    ):
        raise Refusal("That action has no such die or answer")
    if command.strike:
        return amend.STRIKE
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
