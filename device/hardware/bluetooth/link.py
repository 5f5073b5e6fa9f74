"""The table's handle on the Bluetooth dice. Nothing here blocks, and the radio has a thread of its own.

That thread starts when there is first something to do, so a box with no such dice never loads bleak.
"""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.util import find_spec
from time import monotonic

from msgspec.structs import replace

from device.errors import warn
from device.events import DieLanded, DieLight, DieStatus, RadioStatus, RadioTrouble
from device.hardware.bluetooth.orders import SEARCH_SECONDS, Orders
from device.inbox import Inbox

FACES, NEWS = "dice", "dice-news"  # lanes of their own, so that a crowded room cannot hold up a face
RETRY_SECONDS, STOP_SECONDS = 2.0, 0.5
MOST_TOLD = 256


class DiceLink:
    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._orders = inbox, Orders()
        self._thread: threading.Thread | None = None
        self._woken = threading.Event()
        self._nudge: Callable[[], object] = lambda: None
        self._searches = 0
        # What the table has been told, which only the radio's thread touches.
        self._dice: dict[int, DieStatus] = {}
        self._status = RadioStatus()

    def follow(self, given: frozenset[int], searches: int, lights: Iterable[tuple[int, DieLight]]) -> None:
        """`searches` counts the times that someone has asked to find dice."""
        orders, now = self._orders, monotonic()
        asked = [(id, light, now) for id, light in lights]
        if (given, searches) == (orders.given, self._searches) and not asked:
            return
        if searches != self._searches:
            orders.search_until = now + SEARCH_SECONDS
        orders.given, self._searches = given, searches
        orders.lights.extend(asked)
        self._wake()
        if not self._thread:
            self._thread = threading.Thread(target=self._run, name="bluetooth", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._orders.closed = True
        self._wake()
        if self._thread:
            self._thread.join(STOP_SECONDS)

    def _wake(self) -> None:
        self._woken.set()
        with suppress(RuntimeError):  # its loop has closed
            self._nudge()

    # On the radio's thread

    def _run(self) -> None:
        while not self._orders.closed:
            self._woken.clear()
            trouble = self._use_radio() if self._orders.any else self._status.trouble
            for die in [*self._dice.values()]:
                self._report(replace(die, connected=False))
            if trouble:
                self._orders.lights.clear()
            self._tell(trouble)
            self._woken.wait(RETRY_SECONDS if self._orders.any else None)

    def _use_radio(self) -> RadioTrouble:
        """Each time on a new event loop, since bleak keeps what it knows of BlueZ for as long as its loop."""
        if not find_spec("bleak"):
            return "no_extra"
        import asyncio

        from device.hardware.bluetooth.radio import Radio, trouble_of

        async def run() -> None:
            radio, loop = (
                Radio(self._orders, self._report, lambda: self._tell("")),
                asyncio.get_running_loop(),
            )
            self._nudge = lambda: loop.call_soon_threadsafe(radio.nudge)
            await radio.run()

        try:
            asyncio.run(run())
        except Exception as error:
            if not (trouble := trouble_of(error)):
                warn("the Bluetooth dice stopped", with_traceback=True)
            return trouble or "no_service"
        return ""

    def _tell(self, trouble: RadioTrouble) -> None:
        status = RadioStatus(trouble, self._searches, self._orders.searching)
        if status != self._status and self._inbox.put(NEWS, status):
            if status.search != self._status.search:  # the table has forgotten what the last one found
                self._dice = {id: die for id, die in self._dice.items() if die.connected}
            self._status = status

    def _report(self, event: DieStatus | DieLanded) -> None:
        if isinstance(event, DieLanded):
            self._inbox.put(FACES, event)
            return
        room = len(self._dice) < MOST_TOLD or event.die in self._dice or event.connected
        if room and event != self._dice.get(event.die) and self._inbox.put(NEWS, event):
            self._dice[event.die] = event
