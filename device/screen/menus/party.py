"""The home screen."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from device.screen.cards import drawn, wheel_of
from device.screen.drawing.model import Line, PartyView, Row, View
from device.screen.hardware.box_menu import box_menu
from device.screen.menu import Dialog, Item, Menu, item
from device.screen.menus.character import character_menu
from device.screen.menus.lines import LinesMenu, items_for
from device.screen.menus.result import FightScreen
from device.screen.menus.start_action import home_keys
from device.screen.navigation import Key, Navigator
from device.table import shown
from device.table.viewer import GM
from rules.engine.report import alone

FIGHT, NOTES, WAITING = ("fight",), ("notes",), ("waiting",)


def table_menu(nav: Navigator) -> Menu:
    box = Item("Box", Row("Box", mark="go"), lambda: nav.open(box_menu(nav)))
    return LinesMenu(nav, "The table", lambda: nav.view.table_menu(), extra=[box])


class NotesScreen(Dialog):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav, "Notes", "")

    def refresh(self) -> None:
        self.lines = tuple(Line(note.text, "Secret" * note.secret) for note in self.nav.view.notes())

    def keys(self) -> list[Key]:
        return [
            *super().keys(),
            *self.nav.look_key(any(note.secret for note in self.nav.host.view(GM).notes())),
        ]


class PartyScreen(Menu):
    idle = True
    jumps = False

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.follow(move=bool(nav.seated.state.scene))

    def follow(self, move: bool) -> None:
        """With `move`, the cursor goes to whoever is likeliest to act next."""
        self.refresh()
        state, latest = self.nav.seated.state, self.nav.seated.latest
        acted = alone(latest.step.who) if latest else ""
        if move and (name := (state.scene and state.scene.turn) or acted):
            self.cursor = list(state.sheets).index(name) if name in state.sheets else 0

    def refresh(self) -> None:
        super().refresh()
        self.title = self.nav.seated.name

    def build(self) -> Iterator[Item]:
        nav, view = self.nav, self.nav.view
        cards = view.cards()
        for card in cards:
            yield Item(("who", card.name), Row(card.name), partial(self._open_character, card.name))
        if not cards:
            yield from items_for(nav, view.add_buttons())
        everyone = [shown.Item("everyone", "Everyone")] if any(not card.foe for card in cards) else []
        yield from items_for(nav, (*everyone, *view.at_foes()))
        if turning := view.next_turn():
            yield item("The fight", lambda: nav.open(FightScreen(nav)), key=FIGHT)
            yield from items_for(nav, [] if nav.has("next") else [turning])
        for counter in view.counters():
            held = f"{counter.value}/{counter.most}" if counter.most else f"{counter.value:,}"
            row = Row(counter.name, held, wheel=wheel_of(counter))
            yield Item(("counter", counter.name), row, partial(self._open_counter, counter))
        if view.notes():
            yield item("Notes", lambda: nav.open(NotesScreen(nav)), key=NOTES)
        if nav.seated.pending:
            yield item("Back to the throw", self._resume, key=WAITING)

    def view(self) -> View:
        cards = tuple(
            drawn(each, self.digit_of(place), counters=True)
            for place, each in enumerate(self.nav.view.cards())
        )
        return PartyView(cards, self.rows(len(cards)), self.cursor)

    def keys(self) -> list[Key]:
        nav = self.nav
        keys = [
            *self.choosing("Act"),
            Key("back", "Menu", lambda: nav.open(table_menu(nav))),
            *home_keys(nav),
        ]
        whole = nav.host.view(GM)
        keys += nav.look_key(
            any(each.secret for each in whole.counters()) or any(each.secret for each in whole.notes())
        )
        match self.items[self.cursor].key if self.items else None:
            case ("who", str(name)):
                usual = nav.view.usual(name)
                keys.append(Key("roll", usual.word, partial(nav.take, usual)))
        return keys

    def _open_character(self, name: str) -> None:
        self.nav.open(character_menu(self.nav, name))

    def _open_counter(self, counter: shown.Counter) -> None:
        """A secret one can only have been chosen while looking, and is not named after that."""
        usual = counter.usual
        assert usual
        lines = (
            [replace(usual, label="Count one")]
            if counter.secret
            else [usual, replace(usual, key="form", label="Change…", form=True)]
        )
        self.nav.open(
            LinesMenu(self.nav, "A secret counter" if counter.secret else counter.name, lambda: lines)
        )

    def _resume(self) -> None:
        self.nav.set_aside = False
