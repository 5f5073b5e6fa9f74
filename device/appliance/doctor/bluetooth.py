"""The check of the adapter that Bluetooth dice need, and of the right to use it."""

import re

from device.appliance.doctor import libraries
from device.appliance.doctor.findings import Box, Finding, Findings
from device.events import RadioTrouble

SYSUSERS = "etc/sysusers.d/trayside.conf"


def bluetooth(box: Box) -> Findings:
    adapters = sorted(
        path for path in (box.root / "sys/class/bluetooth").glob("hci*") if ":" not in path.name
    )
    if missing := libraries.missing_extra("bluetooth", needed=False):
        yield missing
    elif not adapters:
        fix = "Take dtoverlay=disable-bt out of config.txt, or plug in a USB adapter."
        yield Finding("note", "no adapter, so no Bluetooth dice", fix)
    elif all(
        any(switch.read_text().strip() == "1" for switch in each.glob("rfkill*/soft")) for each in adapters
    ):
        yield Finding("fault", "the adapter is blocked", "Run: sudo rfkill unblock bluetooth")
    elif box.installed and not re.search(r"(?m)^m trayside bluetooth$", (box.root / SYSUSERS).read_text()):
        yield Finding("fault", "the service is not in the bluetooth group", box.install_again)
    else:
        from device.hardware.bluetooth.radio import probe  # it needs the extra

        yield _finding(probe(), ", ".join(each.name for each in adapters))


def _finding(trouble: RadioTrouble, adapters: str) -> Finding:
    match trouble:
        case "":
            return Finding("ok", f"{adapters} is ready; find dice in Box, then Bluetooth dice")
        case "off":
            return Finding("fault", "the adapter is switched off", "Run: bluetoothctl power on")
        case "denied":
            fix = "Run this, then log in again: sudo usermod -aG bluetooth $USER"
            return Finding("fault", "you may not use the adapter", fix)
        case "no_adapter":
            fix = "Dice need Bluetooth LE. Run: sudo systemctl restart bluetooth"
            return Finding("fault", f"BlueZ cannot use {adapters}", fix)
    return Finding(
        "fault",
        "BlueZ is not running",
        "Run: sudo apt install bluez && sudo systemctl enable --now bluetooth",
    )
