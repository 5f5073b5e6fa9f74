"""Turns the trained networks into the 8-bit ones that ship: python -m training.quantise PHOTOS"""

from pathlib import Path
from typing import Any

import click
import numpy as np

from device.hardware.camera.network import WEIGHTS
from device.hardware.camera.polar import Floats
from training.face_samples import clutter, die_sample, no_die_sample
from training.finder_samples import finder_sample
from training.glyphs import training_fonts
from training.photos import TRAINED
from training.studio import Studio

# isort: split
# Only now, as importing the camera's package has turned off its telemetry.
import onnx
from onnxruntime.quantization import CalibrationDataReader, quantize_static

SEED, SAMPLES = 8, 200


class _Samples(CalibrationDataReader):
    def __init__(self, pictures: list[Floats]) -> None:
        self._pictures = iter(pictures)

    def get_next(self) -> dict[str, Any] | None:
        picture = next(self._pictures, None)
        return None if picture is None else {"in": picture.transpose(2, 0, 1)[None].astype(np.float32)}


def quantise(trained: Path, out: Path, pictures: list[Floats]) -> None:
    """The last layer stays as it is: its answers are of very different sizes."""
    last = [node.name for node in onnx.load(trained).graph.node if node.op_type == "Conv"][-1]
    names = [node.name for node in onnx.load(trained).graph.node]
    # Seven bits to a weight, or sums overflow on x86 processors without VNNI.
    quantize_static(
        trained,
        out,
        _Samples(pictures),
        per_channel=True,
        reduce_range=True,
        nodes_to_exclude=names[names.index(last) :],
    )


@click.command()
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--trained", type=Path, default=TRAINED, help="The folder that training wrote to.")
@click.option("--out", type=Path, default=WEIGHTS)
def main(photos: Path, trained: Path, out: Path) -> None:
    studio = Studio(photos, SEED, 1, training_fonts())
    rng = studio.begin(0)
    faces = [
        die_sample(studio, rng) if n % 8 else no_die_sample(rng, clutter(studio, rng)) for n in range(SAMPLES)
    ]
    finds = [finder_sample(studio, rng, 96) for _ in range(SAMPLES // 4)]
    out.mkdir(parents=True, exist_ok=True)
    for name, samples in (("faces.onnx", faces), ("second_opinion.onnx", faces), ("finder.onnx", finds)):
        quantise(trained / name, out / name, [picture for picture, _ in samples])


if __name__ == "__main__":
    main()
