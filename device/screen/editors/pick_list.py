"""One value from a list."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from device.screen.drawing.model import Row
from device.screen.editors.base import Editor, ValueRequest, shown
from device.screen.menu import Item, Menu
from device.screen.navigation import Key, Navigator, Screen
from rules.dice.expressions import SIDES
from rules.dice.notation import Notation, Sides, common_dice
from rules.schema.kinds import Choice, Flag, Kind, Maybe, Person, Words
from rules.words import sentence

OTHER = ("other",)


def is_closed(kind: Kind) -> bool:
    return isinstance(kind, Choice | Flag | Sides | Person)


def choices(request: ValueRequest) -> list[Any]:
    """People keep the party screen's order, and so its digits."""
    match request.inner:
        case Choice(names):
            return list(names)
        case Flag():
            return [True, False]
        case Sides():
            return list(SIDES)
        case Person():
            return list(request.play.sheets)
        case Words() as kind:
            known = request.suggestions() or (common_dice(None) if isinstance(kind, Notation) else [])
            return list(dict.fromkeys([*known, request.value] if known and request.has_value else known))
    return []


def row_for(request: ValueRequest, value: Any) -> Row:
    kind, play = request.inner, request.play
    if not isinstance(kind, Person):
        label = shown(kind, value)
        return Row(label if type(kind) is Words else sentence(label))
    sheet = play.sheets[value]
    out = (
        "dead" if play.game.is_dead(sheet) else "defeated" if sheet.defeated else "away" if sheet.away else ""
    )
    return Row(value, out or ("NPC" if sheet.npc else ""))


class PickList(Editor, Menu):
    def __init__(self, nav: Navigator, request: ValueRequest, other: Callable[[], Screen]) -> None:
        """`other` makes the editor for a value that is not listed."""
        super().__init__(nav, request)
        self._free_editor = other
        if request.option or not request.secret:  # ahead of the form, the value is only the default
            self.point_at(("value", request.value if request.has_value else self._likeliest()))

    def _likeliest(self) -> str | None:
        """Someone on the other side, if a person is wanted."""
        play = self.request.play
        if not (isinstance(self.request.kind, Person) and play.who):
            return None
        standing = [
            name for name, each in play.sheets.items() if each.present and not play.game.is_dead(each)
        ]
        others = [name for name in standing if play.sheets[name].npc != play.me.npc]
        # Foes join last, after any mounts; of "Wolf 1" to "Wolf 3", the first.
        kind = others[-1].rstrip("0123456789") if others and not play.me.npc else ""
        return next((name for name in others if name.startswith(kind)), None)

    def build(self) -> Iterator[Item]:
        request, values = self.request, choices(self.request)
        none = [Item(("value", None), Row("None"), partial(self._take, None))]
        none = none if isinstance(request.kind, Maybe) else []
        if not isinstance(request.inner, Person):
            yield from none
        yield from (
            Item(("value", each), row_for(request, each), partial(self._take, each)) for each in values
        )
        if isinstance(request.inner, Person):
            yield from none
        if not is_closed(request.inner):
            yield Item(OTHER, Row("Something else…" if values else "Change…"), self._other)

    def keys(self) -> list[Key]:
        return [*super().keys(), *self.shortcuts(self._rush)]

    def _take(self, value: Any) -> None:
        self.finish(value)

    def _rush(self) -> None:
        match self.items[self.cursor].key:
            case ("value", value):
                self.finish(value, rushed=True)
            case _:
                self._other()

    def _other(self) -> None:
        self.nav.open(self._free_editor())
