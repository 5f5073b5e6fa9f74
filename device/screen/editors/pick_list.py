"""One value from a list."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from device.screen.cards import drawn
from device.screen.drawing.model import FightView, MenuView, Row, View
from device.screen.editors.base import Editor, ValueRequest
from device.screen.menu import Item, Menu
from device.screen.navigation import Key, Navigator, Screen
from rules.schema.kinds import Maybe, Person

OTHER = ("other",)


class PickList(Editor, Menu):
    def __init__(self, nav: Navigator, request: ValueRequest, other: Callable[[], Screen]) -> None:
        """`other` makes the editor for a value that is not listed."""
        super().__init__(nav, request)
        self._free_editor, self.picks = other, request.picks()
        if request.option and request.draft:  # ahead of the form, the value is only the default
            self.point_at(("value", request.draft.likeliest(request.option)))
        elif request.has_value and not request.secret:
            self.point_at(("value", request.value))

    def build(self) -> Iterator[Item]:
        request, people = self.request, isinstance(self.request.inner, Person)
        none = [Item(("value", None), Row("None"), partial(self.take, None))]
        none = none if isinstance(request.kind, Maybe) else []
        yield from () if people else none
        for pick in self.picks:
            yield Item(("value", pick.value), Row(pick.label, pick.note), partial(self.take, pick.value))
        yield from none if people else ()
        if not request.is_closed:
            yield Item(OTHER, Row("Something else…" if self.picks else "Change…"), self._other)

    def view(self) -> View:
        """A secret choice shows no cursor. People are shown as they stand, unless the step is of the past."""
        if self.hidden:
            return MenuView(self.rows(), 0, "Secret: hold up to see the cursor", blind=True)
        draft, table = self.request.draft, self.nav.table
        if not (isinstance(self.request.inner, Person) and draft and table and draft.state is table.state):
            return super().view()
        view = self.nav.view
        cards = tuple(drawn(view.card(pick.value), self.digit_of(n)) for n, pick in enumerate(self.picks))
        return FightView(cards, self.rows(len(cards)), self.cursor, picking=True)

    def keys(self) -> list[Key]:
        return [*super().keys(), *self.shortcuts(self._rush)]

    def take(self, value: Any) -> None:
        self.finish(value)

    def _rush(self) -> None:
        match self.items[self.cursor].key if self.items else None:
            case ("value", value):
                self.finish(value, rushed=True)
            case _ if self.items:
                self.choose(self.cursor)

    def _other(self) -> None:
        self.nav.open(self._free_editor())
