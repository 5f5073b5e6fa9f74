"""From an input to its frame while the camera reads throw after throw and eight phones follow the game."""

import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from device.events import Seen
from tests.bench.campaigns import cases
from tests.bench.figure import Figure
from tests.bench.live import PATIENCE, Floor, Live
from tests.bench.phones import PHONES, Crowd, pair
from tests.bench.play import BYTE, EDGE, percentile_99

ACTIONS = 200

# In a process of its own, like the real world.
THROWER = """
import itertools, pathlib, sys, time
from tests.device.hardware.camera.tray import FakeView, tray
view, pictures = FakeView(pathlib.Path(sys.argv[1])), [tray("d6:3 d6:5 d20:17", seed) for seed in range(4)]
print(view.source, flush=True)
for picture in itertools.cycle(pictures):
    time.sleep(0.8)
    view.show(picture)
"""


def divert_readings(inbox):
    """They are counted and not played, so that the actions stay those that are being timed."""
    put, readings = inbox.put, []
    inbox.put = lambda lane, event: (
        not readings.append(event) if isinstance(event, Seen) else put(lane, event)
    )
    return readings


def timed(case, camera, floor):
    with closing(Live(case, camera=camera)) as live:
        readings, deadline = divert_readings(live.daemon.inbox), time.monotonic() + PATIENCE
        while not readings:
            assert time.monotonic() < deadline, "the camera reads nothing"
            live.action()
        edges, faces, floors = [], [], []
        with closing(Crowd(*live.on_table(lambda: pair(live.console, PHONES)))):
            readings.clear()
            while len(faces) < ACTIONS or not readings:
                presses, face = live.action()
                edges += presses
                faces.append(face)
                floors.append(floor.time())
        live.on_table(live.console.phones.switch_off)
        live.on_table(lambda: live.console.phones.links.revoke(live.console.phones.links.all))
    return map(percentile_99, (edges, faces, floors))


def measure(scratch):
    with ExitStack() as stack:
        folder = Path(tempfile.mkdtemp(dir=scratch))
        thrower = stack.enter_context(
            subprocess.Popen([sys.executable, "-c", THROWER, folder], stdout=subprocess.PIPE, text=True)
        )
        stack.callback(thrower.kill)
        camera, floor = thrower.stdout.readline().strip(), stack.enter_context(closing(Floor(folder)))
        for case in cases(scratch, sheets=[40], actions=[100_000]):
            edge, face, least = timed(case, camera, floor)
            for what, ours in ((EDGE, edge), (BYTE, face)):
                name = f"{what}, 99th percentile, with camera and {PHONES} phones"
                yield Figure(name, str(case), ours, "floor", least, most=0.01)
