"""Shutting down from the menu. The service has no privileges: logind does it, on a polkit rule's word."""

import os

from device.appliance import system

POWER_OFF = ("systemctl", "--no-ask-password", "--no-wall", "poweroff")


def can_power_off() -> bool:
    """Only the installed service may, so that a game on a laptop never turns the laptop off."""
    return os.environ.get("TRAYSIDE_SERVICE") == "1"


def power_off() -> str:
    """Empty once the shutdown has begun; otherwise, why it has not."""
    if not can_power_off():
        return "Only an installed box can shut itself down."
    fault = system.complaint(*POWER_OFF)
    return fault and f"Could not shut down: {fault}"
