"""Where any word is allowed, a slip of the finger must still not pass for a new word."""

import re
from collections.abc import Collection, Iterable

from rules.errors import Mistake
from rules.words import fold, straighten

_SHORTEST = 4
_LONG = 9  # from here a word may hold two slips


def _within(one: str, other: str, slips: int) -> bool:
    """A slip is a letter dropped, added, changed, or swapped with the next."""
    if abs(len(one) - len(other)) > slips:
        return False
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    if one == other or not slips:
        return one == other
    mended = ((one[1:], other), (one, other[1:]), (one[1:], other[1:]), (one[1::-1] + one[2:], other))
    return any(_within(*pair, slips - 1) for pair in mended)


def _is_a_slip(typed: str, meant: str) -> bool:
    typed, meant = (re.sub(r"[\W_]", "", each) for each in (typed, meant))
    if typed == meant:
        return bool(typed)
    rhymes = typed[:1] != meant[:1] and typed[1:] == meant[1:]  # hiding is not riding
    numbered = re.sub(r"\D", "", typed) != re.sub(r"\D", "", meant)
    slips = 2 if min(len(typed), len(meant)) >= _LONG and typed[:3] == meant[:3] else 1
    return len(meant) >= _SHORTEST and not (rhymes or numbered) and _within(typed, meant, slips)


def refuse_slip(noun: str, word: str, known: Collection[str], *path: str | int, advice: str = "") -> None:
    """All the words are folded."""
    if word not in known and (meant := next((each for each in known if _is_a_slip(word, each)), None)):
        raise Mistake(f"unknown {noun} '{word}'; did you mean '{meant}'? {advice}".strip(), *path)


def refuse_alike(keys: Iterable[str], any_case: bool, *path: str) -> None:
    """Two names that differ only in a curly apostrophe, or with `any_case` in their letter case, are one."""
    seen: dict[str, str] = {}
    for key in keys:
        if (first := seen.setdefault(fold(key) if any_case else straighten(key), key)) != key:
            raise Mistake(f"'{key}' repeats the key '{first}'", *path, key)
