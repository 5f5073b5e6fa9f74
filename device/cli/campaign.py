"""What the commands that work on one campaign share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from device.config import load_config
from device.errors import Problem
from device.games import game_files, seed
from device.storage.library import Library
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from rules.words import fold

save_option = click.option(
    "--save", type=click.Path(path_type=Path), help="A save file, in place of the box's last campaign."
)


def campaign_path(save: Path | None) -> Path:
    if save:
        return save
    library = Library(load_config(None).data_dir)
    if path := library.current():
        return path
    raise Problem(
        f"There is no campaign in {library.folder} yet. Start one on the box, or name a file with --save"
    )


@contextmanager
def reading(save: Path | None) -> Iterator[Table]:
    """Safe while the box is playing it."""
    with closing(SaveFile.for_reading(campaign_path(save))) as file:
        yield Table(file)


def party_file(source: str) -> Path:
    """A game's name stands for its starter party."""
    return (
        seed(fold(source), "party.yaml")
        if fold(source) in game_files() and not Path(source).is_file()
        else Path(source)
    )
