"""Slow work for the system, done on another thread so that the table plays on."""

import threading
from collections.abc import Callable
from typing import TypeVar

from device.appliance import system
from device.errors import Problem, warn
from device.events import Job
from device.screen.drawing.model import Line, QuestionView, View
from device.screen.menu import Dialog, brief
from device.screen.navigation import Navigator, Screen

T = TypeVar("T")

_one_at_a_time = threading.Lock()


class Working(Screen):
    def __init__(self, nav: Navigator, title: str, doing: str) -> None:
        super().__init__(nav)
        self.title, self.doing = title, doing

    def view(self) -> View:
        return QuestionView(f"{self.doing}…", (Line("This can take up to a minute."),), (), 0)


def work(nav: Navigator, title: str, doing: str, task: Callable[[], T], done: Callable[[T], None]) -> None:
    """`done` gets the result if the GM has waited for it. Otherwise the top strip tells how it went."""
    if not system.is_service():
        nav.open(Dialog(nav, title, "Only an installed box can do this"))
        return
    screen = Working(nav, title, doing)

    def finish(then: Callable[[], None], outcome: str) -> None:
        waited = nav.top is screen
        if screen in nav.stack:
            nav.stack.remove(screen)
        if waited:
            then()
        else:
            nav.notify(brief(f"{doing}: {outcome}", 120))

    def fail(cause: str) -> None:
        dialog = Dialog(
            nav,
            title,
            "That did not work",
            lines=[Line(brief(line)) for line in cause.splitlines()[:9]],
            tone="bad",
        )
        finish(lambda: nav.open(dialog), cause)

    def run() -> None:
        try:
            with _one_at_a_time:
                result = task()
            job = Job(lambda: finish(lambda: done(result), "done"))
        except Exception as fault:
            warn(f"{doing}: {fault}", with_traceback=not isinstance(fault, Problem))
            cause = str(fault)
            job = Job(lambda: fail(cause))
        nav.inbox.put("system", job)

    nav.open(screen)
    threading.Thread(target=run, name="system", daemon=True).start()
