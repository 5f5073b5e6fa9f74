"""Checks each part of the box, changing nothing, and says how to mend what is wrong."""

import grp
import os
import pwd
import shutil
from collections.abc import Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from msgspec import Struct

from device.appliance import install, power
from device.config import DeviceConfig, load_board
from device.errors import Problem
from device.hardware.displays.panel import find_panel
from device.hardware.inputs import gpio
from device.hardware.tray import ports
from device.hardware.tray.probe import probe

GROUPS = ("gpio", "dialout", "video", "spi", "i2c")
LOW_SPACE_MB = 50
KMS_LIBRARIES = ("libgbm.so.1", "libEGL.so.1", "libGLESv2.so.2")


class Finding(Struct, frozen=True):
    """A `note` is about something that the table plays without."""

    state: Literal["ok", "note", "fault"]
    text: str
    fix: str = ""


Findings = Iterator[Finding]


def _version(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return ""


def _add_extra(extra: str) -> str:
    return f"In Trayside's folder, with its own pip, run: pip install '.[{extra}]'"


class Doctor:
    def __init__(self, config: DeviceConfig, root: Path = Path("/")) -> None:
        self._config = config
        self._root = root
        self._installed = (root / install.UNIT).exists()
        self._running = self._installed and not power.run("systemctl", "is-active", "trayside.service")
        self._install_again = f"Run: sudo trayside install --board {config.board}; then reboot."

    def examine(self) -> Iterator[tuple[str, Finding]]:
        parts = (
            self.service,
            self.groups,
            self.display,
            self.buttons,
            self.tray,
            self.camera,
            self.phones,
            self.data,
        )
        for part in parts:
            try:
                yield from ((part.__name__, finding) for finding in part())
            except OSError as error:
                fix = "Run the doctor with sudo." if isinstance(error, PermissionError) else ""
                yield part.__name__, Finding("fault", f"could not be checked: {error}", fix)

    def service(self) -> Findings:
        if not self._installed:
            yield Finding("note", "not installed, so nothing starts at boot", self._install_again)
            return
        if not (self._root / install.ENABLED).is_symlink():
            yield Finding("fault", "does not start at boot", self._install_again)
        elif self._running:
            yield Finding("ok", "running")
        else:
            yield Finding(
                "fault", "not running", "Reboot after an install. Else see: journalctl -eu trayside"
            )
        if not any((self._root / "usr/lib").glob("*polkit*/polkitd")):
            yield Finding("fault", "cannot shut down from the menu", "Run: sudo apt install polkitd")

    def groups(self) -> Findings:
        if self._installed:
            yield Finding("ok", "the service brings its own")
            return
        mine = {*os.getgroups(), os.getgid()}
        missing = [
            group.gr_name for group in grp.getgrall() if group.gr_name in GROUPS and group.gr_gid not in mine
        ]
        if missing and os.geteuid() != 0:
            fix = f"Run this, then log in again: sudo usermod -aG {','.join(missing)} $USER"
            yield Finding("fault", f"you are not in {', '.join(missing)}", fix)
        else:
            yield Finding("ok", "you may use the devices")

    def display(self) -> Findings:
        if _version("pygame") and _version("pygame-ce"):
            fix = "Remove pygame with pip or apt, then run: pip install --force-reinstall pygame-ce"
            yield Finding("fault", "pygame and pygame-ce are both installed, and clash", fix)
        if self._config.display.kind == "panel":
            yield self._panel()
        elif self._config.display.kind == "hdmi":
            yield self._hdmi()
        else:
            yield Finding("note", "switched off in the config")

    def _panel(self) -> Finding:
        try:
            panel = find_panel(self._config.display.name, self._root)
        except Problem as problem:
            return Finding("fault", str(problem), self._why_no_panel())
        if not os.access(panel.device, os.W_OK):
            return Finding("fault", f"cannot write to {panel.device}", "Join the video group, or use sudo.")
        return Finding(
            "ok", f"{panel.name} on {panel.device}, {panel.size[0]}x{panel.size[1]}, {panel.depth} bits"
        )

    def _why_no_panel(self) -> str:
        board = load_board(self._config.board)
        if not board.boot:
            return "Load your panel's overlay in config.txt. If it is loaded, set display.name to its name."
        config_txt = self._root / install.boot_folder(self._root) / "config.txt"
        lines = config_txt.read_text(encoding="latin-1").splitlines() if config_txt.exists() else []
        if not set(board.boot) <= set(lines):
            return f"Its overlay is not in config.txt. {self._install_again}"
        if board.panel_init and not (self._root / install.PANEL_INIT).exists():
            return f"Its init file is missing. {self._install_again}"
        return "Reboot, and take any other screen's overlay out of config.txt. Then see: dmesg | grep -i spi"

    def _hdmi(self) -> Finding:
        connectors = (self._root / "sys/class/drm").glob("card*-*/status")
        connected = [status.parent.name for status in connectors if status.read_text().strip() == "connected"]
        if not connected:
            return Finding(
                "fault", "no screen connected", "Plug it in. config.txt needs dtoverlay=vc4-kms-v3d."
            )
        missing = [name for name in KMS_LIBRARIES if not any((self._root / "usr/lib").glob(f"*/{name}"))]
        if missing:
            fix = "Run: sudo apt install libgbm1 libegl1 libgles2 libgl1-mesa-dri"
            return Finding("fault", f"missing {', '.join(missing)}", fix)
        return Finding("ok", ", ".join(connected))

    def buttons(self) -> Findings:
        pins = {pin: f"the {button} button" for button, pin in self._config.buttons.items()}
        if encoder := self._config.encoder:
            pins |= {pin: "the encoder" for pin in (encoder.a, encoder.b, encoder.press) if pin is not None}
        if not pins:
            yield Finding("note", "none in the config")
            return
        try:
            chip = gpio.header_chip(self._root)
        except Problem as problem:
            yield Finding(
                "fault", str(problem), "Buttons need a Pi and the gpio group. On a desktop: trayside play"
            )
            return
        faults = []
        if not find_spec("lgpio"):
            fix = "Run: sudo apt install python3-lgpio; then make the venv again with --system-site-packages"
            faults.append(Finding("fault", "lgpio is not installed", fix))
        for pin, use in pins.items():
            holder = gpio.holder(chip, pin)
            if holder and not (self._running and holder == "lg"):
                fix = "Stop that program or remove its overlay from config.txt, or choose another pin."
                faults.append(Finding("fault", f"GPIO {pin}, {use}, is busy: {holder} holds it", fix))
        yield from faults or [
            Finding("ok", f"{len(pins)} pins on {chip}; try each in Box, then the self-test")
        ]

    def tray(self) -> Findings:
        if self._config.tray == "off":
            yield Finding("note", "switched off in the config")
            return
        verdict = probe(self._config.tray)
        if verdict.ok:
            yield Finding("ok", f"answers on {verdict.port}")
        elif self._running and verdict.note == ports.IN_USE:
            yield Finding("ok", f"the service has {verdict.port} open")
        else:
            optional = self._config.tray == "auto" and verdict.note == ports.NOT_FOUND
            yield Finding("note" if optional else "fault", verdict.note, verdict.advice)

    def camera(self) -> Findings:
        kind, _, detail = self._config.camera.partition(":")
        numpy = _version("numpy")
        if kind == "off":
            yield Finding("note", "switched off in the config")
        elif not (numpy and find_spec("cv2")):
            yield Finding("fault", "the camera extra is not installed", _add_extra("camera"))
        elif kind == "ribbon" and not find_spec("picamera2"):
            yield Finding("fault", "picamera2 is not installed", "Run: sudo apt install python3-picamera2")
        elif (
            kind in ("ribbon", "auto")
            and find_spec("picamera2")
            and self._is_bookworm()
            and numpy[:2] != "1."
        ):
            fix = "Run: pip install 'numpy<2' 'opencv-python-headless<4.12'"
            yield Finding("fault", f"numpy {numpy} breaks Bookworm's picamera2", fix)
        elif kind == "folder":
            found = Path(detail).is_dir()
            yield (
                Finding("ok", detail)
                if found
                else Finding("fault", f"no folder {detail}", "Correct the config.")
            )
        elif devices := self._cameras(detail):
            yield Finding("ok", ", ".join(devices))
        else:
            yield Finding("fault", "none found", "Check its cable. A ribbon camera is only noticed at boot.")

    def _is_bookworm(self) -> bool:
        release = self._root / "etc/os-release"
        return release.exists() and "bookworm" in release.read_text()

    def _cameras(self, number: str) -> list[str]:
        """A Pi lists its codecs as video devices too, so only USB ones and ribbon sensors count."""
        found = set()
        for node in (self._root / "sys/class/video4linux").glob(f"video{number}" if number else "*"):
            bus = (node / "device/subsystem").resolve().name
            if bus in {"ribbon": ["i2c"], "auto": ["i2c", "usb"]}.get(self._config.camera, ["usb"]):
                found.add((node / "name").read_text().strip())
        return sorted(found)

    def phones(self) -> Findings:
        if all(map(find_spec, ("aiohttp", "segno"))):
            yield Finding("ok", f"ready to switch on, at port {self._config.web_port}")
        else:
            yield Finding("note", "the web extra is not installed", _add_extra("web"))

    def data(self) -> Findings:
        folder = self._config.data_dir
        nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
        free = shutil.disk_usage(nearest).free // 2**20
        made_by_service = self._installed and folder == Path("/var/lib/trayside")
        if not nearest.is_dir():
            yield Finding("fault", f"{nearest} is not a folder", "Choose another data_dir.")
        elif os.statvfs(nearest).f_flag & os.ST_RDONLY:
            yield Finding(
                "fault",
                f"{folder} is on a read-only disk",
                "Copy the campaigns off; the card may be failing.",
            )
        elif not (made_by_service or self._may_write(nearest)):
            owner = "trayside" if self._installed else "$USER"
            yield Finding("fault", f"cannot write to {folder}", f"Run: sudo install -d -o {owner} '{folder}'")
        elif free < LOW_SPACE_MB:
            yield Finding(
                "fault", f"only {free} MB free for {folder}", "Make room, starting with: sudo apt clean"
            )
        else:
            yield Finding("ok", f"{folder}, {free:,} MB free")

    def _may_write(self, folder: Path) -> bool:
        if not self._installed:
            return os.access(folder, os.W_OK)
        status = folder.stat()
        owners = [user.pw_name for user in pwd.getpwall() if user.pw_uid == status.st_uid]
        return "trayside" in owners or bool(status.st_mode & 0o002)
