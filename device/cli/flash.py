"""`trayside flash`: puts the tray's firmware on a Pico that runs MicroPython."""

import os
import subprocess
import sys
import time
from collections.abc import Callable

import click
from serial.tools.list_ports import comports

from device.errors import Problem
from device.hardware.tray import ports
from device.hardware.tray.board import firmware_files
from device.hardware.tray.probe import Verdict, probe

TRIES = 6
RESTART_S = 1.5
COPY_S = 60


@click.command("flash")
@click.option("--port", default="auto", show_default=True, help="The Pico's serial port.")
@click.option("--yes", is_flag=True, help="Do not ask before replacing a program that is not the tray's.")
def command(port: str, yes: bool) -> None:
    """Install or update the firmware on the tray's Pico."""
    found = probe(port)
    if found.port is None or found.note not in ("", ports.SILENT, ports.WRONG_VERSION):
        raise _problem(found)
    if found.note == ports.SILENT:
        if port == "auto" and len(picos := ports.picos()) > 1:
            raise Problem(f"None of these Picos is a tray yet: {', '.join(picos)}. Choose one with --port.")
        if not yes:
            click.confirm(f"{found.port} is not a tray yet. Replace any program that is on it?", abort=True)
    where = _follow(found.port)
    click.echo(f"Copying the firmware to {found.port}")
    _copy(where)
    _wait_for_tray(where)
    click.echo("The tray is ready.")


def _follow(path: str) -> Callable[[], str]:
    """A Pico that restarts can come back under another name, so know it by its serial number."""
    device = os.path.realpath(path)
    number = next((port.serial_number for port in comports() if port.device == device), None)
    if number is None:
        return lambda: path
    return lambda: next((port.device for port in comports() if port.serial_number == number), path)


def _copy(where: Callable[[], str]) -> None:
    # A tray whose watchdog runs answers the first try by restarting without it.
    files = [str(path) for path in firmware_files()]
    for _ in range(TRIES):
        mpremote = [sys.executable, "-m", "mpremote", "connect", f"port:{where()}"]
        try:
            done = subprocess.run(
                [*mpremote, "cp", *files, ":", "+", "reset"], capture_output=True, text=True, timeout=COPY_S
            )
        except subprocess.TimeoutExpired:
            cause = "it stopped answering"
            break
        if done.returncode == 0:
            return
        cause = done.stderr.strip().rpartition("\n")[2]
        time.sleep(RESTART_S)
    raise Problem(
        f"Could not copy the firmware to {where()}: {cause}\n"
        "Check that it runs MicroPython, plug it in again, and run trayside flash once more."
    )


def _wait_for_tray(where: Callable[[], str]) -> None:
    for _ in range(TRIES):
        time.sleep(RESTART_S)
        found = probe(where())
        if found.ok:
            return
    raise Problem(
        f"The firmware was copied to {found.port}, but the tray did not start ({found.note}). "
        f"To see why, run `mpremote connect {found.port} repl` and press Ctrl-D."
    )


def _problem(found: Verdict) -> Problem:
    return Problem(f"{found.port or 'The Pico'}: {found.note}. {found.advice}")
