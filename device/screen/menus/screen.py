"""A screen says what it shows and what each button does. The hints and the behaviour come from one list."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from device.events import Button, Light
from device.screen.drawing.model import View

if TYPE_CHECKING:
    from device.screen.menus.console import Console


class Key(Struct, frozen=True):
    """A `paging` key takes its button over while the view has more than one page."""

    button: Button
    label: str
    run: Callable[[], None]
    hold: bool = False
    paging: bool = False


class Screen:
    title = ""
    gathers_digits = False  # the keypad sends whole numbers, each ended by #
    wants_text = False
    counts = False  # up raises a number, and so must a clockwise turn
    tied = False  # it holds something that a change made from a phone would outdate
    restful = False  # nobody is in the middle of anything here
    light: Light = "idle"

    def __init__(self, console: "Console") -> None:
        self.console = console
        self.page = 0

    def view(self) -> View:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [Key("back", "Back", self.console.back)]

    def refresh(self) -> None:
        """It has come to the top, or the table has changed beneath it."""

    def leave(self) -> None:
        """It has been taken off the stack."""

    # Each of these says whether the input meant something here.

    def digit(self, digit: str) -> bool:
        return False

    def number(self, digits: str) -> bool:
        return False

    def erase(self) -> bool:
        return False

    def text(self, text: str) -> bool:
        return False

    def notice(self, event: object) -> bool:
        """Any event, before the console acts on it."""
        return False

    def more(self, button: Button = "up") -> Key:
        return Key(button, "More", self._turn_page, paging=True)

    def _turn_page(self) -> None:
        self.page += 1
