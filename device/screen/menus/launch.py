"""The ways in which a choice on screen becomes an action."""

from functools import partial
from typing import TYPE_CHECKING

from device.screen.menus.draft import Draft
from device.screen.menus.menu import Dialog, item
from rules.engine.attempt import Attempt
from rules.engine.last_choices import recalled
from rules.engine.narration import plain_title
from rules.engine.play import Play
from rules.engine.preview import kills
from rules.engine.report import Step
from rules.errors import Refusal
from rules.schema.kinds import REQUIRED

if TYPE_CHECKING:
    from device.screen.menus.console import Console
    from device.table.campaign import Table


def launch(console: "Console", step: Step, warned: bool = False) -> None:
    """A choice that would kill says so first."""
    table = console.seated
    attempt = Attempt(table.game, table.state, step)
    if not warned and attempt.report and (warning := kills(table.game, table.state, attempt.after)):
        answers = [item("Go back", console.back), item("Do it", partial(table.begin, step), key="go")]
        title = plain_title(table.game, table.state, step)
        console.open(Dialog(console, title, warning, answers, attempt.report.changes, "bad"))
    else:
        table.take_up(attempt)


def remembered(table: "Table", name: str, who: tuple[str, ...]) -> Step:
    play = Play(table.game, table.state, who[0] if len(who) == 1 else "")
    return Step(name, who, recalled(play, table.game.actions[name], who))


def refusal_of(table: "Table", name: str, who: str) -> str:
    """Why no choice of options could make this action possible, if so."""
    if needs := table.game.actions[name].needs:
        try:
            needs(Play(table.game, table.state, who))
        except Refusal as refusal:
            return str(refusal)
    return ""


def draft_of(console: "Console", step: Step) -> Draft:
    return Draft(console.seated.game, console.seated.state, step, partial(launch, console))


def set_up(console: "Console", name: str, who: tuple[str, ...], group: bool = False) -> None:
    """Asks for what matters most, and then shows the rest on a form."""
    from device.screen.menus.form import (
        Form,
        ask_in_turn,
    )  # forms and their editors wait until after start-up

    table = console.seated
    if not group and (refusal := refusal_of(table, name, who[0] if who else "")):
        raise Refusal(refusal)
    draft = draft_of(console, remembered(table, name, who))
    fields = draft.action.options.fields.values()
    if not (group or fields or draft.action.edits):
        return draft.send()
    first = [field for field in fields if field.leads or field.default is REQUIRED]
    return ask_in_turn(console, draft, first, lambda: console.open(Form(console, draft)))


def hurry(console: "Console", step: Step, again: tuple[str, ...] = ()) -> None:
    """Straight to the throw, asking only for what is missing and for the options named in `again`."""
    from device.screen.menus.form import ask_in_turn

    draft = draft_of(console, step)
    asked = [
        field
        for name, field in draft.action.options.fields.items()
        if name in again or field in draft.missing()
    ]
    if asked and (refusal := refusal_of(console.seated, step.action, step.who[0])):
        raise Refusal(refusal)
    ask_in_turn(console, draft, asked, draft.send)


def rest(console: "Console") -> None:
    from device.screen.menus.form import Form

    table = console.seated
    step = Step(table.game.rest.action, table.state.party(), table.game.rest.options)
    console.open(Form(console, draft_of(console, step)))
