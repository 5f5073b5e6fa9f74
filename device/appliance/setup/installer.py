"""The install from start to end. The running box is touched only once the new release is built and has read
the config. From then on, any failure puts back the old program, its system files, config and campaigns.
"""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from device.appliance import system
from device.appliance.extras import PROGRAM
from device.appliance.setup.choices import CONFIG, Choices
from device.appliance.setup.releases import Releases, fingerprint
from device.appliance.setup.shell import Shell
from device.errors import Problem

PACKAGES = ("python3-pip", "python3-lgpio", "polkitd", "udisks2", "dnsmasq-base")
SERVICE = "trayside.service"
STAYS_UP_S = 8
KEPT_DATA = "var/backups/trayside-before-upgrade"
PRINT_DATA_DIR = (
    "import sys, pathlib, device.config as c; print(c.load_config(pathlib.Path(sys.argv[1])).data_dir)"
)


class Installer:
    def __init__(self, project: Path, root: Path, shell: Shell) -> None:
        self._project, self._root, self._shell = project, root, shell
        self._releases = Releases(root, shell)
        self._config = root / CONFIG
        self._live = system.runs_systemd(root)

    def install(self, choices: Choices) -> None:
        shell = self._shell
        names = ",".join(sorted({extra.pip for extra in choices.extras if extra.pip}))
        pins = [
            pin for extra in choices.extras for pin in extra.bookworm_pins if system.is_bookworm(self._root)
        ]
        digest = fingerprint(self._project, [names, *pins])
        options = ["--venv", str(PROGRAM), *(f"--set={setting}" for setting in choices.settings)]
        options += [f"--board={choices.board}"] if choices.board else []
        shell.say(
            f"Installing Trayside. Extras: {', '.join(each.name for each in choices.extras) or 'none'}."
        )
        try:
            with shell.step("[1/4] Installing system packages"):
                self._add_packages([*PACKAGES, *(package for each in choices.extras for package in each.apt)])
                for command in (command for each in choices.extras for command in each.switch_on):
                    if self._live:
                        shell.works(*command)  # a Pi with no adapter is still a box; the doctor says so
            with shell.step("[2/4] Installing the program, which takes a few minutes"):
                release, sound = self._releases.link.resolve(), self._releases.works()
                if not (sound and self._releases.was_built_from(digest)):
                    project = f"{self._project}[{names}]".removesuffix("[]")
                    release = self._releases.build([project, *pins], sound and not choices.drops_extras)
                shell.run(release / "bin/trayside", "install", "--dry-run", *options)
        except Problem as problem:
            raise Problem(
                f"{problem}\nTrayside was not changed. Mend that, or check the Pi's network and free space, "
                f"and run this again. The whole log is {shell.log}."
            ) from None
        self._switch_to(release, options)
        self._releases.approve(digest, [extra.name for extra in choices.extras])
        shell.say("Trayside is installed and running." if self._live else "Trayside is installed.")

    def _add_packages(self, packages: list[str]) -> None:
        known = self._shell.run("dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\\n")
        if missing := [package for package in packages if f"installed {package}" not in known.splitlines()]:
            patient = ("apt-get", "-o", "DPkg::Lock::Timeout=600")  # a new Pi may be updating itself
            self._shell.run(*patient, "update")
            self._shell.run(*patient, "install", "--yes", "--no-install-recommends", *missing)

    def _switch_to(self, release: Path, options: list[str]) -> None:
        shell, command = self._shell, self._releases.link / "bin/trayside"
        old_command = self._installed_command()
        old_config = self._config.read_bytes() if old_command else b""
        data = self._data_dir(release) if old_command else None
        previous, kept, campaign_opened = None, False, False
        try:
            with shell.step("[3/4] Setting up the screen, the devices and the service"):
                if old_command and data:
                    self._stop()
                    campaign_opened = shell.works(*self._status(old_command, data))
                    kept = self._keep(data)
                previous = self._releases.use(release)
                shell.run(command, "install", *options)
                on_path = self._root / "usr/local/bin/trayside"
                on_path.unlink(missing_ok=True)
                on_path.symlink_to(PROGRAM / "bin/trayside")
            with shell.step("[4/4] Starting it"):
                self._start()
                if data and campaign_opened:
                    shell.run(*self._status(command, data))
        except (Problem, OSError, KeyboardInterrupt) as fault:
            cause = str(fault) or "It was interrupted."
            if not (old_command and data):
                raise Problem(
                    f"{cause}\nMend that, and run this again. The whole log is {shell.log}."
                ) from None
            shell.say(f"The new version did not come up. {cause}")
            with shell.step("Putting the old version back"):
                self._stop()
                if previous:
                    self._releases.use(previous)
                if kept:
                    self._restore(data)
                self._config.write_bytes(old_config)
                shell.run(old_command, "install")
                self._start()
                self._releases.remove_unused()
            raise Problem(
                f"The old version is back, with the campaigns and config as they were. See {shell.log}."
            ) from None

    def _installed_command(self) -> Path | None:
        """The service may have been pointed at a copy of the program that lies elsewhere."""
        drop_in = self._root / f"etc/systemd/system/{SERVICE}.d/program.conf"
        found = re.search("PATH=/([^:]*)", drop_in.read_text()) if drop_in.exists() else None
        command = (self._root / found[1] if found else self._releases.link / "bin") / "trayside"
        return command if command.exists() and self._config.exists() else None

    def _data_dir(self, release: Path) -> Path:
        as_service = ("env", "-u", "TRAYSIDE_DATA", "TRAYSIDE_SERVICE=1", "STATE_DIRECTORY=/var/lib/trayside")
        printed = self._shell.run(*as_service, release / "bin/python", "-c", PRINT_DATA_DIR, self._config)
        return self._root / printed.splitlines()[-1].lstrip("/")

    def _status(self, command: Path, data: Path) -> tuple[str | Path, ...]:
        """A service that cannot open the campaign stays up to say so. This command fails instead."""
        return "runuser", "-u", "trayside", "--", "env", f"TRAYSIDE_DATA={data}", command, "status"

    def _stop(self) -> None:
        if self._live:
            self._shell.works("systemctl", "stop", SERVICE)

    def _start(self) -> None:
        if not self._live:
            return
        shell, identify = self._shell, ("systemctl", "show", "--property=MainPID,ActiveState", SERVICE)
        shell.run("systemd-sysusers", "trayside.conf")  # its unit runs once a boot, and groups may be new
        if shell.works("systemctl", "restart", SERVICE):
            started = shell.run(*identify)
            shell.run("sleep", str(STAYS_UP_S))
            if shell.run(*identify) == started and "=active" in started:
                return
        said = shell.run("journalctl", "--unit", SERVICE, "--lines=14", "--output=cat")
        raise Problem("The service stopped:" + "".join(f"\n    {line}" for line in said.splitlines()))

    def _keep(self, data: Path) -> bool:
        """A new version may convert the campaigns to a format that the old one cannot read."""
        copy = self._root / KEPT_DATA
        if data.is_dir():
            shutil.rmtree(copy, ignore_errors=True)
            copy.parent.mkdir(parents=True, exist_ok=True)
            self._shell.run("cp", "--archive", f"{data}/.", copy)
        return data.is_dir()

    def _restore(self, data: Path) -> None:
        copy = self._root / KEPT_DATA
        for path in sorted(data.rglob("*"), reverse=True):
            if not os.path.lexists(copy / path.relative_to(data)):
                with suppress(IsADirectoryError):  # an empty folder does no harm
                    path.unlink()
        self._shell.run("cp", "--archive", "--remove-destination", f"{copy}/.", data)
        os.sync()
