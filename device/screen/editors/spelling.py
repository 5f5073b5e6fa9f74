"""Spelling as old phones did: a key pressed again and again runs through its letters."""

from collections.abc import Iterable
from typing import Literal

Mode = Literal["abc", "Abc", "123"]

MODES: tuple[Mode, ...] = ("abc", "Abc", "123")
SIGNS = "+-*/!<>=()%,[]"
LETTERS = {
    "1": "'-.1,:!?/()&@#_$;\"\\^`{|}~",  # with SIGNS, all that a Wi-Fi password can hold
    "2": "abc2áàâäåãæç",
    "3": "def3éèêëð",
    "4": "ghi4íìîï",
    "5": "jkl5ł",
    "6": "mno6ñóòôöøõ",
    "7": "pqrs7š",
    "8": "tuv8úùûüþ",
    "9": "wxyz9ýž",
    "0": " 0",
}
DIGITS = {digit: digit for digit in LETTERS} | {"d": "d", "+": SIGNS}


class Spelling:
    """The last letter of `text` is still open while `key` names the key that made it."""

    def __init__(self, text: str, mode: Mode, longest: int) -> None:
        self.text, self.mode, self._longest = text, mode, longest
        self.key = ""
        self._taps = 0

    @property
    def keys(self) -> dict[str, str]:
        if self.mode == "123":
            return DIGITS
        return {key: run.upper() for key, run in LETTERS.items()} if self.mode == "Abc" else LETTERS

    def tap(self, key: str) -> None:
        if key == self.key:
            self.text, self._taps = self.text[:-1], self._taps + 1
        else:
            self.settle()
            if len(self.text) >= self._longest:
                return
        run = self.keys[key]
        self.text += run[self._taps % len(run)]
        self.key = key if len(run) > 1 else ""

    def settle(self) -> None:
        """Closes the open letter. A capital lasts for one."""
        if self.key and self.mode == "Abc" and self.text[-1].isalpha():
            self.mode = "abc"
        self.key, self._taps = "", 0

    def put(self, text: str) -> None:
        """Replaces the whole text."""
        self.settle()
        self.text = text[: self._longest]
        if self.mode == "Abc" and text:
            self.mode = "abc"

    def erase(self) -> None:
        if self.mode == "abc" and self.text[-1:].isupper():
            self.mode = "Abc"
        self.text, self.key, self._taps = self.text[:-1], "", 0

    def shift(self) -> None:
        self.settle()
        self.mode = MODES[(MODES.index(self.mode) + 1) % len(MODES)]


def completions(text: str, known: Iterable[str], most: int) -> dict[str, str]:
    """Known names that the end of `text` begins, each with the text that it would make. Those that
    complete more of what is typed come first."""
    starts = [0, *(place + 1 for place, letter in enumerate(text) if letter == " ")][-4:]
    phrases = list(known)
    words = dict.fromkeys([*phrases, *(word for phrase in phrases for word in phrase.split())])
    found: dict[str, str] = {}
    for start in starts:
        begun = text[start:]
        for word in words:
            if begun and len(word) > len(begun) and word.lower().startswith(begun.lower()):
                whole = begun[0] + word[1:] if begun[0].isupper() else word
                found.setdefault(whole, text[:start] + whole)
    return dict(list(found.items())[:most])
