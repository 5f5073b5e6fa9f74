"""Finds the labelled face in each training photo of a numbered die: python -m training.place PHOTOS

The labels give only a value. The reader says where that face is, and names others that it is sure of.
"""

import csv
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from device.errors import Problem
from device.hardware.camera.detection import Detection
from device.hardware.camera.lessons import Lesson, learn_mount, pair_up
from device.hardware.camera.memory import Memory
from device.hardware.camera.mount import Fit, Top
from device.hardware.camera.network import WEIGHTS
from device.hardware.camera.pictures import load_photo
from device.hardware.camera.profile import Confirmed
from device.hardware.camera.reader import Reader
from device.hardware.camera.vocabulary import SHAPE_OF, SYMBOLS
from training.photos import LURIG, PLACED, photos_for

PLAIN, STEEPEST = 0.98, 0.66


def _faces(reader: Reader, lesson: Lesson, top: Top) -> Iterator[tuple[str, Detection]]:
    (sides, face), lie, _ = lesson
    if sides == 4:
        if lie.seen.tetrahedral:
            yield f"corner{face}", lie.seen
        return
    for option in lie.options():
        seen, reached = lie.top(reader.faces, option, top.guessed + 1e-9)
        symbol = SYMBOLS[seen.symbols.argmax()]
        if not reached or not 0.85 < seen.spot.size / lie.seen.spot.size < 1.18:
            continue
        if option == top.option:
            yield str(face % 10 if sides == 10 else face), seen
        elif symbol.isdigit() and seen.chance(symbol) > PLAIN and abs(seen.lean) < STEEPEST:
            yield symbol, seen


@click.command()
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--weights", type=Path, default=WEIGHTS)
def main(photos: Path, weights: Path) -> None:
    reader = Reader(weights)
    memory = Memory(reader.faces)
    with PLACED.open("w") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(("file", "shape", "symbol", "x", "y", "size", "lean_x", "lean_y"))
        for photo in (photo for name in LURIG for photo in photos_for(photos, name, "train")):
            view = reader.look(load_photo(photo.path))
            with suppress(Problem):
                [lesson] = pair_up(view, photo.dice, memory)
                [top] = memory.mount(view).tops([Fit(lesson.pose)])
                learn_mount(memory, Confirmed(view.scene, []), [lesson])
                for symbol, seen in _faces(reader, lesson, top):
                    lean = (round(part, 2) for part in (seen.flattening.real, seen.flattening.imag))
                    named = photo.path.relative_to(photos).as_posix(), SHAPE_OF[lesson.face.sides], symbol
                    table.writerow((*named, *map(round, seen.spot), *lean))


if __name__ == "__main__":
    main()
