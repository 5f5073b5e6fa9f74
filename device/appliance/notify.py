"""Tells systemd that the table is ready, and that its loop is still turning. Does nothing outside systemd."""

import os
import socket
from collections.abc import Mapping
from contextlib import suppress


class Notifier:
    def __init__(self, environ: Mapping[str, str] = os.environ) -> None:
        address = environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        ours = address and environ.get("WATCHDOG_PID", str(os.getpid())) == str(os.getpid())
        microseconds = environ.get("WATCHDOG_USEC", "")
        self._every = int(microseconds) / 2e6 if ours and microseconds.isdecimal() else 0.0
        self._next: float | None = None

    def ready(self) -> None:
        self._send(b"READY=1")

    def stopping(self) -> None:
        self._send(b"STOPPING=1")

    def due(self, now: float) -> float | None:
        """The time by which `tick` should next be called, on the same clock as `now`."""
        if not self._every:
            return None
        return now if self._next is None else self._next

    def tick(self, now: float) -> None:
        """Call it from the main loop only: a ping from another thread would hide a stuck table."""
        due = self.due(now)
        if due is not None and now >= due:
            self._next = now + self._every
            self._send(b"WATCHDOG=1")

    def _send(self, message: bytes) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.settimeout(0.2)
                channel.sendto(message, self._address)
