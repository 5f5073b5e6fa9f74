"""The screen for whatever the table is waiting for: dice, an answer, or leave to amend."""

from functools import partial

from device.screen.drawing.model import Line
from device.screen.menu import Dialog, item
from device.screen.menus.throw import ThrowScreen, title_of
from device.screen.navigation import Key, Navigator, Screen
from device.table.campaign import Table
from rules.engine.attempt import Attempt
from rules.engine.report import Report

APPLY = ("apply",)


def request_of(table: Table | None) -> tuple[object, ...]:
    """Objects whose identity tells one request from the next."""
    if table and table.attempt:
        return table.attempt.play, table.attempt.open_throw or table.attempt.question
    return (table.proposal,) if table and table.proposal else ()


def pending_screen(nav: Navigator) -> Screen:
    table = nav.seated
    if table.proposal:
        return ProposalScreen(nav, table.proposal)
    assert table.attempt
    if table.attempt.open_throw:
        return ThrowScreen(nav, table.attempt, table.attempt.open_throw)
    return QuestionScreen(nav, table.attempt)


class Waiting(Dialog):
    secret = False

    def keys(self) -> list[Key]:
        cancel = Key("back", "Cancel", self.nav.seated.cancel)
        return [*self.choosing(), self.more(), cancel, *self.nav.look_key(self.secret)]


class QuestionScreen(Waiting):
    def __init__(self, nav: Navigator, attempt: Attempt) -> None:
        answer = nav.seated.answer
        answers = [
            item(word, partial(answer, yes), key=("say", yes)) for word, yes in (("Yes", True), ("No", False))
        ]
        super().__init__(nav, "", "", answers)
        assert attempt.question
        self.attempt, self.asked, self.secret = attempt, attempt.question, attempt.before.secret
        self.point_at(("say", self.asked.default))

    def refresh(self) -> None:
        hidden = self.secret and not self.nav.looking
        warning = "" if hidden else self.asked.warning
        self.title = title_of(self.attempt, hidden)
        self.question = "A choice for the GM: hold up to look" if hidden else self.asked.text
        self.lines, self.tone = ((Line(warning, tone="bad"),), "warn") if warning else ((), "neutral")


class ProposalScreen(Waiting):
    def __init__(self, nav: Navigator, summary: Report) -> None:
        table = nav.seated
        answers = [item("Amend", table.confirm, key=APPLY), item("Leave it", table.cancel)]
        super().__init__(nav, "Amendment", "Change the story?", answers, tone="warn")
        self.summary, self.secret = summary, summary.secret

    def refresh(self) -> None:
        changes = self.summary.changes or (Line("No sheet changes"),)
        hidden = self.secret and not self.nav.looking
        self.lines = (
            (Line("This touches a secret roll: hold up to look"),)
            if hidden
            else (*self.summary.reasons, *changes)
        )
