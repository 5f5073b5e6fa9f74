"""A box, the real bleak, and dice on a fake BlueZ, for tests that read like play."""

import os
import shutil
from contextlib import ExitStack, closing
from importlib.util import find_spec
from unittest import mock

import pytest

from device.events import Job
from device.scenarios.simulated_box import Rig
from device.table.commands import Begin, FindDice, GiveDie
from device.table.viewer import BOX, GM
from rules.engine.steps import read_step
from tests.device.screen.menus.player import Player, new_table

NEEDS_BUS = [
    pytest.mark.bluetooth,
    pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="apt install dbus-daemon"),
    pytest.mark.skipif(not find_spec("bleak"), reason="the bluetooth extra is not installed"),
]
PARTY = {"Mara": {"stats": {"strength": 2}}, "Oda": {}, "Wolf": {"npc": True}}
PATIENCE = 30


def fake_radio(stack, dice, adapter=True, rules=""):
    from tests.device.bluetooth.fake_bluez import FakeBlueZ, PrivateBus

    bus = stack.enter_context(closing(PrivateBus(rules)))
    stack.enter_context(mock.patch.dict(os.environ, DBUS_SYSTEM_BUS_ADDRESS=bus.address))
    return stack.enter_context(closing(FakeBlueZ(bus.address, dice, adapter)))


class AtTheBox:
    """What a test does and sees at a `rig`."""

    @property
    def host(self):
        return self.rig.console.host

    @property
    def player(self):
        return Player.at(self.rig)

    def do(self, command, maker=BOX):
        self.rig.send(Job(lambda: self.host.do(command, maker)))

    def begin(self, action, who=None, **options):
        table = self.host.table
        self.rig.wait(10)
        self.do(Begin(read_step(table.game, table.state, action, who, options)))
        self.rig.wait(2)

    def roll(self, dice, who="Mara"):
        name = f"Roll {dice.encode().hex()[-24:]}"
        if name not in self.host.table.state.rolls:
            self.begin("save_roll", name=name, dice=dice)
        self.begin("roll_saved", who, name=name)

    def listed(self, id):
        return next((each for each in self.host.view(GM).bluetooth().dice if each.id == id), None)

    @property
    def waiting(self):
        return self.host.view(GM).waiting()

    @property
    def entered(self):
        return [face.value for face in self.host.snapshot.request.faces]

    @property
    def faces(self):
        assert not self.waiting
        return [face.value for face in self.host.table.latest.faces]

    @property
    def sources(self):
        return [face.source for face in self.host.table.latest.faces]


class Room(AtTheBox):
    def __init__(self, dice, data_dir=None, left_connected=(), **radio):
        self._stack = ExitStack()
        self.bluez = fake_radio(self._stack, dice, **radio)
        for die in left_connected:
            self.bluez.leave_connected(die)
        self.rig = Rig(data_dir, four_buttons=True, bluetooth=True)
        self._stack.callback(self.rig.close)
        self.rig.seat(new_table("ether", PARTY))

    def close(self):
        self._stack.close()

    def until(self, holds):
        self.rig.wait_until(holds, PATIENCE)

    def give(self, owners):
        self.do(FindDice())
        for die, to in owners.items():
            self.until(lambda die=die: self.listed(die.id))
            self.do(GiveDie(die.id, to))
        self.here(*owners)

    def here(self, *dice):
        self.until(lambda: all(die.notifying and not self.listed(die.id).away for die in dice))

    def away(self, *dice):
        self.until(lambda: all(self.listed(die.id).away for die in dice))

    def say(self, die, messages):
        """Returns once the table has dealt with them: a change of battery comes behind, and is waited for."""
        die.battery = 80 + (die.battery + 1) % 10
        assert self.bluez.say(die, *messages, die.power())
        self.until(lambda: self.listed(die.id).state == f"{die.battery}%")
        self.rig.settle()

    def throw(self, die, face):
        self.say(die, die.throw(face))
