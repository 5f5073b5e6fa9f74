"""Counts the ways that a pool can fall, where it matters which dice are the highest or show the same.

The faces are dealt out one at a time, from the end at which dice are kept. A state says how many dice of each
kind have no face yet, how many are still to be skipped and to be kept, and what the measures are so far. The
ways to reach it are a polynomial in the pool's value, packed into one integer.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb, prod
from typing import Any

from rules.dice.distribution import common_ways, unpacked, width_for
from rules.dice.hands import Hands
from rules.dice.measures import Measure
from rules.dice.pool import Pool
from rules.dice.work import Work, multiplying

Marks = tuple[Any, ...]  # the value of each of some measures
Left = tuple[int, ...]
Move = tuple[Left, int, int]  # the dice then left, how many more show the face, and in how many ways


def deal(
    pool: Pool, hands: Hands, measures: Sequence[Measure], valued: bool, work: Work
) -> tuple[dict[Marks, dict[int, int]], int]:
    """The ways to each value, for each set of marks, and all the ways. Unless `valued`, values are 0."""
    rule, kinds, settled = pool.dice.modifiers, hands.kinds, Counter(pool.settled())
    below = [kind.total for kind in kinds]
    bits = max(sum(map(lambda n, ways: n * ways.bit_length(), left, below)) for _, left in hands.cases)
    work.spend(len(hands.cases) * (40 + multiplying(bits, bits)))
    scales, total = common_ways(
        [share for share, _ in hands.cases], [prod(map(pow, below, left)) for _, left in hands.cases]
    )
    size = settled.total() + sum(hands.cases[0][1])
    downwards = rule.window(size).start <= size - rule.window(size).stop
    faces = sorted(set(settled).union(*(kind.ways for kind in kinds)), reverse=downwards)
    scores = [rule.score(face) if valued else 0 for face in faces]
    # Counting from the first face's score keeps the polynomials short while few faces are dealt.
    flipped = bool(scores) and scores[0] == max(scores)
    origin, width = scores[0] if flipped else min(scores, default=0), width_for(total)

    states: dict[tuple[Left, int, int, int, Marks], int] = {}
    done: dict[tuple[int, Marks], int] = {}
    start = tuple(measure.start for measure in measures)
    for scale, (_, left) in zip(scales, hands.cases, strict=True):
        size = settled.total() + sum(left)
        window = rule.window(size)
        if window:
            skip = window.start if downwards else size - window.stop
            states[left, skip, len(window), len(window), start] = scale
        else:
            done[0, start] = done.get((0, start), 0) + scale * prod(map(pow, below, left))

    for face, score in zip(faces, scores, strict=True):
        weights, known = [kind.ways.get(face, 0) for kind in kinds], settled[face]
        below = [ways - weight for ways, weight in zip(below, weights, strict=True)]
        step, following = abs(score - origin) * width * 8, dict[tuple[Left, int, int, int, Marks], int]()
        plans: dict[tuple[Left, int], tuple[list[Move], int]] = {}
        for (left, skip, take, keep, marks), packed in states.items():
            room = skip + take - known
            if (left, room) not in plans:
                plans[left, room] = _moves(left, room, weights, below, bits, work)
            moves, finishing = plans[left, room]
            length = packed.bit_length() + step * take / 2
            work.spend(10 + (len(moves) + 1) * (6 + 15 * len(measures) + length * (6 + bits / 60) / 5000))
            for rest, showing, ways in moves:
                kept = showing + known - skip
                if kept > 0:
                    key = (rest, 0, take - kept, keep, marks and _marked(measures, marks, face, kept))
                    following[key] = following.get(key, 0) + (packed * ways << step * kept)
                else:
                    key = (rest, -kept, take, keep, marks)
                    following[key] = following.get(key, 0) + packed * ways
            if finishing:
                end = (keep, marks and _marked(measures, marks, face, take))
                done[end] = done.get(end, 0) + (packed * finishing << step * take)
        states = following

    found: dict[Marks, dict[int, int]] = {}
    for (keep, marks), packed in done.items():
        work.spend(10 + packed.bit_length() / width / 2)
        into = found.setdefault(marks, {})
        for distance, ways in unpacked(packed, width, 0).items():
            value = origin * keep + (-distance if flipped else distance)
            into[value] = into.get(value, 0) + ways
    return found, total


def _moves(
    left: Left, room: int, weights: list[int], below: list[int], bits: int, work: Work
) -> tuple[list[Move], int]:
    """The ways for fewer than `room` dice to show this face, and the ways for enough of them to."""
    moves: list[tuple[Left, int, int, int]] = [((), 0, 1, 1)] if room > 0 else []
    every, each = 1, 10 + multiplying(bits, bits) / 3
    for dice, weight, lower in zip(left, weights, below, strict=True):
        every *= (lower + weight) ** dice
        choices = range(0 if lower else dice, min(dice if weight else 0, room - 1) + 1)
        work.spend(10 + (len(moves) * len(choices) + 1) * each)
        moves = [
            (
                (*rest, dice - more),
                showing + more,
                ways * comb(dice, more) * weight**more,
                later * lower ** (dice - more),
            )
            for rest, showing, ways, later in moves
            for more in choices
            if showing + more < room
        ]
    return [move[:3] for move in moves], every - sum([move[2] * move[3] for move in moves])


def _marked(measures: Sequence[Measure], marks: Marks, face: int, count: int) -> Marks:
    pairs = zip(measures, marks, strict=True)
    return tuple([measure.joined(mark, measure.of_alike(face, count)) for measure, mark in pairs])
