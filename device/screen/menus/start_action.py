"""How a line of a menu becomes an action: ask for what matters most, then show the form or begin."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from device.screen.editors.base import ValueRequest
from device.screen.editors.by_kind import edit
from device.screen.menu import Dialog, item
from device.screen.menus.form import Form
from device.screen.navigation import Key, Navigator
from device.table.commands import Begin, Undo
from device.table.draft import Draft
from device.table.shown import Item
from rules.engine.narration import whom
from rules.schema.kinds import Maybe, Person, Several
from rules.schema.records import Field

CONFIRM = ("confirm",)


def start(nav: Navigator, line: Item) -> None:
    assert line.step
    draft, base = nav.view.draft(line.step), nav.top

    def begin() -> None:
        """A choice that would kill says so first."""
        if draft.needs_people:
            return edit(nav, ValueRequest(line.label, Several(Person()), [], draft, base, cast, final=True))
        step = draft.step()
        seen = nav.view.forecast(step, with_odds=False)
        if seen.confirm:
            answers = [item("Go back", nav.back), item("Do it", partial(nav.do, Begin(step)), key=CONFIRM)]
            nav.open(Dialog(nav, line.label, seen.confirm, answers, seen.changes, "bad"))
        else:
            nav.do(Begin(step))
        return None

    def cast(who: list[str]) -> None:
        if who:
            draft.who = tuple(who)
            begin()

    def show_form() -> None:
        nav.open(Form(nav, draft, Begin, note=line.note, began_as=line.step))

    def ask(fields: Sequence[Field], then: Callable[[], None]) -> None:
        """One screen for each. Roll takes what is on it and skips whatever can be skipped."""
        fields = [field for field in fields if not _nothing_to_choose(draft, field)]
        if not fields:
            return then()
        field, *later = fields

        def done(value: Any) -> None:
            draft.put(field.name, value)
            ask(later, then)

        def rush(value: Any) -> None:
            draft.put(field.name, value)
            ask(draft.missing(), begin)

        title = f"{whom(draft.state, draft.who) or draft.action.label}: {field.title}"
        asked = ValueRequest.of(field, draft.values()[field.name], draft, base, done)
        return edit(nav, replace(asked, title=title, rush=rush, option=field))

    ask([draft.record.fields[name] for name in line.asks], show_form if line.form else begin)


def _nothing_to_choose(draft: Draft, field: Field) -> bool:
    return isinstance(field.kind, Maybe) and bool(
        field.suggest and not draft.picks(field.kind, field.suggest)
    )


def home_keys(nav: Navigator) -> list[Key]:
    """Without buttons of their own, resting and undoing are holds."""
    rest, undo = lambda: nav.take(nav.view.rest()), partial(nav.do, Undo())
    keys = [
        Key("rest" if nav.has("rest") else "ok", "Rest", rest, not nav.has("rest")),
        Key("undo" if nav.has("undo") else "back", "Undo", undo, not nav.has("undo")),
    ]
    turning = nav.view.next_turn()
    return [*keys, Key("next", "Next", partial(nav.take, turning))] if turning else keys
