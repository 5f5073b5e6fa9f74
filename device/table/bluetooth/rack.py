"""Every Bluetooth die that the table knows of: those that it was given, and those that a search has found."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from device.errors import Problem
from device.events import DieLight, DieStatus, RadioStatus
from device.table.bluetooth import listing
from device.table.bluetooth.owners import TABLE, GivenDie, Owners
from device.table.campaign import Table
from device.table.commands import BlinkDie, Denied, DiceCommand, FindDice, ForgetDie, GiveDie
from device.table.shown import BluetoothDie, DiceList
from rules.errors import Refusal
from rules.schema.kinds import Person

MOST_GIVEN, MOST_NEARBY = 40, 40


class Rack:
    """The driver is told `given`, `searches` and `take_lights` once the screen has been drawn."""

    def __init__(self, data_dir: Path | None) -> None:
        self.owners = Owners(data_dir)
        self.searches = 0
        self.lights: list[tuple[int, DieLight]] = []
        self._statuses: dict[int, DieStatus] = {}
        self._radio = RadioStatus()

    @property
    def given(self) -> frozenset[int]:
        return frozenset(self.owners.dice)

    def take_lights(self) -> list[tuple[int, DieLight]]:
        lights, self.lights = self.lights, []
        return lights

    def hear(self, status: DieStatus | RadioStatus) -> None:
        if isinstance(status, RadioStatus):
            if status.search != self._radio.search:
                self._statuses = {id: each for id, each in self._statuses.items() if each.connected}
            self._radio = status
            return
        die, nearby = self.owners.dice.get(status.die), self._statuses.keys() - self.given
        if die or status.die in nearby or len(nearby) < MOST_NEARBY:
            self._statuses[status.die] = status
        if die and status.connected:  # its maker's app can rename a die, and change its kind
            die = replace(die, name=status.name or die.name, kind=status.kind)
            with suppress(Problem):  # it is tried again with the next news
                self.owners.update(die)

    def shown(self, table: Table) -> DiceList:
        campaign, statuses = table.save.header.id, self._statuses
        given = [
            listing.listed(id, die.name, die.kind, die.owner(campaign, table.state), True, statuses.get(id))
            for id, die in self.owners.dice.items()
        ]
        nearby = [
            listing.listed(id, status.name, status.kind, None, False, status)
            for id, status in statuses.items()
            if id not in self.owners.dice
        ]
        dice, trouble = (*given, *nearby), listing.TROUBLES[self._radio.trouble]
        searching = not trouble and (self._radio.searching or self._radio.search != self.searches)
        return DiceList(dice, searching, trouble, listing.alert(dice, trouble))

    def do(self, command: DiceCommand, table: Table, me: str) -> None:
        """`me` is a player's character, or nothing for the GM."""
        if isinstance(command, FindDice):
            self.searches += 1
            return
        assert isinstance(command, BlinkDie | GiveDie | ForgetDie)
        die = next((each for each in self.shown(table).dice if each.id == command.die), None)
        if not die:
            raise Refusal("That die is no longer in the list. Find dice again")
        if not listing.may_handle(die, me) or (me and isinstance(command, GiveDie) and command.to != me):
            raise Denied("Only the GM can do that with this die")
        match command:
            case BlinkDie() if die.away:
                raise Refusal(f"{die.name} is away. Shake it awake, and bring it nearer")
            case BlinkDie():
                self.lights.append((die.id, "identify"))
            case GiveDie():
                self._give(die, command.to, table)
            case ForgetDie():
                self.owners.forget(die.id)
                self._statuses.pop(die.id, None)

    def _give(self, die: BluetoothDie, to: str, table: Table) -> None:
        if not die.given and len(self.owners.dice) >= MOST_GIVEN:
            raise Refusal(f"A table keeps {MOST_GIVEN} dice at most. Forget one first")
        party = {name: sheet for name, sheet in table.state.sheets.items() if not sheet.npc}
        known = self.owners.dice.get(die.id) or GivenDie(die.id, die.name, die.kind)
        self.owners.give(known, Person().read(to, party) if to else TABLE, table.save.header.id, table.state)
