"""What the camera saw: taken at once if it is sure, asked about if not, and a free roll if nobody asked."""

from collections import Counter
from collections.abc import Callable, Iterable

from device.events import Seen
from device.screen.drawing.model import Die, Line, ResultView, ThrowView, View
from device.screen.menu import Item, Menu, item
from device.screen.menus.face_picker import FacePicker
from device.screen.menus.start_action import home_keys
from device.screen.menus.throw import ThrowScreen, give_seen
from device.screen.navigation import Key, Navigator
from device.table.commands import Give, Typed
from rules.dice.faces import Handful

SKIP = "Not this die"


def wanted_of_camera(nav: Navigator) -> tuple[int, ...]:
    throw = _throw(nav)
    return throw.open_throw.due() if throw else ()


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
    wanted = throw.open_throw.due()
    if seen.sure and Counter(die.sides for die in seen.dice) == Counter(wanted):
        give_seen(nav, seen.dice)
    elif any(die.sides in wanted for die in seen.dice):
        nav.open(Review(nav, throw, seen))
    else:
        throw.refuse(seen.doubt or "Those are not the dice asked for", "warn")


def _unasked(nav: Navigator, seen: Seen) -> None:
    if nav.top.gathers_digits or not seen.dice:
        return
    nav.parts.loose = seen.dice if seen.sure else ()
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
        total = str(sum(die.face for die in seen.dice)) + ("" if seen.sure else "?")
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


class Review(FacePicker):
    """Asks about each die in doubt, or about all of them if the doubt is of the whole throw.

    Nothing reaches the table until the last is settled.
    """

    def __init__(self, nav: Navigator, throw: ThrowScreen, seen: Seen) -> None:
        super().__init__(nav)
        self.throw, self.title, self._doubt = throw, throw.title, seen.doubt
        wanted = Counter(throw.open_throw.due())
        self._dice = [die for die in seen.dice if die.sides in wanted]
        self._faces: list[int | None] = [die.face for die in self._dice]
        too_many = Counter(die.sides for die in self._dice) - wanted
        doubted = [place for place, die in enumerate(self._dice) if not die.sure or die.sides in too_many]
        self._asking = doubted or list(range(len(self._dice)))
        self._confirmed: dict[int, str] = {}
        self.picked = self._dice[self._asking[0]].face

    def wanted(self) -> Handful:
        return Handful(1, self._dice[self._asking[0]].sides, summed=False)

    def extras(self) -> dict[str, Callable[[], None]]:
        return {SKIP: lambda: self._settle(None, "")}

    def view(self) -> View:
        asked = self._asking[0]
        dice = tuple(
            Die(die.sides, face, "current" if place == asked else "doubt" if place in self._asking else "")
            for place, (die, face) in enumerate(zip(self._dice, self._faces, strict=True))
            if face
        )
        die = self._dice[asked]
        ask = f"Does this d{die.sides} show {die.face}?"
        return ThrowView(
            ask, self._doubt, dice, (), self.picker, self.message, self.message_tone, die.picture
        )

    def keys(self) -> list[Key]:
        skip = Key("next", SKIP, self.extras()[SKIP])
        return [*self.picking(), Key("back", "Throw again", self.nav.back), skip]

    def enter(self, value: int, source: str) -> None:
        self._settle(value, source)

    def _settle(self, value: int | None, source: str) -> None:
        place = self._asking.pop(0)
        self._faces[place], self._confirmed[place] = value, source
        if self._asking:
            self.picked = self._dice[self._asking[0]].face
            return
        self.nav.back_to(self.throw)
        kept = [(place, die, face) for place, die in enumerate(self._dice) if (face := self._faces[place])]
        if Counter(die.sides for _, die, _ in kept) - Counter(self.throw.open_throw.due()):
            self.throw.refuse("Too many dice: throw again, or type them", "warn")
            return
        for place, die, face in kept:
            if place in self._confirmed:
                self.nav.parts.learn(die, face)
            if face == die.face:
                give_seen(self.nav, [die])
            else:
                self.nav.do(Give((Typed(die.sides, face),), self._confirmed[place]))
