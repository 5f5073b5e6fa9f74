"""The GM's hand: free rolls, corrections to a sheet, house rules and secret rolls."""

from collections.abc import Iterator
from typing import Any

from rules.common import turns, typos
from rules.common.fields import numbers
from rules.common.menus import COUNTERS, ROSTER, RULES
from rules.dice.notation import Notation, common_dice, parse
from rules.dice.wording import how_it_counts, what_was_kept
from rules.engine.action import Action, action
from rules.engine.changes import differences
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Throw
from rules.errors import Mistake
from rules.schema.kinds import Flag, Maybe
from rules.schema.records import Field, Record
from rules.words import counted, figure, titled


def roll(play: AnyPlay, *, dice: str, name: str = "Free roll") -> Asking[Result]:
    written = parse(dice)
    play.subject = f"{name}, {dice}"
    landed = yield from throw(Throw(written.expr, how_it_counts(written.expr)))
    play.announce(figure(landed.value))
    play.note(what_was_kept(landed.reading.pools))
    if worked := written.worked(landed.values):
        play.note(f"{worked} = {figure(landed.value)}")
    return {"total": landed.value}


def _own_sheet(play: AnyPlay) -> tuple[Record, dict[str, Any]]:
    return play.game.sheet, play.game.values(play.me)


def set_fields(play: AnyPlay, *, patch: dict[str, Any]) -> None:
    game, old = play.game, play.me
    typos.refuse_twins(play, patch)
    play.put(play.who, game.build(game.sheet.patch(game.values(play.me), patch, play.sheets)))
    try:
        game.check_sheets(play.sheets)
    except Mistake as mistake:
        raise Mistake(mistake.message, *mistake.path[1:]) from None
    typos.check_sheet(play, patch, old)
    if play.me.present and not old.present:
        turns.join(play, [play.who])
    play.gm_only = any(game.sheet.fields[name].gm_only for name in patch)
    play.announce("Corrected")


def _table_values(play: AnyPlay) -> tuple[Record, dict[str, Any]]:
    return play.game.table_fields, play.game.table_fields.defaults() | play.state.table


def set_table(play: AnyPlay, *, patch: dict[str, Any]) -> None:
    record, values = _table_values(play)
    play.change_table(table=record.patch(values, patch, play.sheets))
    play.gm_only = any(record.fields[name].gm_only for name in patch)
    play.announce("Corrected")


def _rulebook(play: AnyPlay) -> tuple[Record, dict[str, Any]]:
    return play.game.rulebook, play.game.rule_values


def house_rules(play: AnyPlay, *, patch: dict[str, Any]) -> None:
    _adopt(play, play.game.amended(patch))


def reset_rules(play: AnyPlay) -> None:
    _adopt(play, play.game.under({}))
    dropped = len(play.reasons)
    play.announce(f"{counted(dropped, 'house rule')} dropped" if dropped else "There were none")


def _adopt(play: AnyPlay, game: AnyGame) -> None:
    for name, sheet in play.sheets.items():
        try:
            game.sheet.read(play.game.values(sheet), play.sheets)
        except Mistake as mistake:
            raise Mistake(f"these rules would make {name}'s sheet invalid: {mistake.message}") from None
    try:
        game.check_sheets(play.sheets)
    except Mistake as mistake:
        raise Mistake(f"these rules would make a sheet invalid: {mistake.message}") from None
    for key, field in game.rulebook.fields.items():
        for text in differences(titled(key), field.kind, play.game.rule_values[key], game.rule_values[key]):
            play.note(text)
    play.change_table(house_rules=game.house_rules)


def secret(play: AnyPlay, *, on: bool | None) -> None:
    play.change_table(secret=not play.state.secret if on is None else on)
    play.announce("Rolls are secret" if play.state.secret else "Rolls are open")


def declare(game: AnyGame) -> Iterator[Action]:
    yield action(set_fields, "Correct the sheet", name="set", edits=_own_sheet, menu=ROSTER)
    dice = Field("dice", Notation(), suggest=common_dice)
    yield action(roll, "Free roll", dice, results=numbers("total"), who="nobody", menu=COUNTERS)
    yield action(
        secret,
        "Secret rolls",
        Field("on", Maybe(Flag()), None, "On (none: switch)"),
        who="nobody",
        menu=RULES,
    )
    if game.table_fields.fields:
        yield action(set_table, "The game's values", who="nobody", edits=_table_values, menu=COUNTERS)
    yield action(house_rules, "House rules", who="nobody", edits=_rulebook, menu=RULES)
    warning = "This drops every house rule"
    yield action(reset_rules, "Drop all house rules", who="nobody", menu=RULES, warning=warning)
