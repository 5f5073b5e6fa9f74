"""The throw that the table is waiting for."""

from collections import Counter
from collections.abc import Callable, Iterable

from device.events import SeenDie
from device.screen.drawing.model import Die, ThrowView, View
from device.screen.menu import brief
from device.screen.menus.face_picker import BLANK, FacePicker
from device.screen.navigation import Key, Navigator
from rules.engine import odds
from rules.engine.attempt import Attempt
from rules.engine.narration import label
from rules.engine.open_throw import OpenThrow

FOR_ME, SUM, FACES, AS_THROWN = "Roll for me", "Enter the sum", "Enter faces", "Use that throw"
LONGEST_NAME = 16


def give_seen(nav: Navigator, dice: Iterable[SeenDie]) -> None:
    for die in dice:
        nav.parts.sighted.append(die)
        nav.seated.give(die.sides, die.face, "camera")


def title_of(attempt: Attempt, hidden: bool) -> str:
    plain = ", ".join(filter(None, (attempt.play.who, label(attempt.game, attempt.step))))
    return plain if hidden else attempt.title


class ThrowScreen(FacePicker):
    def __init__(self, nav: Navigator, attempt: Attempt, open_throw: OpenThrow) -> None:
        super().__init__(nav)
        self.attempt, self.open_throw = attempt, open_throw
        self.summing = False
        self._odds = odds.shown(open_throw.odds)
        if not attempt.thrown:
            nav.parts.sighted.clear()
        self._loose, nav.parts.loose = nav.parts.loose, ()
        if AS_THROWN in self.extras():
            self.picked = AS_THROWN
            self.refuse(f"Just thrown: {', '.join(str(die.face) for die in self._loose)}", "neutral")

    @property
    def _hidden(self) -> bool:
        return self.attempt.before.secret and not self.nav.looking

    def refresh(self) -> None:
        self.title = title_of(self.attempt, self._hidden)

    @property
    def _can_sum(self) -> bool:
        return self.open_throw.next.summed and self.open_throw.next.count > 1

    def wanted(self) -> tuple[int, int]:
        handful = self.open_throw.next
        return handful.sides, handful.count if self.summing and self._can_sum else 1

    def extras(self) -> dict[str, Callable[[], None]]:
        extras = {FOR_ME: self.nav.seated.roll_for_me}
        if self._can_sum:
            extras[FACES if self.summing else SUM] = self._switch_sum
        if self._loose and Counter(die.sides for die in self._loose) == Counter(self.open_throw.due()):
            extras[AS_THROWN] = lambda: give_seen(self.nav, self._loose)
        return extras

    def view(self) -> View:
        throw, (sides, count) = self.open_throw.throw, self.wanted()
        warning = "" if self._hidden else self.open_throw.warning
        tone = self.message_tone if self.message else "bad"
        ask = f"Enter the sum of {count}d{sides}" if count > 1 else self._ask()
        chances, why = ((), "") if self._hidden else (self._odds, throw.why)
        return ThrowView(
            self._curt(ask),
            self._curt(why),
            tuple(self._dice()),
            chances,
            self.picker,
            self.message or warning,
            tone,
        )

    def _curt(self, text: str) -> str:
        """A long name would crowd out what to throw."""
        for name in self.attempt.before.sheets:
            if len(name) > LONGEST_NAME:
                text = text.replace(name, brief(name, LONGEST_NAME))
        return text

    def _ask(self) -> str:
        first = self.open_throw.next
        whole = (self.open_throw.handfuls[place] for place in self.open_throw.go())
        dice = " and ".join(f"{each.count}d{each.sides}" for each in whole)
        whose = f"{first.owner}: throw" if first.owner and first.owner != self.attempt.play.who else "Throw"
        several = len({each.purpose for each in self.open_throw.handfuls}) > len(self.open_throw.go())
        purpose = f" for {first.purpose}" if first.purpose and several else ""
        how = "" if self._hidden else self.open_throw.throw.how  # it may name the number to beat
        return ", ".join(filter(None, (f"{whose} {dice}{purpose}", how)))

    def _dice(self) -> Iterable[Die]:
        open_throw, go = self.open_throw, self.open_throw.go()
        current = next(iter(go))
        for place, handful in enumerate(open_throw.handfuls):
            if place in go or (place < current and handful.owner == go[current].owner):
                yield from (
                    Die(face.sides if face.count == 1 else 0, face.value) for face in open_throw.faces[place]
                )
                for number in range(go[place].count if place in go else 0):
                    yield Die(handful.sides, None, "current" if (place, number) == (current, 0) else "")

    def keys(self) -> list[Key]:
        begun = any(self.open_throw.faces)
        keys = [
            *self.picking(),
            Key("back", "Take back" if begun else "Cancel", self._back),
            Key("roll", FOR_ME, self.nav.seated.roll_for_me),
            *self.nav.look_key(self.attempt.before.secret),
        ]
        return (
            [*keys, Key("next", "Faces" if self.summing else "Sum", self._switch_sum)]
            if self._can_sum
            else keys
        )

    def number(self, digits: str) -> bool:
        """Several small dice may be typed in one go: 335 is a 3, a 3 and a 5."""
        handful, (sides, count) = self.open_throw.next, self.wanted()
        faces = [int(digit) for digit in digits]
        if count > 1 or sides > 9 or len(faces) == 1 or not all(1 <= face <= sides for face in faces):
            return super().number(digits)
        if len(faces) > handful.count:
            return self.refuse(f"That is {len(faces)} faces, and only {handful.count} to go")
        if self._can_sum and handful.count <= int(digits) <= handful.count * sides:
            return self.refuse(f"Faces or a sum? Type {digits[0]}# first, or press D for a sum", "warn")
        return all([self.offer(face, "keypad") for face in faces])  # noqa: C419

    def enter(self, value: int, source: str) -> None:
        sides, count = self.wanted()
        self.summing, self._loose = False, ()
        self.nav.seated.give(sides, value, source, count)

    def _switch_sum(self) -> None:
        self.summing, self.picked, self.message = not self.summing, BLANK, ""

    def _back(self) -> None:
        self.summing, self.picked, self.message = False, BLANK, ""
        if not self.open_throw.take_back():
            self.nav.seated.cancel()
