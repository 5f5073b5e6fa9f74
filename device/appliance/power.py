"""Shutting down from the menu. The service has no privileges: logind does it, on a polkit rule's word."""

from device.appliance import system

POWER_OFF = ("systemctl", "--no-ask-password", "--no-wall", "poweroff")


def power_off() -> str:
    """Empty once the shutdown has begun; otherwise, why it has not."""
    if not system.is_service():
        return "Only an installed box can shut itself down."
    fault = system.complaint(*POWER_OFF)
    return fault and f"Could not shut down: {fault}"
