"""install.sh, over a folder that stands for the Pi. `make boot-test` runs it on a real system."""

import subprocess
import sys
from pathlib import Path

import pytest

from device.appliance import extras, system
from device.appliance.setup.choices import CONFIG, choose, read_options
from device.appliance.setup.installer import Installer
from device.appliance.setup.releases import LIBRARIES
from device.appliance.setup.shell import Shell
from device.errors import Problem

PROJECT = Path(__file__).parents[3]


def put(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


class Pi(Shell):
    """Fakes apt, pip and systemd. Every release that is built converts the campaign when it starts."""

    def __init__(self, root):
        super().__init__(root / "log")
        self.root, self.ran, self.fails = root, [], ""
        self.program, self.campaign = root / "opt/trayside", root / "var/lib/trayside/ether.db"
        put(root / "boot/firmware/config.txt")
        for folder in ("run/systemd/system", "usr/local/bin"):
            (root / folder).mkdir(parents=True)

    def as_installed_by_hand(self):
        put(self.program / "bin/trayside", "old")
        put(self.program / "bin/mpremote", "#!/opt/trayside/bin/python3\nimport it\n")
        for library in ("aiohttp", "segno"):
            put(self.program / LIBRARIES / library / "__init__.py")
        put(self.root / CONFIG, "Board: Reference\n")
        put(self.campaign, "old format")

    def version(self):
        return (self.program / "bin/trayside").read_text()

    def install(self, *arguments):
        self.ran.clear()
        choices = choose(PROJECT, self.root, read_options(PROJECT, arguments))
        Installer(PROJECT, self.root, self).install(choices)
        return "\n".join(self.ran)

    def run(self, *command):
        line = " ".join(map(str, command))
        self.ran.append(line)
        is_old = self.program.exists() and self.version() == "old"
        if "-m venv" in line:
            put(command[4] / "bin/trayside", "new")
            (command[4] / LIBRARIES).mkdir(parents=True)
        elif "systemctl restart" in line and not is_old:
            put(self.campaign, "new format")
            put(self.campaign.with_name("ether.db-wal"))
        elif "trayside install --venv" in line:
            put(self.root / CONFIG, "board: reference\n")
        if self.fails and self.fails in line and (not is_old or "releases" in line):
            raise Problem("it broke")
        if command[0] == "cp":
            return super().run(*command)
        answers = {"dpkg-query": "installed polkitd\n", "env": "/var/lib/trayside\n"}
        return answers.get(command[0], "MainPID=7\nActiveState=active\n")


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def test_a_first_install_and_a_second_that_builds_nothing(pi, capsys):
    ran = pi.install("--board", "Display HAT Mini", "--with", "camera")
    assert "recommends python3-pip python3-lgpio udisks2" in ran
    assert f"{PROJECT}[camera,web]" in ran
    assert "--set=camera=auto --board=display-hat-mini" in ran
    assert pi.version() == "new"
    assert "[4/4] Starting it: done" in capsys.readouterr().out
    assert "pip install" not in pi.install()


def test_the_board_and_extras_are_asked_for(pi, monkeypatch):
    with pytest.raises(Problem, match="with --board: display-hat-mini"):
        pi.install()
    answers = iter(["", "99", "hdmi", "no", "perhaps", "", "Y", *"n" * len(extras.EXTRAS)])
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    put(pi.root / "etc/os-release", "VERSION_CODENAME=bookworm")
    ran = pi.install()
    assert all(words in ran for words in ("python3-picamera2 libgbm1", "[camera] numpy<2", "--board=hdmi"))


def test_an_upgrade_keeps_the_extras_and_adds_those_that_the_config_needs(pi):
    pi.as_installed_by_hand()
    put(pi.root / CONFIG, "board: reference\nCamera: 'usb:0'\n# display: {kind: hdmi}\n")
    ran = pi.install()
    assert "[camera,web]" in ran
    assert not any(words in ran for words in ("--set", "--board", "libgbm1"))
    assert (pi.version(), len(list((pi.root / "opt/trayside-releases").iterdir()))) == ("new", 1)
    assert (pi.program / LIBRARIES / "aiohttp").exists()
    assert (pi.program / "bin/mpremote").read_text() == f"#!{pi.program.resolve()}/bin/python\nimport it\n"
    assert "[camera]" in pi.install("--without", "web")
    assert not (pi.program / LIBRARIES / "aiohttp").exists()


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("pip install", "was not changed"),
        ("--dry-run", "was not changed"),
        ("trayside install --venv", "old version is back"),
        ("systemctl restart", "old version is back"),
        ("trayside status", "old version is back"),
    ],
)
def test_a_failure_at_any_step_leaves_the_old_box(pi, step, told):
    pi.as_installed_by_hand()
    pi.fails = step
    with pytest.raises(Problem, match=told):
        pi.install()
    assert (pi.version(), (pi.root / CONFIG).read_text()) == ("old", "Board: Reference\n")
    assert [path.read_text() for path in pi.campaign.parent.iterdir()] == ["old format"]
    switches = [line for line in pi.ran if line.startswith(("systemctl stop", "systemctl restart"))]
    assert not switches or "restart" in switches[-1]


def test_what_cannot_work_is_said_before_anything_is_done(pi, monkeypatch):
    (pi.root / "boot/firmware/config.txt").unlink()
    with pytest.raises(Problem, match="not a Raspberry Pi"):
        pi.install("--board", "reference")
    assert pi.ran == []
    monkeypatch.setattr(system, "IS_32_BIT", True)
    with pytest.raises(Problem, match=r"32-bit.*Lite \(64-bit\)"):
        system.require_64_bits()


def test_it_needs_nothing_but_the_standard_library():
    command = [sys.executable, "-S", "-B", "-m", "device.appliance.setup", "--help"]
    assert "--without" in subprocess.run(command, cwd=PROJECT, capture_output=True, text=True).stdout


def test_advice_names_a_command_that_works_where_it_is_given(monkeypatch):
    assert extras.how_to_add("web").endswith(f"{sys.executable} -m pip install '.[web]'")
    monkeypatch.setattr(sys, "prefix", "/opt/trayside")
    assert extras.how_to_add("web").endswith("sudo ./install.sh --with web")
