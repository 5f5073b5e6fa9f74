"""Where a campaign's other files lie."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

LATEST = "-latest"
BESIDE = ("-wal", "-shm", "-journal", LATEST)


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}{suffix}")


def backup_folder(path: Path) -> Path:
    return path.parent / "backups" / path.name


def backups_of(path: Path) -> list[Path]:
    """Oldest first. They are numbered, because a Pi's clock cannot be trusted."""
    return sorted(each for each in backup_folder(path).glob("*.db") if each.stem.isdecimal())


def format_1_copy(path: Path) -> Path:
    return backup_folder(path) / "format-1.db"


def has_bytes(path: Path, suffix: str = "") -> bool:
    return os.path.isfile(file := beside(path, suffix)) and file.stat().st_size > 0


def has_traces(path: Path) -> bool:
    """Whether a campaign has been played under this name, whatever became of the file itself."""
    orphaned_log = has_bytes(path, "-wal") and not has_bytes(path)
    return orphaned_log or os.path.exists(beside(path, LATEST)) or bool(backups_of(path))


def unused(numbered: Callable[[int], Path]) -> Path:
    return next(each for number in count(1) if not ((each := numbered(number)).exists() or has_traces(each)))
