"""What belongs to no one character."""

from collections.abc import Iterator
from functools import partial

from device.screen.drawing.model import Row
from device.screen.hardware.box_menu import box_menu
from device.screen.menu import Item, Menu, item
from device.screen.menus.campaigns import campaigns_menu
from device.screen.menus.history import History
from device.screen.menus.offers import REDO
from device.screen.menus.start_action import launch, refusal_of, set_up
from device.screen.navigation import Key
from rules.engine.display import Tone
from rules.engine.report import Step

HISTORY, UNDO = ("history",), ("undo",)
SECRET = "secret"
FIRST = ("add", "start_scene", "next_turn", "end_scene", SECRET, "roll")


class TableMenu(Menu):
    title = "The table"

    def build(self) -> Iterator[Item]:
        nav, table = self.nav, self.nav.seated
        others = [
            name
            for name, action in table.game.actions.items()
            if action.who == "nobody" and name not in FIRST
        ]
        yield item("History", lambda: nav.open(History(nav)), key=HISTORY)
        yield from map(self._action, FIRST)
        yield item("Undo", table.undo, key=UNDO)
        yield item("Redo", table.redo, key=REDO)
        yield from map(self._action, others)
        yield item("Campaigns", lambda: nav.open(campaigns_menu(nav)))
        yield item("Box", lambda: nav.open(box_menu(nav)))

    def _action(self, name: str) -> Item:
        nav, table = self.nav, self.nav.seated
        label = table.game.actions[name].label
        if name == SECRET:
            row = Row(label, mark="ticked" if table.state.secret else "unticked")
            return Item(name, row, partial(launch, nav, Step(name)))
        row = Row(label, mark="refused" if refusal_of(table, name, "") else "")
        return Item(name, row, partial(set_up, nav, name, ()))

    def keys(self) -> list[Key]:
        on_toggle = self.items[self.cursor].key == SECRET
        options = Key("ok", "Options", partial(set_up, self.nav, SECRET, ()), hold=True)
        return [*super().keys(), options] if on_toggle else super().keys()

    def note(self) -> tuple[str, Tone]:
        chosen = self.items[self.cursor]
        return refusal_of(
            self.nav.seated, str(chosen.key), ""
        ) if chosen.row.mark == "refused" else "", "warn"
