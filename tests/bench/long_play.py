"""Whether memory grows: 100,000 actions in one daemon, each saved and drawn, shared among the games."""

import random
from contextlib import closing
from functools import partial

from device.events import Job
from device.scenarios.simulated_box import Rig
from device.storage import database
from device.table.campaign import Table
from tests.bench.box import megabytes
from tests.bench.campaigns import act, cases
from tests.bench.figure import Figure

ACTIONS, FIRST = 100_000, 3000


def play(rig, campaigns, actions, chance):
    for case in campaigns:
        rig.seat(table := Table(rig.console.library.open(case.path)))
        for _ in range(actions // len(campaigns)):
            rig.send(Job(partial(act, table, chance)))
        rig.daemon.backups.wait()
    return megabytes(field="VmRSS")


def measure(scratch):
    database.SYNCHRONOUS = "OFF"  # waiting for the disk takes no memory, and would take minutes
    campaigns, chance = cases(scratch / "long", sheets=[40], actions=[10]), random.Random(1)
    with closing(Rig(four_buttons=True)) as rig:
        early = play(rig, campaigns, FIRST, chance)
        late = play(rig, campaigns, ACTIONS - FIRST + 2, chance)
    yield Figure(
        "Memory after 100,000 actions",
        "each game, 40 sheets",
        late,
        f"after {FIRST:,}",
        early,
        times=1.05,
        unit="MB",
    )
