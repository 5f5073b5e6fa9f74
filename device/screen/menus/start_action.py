"""The ways in which a choice on screen becomes an action."""

from functools import partial

from device.screen.editors.draft import Draft
from device.screen.menu import Dialog, item
from device.screen.menus.form import Form, ask_in_turn
from device.screen.navigation import Key, Navigator
from device.table.campaign import Table
from rules.engine.attempt import Attempt
from rules.engine.last_choices import recalled
from rules.engine.narration import plain_title
from rules.engine.play import Play
from rules.engine.preview import kills
from rules.engine.report import Step
from rules.engine.state import LastChoices
from rules.errors import Refusal
from rules.schema.kinds import REQUIRED

NEXT_TURN = Step("next_turn")


def launch(nav: Navigator, step: Step, warned: bool = False) -> None:
    """A choice that would kill says so first."""
    table = nav.seated
    attempt = Attempt(table.game, table.state, step)
    if not warned and attempt.report and (warning := kills(table.game, table.state, attempt.after)):
        answers = [item("Go back", nav.back), item("Do it", partial(table.begin, step), key="go")]
        title = plain_title(table.game, table.state, step)
        nav.open(Dialog(nav, title, warning, answers, attempt.report.changes, "bad"))
    else:
        table.take_up(attempt)


def remembered(table: Table, name: str, who: tuple[str, ...]) -> Step:
    play = Play(table.game, table.state, who[0] if len(who) == 1 else "")
    return Step(name, who, recalled(play, table.game.actions[name], who))


def refusal_of(table: Table, name: str, who: str) -> str:
    """Why no choice of options could make this action possible, if so."""
    if needs := table.game.actions[name].needs:
        try:
            needs(Play(table.game, table.state, who))
        except Refusal as refusal:
            return str(refusal)
    return ""


def draft_of(nav: Navigator, step: Step) -> Draft:
    return Draft(nav.seated.game, nav.seated.state, step, partial(launch, nav))


def set_up(nav: Navigator, name: str, who: tuple[str, ...], group: bool = False) -> None:
    """Asks for what matters most, and then shows the rest on a form."""
    table = nav.seated
    if not group and (refusal := refusal_of(table, name, who[0] if who else "")):
        raise Refusal(refusal)
    draft = draft_of(nav, remembered(table, name, who))
    fields = draft.action.options.fields.values()
    if not (group or fields or draft.action.edits):
        return draft.send()
    first = [field for field in fields if field.leads or field.default is REQUIRED]
    return ask_in_turn(nav, draft, first, lambda: nav.open(Form(nav, draft)))


def quick_start(nav: Navigator, step: Step, again: tuple[str, ...] = ()) -> None:
    """Straight to the throw, asking only for what is missing and for the options named in `again`."""
    draft = draft_of(nav, step)
    asked = [
        field
        for name, field in draft.action.options.fields.items()
        if name in again or field in draft.missing()
    ]
    if asked and (refusal := refusal_of(nav.seated, step.action, step.who[0])):
        raise Refusal(refusal)
    ask_in_turn(nav, draft, asked, draft.send)


def rest(nav: Navigator) -> None:
    table = nav.seated
    step = Step(table.game.rest.action, table.state.party(), table.game.rest.options)
    nav.open(Form(nav, draft_of(nav, step)))


def home_keys(nav: Navigator) -> list[Key]:
    """Without buttons of their own, resting and undoing are holds."""
    table = nav.seated
    keys = [
        Key("rest" if nav.has("rest") else "ok", "Rest", partial(rest, nav), not nav.has("rest")),
        Key("undo" if nav.has("undo") else "back", "Undo", table.undo, not nav.has("undo")),
    ]
    return [*keys, Key("next", "Next", partial(launch, nav, NEXT_TURN))] if table.state.scene else keys


def usual(table: Table, name: str) -> Step:
    """What someone did last on their turn, with their sticky options."""
    game, last = table.game, table.state.last_choices.get(name, LastChoices()).last
    if last not in game.actions:
        last = game.fight if table.state.scene else next(iter(game.actions))
    return remembered(table, last, (name,))
