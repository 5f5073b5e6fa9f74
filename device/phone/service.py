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

from device.errors import Problem
from device.events import Job
from device.phone.addresses import reachable_at
from device.phone.links import Link, Links
from device.phone.snapshot import Lookout, Snapshot

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

    from device.phone.hub import Hub
    from device.screen.navigation import Navigator

# How long the server's thread may keep the GIL from the table's. Python's own 5 ms is half a press's budget.
_GIL_SECONDS = 0.0002
_STOP_SECONDS = 0.4
_log = logging.getLogger(__name__)


def installed() -> bool:
    return all(find_spec(name) for name in ("aiohttp", "segno"))


class Phones:
    def __init__(self, console: "Navigator", links: Links) -> None:
        self.links, self.port = links, 0
        self._console, self._lookout = console, Lookout()
        self._watched = self._lookout.latest
        self._halt: Callable[[], None] | None = None
        self._running: tuple[Hub, AbstractEventLoop] | None = None
        links.changed = self._nudge
        console.watchers.append(self._watch)
        console.closers.append(self.close)
        self._watch()

    @property
    def listening(self) -> bool:
        return self._halt is not None

    def connected(self, link: Link) -> int:
        return sum(phone.key == link.key for phone in [*self._running[0].phones]) if self._running else 0

    def urls(self, link: Link) -> list[str]:
        """One for each network. The key follows a #, so it is no part of any request's address."""
        return [
            f"http://{host}:{self.port}/#{link.key}" for host in reachable_at(self._console.config.web_host)
        ]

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
        host, port = self._console.config.web_host, self._console.config.web_port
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
                asyncio.run(serve(listener, self._console, self.links, self._lookout, started, stop))
        except Exception:
            if not stop.done():
                _log.exception("The phone page stopped")
                self._console.inbox.put("web", Job(self._gave_up))

    def _gave_up(self) -> None:
        self.close()
        self._console.notify("The phone page stopped. Switch it on again")

    def _watch(self) -> None:
        if not (self.listening or self.links.all):
            return
        before, self._watched = self._watched, self._lookout.look(self._console.table)
        if self._watched is not before:
            self._follow_rename(before, self._watched)
            self._nudge()

    def _follow_rename(self, before: Snapshot, after: Snapshot) -> None:
        """One new name in one old seat, in a single write, is a rename, or a rename undone."""
        old, new = before.campaign, after.campaign
        if (
            old
            and new
            and (before.seen.seat, before.seen.revision + 1) == (after.seen.seat, after.seen.revision)
        ):
            differing = [
                (was, now) for was, now in zip(old.state.sheets, new.state.sheets, strict=False) if was != now
            ]
            if len(differing) == 1 and len(old.state.sheets) == len(new.state.sheets):
                try:
                    self.links.follow_rename(new.file, *differing[0])
                except Problem as problem:
                    self._console.notify(str(problem))

    def _nudge(self) -> None:
        if (running := self._running) and running[0].phones:
            with suppress(RuntimeError):  # the loop has just closed
                running[1].call_soon_threadsafe(running[0].nudge)
