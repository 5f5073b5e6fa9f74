"""Runs the installer's commands, shows how far it has come, and keeps their output in a log."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from device.errors import Problem

LINES_QUOTED = 8


class Shell:
    def __init__(self, log: Path) -> None:
        self.log = log
        self._step = ""
        self._began = 0.0

    def say(self, text: str, end: str = "\n") -> None:
        with suppress(OSError):  # the terminal has gone, and the install goes on
            print("\r\033[K" * sys.stdout.isatty() + text, end=end, flush=True)

    @contextmanager
    def step(self, title: str) -> Iterator[None]:
        self._step, self._began = title, time.monotonic()
        self.say(f"{title} ...", end="" if sys.stdout.isatty() else "\n")
        yield
        self.say(f"{title}: done in {time.monotonic() - self._began:.0f} s")

    def run(self, *command: str | Path) -> str:
        """Its output. A failure quotes the end of that."""
        words = [*map(str, command)]
        # Not in the project's folder, whose code Python would take in place of what is installed.
        environment = {
            **os.environ,
            "DEBIAN_FRONTEND": "noninteractive",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
        }
        with self.log.open("a+", encoding="utf-8", errors="replace") as log:
            print(f"\n$ {shlex.join(words)}", file=log, flush=True)
            start = log.tell()
            try:
                process = subprocess.Popen(
                    words, stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd="/", env=environment
                )
            except OSError as error:
                raise Problem(f"{words[0]}: {error.strerror}") from None
            with process:
                self._show_time_until_done(process)
            log.seek(start)
            output = log.read()
        if process.returncode:
            quoted = "".join(f"\n    {line}" for line in output.strip().splitlines()[-LINES_QUOTED:])
            raise Problem(f"`{shlex.join(words)}` failed:{quoted}")
        return output

    def works(self, *command: str | Path) -> bool:
        try:
            self.run(*command)
        except Problem:
            return False
        return True

    def _show_time_until_done(self, process: "subprocess.Popen[bytes]") -> None:
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
            if self._step and sys.stdout.isatty():
                self.say(f"{self._step} ... {time.monotonic() - self._began:.0f} s", end="")
