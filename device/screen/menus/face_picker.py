"""Entering a face: typed on the keypad, or turned to with up and down. A Fate die takes one press."""

from collections.abc import Callable
from functools import partial

from device.events import Button
from device.screen.navigation import Key, Navigator, Screen
from rules.dice import typed
from rules.dice.faces import FATE, Handful, check_face
from rules.engine.display import Tone
from rules.errors import Mistake
from rules.words import figure, sentence

BLANK = "?"
FATE_BUTTONS: dict[int, tuple[Button, str]] = {1: ("up", "Plus"), -1: ("down", "Minus"), 0: ("ok", "Blank")}
FATE_DIGITS = {"1": -1, "2": 0, "3": 1, "0": 0}
FATE_HELP = "Keys: 1 minus, 2 blank, 3 plus"
TYPING_HELP = "Type the face, then #"


class FacePicker(Screen):
    """It starts on no face, so that a stray ok makes up none. Up leads to the faces; down, to `extras`."""

    counts = True
    light = "throw"

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.picked: int | str = BLANK
        self.tens = ""  # a d100's tens die, while its units die is awaited
        self.message = ""
        self.message_tone: Tone = "neutral"

    def wanted(self) -> Handful:
        """One die, or the several that one number is to stand for."""
        raise NotImplementedError

    def enter(self, value: int, source: str) -> None:
        raise NotImplementedError

    def extras(self) -> dict[str, Callable[[], None]]:
        return {}

    @property
    def one_press(self) -> bool:
        return (self.wanted().sides, self.wanted().count) == (FATE, 1)

    @property
    def gathers_digits(self) -> bool:  # type: ignore[override]
        return not self.one_press

    @property
    def ring(self) -> list[int | str]:
        wanted = self.wanted()
        return [BLANK, *wanted.span(wanted.count), *reversed(self.extras())]

    @property
    def picker(self) -> str:
        if self.one_press:
            return ""
        digits = self.nav.typed if len(self.nav.typed) <= 8 else "…" + self.nav.typed[-7:]
        if self.tens:
            return f"{self.tens}+{digits or BLANK}"
        return digits or (figure(self.picked) if isinstance(self.picked, int) else self.picked)

    @property
    def help(self) -> str:
        if not self.nav.has_keypad:
            return ""
        return FATE_HELP if self.one_press else "" if self.nav.face_typed else TYPING_HELP

    def picking(self) -> list[Key]:
        if self.one_press:
            return [
                Key(button, label, partial(self._offer, face, "buttons"), repeats=False)
                for face, (button, label) in FATE_BUTTONS.items()
            ]
        keys = [Key("up", "Higher", partial(self._turn, 1)), Key("down", "Lower", partial(self._turn, -1))]
        return [*keys, Key("ok", f"Just {int(self.tens) or 100}" if self.tens else "Enter", self._take)]

    def digit(self, digit: str) -> bool:
        if not self.one_press:
            return False
        if digit not in FATE_DIGITS:
            return self.refuse(FATE_HELP)
        self._offer(FATE_DIGITS[digit], "keypad")
        return True

    def number(self, digits: str) -> bool:
        wanted = self.wanted()
        try:
            if self.tens:
                values = [typed.with_units(self.tens, digits)]
            elif wanted.count > 1:
                values = [typed.read_number(digits)]
                check_face(wanted.sides, values[0], wanted.count, wanted.counted)
            elif typed.is_tens_die(wanted.sides, digits):
                self.tens = digits
                self.refuse(f"Now the units die, or # for just {int(digits) or 100}", "neutral")
                return True
            else:
                values = self.faces_in(digits)
        except Mistake as mistake:
            return self.refuse(sentence(mistake.message))
        self.nav.face_typed = True
        for value in values:
            self._offer(value, "keypad")
        return bool(values)

    def faces_in(self, digits: str) -> list[int]:
        return [typed.read_face(self.wanted().sides, digits)]

    def refuse(self, message: str, tone: Tone = "bad") -> bool:
        self.message, self.message_tone = message, tone
        return False

    def clear(self) -> None:
        self.picked, self.tens, self.message = BLANK, "", ""

    def _offer(self, value: int, source: str) -> None:
        self.clear()
        self.enter(value, source)

    def _turn(self, by: int) -> None:
        if self.tens:
            self.clear()
        ring = self.ring
        self.picked = ring[(ring.index(self.picked) + by) % len(ring)] if self.picked in ring else BLANK

    def _take(self) -> None:
        picked = self.picked
        if self.nav.typed:
            self.refuse("End what you typed with #", "warn")
        elif self.tens:
            self._offer(typed.with_units(self.tens, "0"), "keypad")
        elif isinstance(picked, int) and picked in self.ring:
            self._offer(picked, "buttons")
        elif extra := self.extras().get(str(picked)):
            self.clear()
            extra()
        else:
            self.refuse(TYPING_HELP if self.nav.has_keypad else "Turn to the face with up and down", "warn")
