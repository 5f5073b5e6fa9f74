"""`trayside teach`: learn a table's own dice from labelled photos."""

import os
from pathlib import Path

import click

from device.errors import Problem
from device.hardware.camera.extra import require_extra
from device.hardware.camera.labels import load_labels


@click.command()
@click.argument("labels", type=click.Path(path_type=Path), metavar="LABELS.csv")
@click.option(
    "--profile", required=True, type=click.Path(path_type=Path), help="The file to add the dice to."
)
def command(labels: Path, profile: Path) -> None:
    """Learn your own dice from photos. LABELS.csv has the columns file,dice: a row is like `a.jpg,d20:17`."""
    photos = [photo for photo in load_labels(labels) if photo.dice]
    if not photos:
        raise Problem(f"{labels} lists no dice. A row is like: a.jpg,d20:17")
    require_extra()
    from device.hardware.camera.lessons import learn_all, pair_up
    from device.hardware.camera.memory import Memory
    from device.hardware.camera.pictures import load_photo
    from device.hardware.camera.profile import load_profile, save_profile
    from device.hardware.camera.reader import Reader

    reader = Reader()
    memory = Memory(reader.faces, load_profile(profile) if os.path.exists(profile) else None)
    used = []
    for photo in photos:
        view = reader.look(load_photo(photo.path))
        try:
            used.append((view, pair_up(view, photo.dice, memory)))
        except Problem as problem:
            click.echo(f"Skipped {photo.path}: {problem}.", err=True)
    if not used:
        raise Problem(f"No photo in {labels} could be used, so {profile} is unchanged.")
    learn_all(memory, used)
    save_profile(profile, memory.profile)
    faces = {(example.sides, example.face) for example in memory.album.examples}
    click.echo(f"Learned from {len(used)} of {len(photos)} photos. Faces in {profile}: {len(faces)}.")
