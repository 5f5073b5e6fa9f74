"""One character: what they can do, and their sheet."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from device.games import AnyGame
from device.screen.drawing.model import Card, Row, Section, SheetView, View
from device.screen.menu import Item, ListMenu, Menu, brief, item
from device.screen.menus.start_action import refusal_of, set_up
from device.screen.navigation import Key, Navigator, Screen
from rules.engine.changes import badges
from rules.engine.display import Tone
from rules.engine.state import State
from rules.schema.kinds import Field, Keyed, Record
from rules.words import sentence

SHEET = ("sheet",)
SHEET_PLACE = 2  # after the test and the attack
_GRAVITY = {"bad": 0, "warn": 1, "good": 2, "neutral": 3}


def card(game: AnyGame, state: State, name: str) -> Card:
    sheet = state.sheets[name]
    worn = sorted(badges(game, state, name), key=lambda badge: _GRAVITY[badge.tone])
    has_turn = bool(state.scene and state.scene.turn == name)
    return Card(name, tuple(game.tracks(sheet)), tuple(worn), "", sheet.npc, not sheet.present, has_turn)


class CharacterMenu(Menu):
    def __init__(self, nav: Navigator, name: str) -> None:
        super().__init__(nav)
        self.name = self.title = name

    def build(self) -> list[Item]:
        nav, table = self.nav, self.nav.seated
        items = [
            Item(
                name,
                Row(action.label, mark="refused" if refusal_of(table, name, self.name) else ""),
                partial(set_up, nav, name, (self.name,)),
            )
            for name, action in table.game.actions.items()
            if action.who != "nobody"
        ]
        items.insert(SHEET_PLACE, item("Sheet", lambda: nav.open(SheetScreen(nav, self.name)), key=SHEET))
        return items

    def note(self) -> tuple[str, Tone]:
        chosen = self.items[self.cursor]
        refused = chosen.row.mark == "refused"
        return refusal_of(self.nav.seated, str(chosen.key), self.name) if refused else "", "warn"


def everyone_menu(nav: Navigator) -> Menu:
    def build() -> Iterator[Item]:
        table = nav.seated
        for name, action in table.game.actions.items():
            if action.who == "group":
                yield item(action.label, partial(set_up, nav, name, table.state.party(), True), key=name)

    return ListMenu(nav, "Everyone", build)


class SheetScreen(Screen):
    def __init__(self, nav: Navigator, name: str) -> None:
        super().__init__(nav)
        self.name = self.title = name

    def view(self) -> View:
        game, state = self.nav.seated.game, self.nav.seated.state
        values = game.whole(state.sheets[self.name])
        fields = [field for field in (*game.sheet.fields.values(), *game.derived_fields()) if not field.quiet]
        nested = [field for field in fields if isinstance(field.kind, Record | Keyed)]
        sections = [Section(field.title, tuple(_pairs(field, values[field.name]))) for field in nested]
        plain = tuple(
            (field.title, field.kind.show(values[field.name])) for field in fields if field not in nested
        )
        sections = [section for section in (*sections, Section("The rest", plain)) if section.pairs]
        return SheetView(card(game, state, self.name), tuple(sections), self.page)

    def keys(self) -> list[Key]:
        correct = Key("ok", "Correct", partial(set_up, self.nav, "set", (self.name,)))
        return [self.more("down"), correct, *super().keys()]


def _pairs(field: Field, value: dict[str, Any]) -> Iterator[tuple[str, str]]:
    kind = field.kind
    for key, each in value.items():
        if isinstance(kind, Record):
            yield kind.fields[key].title, kind.fields[key].kind.show(each)
        elif isinstance(kind, Keyed):
            yield sentence(kind.keys.show(key)), brief(kind.values.show(each))
