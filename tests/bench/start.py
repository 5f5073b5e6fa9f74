"""From the start of the process to the party screen, taking input."""

from collections import defaultdict
from contextlib import closing
from statistics import median

from tests.bench.box import BARE_IMPORTS, Process
from tests.bench.campaigns import cases
from tests.bench.figure import Figure

ROUNDS = 9


def measure(scratch):
    everything = cases(scratch)
    for pair in zip(everything[::2], everything[1::2], strict=True):
        times = defaultdict(list)
        for _ in range(1 + ROUNDS):  # the first fills the caches
            for case in (None, *pair):
                with closing(Process.box(case) if case else Process(scratch, BARE_IMPORTS)) as process:
                    times[case].append(process.seconds)
        floor, short, long = (median(each[1:]) for each in times.values())
        for case, seconds in zip(pair, (short, long), strict=True):
            yield Figure("Start to the party screen", str(case), seconds, "bare imports", floor, times=2)
        yield Figure(
            "Start at 100,000 actions", f"{case.game}, {case.sheets} sheets", long, "at 10", short, times=1.2
        )
