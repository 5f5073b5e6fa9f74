"""The commands, each as a whole process, on a small job and a large one."""

import subprocess
import sys
import time

import cv2

from device import yamlfile
from device.cli.campaign import reading
from tests.bench.box import environment
from tests.bench.campaigns import GAMES, cases, first_test, party
from tests.bench.figure import Figure
from tests.device.hardware.camera.tray import tray


def seconds(scratch, *words, turns):
    def once():
        began = time.perf_counter()
        command = [sys.executable, "-m", "device", *map(str, words)]
        subprocess.run(command, env=environment(scratch), stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - began

    return min(once() for _ in range(turns))


def scenario(scratch, game, sheets, steps):
    """The game's first action, by each character in turn."""
    people = party(game, sheets)
    with reading(cases(scratch, [game], [sheets], [10])[0].path) as table:
        test = first_test(table, next(iter(people)))
    lines = [yamlfile.dump([{"do": test.action, "who": name, "with": test.options}]) for name in people]
    path = scratch / f"{game}-{sheets}-{steps}.yaml"
    path.write_text(
        yamlfile.dump({"game": game, "party": people}) + "steps:\n" + "".join(lines) * (steps // sheets)
    )
    return path


def jobs(scratch):
    """The name, the case, the small command, the large one, and how many times larger its job is."""
    for game in GAMES:
        few, long, many, _ = (("--save", case.path) for case in cases(scratch, [game]))
        small, large = (scenario(scratch, game, 4, steps) for steps in (400, 4000))
        yield "sim, 4,000 steps", game, "400 steps", ("sim", small), ("sim", large), 10
        yield "status, 40 sheets", game, "4 sheets", ("status", *few), ("status", *many), 10
        yield "status, 100,000 actions", game, "10 actions", ("status", *few), ("status", *long), 1.2
        last = ("log", "--last", 10)
        yield "log --last 10, 100,000 actions", game, "10 actions", (*last, *few), (*last, *long), 1.2
        yield "log, 100,000 actions", game, "10,000", ("log", "--last", 10_000, *long), ("log", *long), 10
    for dice in (1, 12):
        cv2.imwrite(str(scratch / f"{dice}.png"), tray("d6:3 " * dice))
    photo = scratch / "12.png"
    yield "odds of 100d6", "", "10d6", ("odds", "10d6"), ("odds", "100d6"), 10
    yield "read, 12 dice", "", "1 die", ("read", scratch / "1.png"), ("read", photo), 12
    yield "read, 10 photos", "", "1 photo", ("read", photo), ("read", *[photo] * 10), 10


def measure(scratch):
    for name, case, lesser, small, large, times in jobs(scratch):
        quick, slow = seconds(scratch, *small, turns=3), seconds(scratch, *large, turns=3 if times < 2 else 1)
        yield Figure(f"trayside {name}", case, slow, lesser, quick, times=times)
