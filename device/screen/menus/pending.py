"""The screen for whatever the table is waiting for: dice, an answer, or leave to amend."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from device.screen.drawing.model import Line, NumberView, Row, View
from device.screen.editors.base import ValueRequest
from device.screen.editors.by_kind import edit
from device.screen.editors.number import NumberEditor
from device.screen.menu import DISCARD, Dialog, Item, item
from device.screen.menus.fix_face import fix_a_face
from device.screen.menus.throw import ThrowScreen
from device.screen.menus.waiting import cancel_key
from device.screen.navigation import Key, Navigator, Screen
from device.table import shown
from device.table.campaign import Table
from device.table.commands import Amend, Answer, Command, Confirm
from rules.engine.answers import SomeFaces
from rules.engine.requests import Question
from rules.schema.kinds import Halves, Whole
from rules.words import figure

APPLY, OTHER, ANOTHER = ("apply",), ("other",), ("another",)


def request_identity(table: Table | None) -> tuple[object, ...]:
    """Objects whose identity tells one request from the next."""
    if table and table.attempt:
        return table.attempt.play, table.attempt.open_throw or table.attempt.question
    return (table.proposal,) if table and table.proposal else ()


def pending_screen(nav: Navigator) -> Screen:
    attempt = nav.seated.attempt
    if not attempt:
        return ProposalScreen(nav)
    if attempt.open_throw:
        return ThrowScreen(nav, attempt, attempt.open_throw)
    assert attempt.question
    match attempt.question.kind:
        case Whole() | Halves():
            return NumberQuestion(nav, attempt.question)
        case SomeFaces():
            return DiceQuestion(nav, attempt.question)
    return ChoiceQuestion(nav, attempt.question)


def ask_to_displace(nav: Navigator, why: str, command: Command) -> None:
    """The question names one throw, so the answer cancels no other."""
    seen = nav.host.snapshot.seen

    def go_on() -> None:
        nav.back()
        nav.do(replace(command, displace=nav.host.snapshot.seen.prompt == seen.prompt))

    answers = [item("Wait for it", nav.back), item("Cancel it, and go on", go_on, key=DISCARD)]
    nav.open(Dialog(nav, "A throw is in progress", why, answers, tone="warn"))


def _waiting(nav: Navigator) -> shown.Waiting:
    waiting = nav.view.waiting()
    assert waiting
    return waiting


class Waiting(Dialog):
    replies = True

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav, "", "")

    def refresh(self) -> None:
        super().refresh()
        waiting = _waiting(self.nav)
        self.title, self.question = waiting.title, waiting.ask
        self.lines = (Line(waiting.warning, tone="bad"),) if waiting.warning else ()
        self.tone = "warn" if waiting.warning else "neutral"

    def keys(self) -> list[Key]:
        looking = self.nav.look_key(_waiting(self.nav).secret)
        return [*self.choosing(), self.more(), cancel_key(self.nav), *looking]


class ChoiceQuestion(Waiting):
    def __init__(self, nav: Navigator, asked: Question) -> None:
        super().__init__(nav)
        assert nav.seated.attempt
        self.asked, self._draft = asked, nav.view.draft(nav.seated.attempt.step)
        self.point_at(("say", asked.default))

    def build(self) -> Iterator[Item]:
        nav, asked = self.nav, self.asked
        picks = self._draft.picks(asked.kind)
        for pick in picks:
            yield item(pick.label, partial(nav.do, Answer(pick.value)), pick.note, ("say", pick.value))
        if not picks:
            request = ValueRequest(asked.text, asked.kind, asked.default, self._draft, self, self._answer)
            yield item("Answer…", partial(edit, nav, request), key=OTHER)

    def _answer(self, value: Any) -> None:
        self.nav.do(Answer(value))


class DiceQuestion(Waiting):
    """Which of the dice to pick up."""

    def __init__(self, nav: Navigator, asked: Question) -> None:
        super().__init__(nav)
        assert isinstance(asked.kind, SomeFaces)
        self.asked, self.faces = asked, asked.kind.thrown or ()
        self.ticked: set[int] = set()
        for face in asked.default or ():
            self.ticked.add(
                next(n for n, each in enumerate(self.faces) if each == face and n not in self.ticked)
            )

    def build(self) -> Iterator[Item]:
        for place, face in enumerate(self.faces):
            row = Row(f"Die showing {figure(face)}", mark="ticked" if place in self.ticked else "unticked")
            yield Item(("die", place), row, partial(self.ticked.symmetric_difference_update, {place}))
        yield Item(APPLY, Row("Done" if self.ticked else "None", mark="go"), self._done)

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("roll", "Done", self._done)]

    def _done(self) -> None:
        self.nav.do(Answer([self.faces[place] for place in sorted(self.ticked)]))


class NumberQuestion(NumberEditor):
    replies = True

    def __init__(self, nav: Navigator, asked: Question) -> None:
        request = ValueRequest("", asked.kind, asked.default, None, self, lambda value: nav.do(Answer(value)))
        super().__init__(nav, request)
        self.asked = asked

    def refresh(self) -> None:
        self.title = _waiting(self.nav).title

    def view(self) -> View:
        view, waiting = super().view(), _waiting(self.nav)
        assert isinstance(view, NumberView)
        return replace(view, label=waiting.ask, hint=waiting.warning or view.hint)

    def keys(self) -> list[Key]:
        usual = super().keys()
        others = [key for key in usual if key.button != "back"]
        return [*others, cancel_key(self.nav), *self.nav.look_key(_waiting(self.nav).secret)]


class ProposalScreen(Waiting):
    def build(self) -> Iterator[Item]:
        nav, last = self.nav, self.nav.last_command
        yield item("Amend", partial(nav.do, Confirm()), key=APPLY)
        yield item("Leave it", cancel_key(nav).run)
        if isinstance(last, Amend) and last.faces and _waiting(nav).owner.place == "box":
            entry = nav.seated.save.entry(last.seq)
            if entry and len(entry.report.faces) > 1:
                yield item(
                    "Fix another face", partial(fix_a_face, nav, last.seq, fixed=last.faces), key=ANOTHER
                )

    def refresh(self) -> None:
        super().refresh()
        summary = _waiting(self.nav).summary
        assert summary
        told = (*summary.reasons, *(summary.changes or (Line("No sheet changes"),)))
        self.lines = (Line("This touches a secret roll: hold up to look"),) if summary.veiled else told
        self.tone = "warn"
