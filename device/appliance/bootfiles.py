"""Edits to the Pi's boot files, each of which can be taken out again, and the panel's init file."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from device.errors import Problem

BEGIN, END = "# BEGIN trayside: `trayside install` rewrites these lines", "# END trayside"
BLOCK = re.compile(r"(\r?\n)?^# BEGIN trayside\b.*?^# END trayside[^\n]*\n?", re.DOTALL | re.MULTILINE)

PANEL_MAGIC = b"MIPI DBI".ljust(15, b"\0") + b"\x01"


def boot_folder(root: Path) -> str:
    """Since Bookworm, a config.txt in /boot is only a note that the real one has moved."""
    moved = (root / "boot/firmware").is_dir() or not (root / "boot/config.txt").exists()
    return "boot/firmware" if moved else "boot"


def with_block(text: str, lines: Sequence[str]) -> str:
    """config.txt with our block holding `lines`, or with no block if there are none."""
    newline = "\r\n" if "\r\n" in text else "\n"
    # [all] ends any section for another model of Pi that the file left open.
    block = newline.join(["", BEGIN, "[all]", *lines, END, ""]) if lines else ""
    found = BLOCK.search(text)
    if not found:
        if "# BEGIN trayside" in text:
            raise Problem(f"config.txt has a '# BEGIN trayside' line but no '{END}'; put that back")
        return text + block
    before, after = text[: found.start()], text[found.end() :]
    joint = newline if before and after and not before.endswith("\n") else ""
    return before + (block or joint) + after


def with_words(text: str, add: Iterable[str], remove: Iterable[str]) -> str:
    """cmdline.txt with words added and removed. The Pi reads only its first line."""
    line = re.split("[\r\n]", text)[0]
    rest = text[len(line) :]
    for word in remove:
        line = re.sub(rf"(^| ){re.escape(word)}(?!\S)", "", line)
    return " ".join([line, *add]) + rest


def pack_panel_init(script: str) -> bytes:
    """In the kernel's format: each command, a count, and its parameters. A wait is command 0."""
    packed = bytearray(PANEL_MAGIC)
    for line in script.splitlines():
        match line.partition("#")[0].split():
            case ["wait", milliseconds]:
                packed += bytes([0, 1, int(milliseconds)])
            case [command, *parameters]:
                packed += (
                    bytes.fromhex(command) + bytes([len(parameters)]) + bytes.fromhex("".join(parameters))
                )
    return bytes(packed)
