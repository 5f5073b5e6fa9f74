"""Measuring, wrapping and rendering text. Any string is safe here, and no line comes out too wide."""

import re
import unicodedata
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

import pygame

Colour = tuple[int, int, int]
Weight = Literal["plain", "bold", "serif"]

FILES = {
    "plain": "SourceSans3-Medium.otf",
    "bold": "SourceSans3-Bold.otf",
    "serif": "SourceSerif4-Bold.otf",
}
OPEN_FONTS = 9
ELLIPSIS = "…"
_PILED_ACCENTS = re.compile("([\u0300-\u036f]{2})[\u0300-\u036f]+")
_JOINT = re.compile(r"\w\w[-/](?=[^\W\d])")
_LAST_NUMBER = re.compile(r" \d{1,3}$")


@lru_cache(maxsize=OPEN_FONTS)
def _open(weight: Weight, size: int) -> pygame.font.Font:
    """Each open font takes 400 kB. What was measured and drawn with one is kept elsewhere."""
    return pygame.font.Font(Path(__file__).parent / "fonts" / FILES[weight], size)


def start() -> None:
    """Fonts opened before a `pygame.quit` are dead."""
    pygame.font.init()
    _open.cache_clear()


class Face:
    """One font at one size. Its lines are `height` apart."""

    def __init__(self, weight: Weight, size: int) -> None:
        self._weight = weight
        self.size = size
        # The font's own space is too thin in small type. The text shaper supplies this quarter-em one.
        self._space = "\u2005" if size < 15 else " "
        self.height = round(size * 1.2)
        self.baseline = round(size * 0.93)

    @property
    def font(self) -> pygame.font.Font:
        return _open(self._weight, self.size)

    @cached_property
    def rise(self) -> int:
        """From a line's top up to its picture's."""
        return self.font.get_ascent() - self.baseline

    def width(self, line: str) -> int:
        return self.font.size(line.replace(" ", self._space))[0] if line else 0

    def covers(self, text: str) -> bool:
        """A missing letter measures the same as one that no font has. Reliable in a large size."""
        missing = {None, *self.font.metrics("\u0378")}
        return missing.isdisjoint(self.font.metrics(clean(text[:200]).replace("\n", "")))

    def render(self, line: str, colour: Colour) -> pygame.Surface:
        if not (measure(self, line) or self.width(line)):
            return pygame.Surface((0, 0))
        return self.font.render(line.replace(" ", self._space), True, colour)

    def letters_within(self, text: str, width: int) -> int:
        """How many of the first letters fit."""
        most = max(min(len(text), 8 * width // self.size + 1), 0)
        full = self.width(text[:most])
        if full <= max(width, 0):
            return most
        count = most * width // full  # a close guess, so that few more measurements are needed
        while count and self.width(text[:count]) > width:
            count -= 1
        while self.width(text[: count + 1]) <= width:
            count += 1
        return count


def clean(text: str) -> str:
    """Keeps line breaks, tidies other spaces, and drops what has no picture (NUL, lone surrogates)."""
    lines = []
    for line in text.strip().splitlines():
        if not line.isprintable():
            line = "".join(letter for letter in line if letter.isprintable() or letter.isspace())
        lines.append(_PILED_ACCENTS.sub(r"\1", unicodedata.normalize("NFC", " ".join(line.split()))))
    return "\n".join(filter(None, lines))


@lru_cache(maxsize=1024)
def measure(face: Face, text: str) -> int:
    """The width on one line. Text far wider than any screen is measured only in part."""
    return face.width(clean(text[:1000]).replace("\n", " "))


@lru_cache(maxsize=1024)
def wrap(face: Face, text: str, width: int, indent: int = 0, most: int | None = None) -> tuple[str, ...]:
    """Breaks at spaces, or inside a word that is wider than a line. Stops after `most` lines."""
    lines: list[str] = []
    for paragraph in clean(text).splitlines():
        start = 0
        while start < len(paragraph) and len(lines) != most:
            rest = paragraph[start : start + 1000]
            end = face.letters_within(rest, width - (0 if lines else indent))
            if end < len(rest):
                end = _break_before(rest, end) or (0 if indent and not lines else max(end, 1))
            lines.append(rest[:end].rstrip())
            start += end + (rest[end : end + 1] == " ")
    return tuple(lines)


def _break_before(text: str, end: int) -> int:
    """After the last space or joint that fits; 0 if there is none."""
    joints = (joint.end() for joint in _JOINT.finditer(text, 0, end + 1))
    return max(text.rfind(" ", 0, end + 1), 0, *joints)


def splits_a_word(text: str, lines: tuple[str, ...]) -> bool:
    words = set(clean(text).split())
    return any(not line.endswith(("-", "/")) and line.rpartition(" ")[2] not in words for line in lines[:-1])


@lru_cache(maxsize=512)
def shorten(face: Face, text: str, width: int) -> str:
    """One line ending in an ellipsis. A final number stays, since it tells Wolf 2 from Wolf 3."""
    number = _LAST_NUMBER.search(text[-4:])
    for ending in (ELLIPSIS + (number[0] if number else ""), ELLIPSIS):
        line = clean(text[:1000]).replace("\n", " ").removesuffix(ending[1:])
        line = line[: face.letters_within(line, width - face.width(ending))].rstrip()
        while line and face.width(line + ending) > width:  # kerning can add a pixel
            line = line[:-1]
        if face.width(line + ending) <= width:
            return line + ending
    return ""
