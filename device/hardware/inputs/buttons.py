"""Buttons and the rotary encoder on GPIO pins.

Pins are watched directly, not through gpiozero's Button, whose hold thread wakes ten times a second and
whose bounce_time drops short presses. Callbacks share one thread, which an exception would end for good,
so they only enqueue.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from device.config import DeviceConfig, Encoder
from device.errors import Problem, warn
from device.events import Button, Edge, PartStatus, Press
from device.hardware.inputs import gpio
from device.hardware.inputs.sender import Sender
from device.inbox import Inbox


class Buttons:
    def __init__(
        self,
        inbox: Inbox,
        config: DeviceConfig,
        pin_factory: Any = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._sender = Sender(inbox, "buttons")
        self._config = config
        self._factory = pin_factory
        self._clock = clock
        self._opened: list[Any] = []
        self._callbacks: list[object] = []  # a pin holds its callback only weakly

    def start(self) -> None:
        """Whatever cannot be opened is reported, and the rest works."""
        wanted: dict[str, Callable[[], None]] = {
            f"{button} (GPIO {pin})": partial(self._watch, button, pin)
            for button, pin in self._config.buttons.items()
        }
        if encoder := self._config.encoder:
            wanted[f"encoder (GPIO {encoder.a}, {encoder.b})"] = partial(self._watch_encoder, encoder)
            if encoder.press is not None:
                wanted[f"encoder (GPIO {encoder.press})"] = partial(self._watch, "ok", encoder.press)
        if not wanted:
            return
        if self._factory is None and (fault := _fault_of(self._open_factory)):
            self._report(fault)
        elif faults := [f"{name}: {fault}" for name, step in wanted.items() if (fault := _fault_of(step))]:
            self._report("; ".join(faults))

    def close(self) -> None:
        self._sender.close()
        while self._opened:
            with suppress(Exception):
                self._opened.pop().close()

    def _report(self, note: str) -> None:
        warn(f"buttons: {note}")
        self._sender.send("status", PartStatus("buttons", False, note))

    def _open_factory(self) -> None:
        self._factory = gpio.open_factory()
        self._opened.append(self._factory)

    def _watch(self, button: Button, pin: int) -> None:
        from gpiozero import InputDevice

        def changed(_ticks: float, level: int) -> None:
            self._sender.send(pin, Edge(button, not level, self._clock()))

        device = InputDevice(pin, pull_up=True, pin_factory=self._factory)
        self._opened.append(device)
        self._callbacks.append(changed)
        device.pin.when_changed = changed

    def _watch_encoder(self, encoder: Encoder) -> None:
        from gpiozero import RotaryEncoder

        # A step needs the whole sequence of both contacts, so bounce on one of them adds none.
        knob = RotaryEncoder(encoder.a, encoder.b, max_steps=0, pin_factory=self._factory)
        self._opened.append(knob)
        knob.when_rotated_clockwise = lambda: self._sender.send("encoder", Press("down", knob=True))
        knob.when_rotated_counter_clockwise = lambda: self._sender.send("encoder", Press("up", knob=True))


def _fault_of(step: Callable[[], None]) -> str:
    try:
        step()
    except Problem as problem:
        return str(problem)
    except Exception as error:  # lgpio raises a class of its own, with its text in quotes
        return str(error).strip("'") or type(error).__name__
    return ""
