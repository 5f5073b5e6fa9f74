"""Trains one of the networks on one core: python -m training.train NAME PHOTOS"""

from pathlib import Path

import click
import cv2
import numpy as np
import torch

from device.hardware.camera.polar import RINGS, SPOKES, Image
from device.hardware.camera.vocabulary import SHAPES, SYMBOLS
from training.face_samples import Sample, clutter, die_sample, near_miss, no_die_sample
from training.finder_samples import finder_sample
from training.glyphs import training_fonts
from training.networks import HAS_BFLOAT, FaceNet, FinderNet
from training.photos import TRAINED
from training.studio import Studio
from training.textures import Random
from training.warm_start import load_exported

SEED = 7
STEPS = {"finder": 28_000, "faces": 51_000, "second_opinion": 33_000}
COOLING = 0.7  # the share of steps over which the learning rate falls to nothing
WARM_PACE = 0.7  # of the learning rate, when going on from exported weights
SAVE_EVERY = 100
MOST_BLUFFS = 1500


def _face_batch(studio: Studio, rng: Random, bluffs: list[Image]) -> tuple[list[Sample], list[Image]]:
    """The samples, and the new clutter that the first few show. Bluffs are clutter that once fooled it."""
    fresh = [clutter(studio, rng) for _ in range(3)]
    again = [bluffs[rng.integers(len(bluffs))] for _ in range(3 if bluffs else 0)]
    chips = [*fresh, *again, near_miss(studio, rng), near_miss(studio, rng)]
    samples = [no_die_sample(rng, chip) for chip in chips]
    return samples + [die_sample(studio, rng) for _ in range(52 - len(chips))], fresh


def _batch(
    net: FaceNet | FinderNet, studio: Studio, step: int, bluffs: list[Image]
) -> tuple[torch.Tensor, torch.Tensor, list[Image]]:
    rng = studio.begin(step)
    if isinstance(net, FaceNet):
        samples, fresh = _face_batch(studio, rng, bluffs)
    else:
        samples, fresh = [finder_sample(studio, rng, 96 if step % 5 else 48) for _ in range(24)], []
    pictures, targets = (torch.from_numpy(np.array(part, np.float32)) for part in zip(*samples, strict=True))
    return pictures.permute(0, 3, 1, 2), targets, fresh


def _loss(net: FaceNet | FinderNet, studio: Studio, step: int, bluffs: list[Image]) -> torch.Tensor:
    pictures, targets, fresh = _batch(net, studio, step, bluffs)
    answers = net(pictures)
    for chip, answer in zip(fresh, answers.detach(), strict=False):
        if answer[len(SYMBOLS) :][: len(SHAPES)].mean((1, 2)).softmax(0)[0] < 0.8:
            bluffs.append(chip)
    del bluffs[:-MOST_BLUFFS]
    return net.loss(answers, targets)


def _orthogonal(step: torch.Tensor) -> torch.Tensor:
    """The same directions at equal strength, by Newton-Schulz iteration with the constants of Muon."""
    flat = (step.flatten(1) / (step.norm() + 1e-7)).to(torch.bfloat16 if HAS_BFLOAT else torch.float32)
    for _ in range(4):
        square = flat @ flat.T
        flat = 3.4445 * flat + (2.0315 * square @ square - 4.775 * square) @ flat
    return flat.float().view(step.shape)


def export(net: torch.nn.Module, path: Path) -> None:
    free = {"in": {2: "rows", 3: "columns"}} if isinstance(net, FinderNet) else None
    example = torch.zeros(1, 3, 96, 96) if free else torch.zeros(1, 3, RINGS, SPOKES)
    torch.onnx.export(
        net.eval(), (example,), path, input_names=["in"], dynamic_axes=free, opset_version=13, dynamo=False
    )
    net.train()


@click.command()
@click.argument("name", type=click.Choice(list(STEPS)))
@click.argument("photos", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--out", type=Path, default=TRAINED, help="Where NAME.onnx goes.")
@click.option("--checkpoints", type=Path, help="A folder to save progress in, and to resume from.")
@click.option("--steps", type=int, help="How many batches to train on.")
@click.option("--start", type=Path, help="A folder with a NAME.onnx to go on from, instead of from nothing.")
@click.option("--seed", default=SEED, help="Give another with --start, so that the samples are new.")
def main(
    name: str,
    photos: Path,
    out: Path,
    checkpoints: Path | None,
    steps: int | None,
    start: Path | None,
    seed: int,
) -> None:
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(seed)
    out.mkdir(parents=True, exist_ok=True)
    steps = steps or STEPS[name]
    studio = Studio(photos, seed, 2 if name == "finder" else 6, training_fonts())
    net = FinderNet() if name == "finder" else FaceNet()
    *kernels, head = [weight for weight in net.parameters() if weight.ndim == 4]
    adam = torch.optim.AdamW([head, *(w for w in net.parameters() if w.ndim == 1)], weight_decay=0.0)
    momenta, bluffs, first = [torch.zeros_like(kernel) for kernel in kernels], [], 0
    saved = checkpoints / f"{name}.pt" if checkpoints else None
    if saved and saved.exists():
        first, weights, adam_state, momenta, kept = torch.load(saved)
        bluffs = list(kept.numpy())
        net.load_state_dict(weights)
        adam.load_state_dict(adam_state)
    elif start:
        load_exported(
            net, start / f"{name}.onnx", torch.cat([_batch(net, studio, n, [])[0] for n in (1, 2, 3)])
        )
    losses = []
    for step in range(first, steps):
        pace = min((step + 1) / 100, 1, (steps - step) / (COOLING * steps)) * (WARM_PACE if start else 1)
        loss = _loss(net, studio, step, bluffs)
        net.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(net.parameters(), 5)
        adam.param_groups[0]["lr"] = 2e-3 * pace
        adam.step()
        with torch.no_grad():
            for kernel, momentum in zip(kernels, momenta, strict=True):
                momentum.lerp_(kernel.grad, 0.07)
                kernel *= 1 - 5e-4 * pace
                kernel -= 0.011 * pace * _orthogonal(kernel.grad.lerp(momentum, 0.93))
        losses.append(loss.item())
        if (step + 1) % SAVE_EVERY == 0:
            click.echo(f"{name} {step + 1}/{steps}: loss {np.mean(losses[-SAVE_EVERY:]):.3f}")
            export(net, out / f"{name}.onnx")
            if saved:
                saved.parent.mkdir(parents=True, exist_ok=True)
                kept = torch.from_numpy(np.array(bluffs))
                state = (step + 1, net.state_dict(), adam.state_dict(), momenta, kept)
                torch.save(state, saved.with_suffix(".new"))
                saved.with_suffix(".new").replace(saved)
    export(net, out / f"{name}.onnx")


if __name__ == "__main__":
    main()
