"""Shares out the kinds that the game asked for among the dice in view."""

import numpy as np

from device.hardware.camera.polar import Floats


def _with_one_more(ways: Floats, chances: Floats) -> Floats:
    """`ways` has an axis for each kind, indexed by how many dice of it are taken."""
    after = np.zeros_like(ways)
    for kind, chance in enumerate(chances):
        np.moveaxis(after, kind, 0)[1:] += np.moveaxis(ways, kind, 0)[:-1] * chance
    return after


def _tallies(chances: Floats, counts: list[int]) -> list[Floats]:
    tallies = [np.zeros([count + 1 for count in counts])]
    tallies[0].flat[0] = 1
    for row in chances:
        tallies.append(_with_one_more(tallies[-1], row))
    return tallies


def share_out(chances: Floats, counts: list[int]) -> list[tuple[int, float]]:
    """For each die, its kind and the chance of that, given exactly how many there are of each.

    `chances` has a row for each die and a column for each kind. None may be 0.
    """
    if len(counts) == 1:
        return [(0, 1.0)] * len(chances)
    chances = chances / chances.max(axis=1, keepdims=True)
    before, after = _tallies(chances, counts), _tallies(chances[::-1], counts)[::-1]
    left, shared = np.array(counts), []
    for die, row in enumerate(chances):
        one_of = np.eye(len(counts))
        overall = row * [(_with_one_more(before[die], one) * np.flip(after[die + 1])).sum() for one in one_of]
        still = [after[die + 1][tuple((left - one).astype(int))] * (left @ one > 0) for one in one_of]
        kind = int((row * still).argmax())
        left[kind] -= 1
        shared.append((kind, float(overall[kind] / overall.sum())))
    return shared
