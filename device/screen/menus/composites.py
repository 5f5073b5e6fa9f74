"""Values made of values: a list to tick, a mapping with the table's own keys, and one with fixed keys."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from device.screen.drawing.model import Row
from device.screen.menus.asked import Asked, Editor, field_item, shown
from device.screen.menus.menu import Item, ListMenu, Menu, item
from device.screen.menus.picklist import OTHER, choices, is_closed, row_for
from device.screen.menus.screen import Key
from rules.schema.kinds import REQUIRED, Keyed, Record, Several
from rules.words import same_as, sentence

if TYPE_CHECKING:
    from device.screen.menus.console import Console

DONE, CLEAR, ADD, CHANGE, REMOVE = (("done",), ("clear",), ("add",), ("change",), ("remove",))


class Composite(Editor, Menu):
    """Back keeps the changes, as Done does, unless they make no sense."""

    held: Any

    def lines(self) -> Iterator[Item]:
        raise NotImplementedError

    def build(self) -> Iterator[Item]:
        yield Item(DONE, Row("Done", mark="go"), self._done)
        yield from self.lines()

    def keys(self) -> list[Key]:
        return [*self.choosing(), Key("back", "Done", self._leave), Key("roll", "Done", self._done)]

    def ask(self, asked: Asked) -> None:
        from device.screen.menus.editors import edit  # which also opens these

        edit(self.console, asked)

    def _done(self) -> None:
        self.finish(self.held)

    def _leave(self) -> None:
        if not self.finish(self.held):
            self.console.back()


class TickList(Composite):
    """The order of ticking is the order of the list."""

    def __init__(self, console: "Console", asked: Asked) -> None:
        super().__init__(console, asked)
        assert isinstance(asked.inner, Several)
        self.held = list(asked.value) if asked.has_value else []
        self._one = Asked(asked.title, asked.inner.kind, REQUIRED, asked.play, self, self._add, asked.suggest)
        self._offered = list(dict.fromkeys([*choices(self._one), *self.held]))

    def lines(self) -> Iterator[Item]:
        for value in self._offered:
            row = replace(row_for(self._one, value), mark="unticked")
            if value in self.held:
                row = replace(row, value=str(self.held.index(value) + 1), mark="ticked")
            yield Item(("value", value), row, partial(self._tick, value))
        if not is_closed(self._one.kind):
            yield Item(OTHER, Row("Something else…"), partial(self.ask, replace(self._one, suggest=None)))
        yield Item(CLEAR, Row("Untick all"), self.held.clear)

    def _tick(self, value: Any) -> None:
        if value in self.held:
            self.held.remove(value)
        else:
            self.held.append(value)

    def _add(self, value: Any) -> None:
        self._offered += [value] * (value not in self._offered)
        self.held += [value] * (value not in self.held)


class RecordEditor(Composite):
    def __init__(self, console: "Console", asked: Asked) -> None:
        super().__init__(console, asked)
        assert isinstance(asked.inner, Record)
        self._record = asked.inner
        self.held = dict(asked.value) if asked.has_value else self._record.defaults()

    def lines(self) -> Iterator[Item]:
        for name, field in self._record.fields.items():
            done = partial(self.held.__setitem__, name)
            yield field_item(self, Asked.of(field, self.held[name], self.asked.play, self, done), name)

    def finish(self, value: Any, rushed: bool = False) -> bool:
        return super().finish({name: each for name, each in value.items() if each is not REQUIRED}, rushed)


class KeyedEditor(Composite):
    def __init__(self, console: "Console", asked: Asked) -> None:
        super().__init__(console, asked)
        assert isinstance(asked.inner, Keyed)
        self._keyed = asked.inner
        self.held = dict(asked.value) if asked.has_value else {}

    def lines(self) -> Iterator[Item]:
        for key, value in self.held.items():
            row = Row(self._label(key), shown(self._keyed.values, value))
            yield Item(("key", key), row, partial(self._open, key))
        yield Item(ADD, Row("Add…"), self._add)

    def _label(self, key: str) -> str:
        return sentence(self._keyed.keys.show(key))

    def _open(self, key: str) -> None:
        ways = [
            item("Change", partial(self._change, key), shown(self._keyed.values, self.held[key]), CHANGE),
            item("Remove", partial(self._remove, key), key=REMOVE),
        ]
        self.console.open(ListMenu(self.console, self._label(key), lambda: ways))

    def _add(self) -> None:
        unused = [each for each in self.asked.suggestions() if each not in self.held]
        title = f"{self.title}: add"
        self.ask(
            Asked(title, self._keyed.keys, REQUIRED, self.asked.play, self, self._change, lambda _: unused)
        )

    def _change(self, key: str) -> None:
        key = same_as(key, self.held)
        value, done = self.held.get(key, REQUIRED), partial(self.held.__setitem__, key)
        self.ask(Asked(self._label(key), self._keyed.values, value, self.asked.play, self, done))

    def _remove(self, key: str) -> None:
        del self.held[key]
        self.console.back()
