"""The tray's firmware on a fake Pico, at the far end of the guest's own USB cable.

Keys that are written to /run/pico-keys are pressed. Ending this process pulls the cable out.
"""

import os
import signal
import sys
import time
import tty
from contextlib import suppress
from pathlib import Path

from device.hardware.tray.board import PythonBoard

GADGET, KEYS = Path("/sys/kernel/config/usb_gadget/pico"), Path("/run/pico-keys")
STEP_MS = 25
STEPS_DOWN, STEPS_UP = 3, 5


def plug_in():
    if not GADGET.exists():
        for folder in ("configs/c.1", "functions/acm.0"):
            (GADGET / folder).mkdir(parents=True)
        (GADGET / "idVendor").write_text("0x2e8a")
        (GADGET / "idProduct").write_text("0x0005")
        (GADGET / "configs/c.1/acm.0").symlink_to(GADGET / "functions/acm.0")
    port = os.open("/dev/ttyGS0", os.O_RDWR | os.O_NONBLOCK | os.O_NOCTTY)
    tty.setraw(port)
    (GADGET / "UDC").write_text("dummy_udc.0")
    return port


def read(descriptor):
    with suppress(BlockingIOError):
        return os.read(descriptor, 256)
    return b""


signal.signal(signal.SIGTERM, lambda *_: sys.exit())
if not KEYS.exists():
    os.mkfifo(KEYS)
keys, board, held = os.open(KEYS, os.O_RDWR | os.O_NONBLOCK), PythonBoard(), []
port = plug_in()
try:
    while True:
        time.sleep(STEP_MS / 1000)
        for key in read(keys).decode():
            held += [key] * STEPS_DOWN + [""] * STEPS_UP
        if written := board.step(STEP_MS, held.pop(0) if held else "", 0, read(port)):
            with suppress(BlockingIOError):
                os.write(port, written)
finally:
    (GADGET / "UDC").write_text("\n")
