"""One value from a list too long to scroll: found by typing, or by its group, with recent ones first."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from device.screen.editors.base import ValueRequest
from device.screen.editors.pick_list import OTHER, PickList
from device.screen.editors.spelling import LETTERS
from device.screen.menu import NUMBERED, Item, ListMenu, item
from device.screen.navigation import Key, Navigator, Screen
from device.table.shown import Pick
from rules.engine.display import Tone

BY_GROUP, BY_LETTER = ("by group",), ("by letter",)
LONGEST_QUERY = 16
KEY_OF = {letter: key for key, run in LETTERS.items() for letter in run if letter.isalnum()}


@cache
def plain(label: str) -> str:
    """In lower case, without accents."""
    return "".join(
        each for each in unicodedata.normalize("NFKD", label.lower()) if not unicodedata.combining(each)
    )


def found(picks: Sequence[Pick], query: str) -> list[Pick]:
    """A digit stands for any letter of its key. A name may be begun at any word, and any word cut short."""
    letters = [f"[{re.escape(LETTERS.get(each, each))}]" for each in query]
    whole, cut_short = (re.compile(r"\b" + gap.join(letters)) for gap in (r"\W*", r"(?:\w*\W+)*?"))

    def closeness(pick: Pick) -> tuple[bool, int, int]:
        run = whole.search(plain(pick.label))
        return not pick.recent, bool(run.start()) if run else 2, len(pick.label)

    return sorted((pick for pick in picks if cut_short.search(plain(pick.label))), key=closeness)


def pick_list(
    nav: Navigator, request: ValueRequest, other: Callable[[], Screen], picks: Sequence[Pick]
) -> PickList:
    return (Finder if len(picks) > NUMBERED and not request.is_people else PickList)(
        nav, request, other, picks
    )


class Finder(PickList):
    wants_text = True
    query = ""

    def point_at_likeliest(self) -> None:
        """The recent ones are at the top already."""

    def build(self) -> Iterator[Item]:
        if self.query:
            yield from map(self.line, found(self.picks, self.query))
            return
        yield from (self.line(pick) for pick in self.picks if pick.recent)
        groups = [pick.group for pick in sorted(self.picks, key=lambda pick: pick.rank) if pick.group]
        if len(set(groups)) > 1:
            noun = next(pick.grouped_by for pick in self.picks if pick.group).lower() or "group"
            yield item(f"By {noun}…", partial(self._divide, groups, lambda pick: pick.group), key=BY_GROUP)
        if len(initials := sorted(set(map(initial, self.picks)))) > 1:
            yield item("By first letter…", partial(self._divide, initials, initial), key=BY_LETTER)
        yield from (each for each in super().build() if each.key in (OTHER, ("value", None)))
        yield from (
            self.line(pick) for pick in sorted(self.picks, key=lambda pick: pick.label) if not pick.recent
        )

    def note(self) -> tuple[str, Tone]:
        if self.query:
            return (
                f"Typed {self.query}: {len(self.items) or 'nothing'} found",
                "neutral" if self.items else "warn",
            )
        return "Type a name, with one key for each letter" if self.nav.has_keypad else "", "neutral"

    def keys(self) -> list[Key]:
        keys = super().keys()
        if not self.query:
            return keys
        return [*(key for key in keys if key.button != "back"), Key("back", "Erase", self._erase)]

    def digit_of(self, place: int) -> str:
        return ""

    def digit(self, digit: str) -> bool:
        return self.text(digit)

    def text(self, text: str) -> bool:
        self._seek((self.query + re.sub(r"[\W_0]", "", plain(text)))[:LONGEST_QUERY])
        return True

    def _erase(self) -> None:
        self._seek(self.query[:-1])

    def _seek(self, query: str) -> None:
        self.query, self.cursor = query, 0
        self.refresh()

    def _divide(self, parts: list[str], part_of: Callable[[Pick], str]) -> None:
        def show(part: str) -> None:
            picks = sorted(
                (pick for pick in self.picks if part_of(pick) == part), key=lambda pick: pick.label
            )
            self.nav.open(pick_list(self.nav, self.request, self.free_editor, picks))

        lines = [item(part, partial(show, part)) for part in dict.fromkeys(parts)]
        self.nav.open(ListMenu(self.nav, self.title, lambda: lines))


def initial(pick: Pick) -> str:
    return plain(pick.label)[:1].upper()
