"""The home screen, and the buttons that it shares with the result screen."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from device.screen.drawing.model import Card, PartyView, Row, View
from device.screen.menus.character import CharacterMenu, card, everyone_menu
from device.screen.menus.launch import hurry, launch, remembered, rest, set_up
from device.screen.menus.menu import Item, Menu, item
from device.screen.menus.screen import Key
from rules.engine.report import Report, Step
from rules.engine.state import LastChoices

if TYPE_CHECKING:
    from device.screen.menus.console import Console
    from device.table.campaign import Table

NEXT_TURN = Step("next_turn")
EVERYONE = ("everyone",)


def home_keys(console: "Console") -> list[Key]:
    """Without buttons of their own, resting and undoing are holds."""
    table = console.seated
    keys = [
        Key("rest" if console.has("rest") else "ok", "Rest", partial(rest, console), not console.has("rest")),
        Key("undo" if console.has("undo") else "back", "Undo", table.undo, not console.has("undo")),
    ]
    return [*keys, Key("next", "Next", partial(launch, console, NEXT_TURN))] if table.state.scene else keys


def usual(table: "Table", name: str) -> Step:
    """What someone did last on their turn, with their sticky options."""
    game, last = table.game, table.state.habits.get(name, LastChoices()).last
    if last not in game.actions:
        last = game.fight if table.state.scene else next(iter(game.actions))
    return remembered(table, last, (name,))


class PartyScreen(Menu):
    restful = True
    jumps = False

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._cards: list[Card] | None = None
        self._cast = self._who_and_how()
        self.follow(None)

    def _who_and_how(self) -> tuple[object, ...]:
        return set(self.console.seated.state.sheets), self.console.seated.game

    def follow(self, report: Report | None) -> bool:
        """Moves to whoever is likeliest to act next. True if the people and the rules are as they were."""
        self.refresh()
        state = self.console.seated.state
        if name := (state.scene and state.scene.turn) or (
            report and len(report.step.who) == 1 and report.step.who[0]
        ):
            self.cursor = list(state.sheets).index(name) if name in state.sheets else 0
        before, self._cast = self._cast, self._who_and_how()
        return before == self._cast

    def refresh(self) -> None:
        super().refresh()
        self._cards, self.title = None, self.console.seated.name

    def build(self) -> Iterator[Item]:
        console, state = self.console, self.console.seated.state
        for name in state.sheets:
            yield Item(("who", name), Row(name), partial(self._open_character, name))
        if not state.sheets:
            yield item("Add a character", partial(set_up, console, "add", ()))
        yield item("Everyone", lambda: console.open(everyone_menu(console)), key=EVERYONE)
        if state.scene and not console.has("next"):
            yield item("Next turn", partial(launch, console, NEXT_TURN), key=NEXT_TURN)

    def view(self) -> View:
        table = self.console.seated
        if self._cards is None:
            self._cards = [card(table.game, table.state, name) for name in table.state.sheets]
        rows = self.rows(len(self._cards))
        cards = tuple(replace(each, digit=self.digit_of(place)) for place, each in enumerate(self._cards))
        return PartyView(cards, rows, self.cursor)

    def keys(self) -> list[Key]:
        console, table = self.console, self.console.seated
        keys = [*self.choosing("Act"), Key("back", "Menu", self._open_table_menu), *home_keys(console)]
        match self.items[self.cursor].key:
            case ("who", str(name)):
                step = usual(table, name)
                keys.append(Key("roll", table.game.actions[step.action].label, partial(hurry, console, step)))
        return keys

    def _open_character(self, name: str) -> None:
        self.console.open(CharacterMenu(self.console, name))

    def _open_table_menu(self) -> None:
        from device.screen.menus.table_menu import TableMenu  # most evenings start without it

        self.console.open(TableMenu(self.console))
