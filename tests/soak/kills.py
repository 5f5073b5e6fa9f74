"""SIGKILL at random moments, while the real daemon or `trayside sim --save` opens, plays and closes.

Each victim is a fork that goes on from the file as the last one left it, and says down a pipe what it has
shown. The file is judged on a copy, so that the next victim is the one who must recover it.
"""

import os
import random
import select
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from itertools import cycle
from pathlib import Path

from device.cli import main
from device.scenarios.simulated_box import Rig
from device.scenarios.through_device import DevicePlayer
from device.storage.library import Library
from tests.soak.evenings import GAMES, judge, open_table, random_evening, starter
from tests.soak.screen import watch_revisions

EVENING = 150  # actions in each campaign
SITTING = 6  # the most that one victim plays


def daemon(path, evening, start):
    shown = start

    def saw(revision):
        nonlocal shown
        os.write(1, b"\n" * (revision - shown))
        shown = revision

    with closing(Rig(path.parents[1])) as rig:
        watch_revisions(rig, saw)
        player = DevicePlayer(rig.boot())
        for move in evening.moves[start : start + SITTING]:
            assert player.play(move)[0] is None, move


def sim(path, _evening, _start):
    main(["sim", str(path.with_name("next.yaml")), "--json", "--save", str(path)], standalone_mode=False)


def sit(victim, scratch, lines, seconds):
    """Kills the victim that long after that many lines. Returns its lines, its time, and if it was killed."""
    ours, theirs = os.pipe()
    sys.stdout.flush()
    began = time.monotonic()
    if not (pid := os.fork()):
        try:
            os.dup2(theirs, 1)
            sys.stdout = os.fdopen(1, "w")  # the old one may take itself for a file
            tempfile.tempdir = str(scratch)
            victim()
            os._exit(0)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(theirs)
    with open(ours, "rb") as pipe:
        said = b"".join(pipe.readline() for _ in range(lines))
        if seconds is not None:
            select.select([], [], [], seconds)
            os.kill(pid, signal.SIGKILL)
        said += pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    assert status in (0, -signal.SIGKILL), "the victim failed by itself"
    return said.count(b"\n"), time.monotonic() - began, status != 0


def recovered(path, evening, shown, scratch):
    copy = scratch / "copy"
    shutil.copytree(path.parent, copy, ignore=shutil.ignore_patterns("backups"))
    table = open_table(copy / path.name)
    with closing(table.save):
        judge(table, evening, shown)
    shutil.rmtree(copy)
    return table.revision


def campaign(game, kills, chance, tally, scratch, length):
    evening = random_evening(game, length, chance)
    with closing(Library(scratch / "data").create(*starter(game).opening())) as save:
        path = save.path
    revision, spans = 0, {}
    while revision < length and tally["kills"] < kills:
        victim = chance.choice((daemon, sim))
        path.with_name("next.yaml").write_text(evening.scenario(revision, revision + SITTING))
        # Half of the kills fall anywhere in its life; the rest, within a step's time of something shown.
        lines = chance.choice((0, chance.randint(1, SITTING - 1)))
        span = spans.get(victim)
        wait = span and chance.uniform(0, span) * (chance.random() / SITTING if lines else 1)
        said, lasted, killed = sit(lambda: victim(path, evening, revision), scratch, lines, wait)  # noqa: B023
        spans.setdefault(victim, lasted)
        shown = revision + said
        revision = recovered(path, evening, shown, scratch)
        tally["actions shown"] += said
        tally["kills"] += killed
        tally[f"kills of {victim.__name__}"] += killed
        tally["kills with an action saved but not yet shown"] += revision > shown


def run(kills, seed, length=EVENING):
    chance, tally, games = random.Random(seed), Counter(), cycle(GAMES)
    while tally["kills"] < kills:
        with tempfile.TemporaryDirectory() as scratch:
            campaign(next(games), kills, chance, tally, Path(scratch), length)
    return tally
