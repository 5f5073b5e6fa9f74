"""Measures the reader, as Markdown tables: python -m training.measure PHOTOS [TABLE...]"""

from collections.abc import Callable, Iterator
from pathlib import Path

import click
import cv2
import numpy as np

from device.hardware.camera.memory import Memory
from device.hardware.camera.network import WEIGHTS
from device.hardware.camera.pictures import load_photo
from device.hardware.camera.polar import Image
from device.hardware.camera.reader import Reader
from device.hardware.camera.vocabulary import Face
from training.glyphs import training_fonts
from training.photos import LURIG, PIPPED, Use, photos_for
from training.scoring import (
    HEADING,
    Results,
    Shot,
    alone,
    another_die_taught,
    each_die_taught,
    row,
    taught,
    together,
)
from training.trials import POLYHEDRAL, Rig, pasted

Rows = Iterator[tuple[str, str, Results]]


def _without_captions(image: Image) -> Image:
    """The fickett crops have two lines of text along the top, and two along the bottom."""
    image[:20] = image[61:] = 128
    return image


def shots_of(
    reader: Reader,
    folder: Path,
    name: str,
    use: Use = "report",
    prepare: Callable[[Image], Image] = np.asarray,
) -> list[Shot]:
    return [
        Shot(reader.look(prepare(load_photo(photo.path))), photo.dice, photo.corrected, photo.die, photo.rig)
        for photo in photos_for(folder, name, use)
    ]


def pips(reader: Reader, folder: Path) -> Rows:
    for name in PIPPED:
        shots = shots_of(reader, folder, name)
        yield name, "alone", alone(shots, Memory(reader.faces))
        yield name, "alone, count open", alone(shots, Memory(reader.faces), counted=False)


def above(reader: Reader, folder: Path) -> Rows:
    yield "burks", "together", together(shots_of(reader, folder, "burks-polyhedral"), Memory(reader.faces))
    shots = shots_of(reader, folder, "fickett-polyhedral")
    yield "fickett", "alone", alone(shots, Memory(reader.faces))
    yield "fickett", "together", together(shots, Memory(reader.faces))
    yield "fickett", "another die taught", another_die_taught(reader, shots)
    yield "fickett", "taught", each_die_taught(reader, shots)


def masked(reader: Reader, folder: Path) -> Rows:
    shots = shots_of(reader, folder, "fickett-polyhedral", prepare=_without_captions)
    yield "fickett, text masked", "together", together(shots, Memory(reader.faces))
    yield "fickett, text masked", "taught", each_die_taught(reader, shots)


def slanted(reader: Reader, folder: Path) -> Rows:
    sets = {name: shots_of(reader, folder, name) for name in LURIG}
    for name, shots in (sets | {"sandrini-d20": shots_of(reader, folder, "sandrini-d20", "tune")}).items():
        yield name, "alone", alone(shots, Memory(reader.faces))
        yield name, "together", together(shots, Memory(reader.faces))
        if name in ("lurig-slanted", "lurig-d4"):
            yield name, "taught", each_die_taught(reader, shots)
    tops, sides = ([shot for shot in sets[name] if shot.dice[0].sides == 20] for name in LURIG[:2])
    yield "lurig d20 at 30 degrees", "taught from above", alone(sides, taught(reader, tops))
    mixed = [shot._replace(rig="") for shot in tops + sides]
    mixed = [mixed[n] for n in np.random.default_rng(0).permutation(len(mixed))]
    yield "lurig d20, rigs shuffled", "together", together(mixed, Memory(reader.faces))


def several(reader: Reader, folder: Path) -> Rows:
    kinds = (4, 6, 8, 10, 12, 20)
    for name, throws in (
        ("four of a kind", [[kind] * 4 for kind in kinds] * 10),
        ("six kinds", [kinds] * 60),
    ):
        yield f"burks pasted, {name}", "alone", alone(pasted(reader, folder, throws), Memory(reader.faces))


def rendered(reader: Reader, folder: Path) -> Rows:
    fonts, untaught = training_fonts(), Memory(reader.faces)
    rigs = [Rig(reader, fonts, n, ["d20"], -45j) for n in range(10)]
    shots = [rig.throws(30) for rig in rigs]
    yield "d20 at 45 degrees", "alone", alone([shot for own in shots for shot in own], untaught)
    yield "d20 at 45 degrees", "together", together([shot for own in shots for shot in own], untaught)
    known = [alone(own, taught(reader, rig.lessons(3))) for rig, own in zip(rigs, shots, strict=True)]
    yield "d20 at 45 degrees", "taught", [result for own in known for result in own]
    for name, kinds in (
        ("four of a kind", [[kind] * 4 for kind in POLYHEDRAL[1:]] * 4),
        ("six kinds", [POLYHEDRAL] * 20),
        ("four Fate dice", [["fate"] * 4] * 20),
    ):
        throws = (
            shot
            for n, own in enumerate(kinds)
            for shot in Rig(reader, fonts, n, own, -20j * (n % 2)).throws(4)
        )
        yield name, "alone", alone(throws, untaught)
    results: Results = []
    for n in range(12):
        emblem = Face(6, (1, 6)[n % 2])
        memory = taught(reader, [Rig(reader, fonts, n, ["pips"]).throw(emblem=emblem, shows=emblem)])
        rig = Rig(reader, fonts, n, ["pips"] * 24)
        results += alone([rig.throw(emblem=emblem) for _ in range(3)], memory)
    yield "24 pipped dice with an emblem", "one emblem taught", results


TABLES = {table.__name__: table for table in (pips, above, masked, slanted, several, rendered)}


@click.command()
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("tables", nargs=-1, type=click.Choice(list(TABLES)))
@click.option("--weights", type=Path, default=WEIGHTS, help="A folder with the networks, as .onnx files.")
def main(photos: Path, tables: tuple[str, ...], weights: Path) -> None:
    cv2.setNumThreads(1)
    reader = Reader(weights)
    for name in tables or TABLES:
        click.echo(f"\n{name}\n\n{HEADING}")
        for cells in TABLES[name](reader, photos):
            click.echo(row(*cells))


if __name__ == "__main__":
    main()
