"""The optional parts of an install. The installer and the doctor both go by this table.

Like all that the installer imports, it uses only the standard library.
"""

import sys
from pathlib import Path
from typing import NamedTuple

PROGRAM = Path("/opt/trayside")  # on a box, a link to the release in use
CHOSEN = "extras"  # the file in a release that names them


class Extra(NamedTuple):
    name: str
    purpose: str
    modules: tuple[
        str, ...
    ] = ()  # it works if these are installed; the first shows that it was added by hand
    pip: str = ""  # its name in pyproject.toml
    apt: tuple[str, ...] = ()
    bookworm_pins: tuple[str, ...] = ()
    needed_by: str = ""  # a pattern for the settings that cannot do without it
    setting: str = ""  # KEY=VALUE, put in the config when the extra is asked for and nothing there uses it
    switch_on: tuple[tuple[str, ...], ...] = ()  # commands that get the system ready for it
    box_only: bool = False  # pip alone cannot add it to a desktop
    usual: bool | None = False  # a first install's answer to "Add it?"; None does not ask


EXTRAS = {
    extra.name: extra
    for extra in (
        Extra("web", "the page for phones", ("segno", "aiohttp"), pip="web", usual=True),
        Extra(
            "camera",
            "reading dice with a USB camera",
            ("cv2", "numpy", "onnxruntime"),
            pip="camera",
            needed_by=r"camera\W+(auto|usb|ribbon|folder)",
            setting="camera=auto",
        ),
        Extra(
            "ribbon",
            "reading dice with a ribbon camera",
            ("picamera2", "cv2", "numpy", "onnxruntime"),
            pip="camera",
            apt=("python3-picamera2",),
            bookworm_pins=("numpy<2", "opencv-python-headless<4.12"),  # numpy 2 breaks its picamera2
            needed_by=r"camera\W+ribbon",
            setting="camera=ribbon",
            box_only=True,
        ),
        Extra(
            "bluetooth",
            "reading Pixels dice over Bluetooth",
            ("bleak",),
            pip="bluetooth",
            apt=("bluez", "rfkill"),
            switch_on=(("rfkill", "unblock", "bluetooth"), ("systemctl", "enable", "--now", "bluetooth")),
        ),
        Extra(
            "hdmi",
            "an HDMI or DSI screen",
            apt=("libgbm1", "libegl1", "libgles2", "libgl1-mesa-dri"),
            needed_by=r"kind\W+hdmi",
            box_only=True,
            usual=None,
        ),
    )
}


def how_to_add(name: str) -> str:
    """Raspberry Pi OS refuses a bare pip, and elsewhere it may belong to another Python."""
    extra = EXTRAS[name]
    if Path(sys.prefix).resolve() == PROGRAM.resolve() or extra.box_only:
        return f"In Trayside's folder, run: sudo ./install.sh --with {name}"
    return f"In Trayside's folder, run: {sys.executable} -m pip install '.[{extra.pip}]'"
