"""Shutting down, and waiting for a broken config to be mended."""

from functools import partial

from device.appliance import power
from device.errors import Problem
from device.events import Stop
from device.screen.drawing.model import Line
from device.screen.menu import Dialog, item
from device.screen.navigation import Key, Navigator


def confirm_shutdown(nav: Navigator) -> None:
    def shut_down() -> None:
        nav.back()
        told = power.power_off() or "Shutting down. Unplug it once the Pi's green light stays off."
        nav.open(Dialog(nav, "Shut down", told))

    answers = [item("Shut down", shut_down), item("Play on", nav.back)]
    nav.open(Dialog(nav, "Shut down", "Everything is saved. Shut down?", answers))


class BrokenConfig(Dialog):
    def __init__(self, nav: Navigator, problem: Problem) -> None:
        def restart() -> None:
            nav.inbox.put("box", Stop())  # the service starts again by itself

        answers = [
            item("Try again", restart),
            item("Shut down", partial(confirm_shutdown, nav)),
        ]
        super().__init__(nav, "Trayside", "The config file is broken", answers, [Line(str(problem))], "bad")

    def keys(self) -> list[Key]:
        return [*self.choosing(), self.more()]
