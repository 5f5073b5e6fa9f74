"""Finding Bluetooth dice, telling which is which, and saying whose each is."""

from collections.abc import Iterator
from functools import partial

from device.screen.drawing.model import Row
from device.screen.menu import Dialog, Item, Menu, item
from device.screen.navigation import Navigator
from device.table import shown
from device.table.commands import BlinkDie, FindDice, ForgetDie
from rules.engine.display import Tone

TITLE = "Bluetooth dice"
FIND = ("find",)


def open_dice(nav: Navigator) -> None:
    if not nav.table:
        nav.open(Dialog(nav, TITLE, "Start a campaign first, so that the dice have players to go to."))
        return
    nav.open(DiceMenu(nav))
    if not nav.view.bluetooth().dice:
        nav.do(FindDice())


class DiceMenu(Menu):
    title = TITLE

    def build(self) -> Iterator[Item]:
        nav = self.nav
        yield item("Find dice", partial(nav.do, FindDice()), key=FIND)
        for die in nav.view.bluetooth().dice:
            row = Row(f"{die.kind} {die.name}", die.state, die.whose)
            yield Item(die.id, row, partial(self._open, die.id))

    def _open(self, id: int) -> None:
        self.nav.open(DieMenu(self.nav, id))

    def note(self) -> tuple[str, Tone]:
        dice = self.nav.view.bluetooth()
        if dice.trouble:
            return f"{dice.trouble}. See: trayside doctor", "warn"
        return "Looking. Shake each die awake" if dice.searching else "", "neutral"


class DieMenu(Menu):
    """Blinking comes first, then everyone whom it can be given to."""

    def __init__(self, nav: Navigator, id: int) -> None:
        super().__init__(nav)
        self._id = id

    @property
    def _die(self) -> shown.BluetoothDie | None:
        return next((die for die in self.nav.view.bluetooth().dice if die.id == self._id), None)

    def build(self) -> Iterator[Item]:
        if not (die := self._die):
            yield item("Back", self.nav.back)
            return
        self.title = f"{die.kind} {die.name}"
        for line in die.items:
            for each in line.items or (line,):
                row = Row(
                    each.label, mark="" if each.ticked is None else "ticked" if each.ticked else "unticked"
                )
                yield Item(each.key, row, partial(self._do, each))

    def _do(self, line: shown.Item) -> None:
        assert line.command
        self.nav.do(line.command)
        if isinstance(line.command, ForgetDie):
            self.nav.notify("Forgotten. Find dice brings it back")
        if not isinstance(line.command, BlinkDie):
            self.nav.back()

    def note(self) -> tuple[str, Tone]:
        die = self._die
        if not die:
            return "It is no longer in the list", "warn"
        return (
            f"{'Away' if die.away else f'Battery: {die.state}'}. Whose is it?",
            "warn" if die.low or die.away else "neutral",
        )
