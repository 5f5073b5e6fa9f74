"""The sweeps behind the reader's limits, as Markdown tables: python -m training.sweeps PHOTOS [SWEEP...]

They use renders and the photos that are set aside for thresholds, and none that the figures are measured on.
"""

from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

import click
import cv2
import numpy as np

from device.hardware.camera import judge
from device.hardware.camera.memory import Memory
from device.hardware.camera.network import WEIGHTS
from device.hardware.camera.reader import Reader
from device.hardware.camera.vocabulary import SHAPE_OF
from training.glyphs import training_fonts
from training.measure import shots_of
from training.photos import PIPPED
from training.scoring import Results, alone, is_right, taught, together
from training.trials import POLYHEDRAL, SIDES, Rig

KINDS = ("pips", *POLYHEDRAL)
TILTS = (0, -15j, -30j, -42j, -55j, -65j, 30j, 42j, 42, 30 - 30j, -55, 65)
TIPS = (0.2, 0.25, 0.3, 0.35, 0.4, 0.45)
COCKED = 0.47  # of the angle between faces: nobody could say which is on top
CHANCES = (0.5, 0.8, 0.9, 0.95, 0.97, 0.985, 0.995)
LIMITS = {
    "SURE_PIPS": CHANCES,
    "SURE_NUMERAL": CHANCES,
    "SURE_SLANTED": CHANCES,
    "SURE_TOP": CHANCES,
    "SURE_SHAPE": (0, 0.2, 0.5, 0.8),
    "SURE_KIND": (0.5, 0.9, 0.97),
    "MOST_GLARE": (0.06, 0.1, 0.15, 1),
    "MOST_GLARE_PIPS": (0.1, 0.15, 1),
    "FAMILIAR": (0.55, 0.6, 0.65, 0.7, 0.75),
    "TWIN": (0.7, 0.78, 0.85),
    "SLIM_LEAD": (0, 0.03, 0.06),
    "FAIR_LEAD": (0.04, 0.08, 0.12),
    "CLEAR_LEAD": (0.1, 0.15, 0.2),
}


def _counts(results: Results) -> str:
    """Wrong of sure, with each die judged again."""
    sure = [
        is_right(verdict, shot.corrected or shot.dice)
        for shot, verdict in results
        if len(verdict.dice) == len(shot.dice)
        and not any(judge.doubt(reading) for die in verdict.dice for reading in die.readings)
    ]
    return f"{sure.count(False)} of {len(sure)}"


def _line(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def _heading(*cells: object) -> str:
    return _line(*cells) + "\n" + "|---" * len(cells) + "|"


def angles(reader: Reader, folder: Path) -> Iterator[str]:
    """Every kind of die from every side, with no profile."""
    fonts, untaught = training_fonts(), Memory(reader.faces)
    yield _heading(
        "Tilt", "Towards", "Throws", "Alone: right", "Wrong, of sure", "Together: right", "Wrong, of sure"
    )
    for n, tilt in enumerate(TILTS):
        rigs = [Rig(reader, fonts, 100 + 20 * n + k, [kind], tilt) for k, kind in enumerate((*KINDS, "d20"))]
        shots, cells = [shot for rig in rigs for shot in rig.throws(12)], []
        for results in (alone(shots, untaught), together(shots, untaught)):
            cells += [
                f"{np.mean([is_right(verdict, shot.dice) for shot, verdict in results]):.0%}",
                _counts(results),
            ]
        yield _line(f"{abs(tilt):.0f}", f"{np.degrees(np.angle(1j * tilt)) % 360:.0f}", len(shots), *cells)


def lean(reader: Reader, folder: Path) -> Iterator[str]:
    """Flat and cocked dice on a known mount. A cocked die that is played unasked counts as wrong."""
    fonts, flat, cocked = training_fonts(), Results(), Results()
    for n, kind in enumerate(("d20", "d6", "d20", "d8", "d20", "d10", "d20", "d12") * 2):
        rig = Rig(reader, fonts, 400 + n, [kind], -30j * (n >= 8))
        memory, gap = taught(reader, rig.throws(6)), judge.BETWEEN_FACES[SHAPE_OF[SIDES[kind]]]
        flat += alone(rig.throws(12), memory)
        cocked += alone([rig.throw(COCKED * gap) for _ in range(25)], memory)
    yield _heading("MOST_TIP", f"Sure, of {len(flat)} flat", f"Sure, of {len(cocked)} cocked")
    for limit in TIPS:
        with patch.object(judge, "MOST_TIP", limit):
            yield _line(limit, *(_counts(results).split()[-1] for results in (flat, cocked)))


def limits(reader: Reader, folder: Path) -> Iterator[str]:
    """Each limit in turn, with the others as they ship."""
    fonts, untaught, results = training_fonts(), Memory(reader.faces), Results()
    for name in (*PIPPED, "burks-polyhedral", "sandrini-d20"):
        results += together(shots_of(reader, folder, name, "tune"), untaught)
    for n, kind in enumerate((*KINDS, "d20", "d20") * 3):
        rig = Rig(reader, fonts, 500 + n, [kind], (0, -25j, -42j)[n // 9])
        shots, lessons = rig.throws(24), rig.lessons(2)
        results += together(shots, untaught) + alone(shots, taught(reader, lessons))
        results += alone(shots, taught(reader, lessons[: len(lessons) // 4 + 2]))
    for n in range(20):
        results += alone(Rig(reader, fonts, 600 + n, POLYHEDRAL).throws(3), untaught)
    yield _heading("Limit", "Ships", f"Wrong of sure, in {len(results)} readings")
    for name, values in LIMITS.items():
        cells = []
        for value in values:
            with patch.object(judge, name, value):
                cells.append(f"{value}: {_counts(results)}")
        yield _line(name, getattr(judge, name), "; ".join(cells))


def sizes(reader: Reader, folder: Path) -> Iterator[str]:
    """Small dice, with SMALLEST_PIPS and SMALLEST_NUMERAL lifted."""
    fonts, untaught = training_fonts(), Memory(reader.faces)
    yield _heading("Pixels across", "Pips: wrong, of sure", "d20: wrong, of sure")
    for size in (16, 24, 32, 40, 60):
        rigs = (
            [Rig(reader, fonts, 700 + n, [kind], size=size) for n in range(8)] for kind in ("pips", "d20")
        )
        results = [together([shot for rig in own for shot in rig.throws(12)], untaught) for own in rigs]
        with patch.multiple(judge, SMALLEST_PIPS=0, SMALLEST_NUMERAL=0):
            yield _line(size, *map(_counts, results))


SWEEPS = {sweep.__name__: sweep for sweep in (angles, lean, limits, sizes)}


@click.command()
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("sweeps", nargs=-1, type=click.Choice(list(SWEEPS)))
@click.option("--weights", type=Path, default=WEIGHTS, help="A folder with the networks, as .onnx files.")
def main(photos: Path, sweeps: tuple[str, ...], weights: Path) -> None:
    cv2.setNumThreads(1)
    reader = Reader(weights)
    for name in sweeps or SWEEPS:
        click.echo(f"\n{name}\n")
        for line in SWEEPS[name](reader, photos):
            click.echo(line)


if __name__ == "__main__":
    main()
