"""Checks of the panel, or of the HDMI screen."""

import os
import sys

from device.appliance import bootfiles, extras, install
from device.appliance.doctor import libraries
from device.appliance.doctor.findings import Box, Finding, Findings
from device.config import load_board
from device.errors import Problem
from device.hardware.displays.panel import find_panel

KMS_LIBRARIES = ("libgbm.so.1", "libEGL.so.1", "libGLESv2.so.2")


def display(box: Box) -> Findings:
    if libraries.version("pygame") and libraries.version("pygame-ce"):
        fix = f"Remove pygame, then run: {sys.executable} -m pip install --force-reinstall pygame-ce"
        yield Finding("fault", "pygame and pygame-ce are both installed, and clash", fix)
    if box.config.display.kind == "panel":
        yield _panel(
            box,
        )
    elif box.config.display.kind == "hdmi":
        yield _hdmi(
            box,
        )
    else:
        yield Finding("note", "switched off in the config")


def _panel(box: Box) -> Finding:
    try:
        panel = find_panel(box.config.display.name, box.root)
    except Problem as problem:
        return Finding(
            "fault",
            str(problem),
            _why_no_panel(
                box,
            ),
        )
    if not os.access(panel.device, os.W_OK):
        return Finding("fault", f"cannot write to {panel.device}", "Join the video group, or use sudo.")
    return Finding(
        "ok", f"{panel.name} on {panel.device}, {panel.size[0]}x{panel.size[1]}, {panel.depth} bits"
    )


def _why_no_panel(box: Box) -> str:
    board = load_board(box.config.board)
    if not board.boot:
        return "Load your panel's overlay in config.txt. If it is loaded, set display.name to its name."
    config_txt = box.root / bootfiles.boot_folder(box.root) / "config.txt"
    lines = config_txt.read_text(encoding="latin-1").splitlines() if config_txt.exists() else []
    if not set(board.boot) <= set(lines):
        return f"Its overlay is not in config.txt. {box.install_again}"
    if board.panel_init and not (box.root / install.PANEL_INIT).exists():
        return f"Its init file is missing. {box.install_again}"
    if board.panel_init and not os.access(box.root / install.INITRAMFS_HOOK, os.X_OK):
        return f"Its init file is not in the initramfs. {box.install_again}"
    return "Reboot, and take any other screen's overlay out of config.txt. Then see: dmesg | grep -i spi"


def _hdmi(box: Box) -> Finding:
    connectors = (box.root / "sys/class/drm").glob("card*-*/status")
    connected = [status.parent.name for status in connectors if status.read_text().strip() == "connected"]
    if not connected:
        return Finding("fault", "no screen connected", "Plug it in. config.txt needs dtoverlay=vc4-kms-v3d.")
    missing = [name for name in KMS_LIBRARIES if not any((box.root / "usr/lib").glob(f"*/{name}"))]
    if missing:
        fix = extras.how_to_add("hdmi")
        return Finding("fault", f"missing {', '.join(missing)}", fix)
    return Finding("ok", ", ".join(connected))
