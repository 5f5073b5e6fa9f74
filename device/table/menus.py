"""What can be done, in menus of at most nine lines whose order never changes."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from device.table import rights
from device.table.commands import Redo, Undo
from device.table.numbers import counters_of
from device.table.secrecy import Access
from device.table.shown import Item
from rules.common.days import rest_step
from rules.common.menus import (
    ARRIVALS,
    CONDITIONS,
    COUNTERS,
    EVENINGS,
    FIGHT,
    MORE,
    PREPARATION,
    ROSTER,
    RULES,
)
from rules.engine.action import Action
from rules.engine.last_choices import recalled
from rules.engine.play import Play
from rules.engine.report import Step, alone
from rules.engine.state import GROUPS, LastChoices
from rules.errors import Refusal
from rules.schema.records import REQUIRED

LINES = 9
UNDO, REDO = Item("undo", "Undo", command=Undo()), Item("redo", "Redo", command=Redo())
_SHEET_PLACE = 2  # after the test and the attack
_BEFORE_COUNTERS = ("count", "note", "roll_saved")


def refusal(access: Access, action: Action, who: str) -> str:
    """Why no choice of options could make this action possible, if so."""
    try:
        if action.needs and (who or action.who == "nobody"):
            action.needs(Play(access.game, access.state, who))
    except Refusal as refused:
        return str(refused)
    return ""


def item(access: Access, action: Action, who: tuple[str, ...] = (), group: str = "", **given: Any) -> Item:
    """With what was chosen last time. What matters most is asked first, and the rest is on the form."""
    actor, fields = alone(who), action.options.fields
    options = recalled(Play(access.game, access.state, actor), action, who) | given
    step = Step(
        action.name, who, {key: each for key, each in options.items() if rights.may_set(access, fields[key])}
    )
    return Item(
        action.name,
        action.label,
        replace(step, group=group),
        tuple(name for name, field in fields.items() if field.leads or field.default is REQUIRED),
        bool(group or action.edits or not all(field.closed for field in fields.values())),
        refusal="" if group else refusal(access, action, actor),
        word=action.label,
        who=actor,
    )


def straight(access: Access, line: Item) -> Item:
    """The same with no form, asking only for what is missing."""
    assert line.step
    fields, given = access.game.actions[line.step.action].options.fields, line.step.options
    missing = (name for name, field in fields.items() if field.default is REQUIRED and name not in given)
    return replace(line, asks=tuple(missing), form=False)


def usual(access: Access, name: str) -> Item:
    """What someone did last on their turn, or else the likeliest thing."""
    game, state = access.game, access.state
    last = state.last_choices.get(name, LastChoices()).last
    if last not in game.actions:
        last = game.fight if state.scene else next(iter(game.actions))
    return straight(access, item(access, game.actions[last], (name,)))


def rest(access: Access) -> Item:
    step, left_out = rest_step(access.game, access.state)
    if access.is_player:
        return Item("rest", "Rest", replace(step, who=(access.me,), group=""), form=True)
    note = f"Rested already, and left out: {', '.join(left_out)}" if left_out else ""
    return Item("rest", "Rest", step, form=True, note=note)


def next_turn(access: Access) -> Item | None:
    """A player can only end their own."""
    scene, actions = access.state.scene, access.game.actions
    if not scene or (access.is_player and scene.turn != access.me):
        return None
    line = (
        item(access, actions["finish_turn"], (access.me,))
        if access.me
        else item(access, actions["next_turn"])
    )
    return replace(line, word="")


def at_foes(access: Access) -> Iterator[Item]:
    """Once there are any: damage to whoever is then ticked, and the menu for all of them."""
    if access.is_player or not access.state.foes():
        return
    if use := access.game.damage:
        yield Item("damage_some", "Damage…", Step(use.action), (use.option,))
    yield Item("foes", "All foes…")


def add_buttons(access: Access) -> Iterator[Item]:
    actions = access.game.actions
    if access.is_newcomer:
        yield replace(item(access, actions[rights.JOIN]), key="add_character", label="Make my character")
    elif not access.is_player:
        yield replace(item(access, actions[rights.JOIN]), key="add_character", label="Add a character")
        yield replace(item(access, actions["add"]), key="add_foes", label="Add foes")


def shortcuts(access: Access) -> Iterator[Item]:
    """What an evening needs most: the game's first action, and a rest."""
    actions = access.game.actions
    first = next(iter(actions.values()))
    if access.is_player:
        yield from (
            item(access, first, (access.me,)),
            rest(access),
            Item("menu", "All my actions", who=access.me),
        )
        return
    if party := access.state.party():
        if first.who == "group":
            yield replace(item(access, first, party, "party"), label=f"Group {first.label.lower()}")
        yield rest(access)
    if access.state.encounters:
        yield item(access, actions["bring_in"])
    if access.state.scene:
        yield item(access, actions["end_scene"])
    elif access.state.foes():
        yield item(access, actions["initiative"])
    yield _secret_switch(access)


