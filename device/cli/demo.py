import sys
from pathlib import Path

import click

from device.games import game_files, is_python, seed
from device.scenario_file import load_scenario
from device.scenarios.output import print_steps
from device.scenarios.runner import run
from device.scenarios.through_device import DevicePlayer
from rules.errors import Mistake
from rules.schema.kinds import Choice


@click.command()
@click.argument("game", required=False)
@click.option(
    "--frames",
    type=click.Path(path_type=Path),
    default="demo-screens",
    show_default=True,
    help="A folder for the screens.",
)
def command(game: str | None, frames: Path) -> None:
    """Play a starter evening through the real daemon, with no hardware and no display."""
    names = tuple(game_files())
    try:
        name = Choice(names, "game").read(game) if game else [*filter(is_python, names)][-1]
    except Mistake as mistake:
        raise click.BadParameter(mistake.message, param_hint="GAME") from None
    held = print_steps(
        run([load_scenario(seed(name, "evening.yaml"))], through=lambda: DevicePlayer.at_new_rig(frames)),
        as_json=False,
    )
    click.echo(f"\nEvery screen of that evening is in {frames}/. To play it yourself: trayside play")
    sys.exit(0 if held else 1)
