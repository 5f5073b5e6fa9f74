"""Switching the phone page on and off. Only the table's thread uses this."""

import logging
import socket
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

from device.config import DeviceConfig
from device.errors import Problem
from device.events import Job, Typing
from device.phone.addresses import reachable_at
from device.phone.box import Box
from device.phone.links import Link

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

    from device.phone.hub import Hub

# How long the server's thread may keep the GIL from the table's. Python's own 5 ms is half a press's budget.
_GIL_SECONDS = 0.0002
_STOP_SECONDS = 0.4
_log = logging.getLogger(__name__)


def installed() -> bool:
    return all(find_spec(name) for name in ("aiohttp", "segno"))


class Phones:
    def __init__(self, box: Box, config: DeviceConfig, notify: Callable[[str], None]) -> None:
        self.links, self.port = box.links, 0
        self._box, self._config, self._notify = box, config, notify
        self._halt: Callable[[], None] | None = None
        self._running: tuple[Hub, AbstractEventLoop] | None = None
        box.links.changed = self._nudge
        box.host.watchers.append(self._watch)
        self._watch()

    @property
    def listening(self) -> bool:
        return self._halt is not None

    def connected(self, link: Link) -> int:
        return sum(phone.key == link.key for phone in [*self._running[0].phones]) if self._running else 0

    def urls(self, link: Link) -> list[str]:
        """One for each network. The key follows a #, so it is no part of any request's address."""
        return [f"http://{host}:{self.port}/#{link.key}" for host in reachable_at(self._config.web_host)]

    def offer_typing(self, typing: Typing | None) -> None:
        """The GM's phones can type the text that the box is asking for."""
        if typing != self._box.typing:
            self._box.typing = typing
            self._nudge()

    def switch_on(self) -> None:
        if not self.listening:
            self._listen()
        self.links.switch(True)

    def switch_off(self) -> None:
        self.close()
        self.links.switch(False)

    def close(self) -> None:
        halt, self._halt = self._halt, None
        if halt:
            halt()
        self._running = None

    def _listen(self) -> None:
        host, port = self._config.web_host, self._config.web_port
        try:
            listener = socket.create_server(
                (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            )
        except OSError as error:
            cause = (error.strerror or "").partition(" (")[0]
            raise Problem(
                f"Phones cannot use {host}, port {port}: {cause}. See web_host and web_port in the config"
            ) from None
        stop: Future[None] = Future()
        thread = threading.Thread(target=self._serve, args=(listener, stop), name="phones", daemon=True)
        usual = sys.getswitchinterval()

        def halt() -> None:
            stop.set_result(None)
            thread.join(_STOP_SECONDS)
            listener.close()
            sys.setswitchinterval(usual)

        self.port, self._halt = listener.getsockname()[1], halt
        self._watch()
        sys.setswitchinterval(_GIL_SECONDS)
        thread.start()

    def _serve(self, listener: socket.socket, stop: Future[None]) -> None:
        def started(hub: "Hub", loop: "AbstractEventLoop") -> None:
            if not stop.done():
                self._running = hub, loop

        try:
            # Here, because these take a second to import on a Pi.
            import asyncio

            from device.phone.server import serve

            if not stop.done():
                asyncio.run(serve(listener, self._box, started, stop))
        except Exception:
            if not stop.done():
                _log.exception("The phone page stopped")
                self._box.inbox.put("web", Job(self._gave_up))

    def _gave_up(self) -> None:
        self.close()
        self._notify("The phone page stopped. Switch it on again")

    def _watch(self) -> None:
        if (table := self._box.host.table) and table.save.path:
            with suppress(Problem):  # it holds until the box restarts, and is then tried again
                self.links.tie(table.save.path.name, table.save.header.id)
        if self.listening:
            self._box.snapshot = self._box.host.snapshot
            self._nudge()

    def _nudge(self) -> None:
        if (running := self._running) and running[0].phones:
            with suppress(RuntimeError):  # the loop has just closed
                running[1].call_soon_threadsafe(running[0].nudge)
