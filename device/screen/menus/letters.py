"""Text, a letter at a time: the last resort."""

import string
from functools import partial
from typing import TYPE_CHECKING

from device.screen.drawing.model import LetterView, View
from device.screen.menus.asked import Asked, Editor
from device.screen.menus.picklist import choices
from device.screen.menus.screen import Key
from rules.common.fields import Ratio
from rules.dice.notation import Notation
from rules.schema.kinds import Slug, Words

if TYPE_CHECKING:
    from device.screen.menus.console import Console

DONE, SPACE, SHIFT, CLEAR = "Done", "Space", "Shift", "Clear"
FOR_WORDS = (DONE, *string.ascii_lowercase, *"'-.", *string.digits, CLEAR, SHIFT, SPACE)
FOR_DICE = (DONE, *"1234567890d+-khl/", CLEAR)
IN_SIGHT = 60


class LetterEditor(Editor):
    wants_text = True

    def __init__(self, console: "Console", asked: Asked) -> None:
        super().__init__(console, asked)
        kind = asked.inner
        assert isinstance(kind, Words)
        self._longest = kind.longest
        self.letters = FOR_DICE if isinstance(kind, Notation | Ratio) else FOR_WORDS
        self.written: str = asked.value if asked.has_value and not choices(asked) else ""
        self.cursor = 0 if self.written else 1
        self.capital = self.letters is FOR_WORDS and not (self.written or isinstance(kind, Slug))

    def view(self) -> View:
        keys = tuple(key.upper() if self.capital and len(key) == 1 else key for key in self.letters)
        text = self.written if len(self.written) <= IN_SIGHT else "…" + self.written[1 - IN_SIGHT :]
        return LetterView(text.replace("\n", " "), keys, self.cursor)

    def keys(self) -> list[Key]:
        keys = [
            Key("up", "Move", partial(self._move, -1)),
            Key("down", "Move", partial(self._move, 1)),
            Key("ok", "Done" if not self.cursor else "Type", self._take),
            Key("back", "Erase" if self.written else "Back", self._back),
            Key("back", "Cancel", self.console.back, hold=True),
            Key("roll", "Done", self._done),
        ]
        return [*keys, Key("next", "d", partial(self._add, "d"))] if self.letters is FOR_DICE else keys

    def digit(self, digit: str) -> bool:
        return self.text(digit)

    def text(self, text: str) -> bool:
        """Whoever has a keyboard ends with Enter."""
        self._add(text)
        self.cursor = 0
        return True

    def _add(self, text: str) -> None:
        self.written, self.capital = (self.written + text)[: self._longest], False

    def _move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.letters)

    def _take(self) -> None:
        key = self.letters[self.cursor]
        if key == DONE:
            self._done()
        elif key == SHIFT:
            self.capital = not self.capital
        elif key == CLEAR:
            self.written = ""
        else:
            self._add(" " if key == SPACE else key.upper() if self.capital else key)

    def _back(self) -> None:
        if not self.written:
            self.console.back()
        self.written = self.written[:-1]

    def _done(self) -> None:
        self.finish(self.written)
