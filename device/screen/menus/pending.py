"""The screen for whatever the table is waiting for: dice, an answer, or leave to amend."""

from functools import partial
from typing import TYPE_CHECKING

from device.screen.drawing.model import Line
from device.screen.menus.menu import Dialog, item
from device.screen.menus.screen import Key, Screen
from device.screen.menus.throw import ThrowScreen, title_of
from device.table.campaign import Table
from rules.engine.attempt import Attempt
from rules.engine.report import Report

if TYPE_CHECKING:
    from device.screen.menus.console import Console

APPLY = ("apply",)


def request_of(table: Table | None) -> tuple[object, ...]:
    """Objects whose identity tells one request from the next."""
    if table and table.attempt:
        return table.attempt.play, table.attempt.open_throw or table.attempt.question
    return (table.proposal,) if table and table.proposal else ()


def pending_screen(console: "Console") -> Screen:
    table = console.seated
    if table.proposal:
        return ProposalScreen(console, table.proposal)
    assert table.attempt
    if table.attempt.open_throw:
        return ThrowScreen(console, table.attempt, table.attempt.open_throw)
    return QuestionScreen(console, table.attempt)


class Waiting(Dialog):
    secret = False

    def keys(self) -> list[Key]:
        cancel = Key("back", "Cancel", self.console.seated.cancel)
        return [*self.choosing(), self.more(), cancel, *self.console.look_key(self.secret)]


class QuestionScreen(Waiting):
    def __init__(self, console: "Console", attempt: Attempt) -> None:
        answer = console.seated.answer
        answers = [
            item(word, partial(answer, yes), key=("say", yes)) for word, yes in (("Yes", True), ("No", False))
        ]
        super().__init__(console, "", "", answers)
        assert attempt.question
        self.attempt, self.asked, self.secret = attempt, attempt.question, attempt.before.secret
        self.point_at(("say", self.asked.default))

    def refresh(self) -> None:
        hidden = self.secret and not self.console.looking
        warning = "" if hidden else self.asked.warning
        self.title = title_of(self.attempt, hidden)
        self.question = "A choice for the GM: hold up to look" if hidden else self.asked.text
        self.lines, self.tone = ((Line(warning, tone="bad"),), "warn") if warning else ((), "neutral")


class ProposalScreen(Waiting):
    def __init__(self, console: "Console", summary: Report) -> None:
        table = console.seated
        answers = [item("Amend", table.confirm, key=APPLY), item("Leave it", table.cancel)]
        super().__init__(console, "Amendment", "Change the story?", answers, tone="warn")
        self.summary, self.secret = summary, summary.secret

    def refresh(self) -> None:
        changes = self.summary.changes or (Line("No sheet changes"),)
        hidden = self.secret and not self.console.looking
        self.lines = (
            (Line("This touches a secret roll: hold up to look"),)
            if hidden
            else (*self.summary.reasons, *changes)
        )
