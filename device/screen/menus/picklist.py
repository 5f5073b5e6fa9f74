"""One value from a list."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from device.screen.drawing.model import Row
from device.screen.menus.asked import Asked, Editor, shown
from device.screen.menus.menu import Item, Menu
from device.screen.menus.screen import Key
from rules.dice.expressions import SIDES
from rules.dice.notation import Notation, Sides, common_dice
from rules.schema.kinds import Choice, Flag, Kind, Maybe, Person, Words
from rules.words import sentence

if TYPE_CHECKING:
    from device.screen.menus.console import Console

OTHER = ("other",)


def is_closed(kind: Kind) -> bool:
    return isinstance(kind, Choice | Flag | Sides | Person)


def choices(asked: Asked) -> list[Any]:
    """People keep the party screen's order, and so its digits."""
    match asked.inner:
        case Choice(names):
            return list(names)
        case Flag():
            return [True, False]
        case Sides():
            return list(SIDES)
        case Person():
            return list(asked.play.sheets)
        case Words() as kind:
            known = asked.suggestions() or (common_dice(None) if isinstance(kind, Notation) else [])
            return list(dict.fromkeys([*known, asked.value] if known and asked.has_value else known))
    return []


def row_for(asked: Asked, value: Any) -> Row:
    kind, play = asked.inner, asked.play
    if not isinstance(kind, Person):
        label = shown(kind, value)
        return Row(label if type(kind) is Words else sentence(label))
    sheet = play.sheets[value]
    out = (
        "dead" if play.game.is_dead(sheet) else "defeated" if sheet.defeated else "away" if sheet.away else ""
    )
    return Row(value, out or ("NPC" if sheet.npc else ""))


class PickList(Editor, Menu):
    def __init__(self, console: "Console", asked: Asked) -> None:
        super().__init__(console, asked)
        if asked.option or not asked.secret:  # ahead of the form, the value is only the default
            self.point_at(("value", asked.value if asked.has_value else self._likeliest()))

    def _likeliest(self) -> str | None:
        """Someone on the other side, if a person is wanted."""
        play = self.asked.play
        if not (isinstance(self.asked.kind, Person) and play.who):
            return None
        standing = [
            name for name, each in play.sheets.items() if each.present and not play.game.is_dead(each)
        ]
        others = [name for name in standing if play.sheets[name].npc != play.me.npc]
        # Foes join last, after any mounts; of "Wolf 1" to "Wolf 3", the first.
        kind = others[-1].rstrip("0123456789") if others and not play.me.npc else ""
        return next((name for name in others if name.startswith(kind)), None)

    def build(self) -> Iterator[Item]:
        asked, values = self.asked, choices(self.asked)
        none = [Item(("value", None), Row("None"), partial(self._take, None))]
        none = none if isinstance(asked.kind, Maybe) else []
        if not isinstance(asked.inner, Person):
            yield from none
        yield from (Item(("value", each), row_for(asked, each), partial(self._take, each)) for each in values)
        if isinstance(asked.inner, Person):
            yield from none
        if not is_closed(asked.inner):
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
        from device.screen.menus.editors import free_editor  # which also opens lists

        self.console.open(free_editor(self.console, self.asked))
