import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from msgspec import json

from device import yamlfile
from device.cli import charts
from device.cli.campaign import party_file, reading
from device.errors import Problem
from device.games import AnyGame, game_files
from device.scenario_file import load_scenario
from rules.dice.notation import parse
from rules.engine.attempt import Attempt
from rules.engine.odds import Odds, odds
from rules.engine.preview import first_throw
from rules.engine.report import Step
from rules.engine.state import State
from rules.engine.steps import read_step
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal, unknown
from rules.schema.kinds import Choice, Flag, Maybe, Person, Plain

MOST_ROWS = 200
SQLITE = b"SQLite format 3"


@click.command()
@click.argument("source")
@click.argument("action", required=False)
@click.argument("options", nargs=-1)
@click.option("--who", help="Whose throw; by default the first sheet's.")
@click.option("--sheet", metavar="YAML", help="Changes to that sheet, as in '{stats: {luck: 2}}'.")
@click.option("--over", metavar="OPTION[=A..B]", help="A table, with a row for each value of one option.")
@click.option("--json", "as_json", is_flag=True, help="Exact fractions, as JSON.")
def command(
    source: str,
    action: str | None,
    options: tuple[str, ...],
    who: str | None,
    sheet: str | None,
    over: str | None,
    as_json: bool,
) -> None:
    """Print the exact odds of an ACTION, with OPTIONS written as name=value.

    SOURCE is a game (for its starter party), a party file or a save file.
    Dice such as 2d20kh1+5 need no ACTION.
    """
    try:
        if action is None and re.match(r" *\d* *[dD] *\d", source):
            written = parse(source)
            rows = {str(written): odds(Throw(written.expr))}
        else:
            rows = _rows(*_table(source), action, options, who, sheet, over)
    except (Mistake, Refusal) as error:
        raise Problem(str(error)) from None
    if as_json:
        exact = {row: {outcome.label: str(share) for outcome, share in found} for row, found in rows.items()}
        click.echo(json.encode(exact if over else next(iter(exact.values()))))
    else:
        click.echo(
            charts.table(over.partition("=")[0], rows) if over else charts.bars(*next(iter(rows.items())))
        )


def _table(source: str) -> tuple[AnyGame, State]:
    path = party_file(source)
    if not path.exists() and path == Path(path.stem):
        raise unknown("game", source, game_files())
    if path.is_file():
        with click.open_file(path, "rb") as file:
            if file.read(len(SQLITE)) == SQLITE:
                with reading(path) as table:
                    return table.game, table.state
    return load_scenario(path).opening()


def _rows(
    game: AnyGame,
    state: State,
    action: str | None,
    options: Sequence[str],
    who: str | None,
    sheet: str | None,
    over: str | None,
) -> dict[str, Odds]:
    if action is None:
        raise Mistake(f"name an action: {', '.join(game.own_actions)}")
    name = Person().read(who or next(iter(state.sheets), "anyone"), state.sheets)
    if sheet:
        state = Attempt(
            game, state, read_step(game, state, "set", name, yamlfile.parse(sheet, "--sheet").data)
        ).after
    given = dict(map(_option, options))
    if not over:
        step = read_step(game, state, action, name, given)
        return {Attempt(game, state, step).title: _odds(game, state, step)}
    key, values = _range(game, state, action, over)
    return {
        value: _odds(game, state, read_step(game, state, action, name, given | {key: Plain(value)}))
        for value in values
    }


def _option(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise Mistake(f"write an option as name=value, not '{text}'")
    return key, Plain(value.strip())


def _range(game: AnyGame, state: State, action: str, over: str) -> tuple[str, list[str]]:
    fields = game.actions[Choice(game.actions, "action").read(action)].options.fields
    typed, _, span = over.partition("=")
    key = Choice(fields, "option").read(typed)
    kind = fields[key].kind
    if ends := re.fullmatch(r" *(-?\d{1,10}) *\.\. *(-?\d{1,10}) *", span):
        low, high = sorted(map(int, ends.groups()))
        if high - low >= MOST_ROWS:
            raise Mistake(f"that is {high - low + 1:,} rows; the limit is {MOST_ROWS}")
        return key, list(map(str, range(low, high + 1)))
    match kind.kind if isinstance(kind, Maybe) else kind:
        case _ if span:
            return key, [value.strip() for value in span.split(",")[:MOST_ROWS]]
        case Choice(names):
            return key, list(names)
        case Flag():
            return key, ["no", "yes"]
        case Person():
            return key, list(state.sheets)
    raise Mistake(f"give the values to try, as in --over {key}=5..20 or --over {key}=1,2,4")


def _odds(game: AnyGame, state: State, step: Step) -> Odds:
    throw = first_throw(game, state, step, step.who[0] if step.who else "")
    if not throw:
        raise Mistake(f"'{step.action}' throws no dice here")
    return odds(throw)
