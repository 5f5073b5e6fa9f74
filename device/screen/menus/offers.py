"""What the result screen offers next, likeliest first."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from device.screen.menu import Item, brief, item
from device.screen.menus.character import CharacterMenu
from device.screen.menus.fix_face import fix_a_face
from device.screen.menus.start_action import NEXT_TURN, quick_start, refusal_of, usual
from device.screen.navigation import Navigator
from device.table.campaign import Table
from rules.engine import amend
from rules.engine.action import Action
from rules.engine.report import Report, Step
from rules.schema.kinds import REQUIRED, Choice, Field, Person

REDO, FIX, MENU = ("redo",), ("fix",), ("menu",)


class NextStep(Struct, frozen=True):
    """A step, once the options in `asks` are chosen. With a `word`, the Roll button can take it."""

    step: Step
    word: str = ""
    asks: tuple[str, ...] = ()


def _step_item(nav: Navigator, label: str, onward: NextStep) -> Item:
    return item(brief(label, 70), partial(quick_start, nav, onward.step, onward.asks), key=onward)


def whose_turn(table: Table, report: Report) -> str | None:
    """If this report began one."""
    scene = table.state.scene
    return scene.turn if scene and report.result.get("turn") == scene.turn else None


def after(nav: Navigator, report: Report, veiled: bool) -> list[Item]:
    """A follow-up or Luck would give a secret away. Nothing that spends or changes the past comes first."""
    table, scene = nav.seated, nav.seated.state.scene
    turning = [_step_item(nav, "Next turn", NextStep(NEXT_TURN))] if scene else []
    items = [
        _step_item(nav, offer.label, NextStep(offer.step, table.game.actions[offer.step.action].label))
        for offer in (() if veiled else report.offers)
    ]
    if name := whose_turn(table, report):
        items += _turn(nav, name, turning)
    else:
        items += [*turning, *_again(nav, report, veiled)]
    later = [] if veiled else list(_revisions(nav, report))
    return [*(items or [item("To the party", nav.home)]), *later]


def _turn(nav: Navigator, name: str, turning: list[Item]) -> Iterator[Item]:
    table = nav.seated
    step = usual(table, name)
    action = table.game.actions[step.action]
    menu = item("Something else…", lambda: nav.open(CharacterMenu(nav, name)), key=MENU)
    if refusal_of(table, step.action, name):
        yield from (*turning, menu)
        return
    fields = action.options.fields.values()
    missing = tuple(
        field.name for field in fields if field.default is REQUIRED and field.name not in step.options
    )
    people = tuple(field.name for field in fields if isinstance(field.kind, Person))
    chosen = [
        field.kind.show(step.options[field.name])
        for field in fields
        if field.leads and field.name in step.options
    ]
    label = f"{action.label}…" if missing else " ".join([action.label, ", ".join(chosen)]).strip()
    yield _step_item(nav, label, NextStep(step, action.label, missing))
    if people and not missing:
        yield _step_item(nav, "New target…", NextStep(step, asks=people))
    yield from (menu, *turning)


def _again(nav: Navigator, report: Report, veiled: bool) -> Iterator[Item]:
    """Only sticky options carry over, so that a repeat never spends anything. A second line keeps the rest of
    what the box asked for, such as the difficulty."""
    step = report.step
    action = nav.seated.game.actions.get(step.action)
    if not action or not (report.faces or "chance" in report.result):
        return
    fields = action.options.fields
    kept = {
        name: value
        for name, value in step.options.items()
        if fields[name].sticky or fields[name].default is REQUIRED
    }
    asked = {
        name: value
        for name, value in step.options.items()
        if name not in kept and fields[name].leads and value != fields[name].default
    }
    plain, same = "Again", "Again, as before"
    if asked and not veiled:
        plain, same = (
            f"Again, {_told(action, values)}"
            for values in ({name: fields[name].default for name in asked}, asked)
        )
    yield _step_item(nav, plain, NextStep(Step(step.action, step.who, kept), "Again"))
    if asked:
        yield _step_item(nav, same, NextStep(Step(step.action, step.who, kept | asked)))


def _told(action: Action, values: dict[str, Any]) -> str:
    def words(field: Field, value: Any) -> str:
        text = field.kind.show(value)
        return text if isinstance(field.kind, Choice) else f"{field.title.lower()} {text}"

    return ", ".join(words(action.options.fields[name], value) for name, value in values.items())


def _revisions(nav: Navigator, report: Report) -> Iterator[Item]:
    table = nav.seated
    for place, said in enumerate(report.answers):
        if said.offer:
            label = f"{said.member}: {said.offer}" if said.member else said.offer
            yield item(label, partial(table.replace_last, amend.with_answer(report, place, True)), key=said)
    if report.faces:
        yield item("Fix a face", partial(_fix, nav, report), key=FIX)
    if report.step.action in ("undo", "redo") and table.save.to_redo():
        yield item("Redo", table.redo, key=REDO)


def _fix(nav: Navigator, report: Report) -> None:
    fix_a_face(nav, report, nav.seated.replace_last, learns=True)
