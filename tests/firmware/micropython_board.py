"""A board for SimulatedTray whose firmware, main.py included, runs under real MicroPython."""

import json
import shutil
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
import pytest

from device.hardware.tray import fake_pico
from device.hardware.tray.board import PythonBoard, Status, firmware_files

HERE = Path(__file__).parent
INTERPRETERS = ["cpython", pytest.param("micropython", marks=pytest.mark.micropython)]


def micropython_command(script):
    if not shutil.which("node"):
        pytest.skip("needs Node")
    if not (HERE / "node_modules" / "@micropython").is_dir():
        pytest.skip("needs MicroPython: npm install --prefix tests/firmware")
    return ["node", HERE / "micropython.mjs", script, fake_pico.__file__, *firmware_files()]


class MicroPythonBoard:
    def __init__(self):
        command = micropython_command(HERE / "on_micropython.py")
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._written = b""
        self._listen()

    def step(self, ms, keys, piezo, received):
        self._order([ms, keys, piezo, received.hex()])
        written, self._written = self._written, b""
        return written

    def status(self):
        return self._status

    def reboot(self):
        self._order("reboot")

    def close(self):
        self._node.communicate()

    def _order(self, order):
        print(json.dumps(order), file=self._node.stdin, flush=True)
        self._listen()

    def _listen(self):
        line = self._node.stdout.readline()
        assert line, "MicroPython stopped; its traceback is on standard error"
        written, self._status = msgspec.json.decode(line, type=tuple[str, Status])
        self._written += bytes.fromhex(written)


@contextmanager
def board_for(interpreter):
    if interpreter == "cpython":
        yield PythonBoard()
    else:
        with closing(MicroPythonBoard()) as board:
            yield board
