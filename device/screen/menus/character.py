"""What one character or a whole side can do, and one character's sheet."""

from device.screen.cards import drawn
from device.screen.drawing.model import Section, SheetView, View
from device.screen.menu import brief
from device.screen.menus.lines import LinesMenu
from device.screen.navigation import Key, Navigator, Screen
from device.table.shown import Item
from rules.engine.report import Step

GROUPS = {"everyone": "party", "foes": "foes"}
MOST_LETTERS = 2000


def character_menu(nav: Navigator, name: str) -> LinesMenu:
    return LinesMenu(nav, name, lambda: nav.view.character_menu(name), (name,))


def group_menu(nav: Navigator, line: Item) -> LinesMenu:
    return LinesMenu(nav, line.label.rstrip("…"), lambda: nav.view.everyone_menu(GROUPS[line.key]))


class SheetScreen(Screen):
    def __init__(self, nav: Navigator, name: str) -> None:
        super().__init__(nav)
        self.name = self.title = name
        self.about = (name,)

    def view(self) -> View:
        sheet = self.nav.view.sheet(self.name)
        sections = tuple(
            Section(each.heading, tuple((name, brief(value, MOST_LETTERS)) for name, value in each.pairs))
            for each in sheet.sections
        )
        return SheetView(drawn(sheet.card), sections, self.page)

    def keys(self) -> list[Key]:
        correct = Item("set", "Correct", Step("set", (self.name,)), form=True)
        return [self.more(), Key("ok", correct.label, lambda: self.nav.take(correct)), *super().keys()]
