"""The firmware's own files, run by CPython on a fake Pico, one pass of the loop at a time."""

import builtins
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Protocol

from msgspec import Struct

from device.hardware.tray.fake_pico import FakePico, Reset
from device.paths import shipped


def firmware_files() -> list[Path]:
    """Everything that goes on the Pico. main.py is last, so that it never starts without the rest."""
    files = [Path(__file__).with_name("codec.py"), *sorted(shipped("firmware").glob("*.py"))]
    return sorted(files, key=lambda path: path.name == "main.py")


class Status(Struct, frozen=True):
    prompt: int | None  # None while there is no link
    ring: str
    pixels: list[tuple[int, int, int]]
    digits: str
    spoiled: bool
    unsettled: int  # events that the host has yet to take or judge
    watchdog: bool


class Board(Protocol):
    def step(self, ms: int, keys: str, piezo: int, received: bytes) -> bytes:
        """After `ms`, runs one pass with those keys down and that reading. Returns what was written."""

    def status(self) -> Status: ...

    def reboot(self) -> None: ...


class PythonBoard:
    def __init__(self) -> None:
        self.reboot()

    def reboot(self) -> None:
        self.pico = FakePico(os.urandom)
        self._tray: Any = _importer(dict(self.pico.modules()))("tray").Tray()
        self._in_repl = False

    def step(self, ms: int, keys: str, piezo: int, received: bytes) -> bytes:
        try:
            interrupted = self.pico.set(ms, keys, piezo, received)
            if self._in_repl:
                self.pico.repl()
            elif interrupted:
                self._tray.interrupted()
                self._in_repl = True
            else:
                self._tray.step()
        except Reset:
            self.reboot()
        return self.pico.take_written()

    def status(self) -> Status:
        return Status(**self.pico.describe(self._tray))


@cache
def _compiled() -> dict[str, CodeType]:
    return {path.stem: compile(path.read_bytes(), path, "exec") for path in firmware_files()}


def _importer(modules: dict[str, object]) -> Callable[[str], Any]:
    """An `import` of the board's own, so that the fakes never enter this process's modules."""

    def load(name: str, *_: object) -> object:
        if name not in modules:
            if name not in _compiled():
                return builtins.__import__(name)
            module = modules[name] = ModuleType(name)
            vars(module)["__builtins__"] = {**vars(builtins), "__import__": load}
            exec(_compiled()[name], vars(module))
        return modules[name]

    return load
