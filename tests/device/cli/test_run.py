"""The daemon as a process, as systemd sees it."""

import os
import signal
import socket
import tempfile
from contextlib import closing

import pytest

from device.errors import Problem
from device.scenarios.simulated_box import Rig
from device.screen.hardware.power import BrokenConfig
from tests.device.cli.commands import started, trayside, written
from tests.device.screen.drawing.legible import assert_legible

HEADLESS = 'display: {kind: none}\ntray: "off"\ndata_dir: data\n'


@pytest.fixture
def service():
    """Starts a command as the service would, and gives it with what it tells systemd."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(60)
        env = os.environ | {
            "NOTIFY_SOCKET": f"{folder}/notify",
            "WATCHDOG_USEC": "100000",
            "TRAYSIDE_SERVICE": "1",
            "GPIOZERO_PIN_FACTORY": "mock",
            "SDL_VIDEODRIVER": "dummy",
        }
        processes = []

        def start(*arguments):
            processes.append(started(*arguments, env=env))
            return processes[-1], lambda: systemd.recv(100)

        yield start
        for process in processes:
            process.kill()
            process.communicate()


@pytest.mark.parametrize("command", ["run", "play"])
def test_it_says_when_it_is_ready_feeds_the_watchdog_and_stops_on_sigterm(tmp_path, service, command):
    trayside("new", "ether", "--save", tmp_path / "c.db")
    process, heard = service(command, "--config", written(tmp_path, HEADLESS), "--save", tmp_path / "c.db")
    assert [heard() for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    process.send_signal(signal.SIGTERM)
    assert (process.wait(30), process.stderr.read()) == (0, "")
    assert not (tmp_path / "c.db.lock").exists()


def test_the_service_stays_up_to_show_a_broken_config(tmp_path, service):
    file = written(tmp_path, HEADLESS + "camra: auto\n")
    process, heard = service("run", "--config", file)
    assert [heard(), heard()] == [b"READY=1", b"WATCHDOG=1"]
    process.send_signal(signal.SIGTERM)
    assert process.wait(30) == 2
    assert f"{file}:4: unknown key 'camra'; did you mean 'camera'?" in process.stderr.read()


def test_run_by_hand_exits_on_a_broken_config(tmp_path):
    file = written(tmp_path, HEADLESS + "camra: auto\n")
    assert f"{file}:4: " in trayside("run", "--config", file, code=2).stderr


def test_the_error_can_be_read_on_the_smallest_screen():
    with closing(Rig(four_buttons=True, size=(240, 240))) as rig:
        error = "/etc/trayside/device.yaml:4: unknown key 'camra'; did you mean 'camera'?"
        rig.console.switch(None, BrokenConfig(rig.console, Problem(error)))
        rig.daemon.show()
        assert_legible(rig.daemon.painter)
        assert "'camera'?" in " ".join(text.text for text in rig.daemon.painter.texts)
        rig.press("ok")
        assert rig.daemon.stopping
