import re
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import click
from msgspec import json
from msgspec.structs import replace

from device import yamlfile
from device.cli import charts
from device.cli.campaign import party_file, reading
from device.cli.sweeps import Asked, Sweep, sweep
from device.errors import Problem
from device.games import game_files
from device.scenario_file import load_scenario
from rules.dice.notation import parse
from rules.dice.work import Work
from rules.engine.game import AnyGame
from rules.engine.odds import Odds, by_label, odds
from rules.engine.state import State
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal, unknown
from rules.schema.kinds import Person, Plain
from rules.words import fold

PATIENCE = 160_000_000  # steps of work: some ten seconds
SQLITE = b"SQLite format 3"
_DICE = re.compile(r"[\s(+\-−]*(\d|d\s*[\d%(]|df|(max|min)\s*\()", re.IGNORECASE)


@click.command()
@click.argument("source")
@click.argument("action", required=False)
@click.argument("options", nargs=-1)
@click.option("--who", help="Whose throw; by default the first sheet's.")
@click.option("--sheet", metavar="YAML", help="Changes to that sheet, as in '{stats: {luck: 2}}'.")
@click.option(
    "--over",
    metavar="NAME[=A..B]",
    help="A row for each value of an option or a field, or with 'who', each sheet.",
)
@click.option("--json", "as_json", is_flag=True, help="Exact fractions, as JSON.")
@click.option(
    "--picture", type=click.Path(dir_okay=False, path_type=Path), help="Also save the chart as a PNG."
)
def command(
    source: str,
    action: str | None,
    options: tuple[str, ...],
    who: str | None,
    sheet: str | None,
    over: str | None,
    as_json: bool,
    picture: Path | None,
) -> None:
    """Print the exact odds of an ACTION, with OPTIONS written as name=value.

    SOURCE is a game (for its starter party), a game file, a party file or a save file.
    Dice such as 2d20kh1+5 need no ACTION.
    """
    if picture and picture.suffix.lower() != ".png":
        raise Problem(f"The picture is a PNG, so its name must end in .png, and {picture.name} does not")
    try:
        if _are_dice(source):
            if who or sheet or over:
                raise Mistake(
                    "plain dice have no sheet or options, so --who, --sheet and --over do not apply"
                )
            found = _of_dice(" ".join(filter(None, (source, action, *options))))
        else:
            found = _of_action(*_table(source), action, options, who, sheet, over)
    except (Mistake, Refusal) as error:
        raise Problem(str(error)) from None
    for row, reason in found.refused.items():
        click.echo(f"{found.heading} {row}: {reason}", err=True)
    if picture:
        import_module("device.cli.chart_picture").save(picture, found)  # only this needs pygame
    if as_json:
        sys.set_int_max_str_digits(0)
        exact = {row: {each.label: str(share) for each, share in its} for row, its in found.rows.items()}
        click.echo(json.encode(exact if over else exact[""]))
    else:
        click.echo(
            charts.table(found.heading, found.rows) if over else charts.bars(found.title, found.rows[""])
        )


def _are_dice(source: str) -> bool:
    is_a_file = Path(source[:200]).is_file() or re.search(r"\.[a-z]\w*$", source, re.IGNORECASE)
    return bool(_DICE.match(source)) and not is_a_file and fold(source) not in game_files()


def _of_dice(text: str) -> Sweep:
    written = parse(text)
    return Sweep(str(written), "", {"": _counted(odds(Throw(written.expr), Work(PATIENCE)))})


def _counted(found: Odds) -> Odds:
    if not found:
        raise Mistake("these dice have too many cases to count. They can still be thrown")
    return by_label(found)


def _table(source: str) -> tuple[AnyGame, State]:
    path = party_file(source)
    if not path.exists() and path == Path(path.stem):
        raise unknown("game", source, game_files())
    if path.is_file():
        with click.open_file(path, "rb") as file:
            if file.read(len(SQLITE)) == SQLITE:
                with reading(path) as table:
                    return table.game, table.state
    game, state = load_scenario(path).opening()
    return game, state if state.sheets else replace(state, sheets={"Anyone": game.read_sheet(None, ())})


def _of_action(
    game: AnyGame,
    state: State,
    action: str | None,
    options: Sequence[str],
    who: str | None,
    sheet: str | None,
    over: str | None,
) -> Sweep:
    if action is None:
        raise Mistake(f"name an action: {', '.join(each.removeprefix('own_') for each in game.own_actions)}")
    action = game.action_called(action)
    name = Person().read(who or next(iter(state.sheets), "anyone"), state.sheets)
    patches = (yamlfile.parse(sheet, "--sheet").data,) if sheet else ()
    asked, work = Asked(game, state, action, name, _options(options), patches), Work(PATIENCE)
    if over:
        found = sweep(asked, over, work)
    else:
        title, its = asked.odds(work)
        found = Sweep(title, "", {"": its})
    return Sweep(
        found.title, found.heading, {row: _counted(its) for row, its in found.rows.items()}, found.refused
    )


def _options(typed: Sequence[str]) -> dict[str, Any]:
    """A list or a mapping is written as in YAML."""
    options: dict[str, Any] = {}
    for text in typed:
        key, equals, value = (part.strip() for part in text.partition("="))
        if not equals:
            raise Mistake(f"write an option as name=value, not '{text}'")
        if fold(key) in options:
            raise Mistake(f"'{key}' is given twice; to compare its values, use --over")
        options[fold(key)] = yamlfile.parse(value, key).data if value[:1] in ("[", "{") else Plain(value)
    return options
