"""Plays a scenario's moves on the real daemon, the shortest way that a player has."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from device.events import Job
from device.scenarios import routes
from device.scenarios.frames import photographer
from device.scenarios.moves import Amendment, Move
from device.scenarios.playback import Played
from device.scenarios.screen_input import NoSuchLine
from device.scenarios.simulated_box import Rig
from device.scenarios.step_input import StepInput
from device.screen.console import REACTION
from device.screen.menu import Menu
from device.screen.menus import form, history, pending
from device.screen.menus.result import Refused, ResultScreen
from device.screen.menus.start_action import CONFIRM
from device.screen.menus.throw import ThrowScreen
from device.table.applying import NOT_SECRET
from device.table.campaign import Table
from device.table.commands import Amend, Begin
from device.table.draft import Draft
from device.table.evenings import is_folded
from device.table.shown import Item
from device.table.viewer import GM_PHONE
from rules.engine.answers import KnownAnswers, Say
from rules.engine.attempt import Attempt
from rules.engine.report import Step
from rules.engine.requests import Question
from rules.errors import Refusal


class DevicePlayer(StepInput):
    _begun = False  # the present move was begun along with the last

    @classmethod
    def at_new_rig(cls, frames: Path | None = None, four_buttons: bool = False) -> Self:
        rig = Rig(four_buttons=four_buttons)
        if frames:
            rig.on_frame.append(photographer(rig, frames))
        return cls(rig)

    def close(self) -> None:
        self.rig.close()

    def sit(self, table: Table) -> Callable[[Played], tuple[str | None, int]]:
        if self.console.table and self.console.table.save is table.save:
            self.console.host.table = None  # the next scenario goes on with this file, so it stays open
        self.rig.seat(table)
        return lambda planned: self.play(planned.move, planned.following)

    def play(self, move: Move, following: Step | None = None) -> tuple[str | None, int]:
        """The refusal, if any, and the presses. One press may begin a turn and the `following` step too."""
        self.rig.presses, revision = 0, self.console.seated.revision
        turning = self.console.view.next_turn()
        if (
            following
            and turning
            and move.step == turning.step
            and (key := routes.ahead(self.console, following))
        ):
            self.choose(key)
            self._begun = True
            return None, self.rig.presses
        try:
            self._begin(move)
            self._see_through(move)
        except Refusal as refusal:  # seen on the screen: there is no such line to choose
            return str(refusal), self.rig.presses
        top = self.console.top
        if isinstance(top, Refused) and top.problem:
            raise top.problem
        assert isinstance(top, Refused) or self.console.seated.revision > revision, top
        return top.reason if isinstance(top, Refused) else None, self.rig.presses

    def _begin(self, move: Move) -> None:
        begun, self._begun = self._begun, False
        if self.console.seated.pending and not begun:  # left in the save file by a box
            self.go_home()
        if move.amendment:
            self._amend(move.amendment)
        elif move.step.action == "undo":
            self._home_key("undo")
        elif move.step.action == "redo":
            self._go_to_page("redo")
        elif move.step.action == "update_game":  # a whole file, which reaches a box as it would from a phone
            self.go_home()
            self.rig.send(Job(lambda: self._upload(move.step)))
            self.rig.wait(REACTION)
        else:
            wanted = self.console.view.draft(move.step)
            with _refused_if_not_offered(wanted, move.step):
                if not begun:
                    self.go_to(move.step)
                self._fill(wanted)

    def _upload(self, step: Step) -> None:
        self.console.host.do(Begin(step), GM_PHONE)

    def _see_through(self, move: Move) -> None:
        faces, table = iter(move.faces), self.console.seated
        asking, asked = None, Counter[str]()
        while True:
            match top := self.console.top:
                case ThrowScreen():
                    self.face(next(faces))
                case pending.ChoiceQuestion() | pending.NumberQuestion() | pending.DiceQuestion():
                    if table.attempt is not asking:
                        asking, asked = table.attempt, Counter()
                    assert asking
                    times = sum(each.key == top.asked.key for each in asking.answers)
                    self._answer(
                        _said(move.say, top.asked, asked[top.asked.key] if move.amendment else times)
                    )
                    asked[top.asked.key] += 1
                case pending.ProposalScreen():
                    self.choose(pending.APPLY)
                case _ if self.offers(CONFIRM):
                    self.choose(CONFIRM)
                case ResultScreen() if not move.amendment and self._take_luck(move):
                    pass
                case _:
                    return

    def _answer(self, value: Any) -> None:
        match top := self.console.top:
            case pending.DiceQuestion():
                left = list(value)
                for place, face in enumerate(top.faces):
                    if (face in left) != (place in top.ticked):
                        self.choose(("die", place))
                    if face in left:
                        left.remove(face)
                self.choose(pending.APPLY)
            case pending.ChoiceQuestion() if self.offers(("say", value)):
                self.choose(("say", value))
            case pending.ChoiceQuestion():
                self.choose(pending.OTHER)
                self.give(value)
            case _:
                self.give(value)

    def _take_luck(self, move: Move) -> bool:
        """A question that was not asked is a key on the result."""
        report = self.console.seated.latest
        answers = report.answers if report and report.step.action == move.step.action else ()
        for place, answer in enumerate(answers):
            times = sum(each.key == answer.key for each in answers[:place])
            if answer.offer and _said(move.say, Question(answer.key, "", False), times):
                with self._looking(self.on(ResultScreen).result.veiled):
                    self.choose(next(each.key for each in self.on(Menu).items if _revises(each.line, place)))
                return True
        return False

    @contextmanager
    def _looking(self, needed: bool) -> Iterator[None]:
        if needed:
            self.rig.push("up")
            self.rig.wait(1)
        yield
        if needed:
            self.rig.release("up")

    def _amend(self, amendment: Amendment) -> None:
        self._go_to_page("history")
        seq = amendment.entry(self.console.seated).seq
        folded = is_folded(self.console.seated.game, amendment.entry(self.console.seated).report)
        while not self.offers(("entry", seq)):
            if folded and self.on(history.History).folded:
                self.rig.hold("ok")
                continue
            self.choose(history.EARLIER)
        self.choose(("entry", seq))
        if amendment.face is not None:
            self.choose("fix")
            if self.offers(("face", amendment.place)):
                self.choose(("face", amendment.place))
            self.face(amendment.face)
        elif amendment.step:
            self.choose("change")
            draft = self.on(form.Form).draft
            wanted = Draft(draft.game, draft.state, amendment.step)
            with _refused_if_not_offered(wanted, amendment.step):
                self._fill(wanted)
        elif amendment.reveal and not self.offers("reveal"):
            raise Refusal(NOT_SECRET)
        else:
            self.choose("reveal" if amendment.reveal else "strike")


@contextmanager
def _refused_if_not_offered(draft: Draft, step: Step) -> Iterator[None]:
    """The box does not list a weapon that is not there. The rules say why."""
    try:
        yield
    except NoSuchLine:
        Attempt(draft.game, draft.state, step)
        raise


def _said(say: Say, question: Question, times_before: int) -> Any:
    known = KnownAnswers((), say)
    said = [known.to(question, "", "") for _ in range(times_before + 1)][-1]
    return question.default if said is None else said


def _revises(line: Item | None, place: int) -> bool:
    return bool(line and isinstance(line.command, Amend) and line.command.answers == {place: True})
