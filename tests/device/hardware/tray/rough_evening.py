"""Entries typed over a bad cable, through the real link, with every outcome checked.

`python -m tests.device.hardware.tray.rough_evening [SEED]` prints the tally.
"""

import random
import sys
from collections import Counter
from contextlib import closing

from device.events import TrayKey, TrayNumber
from device.hardware.tray.board import PythonBoard
from device.hardware.tray.simulated import SimulatedTray
from tests.device.hardware.tray.table import Table

FAULT_CHANCE = 0.02  # of each kind, for each line in each direction


class NoisyBoard:
    """Wraps a board in a bad cable, and notes what its ring has shown."""

    def __init__(self, board, chance, tally):
        self._board, self._chance, self._tally = board, chance, tally
        self._old = {"up": b"", "down": b""}
        self.status, self.reboot = board.status, board.reboot
        self.shown = set()

    def step(self, ms, keys, piezo, received):
        written = self._board.step(ms, keys, piezo, self._spoil(received, "down"))
        self.shown.add(self.status().ring)
        return self._spoil(written, "up")

    def _spoil(self, data, way):
        return b"".join(self._spoil_line(line, way) for line in data.splitlines(keepends=True))

    def _spoil_line(self, line, way):
        chance = self._chance
        if chance.random() < 0.1:
            self._old[way] = line
        if chance.random() >= 5 * FAULT_CHANCE:
            return line
        at = chance.randrange(len(line))
        wrong = chance.choice([chance.randbytes(1), b"%d" % chance.randrange(10)])  # a digit looks right
        fault, line = chance.choice(
            [
                ("lines dropped", b""),
                ("lines cut short", line[:at]),
                ("lines corrupted", line[:at] + wrong + line[at + 1 :]),
                ("lines repeated", line * 2),
                ("lines replayed late", line + self._old[way]),
            ]
        )
        self._tally[fault] += 1
        return line


class Evening:
    def __init__(self, board, seed):
        self.tally = Counter()
        self._chance = random.Random(seed)
        self._board = NoisyBoard(board, random.Random(seed + 1), self.tally)
        self._tray = SimulatedTray(self._board)
        self._table = Table(self._tray.port)
        self._prompt = 0
        self._applied = []

    def play(self, entries, unplugs):
        mishaps = ["unplugs"] * unplugs + ["tray restarts", "daemon restarts", "new prompts"] * (unplugs // 2)
        mishap_at = dict(zip(self._chance.sample(range(entries), len(mishaps)), mishaps, strict=True))
        for number in range(entries):
            self._enter(str(self._chance.randint(1, 20)), mishap_at.get(number))
        return self.tally

    def close(self):
        self._table.close()
        self._tray.close()

    def _enter(self, digits, mishap):
        tray = self._tray
        self._ask()
        self._wait(lambda now: (now.prompt, now.ring, now.spoiled) == (self._prompt, "throw", False))
        expected = (self._table, TrayNumber(digits, self._prompt))  # a new daemon reuses prompt ids
        self._board.shown.clear()
        keys = digits + "#"
        moment = self._chance.randint(1, len(keys))
        for key in keys[:moment]:
            tray.press(key)
        if mishap:
            self.tally[mishap] += 1
            self._suffer(mishap)
        for key in keys[moment:]:
            tray.press(key)
        if mishap == "unplugs":
            tray.advance(self._chance.choice((0, 500, 6000)))
            tray.plug()
            tray.wait_until(lambda _: True)
        self._wait(lambda now: not now.unsettled)
        self._judge(expected)

    def _suffer(self, mishap):
        if mishap == "unplugs":
            self._tray.unplug()
            if self._chance.random() < 0.5:
                self._tray.reboot()
        elif mishap == "tray restarts":
            self._tray.reboot()
        elif mishap == "new prompts":
            self._ask()
        else:
            self._pump()
            self._table.close()
            self._table = Table(self._tray.port)
            self._table.link.show(self._prompt, "number", "throw")
            self._tray.wait_until(lambda _: True)

    def _judge(self, expected):
        applied, self._applied = self._applied, []
        warned = self._board.shown & {"refused", "unsure"}
        self.tally["entries"] += 1
        self.tally["wrong"] += any(event != expected for event in applied)
        self.tally["doubled"] += len(applied) > 1
        self.tally["lost in silence"] += not applied and not warned
        self.tally["falsely confirmed"] += not applied and "taken" in self._board.shown
        self.tally["applied" if applied else "not applied, and shown so"] += bool(applied or warned)

    def _ask(self):
        self._prompt += 1
        self._table.link.show(self._prompt, "number", "throw")

    def _pump(self):
        for event in self._table.drain():
            if isinstance(event, TrayKey | TrayNumber):
                if event.prompt == self._prompt:
                    self._applied.append((self._table, event))
                self._table.link.answer(event, event.prompt == self._prompt)

    def _wait(self, holds):
        for _ in range(10_000):
            done = holds(self._tray.status)
            self._pump()
            if done:
                return
            self._tray.advance(100)
        raise AssertionError(f"the tray is stuck: {self._tray.status}")


def play(entries, unplugs, seed, board=None):
    with closing(Evening(board or PythonBoard(), seed)) as evening:
        return evening.play(entries, unplugs)


if __name__ == "__main__":
    for name, count in sorted(play(10_000, 100, int(sys.argv[1]) if sys.argv[1:] else 1).items()):
        print(f"{count:6} {name}")
