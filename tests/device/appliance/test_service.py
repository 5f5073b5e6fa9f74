import os
import socket

import pytest

from device.appliance.notify import Notifier
from device.appliance.power import power_off


@pytest.fixture
def systemd(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # a socket's path has to be short
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind("notify")
        listener.settimeout(5)
        yield listener


def test_the_watchdog_is_fed_at_half_its_interval(systemd):
    notifier = Notifier(
        {"NOTIFY_SOCKET": "notify", "WATCHDOG_USEC": "30000000", "WATCHDOG_PID": str(os.getpid())}
    )
    notifier.ready()
    for now in (100, 114.9, 115):
        notifier.tick(now)
    notifier.stopping()
    assert [systemd.recv(99) for _ in range(4)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1", b"STOPPING=1"]
    assert notifier.due(116) == 130


@pytest.mark.parametrize(
    "environ",
    [{}, {"NOTIFY_SOCKET": "gone"}, {"NOTIFY_SOCKET": "gone", "WATCHDOG_USEC": "9", "WATCHDOG_PID": "0"}],
)
def test_without_a_watchdog_of_ours_nothing_is_due(environ, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    notifier = Notifier(environ)
    notifier.ready()
    notifier.tick(0)
    assert notifier.due(0) is None


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """The only program on the PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TRAYSIDE_SERVICE", "1")

    def systemctl(script):
        (tmp_path / "systemctl").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "systemctl").chmod(0o755)

    return systemctl


def test_the_service_powers_off(systemctl, tmp_path):
    systemctl(f'echo "$@" > {tmp_path}/asked')
    assert power_off() == ""
    assert (tmp_path / "asked").read_text().split()[-1] == "poweroff"


def test_a_refusal_is_told(systemctl):
    assert power_off() == "Could not shut down: systemctl: No such file or directory"
    systemctl("echo Access denied >&2; exit 1")
    assert power_off() == "Could not shut down: Access denied"


def test_a_laptop_is_never_powered_off(systemctl, tmp_path, monkeypatch):
    systemctl(f"echo > {tmp_path}/asked")
    monkeypatch.delenv("TRAYSIDE_SERVICE")
    assert "installed box" in power_off()
    assert not (tmp_path / "asked").exists()
