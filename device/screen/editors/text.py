"""Text, a letter at a time: the last resort."""

import string
from functools import partial

from device.screen.drawing.model import LetterView, View
from device.screen.editors.base import Editor, ValueRequest
from device.screen.editors.pick_list import choices
from device.screen.navigation import Key, Navigator
from rules.common.fields import Ratio
from rules.dice.notation import Notation
from rules.schema.kinds import Slug, Words

DONE, SPACE, SHIFT, CLEAR = "Done", "Space", "Shift", "Clear"
FOR_WORDS = (DONE, *string.ascii_lowercase, *"'-.", *string.digits, CLEAR, SHIFT, SPACE)
FOR_DICE = (DONE, *"1234567890d+-khl/", CLEAR)
IN_SIGHT = 60


class LetterEditor(Editor):
    wants_text = True

    def __init__(self, nav: Navigator, request: ValueRequest) -> None:
        super().__init__(nav, request)
        kind = request.inner
        assert isinstance(kind, Words)
        self._longest = kind.longest
        self.letters = FOR_DICE if isinstance(kind, Notation | Ratio) else FOR_WORDS
        self.written: str = request.value if request.has_value and not choices(request) else ""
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
            Key("back", "Cancel", self.nav.back, hold=True),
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
            self.nav.back()
        self.written = self.written[:-1]

    def _done(self) -> None:
        self.finish(self.written)
