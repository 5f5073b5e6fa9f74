from contextlib import closing
from pathlib import Path

import click

from device.cli.campaign import campaign_path, save_option
from device.errors import Problem
from device.scenario_file import load_scenario
from device.scenarios.playback import seat
from device.storage.database import holds_campaign
from device.storage.savefile import SaveFile
from device.table import story


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@save_option
def command(file: Path, save: Path | None) -> None:
    """Add a file's `house_rules` to a campaign, as one action that can be undone."""
    scenario, path = load_scenario(file), campaign_path(save)
    if not scenario.house_rules:
        raise Problem(f"{file}:1: there is nothing under 'house_rules'")
    if not holds_campaign(path):
        raise Problem(f"{path}: there is no campaign here")
    with closing(SaveFile.for_writing(path)) as campaign:
        before = campaign.header.revision
        table = seat(scenario, campaign)
    report = table.latest if table.revision > before else None
    click.echo(story.told(report, "") if report else "The campaign has these house rules already")
