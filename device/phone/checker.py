"""Has game files checked and tried in a process of their own, device/game_checker.py.

There they cannot hold up the table or fill its memory, and a check that runs too long can be ended.
The process starts with the first check, and ends when the editor has been left alone for a while.
"""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path

from msgspec import json

from device.errors import Problem
from device.paths import child_environment
from device.phone import limits
from device.phone.game_protocol import Check

WORKER = (sys.executable, "-P", "-m", "device.game_checker")
_LONGEST_REPLY = 16 * 1024 * 1024


class Checker:
    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        self._child: Process | None = None
        self._turn = asyncio.Lock()
        self._asked = 0
        self._idle: asyncio.TimerHandle | None = None

    async def ask(self, check: Check) -> bytes:
        """Gives the reply as JSON."""
        if self._asked >= limits.CHECKS_AT_ONCE:
            raise Problem("The box is checking other files. Try again")
        self._asked += 1
        try:
            async with self._turn:
                return await self._exchange(json.encode(check))
        finally:
            self._asked -= 1

    async def _exchange(self, message: bytes) -> bytes:
        if self._idle:
            self._idle.cancel()
        if not self._child or self._child.returncode is not None:
            self._child = await asyncio.create_subprocess_exec(
                *WORKER,
                self._data_dir,
                stdin=PIPE,
                stdout=PIPE,
                env=child_environment(),
                limit=_LONGEST_REPLY,
                process_group=0,
            )
        child, reply, why = self._child, b"", "The check stopped before it was done. Try again"
        assert child.stdin
        assert child.stdout
        try:
            async with asyncio.timeout(limits.GAME_SECONDS):
                child.stdin.write(message + b"\n")
                reply = await child.stdout.readuntil()
        except TimeoutError:
            why = f"The check took over {limits.GAME_SECONDS:g} seconds. Are the examples very long?"
        except (EOFError, ConnectionError, asyncio.LimitOverrunError):
            pass
        finally:
            if not reply:  # or its late answer would be taken for the next one's
                self._end()
        if not reply:
            raise Problem(why)
        self._idle = asyncio.get_running_loop().call_later(limits.CHECKER_IDLE_SECONDS, self._end)
        return reply

    def _end(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(ProcessLookupError):
                child.kill()

    async def stop(self) -> None:
        child = self._child
        self._end()
        if child:
            await child.wait()
