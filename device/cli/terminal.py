"""What every command needs of its standard streams."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

READER_LEFT = 141  # what a shell reports of a program that SIGPIPE ended

# Control characters, and the marks that turn the direction of text.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """With anything that could steer a terminal spelled out."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


class _Errors(io.TextIOBase):
    """Errors quote what was typed, and names of files. If they cannot be written, nobody can be told."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        safe = harmless(text)
        try:
            self._stream.write(safe)
            self._stream.flush()
        except OSError:
            _abandon(self._stream)
        return len(text)


def _abandon(stream: TextIO) -> None:
    """Or Python would try again to write what is left as it exits, and print that failure."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[None]:
    """A full disk or a closed pipe ends the command with a plain message, and never a traceback."""
    with (
        open(os.devnull, "w", encoding="utf-8") as nowhere,  # for a stream that was closed from the start
        redirect_stdout(sys.stdout or nowhere) as output,
        redirect_stderr(_Errors(sys.stderr or nowhere)) as errors,
    ):
        if isinstance(output, io.TextIOWrapper):
            output.reconfigure(errors="backslashreplace")
        try:
            try:
                yield
            finally:
                output.flush()
        except OSError as error:
            _abandon(output)
            if isinstance(error, BrokenPipeError):
                sys.exit(READER_LEFT)
            print(f"{error.filename or 'Could not finish'}: {error.strerror or error}", file=errors)
            sys.exit(2)
