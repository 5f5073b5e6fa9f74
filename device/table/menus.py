"""What can be done, in menus of at most nine lines whose order never changes."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from device.table import rights
from device.table.commands import Redo, Undo
from device.table.secrecy import Sight
from device.table.shown import Item
from rules.common.days import rest_step
from rules.engine.action import Action
from rules.engine.last_choices import recalled
from rules.engine.play import Play
from rules.engine.report import Step
from rules.engine.state import LastChoices
from rules.errors import Refusal
from rules.schema.kinds import REQUIRED

LINES = 9
UNDO, REDO = Item("undo", "Undo", command=Undo()), Item("redo", "Redo", command=Redo())
_SHEET_PLACE = 2  # after the test and the attack
_TABLE_FIRST = ("add", "start_scene", "next_turn", "end_scene", "secret", "roll")


def refusal(sight: Sight, action: Action, who: str) -> str:
    """Why no choice of options could make this action possible, if so."""
    try:
        if action.needs and (who or action.who == "nobody"):
            action.needs(Play(sight.game, sight.state, who))
    except Refusal as refused:
        return str(refused)
    return ""


def item(sight: Sight, action: Action, who: tuple[str, ...] = (), group: str = "", **given: Any) -> Item:
    """With what was chosen last time. What matters most is asked first, and the rest is on the form."""
    alone, fields = who[0] if len(who) == 1 else "", action.options.fields
    options = recalled(Play(sight.game, sight.state, alone), action, who) | given
    step = Step(
        action.name, who, {key: each for key, each in options.items() if rights.may_set(sight, fields[key])}
    )
    return Item(
        action.name,
        action.label,
        replace(step, group=group),
        tuple(name for name, field in fields.items() if field.leads or field.default is REQUIRED),
        bool(group or fields or action.edits),
        refusal="" if group else refusal(sight, action, alone),
        word=action.label,
        who=alone,
    )


def straight(sight: Sight, line: Item, again: tuple[str, ...] = ()) -> Item:
    """The same with no form, asking only for what is missing and for the options in `again`."""
    assert line.step
    fields, given = sight.game.actions[line.step.action].options.fields, line.step.options
    missing = (name for name, field in fields.items() if field.default is REQUIRED and name not in given)
    asks = {*missing, *again}
    return replace(line, asks=tuple(name for name in fields if name in asks), form=False)


def usual(sight: Sight, name: str) -> Item:
    """What someone did last on their turn, or else the likeliest thing."""
    game, state = sight.game, sight.state
    last = state.last_choices.get(name, LastChoices()).last
    if last not in game.actions:
        last = game.fight if state.scene else next(iter(game.actions))
    return straight(sight, item(sight, game.actions[last], (name,)))


def rest(sight: Sight) -> Item:
    step, left_out = rest_step(sight.game, sight.state)
    if sight.is_player:
        return Item("rest", "Rest", replace(step, who=(sight.me,), group=""), form=True)
    note = f"Rested already, and left out: {', '.join(left_out)}" if left_out else ""
    return Item("rest", "Rest", step, form=True, note=note)


def next_turn(sight: Sight) -> Item | None:
    line = item(sight, sight.game.actions["next_turn"])
    return (
        replace(line, word="")
        if sight.state.scene and line.step and rights.may_begin(sight, line.step)
        else None
    )


def add_buttons(sight: Sight) -> Iterator[Item]:
    """Each begins with a template of its own side."""
    for key, label, npc in (("add_character", "Add a character", False), ("add_foes", "Add foes", True)):
        templates = sight.game.templates.items()
        fitting = next((name for name, sheet in templates if bool(sheet and sheet.get("npc")) == npc), None)
        if fitting and not sight.is_player:
            yield replace(item(sight, sight.game.actions["add"], template=fitting), key=key, label=label)


def shortcuts(sight: Sight) -> Iterator[Item]:
    """What an evening needs most: the game's first action, and a rest."""
    actions = sight.game.actions
    first = next(iter(actions.values()))
    if sight.is_player:
        yield from (
            item(sight, first, (sight.me,)),
            rest(sight),
            Item("menu", "All my actions", who=sight.me),
        )
        return
    if party := sight.state.party():
        if first.who == "group":
            yield replace(item(sight, first, party, "party"), label=f"Group {first.label.lower()}")
        yield rest(sight)
    yield _secret_switch(sight)


