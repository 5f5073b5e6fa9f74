"""The throw that the table is waiting for."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from device.screen.drawing.model import Die, ThrowView, View
from device.screen.menu import brief, curt
from device.screen.menus.camera_faces import are_all_due, give_seen
from device.screen.menus.face_picker import BLANK, FacePicker
from device.screen.menus.waiting import cancel_key
from device.screen.navigation import Key, Navigator
from device.table.commands import Give, RollForMe, TakeBack, Typed, UseThrown
from device.table.shown import DiceList, Waiting
from rules.dice import typed
from rules.dice.faces import Handful
from rules.engine.attempt import Attempt
from rules.engine.open_throw import OpenThrow

FOR_ME, FACES, AS_THROWN = "Roll for me", "Enter faces", "Use that throw"
SUM, COUNT = "Enter the sum", "Enter the count"
LONGEST_ASK, LONGEST_WHY = 90, 160  # what the smallest screen holds


class ThrowScreen(FacePicker):
    replies = True

    def __init__(self, nav: Navigator, attempt: Attempt, open_throw: OpenThrow) -> None:
        super().__init__(nav)
        self.attempt, self.open_throw = attempt, open_throw
        self.summing = False
        self._bluetooth = DiceList()
        if not attempt.thrown:
            nav.peripherals.camera_dice.clear()
        self._loose, nav.peripherals.loose = nav.peripherals.loose, ()
        if AS_THROWN in self.extras() and not self.one_press:
            self.picked = AS_THROWN
            self.refuse(f"Just thrown: {', '.join(str(die.face) for die in self._loose)}", "neutral")

    def refresh(self) -> None:
        waiting = self.nav.view.waiting()
        self.title = waiting.title if waiting else ""
        was, now = self._bluetooth, self.nav.host.snapshot.bluetooth
        self._bluetooth = now
        if now.offer != was.offer:
            self.picked = AS_THROWN if now.offer else BLANK
        if now.hint and now.hint != was.hint:
            self.message = ""

    @property
    def one_press(self) -> bool:
        """Ok cannot be a blank Fate die while it takes the dice that were thrown first."""
        return super().one_press and not self._bluetooth.offer

    def wanted(self) -> Handful:
        handful = self.open_throw.next
        return handful if self.summing and handful.as_one else replace(handful, count=1)

    def extras(self) -> dict[str, Callable[[], None]]:
        extras: dict[str, Callable[[], None]] = {FOR_ME: self._roll_for_me}
        handful = self.open_throw.next
        if handful.as_one:
            extras[FACES if self.summing else COUNT if handful.counted else SUM] = self._switch_sum
        if are_all_due(self.open_throw, self._loose) and self.open_throw.go() == self.open_throw.wanted():
            extras[AS_THROWN] = lambda: give_seen(self.nav, self.open_throw, self._loose)
        if self._bluetooth.offer:
            extras[AS_THROWN] = lambda: self.nav.do(UseThrown())
        return extras

    def view(self) -> View:
        waiting = self.nav.view.waiting()
        assert waiting
        return ThrowView(
            brief(curt(self._ask(waiting), self.attempt.before.sheets), LONGEST_ASK),
            brief(curt(waiting.why, self.attempt.before.sheets), LONGEST_WHY),
            tuple(self._dice()),
            waiting.odds,
            self.picker,
            self.message or ". ".join(filter(None, (self._bluetooth.hint, waiting.warning))) or self.help,
            self.message_tone if self.message else "bad" if waiting.warning else "neutral",
        )

    def _ask(self, waiting: Waiting) -> str:
        wanted = self.wanted()
        if wanted.count > 1:
            return f"Enter the {'successes' if wanted.counted else 'sum'} of {wanted.text}"
        return ", ".join(filter(None, (waiting.ask, waiting.how)))

    def _dice(self) -> Iterable[Die]:
        """All the present thrower's, from the first round on."""
        wanted, owner = self.open_throw.wanted(), self.open_throw.next.owner
        current, faces = min(wanted), self.open_throw.faces
        for place, handful in enumerate(self.open_throw.handfuls[: max(wanted) + 1]):
            if handful.owner == owner:
                for face in faces[place]:
                    yield Die(face.sides if face.count == 1 else 0, face.value, "", handful.name)
                for number in range(wanted[place].count if place in wanted else 0):
                    yield Die(
                        handful.sides,
                        None,
                        "current" if (place, number) == (current, 0) else "",
                        handful.name,
                    )

    def keys(self) -> list[Key]:
        handful, roll = self.open_throw.next, self._roll_for_me
        keys = [
            *self.picking(),
            Key("back", "Take back", self._back)
            if self.tens or self._can_take_back
            else cancel_key(self.nav),
            Key("roll", FOR_ME, roll),
            *self.nav.look_key(self.attempt.secret),
        ]
        if self.one_press and not self.nav.has("roll"):
            keys.append(Key("ok", FOR_ME, roll, hold=True))
        if handful.as_one:
            keys.append(Key("next", "Faces" if self.summing else _whole(handful).title(), self._switch_sum))
        return keys

    def faces_in(self, digits: str) -> list[int]:
        """Several small dice may be typed in one go, unless that could as well be their sum."""
        handful = self.open_throw.next
        faces = typed.read_faces(handful, digits)
        if len(faces) > 1 and handful.as_one and int(digits) in handful.span(handful.count):
            whole = _whole(handful)
            self.refuse(f"Faces or a {whole}? Type {digits[0]}# first, or press D for a {whole}", "warn")
            return []
        return faces

    def enter(self, value: int, source: str) -> None:
        wanted = self.wanted()
        self.summing, self._loose = False, ()
        self.nav.do(Give((Typed(wanted.sides, value, wanted.count),), source))

    def _roll_for_me(self) -> None:
        self.nav.do(RollForMe())

    def _switch_sum(self) -> None:
        self.clear()
        self.summing = not self.summing

    @property
    def _can_take_back(self) -> bool:
        pending = self.nav.seated.pending
        return bool(pending and pending.last_face)

    def _back(self) -> None:
        half_typed, self.summing = self.tens, False
        self.clear()
        if not half_typed:
            self.nav.do(TakeBack())


def _whole(handful: Handful) -> str:
    return "count" if handful.counted else "sum"
