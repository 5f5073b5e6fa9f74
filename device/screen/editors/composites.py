"""Values made of values: a list to tick, a mapping with the table's own keys, and one with fixed keys."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace

from device.screen.drawing.model import FightView, Row, View
from device.screen.editors.base import Edit, Editor, ValueRequest, field_item, shown
from device.screen.editors.pick_list import OTHER
from device.screen.menu import Item, ListMenu, Menu, ask_to_discard, brief, item
from device.screen.navigation import Key, Navigator
from rules.errors import Mistake
from rules.schema.kinds import Several
from rules.schema.records import REQUIRED, Keyed, Record, difference
from rules.words import same_as, sentence

DONE, CLEAR, ADD, CHANGE, REMOVE = (("done",), ("clear",), ("add",), ("change",), ("remove",))
QUIET = ("quiet",)


class Composite(Editor, Menu):
    """Back keeps the changes, as Done does, unless they make no sense."""

    held: Any
    _empty: Any

    def __init__(self, nav: Navigator, request: ValueRequest, edit: Edit) -> None:
        super().__init__(nav, request)
        self._edit = edit

    @property
    def unsaved(self) -> bool:
        was = self.request.value if self.request.has_value else self._empty
        return bool(self.held != was)

    def lines(self) -> Iterator[Item]:
        raise NotImplementedError

    def build(self) -> Iterator[Item]:
        yield Item(DONE, Row("Done", mark="go"), self._done)
        yield from self.lines()

    def keys(self) -> list[Key]:
        return [
            *self.choosing(),
            Key("back", "Done", self._leave),
            Key("roll", "Go" if self.request.rush else "Done", self._rush),
        ]

    def ask(self, request: ValueRequest) -> None:
        self._edit(self.nav, request)

    def _done(self) -> None:
        self.finish(self.held)

    def _rush(self) -> None:
        self.finish(self.held, rushed=True)

    def _leave(self) -> None:
        if not self.finish(self.held):
            why, self.nav.message = self.nav.message, ""
            ask_to_discard(self.nav, self, why=why) if self.unsaved else self.nav.back()

    def usual(self, key: str) -> Any:
        usual = self.request.usual
        return usual.get(key, REQUIRED) if isinstance(usual, dict) else REQUIRED


class TickList(Composite):
    """The order of ticking is the order of the list."""

    def __init__(self, nav: Navigator, request: ValueRequest, edit: Edit) -> None:
        super().__init__(nav, request, edit)
        assert isinstance(request.inner, Several)
        self._empty = []
        self.held = list(request.value if request.has_value else ())
        self._one = ValueRequest(
            request.title, request.inner.kind, REQUIRED, request.draft, self, self._add, request.suggest
        )
        self.repeats = request.inner.repeats
        self._offered = {pick.value: pick.label for pick in self._one.picks()}
        self._offered |= {
            each: shown(self._one.kind, each) for each in self.held if each not in self._offered
        }
        if self._one.is_people and request.draft and not self.repeats:
            self.point_at(("value", next(iter(self.held or request.draft.state.foes()), None)))

    def lines(self) -> Iterator[Item]:
        for value, label in self._offered.items():
            row = Row(label, mark="unticked")
            if value in self.held:
                places = (str(place) for place, each in enumerate(self.held, 1) if each == value)
                row = replace(row, value=brief(", ".join(places), 20), mark="ticked")
            yield Item(("value", value), row, partial(self._tick, value))
        if self.repeats or not self._one.is_closed:
            label = "One of them again…" if self._one.is_closed else "Something else…"
            yield Item(OTHER, Row(label), partial(self.ask, replace(self._one, suggest=None)))
        yield Item(CLEAR, Row("Untick all"), self.held.clear)

    def build(self) -> Iterator[Item]:
        """Done comes last, so that people keep the digits of their seats."""
        done, *lines = super().build()
        return iter((*lines, done))

    def view(self) -> View:
        """Where the order matters, people are listed with their places."""
        cards = self.cards(self._offered if self._one.is_people and not self.repeats else (), self.digit_of)
        ticked = tuple(replace(card, ticked=card.name in self.held) for card in cards)
        return (
            FightView(ticked, self.rows(len(cards)), self.cursor, picking=True) if cards else super().view()
        )

    def keys(self) -> list[Key]:
        """Where Done begins the action, Back must not."""
        if not self.request.final:
            return super().keys()
        go = Key("roll", "Go", self._done) if self.nav.has("roll") else Key("ok", "Go", self._done, hold=True)
        return [*self.choosing("Tick"), Key("back", "Back", self.nav.back), go]

    def _tick(self, value: Any) -> None:
        if value in self.held:
            self.held[:] = [each for each in self.held if each != value]
        else:
            self.held.append(value)

    def _add(self, value: Any) -> None:
        self._offered.setdefault(value, shown(self._one.kind, value))
        self.held += [value] * (self.repeats or value not in self.held)


class RecordEditor(Composite):
    def __init__(self, nav: Navigator, request: ValueRequest, edit: Edit) -> None:
        super().__init__(nav, request, edit)
        assert isinstance(request.inner, Record)
        self._record, self._shows_all = request.inner, False
        self._empty = self._record.defaults()
        self.held = dict(request.value if request.has_value else self._empty)

    def lines(self) -> Iterator[Item]:
        for name, field in self._record.fields.items():
            if field.quiet and not self._shows_all:
                continue
            done = partial(self.held.__setitem__, name)
            asked = ValueRequest.of(field, self.held[name], self.request.draft, self, done)
            yield field_item(self, replace(asked, usual=self.usual(name)), name, self._edit)
        if not self._shows_all and any(field.quiet for field in self._record.fields.values()):
            yield item("Book-keeping…", partial(setattr, self, "_shows_all", True), key=QUIET)

    def finish(self, value: Any, rushed: bool = False) -> bool:
        """A part that follows from another, as a condition's length does from its turns, follows here too."""
        if self.request.has_value:
            with suppress(Mistake):  # told below
                people = self.request.draft.state.sheets if self.request.draft else ()
                value = self._record.patch(self.request.value, difference(self.request.value, value), people)
        return super().finish({name: each for name, each in value.items() if each is not REQUIRED}, rushed)


