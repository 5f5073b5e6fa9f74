"""Keeps the table's dice connected, for as long as BlueZ and its adapter last.

It scans only while a die is away or a search is on, since a Pi's Wi-Fi shares the aerial. A die that was not
given to the table is connected to only when someone asks to see it blink, and then only for that long.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic

from bleak import BleakAdapter, BleakScanner
from bleak.backends.device import BLEDevice
from bleak.backends.scanner import AdvertisementData
from bleak.exc import BleakBluetoothNotAvailableError, BleakBluetoothNotAvailableReason, BleakDBusError

from device.events import DieLanded, DieStatus, RadioTrouble
from device.hardware.bluetooth import protocol
from device.hardware.bluetooth.connection import FAILURES, PATIENCE, Connection
from device.hardware.bluetooth.orders import Orders

SCAN_SECONDS = 5.0  # a reset of the adapter ends a scan without a word, so each is begun afresh
REST_SECONDS = 0.25  # after a drop, BlueZ's last words about a die look like a new advertisement
WAIT_TO_BLINK, BLINK_SECONDS = 10.0, 3.5
LONGEST_NAME = 24
_NO_SIGNAL = -127


class Radio:
    def __init__(
        self, orders: Orders, report: Callable[[DieStatus | DieLanded], None], works: Callable[[], None]
    ) -> None:
        self._orders, self._report, self._works = orders, report, works
        self._connections: dict[int, Connection] = {}
        self._visits: dict[int, float] = {}  # until when each die that is to blink may be connected
        self._to_blink: set[int] = set()
        self._tasks, self._turn, self._nudged = asyncio.TaskGroup(), asyncio.Lock(), asyncio.Event()

    def nudge(self) -> None:
        self._nudged.set()

    async def run(self) -> None:
        """Until nothing is wanted of it."""
        adapter = await BleakAdapter.get()
        async with self._tasks:
            # A daemon that was killed leaves its dice connected, and they do not advertise then.
            for device in await adapter.get_connected_devices(list(protocol.SERVICES)):
                known = device.details["props"]
                self._meet(device, known.get("ManufacturerData", {}), known.get("ServiceData", {}))
            self._obey()
            while self._orders.any or self._visits:
                if self._is_looking():
                    await self._scan()
                else:
                    await self._wait()

    def _is_looking(self) -> bool:
        missing = {*self._orders.given, *self._visits} - self._connections.keys()
        return not self._orders.closed and (self._orders.searching or bool(missing))

    async def _scan(self) -> None:
        until = monotonic() + SCAN_SECONDS
        try:
            async with BleakScanner(self._advertised, list(protocol.SERVICES)):
                while self._is_looking() and monotonic() < until:
                    await self._wait(1)
        except BleakDBusError as error:
            if (
                error.dbus_error != "org.bluez.Error.InProgress"
            ):  # busy connecting: no reason to drop the rest
                raise
            await self._wait(1)

    async def _wait(self, seconds: float | None = None) -> None:
        self._works()
        with suppress(TimeoutError):
            async with asyncio.timeout(0.5 if self._visits else seconds):
                await self._nudged.wait()
        self._nudged.clear()
        self._obey()

    def _wants(self, id: int) -> bool:
        return not self._orders.closed and (id in self._orders.given or id in self._visits)

    def _obey(self) -> None:
        now, orders = monotonic(), self._orders
        while orders.lights:
            id, light, asked_at = orders.lights.popleft()
            connection = self._connections.get(id)
            if light == "identify":
                self._visits[id] = asked_at + WAIT_TO_BLINK
                self._to_blink.add(id)
            elif connection and connection.ready:
                connection.send(protocol.blink(light))
        self._visits = {id: until for id, until in self._visits.items() if until > now and not orders.closed}
        self._to_blink &= self._visits.keys()
        for id, connection in self._connections.items():
            if not self._wants(id):
                connection.end()
            elif id in self._to_blink and connection.ready:
                self._to_blink.remove(id)
                self._visits[id] = now + BLINK_SECONDS
                connection.send(protocol.blink("identify"))

    def _advertised(self, device: BLEDevice, heard: AdvertisementData) -> None:
        if heard.rssi != _NO_SIGNAL:  # or it is only what BlueZ remembers
            self._meet(device, heard.manufacturer_data, heard.service_data)

    def _meet(self, device: BLEDevice, makers: dict[int, bytes], services: dict[str, bytes]) -> None:
        die = protocol.read_advertisement(makers, services)
        if not die or die.id in self._connections:
            return
        name = "".join(filter(str.isprintable, device.name or "")).strip()[:LONGEST_NAME]
        if self._wants(die.id):
            changed = partial(self._tell, die, name)
            self._connections[die.id] = Connection(die.id, self._report, changed)
            self._tasks.create_task(self._stay_with(die.id, device))
        elif self._orders.searching:
            self._report(DieStatus(die.id, name, die.kind, die.battery.percent, die.battery.charging, False))

    def _tell(self, advertised: protocol.Identity, name: str) -> None:
        connection = self._connections[advertised.id]
        die, battery = (
            connection.reader.identity or advertised,
            connection.reader.battery or advertised.battery,
        )
        self._report(DieStatus(die.id, name, die.kind, battery.percent, battery.charging, connection.ready))
        if die.id in self._to_blink:
            self.nudge()

    async def _stay_with(self, id: int, device: BLEDevice) -> None:
        await self._connections[id].run(device, self._turn)
        await asyncio.sleep(REST_SECONDS)
        del self._connections[id]
        self.nudge()


def trouble_of(error: BaseException) -> RadioTrouble | None:
    """None for a fault that is not Bluetooth's."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, BleakBluetoothNotAvailableError):
        reasons = BleakBluetoothNotAvailableReason
        if error.reason in (reasons.DENIED_BY_SYSTEM, reasons.DENIED_BY_USER):
            return "denied"
        return "off" if error.reason == reasons.POWERED_OFF else "no_adapter"
    if isinstance(error, BleakDBusError) and error.dbus_error.endswith((".AccessDenied", ".NotAuthorized")):
        return "denied"
    if isinstance(error, BleakDBusError) and error.dbus_error.endswith(".NotReady"):
        return "off"
    return "no_service" if isinstance(error, FAILURES) else None


def probe() -> RadioTrouble:
    """Whether BlueZ would let this user scan. It changes nothing."""

    async def ask() -> None:
        async with asyncio.timeout(PATIENCE):
            await BleakAdapter.get()

    try:
        asyncio.run(ask())
    except FAILURES as error:
        return trouble_of(error) or "no_service"
    return ""
