"""The two ways of saying no: the game refuses, or the input is a mistake."""

from collections.abc import Iterable
from difflib import get_close_matches

KeyPath = tuple[str | int, ...]


class Refusal(Exception):
    """The game says no. Nothing has changed."""


class Mistake(Exception):
    """Input that makes no sense. `path` leads to the culprit, so that a file can name its line."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.path: KeyPath = path

    def under(self, *parents: str | int) -> "Mistake":
        return Mistake(self.message, *parents, *self.path)


def nearest(text: str, known: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    jumbled = [name for name in by_folded if sorted(name) == sorted(text.casefold())]  # 'tset' is not 'set'
    found = get_close_matches(text.casefold(), jumbled or by_folded, n=1, cutoff=0)
    return by_folded[found[0]] if found else None


def unknown(kind: str, word: object, known: Iterable[str], *path: str | int) -> Mistake:
    """A mistake that offers the nearest valid word."""
    text = str(word)[:80]
    advice = f"did you mean '{meant}'?" if (meant := nearest(text, known)) else "there are none here"
    return Mistake(f"unknown {kind} '{text}'; {advice}", *path)
