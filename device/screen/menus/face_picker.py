"""Entering a face: typed on the keypad, or turned to with up and down."""

from collections.abc import Callable
from functools import partial

from device.screen.navigation import Key, Navigator, Screen
from rules.dice.faces import check_face
from rules.engine.display import Tone
from rules.errors import Mistake
from rules.words import sentence

BLANK = "?"


def face_from(digits: str, sides: int) -> int:
    """Dice print their highest face as zeros."""
    return sides if (digits, sides) in (("0", 10), ("00", 100), ("000", 100)) else int(digits)


class FacePicker(Screen):
    """It starts on no face, so that a stray ok makes up none. Up leads to the faces; down, to `extras`."""

    gathers_digits = counts = True
    light = "throw"

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.picked: int | str = BLANK
        self.message = ""
        self.message_tone: Tone = "neutral"

    def wanted(self) -> tuple[int, int]:
        """The die's sides, and how many of them the number is the sum of."""
        raise NotImplementedError

    def enter(self, value: int, source: str) -> None:
        raise NotImplementedError

    def extras(self) -> dict[str, Callable[[], None]]:
        return {}

    @property
    def ring(self) -> list[int | str]:
        sides, count = self.wanted()
        return [BLANK, *range(count, count * sides + 1), *reversed(self.extras())]

    @property
    def picker(self) -> str:
        typed = self.nav.typed
        return (typed if len(typed) <= 8 else "…" + typed[-7:]) or str(self.picked)

    def picking(self) -> list[Key]:
        keys = [Key("up", "Higher", partial(self._turn, 1)), Key("down", "Lower", partial(self._turn, -1))]
        return [*keys, Key("ok", "Enter", self._take)]

    def number(self, digits: str) -> bool:
        sides, count = self.wanted()
        return self.offer(face_from(digits, sides) if count == 1 else int(digits), "keypad")

    def offer(self, value: int, source: str) -> bool:
        sides, count = self.wanted()
        try:
            check_face(sides, value, count)
        except Mistake as mistake:
            return self.refuse(sentence(mistake.message) if value < 10**6 else "That number is far too long")
        self.picked, self.message = BLANK, ""
        self.enter(value, source)
        return True

    def refuse(self, message: str, tone: Tone = "bad") -> bool:
        self.message, self.message_tone = message, tone
        return False

    def _turn(self, by: int) -> None:
        ring = self.ring
        self.picked = ring[(ring.index(self.picked) + by) % len(ring)] if self.picked in ring else BLANK

    def _take(self) -> None:
        picked = self.picked
        if self.nav.typed:
            self.refuse("End what you typed with #", "warn")
        elif isinstance(picked, int):
            self.offer(picked, "buttons")
        elif extra := self.extras().get(picked):
            self.picked, self.message = BLANK, ""
            extra()
        else:
            self.refuse("Turn to the face with up and down", "warn")
