"""A Pi's GPIO as gpiozero's real lgpio factory meets it, with the habits that MockFactory hides."""

import errno
import fcntl
import os
import struct
import sys
import threading
import types
from pathlib import Path

from device.hardware.inputs import gpio


class FakeGpio:
    """Chips with labels, pins that an overlay holds, and one callback thread that dies on an exception."""

    def __init__(self, monkeypatch, root, labels=("gpio-brcmstb", "pinctrl-rp1")):
        self.labels = list(labels)
        self.busy = {}
        self.opened = []
        self.debounce = {}
        self._flags = {}
        self._low = set()
        self._callbacks = {}
        self._thread_alive = True
        (root / "dev").mkdir(exist_ok=True)
        for number in range(len(labels)):
            (root / f"dev/gpiochip{number}").write_text(str(number))
        real_ioctl, real_header_chip = fcntl.ioctl, gpio.header_chip
        monkeypatch.setattr(fcntl, "ioctl", lambda *args: self._ioctl(*args) or real_ioctl(*args))
        monkeypatch.setattr(gpio, "header_chip", lambda _root=None: real_header_chip(root))
        monkeypatch.setitem(sys.modules, "lgpio", self._library())
        monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", None)
        del sys.modules["gpiozero.pins.lgpio"]
        monkeypatch.setattr("gpiozero.pins.local.get_pi_revision", lambda: 0xD04170)  # a Pi 5
        monkeypatch.setattr("gpiozero.pins.local.LocalPiFactory.pins", {})

    def set_level(self, pin, level, at=0.123):
        """`at` is the kernel's stamp on the edge."""
        (self._low.discard if level else self._low.add)(pin)
        if self._thread_alive and pin in self._callbacks:
            try:
                self._callbacks[pin](0, pin, level, round(at * 1e9))
            except Exception:
                self._thread_alive = False

    def _ioctl(self, file, request, *data):
        if request == 0x8044B401:
            label = self.labels[int(os.pread(file.fileno(), 9, 0))]
            if label is None:
                raise OSError(errno.EACCES, "Permission denied")
            return struct.pack("=32s32sI", b"gpiochip", label.encode(), 54)
        if request == 0xC100B405:
            assert len(data[0]) == 256
            (pin,) = struct.unpack_from("=I", data[0], 64)
            return struct.pack(
                "=32s32sIIQ176x", b"", self.busy.get(pin, "").encode(), pin, 0, pin in self.busy
            )
        return None

    def _library(self):
        class Error(Exception):
            def __str__(self):
                return repr(self.args[0])

        def claim(_handle, pin, flags=0):
            if pin in self.busy:
                raise Error("GPIO busy")
            self._flags[pin] = flags

        def callback(_handle, pin, _edges, function):
            self._callbacks[pin] = function
            return types.SimpleNamespace(cancel=lambda: self._callbacks.pop(pin, None))

        def open_chip(number):
            self.opened.append(number)
            self.timer_slack = int(Path(f"/proc/{threading.get_native_id()}/timerslack_ns").read_text())
            return number

        library = types.ModuleType("lgpio")
        vars(library).update(
            error=Error,
            SET_PULL_UP=32,
            SET_PULL_DOWN=64,
            SET_PULL_NONE=128,
            RISING_EDGE=1,
            FALLING_EDGE=2,
            BOTH_EDGES=3,
            gpiochip_open=open_chip,
            gpiochip_close=self.opened.remove,
            gpio_claim_input=claim,
            gpio_claim_output=claim,
            gpio_claim_alert=lambda handle, pin, _edges, flags: claim(handle, pin, flags),
            gpio_free=lambda _handle, pin: self._flags.pop(pin),
            gpio_get_mode=lambda _handle, pin: self._flags[pin],
            gpio_read=lambda _handle, pin: int(pin not in self._low and bool(self._flags[pin] & 32)),
            gpio_set_debounce_micros=lambda _handle, pin, micros: self.debounce.update({pin: micros}),
            callback=callback,
        )
        return library
