"""Reads labelled pictures as `trayside read` and `trayside teach` do, and counts how that went."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from device.errors import Problem
from device.hardware.camera.labels import Expected
from device.hardware.camera.lessons import learn_all, pair_up
from device.hardware.camera.memory import Memory
from device.hardware.camera.reader import Reader, View
from device.hardware.camera.series import conclude_all
from device.hardware.camera.survey import survey
from device.hardware.camera.verdict import Verdict, decide
from device.hardware.camera.vocabulary import Face

LESSONS = 3
HEADING = (
    "| Pictures | Read | Count | Right | Sure | Wrong, of sure | Corrected: right; wrong |\n"
    + "|---" * 7
    + "|"
)


class Shot(NamedTuple):
    view: View
    dice: tuple[Face, ...]
    corrected: tuple[Face, ...] | None  # None if the picture shows no fair throw
    die: str = ""
    rig: str = ""

    def expected(self, counted: bool = True) -> Expected:
        return Expected(tuple(die.sides for die in self.dice), counted)


Results = list[tuple[Shot, Verdict]]


def grouped(shots: Iterable[Shot], key: Callable[[Shot], Hashable]) -> list[list[Shot]]:
    groups: dict[Hashable, list[Shot]] = {}
    for shot in shots:
        groups.setdefault(key(shot), []).append(shot)
    return list(groups.values())


def alone(shots: Iterable[Shot], memory: Memory, counted: bool = True) -> Results:
    """One command for each picture."""
    return [(shot, decide(shot.view, shot.expected(counted), memory)) for shot in shots]


def together(shots: Iterable[Shot], memory: Memory) -> Results:
    """One command for all the pictures of a rig and a kind of die."""
    results: Results = []
    for series in grouped(shots, lambda shot: (shot.rig, frozenset(shot.expected().sides))):
        results += conclude_all(
            ((one, survey(one.view, one.expected(), memory.album)) for one in series), memory
        )
    return results


def taught(reader: Reader, shots: Iterable[Shot]) -> Memory:
    memory, lessons = Memory(reader.faces), []
    for shot in shots:
        with suppress(Problem):
            lessons.append((shot.view, pair_up(shot.view, shot.dice, memory)))
    learn_all(memory, lessons)
    return memory


def split(shots: Sequence[Shot], lessons: int = LESSONS) -> tuple[list[Shot], list[Shot]]:
    """A few pictures of each face, picked by lot, and the rest."""
    shown, parts = Counter[tuple[Face, ...]](), (list[Shot](), list[Shot]())
    for index in np.random.default_rng(0).permutation(len(shots)):
        shown[shots[index].dice] += 1
        parts[shown[shots[index].dice] > lessons].append(shots[index])
    return parts


def each_die_taught(reader: Reader, shots: Iterable[Shot]) -> Results:
    """Each die on each rig is taught by itself, and its other pictures are read alone."""
    splits = map(split, grouped(shots, lambda shot: (shot.rig, shot.die)))
    return [result for shown, rest in splits for result in alone(rest, taught(reader, shown))]


def another_die_taught(reader: Reader, shots: Iterable[Shot]) -> Results:
    """The mount is known from the die before, and each picture is read alone."""
    results: Results = []
    for rig in grouped(shots, lambda shot: shot.rig):
        if len(dice := grouped(rig, lambda shot: shot.die)) > 1:
            for n, own in enumerate(dice):
                results += alone(own, taught(reader, split(dice[n - 1])[0]))
    return results


def is_right(verdict: Verdict, dice: tuple[Face, ...]) -> bool:
    return sorted((die.sides, die.face) for die in verdict.dice) == sorted(dice)


def row(name: str, how: str, results: Results) -> str:
    """A picture is right only if every die in it is. The last cell is empty if no label was corrected."""
    right = [is_right(verdict, shot.dice) for shot, verdict in results]
    sure = [not verdict.doubt for _, verdict in results]
    wrong = np.count_nonzero(np.greater(sure, right))
    corrected = ""
    if any(shot.corrected != shot.dice for shot, _ in results):
        fair = [
            (is_right(verdict, shot.corrected), not verdict.doubt)
            for shot, verdict in results
            if shot.corrected
        ]
        unfair = sum(not (shot.corrected or verdict.doubt) for shot, verdict in results)
        corrected = f"{np.mean([ok for ok, _ in fair]):.1%}; {sum(sure > ok for ok, sure in fair) + unfair}"
    figures = f"{len(results)} | {np.mean(right):.1%} | {np.mean(sure):.1%} | {wrong} of {sum(sure)}"
    return f"| {name} | {how} | {figures} | {corrected} |"
