"""Looks for a tray once, and says what to do if there is none."""

import select
from contextlib import closing
from time import monotonic

from msgspec import Struct

from device.hardware.tray import codec, ports

LISTEN_S = 3.5  # a tray that has just lost its host greets within this

ADVICE = {
    ports.NOT_FOUND: (
        "Plug the Pico in with a USB cable that carries data. A new Pico needs MicroPython first: "
        "hold BOOTSEL while plugging it in, copy the UF2 file from micropython.org to the drive "
        "that appears, then run: trayside flash"
    ),
    ports.IN_USE: "Another program has the port. If it is Trayside: sudo systemctl stop trayside",
    ports.FORBIDDEN: "Join the port's group, then log in again: sudo usermod -aG dialout $USER",
    ports.SILENT: "Unplug it and plug it in again. If it still does not answer, run: trayside flash",
    ports.WRONG_VERSION: "Its firmware is from another release. Run: trayside flash",
}


class Verdict(Struct, frozen=True):
    """`note` is empty for a working tray, and otherwise one of the notes in `ports`."""

    port: str | None
    note: str = ""

    @property
    def ok(self) -> bool:
        return not self.note

    @property
    def advice(self) -> str:
        return ADVICE.get(self.note, "")


def probe(port: str = "auto", listen_s: float = LISTEN_S) -> Verdict:
    """Only listens: nothing is written to any device, and the tray's watchdog is not started."""
    verdict = Verdict(None, ports.NOT_FOUND)
    for path in ports.picos() if port == "auto" else [port]:
        found = Verdict(path, _listen(path, listen_s))
        if found.note in ("", ports.WRONG_VERSION):
            return found
        if verdict.note in (ports.NOT_FOUND, ports.SILENT):
            verdict = found
    return verdict


def _listen(path: str, listen_s: float) -> str:
    reader = codec.Reader(codec.TRAY)
    deadline = monotonic() + listen_s
    try:
        with closing(ports.Port(path)) as port:
            while (left := deadline - monotonic()) > 0 and select.select([port], [], [], left)[0]:
                for kind, *fields in reader.feed(port.read()):
                    if kind == "hello":
                        return "" if int(fields[0]) == codec.VERSION else ports.WRONG_VERSION
    except ports.PORT_ERRORS as error:
        return ports.why_not_open(error)
    return ports.SILENT
