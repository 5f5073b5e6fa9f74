"""A game file's action beside a Python game's, and what a hostile file costs before it is refused."""

import os
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from itertools import product
from statistics import median

from device.games import game_files, is_python
from tests.bench.campaigns import ACTIONS, SHEETS, cases
from tests.bench.figure import Figure
from tests.bench.live import Live
from tests.rules.gamefile.hostile import REFUSED

ROUNDS = 60
PEER = "ether"


def last_die_to_frame(scratch):
    """Each makes its first action, a test, in turn with the Python game."""
    for game, sheets in product((name for name in game_files() if not is_python(name)), SHEETS):
        pair, times = cases(scratch, [game, PEER], [sheets], ACTIONS[:1]), defaultdict(list)
        with ExitStack() as stack:
            boxes = {case: stack.enter_context(closing(Live(case))) for case in pair}
            for _, (case, live) in product(range(ROUNDS), boxes.items()):
                times[case].append(live.action()[1])
                live.press("undo")
                live.press("back")
        ours, theirs = (median(times[case]) for case in pair)
        yield Figure(
            "A game file's last die to its frame", f"{game}, {sheets} sheets", ours, PEER, theirs, times=1.5
        )


def refusals(scratch):
    for name, text in REFUSED.items():
        path = scratch / "hostile.yaml"
        path.write_text(text)
        began = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "device", "check", path], stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert os.waitstatus_to_exitcode(status) == 2, name
        yield Figure("A hostile game file refused: time", name, time.perf_counter() - began, most=2)
        yield Figure("A hostile game file refused: memory", name, usage.ru_maxrss / 1024, most=200, unit="MB")


def measure(scratch):
    yield from last_die_to_frame(scratch)
    yield from refusals(scratch)
