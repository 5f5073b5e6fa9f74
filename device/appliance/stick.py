"""A USB stick, through udisks. It is mounted only while in use, so it can be pulled out afterwards."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Struct

from device.appliance import system
from device.errors import Problem

FORMATS = ("vfat", "exfat", "ntfs", "ext2", "ext3", "ext4")
OUR_MOUNTS = "/media/trayside/"
PATIENCE = 120
DEEPEST, MOST_LOOKED_AT = 3, 20_000


class _Volume(Struct):
    path: str
    size: int | None
    tran: str | None
    fstype: str | None
    mountpoint: str | None
    children: list["_Volume"] = msgspec.field(default_factory=list)


class _Listing(Struct):
    blockdevices: list[_Volume]


@contextmanager
def mounted() -> Iterator[Path]:
    volume = _find()
    if not volume.mountpoint:
        _udisks("mount", volume)
    if not (top := _find().mountpoint):
        raise Problem("The stick has gone")
    try:
        yield Path(top)
    except (OSError, Problem) as fault:
        with suppress(Problem):
            _udisks("unmount", volume)
        cause = f"The stick failed: {fault.strerror}" if isinstance(fault, OSError) else str(fault)
        raise Problem(cause.replace(f"{top}/", "")) from None
    _udisks("unmount", volume)


def files_on(top: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """From `top`, and only near it. Hidden files are passed over, with the ones that a Mac leaves about."""
    entries = islice(_walk(top), MOST_LOOKED_AT)
    return sorted(Path(entry.path).relative_to(top) for entry in entries if _is_wanted(entry, suffixes))


def _is_wanted(entry: "os.DirEntry[str]", suffixes: tuple[str, ...]) -> bool:
    return entry.name.lower().endswith(suffixes) and entry.is_file(follow_symlinks=False)


def _walk(top: Path) -> Iterator["os.DirEntry[str]"]:
    """The nearest first."""
    folders = [str(top)]
    for _ in range(DEEPEST):
        searched, folders = folders, []
        for folder in searched:
            with suppress(PermissionError), os.scandir(folder) as entries:
                for entry in entries:
                    if not entry.name.startswith((".", "$")):
                        folders += [entry.path] if entry.is_dir(follow_symlinks=False) else []
                        yield entry


def _find() -> _Volume:
    """The largest volume on a USB disk. A disk that the system itself uses is no stick."""
    listed = system.ask(
        "lsblk", "--json", "--tree", "--bytes", "--output", "PATH,SIZE,TRAN,FSTYPE,MOUNTPOINT"
    )
    volumes = []
    for disk in msgspec.json.decode(listed, type=_Listing).blockdevices:
        parts = [disk, *disk.children]
        in_use = any(part.mountpoint and not part.mountpoint.startswith(OUR_MOUNTS) for part in parts)
        volumes += parts if disk.tran == "usb" and disk.size and not in_use else []
    if not volumes:
        raise Problem("There is no USB stick. Plug one in, and wait a few seconds")
    if not (readable := [volume for volume in volumes if volume.fstype in FORMATS]):
        raise Problem("The box cannot read this stick. Use one formatted as FAT32 or exFAT")
    return max(readable, key=lambda volume: volume.size or 0)


def _udisks(verb: str, volume: _Volume) -> None:
    try:
        system.ask(
            "udisksctl", verb, "--no-user-interaction", "--block-device", volume.path, patience=PATIENCE
        )
    except Problem as problem:
        raise Problem(f"Cannot {verb} the stick: {str(problem).rpartition(': ')[2]}") from None
