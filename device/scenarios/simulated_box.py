"""The real daemon with its edges swapped: mock pins, the firmware on a pseudo-terminal, a bare surface.

It runs on the caller's thread, on a clock of its own, so a press has had its whole effect when it returns.
"""

import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from gpiozero.pins.mock import MockFactory
from msgspec.structs import replace

from device import yamlfile
from device.config import Size, read_config
from device.events import Button, Event
from device.hardware.displays import Offscreen
from device.hardware.inputs.gestures import HOLD_AFTER, QUIET
from device.hardware.tray.board import Board
from device.hardware.tray.simulated import PATIENCE_S, SimulatedTray
from device.inbox import Inbox
from device.startup import assemble, open_campaign
from device.table.campaign import Table

BETWEEN_EDGES = 4 * QUIET


class Clock:
    now = 0.0

    def __call__(self) -> float:
        return self.now


class Rig:
    """The reference build or, with `four_buttons`, a HAT alone. `settings` replace those of the config."""

    def __init__(
        self,
        data_dir: Path | None = None,
        four_buttons: bool = False,
        size: Size = (320, 240),
        board: Board | None = None,
        bluetooth: bool = False,
        **settings: Any,
    ) -> None:
        self._stack = stack = ExitStack()
        self.clock, self.pins, self.display = Clock(), MockFactory(), Offscreen(size)
        self.on_frame: list[Callable[[], None]] = []
        self.presses = 0
        self.tray = None if four_buttons else SimulatedTray(board)
        if self.tray:
            stack.callback(self.tray.close)
        stack.callback(self.pins.close)
        config = read_config(yamlfile.parse("board: display-hat-mini" if four_buttons else "", "rig"))
        data_dir = data_dir or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="trayside-")))
        usual = {"tray": self.tray.port if self.tray else "off", "web_host": "127.0.0.1", "web_port": 0}
        self.config = replace(config, data_dir=data_dir, **usual | settings)
        self.daemon = assemble(
            stack,
            self.config,
            Inbox(),
            self.display,
            pin_factory=self.pins,
            clock=self.clock,
            strict=True,
            bluetooth=bluetooth,
        )
        stack.callback(self.daemon.backups.wait)
        self.console = self.daemon.console
        self._frames_seen = 0
        self._prompt_sent = -1

    def boot(self, path: Path | None = None) -> "Rig":
        """As the box does at power-on."""
        open_campaign(self.daemon, path)
        return self._linked()

    def seat(self, table: Table) -> "Rig":
        self.console.switch(table)
        self.daemon.show()
        return self._linked()

    def _linked(self) -> "Rig":
        if self.tray:
            self.wait_until(lambda: self.console.has_keypad)
        self.settle()
        return self

    def close(self) -> None:
        self._stack.close()

    # Inputs

    def press(self, button: Button) -> None:
        self.push(button)
        self.release(button)

    def hold(self, button: Button) -> None:
        self.push(button)
        self.wait(HOLD_AFTER)
        self.release(button)

    def push(self, button: Button) -> None:
        self.presses += 1
        self.pins.pin(self.config.buttons[button]).drive_low()
        self.wait(BETWEEN_EDGES)

    def release(self, button: Button) -> None:
        self.pins.pin(self.config.buttons[button]).drive_high()
        self.wait(BETWEEN_EDGES)

    def type(self, keys: str) -> None:
        """On the tray's keypad."""
        assert self.tray
        for key in keys:
            if self._prompt_sent != self.console.prompt:
                self.tray.wait_for_prompt(self.console.prompt)
                self._prompt_sent = self.console.prompt
            self.presses += 1
            self.tray.press(key)
            self.settle()

    def send(self, event: Event) -> None:
        self.daemon.inbox.put("rig", event)
        self.settle()

    # Time

    def wait(self, seconds: float) -> None:
        self.settle()
        self.clock.now += seconds
        self.settle()

    def settle(self) -> None:
        """Runs the daemon until it has nothing left to do."""
        self._note_frame()
        while self.daemon.turn():
            self._note_frame()
        self._note_frame()

    def wait_until(self, holds: Callable[[], object], seconds: float = PATIENCE_S) -> None:
        """Runs the daemon until a part with a thread of its own has made something so."""
        for _ in range(int(seconds * 100)):
            self.settle()
            if holds():
                return
            self.daemon.turn(0.01)
        raise TimeoutError(
            f"waited in vain on {type(self.console.top).__name__}: {self.console.peripherals.statuses}"
        )

    def _note_frame(self) -> None:
        if self._frames_seen != self.daemon.frames_drawn:
            self._frames_seen = self.daemon.frames_drawn
            for watcher in self.on_frame:
                watcher()
