"""Finding and opening the tray's serial port, and leaving every other device alone."""

import errno
import os
import termios
from contextlib import suppress

import serial
from serial.tools import list_ports

PICO = (0x2E8A, 0x0005)  # any Pico that runs MicroPython, so only the handshake tells a tray
PORT_ERRORS = (OSError, termios.error, ValueError)  # what pyserial raises for a port that has gone
CHUNK = 4096

NOT_FOUND = "not plugged in"
IN_USE = "port in use"
FORBIDDEN = "no access to its port"
SILENT = "not answering"
WRONG_VERSION = "needs trayside flash"


def picos() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) == PICO)


def why_not_open(error: Exception) -> str:
    match getattr(error, "errno", None):
        case errno.EACCES | errno.EPERM:
            return FORBIDDEN
        case errno.EAGAIN | errno.EBUSY:
            return IN_USE
        case _:
            return NOT_FOUND


class Port:
    """An open port, locked against a second daemon and mpremote. Nothing here blocks."""

    def __init__(self, path: str) -> None:
        self._serial = serial.Serial(path, 115200, timeout=0, exclusive=True)

    def fileno(self) -> int:
        return self._serial.fileno()

    def read(self) -> bytes:
        """Call it once the port is readable."""
        try:
            data = os.read(self.fileno(), CHUNK)
        except BlockingIOError:
            return b""
        if not data:
            raise OSError("unplugged")
        return data

    def write(self, data: bytes) -> None:
        """What does not fit is dropped, like any lost line. pyserial's own write would spin instead."""
        if data:
            with suppress(BlockingIOError):
                os.write(self.fileno(), data)

    def close(self) -> None:
        with suppress(*PORT_ERRORS):
            self._serial.reset_output_buffer()  # or the kernel waits for a deaf device to read it
        with suppress(*PORT_ERRORS):
            self._serial.close()


class Finder:
    """The ports worth trying. A Pico that proved to be no tray is left alone until it is plugged in anew."""

    def __init__(self) -> None:
        self._listed_at: int | None = None
        self._picos: list[str] = []
        self._strangers: dict[str, int | None] = {}

    def candidates(self) -> list[str]:
        # Listing ports costs more than the rest of the idle daemon, so wait for /dev to change.
        changed_at = _changed_at("/dev")
        if changed_at != self._listed_at:
            with suppress(*PORT_ERRORS, TypeError):  # any USB device that leaves in mid-listing
                self._picos, self._listed_at = picos(), changed_at
        self._strangers = {path: at for path, at in self._strangers.items() if at == _changed_at(path)}
        return [path for path in self._picos if path not in self._strangers]

    @property
    def has_strangers(self) -> bool:
        return bool(self._strangers)

    def shun(self, path: str) -> None:
        self._strangers[path] = _changed_at(path)


def _changed_at(path: str) -> int | None:
    try:
        return os.stat(path).st_ctime_ns
    except OSError:
        return None
