import os
from collections import namedtuple

import pytest
from click.testing import CliRunner

from device import yamlfile
from device.appliance import doctor, system
from device.appliance.doctor import inputs, libraries, screen
from device.appliance.install import INITRAMFS_HOOK, PANEL_INIT
from device.cli import main
from device.config import read_config
from device.hardware.tray import ports
from device.hardware.tray.probe import Verdict
from tests.device.hardware.displays.fake_panel import plug, unplug
from tests.device.hardware.inputs.fake_gpio import FakeGpio


class Box:
    """A healthy, installed and running reference build, for a test to break."""

    def __init__(self, monkeypatch, root):
        self.root = root
        self.running = True
        self.tray = Verdict("/dev/ttyACM0", ports.IN_USE)
        self.packages = {"pygame-ce": "2.5", "numpy": "1.24"}
        self.modules = {"lgpio", "numpy", "cv2", "onnxruntime", "aiohttp", "segno"}
        self.gpio = FakeGpio(monkeypatch, root)
        self.gpio.busy[24] = "lg"
        monkeypatch.delenv("TRAYSIDE_DATA", raising=False)
        monkeypatch.setattr(system, "complaint", lambda *_: "" if self.running else "inactive")
        monkeypatch.setattr(inputs, "probe", lambda _: self.tray)
        monkeypatch.setattr(libraries, "version", lambda name: self.packages.get(name, ""))
        monkeypatch.setattr(libraries, "has", lambda name: name in self.modules)
        plug(root, 1, "panel-mipi-dbid")
        for program in ("lib/polkit-1/polkitd", "bin/nmcli", "sbin/dnsmasq", "bin/udisksctl"):
            self.put(f"usr/{program}")
        (root / "saves").mkdir()
        (root / "saves").chmod(0o777)
        CliRunner().invoke(main, ["install", "--root", str(root), "--board", "reference"])

    def put(self, name, text=""):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def faults(self, settings=""):
        config = read_config(yamlfile.parse(f"data_dir: saves\n{settings}", str(self.root / "device.yaml")))
        found = doctor.examine(config, self.root)
        return "\n".join(f"{part}: {each.text}. {each.fix}" for part, each in found if each.state == "fault")


@pytest.fixture
def box(monkeypatch, tmp_path):
    return Box(monkeypatch, tmp_path)


def test_a_healthy_box_has_no_faults_with_or_without_a_tray(box):
    assert box.faults() == ""
    box.tray = Verdict(None, ports.NOT_FOUND)
    assert box.faults() == ""
    assert "tray: not plugged in" in box.faults("tray: /dev/ttyACM3")


def test_what_the_service_holds_is_only_a_fault_when_it_is_not_running(box):
    box.running = False
    assert [line.split(":")[0] for line in box.faults().splitlines()] == ["service", "buttons", "tray"]


def test_a_busy_pin_names_its_holder(box):
    box.gpio.busy[19] = "onewire"
    assert "GPIO 19, the roll button, is busy: onewire holds it" in box.faults()


def test_a_missing_panel_is_traced_to_its_cause(box):
    unplug(box.root, 1)
    assert "dmesg" in box.faults()
    (box.root / INITRAMFS_HOOK).chmod(0o644)
    assert "not in the initramfs" in box.faults()
    (box.root / PANEL_INIT).unlink()
    assert "init file is missing" in box.faults()
    assert "install.sh --board pitft-28" in box.faults("board: pitft-28")


def test_hdmi_needs_a_screen_and_its_libraries(box):
    box.put("sys/class/drm/card1-HDMI-A-1/status", "disconnected\n")
    assert "no screen connected" in box.faults("board: hdmi")
    box.put("sys/class/drm/card1-HDMI-A-1/status", "connected\n")
    assert "install.sh --with hdmi" in box.faults("board: hdmi")
    for name in screen.KMS_LIBRARIES:
        box.put(f"usr/lib/aarch64-linux-gnu/{name}")
    assert box.faults("board: hdmi") == ""


def test_libraries_that_are_missing_or_clash(box):
    box.modules -= {"lgpio", "cv2"}
    box.packages["pygame"] = "2.1"
    faults = box.faults("camera: auto")
    assert all(words in faults for words in ("lgpio is not", "both installed", ".[camera]"))


def test_a_ribbon_camera(box):
    assert "install.sh --with ribbon" in box.faults("camera: ribbon")
    box.modules.add("picamera2")
    box.put("sys/class/video4linux/video10/name", "bcm2835-codec-decode")
    assert "camera: none found" in box.faults("camera: ribbon")
    box.put("sys/class/video4linux/v4l-subdev0/name", "imx708")
    (box.root / "sys/class/video4linux/v4l-subdev0/device").mkdir()
    (box.root / "sys/class/video4linux/v4l-subdev0/device/subsystem").symlink_to("../bus/i2c")
    assert box.faults("camera: ribbon") == ""
    assert "camera: none found" in box.faults("camera: usb:10")
    box.packages["numpy"] = "2.1"
    box.put("etc/os-release", "VERSION_CODENAME=bookworm")
    assert "numpy 2.1 breaks" in box.faults("camera: ribbon")


def test_a_32_bit_system_and_a_missing_helper(box, monkeypatch):
    monkeypatch.setattr(system, "IS_32_BIT", True)
    (box.root / "usr/bin/udisksctl").unlink()
    assert box.faults().startswith("system: 32-bit. Write Raspberry Pi OS Lite (64-bit)")
    assert "cannot use a USB stick" in box.faults()


def test_the_data_folder(box, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: namedtuple("Usage", "free")(3 * 2**20))
    assert "only 3 MB free" in box.faults()
    (box.root / "saves").chmod(0o755)
    assert "install -d -o trayside" in box.faults()
    monkeypatch.setattr(os, "statvfs", lambda _: namedtuple("Disk", "f_flag")(os.ST_RDONLY))
    assert "read-only" in box.faults()


def test_with_no_data_dir_it_is_the_services_folder_that_is_checked(box):
    found = dict(doctor.examine(read_config(yamlfile.parse("", "device.yaml")), box.root))
    assert "/var/lib/trayside" in found["data"].text


def test_a_user_outside_the_groups(box, monkeypatch):
    CliRunner().invoke(main, ["install", "--root", str(box.root), "--undo"])
    group = namedtuple("Group", "gr_name gr_gid")
    monkeypatch.setattr(
        "grp.getgrall", lambda: [group("gpio", 901), group("video", 902), group("games", 903)]
    )
    monkeypatch.setattr(os, "getgroups", lambda: [902])
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert "usermod -aG gpio $USER" in box.faults()


@pytest.mark.parametrize(
    ("text", "status", "start"), [("tray: off", 0, "ok    config"), ("try: off", 1, "FAULT config")]
)
def test_the_command(box, monkeypatch, text, status, start):
    real = doctor.examine
    monkeypatch.setattr(doctor, "examine", lambda config: real(config, box.root))
    monkeypatch.setenv("TRAYSIDE_DATA", str(box.root / "saves"))
    box.put("device.yaml", text)
    result = CliRunner().invoke(main, ["doctor", "--config", str(box.root / "device.yaml")])
    assert (result.exit_code, result.output[: len(start)]) == (status, start)
    assert "ok    display  panel-mipi-dbid" in result.output
