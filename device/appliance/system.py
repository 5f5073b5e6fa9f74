"""What the operating system is, and running its commands. Only the standard library is used."""

import os
import subprocess
import sys
from pathlib import Path

from device.errors import Problem

PATIENCE = 10
IS_32_BIT = sys.maxsize < 2**32  # not the kernel's word: a Pi 4 runs 32-bit programs on a 64-bit kernel
NEEDS_64_BITS = "Write Raspberry Pi OS Lite (64-bit) to the card, and install again."
REBOOT_REQUIRED = "run/reboot-required"


def require_64_bits() -> None:
    if IS_32_BIT:
        raise Problem(f"This system is 32-bit, and Trayside needs a 64-bit one. {NEEDS_64_BITS}")


def is_bookworm(root: Path) -> bool:
    release = root / "etc/os-release"
    return release.exists() and "bookworm" in release.read_text()


def runs_systemd(root: Path) -> bool:
    """False in a chroot, where a card's image is being prepared."""
    return (root / "run/systemd/system").is_dir()


def is_service() -> bool:
    """Only the installed service may work the system, so that a game on a laptop leaves the laptop alone."""
    return os.environ.get("TRAYSIDE_SERVICE") == "1"


def ask(*command: str, patience: float = PATIENCE) -> str:
    """What the command printed, in English. If it fails, its complaint is raised."""
    try:
        done = subprocess.run(
            command,
            env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=patience,
        )
    except subprocess.TimeoutExpired:
        raise Problem(f"{command[0]} did not answer") from None
    except OSError as error:
        raise Problem(f"{command[0]}: {error.strerror}") from None
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"{command[0]} failed"]
        raise Problem(next((line for line in lines if line.startswith(("Error", "E:"))), lines[0]))
    return done.stdout


def complaint(*command: str) -> str:
    """Empty if the command worked."""
    try:
        ask(*command)
    except Problem as problem:
        return str(problem)
    return ""
