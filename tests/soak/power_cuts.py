"""Pulls the plug on the real daemon before its every write and sync, from its very first start.

What a cut would leave is laid out in a folder of its own and opened as the box would open it.
"""

import random
import shutil
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from device.scenarios.simulated_box import Rig
from device.scenarios.through_device import DevicePlayer
from device.storage import backups
from device.storage.library import Library
from device.storage.savefile import SaveFile
from device.table.campaign import Table
from tests.soak.disk import Disk, lay_out
from tests.soak.evenings import GAMES, judge, random_evening
from tests.soak.screen import watch_revisions

ACTIONS_PER_BOOT = 20


class Box:
    def __init__(self, disk, evening, chance, share):
        self.disk, self.evening, self.chance, self.share = disk, evening, chance, share
        self.shown = -1  # no campaign yet
        self.cuts = []
        self.tally = Counter()
        disk.before_change = self.cut

    def cut(self):
        if self.chance.random() < self.share:
            torn = self.chance.random() < 0.5
            self.cuts.append((self.shown, self.disk.after_cut(self.chance if torn else None)))

    def saw(self, revision):
        if revision != self.shown:
            self.shown = revision
            self.cuts.append((revision, self.disk.after_cut()))

    def boot_and_play(self, moves):
        with closing(Rig(self.disk.root / "data")) as rig:
            watch_revisions(rig, self.saw)
            player = DevicePlayer(rig.boot())
            if not rig.console.table:
                player.choose(("game", self.evening.game))
                player.choose("starter")
            for move in moves:
                rig.daemon.backups.wait()  # so that no cut falls between two threads' views of the disk
                assert player.play(move)[0] is None, move
        self.cut()

    def judge_cuts(self, folder):
        while self.cuts:
            shown, files = self.cuts.pop()
            lay_out(files, folder)
            self._judge(Library(folder / "data"), shown)
            shutil.rmtree(folder)

    def _judge(self, library, shown):
        self.tally["power cuts"] += 1
        if not (path := library.current()):
            assert shown < 0, "the campaign was shown, and is gone"
            return
        table = Table(library.open(path))
        with closing(table.save):
            judge(table, self.evening, shown)
        self.tally["cuts with an action saved but not yet shown"] += table.revision > shown
        for backup in backups.backups_of(path):
            with closing(SaveFile.for_reading(backup)) as save:
                assert not backups.check(save)


def run(actions, seed, games=GAMES, share=1.0):
    """`share` of the writes and syncs have a cut before them. Each new result on screen has one after it."""
    chance, tally = random.Random(seed), Counter()
    for game in games:
        evening = random_evening(game, actions, chance)
        with tempfile.TemporaryDirectory() as scratch:
            (root := Path(scratch, "disk")).mkdir()
            with Disk(root).mounted() as disk:
                box = Box(disk, evening, chance, share)
                for start in range(0, actions, ACTIONS_PER_BOOT):
                    box.boot_and_play(evening.moves[start : start + ACTIONS_PER_BOOT])
                    box.judge_cuts(Path(scratch, "after"))
        tally += box.tally + Counter(actions=actions)
    return tally
