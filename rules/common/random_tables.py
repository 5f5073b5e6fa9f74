"""Random tables: dice, and a row for each throw."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from rules.common.fields import kept, numbers, one_of, picked
from rules.common.menus import COUNTERS, PREPARATION
from rules.common.spreadsheets import Pasted
from rules.common.table_rows import LONGEST_RESULT, dice_in, read_table
from rules.dice.notation import Notation, common_dice, parse
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.requests import Asking, Result, throw
from rules.engine.steps import Within
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Maybe, Words
from rules.schema.records import Field
from rules.words import counted, figure

OPTIONS = (
    Field("rows", Pasted()),
    Field("dice", Maybe(Notation()), None, "Dice (none: as the rows say)", suggest=common_dice),
)
_LONGEST_HEADLINE = 40


def stored(rows: str, dice: str | None) -> dict[str, Any]:
    with Within("rows"):
        dice, entries = read_table(rows, dice)
    return {"dice": dice, "rows": [[entry.low, entry.high, entry.text] for entry in entries]}


def written(table: Mapping[str, Any]) -> dict[str, Any]:
    rows = {str(low) if low == high else f"{low} to {high}": text for low, high, text in table["rows"]}
    return {"dice": table["dice"], "rows": rows}


def keep_table(play: AnyPlay, *, name: str, rows: str, dice: str | None) -> Result:
    table, play.gm_only = stored(rows, dice), True
    play.change_table(tables=kept(play.state.tables, name, table, "random tables"))
    play.announce("Table kept")
    play.note(f"{name}: {counted(len(table['rows']), 'row')}, on {table['dice']}")
    return {"dice": table["dice"], "rows": len(table["rows"])}


def draw(play: AnyPlay, *, name: str) -> Asking[Result]:
    play.subject = picked("table", name, play.state.tables)
    table = play.state.tables[play.subject]
    total = (yield from throw(Throw(parse(table["dice"]).expr))).value
    text = next(text for low, high, text in table["rows"] if low <= total <= high)
    short = len(text) <= _LONGEST_HEADLINE
    play.announce(text if short else figure(total))
    play.note(f"{figure(total)} on {table['dice']}" if short else text)
    for dice in dice_in(text)[:3]:
        with suppress(Mistake):
            play.offer(f"Roll {dice}", "roll", "", dice=Notation().read(dice))
    return {"total": total, "text": text}


def _has_some(play: AnyPlay) -> None:
    if not play.state.tables:
        raise Refusal("No random table has been kept")


def declare(game: AnyGame) -> Iterator[Action]:
    table, drawn = (
        one_of("name", "Table", lambda play: play.state.tables),
        (*numbers("total"), Field("text", Words(LONGEST_RESULT))),
    )
    yield action(
        draw, "Draw from a table", table, results=drawn, who="nobody", needs=_has_some, menu=COUNTERS
    )
    read = (Field("dice", Notation()), *numbers("rows"))
    yield action(
        keep_table,
        "Keep a random table",
        Field("name", Words()),
        *OPTIONS,
        results=read,
        who="nobody",
        menu=PREPARATION,
    )
