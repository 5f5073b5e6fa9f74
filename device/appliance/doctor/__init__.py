"""Checks each part of the box, changing nothing, and says how to mend what is wrong."""

from collections.abc import Callable, Iterator
from pathlib import Path

from device.appliance import install, system
from device.appliance.doctor import host, inputs, screen
from device.appliance.doctor.bluetooth import bluetooth
from device.appliance.doctor.findings import Box, Finding, Findings
from device.config import DeviceConfig

CHECKS: dict[str, Callable[[Box], Findings]] = {
    "system": host.bits,
    "service": host.service,
    "groups": host.groups,
    "display": screen.display,
    "buttons": inputs.buttons,
    "tray": inputs.tray,
    "camera": inputs.camera,
    "bluetooth": bluetooth,
    "phones": inputs.phones,
    "data": host.data,
}


def examine(config: DeviceConfig, root: Path = Path("/")) -> Iterator[tuple[str, Finding]]:
    installed = (root / install.UNIT).exists()
    running = installed and not system.complaint("systemctl", "is-active", "trayside.service")
    box = Box(config, root, installed, running)
    for part, check in CHECKS.items():
        try:
            yield from ((part, finding) for finding in check(box))
        except OSError as error:
            fix = "Run the doctor with sudo." if isinstance(error, PermissionError) else ""
            yield part, Finding("fault", f"could not be checked: {error}", fix)
