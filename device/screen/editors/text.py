"""Text: spelt on the keypad or with the four buttons, or typed on a keyboard or a phone."""

from functools import partial

from device.events import PhoneText, Typing
from device.screen.drawing.model import LetterView, Row, View
from device.screen.editors.base import Editor, ValueRequest
from device.screen.editors.spelling import Mode, Spelling, completions
from device.screen.navigation import Key, Navigator
from rules.common.fields import Ratio
from rules.dice.notation import Notation
from rules.schema.kinds import Slug, Words

DONE, SHIFT, CLEAR = "Done", "Shift", "Clear"
PAUSE = 1.0  # seconds, after which the same key begins a new letter
IN_SIGHT, MOST_COMPLETIONS = 60, 3


class TextEditor(Editor):
    """The keypad is drawn, and ok presses the key under the cursor. So four buttons spell in the same way."""

    wants_text = True
    _touched = False

    def __init__(self, nav: Navigator, request: ValueRequest) -> None:
        super().__init__(nav, request)
        kind = request.inner
        assert isinstance(kind, Words)
        numeric = isinstance(kind, Notation | Ratio)
        listed = not numeric and request.picks()  # then the present value was on that list
        written: str = request.value if request.has_value and not listed else ""
        mode: Mode = "123" if numeric else "abc" if written or isinstance(kind, Slug) else "Abc"
        self.spelling = Spelling(written, mode, kind.longest)
        self.cursor: str | tuple[str] = DONE if written or nav.has_keypad else "2"
        self._first = Typing(0, request.title, written, kind.longest)
        self._known = [
            *(str(pick.value) for pick in request.picks()),
            *(() if numeric else nav.known_words()),
        ]

    def typing(self) -> Typing:
        return Typing(self.nav.prompt, self._first.title, self._first.text, self._first.longest)

    @property
    def completions(self) -> dict[str, str]:
        return completions(self.spelling.text, self._known, MOST_COMPLETIONS)

    @property
    def ring(self) -> list[str | tuple[str]]:
        """What the cursor runs through: the keys, and then each completion."""
        return [*self.spelling.keys, SHIFT, CLEAR, DONE, *((word,) for word in self.completions)]

    def view(self) -> View:
        spelling, keypad = self.spelling, self.nav.has_keypad
        keys = [
            Row(_legend(key, run), digit=key if keypad and key.isdigit() and run != key else "")
            for key, run in spelling.keys.items()
        ]
        text = spelling.text if len(spelling.text) <= IN_SIGHT else "…" + spelling.text[1 - IN_SIGHT :]
        return LetterView(
            text.replace("\n", " "),
            (*keys, Row(spelling.mode), Row(CLEAR), Row(DONE)),
            self.ring.index(self.chosen),
            tuple(self.completions),
            bool(spelling.key),
        )

    def keys(self) -> list[Key]:
        spelling, chosen = self.spelling, self.chosen
        keys = [
            Key("up", "Move", partial(self._move, -1)),
            Key("down", "Move", partial(self._move, 1)),
            Key("ok", "Done" if chosen == DONE else "Type", lambda: self._take(chosen)),
            Key("back", "Erase", spelling.erase) if spelling.text else Key("back", "Back", self.nav.back),
            Key("back", "Cancel", self.nav.back, hold=True),
            Key("roll", "Go" if self.request.rush else "Done", partial(self._done, rushed=True)),
        ]
        if not self.nav.has("roll"):
            keys.append(Key("ok", "Done", self._done, hold=True))
        if spelling.mode == "123":
            keys += [Key("next", "d", partial(self._tap, "d")), Key("undo", "+ −", partial(self._tap, "+"))]
        else:
            keys.append(Key("next", "Next letter", spelling.settle))
        if spelling.text and spelling.mode != "123":
            keys.append(Key("undo", CLEAR, partial(self._take, CLEAR)))
        return [*keys, Key("rest", "abc" if spelling.mode == "123" else "Shift", spelling.shift)]

    def digit(self, digit: str) -> bool:
        if self.spelling.text == self._first.text and self.spelling.mode == "123" and not self._touched:
            self.spelling.put("")  # as with a number, typing replaces what was there
        self.cursor = DONE
        self._tap(digit)
        return True

    def text(self, text: str) -> bool:
        """Whoever has a keyboard ends with Enter."""
        self.spelling.put(self.spelling.text + text)
        self.cursor = DONE
        return True

    def notice(self, event: object) -> bool:
        if not (isinstance(event, PhoneText) and event.prompt == self.nav.prompt):
            return False
        self.spelling.put(event.text)
        self.cursor = DONE
        self._done()
        return True

    def tick(self) -> None:
        self.spelling.settle()

    @property
    def chosen(self) -> str | tuple[str]:
        return self.cursor if self.cursor in self.ring else DONE

    def _tap(self, key: str) -> None:
        self._touched = True
        self.spelling.tap(key)
        self.due = self.nav.clock() + PAUSE

    def _move(self, by: int) -> None:
        self.spelling.settle()
        ring = self.ring
        self.cursor = ring[(ring.index(self.chosen) + by) % len(ring)]

    def _take(self, key: str | tuple[str]) -> None:
        if isinstance(key, tuple):
            self.spelling.put(self.completions[key[0]])
            self.cursor = DONE
        elif key == DONE:
            self._done()
        elif key == SHIFT:
            self.spelling.shift()
        elif key == CLEAR:
            while self.spelling.text:
                self.spelling.erase()
        else:
            self._tap(key)

    def _done(self, rushed: bool = False) -> None:
        if isinstance(chosen := self.chosen, tuple):
            self._take(chosen)
        self.spelling.settle()
        self.finish(self.spelling.text, rushed)


def _legend(key: str, run: str) -> str:
    """What is printed on a key: its letters up to its digit."""
    letters = run[:4].partition(key)[0] if key.isdigit() else run[:4]
    return {" ": "space", "": key}.get(letters, letters)
