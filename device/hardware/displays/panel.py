"""An SPI panel, through the framebuffer that its kernel overlay provides."""

import fcntl
import os
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from msgspec import Struct

from device.config import Size
from device.errors import Problem
from device.hardware.displays.screen import Screen, paint_fitted

# Parts of the names that panel drivers give themselves. The older drivers all start with fb_.
PANEL_NAMES = ("fb_", "panel-mipi-dbi", "ili9", "mi0283qt", "st77", "hx8357")
MASKS = {16: (0xF800, 0x07E0, 0x001F, 0), 32: (0xFF0000, 0x00FF00, 0x0000FF, 0)}

# From linux/fb.h.
GET_MODE, PUT_MODE, BLANK = 0x4600, 0x4601, 0x4611
MODE_BYTES, ACTIVATE_AT, ACTIVATE_FORCE, UNBLANK = 160, 84, 128, 0


class Framebuffer(Struct, frozen=True):
    device: Path
    name: str
    size: Size
    depth: int
    stride: int


def find_panel(name: str, root: Path) -> Framebuffer:
    """By name, because the number races with HDMI's from boot to boot. An empty `name` is any panel."""
    for folder in sorted((root / "sys/class/graphics").glob("fb[0-9]*")):
        with suppress(OSError, ValueError):  # half there, on its way in or out
            found = (folder / "name").read_text().strip()
            if any(part.casefold() in found.casefold() for part in ((name,) if name else PANEL_NAMES)):
                width, height = map(int, (folder / "virtual_size").read_text().split(","))
                depth, stride = (int((folder / fact).read_text()) for fact in ("bits_per_pixel", "stride"))
                if depth not in MASKS:
                    raise Problem(f"the panel has {depth} bits a pixel, not 16 or 32")
                return Framebuffer(root / "dev" / folder.name, found, (width, height), depth, stride)
    raise Problem("no panel found")


def changed_runs(old: bytes, new: bytes, stride: int) -> Iterator[slice]:
    """The bytes of each run of rows that differ.

    Never one row alone: DRM takes a write that ends on the row where it began as ending at its first pixel.
    """
    changed = bytes([old[at : at + stride] != new[at : at + stride] for at in range(0, len(new), stride)])
    for run in re.finditer(b"\1+", changed):
        first = min(run.start(), len(changed) - 2)
        yield slice(first * stride, max(run.end(), first + 2) * stride)


def _switch_on(descriptor: int) -> None:
    """A DRM panel stays dark until something sets its mode, and no console does that for us."""
    mode = bytearray(MODE_BYTES)
    with suppress(OSError):
        fcntl.ioctl(descriptor, GET_MODE, mode)
        struct.pack_into("=I", mode, ACTIVATE_AT, ACTIVATE_FORCE)
        fcntl.ioctl(descriptor, PUT_MODE, mode)
    with suppress(OSError):
        fcntl.ioctl(descriptor, BLANK, UNBLANK)


class Panel(Screen):
    _descriptor: int | None = None

    def _attach(self) -> Size:
        self._found = found = find_panel(self._config.name, self._root)
        self._descriptor = os.open(found.device, os.O_RDWR)
        _switch_on(self._descriptor)
        # As wide as the framebuffer's rows, padding and all, so that its bytes can be written as they are.
        padded = (found.stride * 8 // found.depth, found.size[1])
        self._padded = pygame.Surface(padded, 0, found.depth, MASKS[found.depth])
        self._pixels = self._padded.subsurface((0, 0), found.size)
        self._shown = b""
        return found.size

    def _write(self, frame: pygame.Surface) -> None:
        assert self._descriptor is not None
        if not os.path.samestat(os.fstat(self._descriptor), self._found.device.stat()):
            raise Problem("the panel went away")
        paint_fitted(self._pixels, frame)
        rows = self._rows()
        for run in changed_runs(self._shown, rows, self._found.stride):
            if os.pwrite(self._descriptor, rows[run], run.start) < run.stop - run.start:
                raise Problem("the panel took only part of a frame")
        self._shown = rows

    def _rows(self) -> bytes:
        """A surface pads its rows to four bytes, which a framebuffer of odd width may not."""
        raw, pitch, stride = self._padded.get_buffer().raw, self._padded.get_pitch(), self._found.stride
        if pitch == stride:
            return raw
        return b"".join(raw[at : at + stride] for at in range(0, len(raw), pitch))

    def _detach(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            os.close(descriptor)
