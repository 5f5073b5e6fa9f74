"""Who may connect, and whether phones are on. Kept beside the campaigns and never in one."""

from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from device.errors import Problem
from device.paths import PHONE_LINKS
from device.storage.files import write_whole

# No two look alike, since a key may be typed. 24 are 118 bits, and still fit a QR code of 29 modules.
_LETTERS, _KEY_LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 24


class Link(Struct, frozen=True):
    """The GM's has no `who`. A player's is for one character of one campaign, named by its file."""

    key: str
    campaign: str = ""
    who: str = ""

    def __repr__(self) -> str:
        return f"Link({self.who or 'GM'})"  # so that no traceback or log can show the key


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
        from secrets import compare_digest  # it loads OpenSSL, which a box without phones never needs

        if not (key and key.isascii()):
            return None
        return next((link for link in self.all if compare_digest(link.key.encode(), key.encode())), None)

    def of(self, campaign: str = "", who: str = "") -> Link | None:
        return next((link for link in self.all if (link.campaign, link.who) == (campaign, who)), None)

    def issue(self, campaign: str = "", who: str = "") -> Link:
        """The same link each time, until it is revoked."""
        from secrets import choice

        if not (link := self.of(campaign, who)):
            link = Link("".join(choice(_LETTERS) for _ in range(_KEY_LENGTH)), campaign, who)
            self._keep(replace(self._kept, links=(*self.all, link)))
        return link

    def revoke(self, links: Iterable[Link]) -> None:
        gone = set(links)
        self._keep(replace(self._kept, links=tuple(link for link in self.all if link not in gone)))

    def follow_rename(self, campaign: str, old: str, new: str) -> None:
        """A link left by an earlier bearer of the new name is revoked, or it would gain this character."""
        moved, left = self.of(campaign, old), self.of(campaign, new)
        if moved or left:
            kept = (
                replace(link, who=new) if link is moved else link for link in self.all if link is not left
            )
            self._keep(replace(self._kept, links=tuple(kept)))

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
