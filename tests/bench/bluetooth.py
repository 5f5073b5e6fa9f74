"""From a die's notification to its result's frame, beside the same from the tray's last byte.

The notification's time includes its way through a real dbus-daemon and bleak, but no radio.
"""

import time
from contextlib import ExitStack, closing
from statistics import median

from device.table.commands import FindDice, ForgetDie, GiveDie
from device.table.viewer import BOX
from tests.bench.campaigns import SHEETS, cases
from tests.bench.figure import Figure
from tests.bench.live import PATIENCE, Live
from tests.device.bluetooth.fake_die import FakeDie
from tests.device.bluetooth.room import fake_radio

ROUNDS, SLACK = 120, 0.002


class LiveWithDie(Live):
    by_radio = False

    def __init__(self, case, bluez):
        super().__init__(case)
        self.bluez, (self.die,) = bluez, bluez.dice
        self.do(FindDice())
        self._wait_for(lambda dice: dice)
        self.do(GiveDie(self.die.id))
        self._wait_for(lambda dice: not dice[0].away)

    def do(self, command):
        self.on_table(lambda: self.console.host.do(command, BOX))

    def _wait_for(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds(self.on_table(lambda: self.console.host.snapshot.bluetooth.dice)):
            assert time.monotonic() < deadline, "the die does not connect"
            time.sleep(0.02)

    def type_face(self):
        if not self.by_radio:
            return super().type_face()
        *rolling, landing = self.die.throw(self.chance.randint(1, 20))
        self.bluez.say(self.die, *rolling)
        time.sleep(0.003)
        return self._until_frame(lambda: self.bluez.say(self.die, landing))

    def close(self):
        self.do(ForgetDie(self.die.id))
        super().close()


def measure(scratch):
    for sheets in SHEETS:
        case, times = cases(scratch, ["ether"], [sheets], [10])[0], ([], [])
        with ExitStack() as stack:
            live = stack.enter_context(
                closing(LiveWithDie(case, fake_radio(stack, [FakeDie(1, "Ruby", "d20")])))
            )
            for number in range(2 * ROUNDS):
                live.by_radio = bool(number % 2)
                times[live.by_radio].append(live.action()[1])
                live.press("undo")
                live.press("back")
        tray, radio = map(median, times)
        name = "Bluetooth notification to result frame, median"
        yield Figure(name, str(case), radio, "the tray's last byte", tray, most=tray + SLACK)
