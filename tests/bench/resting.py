"""The memory that a box takes, and what it does when nobody plays."""

import random
import time
from contextlib import ExitStack, closing
from pathlib import Path

from device.cli.campaign import reading
from device.hardware.tray.simulated import SimulatedTray
from tests.bench.box import BARE_IMPORTS, Process, megabytes
from tests.bench.campaigns import cases
from tests.bench.figure import Figure
from tests.bench.live import Wire

SECONDS, TESTS = 6, 200


def threads(process):
    return list(Path(f"/proc/{process.child.pid}/task").iterdir())


def cpu_seconds(process):
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads(process)) / 1e9


def stamps(folders):
    return {(path, path.stat().st_mtime_ns) for folder in folders for path in folder.rglob("*")}


def wait_until_still(boxes):
    """Until the check of the save file, which follows every start, is over."""
    before = None
    while (now := [(len(threads(box)), round(cpu_seconds(box), 1)) for box in boxes]) != before:
        before = now
        time.sleep(1)


def play(wire, chance):
    """Tests by the first four characters, from the keypad alone."""
    while not wire.listen(0.1):
        pass
    for _ in range(TESTS):
        for key in (chance.choice("1234"), "1", chance.choice("23")):  # the first line may be "none"
            wire.enter("key", key)
        for _ in range(5):
            if wire.mode != "number":
                wire.enter("key", "A")
        assert wire.mode == "number", "no throw began"
        while wire.mode == "number":
            wire.enter("number", chance.randint(1, 4))
        wire.enter("key", "*")


def memory(scratch):
    for _ in range(2):  # the first compiles
        with closing(Process(scratch, BARE_IMPORTS)) as bare:
            floor = megabytes(bare.child.pid)
    for case in cases(scratch):
        before = revision(case)
        with closing(Wire()) as wire, closing(Process.box(case, wire.port)) as box:
            started = megabytes(box.child.pid)
            play(wire, random.Random(1))
            while (
                len(threads(box)) > 3
            ):  # the table, the tray and signals; any other is checking the save file
                wire.listen(0.05)
            played = megabytes(box.child.pid)
        assert revision(case) == before + TESTS
        for name, ours in (
            ("Memory at the party screen", started),
            (f"Peak memory over {TESTS} tests", played),
        ):
            yield Figure(name, str(case), ours, "bare imports", floor, times=2, unit="MB")


def revision(case):
    with reading(case.path) as table:
        return table.revision


def idle(scratch):
    with ExitStack() as stack:
        boxes = {}
        for place, case in enumerate(cases(scratch)):
            tray = stack.enter_context(closing(SimulatedTray())) if place % 4 in (0, 3) else None
            box = stack.enter_context(closing(Process.box(case, tray.port if tray else "auto")))
            boxes[f"{case}, {'a' if tray else 'no'} tray"] = box, (box.root, case.data_dir)
        wait_until_still([box for box, _ in boxes.values()])
        before = {label: (cpu_seconds(box), stamps(folders)) for label, (box, folders) in boxes.items()}
        time.sleep(SECONDS)
        for label, (box, folders) in boxes.items():
            cpu, files = before[label]
            yield Figure(
                "Idle: share of a core", label, 100 * (cpu_seconds(box) - cpu) / SECONDS, most=0.2, unit="%"
            )
            yield Figure(
                "Idle: frames and files written", label, len(stamps(folders) - files), most=0, unit=""
            )


def measure(scratch):
    return [*memory(scratch), *idle(scratch)]
