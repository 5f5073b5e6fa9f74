"""Pairing phones: switching the page on, showing each link as a QR code, and revoking links."""

from collections.abc import Iterator
from functools import partial

from device.appliance.extras import how_to_add
from device.events import Job, Picture
from device.phone.box import Box
from device.phone.links import Link, Links
from device.phone.service import Phones, installed
from device.screen.drawing.model import Line, PictureView, View
from device.screen.menu import Dialog, Item, Menu, brief, item
from device.screen.navigation import Key, Navigator, Screen
from rules.engine.display import Tone
from rules.words import counted

_DARK, _LIGHT = bytes(3), bytes((255, 255, 255))


def resume(nav: Navigator) -> None:
    phones = _phones(nav)
    if phones.links.on and installed():
        phones.switch_on()


def _phones(nav: Navigator) -> Phones:
    if not nav.phones:
        box = Box(nav.host, nav.inbox, Links(nav.config.data_dir), nav.trouble)
        nav.phones = Phones(box, nav.config, nav.notify)
        nav.closers.append(nav.phones.close)
        nav.watchers.append(lambda: nav.phones.offer_typing(nav.top.typing()))
    phones: Phones = nav.phones
    return phones


def phones_screen(nav: Navigator) -> Screen:
    if installed():
        return PhonesMenu(nav, _phones(nav))
    how = [Line(how_to_add("web"))]
    return Dialog(nav, "Phones", "The phone page is not installed", lines=how)


def _owner(link: Link) -> str:
    return f"{link.name or link.who}'s" if link.who else "The GM's"


class PhonesMenu(Menu):
    title = "Phones"

    def __init__(self, nav: Navigator, phones: Phones) -> None:
        super().__init__(nav)
        self.phones = phones

    def notice(self, event: object) -> bool:
        if isinstance(event, Job):  # a phone has come, gone or changed the party
            self.refresh()
        return False

    def build(self) -> Iterator[Item]:
        nav, phones, table = self.nav, self.phones, self.nav.table
        if not phones.listening:
            yield item("Switch on", self._switch_on, key="on")
        else:
            yield self._code("The GM's link", "")
            if table and table.save.path:
                players = (name for name, sheet in table.state.sheets.items() if not sheet.npc)
                yield from (self._code(name, name) for name in players)
                yield item("A new player", self._invite, key="invite")
        if phones.links.all:
            yield item("Revoke a link…", lambda: nav.open(RevokeMenu(nav, phones.links)), key="revoke")
        if phones.listening or phones.links.on:
            yield item("Switch off", self._switch_off, key="off")

    def note(self) -> tuple[str, Tone]:
        if self.phones.listening:
            return "Choose whose code to show.", "neutral"
        return "Nothing listens on the network until this is on.", "neutral"

    def _code(self, label: str, who: str) -> Item:
        link = self.phones.links.of(self.nav.host.snapshot, who)
        count = self.phones.connected(link) if link else 0
        return item(label, partial(self._show, who), counted(count, "phone") if count else "", ("link", who))

    def _show(self, who: str) -> None:
        self.nav.open(CodeScreen(self.nav, self.phones, self.phones.links.issue(self.nav.host.snapshot, who)))

    def _invite(self) -> None:
        self.nav.open(CodeScreen(self.nav, self.phones, self.phones.links.invite(self.nav.host.snapshot)))

    def _switch_on(self) -> None:
        self.phones.switch_on()
        self._show("")

    def _switch_off(self) -> None:
        self.cursor = 0
        self.phones.switch_off()


class RevokeMenu(Menu):
    title = "Revoke a link"

    def __init__(self, nav: Navigator, links: Links) -> None:
        super().__init__(nav)
        self.links = links

    def build(self) -> Iterator[Item]:
        for link in self.links.all:
            confirm = partial(self._confirm, f"{_owner(link)} link", [link])
            yield item(
                link.name or link.who or "The GM",
                confirm,
                link.title or link.campaign.removesuffix(".db"),
                ("link", link.campaign, link.who),
            )
        yield item("All of them", partial(self._confirm, "Every link", self.links.all), key="all")

    def _confirm(self, what: str, links: list[Link] | tuple[Link, ...]) -> None:
        nav = self.nav

        def revoke() -> None:
            nav.back_to(self)
            nav.back()
            keys = {link.key for link in links}
            self.links.revoke(link for link in self.links.all if link.key in keys)
            nav.notify("Revoked. The next code shown is a new link")

        answers = [item("Keep", nav.back), item("Revoke", revoke, key="revoke")]
        nav.open(Dialog(nav, "Revoke", f"{brief(what, 60)} will stop working", answers, tone="warn"))


class CodeScreen(Screen):
    """It goes away once a phone has used it, so that a link does not stay on show."""

    idle = True

    def __init__(self, nav: Navigator, phones: Phones, link: Link) -> None:
        super().__init__(nav)
        self.title, self.phones, self.link = f"{_owner(link)} link", phones, link
        self._urls, self._connected = phones.urls(link), phones.connected(link)
        self._pictures = [qr_picture(url) for url in self._urls]

    @property
    def url(self) -> str:
        return self._urls[self.page % len(self._urls)]

    def notice(self, event: object) -> bool:
        was, self._connected = self._connected, self.phones.connected(self.link)
        if isinstance(event, Job) and self._connected > was:
            self.nav.back()
            self.nav.notify(f"{_owner(self.link)} phone is connected")
        return False

    def view(self) -> View:
        if not self._urls:
            return PictureView(None, "The box is on no network. Join a Wi-Fi, or start a hotspot.")
        address = self.url.removeprefix("http://").partition("/")[0]
        return PictureView(
            self._pictures[self.page % len(self._urls)], f"Scan on the same Wi-Fi: {address}", crisp=True
        )

    def keys(self) -> list[Key]:
        keys = [Key("ok", "As text", self._spell)] if self._urls else []
        if len(self._urls) > 1:
            keys.append(Key("down", "Other network", self._turn_page))
        return [*keys, *super().keys()]

    def _spell(self) -> None:
        address, mark, key = self.url.partition("#")
        lines = [Line(address + mark), Line(key)]
        self.nav.open(Dialog(self.nav, self.title, "Type this as one line", lines=lines))


def qr_picture(text: str) -> Picture:
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="l").matrix_iter(border=4)]
    return Picture(len(rows), len(rows), b"".join(_DARK if dark else _LIGHT for row in rows for dark in row))