def _secret_switch(access: Access) -> Item:
    return replace(item(access, access.game.actions["secret"]), form=False, ticked=access.state.secret)


def undo_buttons(access: Access) -> Iterator[Item]:
    if access.campaign.to_undo and not access.is_player:
        yield UNDO
    if access.campaign.to_redo and not access.is_player:
        yield REDO


def seats(access: Access) -> Iterator[Item]:
    """For each sheet: a seat up, a seat down, and retiring it."""
    move, count = access.game.actions["move"], len(access.state.sheets)
    for place, name in enumerate(() if access.is_player else access.state.sheets, 1):
        moves = (
            Item(way, f"Move {name} {way}", Step(move.name, (name,), {"place": to}))
            for way, to in (("up", place - 1), ("down", place + 1))
            if 1 <= to <= count
        )
        retire = Item("retire", f"Retire {name}", Step("remove", (name,)), form=True)
        yield Item("seat", name, items=(*moves, retire))


def character_menu(access: Access, name: str) -> tuple[Item, ...]:
    usable = (
        item(access, action, (name,))
        for action in access.game.actions.values()
        if action.who != "nobody" and rights.may_begin(access, Step(action.name, (name,)))
    )
    lines = _laid_out(_by_group(access, usable, name), LINES - 1)
    return (*lines[:_SHEET_PLACE], Item("sheet", "Sheet", who=name), *lines[_SHEET_PLACE:])


def group_menu(access: Access, group: str) -> tuple[Item, ...]:
    """What is most often done to foes, damage and healing, leads theirs."""
    game, who = access.game, GROUPS[group](access.state)
    lines = {
        name: item(access, each, who, group) for name, each in game.actions.items() if each.who == "group"
    }
    first = [lines.pop(use.action) for use in (game.damage, game.healing) if use and group == "foes"]
    groups = _by_group(access, lines.values(), None)
    return () if access.is_player else (*first, *_laid_out(groups, LINES - len(first)))


def table_menu(access: Access) -> tuple[Item, ...]:
    """The last line is left for the box's own menu."""
    actions, scene, history = access.game.actions, access.state.scene, Item("history", "History")
    if access.is_player:
        return (history,)
    lines = {
        name: item(access, each) for name, each in actions.items() if each.who == "nobody" or each.or_table
    }
    if scene:
        lines["start_scene"] = item(access, actions["start_scene"], order=list(scene.order))
    add, roll, _ = map(lines.pop, ("add", "roll", "secret"))
    groups = _by_group(access, lines.values(), "")
    fight, arrivals, counters, preparation = (
        _group(label, groups.pop(label)) for label in (FIGHT, ARRIVALS, COUNTERS, PREPARATION)
    )
    evenings = _group(EVENINGS, [Item("recap", "Recap"), *groups.pop(EVENINGS)])
    rules, games_own = groups.pop(RULES), (line for members in groups.values() for line in members)
    more = _group(
        "More", [UNDO, REDO, preparation, *rules, Item("campaigns", "Campaigns"), evenings, *games_own]
    )
    return history, add, fight, arrivals, counters, roll, _secret_switch(access), more


def _by_group(access: Access, lines: Iterable[Item], holder: str | None) -> dict[str, list[Item]]:
    """The `holder`'s counters follow the lines that never change, each to be spent or ticked at one press."""
    groups: dict[str, list[Item]] = {"": []}
    for line in lines:
        groups.setdefault(access.game.actions[line.key].menu, []).append(line)
    if holder is not None and (held := {line.key: line for line in groups.get(COUNTERS, ())}):
        first = [held.pop(key) for key in _BEFORE_COUNTERS]
        usual = filter(None, (counter.usual for counter in counters_of(access, holder)))
        groups[COUNTERS] = [*first, _group("Rolls and notes", [*held.values()]), *usual]
    return groups


def _laid_out(groups: dict[str, list[Item]], room: int) -> tuple[Item, ...]:
    """Those that name no group come first, as far as there is room. Then small groups give up their lines."""
    loose = groups.pop("")
    while len(loose) > _SHEET_PLACE and len(loose) + len(groups) > room:
        groups.setdefault(MORE, []).insert(0, loose.pop())
    own = [label for label in groups if label not in (MORE, CONDITIONS, COUNTERS, ROSTER)]
    while own and len(loose) + len(groups) > room:
        own.remove(smallest := min(own, key=lambda label: len(groups[label])))
        groups.setdefault(MORE, []).extend(groups.pop(smallest))
    return _folded([*loose, *(_group(label, members) for label, members in groups.items())], room)


def _group(label: str, members: list[Item]) -> Item:
    return Item(f"group:{label}", label, items=_folded(members, LINES)) if len(members) > 1 else members[0]


def _folded(lines: list[Item], room: int) -> tuple[Item, ...]:
    return tuple(lines) if len(lines) <= room else (*lines[: room - 1], _group("And more", lines[room - 1 :]))
