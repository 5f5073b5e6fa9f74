"""Checks of the system that Trayside runs on."""

import grp
import os
import pwd
import shutil
from pathlib import Path

import platformdirs

from device.appliance import install, system
from device.appliance.doctor.findings import Box, Finding, Findings

GROUPS = ("gpio", "dialout", "video", "spi", "i2c")
LOW_SPACE_MB = 50
SERVICE_DATA = Path("/var/lib/trayside")
# What the menu cannot do without each program.
HELPERS = {
    "usr/lib/*polkit*/polkitd": "shut down",
    "usr/bin/nmcli": "set up Wi-Fi, which needs NetworkManager,",
    "usr/sbin/dnsmasq": "start a hotspot",
    "usr/bin/udisksctl": "use a USB stick",
}


def bits(box: Box) -> Findings:
    yield Finding("fault", "32-bit", system.NEEDS_64_BITS) if system.IS_32_BIT else Finding("ok", "64-bit")


def service(box: Box) -> Findings:
    if not box.installed:
        yield Finding("note", "not installed, so nothing starts at boot", box.install_again)
        return
    if not (box.root / install.ENABLED).is_symlink():
        yield Finding("fault", "does not start at boot", box.install_again)
    elif box.running:
        yield Finding("ok", "running")
    else:
        yield Finding("fault", "not running", "Reboot after an install. Else see: journalctl -eu trayside")
    for program, verb in HELPERS.items():
        if not any(box.root.glob(program)):
            yield Finding("fault", f"cannot {verb} from the menu", box.install_again)


def groups(box: Box) -> Findings:
    if box.installed:
        yield Finding("ok", "the service brings its own")
        return
    mine = {*os.getgroups(), os.getgid()}
    missing = [
        group.gr_name for group in grp.getgrall() if group.gr_name in GROUPS and group.gr_gid not in mine
    ]
    if missing and os.geteuid() != 0:
        fix = f"Run this, then log in again: sudo usermod -aG {','.join(missing)} $USER"
        yield Finding("fault", f"you are not in {', '.join(missing)}", fix)
    else:
        yield Finding("ok", "you may use the devices")


def data(box: Box) -> Findings:
    folder = box.config.data_dir
    if box.installed and folder == platformdirs.user_data_path("trayside"):  # the config names none
        folder = SERVICE_DATA
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    free = shutil.disk_usage(nearest).free // 2**20
    made_by_service = box.installed and folder == SERVICE_DATA
    if not nearest.is_dir():
        yield Finding("fault", f"{nearest} is not a folder", "Choose another data_dir.")
    elif os.statvfs(nearest).f_flag & os.ST_RDONLY:
        yield Finding(
            "fault",
            f"{folder} is on a read-only disk",
            "Copy the campaigns off; the card may be failing.",
        )
    elif not (made_by_service or _may_write(box, nearest)):
        owner = "trayside" if box.installed else "$USER"
        yield Finding("fault", f"cannot write to {folder}", f"Run: sudo install -d -o {owner} '{folder}'")
    elif free < LOW_SPACE_MB:
        yield Finding(
            "fault", f"only {free} MB free for {folder}", "Make room, starting with: sudo apt clean"
        )
    else:
        yield Finding("ok", f"{folder}, {free:,} MB free")


def _may_write(box: Box, folder: Path) -> bool:
    if not box.installed:
        return os.access(folder, os.W_OK)
    status = folder.stat()
    owners = [user.pw_name for user in pwd.getpwall() if user.pw_uid == status.st_uid]
    return "trayside" in owners or bool(status.st_mode & 0o002)
