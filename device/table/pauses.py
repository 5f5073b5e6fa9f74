"""Whether the evening is over, on a box whose clock may not be trusted.

A Pi has no clock battery. With no network it wakes at the time at which it was switched off, and when it
finds one its clock jumps. So a pause within one run is measured by the monotonic clock, and a switching on
that the clock cannot account for is taken as a new evening.
"""

import time
from contextlib import suppress
from math import inf
from pathlib import Path

from msgspec import Struct

from device.storage.savefile import SaveFile

LONG_PAUSE = 6 * 3600  # seconds
BOOT_ID = Path("/proc/sys/kernel/random/boot_id")
CLOCK_IS_SET = Path("/run/systemd/timesync/synchronized")


class _Kept(Struct, frozen=True):
    """As it was at the last write."""

    boot: str
    over: bool


class Pause(Struct, frozen=True):
    """The time since the last action. `ends` is when it ends the evening, by the monotonic clock."""

    boot: str
    ends: float
    waking: bool = False  # nothing has been done since the campaign was opened

    @property
    def over(self) -> bool:
        return time.monotonic() >= self.ends

    def anew(self) -> "Pause":
        return Pause(self.boot, time.monotonic() + LONG_PAUSE)

    def after_a_write(self, save: SaveFile) -> "Pause":
        """An undo or an amendment on the morning after does not bring the evening back."""
        save.keep("pause", _Kept(self.boot, self.over))
        return Pause(self.boot, -inf) if self.over else self.anew()


def on_opening(save: SaveFile, interrupted: bool) -> Pause:
    """`interrupted`: a throw was waiting, so the power probably failed in mid-evening."""
    boot, kept = _boot(), save.kept("pause", _Kept)
    left = LONG_PAUSE - max(0, time.time() - save.header.played)
    unaccounted = kept and kept.boot != boot and not (interrupted or CLOCK_IS_SET.exists())
    return Pause(boot, -inf if unaccounted or (kept and kept.over) else time.monotonic() + left, True)


def _boot() -> str:
    with suppress(OSError):  # only Linux has it, and other computers keep time
        return BOOT_ID.read_text().strip()
    return ""
