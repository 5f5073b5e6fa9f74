"""The camera's process: orders on standard input, a report for each frame on standard output."""

import os
import select
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from device.errors import Problem
from device.events import PartStatus
from device.hardware.camera.extra import require_extra
from device.hardware.camera.messages import PART, Order, Report

FRAME_SECONDS = 0.1


def _reports(source: str, profile: Path, first_token: int) -> Iterator[Report]:
    """Ends when the daemon does."""
    require_extra()
    from device.hardware.camera.sources import open_source
    from device.hardware.camera.station import Station

    camera = open_source(source)
    station = Station(profile, first_token)
    incoming = b""
    while True:
        began = time.monotonic()
        frame = camera.fresh_frame()
        while select.select([sys.stdin], [], [], 0)[0]:
            if not (chunk := os.read(sys.stdin.fileno(), 1 << 16)):
                return
            *lines, incoming = (incoming + chunk).split(b"\n")
            for line in lines:
                station.obey(msgspec.json.decode(line, type=Order), time.monotonic())
        yield station.see(frame, time.monotonic())
        time.sleep(max(0, began + FRAME_SECONDS - time.monotonic()))


def main(source: str, profile: str, first_token: str) -> None:
    os.nice(5)
    with suppress(BrokenPipeError), os.fdopen(os.dup(sys.stdout.fileno()), "wb") as daemon:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # camera libraries print

        def send(report: Report) -> None:
            daemon.write(msgspec.json.encode(report) + b"\n")
            daemon.flush()

        try:
            for report in _reports(source, Path(profile), int(first_token)):
                send(report)
        except Problem as problem:
            send(Report(PartStatus(PART, False, str(problem))))


if __name__ == "__main__":
    main(*sys.argv[1:])
