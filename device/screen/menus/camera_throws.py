"""What the camera saw: taken at once if it is sure, asked about if not, and a free roll if nobody asked."""

from collections.abc import Iterable

from device.events import Seen
from device.screen.drawing.model import Die, Line, ResultView, View
from device.screen.menu import Item, Menu, item
from device.screen.menus.camera_faces import are_all_due, give_seen, solids, to_expect
from device.screen.menus.camera_review import Review
from device.screen.menus.start_action import home_keys
from device.screen.menus.throw import ThrowScreen
from device.screen.navigation import Key, Navigator
from rules.words import figure


def wanted_of_camera(nav: Navigator) -> tuple[tuple[int, ...], tuple[str, ...]]:
    throw = _throw(nav)
    return to_expect(throw.open_throw) if throw else ((), ())


def _throw(nav: Navigator) -> ThrowScreen | None:
    top = nav.top
    return top.throw if isinstance(top, Review) else top if isinstance(top, ThrowScreen) else None


def see(nav: Navigator, seen: Seen) -> None:
    throw = _throw(nav)
    if seen.prompt != nav.prompt:
        if throw:
            throw.refuse("That throw began too soon: throw again", "warn")
        return
    if not throw:
        _unasked(nav, seen)
        return
    nav.back_to(throw)
    open_throw = throw.open_throw
    if seen.sure and are_all_due(open_throw, seen.dice) and all(die.role_sure for die in seen.dice):
        give_seen(nav, open_throw, seen.dice)
    elif solids(die.sides for die in seen.dice) & solids(to_expect(open_throw)[0]):
        nav.open(Review(nav, throw, seen))
    else:
        throw.refuse(seen.doubt or "Those are not the dice asked for", "warn")


def _unasked(nav: Navigator, seen: Seen) -> None:
    if nav.top.gathers_digits or not seen.dice:
        return
    nav.peripherals.loose = seen.dice if seen.sure else ()
    if nav.table and nav.top.idle:
        if isinstance(nav.top, FreeRoll):
            nav.back()
        nav.open(FreeRoll(nav, seen))


class FreeRoll(Menu):
    title = "Free roll"
    idle = True
    light = "neutral"

    def __init__(self, nav: Navigator, seen: Seen) -> None:
        super().__init__(nav)
        self._seen = seen

    def build(self) -> Iterable[Item]:
        return [item("Back", self.nav.back)]

    def view(self) -> View:
        seen = self._seen
        dice = tuple(Die(die.sides, die.face, "" if die.sure else "doubt") for die in seen.dice)
        total = figure(sum(die.face for die in seen.dice)) + ("" if seen.sure else "?")
        told = Line(
            "Nothing has changed" if seen.sure else seen.doubt, tone="neutral" if seen.sure else "warn"
        )
        return ResultView(total, "neutral", dice, (told,), (), self.rows(), self.cursor, self.page)

    def keys(self) -> list[Key]:
        return [
            *self.choosing(),
            self.more(),
            Key("back", "Party", self.nav.home),
            *home_keys(self.nav),
        ]
