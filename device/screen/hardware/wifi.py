"""Joining a network, or starting the box's own hotspot and showing its QR code."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from device.appliance import wifi
from device.appliance.wifi import Network, Status
from device.phone.service import installed
from device.screen.drawing.model import Line, PictureView, QuestionView, View
from device.screen.editors.base import ValueRequest
from device.screen.editors.text import TextEditor
from device.screen.hardware.phones import phones_screen, qr_picture
from device.screen.hardware.working import work
from device.screen.menu import Dialog, Item, ListMenu, Menu, item
from device.screen.navigation import Key, Navigator, Screen
from rules.engine.display import Tone
from rules.errors import Mistake
from rules.schema.kinds import People, Words
from rules.schema.records import REQUIRED

TITLE = "Wi-Fi"


class Password(Words, frozen=True):
    """Spaces at its ends count."""

    def read(self, raw: object, people: People = ()) -> str:
        super().read(raw)
        if len(str(raw)) < 8:
            raise Mistake("a Wi-Fi password has at least 8 characters")
        return str(raw)


def open_wifi(nav: Navigator) -> None:
    work(nav, TITLE, "Asking after the Wi-Fi", wifi.status, lambda status: nav.open(WifiMenu(nav, status)))


class WifiMenu(Menu):
    title = TITLE

    def __init__(self, nav: Navigator, status: Status) -> None:
        super().__init__(nav)
        self.status = status
        self._typed = "", ""  # a network and its password, kept so that a slip can be corrected

    def build(self) -> Iterator[Item]:
        nav = self.nav
        if self.status.is_hotspot:
            yield item("Show the hotspot's code", lambda: nav.open(HotspotCode(nav, self.status)))
        else:
            yield item("Start the hotspot", partial(self._change, "Starting the hotspot", wifi.start_hotspot))
        yield item("Join a network…", lambda: work(nav, TITLE, "Looking for networks", wifi.scan, self._list))
        yield item("Phones", lambda: nav.open(phones_screen(nav)))
        if self.status.is_hotspot:
            yield item("Stop the hotspot", partial(self._change, "Stopping the hotspot", wifi.stop_hotspot))

    def note(self) -> tuple[str, Tone]:
        if self.status.is_hotspot:
            return f"The hotspot {self.status.network} is on.", "good"
        if self.status.network:
            return f"The box is on {self.status.network}.", "good"
        return "The box is on no Wi-Fi.", "neutral"

    def _change(self, doing: str, task: Callable[[], Status]) -> None:
        def change() -> Status:
            self.status = task()
            return self.status

        def changed(status: Status) -> None:
            self.cursor = 0
            self.refresh()
            self.nav.back_to(self)
            if status.is_hotspot:
                self.nav.open(HotspotCode(self.nav, status))
            elif status.network:
                self.point_at("Phones")

        work(self.nav, TITLE, doing, change, changed)

    def _list(self, networks: list[Network]) -> None:
        def build() -> Iterator[Item]:
            for each in networks:
                signal = f"{each.signal}%{', known' if each.saved else ''}"
                yield item(each.name, partial(self._choose, each), signal, ("network", each.name))
            yield item("A hidden network…", lambda: self._ask("Network name", Words(32), self._hidden))

        self.nav.open(ListMenu(self.nav, "Networks", build, "" if networks else "No network is in reach."))

    def _hidden(self, name: str) -> None:
        self._choose(Network(name, hidden=True))

    def _choose(self, network: Network) -> None:
        def join(password: str = "") -> None:
            self._typed = network.name, password
            self._change(f"Joining {network.name}", partial(wifi.join, network, password))

        def ask() -> None:
            earlier = self._typed[1] if self._typed[0] == network.name else ""
            self._ask("Password", Password(63), join, earlier)

        if not network.needs_password or "802.1X" in network.security:
            join()
        elif network.saved:
            answers = [item("Join", join), item("Its password has changed", ask)]
            self.nav.open(Dialog(self.nav, TITLE, f"Join {network.name}?", answers))
        else:
            ask()

    def _ask(self, title: str, kind: Words, done: Callable[[str], None], earlier: str = "") -> None:
        editor = TextEditor(
            self.nav, ValueRequest(title, kind, earlier or REQUIRED, None, self.nav.top, done)
        )
        editor.spelling.mode = "abc"
        self.nav.open(editor)


class HotspotCode(Screen):
    """A phone's camera joins the hotspot from it. The link to the page is a second code."""

    title = "Hotspot"

    def __init__(self, nav: Navigator, status: Status) -> None:
        super().__init__(nav)
        self.status = status
        name, password = (re.sub(r'([\\;,:"])', r"\\\1", text) for text in (status.network, status.password))
        self._picture = qr_picture(f"WIFI:T:WPA;S:{name};P:{password};;") if installed() else None

    def view(self) -> View:
        network, password = self.status.network, self.status.password
        if self._picture:
            return PictureView(self._picture, f"Scan to join {network}. Password: {password}", crisp=True)
        return QuestionView(f"Join {network}", (Line(f"Password: {password}"),), (), 0)

    def keys(self) -> list[Key]:
        return [Key("ok", "Then: phones", lambda: self.nav.open(phones_screen(self.nav))), *super().keys()]
