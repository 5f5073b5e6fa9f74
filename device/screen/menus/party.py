"""The home screen."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from device.screen.drawing.model import Card, PartyView, Row, View
from device.screen.menu import Item, Menu, item
from device.screen.menus.character import CharacterMenu, card, everyone_menu
from device.screen.menus.start_action import (
    NEXT_TURN,
    home_keys,
    launch,
    quick_start,
    set_up,
    usual,
)
from device.screen.menus.table_menu import TableMenu
from device.screen.navigation import Key, Navigator
from rules.engine.report import Report

EVERYONE = ("everyone",)


class PartyScreen(Menu):
    idle = True
    jumps = False

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self._cards: list[Card] | None = None
        self._cast = self._who_and_how()
        self.follow(None)

    def _who_and_how(self) -> tuple[object, ...]:
        return set(self.nav.seated.state.sheets), self.nav.seated.game

    def follow(self, report: Report | None) -> bool:
        """Moves to whoever is likeliest to act next. True if the people and the rules are as they were."""
        self.refresh()
        state = self.nav.seated.state
        if name := (state.scene and state.scene.turn) or (
            report and len(report.step.who) == 1 and report.step.who[0]
        ):
            self.cursor = list(state.sheets).index(name) if name in state.sheets else 0
        before, self._cast = self._cast, self._who_and_how()
        return before == self._cast

    def refresh(self) -> None:
        super().refresh()
        self._cards, self.title = None, self.nav.seated.name

    def build(self) -> Iterator[Item]:
        nav, state = self.nav, self.nav.seated.state
        for name in state.sheets:
            yield Item(("who", name), Row(name), partial(self._open_character, name))
        if not state.sheets:
            yield item("Add a character", partial(set_up, nav, "add", ()))
        yield item("Everyone", lambda: nav.open(everyone_menu(nav)), key=EVERYONE)
        if state.scene and not nav.has("next"):
            yield item("Next turn", partial(launch, nav, NEXT_TURN), key=NEXT_TURN)

    def view(self) -> View:
        table = self.nav.seated
        if self._cards is None:
            self._cards = [card(table.game, table.state, name) for name in table.state.sheets]
        rows = self.rows(len(self._cards))
        cards = tuple(replace(each, digit=self.digit_of(place)) for place, each in enumerate(self._cards))
        return PartyView(cards, rows, self.cursor)

    def keys(self) -> list[Key]:
        nav, table = self.nav, self.nav.seated
        keys = [*self.choosing("Act"), Key("back", "Menu", self._open_table_menu), *home_keys(nav)]
        match self.items[self.cursor].key:
            case ("who", str(name)):
                step = usual(table, name)
                keys.append(
                    Key("roll", table.game.actions[step.action].label, partial(quick_start, nav, step))
                )
        return keys

    def _open_character(self, name: str) -> None:
        self.nav.open(CharacterMenu(self.nav, name))

    def _open_table_menu(self) -> None:
        self.nav.open(TableMenu(self.nav))
