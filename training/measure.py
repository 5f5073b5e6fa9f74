"""Measures the reader on photos, as Markdown tables: python -m training.measure PHOTOS"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import cv2
import numpy as np

from device.errors import Problem
from device.hardware.camera.labels import Expected
from device.hardware.camera.lessons import pair_up
from device.hardware.camera.memory import Memory
from device.hardware.camera.network import WEIGHTS
from device.hardware.camera.pictures import load_photo
from device.hardware.camera.polar import Image
from device.hardware.camera.reader import Reader, View
from device.hardware.camera.verdict import decide
from device.hardware.camera.vocabulary import Face
from training import trials
from training.blobs import count_pips
from training.glyphs import training_fonts
from training.photos import Use, photos_for

PIPPED = ("byler-d6-pips", "penlington-d6-pips", "tomitomi-d6-pips")
LESSONS = 3
TRIAL_DICE, TRIAL_THROWS = 32, 8


class Shot(NamedTuple):
    view: View
    dice: tuple[Face, ...]


def score(shots: Iterable[Shot], memory: Memory, counted: bool = True) -> Counter[str]:
    """A photo is right only if every die in it is."""
    tally = Counter[str]()
    for view, dice in shots:
        verdict = decide(view, Expected(tuple(die.sides for die in dice), counted), memory)
        right = sorted((die.sides, die.face) for die in verdict.dice) == sorted(dice)
        sure = not verdict.doubt
        tally.update(photos=1, right=int(right), sure=int(sure), wrong=int(sure and not right))
    return tally


def teach(reader: Reader, shots: list[Shot], lessons: int = LESSONS) -> tuple[Memory, list[Shot]]:
    """Teaches a few photos of each face, picked by lot, and returns the rest."""
    memory, shown, rest = Memory(reader.faces), Counter[tuple[Face, ...]](), []
    for index in np.random.default_rng(0).permutation(len(shots)):
        shot = shots[index]
        shown[shot.dice] += 1
        if shown[shot.dice] > lessons:
            rest.append(shot)
            continue
        with suppress(Problem):
            for face, sighting in pair_up(shot.view, shot.dice):
                memory.add(face, sighting)
    return memory, rest


def _numbered(reader: Reader, name: str, dice: list[list[Shot]]) -> Iterator[tuple[str, Counter[str]]]:
    """`dice` holds the photos of each physical die."""
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    last: dict[int, Memory] = {}
    for shots in dice:
        sides = shots[0].dice[0].sides
        memory, rest = teach(reader, shots)
        few, _ = teach(reader, [shot for shot in shots if shot.dice[0].face % 3 == 0], 1)
        totals["never seen"] += score(shots, Memory(reader.faces))
        totals[f"taught {LESSONS} photos a face"] += score(rest, memory)
        totals["a third of its faces taught once"] += score(rest, few)
        if sides in last:
            totals["only another die taught"] += score(shots, last[sides])
        last[sides] = memory
    yield from ((f"{name}, {how}", tally) for how, tally in totals.items())


def _without_captions(image: Image) -> Image:
    """The fickett crops have two lines of text along the top, and two along the bottom."""
    image[:20] = image[61:] = 128
    return image


def _rows(reader: Reader, folder: Path, use: Use) -> Iterator[tuple[str, Counter[str]]]:
    untaught = Memory(reader.faces)

    def shots(name: str) -> list[Shot]:
        return [Shot(reader.look(load_photo(p.path)), p.dice) for p in photos_for(folder, name, use)]

    for name in PIPPED:
        frames = shots(name)
        yield f"{name}, count given", score(frames, untaught)
        yield f"{name}, count open", score(frames, untaught, counted=False)
    for name in ("burks-polyhedral", "lurig-d20"):
        yield f"{name}, never seen", score(shots(name), untaught)
    for name, prepare in (("fickett, text masked", _without_captions), ("fickett, text left", np.asarray)):
        by_die = defaultdict(list)
        for path, faces in photos_for(folder, "fickett-polyhedral", use):
            by_die[path.parent].append(Shot(reader.look(prepare(load_photo(path))), faces))
        yield from _numbered(reader, name, list(by_die.values()))
    if use == "tune":
        fonts = training_fonts()
        rendered = [
            [Shot(reader.look(image), (face,)) for image, face in trials.throws(n, TRIAL_THROWS, fonts)]
            for n in range(TRIAL_DICE)
        ]
        yield from _numbered(reader, "renders", rendered)


def _race(reader: Reader, folder: Path, use: Use) -> str:
    """Turn about on each frame, so that a busy machine slows both alike. Decoding is left out."""
    memory, times, blobs_right = Memory(reader.faces), [], 0
    for path, dice in photos_for(folder, PIPPED[0], use):
        image, start = load_photo(path), time.process_time()
        decide(reader.look(image), Expected((6,)), memory)
        read = time.process_time()
        blobs_right += count_pips(image) == sorted(die.face for die in dice)
        times.append((read - start, time.process_time() - read))
    ours, blobs = np.median(times, axis=0) * 1000
    return (
        f"Median of {len(times)} byler frames on one thread: {ours:.1f} ms, {ours / blobs:.2f} times "
        f"the blob detector's {blobs:.1f} ms. The blob detector got {blobs_right} of them right."
    )


@click.command()
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--tune", is_flag=True, help="Use the photos and renders that thresholds are chosen on.")
@click.option("--weights", type=Path, default=WEIGHTS, help="A folder with finder.onnx and faces.onnx.")
def main(photos: Path, tune: bool, weights: Path) -> None:
    cv2.setNumThreads(1)
    reader = Reader(weights)
    use: Use = "tune" if tune else "report"
    click.echo("| Set | Photos | Right | Sure | Wrong, of sure |\n|---|---|---|---|---|")
    for name, tally in _rows(reader, photos, use):
        if count := tally["photos"]:
            right, sure = (f"{tally[key] / count:.1%}" for key in ("right", "sure"))
            click.echo(f"| {name} | {count} | {right} | {sure} | {tally['wrong']} of {tally['sure']} |")
    click.echo("\n" + _race(reader, photos, use))


if __name__ == "__main__":
    main()
