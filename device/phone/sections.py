"""What every phone follows, in sections. Each is encoded once, and sent only if it changed."""

from msgspec import json
from msgspec.structs import asdict

from device.phone import forms
from device.phone.links import Link
from device.phone.protocol import Plain
from device.table.snapshot import Snapshot
from device.table.view import View
from device.table.viewer import Maker, Viewer

Sections = dict[str, bytes]
_NOTHING: Sections = dict.fromkeys(
    ("head", "party", "fight", "kept", "latest", "buttons", "waiting", "bluetooth", "joining", "seen"),
    b"null",
)


class Views:
    """Of one snapshot. What holds until the next revision is taken over from the `earlier` ones."""

    def __init__(self, snapshot: Snapshot, earlier: "Views | None" = None) -> None:
        self.snapshot = snapshot
        same = earlier and earlier.snapshot.campaign is snapshot.campaign
        self._standing: dict[Viewer, Sections] = earlier._standing if earlier and same else {}
        self._views: dict[Viewer, View] = {}
        self._sections: dict[Link, Sections] = {}

    def view(self, link: Link) -> View | None:
        """None with no campaign, and for a player whose character is not in this one."""
        if not (self.snapshot.campaign and link.is_for(self.snapshot)):
            return None
        if link.viewer not in self._views:
            self._views[link.viewer] = View(self.snapshot, link.viewer)
        return self._views[link.viewer]

    def of(self, link: Link) -> Sections:
        if link not in self._sections:
            self._sections[link] = self._made(link)
        return self._sections[link]

    def _made(self, link: Link) -> Sections:
        view, snapshot = self.view(link), self.snapshot
        mine = (each for each in snapshot.notices if Maker("phone", link.who) in each.to)
        changing: Plain = {
            "who": (view and view.access.me) or link.name or link.who,
            "notices": [(each.number, each.text) for each in mine],
            "seen": snapshot.seen if view or not link.who else None,
        }
        if not view:
            return _NOTHING | _encoded(changing)
        if link.viewer.is_newcomer:
            return _NOTHING | _encoded(changing | {"joining": view.add_buttons()})
        if link.viewer not in self._standing:
            self._standing[link.viewer] = _encoded(_standing(view))
        changing |= {"waiting": _waiting(view), "bluetooth": view.bluetooth()}
        return self._standing[link.viewer] | _encoded(changing)


def _encoded(sections: Plain) -> Sections:
    return {name: json.encode(section) for name, section in sections.items()}


def _standing(view: View) -> Plain:
    return {
        "head": view.head(),
        "joining": None,
        "party": view.cards(),
        "fight": view.fight(),
        "kept": {"counters": view.counters(), "notes": view.notes()},
        "latest": {"result": view.latest(), "after": view.after(), "undo": view.undo_buttons()},
        "buttons": {"shortcuts": view.shortcuts(), "add": view.add_buttons(), "next": view.next_turn()},
    }


def _waiting(view: View) -> Plain | None:
    if not (waiting := view.waiting()):
        return None
    return asdict(waiting) | {"question": waiting.question and forms.question(view, waiting.question)}
