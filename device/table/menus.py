"""What can be done, in menus of at most nine lines whose order never changes."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from device.table import rights
from device.table.commands import Redo, Undo
from device.table.numbers import counters_of
from device.table.secrecy import Sight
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
from rules.engine.report import Step
from rules.engine.state import GROUPS, LastChoices
from rules.errors import Refusal
from rules.schema.kinds import REQUIRED

LINES = 9
UNDO, REDO = Item("undo", "Undo", command=Undo()), Item("redo", "Redo", command=Redo())
_SHEET_PLACE = 2  # after the test and the attack
_BEFORE_COUNTERS = ("count", "note", "roll_saved")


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
        bool(group or action.edits or not all(field.closed for field in fields.values())),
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
    """A player can only end their own."""
    scene, actions = sight.state.scene, sight.game.actions
    if not scene or (sight.is_player and scene.turn != sight.me):
        return None
    line = item(sight, actions["finish_turn"], (sight.me,)) if sight.me else item(sight, actions["next_turn"])
    return replace(line, word="")


def at_foes(sight: Sight) -> Iterator[Item]:
    """Once there are any: damage to whoever is then ticked, and the menu for all of them."""
    if sight.is_player or not sight.state.foes():
        return
    if use := sight.game.damage:
        yield Item("damage_some", "Damage…", Step(use.action), (use.option,))
    yield Item("foes", "All foes…")


def add_buttons(sight: Sight) -> Iterator[Item]:
    actions = sight.game.actions
    if not sight.is_player:
        yield replace(item(sight, actions["create"]), key="add_character", label="Add a character")
        yield replace(item(sight, actions["add"]), key="add_foes", label="Add foes")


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
    if sight.state.encounters:
        yield item(sight, actions["bring_in"])
    if sight.state.scene:
        yield item(sight, actions["end_scene"])
    elif sight.state.foes():
        yield item(sight, actions["initiative"])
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
    usable = (
        item(sight, action, (name,))
        for action in sight.game.actions.values()
        if action.who != "nobody" and rights.may_begin(sight, Step(action.name, (name,)))
    )
    lines = _laid_out(_by_group(sight, usable, name), LINES - 1)
    return (*lines[:_SHEET_PLACE], Item("sheet", "Sheet", who=name), *lines[_SHEET_PLACE:])


def group_menu(sight: Sight, group: str) -> tuple[Item, ...]:
    """What is most often done to foes, damage and healing, leads theirs."""
    game, who = sight.game, GROUPS[group](sight.state)
    lines = {
        name: item(sight, each, who, group) for name, each in game.actions.items() if each.who == "group"
    }
    first = [lines.pop(use.action) for use in (game.damage, game.healing) if use and group == "foes"]
    groups = _by_group(sight, lines.values(), None)
    return () if sight.is_player else (*first, *_laid_out(groups, LINES - len(first)))


def table_menu(sight: Sight) -> tuple[Item, ...]:
    """The last line is left for the box's own menu."""
    actions, scene, history = sight.game.actions, sight.state.scene, Item("history", "History")
    if sight.is_player:
        return (history,)
    lines = {
        name: item(sight, each) for name, each in actions.items() if each.who == "nobody" or each.or_table
    }
    if scene:
        lines["start_scene"] = item(sight, actions["start_scene"], order=list(scene.order))
    add, roll, _ = map(lines.pop, ("add", "roll", "secret"))
    groups = _by_group(sight, lines.values(), "")
    fight, arrivals, counters, preparation = (
        _group(label, groups.pop(label)) for label in (FIGHT, ARRIVALS, COUNTERS, PREPARATION)
    )
    evenings = _group(EVENINGS, [Item("recap", "Recap"), *groups.pop(EVENINGS)])
    rules, games_own = groups.pop(RULES), (line for members in groups.values() for line in members)
    more = _group(
        "More", [UNDO, REDO, preparation, *rules, Item("campaigns", "Campaigns"), evenings, *games_own]
    )
    return history, add, fight, arrivals, counters, roll, _secret_switch(sight), more


def _by_group(sight: Sight, lines: Iterable[Item], holder: str | None) -> dict[str, list[Item]]:
    """The `holder`'s counters follow the lines that never change, each to be spent or ticked at one press."""
    groups: dict[str, list[Item]] = {"": []}
    for line in lines:
        groups.setdefault(sight.game.actions[line.key].menu, []).append(line)
    if holder is not None and (held := {line.key: line for line in groups.get(COUNTERS, ())}):
        first = [held.pop(key) for key in _BEFORE_COUNTERS]
        usual = filter(None, (counter.usual for counter in counters_of(sight, holder)))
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
