"""The header's GPIO chip: which one it is, who holds its pins, and gpiozero's way in."""

import fcntl
import os
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from gpiozero.pins.mock import MockFactory

from device.errors import Problem

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")

# From linux/gpio.h: name, label and line count; then name, holder, offset, attribute count and flags.
CHIP_INFO, CHIP_LAYOUT = 0x8044B401, struct.Struct("=32s32sI")
LINE_INFO, LINE_LAYOUT = 0xC100B405, struct.Struct("=32s32sIIQ176x")
LINE_USED = 1

TIMER_SLACK_NS = 4_000_000


def _ask(chip: Path, request: int, layout: struct.Struct, *fields: bytes | int) -> tuple[Any, ...]:
    with chip.open("rb", buffering=0) as file:
        return layout.unpack(fcntl.ioctl(file, request, layout.pack(*fields)))


def _text(field: bytes) -> str:
    return field.partition(b"\0")[0].decode(errors="replace")


def header_chip(root: Path = Path("/")) -> Path:
    """Found by label, because its number has moved between kernels."""
    cause = "no GPIO header here"
    for chip in sorted((root / "dev").glob("gpiochip*")):
        try:
            if _text(_ask(chip, CHIP_INFO, CHIP_LAYOUT, b"", b"", 0)[1]) in HEADER_LABELS:
                return chip
        except PermissionError:
            cause = "not in the gpio group"
        except OSError:
            continue
    raise Problem(cause)


def holder(chip: Path, pin: int) -> str | None:
    """The driver or program that has claimed the pin, if any has."""
    _, name, _, _, flags = _ask(chip, LINE_INFO, LINE_LAYOUT, b"", b"", pin, 0, 0)
    return (_text(name) or "the kernel") if flags & LINE_USED else None


@contextmanager
def _slack_timers() -> Iterator[None]:
    """Threads that start within inherit leave to wake late.

    lgpio's thread looks up 2,000 times a second for nothing. An edge still wakes it at once.
    """
    slack = Path(f"/proc/{threading.get_native_id()}/timerslack_ns")
    slack.write_text(str(TIMER_SLACK_NS))
    try:
        yield
    finally:
        slack.write_text("0")  # the thread's default


def open_factory(root: Path = Path("/")) -> Any:
    """Always lgpio: only it serves the Pi 5, and gpiozero's own fallback would hide why it failed."""
    if os.environ.get("GPIOZERO_PIN_FACTORY") == "mock":  # gpiozero's own way to run with no header
        return MockFactory()
    number = int(header_chip(root).name.removeprefix("gpiochip"))
    with _slack_timers():
        try:
            from gpiozero.pins.lgpio import LGPIOFactory  # noqa: PLC0415 (only a Pi has it)
        except ImportError:
            raise Problem("lgpio is not installed") from None
        except OSError:  # importing lgpio makes a FIFO in the working directory
            raise Problem("lgpio needs a writable working folder") from None
        factory = LGPIOFactory(chip=number)
    if factory.chip != number:
        factory.close()
        raise Problem("gpiozero is too old for this kernel")
    return factory
