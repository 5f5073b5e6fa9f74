from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.hardware.camera.kinds import share_out


def test_a_die_in_doubt_takes_the_kind_that_is_left():
    shared = share_out(np.array([[0.6, 0.4], [0.999, 0.001]]), [1, 1])
    assert [(kind, round(chance, 2)) for kind, chance in shared] == [(1, 1), (0, 1)]


@given(st.lists(st.integers(1, 2), min_size=2, max_size=3), st.integers(0, 999))
def test_it_agrees_with_trying_every_way(counts, seed):
    slots = [kind for kind, count in enumerate(counts) for _ in range(count)]
    chances = np.random.default_rng(seed).random((len(slots), len(counts))) ** 4 + 1e-8
    ways = {way: chances[range(len(slots)), way].prod() for way in set(permutations(slots))}
    shared = share_out(chances, counts)
    assert sorted(kind for kind, _ in shared) == slots
    for die, (kind, chance) in enumerate(shared):
        assert chance == pytest.approx(
            sum(p for way, p in ways.items() if way[die] == kind) / sum(ways.values())
        )
