"""From an input to its frame, and whether that grows with the campaign."""

import tempfile
from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from device.hardware.inputs.gestures import CLOSED_FOR
from tests.bench.campaigns import GAMES, SHEETS, cases
from tests.bench.figure import Figure
from tests.bench.live import Floor, Live

ROUNDS = 120
EDGE, BYTE = "Button edge to frame", "Last serial byte to result frame"


def percentile_99(times):
    return quantiles(times, n=100, method="inclusive")[-1]


def one_round(live, times, number):
    """A test, which is then undone, so that the short story stays short."""
    presses, face = live.action()
    times[EDGE] += presses
    times[BYTE].append(face)
    times["One action"].append(sum(presses) + face)
    if number % 4 == 0:
        live.press("back")
        times["History"].append(live.press("ok"))
        live.press("back")
        live.press("back")
    times["Undo"].append(live.press("undo"))
    live.press("back")


def measure(scratch):
    for game, sheets in product(GAMES, SHEETS):
        pair = cases(scratch, [game], [sheets])
        short, long = times = [defaultdict(list) for _ in pair]
        with ExitStack() as stack:
            floor = stack.enter_context(closing(Floor(Path(tempfile.mkdtemp(dir=scratch)))))
            boxes = [stack.enter_context(closing(Live(case))) for case in pair]
            for number in range(ROUNDS):
                for live, its_times in zip(boxes, times, strict=True):
                    one_round(live, its_times, number)
                    its_times["floor"].append(floor.time())
        for (case, its_times), what in product(zip(pair, times, strict=True), (EDGE, BYTE)):
            ours, floors = its_times[what], its_times["floor"]
            name, wait = ("median, after the spike filter", CLOSED_FOR) if what == EDGE else ("median", 0)
            yield Figure(f"{what}, {name}", str(case), median(ours) - wait, "floor", median(floors), times=4)
            yield Figure(
                f"{what}, 99th percentile",
                str(case),
                percentile_99(ours),
                "floor",
                percentile_99(floors),
                most=0.01,
            )
        for what in ("One action", "Undo", "History"):
            name = f"{what} at 100,000 actions"
            yield Figure(
                name, f"{game}, {sheets} sheets", median(long[what]), "at 10", median(short[what]), times=1.2
            )