def _secret_switch(sight: Sight) -> Item:
    return replace(item(sight, sight.game.actions["secret"]), form=False, ticked=sight.state.secret)


def undo_buttons(sight: Sight) -> Iterator[Item]:
    if sight.campaign.to_undo and not sight.is_player:
        yield UNDO
    if sight.campaign.to_redo and not sight.is_player:
        yield REDO


def seats(sight: Sight) -> Iterator[Item]:
    """For each sheet: a seat up, a seat down, and retiring it."""
    move, count = sight.game.actions["move"], len(sight.state.sheets)
    for place, name in enumerate(() if sight.is_player else sight.state.sheets, 1):
        moves = (
            Item(way, f"Move {name} {way}", Step(move.name, (name,), {"place": to}))
            for way, to in (("up", place - 1), ("down", place + 1))
            if 1 <= to <= count
        )
        retire = Item("retire", f"Retire {name}", Step("remove", (name,)), form=True)
        yield Item("seat", name, items=(*moves, retire))


def character_menu(sight: Sight, name: str) -> tuple[Item, ...]:
    usable = [
        action
        for action in sight.game.actions.values()
        if action.who != "nobody" and rights.may_begin(sight, Step(action.name, (name,)))
    ]
    lines = _grouped(((action, item(sight, action, (name,))) for action in usable), LINES - 1)
    return (*lines[:_SHEET_PLACE], Item("sheet", "Sheet", who=name), *lines[_SHEET_PLACE:])


def group_menu(sight: Sight, group: str) -> tuple[Item, ...]:
    who = sight.state.party() if group == "party" else sight.state.foes()
    usable = [
        action for action in sight.game.actions.values() if action.who == "group" and not sight.is_player
    ]
    return _grouped(((action, item(sight, action, who, group)) for action in usable), LINES)


def table_menu(sight: Sight) -> tuple[Item, ...]:
    """The last line is left for the box's own menu."""
    if sight.is_player:
        return (Item("history", "History"),)
    actions, scene = sight.game.actions, sight.state.scene
    lines = {name: item(sight, action) for name, action in actions.items() if action.who == "nobody"}
    lines["secret"] = _secret_switch(sight)
    if scene:
        lines["start_scene"] = item(sight, actions["start_scene"], order=list(scene.order))
    first = [lines.pop(name) for name in _TABLE_FIRST]
    more = (UNDO, REDO, *lines.values(), Item("campaigns", "Campaigns"))
    return (Item("history", "History"), *first, Item("group:more", "More", items=_folded(more, LINES)))


def _grouped(lines: Iterable[tuple[Action, Item]], room: int) -> tuple[Item, ...]:
    """Those that name no group come first."""
    loose: list[Item] = []
    groups: dict[str, list[Item]] = {}
    for action, line in lines:
        (groups.setdefault(action.menu, []) if action.menu else loose).append(line)
    named = [
        Item(f"group:{name}", name, items=_folded(members, LINES)) if len(members) > 1 else members[0]
        for name, members in groups.items()
    ]
    return _folded([*_folded(loose, max(_SHEET_PLACE + 1, room - len(named)), "More actions"), *named], room)


def _folded(lines: Iterable[Item], room: int, label: str = "More") -> tuple[Item, ...]:
    found = tuple(lines)
    if len(found) <= room:
        return found
    return (*found[: room - 1], Item(f"group:{label}", label, items=_folded(found[room - 1 :], LINES)))
