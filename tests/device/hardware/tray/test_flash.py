"""The real mpremote, against a Pico whose raw REPL and files are faked."""

import builtins
import io
import os
import threading
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from device.cli import flash, main
from device.hardware.tray import codec, ports
from device.hardware.tray.board import firmware_files
from device.hardware.tray.cable import Cable
from device.hardware.tray.probe import probe

RAW = b"raw REPL; CTRL-B to exit\r\n>"


class Pico:
    def __init__(self, folder):
        self.cable, self.folder = Cable(), folder
        self.watchdog = self.is_tray = self.is_full = False
        self.starts = True
        self.written = []
        self._code, self._names = b"", {}
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def close(self):
        self._stop.set()
        self._thread.join()
        self.cable.close()

    def _run(self):
        while not self._stop.is_set():
            data = self.cable.read()
            for byte in data:
                self._take(bytes([byte]))
            if not data:
                self.cable.write(codec.encode("hello", codec.VERSION, "0a1b2c3d") * self.is_tray)
                self._stop.wait(0.002)

    def _take(self, byte):
        if byte == b"\x03":
            self.is_tray, self._code = self.watchdog, b""
            if self.watchdog:
                self.watchdog = False
                self.cable.unplug()
                self.cable.plug()
        elif self.is_tray:
            pass
        elif byte == b"\x01":
            self.cable.write(b"R\x00" if self._code.endswith(b"\x05A") else RAW)  # no raw paste
            self._code = b""
        elif byte == b"\x04":
            code, self._code = self._code, b""
            self.cable.write(b"OK" + (self._exec(code) if code else b"soft reboot\r\n" + RAW))
        else:
            self._code += byte

    def _exec(self, code):
        out = io.StringIO()
        modules = {
            "os": SimpleNamespace(stat=lambda path: tuple(os.stat(self.folder / path.lstrip("/")))),
            "time": SimpleNamespace(sleep_ms=lambda ms: None),
            "machine": SimpleNamespace(reset=lambda: setattr(self, "is_tray", self.starts)),
        }
        self._names["__builtins__"] = {
            **vars(builtins),
            "__import__": lambda name, *_: modules.get(name) or __import__(name),
            "open": self._open,
            "print": partial(print, file=out),
        }
        try:
            exec(code, self._names)
        except OSError as error:
            return b"\x04OSError: %d\r\n\x04>" % error.errno
        return out.getvalue().encode() + b"\x04\x04>"

    def _open(self, path, mode="r"):
        if "w" in mode:
            if self.is_full:
                raise OSError(28, "full")
            self.written.append(os.path.basename(path))
        return open(self.folder / path.lstrip("/"), mode)


@pytest.fixture
def pico(tmp_path, monkeypatch):
    with closing(Pico(tmp_path)) as pico:
        monkeypatch.setattr(ports, "picos", lambda: [pico.cable.path])
        monkeypatch.setattr(flash, "RESTART_S", 0)
        monkeypatch.setattr(flash, "TRIES", 2)
        monkeypatch.setattr(flash, "probe", lambda port: probe(port, 30 if pico.is_tray else 0.2))
        yield pico


def run(*arguments, typed=""):
    return CliRunner().invoke(main, ["flash", *arguments], input=typed)


def install(pico, *names):
    for path in firmware_files():
        if path.name not in names:
            (pico.folder / path.name).write_bytes(path.read_bytes())


def test_a_new_pico_gets_every_file_with_main_last(pico):
    result = run(typed="y\n")
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, "The tray is ready.")
    assert {path.name: path.read_bytes() for path in pico.folder.iterdir()} == {
        path.name: path.read_bytes() for path in firmware_files()
    }
    assert ("codec.py" in pico.written, pico.written[-1]) == (True, "main.py")


def test_a_tray_whose_watchdog_runs_is_updated_with_no_question(pico):
    install(pico, "ring.py")
    pico.is_tray = pico.watchdog = True
    assert run().exit_code == 0
    assert (pico.folder / "ring.py").exists()


def test_another_program_is_kept_unless_its_owner_agrees(pico):
    assert (run(typed="n\n").exit_code, pico.written) == (1, [])


def test_a_failed_copy_names_its_cause(pico):
    pico.is_full = True
    result = run("--yes")
    assert (result.exit_code, "Could not copy" in result.stderr) == (2, True)
    assert "No space left" in result.stderr


def test_firmware_that_does_not_start_is_not_called_ready(pico):
    install(pico)
    pico.starts = False
    result = run("--yes")
    assert (result.exit_code, "did not start" in result.stderr) == (2, True)


def test_a_running_daemon_is_named(pico):
    with closing(ports.Port(pico.cable.path)):
        result = run()
    assert (result.exit_code, "systemctl stop trayside" in result.stderr) == (2, True)


def test_no_pico_or_several_is_an_error(pico, cable, monkeypatch):
    for found, advice in (([], "BOOTSEL"), ([pico.cable.path, cable.path], "--port")):
        monkeypatch.setattr(ports, "picos", found.copy)
        result = run("--yes")
        assert (result.exit_code, advice in result.stderr) == (2, True)


def test_a_pico_that_comes_back_under_another_name_is_followed(monkeypatch, tmp_path):
    before, after = str(tmp_path / "ttyACM0"), str(tmp_path / "ttyACM1")
    listed = [SimpleNamespace(device=before, serial_number="e661")]
    monkeypatch.setattr(flash, "comports", lambda: listed)
    where = flash._follow(before)
    listed[0].serial_number = "another"
    listed.append(SimpleNamespace(device=after, serial_number="e661"))
    assert where() == after
