"""Shows what the table made of a Bluetooth die, and keeps the camera from counting the same die."""

from device.events import DieLanded, Seen, SeenDie
from device.screen.menus.camera_review import Review
from device.screen.menus.camera_throws import FreeRoll, see
from device.screen.navigation import Navigator


def hear(nav: Navigator, landed: DieLanded) -> None:
    top, before = nav.top, nav.host.snapshot.seen
    free = nav.host.hear(landed)
    if free and top.idle:
        if isinstance(top, FreeRoll):
            nav.back()
        nav.open(FreeRoll(nav, Seen(tuple(SeenDie(*die, True) for die in free.dice), True, nav.prompt)))
        nav.top.title = ", ".join(filter(None, (free.owner, nav.top.title)))
    elif isinstance(top, Review) and nav.host.snapshot.seen.prompt == before.prompt:
        nav.back_to(top.throw)
        see_once(nav, top.seen)  # it may be asking about this very die


def see_once(nav: Navigator, seen: Seen) -> None:
    overlap, before = nav.host.faces.overlap, nav.host.snapshot
    rest = overlap.unheard(seen, nav.clock())
    if rest.dice or not seen.dice:
        see(nav, rest)
        if not before.request or nav.host.snapshot.seen != before.seen:
            overlap.counted(rest, nav.clock())
