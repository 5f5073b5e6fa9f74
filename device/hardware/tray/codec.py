"""The tray's lines, for both ends; docs/tray-protocol.md explains them.

This file is copied to the Pico, so it keeps to MicroPython's subset.
A line is a mark, a kind, its fields and a CRC-32. Anything else is noise, and is dropped.
"""

from binascii import crc32

VERSION = 1
HOST = b"#"  # a comment, should the line land in MicroPython's REPL
TRAY = b"@"
MAX_LINE = 128
MAX_DIGITS = 40
MAX_LEVEL = 65535
DEFAULT_THRESHOLD = 4000
KEYS = "123A456B789C*0#D"  # row by row
NOTHING = "-"

_CHOICES = {
    "key": tuple(KEYS),
    "mode": ("keys", "number"),
    "light": ("idle", "throw", "good", "bad", "neutral"),
    "piezo": ("listen", "quiet"),
    "verdict": ("busy", "got", "yes", "no"),
}
LINES = {
    "table": (HOST, ("token", "token", "digits", "prompt", "mode", "light", "level", "piezo")),
    "ack": (HOST, ("token", "digits", "verdict")),
    "hello": (TRAY, ("digits", "token")),
    "here": (TRAY, ("token", "digits")),
    "key": (TRAY, ("token", "digits", "prompt", "key")),
    "number": (TRAY, ("token", "digits", "prompt", "digits")),
    "typing": (TRAY, ("token", "digits", "prompt", "typed")),
    "knock": (TRAY, ("token", "digits", "level")),
    "settled": (TRAY, ("token", "digits")),
}


def _is_digits(word: str) -> bool:
    return 0 < len(word) <= MAX_DIGITS and not word.strip("0123456789")


def _is_valid(field: str, word: str) -> bool:
    if field in _CHOICES:
        return word in _CHOICES[field]
    if field == "token":
        return len(word) == 8 and not word.strip("0123456789abcdef")
    if field == "level":
        return _is_digits(word) and int(word) <= MAX_LEVEL
    if field == "prompt" and word[:1] == "-":
        return _is_digits(word[1:])
    return _is_digits(word) or (field == "typed" and word == NOTHING)


def _checksum(body: bytes) -> bytes:
    return f" {crc32(body):08x}".encode()


def encode(kind: str, *fields: object) -> bytes:
    body = LINES[kind][0] + " ".join([kind] + [str(field) for field in fields]).encode()
    return body + _checksum(body) + b"\r\n"


def decode(line: bytes, mark: bytes) -> list[str] | None:
    """The kind and fields of a line from that end, or None. Noise before the mark is passed over."""
    start = line.rfind(mark)
    if start < 0 or len(line) - start > MAX_LINE:
        return None
    line = line[start:].rstrip(b"\r")
    body = line[:-9]
    if not body or line[-9:] != _checksum(body) or max(body) > 126:
        return None
    words = body[1:].decode().split(" ")
    sender, fields = LINES.get(words[0], (b"", ()))
    if sender != mark or len(words) != len(fields) + 1:
        return None
    return words if all(_is_valid(field, words[at + 1]) for at, field in enumerate(fields)) else None


class Reader:
    """Turns one end's bytes, however they are cut up, into lines. Holds at most MAX_LINE bytes."""

    def __init__(self, mark: bytes) -> None:
        self._mark = mark
        self._rest = b""

    def feed(self, data: bytes) -> list[list[str]]:
        lines = (self._rest + data).split(b"\n")
        self._rest = lines.pop()[-MAX_LINE:]
        decoded = (decode(line, self._mark) for line in lines)
        return [words for words in decoded if words]
