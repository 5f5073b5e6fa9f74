"""One value from a list."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from device.screen.drawing.model import FightView, MenuView, Row, View
from device.screen.editors.base import Editor, ValueRequest
from device.screen.menu import Item, Menu
from device.screen.navigation import Key, Navigator, Screen
from device.table.shown import Pick
from rules.engine.display import Tone
from rules.schema.kinds import Maybe, Words

OTHER = ("other",)


class PickList(Editor, Menu):
    def __init__(
        self, nav: Navigator, request: ValueRequest, other: Callable[[], Screen], picks: Sequence[Pick]
    ) -> None:
        """`other` makes the editor for a value that is not listed."""
        super().__init__(nav, request)
        self.free_editor, self.picks = other, picks
        self.point_at_likeliest()

    def point_at_likeliest(self) -> None:
        request = self.request
        if request.option and request.draft:  # ahead of the form, the value is only the default
            self.point_at(("value", request.draft.likeliest(request.option)))
        elif request.has_value and not request.secret:
            self.point_at(("value", request.value))

    def line(self, pick: Pick) -> Item:
        note = pick.note or pick.group_value
        return Item(("value", pick.value), Row(pick.label, note), partial(self.take, pick.value))

    def build(self) -> Iterator[Item]:
        request, people = self.request, self.request.is_people
        none = [Item(("value", None), Row("None"), partial(self.take, None))]
        none = none if isinstance(request.kind, Maybe) else []
        yield from () if people else none
        yield from map(self.line, self.picks)
        yield from none if people else ()
        if not request.is_closed:
            yield Item(OTHER, Row("Something else…" if self.picks else "Change…"), self._other)

    def note(self) -> tuple[str, Tone]:
        return "" if self.items else "There is none to choose", "neutral"

    def view(self) -> View:
        """A secret choice shows no cursor. People are shown as they stand."""
        if self.hidden:
            return MenuView(self.rows(), 0, "Secret: hold up to see the cursor", blind=True)
        cards = self.cards((pick.value for pick in self.picks if self.request.is_people), self.digit_of)
        return FightView(cards, self.rows(len(cards)), self.cursor, picking=True) if cards else super().view()

    def keys(self) -> list[Key]:
        """A list may leave out what is secret, so even a closed one can be typed past."""
        rest = self.nav.has("rest")
        typing = [Key("rest" if rest else "ok", "Type", self._other, not rest)] * self.can_type
        return [*super().keys(), *self.shortcuts(self._rush), *typing]

    @property
    def can_type(self) -> bool:
        return isinstance(self.request.inner, Words) and not self.request.is_people

    def take(self, value: Any) -> None:
        self.finish(value)

    def _rush(self) -> None:
        match self.items[self.cursor].key if self.items else None:
            case ("value", value):
                self.finish(value, rushed=True)
            case _ if self.items:
                self.choose(self.cursor)

    def _other(self) -> None:
        self.nav.open(self.free_editor())
