import shlex
from contextlib import closing
from pathlib import Path

import click

from device.cli.campaign import campaign_path, save_option
from device.errors import Problem
from device.storage import backups, rescue
from device.storage.backups import DamagedEntries
from device.storage.database import Damaged, check_write_version
from device.storage.savefile import SaveFile


@click.command()
@save_option
@click.option(
    "--use",
    type=click.Choice(["save", "backup"], case_sensitive=False),
    help="Go on from what is sound in the save file, or from its newest sound backup.",
)
def command(save: Path | None, use: str | None) -> None:
    """Check a campaign, and bring back one that is damaged.

    Without --use it changes nothing, and says what each way out would lose. The damaged file is always kept.
    """
    path = campaign_path(save)
    try:
        with closing(SaveFile.for_reading(path)) as file:
            entries = backups.check(file)
        check_write_version(path)
    except Damaged:
        if not use:
            raise
    else:
        if not use:
            click.echo(
                f"{DamagedEntries(path, entries)}. The sheets are sound" if entries else f"{path}: sound"
            )
            return
        if not entries:
            raise Problem(f"{path}: this campaign is sound, so it was left as it is")
    if not (way := next((way for way in rescue.ways_out(path) if way.name == use), None)):
        raise Damaged(path, f"nothing sound is left of the {use}")
    kept = rescue.take(path, way)
    click.echo(
        f"{path}: rescued. {way.loses}" + (f" The damaged file is kept as {kept.name}." if kept else "")
    )


def advice(path: Path) -> str:
    """What follows the news of damage, in every command."""
    return (
        "\n".join(
            f"{way.label}: trayside rescue --save {shlex.quote(str(path))} --use {way.name}\n  {way.loses}"
            for way in rescue.ways_out(path)
        )
        or "There is no sound backup of it. The file is left as it is."
    )
