"""The ways from the screen that is showing to a step, through the table's own menus."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import Any, Literal

from msgspec import Struct

from device.screen.console import Console
from device.screen.menu import Menu
from device.screen.menus.character import GROUPS
from device.screen.menus.lines import keyed
from device.screen.menus.result import AHEAD
from device.table.draft import Draft
from device.table.shown import Item
from rules.engine.report import Step

Start = Literal["here", "party", "table", "roll", "rest", "next"]


class Route(Struct, frozen=True):
    """From `start`, which is a screen or a button, choose each of `keys`. That leads to `line`."""

    start: Start
    keys: tuple[object, ...]
    line: Item


def routes(console: Console, who: tuple[str, ...]) -> Iterator[Route]:
    view, top = console.view, console.top

    def onward(start: Start, key: object, line: Item) -> Iterator[Route]:
        if line.key == "menu":
            return _within(start, (key,), view.character_menu(line.who))
        if line.key in GROUPS:
            return _within(start, (key,), view.everyone_menu(GROUPS[line.key]) if who else ())
        return _within(start, (), [line], key)

    for each in top.items if isinstance(top, Menu) and top.idle else ():
        if each.line and not is_ahead(each.key):
            yield from onward("here", each.key, each.line)
    if console.has("next") and (turning := view.next_turn()):
        yield Route("next", (), turning)
    yield Route("rest", (), view.rest())
    party = console.stack[0]
    assert isinstance(party, Menu)
    for place, each in enumerate(party.items):
        match each.key:
            case ("who", str(name)) if name in who:
                if place == party.cursor and console.has("roll"):
                    yield Route("roll", (), view.usual(name))
                yield from _within("party", (each.key,), view.character_menu(name))
            case _ if each.line:
                yield from onward("party", each.key, each.line)
    yield from _within("table", (), view.table_menu())


def is_ahead(key: object) -> bool:
    """Of a line that begins the next turn as well as its own step."""
    return isinstance(key, tuple) and key[0] == AHEAD


def ahead(console: Console, step: Step) -> object:
    """The key of the line on the screen that begins the next turn and then this step, if there is one."""
    for each in console.top.items if isinstance(console.top, Menu) else ():
        line = each.line
        if (
            is_ahead(each.key)
            and line
            and line.step
            and (line.step.action, line.step.who) == (step.action, step.who)
        ):
            wanted = console.view.draft(step)
            if alike(answered(console.view.draft(line.step), wanted, line.asks), wanted):
                return each.key
    return None


def _within(
    start: Start, keys: tuple[object, ...], lines: Iterable[Item], key: object = None
) -> Iterator[Route]:
    for own, line in keyed(lines):
        yield Route(start, (*keys, key or own), line)
        yield from _within(start, (*keys, key or own), line.items)


def shortest(console: Console, step: Step) -> tuple[Route, bool] | None:
    """The route with the fewest presses, and whether its form must be asked for by holding ok."""
    wanted, found = console.view.draft(step), []
    home = len(console.stack) - 1
    to_start = {"party": home, "roll": home + 1, "table": home + 1, "here": 0}
    for route in routes(console, step.who):
        line = route.line
        if not line.step or line.step.action != step.action:
            continue
        draft = console.view.draft(line.step)
        if draft.needs_people and step.who and not step.group:
            draft.who = step.who
        same = (draft.who, draft.group) == (step.who, step.group)
        if not same and (step.group or draft.who == step.who or draft.action.who != "group" or not step.who):
            continue
        if line.refusal and not same:  # it is refused to this one, who would only be passed over
            continue
        presses = to_start.get(route.start, 1) + len(route.keys) + len(line.asks)
        if not line.form and same and alike(answered(draft, wanted, line.asks), wanted):
            found.append((presses, route, False))
        elif line.form or route.start == "table" or len(route.keys) > 1:  # in a menu, holding ok gives it
            recast = 0 if same else 4 + len(set(draft.who) ^ set(step.who))
            found.append((presses + recast + (1 if line.form else 9), route, not line.form))
    return min(found, key=lambda each: each[0])[1:] if found else None


def answered(draft: Draft, wanted: Draft, names: Iterable[str]) -> Draft:
    """A copy, with those options as they are wanted."""
    trial, values = copy(draft), wanted.values()
    trial.options, trial.each = dict(draft.options), {name: dict(own) for name, own in draft.each.items()}
    for name in names:
        trial.put(name, values[name])
    return trial


def alike(one: Draft, other: Draft) -> bool:
    def everything(draft: Draft) -> tuple[Any, ...]:
        return draft.who, draft.group, [draft.values(member) for member in draft.who or ("",)]

    return everything(one) == everything(other)
