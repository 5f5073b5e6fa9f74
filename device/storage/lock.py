"""One writer to a campaign."""

import fcntl
import os
from contextlib import ExitStack, suppress
from pathlib import Path

from device.errors import Problem
from device.storage.database import DiskTrouble


class Lock:
    """Keeps a second writer out. The system lets go of it however the process ends."""

    def __init__(self, path: Path) -> None:
        self._path = Path(f"{path.resolve()}.lock")
        try:
            while not self._take():
                pass
        except BlockingIOError:
            raise Problem(f"{path}: another Trayside has this campaign open; stop it first") from None
        except OSError as error:
            raise DiskTrouble(f"{path}: cannot write here ({error.strerror})") from None

    def _take(self) -> bool:
        """False if its last holder removed the file between our opening and our locking it."""
        self._descriptor = os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o666)
        with ExitStack() as stack, suppress(FileNotFoundError):
            stack.callback(os.close, self._descriptor)
            fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if os.path.samestat(os.fstat(self._descriptor), self._path.stat()):
                stack.pop_all()
                return True
        return False

    def close(self) -> None:
        with suppress(OSError):
            self._path.unlink()
        os.close(self._descriptor)
