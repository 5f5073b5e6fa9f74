"""Who may connect, and whether phones are on. Kept beside the campaigns and never in one."""

from collections.abc import Callable, Iterable
from pathlib import Path
from secrets import choice, compare_digest

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from device.errors import Problem
from device.paths import PHONE_LINKS
from device.storage.files import write_whole
from device.table.commands import Denied
from device.table.secrecy import seated
from device.table.snapshot import Snapshot
from device.table.viewer import GM, NEWCOMER, Viewer

# No two look alike, since a key may be typed. 24 are 118 bits, and still fit a QR code of 29 modules.
_LETTERS, _KEY_LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 24


class Link(Struct, frozen=True):
    """The GM's has no `who`. A player's is for one character of one campaign, both by their ids.

    `name` and `title` are what those were called when it was issued. A newcomer's link passes to the
    character that it makes, and then keeps its `first` id.
    """

    key: str
    campaign: str = ""
    who: str = ""
    name: str = ""
    title: str = ""
    first: str = ""

    @property
    def viewer(self) -> Viewer:
        return Viewer("player", self.who) if self.who else GM

    def is_for(self, now: Snapshot) -> bool:
        """Whether its holder is at this table."""
        if not (self.who and now.campaign):
            return not self.who
        return self.campaign == now.seen.campaign and seated(now.campaign, self.viewer)

    def __repr__(self) -> str:
        return f"Link({self.who or 'GM'})"  # so that no traceback or log can show the key


def _random_letters() -> str:
    return "".join(choice(_LETTERS) for _ in range(_KEY_LENGTH))


class _Kept(Struct, frozen=True):
    on: bool = False
    links: tuple[Link, ...] = ()


class Links:
    """Any thread may read; only the table's thread writes."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / PHONE_LINKS
        self.changed: Callable[[], None] = lambda: None
        try:
            self._kept = json.decode(self._path.read_bytes(), type=_Kept)
        except (OSError, DecodeError, UnicodeDecodeError):
            self._kept = _Kept()  # off, with no links, is the safe way to be wrong

    @property
    def on(self) -> bool:
        return self._kept.on

    @property
    def all(self) -> tuple[Link, ...]:
        return self._kept.links

    def find(self, key: str) -> Link | None:
        if not (key and key.isascii()):
            return None
        return next((link for link in self.all if compare_digest(link.key.encode(), key.encode())), None)

    def require(self, key: str) -> Link:
        if not (link := self.find(key)):
            raise Denied("This link has been revoked")
        return link

    def of(self, now: Snapshot | None = None, name: str = "") -> Link | None:
        """That character's, in the campaign in play; or the GM's."""
        if not (name and now and now.campaign):
            return next((link for link in self.all if not link.who), None)
        who = now.campaign.state.id_of(name)
        return next((link for link in self.all if link.who == who and link.is_for(now)), None)

    def issue(self, now: Snapshot | None = None, name: str = "") -> Link:
        """The same link each time, until it is revoked."""
        if not (link := self.of(now, name)):
            link = Link(_random_letters())
            if name and now and now.campaign:
                link = Link(
                    link.key, now.seen.campaign, now.campaign.state.id_of(name), name, now.campaign.name
                )
            self._keep(replace(self._kept, links=(*self.all, link)))
        return link

    def invite(self, now: Snapshot) -> Link:
        """A new link each time, so that two newcomers never share one."""
        assert now.campaign
        who = NEWCOMER + _random_letters()
        link = Link(_random_letters(), now.seen.campaign, who, "A new player", now.campaign.name)
        self._keep(replace(self._kept, links=(*self.all, link)))
        return link

    def hand_over(self, link: Link, who: str, name: str) -> None:
        owned = replace(link, who=who, name=name, first=link.who)
        self._keep(replace(self._kept, links=tuple(owned if each == link else each for each in self.all)))

    def revoke(self, links: Iterable[Link]) -> None:
        gone = set(links)
        self._keep(replace(self._kept, links=tuple(link for link in self.all if link not in gone)))

    def tie(self, file: str, campaign: str) -> None:
        """Links that name a campaign's file are tied to the campaign, so that no later one inherits them."""
        if any(link.campaign == file for link in self.all):
            tied = (
                Link(link.key, campaign, link.who, link.who, Path(file).stem)
                if link.campaign == file
                else link
                for link in self.all
            )
            self._keep(replace(self._kept, links=tuple(tied)))

    def switch(self, on: bool) -> None:
        if on != self.on:
            self._keep(replace(self._kept, on=on))

    def _keep(self, kept: _Kept) -> None:
        """The change holds at once, even if the disk refuses it: a revoked link must stop working."""
        self._kept = kept
        self.changed()
        try:
            write_whole(self._path, json.encode(kept), mode=0o600)
        except Problem as error:
            raise Problem(f"This holds only until the box restarts, as it was not saved ({error})") from None
