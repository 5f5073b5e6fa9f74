import errno
from types import SimpleNamespace

import pytest
import serial

from device.hardware.tray import codec, ports
from device.hardware.tray.probe import Verdict, probe


def listed(monkeypatch, *devices):
    found = [SimpleNamespace(device=path, vid=vid, pid=pid) for path, vid, pid in devices]
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: found)


def test_only_micropython_picos_are_candidates(monkeypatch):
    listed(
        monkeypatch, ("modem", 0x1234, 5), ("uart", None, None), ("probe", 0x2E8A, 12), ("pico", 0x2E8A, 5)
    )
    assert ports.Finder().candidates() == ["pico"]


def test_a_device_that_leaves_in_mid_listing_only_delays_the_search(monkeypatch):
    finder = ports.Finder()
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: int(None, 16))
    assert finder.candidates() == []
    listed(monkeypatch, ("pico", *ports.PICO))
    assert finder.candidates() == ["pico"]


def test_a_stranger_gets_another_chance_when_plugged_in_anew(monkeypatch, tmp_path):
    node = tmp_path / "pico"
    node.touch()
    listed(monkeypatch, (str(node), *ports.PICO))
    finder = ports.Finder()
    finder.shun(str(node))
    assert finder.candidates() == []
    node.unlink()
    assert finder.candidates() == [str(node)]


def test_the_probe_finds_a_tray_without_starting_its_watchdog(tray, monkeypatch):
    listed(monkeypatch, (tray.port, *ports.PICO))
    verdict = probe(listen_s=30)
    assert (verdict, verdict.ok, verdict.advice) == (Verdict(tray.port), True, "")
    assert not tray.status.watchdog


def test_the_probe_advises_on_no_pico(monkeypatch):
    listed(monkeypatch)
    assert (probe().ok, probe().note) == (False, ports.NOT_FOUND)
    assert "cable that carries data" in probe().advice


def test_the_probe_writes_nothing_to_a_silent_pico(cable):
    verdict = probe(cable.path, listen_s=0.05)
    assert (verdict.note, cable.read()) == (ports.SILENT, b"")
    assert "trayside flash" in verdict.advice


def test_the_probe_advises_on_a_port_in_use(tray, open_table):
    open_table(tray.port)
    tray.wait_for_prompt(0)
    assert "systemctl stop" in probe(tray.port).advice


def test_the_probe_advises_on_another_version(tray, monkeypatch):
    monkeypatch.setattr(codec, "VERSION", codec.VERSION + 1)
    assert probe(tray.port, listen_s=30).note == ports.WRONG_VERSION


def test_the_probe_advises_on_permission(monkeypatch, cable):
    def refuse(*_, **__):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "Serial", refuse)
    assert "dialout" in probe(cable.path).advice


def test_a_port_that_has_gone_raises_on_reading_and_closes_quietly(cable):
    port = ports.Port(cable.path)
    cable.unplug()
    with pytest.raises(ports.PORT_ERRORS):
        port.read()
    port.close()
