"""What a screen is, and all that a screen may ask of the box.

A screen says what it shows and what each button does, so the hints and the behaviour come from one list.
"""

import time
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from device.config import DeviceConfig
from device.errors import Problem
from device.events import Button, Light, Typing
from device.inbox import Inbox
from device.screen.drawing.model import View
from device.screen.peripherals import Peripherals
from device.storage.library import Library
from device.table.campaign import Table
from device.table.commands import Command, Seen
from device.table.host import Host
from device.table.shown import Item
from device.table.view import View as TableView
from device.table.viewer import GM, SCREEN


class Key(Struct, frozen=True):
    """A `paging` key takes its button over while the view has more than one page."""

    button: Button
    label: str
    run: Callable[[], None]
    hold: bool = False
    paging: bool = False
    repeats: bool = True  # up and down do, when they are held


class Screen:
    title = ""
    gathers_digits = False  # the keypad sends whole numbers, each ended by #
    wants_text = False
    counts = False  # up raises a number, and so must a clockwise turn
    replies = False  # it answers what the table is waiting for
    about: tuple[str, ...] = ()  # it is closed if a phone renames or retires one of these
    idle = False  # nobody is in the middle of anything here
    light: Light = "idle"
    due: float | None = None  # when `tick` is to be called, by the navigator's clock

    def __init__(self, nav: "Navigator") -> None:
        self.nav = nav
        self.page = 0

    @property
    def unsaved(self) -> bool:
        """It holds edits that must not be dropped without a word."""
        return False

    def view(self) -> View:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        return [Key("back", "Back", self.nav.back)]

    def refresh(self) -> None:
        """It has come to the top, or the table has changed beneath it."""

    def leave(self) -> None:
        """It has been taken off the stack."""

    def tick(self) -> None:
        """The time that was `due` has come."""

    def typing(self) -> Typing | None:
        return None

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
        """Any event, before the box acts on it."""
        return False

    def more(self) -> Key:
        """Up, everywhere, so that down always moves a cursor."""
        return Key("up", "More", self._turn_page, paging=True)

    def _turn_page(self) -> None:
        self.page += 1


class Navigator:
    """The stack of screens, and what they share. It knows no screen by name."""

    def __init__(self, config: DeviceConfig, inbox: Inbox, peripherals: Peripherals) -> None:
        self.config, self.inbox, self.peripherals = config, inbox, peripherals
        self.library = Library(config.data_dir)
        self.host = Host(self.library)
        self.last_command: Command | None = None
        self.set_aside = False  # the GM uses the menus while someone else's throw waits
        self.greeted: Seen | None = None  # the table for which "last time" was shown
        self.stack: list[Screen] = []
        self.prompt = 0  # an entry made under one prompt is never applied under another
        self.watchers: list[Callable[[], None]] = []
        self.closers: list[Callable[[], None]] = []
        self.phones: Any = None
        self.pages = 1  # of the view on the glass
        self.looking = False  # the GM holds the button that shows secrets
        self.typed = ""
        self.face_typed = False  # until then, the throw screen says how
        self.message = ""
        self.clock: Callable[[], float] = time.monotonic

    @property
    def table(self) -> Table | None:
        """For reading. Only `do` changes it."""
        return self.host.table

    @property
    def view(self) -> TableView:
        return self.host.view(GM if self.looking else SCREEN)

    @property
    def seated(self) -> Table:
        assert self.table
        return self.table

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    @property
    def has_keypad(self) -> bool:
        return self.peripherals.has_keypad

    def known_words(self) -> list[str]:
        return self.view.known_words() if self.table else []

    def has(self, button: Button) -> bool:
        return button in ("up", "down", "ok", "back") or button in self.config.buttons or self.has_keypad

    # Moving between screens

    def open(self, screen: Screen) -> None:
        self.stack.append(screen)

    def back(self) -> None:
        self._cut(max(1, len(self.stack) - 1))

    def back_to(self, screen: Screen) -> None:
        self._cut(self.stack.index(screen) + 1)

    def home(self) -> None:
        self._cut(1)

    def _cut(self, depth: int) -> None:
        while len(self.stack) > depth:
            self.stack.pop().leave()

    def switch(self, table: Table | None, screen: Screen | None = None) -> None:
        """Closes the campaign in play. With no table, `screen` says what to do instead."""
        raise NotImplementedError

    def do(self, command: Command) -> None:
        """As the box, quoting the table as whoever pressed could have seen it."""
        raise NotImplementedError

    def take(self, line: Item, then: Item | None = None) -> None:
        """Does what a line of one of the table's menus stands for, and `then` another if that was done."""
        raise NotImplementedError

    def trouble(self, problem: Problem) -> None:
        """Tells of a disk that failed, and offers what can be done."""
        raise NotImplementedError

    def notify(self, text: str) -> None:
        """Shown until the next input."""
        self.message = text

    def look_key(self, hidden: bool) -> list[Key]:
        return [Key("up", "Look", self._look, hold=True)] if hidden else []

    def _look(self) -> None:
        self.looking = True
