"""The box itself: its self-test, camera, phones and power."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, get_args

from device.appliance import power
from device.errors import Problem
from device.events import Button, Press, Stop, TrayKey, TrayKnock, TraySettled
from device.hardware.tray import codec
from device.screen.drawing.model import Line, SelfTestView, View
from device.screen.menus.menu import Dialog, Item, ListMenu, Menu, item
from device.screen.menus.screen import Key, Screen

if TYPE_CHECKING:
    from device.screen.menus.console import Console

KEYPAD = "123A456B789C*0#D"
LEAST_THRESHOLD = 200


def box_menu(console: "Console") -> Menu:
    def camera() -> None:
        from device.screen.menus.lessons import camera_menu

        console.open(camera_menu(console))

    def phones() -> None:
        from device.screen.menus.phones import phones_screen

        console.open(phones_screen(console))

    def build() -> Iterator[Item]:
        yield item("Self-test", lambda: console.open(SelfTest(console)))
        yield item("Camera", camera, "" if console.parts.camera else "off")
        yield item("Phones", phones)
        yield item("Shut down", partial(_confirm_shutdown, console))

    return ListMenu(console, "Box", build)


def _confirm_shutdown(console: "Console") -> None:
    def shut_down() -> None:
        console.back()
        told = power.power_off() or "Shutting down. Unplug it once the Pi's green light stays off."
        console.open(Dialog(console, "Shut down", told))

    answers = [item("Shut down", shut_down), item("Play on", console.back)]
    console.open(Dialog(console, "Shut down", "Everything is saved. Shut down?", answers))


class SelfTest(Screen):
    """Every input only shows itself here, so leaving takes two presses running."""

    title = "Self-test"

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self._pressed: list[str] = []
        self._knocks: deque[int] = deque(maxlen=40)
        self._throws = 0
        self._saved = console.parts.threshold
        console.parts.listen(True)

    def leave(self) -> None:
        self.console.parts.threshold = self._saved
        self.console.parts.listen(False)

    def notice(self, event: object) -> bool:
        match event:
            case TrayKnock(level):
                self._knocks.append(level)
            case TraySettled():
                self._throws += 1
            case Press(name, "tap") | TrayKey(name):
                if name in ("back", "*") and self._pressed[-1:] == [name]:
                    self.console.back()
                    return True
                self._pressed = [*(each for each in self._pressed if each != name), name]
                return name not in ("up", "down", "ok")
        return False

    def view(self) -> View:
        def state(name: str) -> tuple[str, str]:
            return name, "now" if self._pressed[-1:] == [name] else "seen" if name in self._pressed else ""

        console, tray = self.console, self.console.parts.statuses.get("tray")
        wired = [name for name in get_args(Button) if name in console.config.buttons] or get_args(Button)
        found = (
            f"Throws felt: {self._throws}" if tray and tray.ok else f"Tray: {tray.note if tray else 'off'}"
        )
        keys = tuple(map(state, KEYPAD))
        return SelfTestView(
            tuple(map(state, wired)), keys, tuple(self._knocks), console.parts.threshold, found
        )

    def keys(self) -> list[Key]:
        return [
            Key("up", "Less keen", partial(self._tune, 1.2)),
            Key("down", "Keener", partial(self._tune, 1 / 1.2)),
            Key("ok", "Keep", self._keep),
            Key("back", "Twice: leave", lambda: None),
        ]

    def _tune(self, factor: float) -> None:
        parts = self.console.parts
        parts.threshold = max(LEAST_THRESHOLD, min(codec.MAX_LEVEL, round(parts.threshold * factor)))
        parts.listen(True)

    def _keep(self) -> None:
        parts = self.console.parts
        if parts.threshold != self._saved:
            parts.keep_threshold()
            self._saved = parts.threshold
            self.console.notify("The piezo's setting is kept")


class BrokenConfig(Dialog):
    def __init__(self, console: "Console", problem: Problem) -> None:
        def restart() -> None:
            console.inbox.put("box", Stop())  # the service starts again by itself

        answers = [
            item("Try again", restart),
            item("Shut down", partial(_confirm_shutdown, console)),
        ]
        super().__init__(
            console, "Trayside", "The config file is broken", answers, [Line(str(problem))], "bad"
        )

    def keys(self) -> list[Key]:
        return [*self.choosing(), self.more()]
