"""Buttons and the rotary encoder on GPIO pins.

Pins are watched directly, not through gpiozero's Button, whose hold thread wakes ten times a second.
Callbacks share one thread, which an exception would end for good, so they only enqueue.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from device.config import DeviceConfig, Encoder
from device.errors import Problem, warn
from device.events import Button, Edge, PartStatus
from device.hardware.inputs import gpio
from device.hardware.inputs.knob import Knob
from device.hardware.inputs.sender import Sender
from device.inbox import Inbox

LOOK_EVERY = 2.0
# lgpio drops a shorter pulse itself. Passed on, its second edge could arrive after the first had counted.
SPIKE = 0.001


class Buttons:
    def __init__(
        self,
        inbox: Inbox,
        config: DeviceConfig,
        pin_factory: Any = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._sender = Sender(inbox, "buttons")
        self._factory = pin_factory
        self._own_factory = pin_factory is None
        self._clock = clock
        self._watched: dict[Any, object] = {}  # each pin's callback, which the pin holds only weakly
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None
        self._fault = ""
        self._missing: dict[str, Callable[[], None]] = {
            f"{button} (GPIO {pin})": partial(self._watch_button, button, pin)
            for button, pin in config.buttons.items()
        }
        self.knob: Knob | None = None
        if encoder := config.encoder:
            self.knob = Knob(partial(self._sender.send, "encoder"), encoder.detent, config.data_dir)
            self._missing[f"encoder (GPIO {encoder.a}, {encoder.b})"] = partial(self._watch_encoder, encoder)
            if encoder.press is not None:
                self._missing[f"encoder (GPIO {encoder.press})"] = partial(
                    self._watch_button, "ok", encoder.press
                )

    def start(self) -> None:
        """Whatever cannot be opened is reported and tried again, and the rest works meanwhile."""
        with self._lock:
            fault = self._open_missing()
            if fault != self._fault:
                self._fault = fault
                warn(f"buttons: {fault or 'found'}")
                self._sender.send("status", PartStatus("buttons", not fault, fault))
            if fault:
                self._timer = threading.Timer(LOOK_EVERY, self.start)
                self._timer.daemon = True
                self._timer.start()

    def close(self) -> None:
        with self._lock:
            self._sender.close()
            self._missing, self._fault = {}, ""
            if self._timer:
                self._timer.cancel()
            while self._watched:
                with suppress(Exception):
                    self._watched.popitem()[0].when_changed = None
            if self._factory and self._own_factory:
                with suppress(Exception):
                    self._factory.close()

    def _open_missing(self) -> str:
        if self._missing and self._factory is None and (fault := _fault_of(self._open_factory)):
            return fault
        faults = {name: fault for name, watch in self._missing.items() if (fault := _fault_of(watch))}
        self._missing = {name: self._missing[name] for name in faults}
        return "; ".join(f"{name}: {fault}" for name, fault in faults.items())

    def _open_factory(self) -> None:
        self._factory = gpio.open_factory()

    def _pulled_up(self, number: int) -> Any:
        pin = self._factory.pin(number)
        pin.pull = "up"
        return pin

    def _watch(self, pin: Any, changed: Callable[[float, int], None]) -> None:
        self._watched[pin] = changed
        pin.when_changed = changed

    def _watch_button(self, button: Button, number: int) -> None:
        def changed(ticks: float, level: int) -> None:
            # The kernel stamps each edge. They reach us in bunches, so the time of arrival says little.
            at = ticks if self._clock is time.monotonic else self._clock()
            self._sender.send(number, Edge(button, not level, at))

        pin = self._pulled_up(number)
        pin.bounce = SPIKE
        self._watch(pin, changed)

    def _watch_encoder(self, encoder: Encoder) -> None:
        assert self.knob
        pins = [self._pulled_up(number) for number in (encoder.a, encoder.b)]
        self.knob.begin(*(bool(pin.state) for pin in pins))
        for contact, pin in enumerate(pins):
            self._watch(pin, partial(self.knob.changed, contact))


def _fault_of(step: Callable[[], None]) -> str:
    try:
        step()
    except Problem as problem:
        return str(problem)
    except Exception as error:  # lgpio raises a class of its own, with its text in quotes
        return str(error).strip("'") or type(error).__name__
    return ""
