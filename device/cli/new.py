from contextlib import closing
from pathlib import Path

import click

from device.cli.campaign import party_file
from device.config import load_config
from device.errors import Problem
from device.scenario_file import load_scenario
from device.scenarios.playback import seat
from device.storage.database import holds_campaign
from device.storage.library import Library
from device.storage.savefile import SaveFile


@click.command()
@click.argument("party")
@click.option(
    "--save", type=click.Path(path_type=Path), help="Make this save file, and not one of the box's."
)
def command(party: str, save: Path | None) -> None:
    """Start a campaign from a party file, or from a game's starter party."""
    scenario = load_scenario(party_file(party))
    game, state = scenario.opening()
    if save and holds_campaign(save):
        raise Problem(f"{save}: this holds a campaign already")
    if save:
        file = seat(scenario, SaveFile.for_writing(save)).save
    else:
        file = Library(load_config(None).data_dir).create(game, state, scenario.title or "")
    with closing(file):
        click.echo(f"Started {file.header.name} in {file.path}")
