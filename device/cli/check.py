import sys
from pathlib import Path

import click

from device.config import read_config
from device.errors import Problem
from device.games import is_game_file, read_document
from device.scenario_file import FILE_KEYS, read_scenario
from device.scenarios.examples import check_game
from device.scenarios.runner import rehearse_all
from device.settings import SETTINGS
from rules.errors import nearest
from rules.words import counted, fold


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
def command(files: tuple[Path, ...]) -> None:
    """Check game files, device configs, parties, house rules and scenarios, and change nothing.

    A game file's examples are played. Exits 0 if all are sound, and 2 if not.
    """
    sound = True
    for file in files:
        try:
            click.echo(f"{file}: ok, {_check(file)}")
        except Problem as problem:
            click.echo(problem, err=True)
            sound = False
    sys.exit(0 if sound else 2)


def _check(file: Path) -> str:
    text, document = read_document(file)
    if is_game_file(document.data):
        game, examples = check_game(text, file)
        actions = counted(len(game.own_actions), "action")
        return f"the game {game.title}, with {actions} and {counted(examples, 'example')}"
    if not _is_scenario(document.data):
        return f"a device config for the {read_config(document).board} board"
    scenario = read_scenario(document)
    (steps,) = rehearse_all([scenario])
    sheets = len(scenario.opening()[1].sheets)
    return f"{scenario.game.title}, with {counted(sheets, 'sheet')} and {counted(len(steps), 'step')}"


def _is_scenario(data: object) -> bool:
    """By most of its keys, however they are misspelt."""
    keys = data if isinstance(data, dict) else {}
    meant = [nearest(fold(key)[:80], (*FILE_KEYS, *SETTINGS.fields)) for key in list(keys)[:20]]
    return 2 * sum(key in FILE_KEYS for key in meant) >= len(meant) > 0 or "game" in map(fold, keys)
