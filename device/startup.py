"""Puts the daemon together from a config. The box, the desktop window and the simulation all start here."""

import os
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from device.config import DeviceConfig
from device.daemon import Daemon
from device.errors import Problem, warn
from device.events import Job
from device.hardware.bluetooth.link import DiceLink
from device.hardware.camera.client import Camera
from device.hardware.displays import Display
from device.hardware.inputs.buttons import Buttons
from device.hardware.tray.link import TrayLink
from device.inbox import Inbox
from device.paths import PHONE_LINKS
from device.screen.console import Console
from device.screen.hardware.phones import resume
from device.screen.menus.campaigns import StartScreen, offer_backup
from device.screen.menus.last_time import greet
from device.screen.menus.result import Refused
from device.screen.peripherals import Peripherals
from device.storage.database import Damaged, damaged
from device.table.campaign import Table

DICE_PROFILE = "dice.profile"


def assemble(
    stack: ExitStack,
    config: DeviceConfig,
    inbox: Inbox,
    display: Display,
    *,
    pin_factory: Any = None,
    clock: Callable[[], float] = time.monotonic,
    own_keypad: bool = False,
    strict: bool = False,
    bluetooth: bool = True,
) -> Daemon:
    """Closing the stack stops every part. The console has no screen yet."""
    stack.callback(display.close)
    tray = TrayLink(inbox, config.tray) if config.tray != "off" else None
    peripherals = Peripherals(config, tray, own_keypad)
    if config.camera != "off":
        peripherals.camera = Camera(inbox, config.camera, config.data_dir / DICE_PROFILE)
    if bluetooth:
        peripherals.dice = DiceLink(inbox)
        stack.callback(peripherals.dice.close)
    console = Console(config, inbox, peripherals)
    stack.callback(console.close)
    buttons = Buttons(inbox, config, pin_factory, clock)
    stack.callback(buttons.close)
    peripherals.knob = buttons.knob
    buttons.start()
    for part in (peripherals.tray, peripherals.camera):
        if part:
            stack.callback(part.close)
            inbox.put("start", Job(part.start))  # so that looking for them does not hold up the first frame
    return Daemon(console, display, clock, strict)


def open_campaign(daemon: Daemon, path: Path | None = None) -> None:
    """The given one, or else the one last played. Whatever stands in the way is told on screen."""
    console = daemon.console
    path, console.host.watches_pauses = path or console.library.current(), True
    try:
        if path:
            _seat(daemon, path)
    except Problem as problem:
        console.switch(None, StartScreen(console))
        if isinstance(problem, Damaged):
            assert path
            offer_backup(console, path, problem)
        else:
            console.open(Refused(console, "Cannot open the campaign", str(problem)))
    if not console.stack:
        console.switch(None, StartScreen(console))
    console.sync()
    daemon.show()
    console.inbox.put("start", Job(lambda: greet(console)))  # the first frame does not wait for it
    if os.path.exists(console.config.data_dir / PHONE_LINKS):
        with console.acting():
            resume(console)
        daemon.show()


def _seat(daemon: Daemon, path: Path) -> None:
    """A party that cannot be shown would otherwise crash the box at every start."""
    table = Table(daemon.console.library.open(path))
    try:
        daemon.console.switch(table)
        daemon.show()
    except (LookupError, TypeError, ValueError) as error:
        warn("the saved party cannot be shown", with_traceback=True)
        raise damaged(path, f"its party cannot be shown: {error!r}") from None
