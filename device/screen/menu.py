"""Choosing among lines: by cursor, or by the keypad's digits.

A digit always means the same line. The first nine are 1 to 9, the next nine 01 to 09, and then 001 to 009.
"""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from device.screen.drawing.model import Line, MenuView, QuestionView, Row, View
from device.screen.navigation import Key, Navigator, Screen
from device.table import shown
from rules.engine.display import Tone

LINES, NUMBERED = 9, 27
DISCARD, SAVE = ("discard",), ("save",)
LONGEST_TEXT, LONGEST_NAME = 300, 16


class Item(Struct, frozen=True):
    """`key` says what the line stands for, whatever its wording."""

    key: object
    row: Row
    run: Callable[[], None]
    line: shown.Item | None = None  # the table's line that it shows, if any


def item(label: str, run: Callable[[], None], value: str = "", key: object = None) -> Item:
    return Item(label if key is None else key, Row(label, value), run)


def brief(text: str, longest: int = LONGEST_TEXT) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def curt(text: str, names: Iterable[str]) -> str:
    """A long name would crowd out the rest."""
    for name in names:
        if len(name) > LONGEST_NAME:
            text = text.replace(name, brief(name, LONGEST_NAME))
    return text


class Menu(Screen):
    jumps = True  # Next moves on by nine lines

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.cursor = 0
        self._zeros = 0
        self._items: list[Item] | None = None

    def build(self) -> Iterable[Item]:
        raise NotImplementedError

    def note(self) -> tuple[str, Tone]:
        return "", "neutral"

    @property
    def items(self) -> list[Item]:
        if self._items is None:
            self._items = list(self.build())
            self.cursor = max(0, min(self.cursor, len(self._items) - 1))
        return self._items

    def refresh(self) -> None:
        self._items = None

    def point_at(self, key: object) -> None:
        self.cursor = next((place for place, each in enumerate(self.items) if each.key == key), self.cursor)

    def digit_of(self, place: int) -> str:
        return (
            "0" * (place // LINES) + str(place % LINES + 1)
            if self.nav.has_keypad and place < NUMBERED
            else ""
        )

    def rows(self, start: int = 0) -> tuple[Row, ...]:
        return tuple(
            replace(each.row, digit=digit) if (digit := self.digit_of(place)) else each.row
            for place, each in enumerate(self.items[start:], start)
        )

    def view(self) -> View:
        text, tone = self.note()
        return MenuView(self.rows(), self.cursor, brief(text), tone)

    def choosing(self, label: str = "Choose") -> list[Key]:
        count = len(self.items)
        keys = [Key("ok", label, lambda: self.choose(self.cursor))] if count else []
        if count > 1:
            keys += [Key("up", "Move", partial(self._move, -1)), Key("down", "Move", partial(self._move, 1))]
        if count > LINES and self.jumps:
            keys.append(Key("next", "Skip", self._jump))
        return keys

    def keys(self) -> list[Key]:
        return [*self.choosing(), *super().keys()]

    def digit(self, digit: str) -> bool:
        zeros, self._zeros = self._zeros, 0
        place = zeros * LINES + (int(digit) or LINES + 1) - 1
        if place >= min(len(self.items), NUMBERED):
            return False
        if digit == "0":
            self._zeros, self.cursor = zeros + 1, place
        else:
            self.choose(place)
        return True

    def choose(self, place: int) -> None:
        self.cursor, self._zeros, chosen = place, 0, self.items[place]
        self.refresh()
        chosen.run()

    def _move(self, by: int) -> None:
        self.cursor, self._zeros = (self.cursor + by) % len(self.items), 0

    def _jump(self) -> None:
        following = self.cursor // LINES * LINES + LINES
        self.cursor, self._zeros = following if following < len(self.items) else 0, 0


class ListMenu(Menu):
    """A menu that needs no class of its own."""

    def __init__(
        self, nav: Navigator, title: str, build: Callable[[], Iterable[Item]], note: str = ""
    ) -> None:
        super().__init__(nav)
        self.title, self._build, self._note = title, build, note

    def build(self) -> Iterable[Item]:
        return self._build()

    def note(self) -> tuple[str, Tone]:
        return self._note, "neutral"


class Dialog(Menu):
    """A question, or with one answer a notice."""

    def __init__(
        self,
        nav: Navigator,
        title: str,
        question: str,
        answers: Iterable[Item] = (),
        lines: Iterable[Line] = (),
        tone: Tone = "neutral",
    ) -> None:
        super().__init__(nav)
        self.title, self.question, self.lines, self.tone = title, question, tuple(lines), tone
        self._answers = list(answers) or [item("OK", nav.back)]

    def build(self) -> Iterable[Item]:
        return self._answers

    def view(self) -> View:
        return QuestionView(self.question, self.lines, self.rows(), self.cursor, self.tone, self.page)

    def keys(self) -> list[Key]:
        return [*super().keys(), self.more()]


def ask_to_discard(
    nav: Navigator, edited: Screen, save: Callable[[], None] | None = None, why: str = ""
) -> None:
    def discard() -> None:
        nav.back_to(edited)
        nav.back()

    def keep() -> None:
        nav.back_to(edited)
        if save:
            save()

    answers = [item("Keep editing", nav.back), item("Discard them", discard, key=DISCARD)]
    saving = [item("Save", keep, key=SAVE)] if save else []
    nav.open(
        Dialog(nav, edited.title, why or "The changes are not saved yet", [*saving, *answers], tone="warn")
    )
