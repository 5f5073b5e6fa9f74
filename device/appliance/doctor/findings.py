"""What a check is given, and what it gives back."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct

from device.config import DeviceConfig


class Box(Struct, frozen=True):
    config: DeviceConfig
    root: Path
    installed: bool
    running: bool

    @property
    def install_again(self) -> str:
        return f"In Trayside's folder, run: sudo ./install.sh --board {self.config.board}"


class Finding(Struct, frozen=True):
    """A `note` is about something that the table plays without."""

    state: Literal["ok", "note", "fault"]
    text: str
    fix: str = ""


Findings = Iterator[Finding]
