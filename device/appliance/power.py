"""Shutting down from the menu. The service has no privileges: logind does it, on a polkit rule's word."""

import os

POWER_OFF = ("systemctl", "--no-ask-password", "--no-wall", "poweroff")
PATIENCE = 10


def can_power_off() -> bool:
    """Only the installed service may, so that a game on a laptop never turns the laptop off."""
    return os.environ.get("TRAYSIDE_SERVICE") == "1"


def power_off() -> str:
    """Empty once the shutdown has begun; otherwise, why it has not."""
    if not can_power_off():
        return "Only an installed box can shut itself down."
    fault = run(*POWER_OFF)
    return fault and f"Could not shut down: {fault}"


def run(*command: str) -> str:
    """Empty if the system command worked; otherwise its complaint."""
    import subprocess

    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=PATIENCE
        )
    except OSError as error:
        return f"{command[0]}: {error.strerror}"
    except subprocess.TimeoutExpired:
        return f"{command[0]} did not answer"
    if done.returncode == 0:
        return ""
    return done.stderr.strip().partition("\n")[0] or f"{command[0]} failed"
