"""The simulated tray's USB cable: a pseudo-terminal behind a path that outlives unplugging.

It also notes which of the tray's lines the host has yet to answer, so that a fake clock can wait for it.
"""

import os
import shutil
import tempfile
import tty
from contextlib import suppress

from device.hardware.tray import codec

HELLO = ("", "")
BACKLOG = 256  # a Pico keeps this much old output for whoever opens the port next


class Cable:
    def __init__(self) -> None:
        self._folder = tempfile.mkdtemp(prefix="trayside-")
        self.path = os.path.join(self._folder, "tray")
        self.end: int | None = None
        self._backlog = b""
        self._hang_up()
        self.plug()

    def _hang_up(self) -> None:
        self.is_open = self.host_spoke = False
        self.owed: set[tuple[str, str]] = set()
        self._from_host = codec.Reader(codec.HOST)
        self._from_tray = codec.Reader(codec.TRAY)

    def plug(self) -> None:
        if self.end is None:
            self.end, host_end = os.openpty()
            tty.setraw(host_end)
            os.set_blocking(self.end, False)
            os.symlink(os.ttyname(host_end), self.path)
            os.close(host_end)

    def unplug(self) -> None:
        if self.end is not None:
            os.unlink(self.path)
            os.close(self.end)
            self.end = None
            self._hang_up()

    def close(self) -> None:
        self.unplug()
        shutil.rmtree(self._folder, ignore_errors=True)

    def read(self) -> bytes:
        """At most what the firmware takes in one pass."""
        if self.end is None:
            return b""
        try:
            data = os.read(self.end, codec.MAX_LINE)
        except BlockingIOError:
            self.is_open = True
            return b""
        except OSError:  # how Linux says that nobody has the other end open
            data = b""
        if not data:
            self._hang_up()
            return b""
        self.is_open = True
        for kind, *fields in self._from_host.feed(data):
            self.host_spoke = True
            if kind == "ack":
                self.owed.discard((fields[0], fields[1]))
            else:  # answers a hello, and any event of another session
                self.owed = {line for line in self.owed if line[0] == fields[1]}
        return data

    def ask_for_table(self) -> None:
        """Makes the host repeat itself, which it does for any line of a session that it does not know."""
        if self.host_spoke:
            self.write(codec.encode("here", "00000000", 0))
            self.owed.add(HELLO)

    def write(self, data: bytes) -> None:
        data, self._backlog = self._backlog + data, b""
        if self.end is None or not self.is_open:
            self._backlog = data[-BACKLOG:]
            return
        if not data:
            return
        with suppress(OSError):
            for kind, *fields in self._from_tray.feed(data[: os.write(self.end, data)]):
                if self.host_spoke and kind != "here":
                    self.owed.add(HELLO if kind == "hello" else (fields[0], fields[1]))
