"""`trayside read`: the dice in photos."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from device.errors import Problem
from device.hardware.camera.extra import require_extra
from device.hardware.camera.labels import Expected, parse_expected
from rules.dice.faces import FATE


def _annotated_paths(photos: tuple[str, ...], folder: Path) -> dict[str, Path]:
    """Photos from different folders may share a name."""
    paths, used = {}, Counter[str]()
    for photo in dict.fromkeys(photos):
        stem = Path(photo).stem
        used[stem.lower()] += 1
        count = used[stem.lower()]
        paths[photo] = folder / f"{stem}.read{count if count > 1 else ''}.png"
    return paths


@click.command()
@click.argument("photos", nargs=-1, required=True, metavar="PHOTO...")
@click.option(
    "--expect", metavar="DICE", help="What was asked for: 3d6, 2d6+1d8, or d20 for any number of them."
)
@click.option("--profile", type=click.Path(path_type=Path), help="Dice taught by `trayside teach`.")
@click.option(
    "--annotate",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Draw each reading, as DIR/NAME.read.png.",
)
@click.option("--json", "as_json", is_flag=True, help="One JSON object for each photo.")
def command(
    photos: tuple[str, ...], expect: str | None, profile: Path | None, annotate: Path | None, as_json: bool
) -> None:
    """Read the dice in photos of a tray, or in close crops of one die."""
    expected = Expected() if expect is None else parse_expected(expect)
    require_extra()
    from device.hardware.camera.annotate import save_annotated
    from device.hardware.camera.memory import Memory
    from device.hardware.camera.pictures import load_photo
    from device.hardware.camera.profile import load_profile
    from device.hardware.camera.reader import Reader
    from device.hardware.camera.roles import as_asked
    from device.hardware.camera.series import conclude_all
    from device.hardware.camera.survey import Survey, survey

    reader = Reader()
    memory = Memory(reader.faces, load_profile(profile) if profile else None)
    drawings = _annotated_paths(photos, annotate) if annotate else {}
    unread = []

    def surveys() -> Iterator[tuple[str, Survey]]:
        for photo in photos:
            try:
                yield photo, survey(reader.look(load_photo(Path(photo))), expected, memory.album)
            except Problem as problem:
                unread.append(str(problem))

    for photo, read in conclude_all(surveys(), memory):
        verdict = as_asked(read, expected.sides)
        if as_json:
            dice = [
                {"sides": "F" if die.sides == FATE else die.sides, "face": die.face, "sure": not die.doubt}
                for die in verdict.dice
            ]
            click.echo(json.dumps({"file": photo, "dice": dice, "sure": not verdict.doubt}))
        else:
            doubt = [f"(not sure: {verdict.doubt})"] if verdict.doubt else []
            click.echo(" ".join([f"{click.format_filename(photo)}:", *map(str, verdict.dice), *doubt]))
        if annotate:
            save_annotated(drawings[photo], load_photo(Path(photo)), verdict)
    if unread:
        raise Problem("\n".join(unread))
