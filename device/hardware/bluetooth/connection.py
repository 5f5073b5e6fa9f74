"""One connection to one die, from its handshake to its loss."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from bleak import BleakClient
from bleak.backends.device import BLEDevice
from bleak.exc import BleakDBusError, BleakError

from device.events import DieLanded
from device.hardware.bluetooth import protocol
from device.hardware.bluetooth.rolls import RollReader

PATIENCE = 8.0  # seconds
ASK_EVERY = 15.0  # BlueZ does not say when it has crashed, so only a failed write can tell
FAILURES = (BleakError, OSError, EOFError)  # a timeout is an OSError


class Connection:
    """`changed` is called when it has become ready, and whenever the die has said anything since."""

    def __init__(self, id: int, landed: Callable[[DieLanded], None], changed: Callable[[], None]) -> None:
        self.reader = RollReader(id)
        self._landed, self._changed = landed, changed
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._over = False

    @property
    def ready(self) -> bool:
        return bool(self.reader.identity) and not self._over

    def send(self, message: bytes) -> None:
        self._outbox.put_nowait(message)

    def end(self) -> None:
        self._over = True
        self.send(b"")

    async def run(self, device: BLEDevice, turn: asyncio.Lock) -> None:
        """Returns when the die has gone. Raises only if BlueZ itself has."""
        client = BleakClient(device, lambda _: self.end(), timeout=PATIENCE)
        try:
            async with turn:  # an adapter makes one connection at a time
                if self._over:
                    return
                await client.connect()
            await self._talk(client)
        except FAILURES as error:
            if client.is_connected and _is_from_the_bus(error):
                raise
        finally:
            self._over = True
            self._changed()
            with suppress(*FAILURES):
                await asyncio.wait_for(client.disconnect(), PATIENCE)

    async def _talk(self, client: BleakClient) -> None:
        service = next((each for each in protocol.SERVICES if client.services.get_service(each)), None)
        if not service:
            return
        notifies, written = protocol.SERVICES[service]
        async with asyncio.timeout(PATIENCE):
            await client.start_notify(notifies, self._hear)
            await client.write_gatt_char(written, protocol.WHO_ARE_YOU, response=True)
            while not (self.ready or self._over):
                await asyncio.sleep(0.02)
        while not self._over:
            message = protocol.ASK_BATTERY
            with suppress(TimeoutError):
                async with asyncio.timeout(ASK_EVERY):
                    message = await self._outbox.get()
            if not self._over:
                async with asyncio.timeout(PATIENCE):
                    await client.write_gatt_char(written, message, response=True)

    def _hear(self, _characteristic: object, data: bytearray) -> None:
        if landed := self.reader.feed(bytes(data), monotonic()):
            self._landed(landed)
        elif self.reader.identity:
            self._changed()


def _is_from_the_bus(error: Exception) -> bool:
    return isinstance(error, BleakDBusError) and error.dbus_error.startswith("org.freedesktop.DBus.Error")
