"""Reads a series of photos. Those that show the same scene help each other to tell which way is up."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from device.hardware.camera.memory import Memory
from device.hardware.camera.mount import Fit
from device.hardware.camera.survey import Survey
from device.hardware.camera.verdict import Verdict, conclude

REACH = 40  # photos, before and after
ENOUGH = 24  # dice
Name = TypeVar("Name")


def evidence(survey: Survey, nearest_first: Iterable[Survey]) -> list[list[Fit]]:
    pictures, count = [], 0
    for other in nearest_first:
        if count >= ENOUGH:
            break
        if other.view.scene.is_like(survey.view.scene):
            pictures.append(other.fits)
            count += len(pictures[-1])
    return pictures


def conclude_all(surveys: Iterable[tuple[Name, Survey]], memory: Memory) -> Iterator[tuple[Name, Verdict]]:
    """Only the photos within reach are held in memory."""
    coming = iter(surveys)
    window, at = list(islice(coming, REACH + 1)), 0
    while at < len(window):
        name, survey = window[at]
        others = (window[n][1] for n in sorted(range(len(window)), key=lambda n: abs(n - at))[1:])
        yield name, conclude(survey, memory, evidence(survey, others))
        window += islice(coming, 1)
        if at == REACH:
            del window[0]
        else:
            at += 1
