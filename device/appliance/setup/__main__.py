import fcntl
import os
import signal
import sys
from pathlib import Path

from device.appliance import system
from device.appliance.setup.choices import agrees, choose, read_options
from device.appliance.setup.installer import Installer
from device.appliance.setup.shell import Shell
from device.errors import Problem

ROOT = Path("/")


def main() -> None:
    project = Path.cwd()
    options = read_options(project, sys.argv[1:])
    system.require_64_bits()
    if os.geteuid() != 0:
        raise Problem("Installing changes the system, so run it as: sudo ./install.sh")
    os.umask(0o022)  # the service has to read all this
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # a dropped SSH connection must not leave half an upgrade
    with (ROOT / "run/lock/trayside-install").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Problem("Another install is still running. Let it finish first.") from None
        shell = Shell(ROOT / "var/log/trayside-install.log")
        Installer(project, ROOT, shell).install(choose(project, ROOT, options))
    if not (ROOT / system.REBOOT_REQUIRED).exists():
        return
    if options.asks and agrees("The screen starts at the next boot. Reboot now?", True):
        shell.run("systemctl", "reboot")
    else:
        shell.say("To finish, run: sudo reboot")


try:
    main()
except (Problem, OSError) as problem:
    print(f"\n{problem}", file=sys.stderr)
    sys.exit(2)
except (KeyboardInterrupt, EOFError):
    sys.exit("\nStopped. It is safe to run this again.")