class KeyedEditor(Composite):
    def __init__(self, nav: Navigator, request: ValueRequest, edit: Edit) -> None:
        super().__init__(nav, request, edit)
        assert isinstance(request.inner, Keyed)
        self._keyed = request.inner
        self._empty = {}
        self.held = dict(request.value if request.has_value else ())

    def lines(self) -> Iterator[Item]:
        for key, value in self.held.items():
            row = field_item(self, self._entry(key), key, self._edit).row
            row = (
                replace(row, value=shown(self._keyed.values, value), mark="") if "ticked" in row.mark else row
            )
            yield Item(("key", key), row, partial(self._open, key))
        yield Item(ADD, Row("Add…"), self._add)

    def _label(self, key: str) -> str:
        return sentence(self._keyed.keys.show(key))

    def _open(self, key: str) -> None:
        ways = [
            item("Change", partial(self._change, key), shown(self._keyed.values, self.held[key]), CHANGE),
            item("Remove", partial(self._remove, key), key=REMOVE),
        ]
        self.nav.open(ListMenu(self.nav, self._label(key), lambda: ways))

    def _add(self) -> None:
        unused = [each for each in self.request.suggestions() if each not in self.held]
        title = f"{self.title}: add"
        asked = ValueRequest(title, self._keyed.keys, REQUIRED, self.request.draft, self, self._change)
        self.ask(replace(asked, suggest=lambda _: unused, closed=self.request.closed))

    def _change(self, key: str) -> None:
        self.ask(self._entry(same_as(key, self.held)))

    def _entry(self, key: str) -> ValueRequest:
        value, done = self.held.get(key, REQUIRED), partial(self.held.__setitem__, key)
        kind, draft = self._keyed.values, self.request.draft
        return ValueRequest(self._label(key), kind, value, draft, self, done, usual=self.usual(key))

    def _remove(self, key: str) -> None:
        del self.held[key]
        self.nav.back()
