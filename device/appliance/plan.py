"""Changes to a system's files: worked out first, then made, and recorded so that they can be undone.

Nothing is overwritten without a copy, unless it is just what an earlier install wrote.
No write leaves the root, even through a link.
"""

import os
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from device.errors import Problem

BACKUPS = "var/backups/trayside"
LEDGER = f"{BACKUPS}/installed.json"


class Link(Struct, frozen=True):
    target: str


Content = bytes | Link | None


class Ledger(Struct):
    """What installs have done. Paths are relative to the root."""

    written: dict[str, str] = msgspec.field(default_factory=dict)  # a digest of each file that is wholly ours
    replaced: dict[str, str] = msgspec.field(default_factory=dict)  # the backup of what was there before
    backups: dict[str, str] = msgspec.field(default_factory=dict)  # the file that each backup copies
    folders: list[str] = msgspec.field(default_factory=list)
    words: list[str] = msgspec.field(default_factory=list)  # added to the kernel's command line
    stale_initramfs: bool = False  # it has yet to be rebuilt with the panel's init file


def _digest(content: Content) -> str:
    return sha256(content).hexdigest() if isinstance(content, bytes) else repr(content)


def _is_script(content: Content) -> bool:
    return isinstance(content, bytes) and content.startswith(b"#!")


class Plan:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.changes: dict[str, Content] = {}
        self.notes: list[str] = []
        self._copies: dict[str, bytes] = {}
        self._released: set[str] = set()
        recorded = self.read(LEDGER)
        self.installed = recorded is not None
        try:
            self.ledger = msgspec.json.decode(recorded or b"{}", type=Ledger)
        except msgspec.DecodeError:
            raise Problem(f"{self.root / LEDGER} is damaged; move it aside and install again") from None

    def read(self, name: str) -> bytes | None:
        path = self._inside(self.root / name)
        return path.read_bytes() if path.exists() else None

    def is_ours(self, name: str) -> bool:
        """Whether the file is just as an install left it."""
        return self.ledger.written.get(name) == _digest(self._content(name))

    def edit(self, name: str, content: bytes) -> None:
        """Changes a file that stays the user's. If it is a link, it stays one."""
        self._change(str(self._inside(self.root / name).resolve().relative_to(self.root)), content)

    def _change(self, name: str, content: bytes | Link) -> None:
        current = self._content(name)
        if self._differs(name, content):
            if isinstance(current, bytes) and not self.is_ours(name):
                self._back_up(name, current)
            self.changes[name] = content

    def own(self, name: str, content: bytes | Link) -> None:
        """Writes a file that an undo takes away again."""
        current = self._content(name)
        if isinstance(current, bytes) and name not in self.ledger.written:
            self.ledger.replaced[name] = self._back_up(name, current)
        self._released.discard(name)
        self.changes.pop(name, None)
        self._change(name, content)
        self.ledger.written[name] = _digest(content)

    def release(self, name: str) -> None:
        """Puts back what was there before `own`, unless the user has changed the file since."""
        self._released.add(name)
        if self.is_ours(name):
            backup = self.ledger.replaced.get(name)
            self.changes[name] = self.read(backup) if backup else None
        elif self._content(name) is not None:
            self.notes.append(f"Kept {self.root / name}, because it has been edited.")

    def skip_backups(self) -> None:
        """For changes that only take an install's own lines out again."""
        for backup in self._copies:
            del self.ledger.backups[backup]
        self._copies.clear()

    def describe(self) -> list[str]:
        copies = [
            f"back up {self.root / self.ledger.backups[name]} as {self.root / name}" for name in self._copies
        ]
        return copies + [
            f"{'remove' if content is None else 'create' if self._content(name) is None else 'change'} "
            f"{self.root / name}"
            for name, content in self.changes.items()
        ]

    def apply(self) -> None:
        """The ledger goes first, so that an install cut short can still be undone."""
        for name in (LEDGER, *self._copies, *self.changes):
            missing = [str(folder) for folder in Path(name).parents if not (self.root / folder).exists()]
            self.ledger.folders += [folder for folder in missing if folder not in self.ledger.folders]
        self._make({**self._copies, LEDGER: self._encoded_ledger(), **self.changes})
        for name in self._released:
            del self.ledger.written[name]
            self.ledger.replaced.pop(name, None)
        self.save_ledger()

    def save_ledger(self) -> None:
        self._make({LEDGER: self._encoded_ledger()})

    def apply_undo(self) -> None:
        """Also clears away the ledger, the folders that it made, and backups that now repeat their file."""
        self._make(self.changes)
        spare = [
            backup for backup, name in self.ledger.backups.items() if self.read(backup) == self.read(name)
        ]
        self._make(dict.fromkeys([*spare, LEDGER]))
        for folder in sorted(self.ledger.folders, reverse=True):
            with suppress(OSError):
                self._inside(self.root / folder).rmdir()

    def _encoded_ledger(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self.ledger))

    def _inside(self, path: Path) -> Path:
        if not path.resolve().is_relative_to(self.root):
            raise Problem(
                f"{path} is a link that leads out of {self.root}; install on the box itself instead"
            )
        return path

    def _content(self, name: str) -> Content:
        path = self._inside((self.root / name).parent) / Path(name).name
        return Link(os.readlink(path)) if path.is_symlink() else self.read(name)

    def _differs(self, name: str, content: Content) -> bool:
        """A script that is not executable would be passed over in silence."""
        same = self._content(name) == content
        return not same or (_is_script(content) and not (self.root / name).stat().st_mode & 0o100)

    def _back_up(self, name: str, content: bytes) -> str:
        names = (f"{BACKUPS}/{name}.{number}" for number in count(1))
        backup = next(each for each in names if self.read(each) in (None, content))
        if self.read(backup) is None:
            self._copies[backup] = content
        self.ledger.backups[backup] = name
        return backup

    def _make(self, contents: dict[str, Content]) -> None:
        umask = os.umask(0o022)  # the service has to read these, however private root's habits are
        try:
            for name, content in contents.items():
                if self._differs(name, content):
                    _replace(self.root / name, content)
        finally:
            os.umask(umask)


def _replace(path: Path, content: Content) -> None:
    """Whole or not at all: half a config.txt would stop the Pi from booting."""
    if content is None:
        path.unlink()
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.new-trayside")
    draft.unlink(missing_ok=True)
    try:
        if isinstance(content, Link):
            draft.symlink_to(content.target)
        else:
            with draft.open("xb") as file:
                file.write(content)
                if _is_script(content):
                    draft.chmod(0o755)
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
