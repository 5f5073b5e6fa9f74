"""Faces as people type them, on the keypad or on a phone."""

import re

from rules.dice.faces import FATE, Handful, check_face, die_name
from rules.errors import Mistake
from rules.words import counted, figure

_WHOLE = re.compile(r"[-+]?[0-9]{1,9}")
_TENS = re.compile(r"[0-9]0")
_FATE_FACES = {"-": -1, "0": 0, "+": 1, "-1": -1, "+1": 1, "1": 1}
_MINUS = str.maketrans("−–—", "---")


def read_number(text: str) -> int:
    digits = text.strip().translate(_MINUS)
    if not _WHOLE.fullmatch(digits):
        raise Mistake(
            "that number is far too long" if digits.isdecimal() else f"'{text[:20]}' is not a number"
        )
    return int(digits)


def read_face(sides: int, text: str) -> int:
    """A d10 and a d100 print their highest face as zeros."""
    text = text.strip().translate(_MINUS)
    if sides == FATE and text in _FATE_FACES:
        return _FATE_FACES[text]
    face = sides if (sides, text) in ((10, "0"), (100, "00"), (100, "000")) else read_number(text)
    check_face(sides, face)
    return face


def is_tens_die(sides: int, text: str) -> bool:
    """Whether this may be only the first half of a d100: 00, 10 and so on to 90."""
    return sides == 100 and bool(_TENS.fullmatch(text))


def with_units(tens: str, units: str) -> int:
    """A d100 from its two dice. Some units dice print their 0 as 10."""
    if units not in (*"0123456789", "10"):
        raise Mistake(f"the units die of a d100 shows 0 to 9, not {units[:20]}")
    return int(tens) + int(units) % 10 or 100


def read_faces(handful: Handful, text: str) -> list[int]:
    """Some or all of the handful's faces. Small dice need nothing between them: 335 is a 3, a 3 and a 5."""
    sides, words = handful.sides, re.findall(r"[^\s,;.]+", text[:10_000].translate(_MINUS))
    if sides == FATE:
        words = [face for word in words for face in re.findall(r"[-+]?1|.", word)]
    elif sides < 10 and handful.count > 1:
        shown = set("123456789"[:sides])
        words = [face for word in words for face in (word if set(word) <= shown else [word])]
    faces, die_by_die = [], len(words) > handful.count
    while words:
        word = words.pop(0)
        if is_tens_die(sides, word) and words and len(words[0]) == 1 and (die_by_die or word == "00"):
            faces.append(with_units(word, words.pop(0)))
        else:
            faces.append(read_face(sides, word))
    if len(faces) > handful.count:
        raise Mistake(f"that is {len(faces)} faces, and only {handful.count} to go")
    return faces


def read_entry(handful: Handful, faces_text: str, sum_text: str = "") -> list[tuple[int, int]]:
    """What to enter, each as a value and the number of dice that it stands for.

    The sum, or the count of successes, is that of the whole handful. Beside faces, it has to agree with them.
    """
    faces = read_faces(handful, faces_text)
    if not sum_text.strip():
        return [(face, 1) for face in faces]
    if not (handful.as_one or handful.count == 1):
        raise Mistake(
            f"each face of these {handful.count}{die_name(handful.sides)} matters, so a sum will not do"
        )
    whole = read_face(handful.sides, sum_text) if handful.count == 1 else read_number(sum_text)
    check_face(handful.sides, whole, handful.count, handful.counted)
    if not faces:
        return [(whole, handful.count)]
    counts = handful.counted and handful.count > 1
    so_far = sum(map(handful.score, faces)) if counts else sum(faces)
    if len(faces) < handful.count or so_far != whole:
        make = f"make {counted(so_far, 'success', 'successes')}" if counts else f"add up to {figure(so_far)}"
        some = f"{len(faces)} of {handful.count} faces" if len(faces) < handful.count else "the faces"
        raise Mistake(
            f"{some} {make}, beside a total of {figure(whole)}; give all the faces, or the total alone"
        )
    return [(face, 1) for face in faces]
