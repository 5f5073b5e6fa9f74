"""`trayside run` as systemd starts it, on mock pins and with a file for its panel."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.device.hardware.displays import fake_panel

# The one thing swapped is where the panel is looked for.
TRAYSIDE = """
import sys, pathlib, device.cli
find = device.cli.main.get_command
def find_and_redirect(*given):
    command = find(*given)
    sys.modules["device.hardware.displays"].open_display.__defaults__ = (pathlib.Path(sys.argv[1]),)
    return command
device.cli.main.get_command = find_and_redirect
device.cli.main(["run", "--config", sys.argv[1] + "/device.yaml"])
"""
BARE_IMPORTS = """
import gpiozero, serial, pygame, yaml, sqlite3
import os, socket, time
socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b"READY=1", os.environ["NOTIFY_SOCKET"])
time.sleep(60)
"""


def environment(scratch):
    """With compiled modules kept, as they are once installed."""
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return kept | {"PYTHONPYCACHEPREFIX": str(scratch / "compiled"), "GPIOZERO_PIN_FACTORY": "mock"}


class Process:
    """`seconds` is from just before it was started until it said that it was ready."""

    def __init__(self, scratch, script, config="", **variables):
        self.root = Path(tempfile.mkdtemp(dir=scratch))
        self.pixel = fake_panel.plug(self.root, 1, "fb_st7789v")
        (self.root / "device.yaml").write_text(config)
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
            systemd.bind(str(self.root / "notify"))
            systemd.settimeout(30)
            env = environment(scratch) | variables | {"NOTIFY_SOCKET": str(self.root / "notify")}
            began = time.perf_counter()
            self.child = subprocess.Popen([sys.executable, "-c", script, self.root], env=env)
            assert systemd.recv(100) == b"READY=1"
            self.seconds = time.perf_counter() - began

    @classmethod
    def box(cls, case, tray="auto"):
        config = f"display: {{kind: panel, size: [320, 240]}}\ntray: {tray}"
        process = cls(
            case.scratch, TRAYSIDE, config, TRAYSIDE_SERVICE="1", STATE_DIRECTORY=str(case.data_dir)
        )
        assert process.pixel(0, 0) != b"\xaa\xaa", "ready, with nothing on the panel"
        assert case.path.with_name(f"{case.path.name}.lock").exists(), "ready, with no campaign open"
        return process

    def close(self):
        self.child.terminate()
        try:
            self.child.wait(10)
        finally:
            self.child.kill()


def megabytes(pid="self", field="VmHWM"):
    """The most that it has had resident, or with VmRSS what it has now."""
    return int(Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0]) / 1024
