"""The questions about a throw that the camera is not sure of. Nothing reaches the table until the last."""

from collections import Counter
from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from device.events import Seen, SeenDie
from device.screen.drawing.model import Die, ThrowView, View
from device.screen.menus.camera_faces import CAMERA, are_all_due, give_seen, roles, solids, to_expect
from device.screen.menus.face_picker import FacePicker
from device.screen.menus.throw import ThrowScreen
from device.screen.navigation import Key, Navigator
from rules.dice.faces import Handful, die_name, face_name, read_as

SKIP = "Not this die"


class Review(FacePicker):
    """Asks about each die in doubt, then the others together if need be, then which die is which."""

    one_press = False  # ok accepts the guess, so it cannot also mean a blank Fate die

    def __init__(self, nav: Navigator, throw: ThrowScreen, seen: Seen) -> None:
        super().__init__(nav)
        self.throw, self.title, self.seen = throw, throw.title, seen
        wanted = solids(to_expect(throw.open_throw)[0])
        self._dice = {die.token: die for die in seen.dice if read_as(die.sides) in wanted}
        too_many = solids(die.sides for die in self._dice.values()) - wanted
        self._asking = [n for n, die in self._dice.items() if not die.sure or read_as(die.sides) in too_many]
        in_doubt = not seen.trusted or not (seen.sure or self._asking)
        self._together = [n for n in self._dice if in_doubt and n not in self._asking]
        if len(self._together) == 1:
            self._asking.append(self._together.pop())
        self._sources = dict.fromkeys(self._dice, CAMERA)
        self._checked: list[int] = []
        self._uncast = [n for n, die in self._dice.items() if not (die.role_sure and seen.trusted)]
        self._cast: list[int] = []
        self.refresh()
        self._point()

    def refresh(self) -> None:
        """A face from elsewhere can settle the last question. The dice are then confirmed as they are."""
        if not (self._asking or self._together or self._open_roles()):
            self._together = list(self._dice)

    def wanted(self) -> Handful:
        return Handful(1, self._dice[self._asking[0]].sides if self._asking else 6, summed=False)

    def extras(self) -> dict[str, Callable[[], None]]:
        return {SKIP: self._skip}

    def view(self) -> View:
        if self._asking:
            die = self._dice[self._asking[0]]
            twins = f", on all {len(self._twins(die))} dice" if len(self._twins(die)) > 1 else ""
            ask = f"Does this {die_name(die.sides)} show {face_name(die.sides, die.face)}{twins}?"
            return self._view(ask, die.doubt or self.seen.doubt, self.picker, self._asking)
        if self._together:
            return self._view("Are these right?", self.seen.doubt, "", [])
        handful = self._open_roles()[0][1]
        why = "It will remember the colour" if handful.round == 0 else ""
        return self._view(
            f"Is this the {handful.text.removeprefix(str(handful.count))}?", why, "", self._candidates()[:1]
        )

    def _view(self, ask: str, why: str, picker: str, marked: list[int]) -> View:
        states: dict[int, Literal["current", "doubt"]] = dict.fromkeys(marked, "doubt")
        states |= dict.fromkeys(marked[:1], "current")
        dice = tuple(Die(die.sides, die.face, states.get(n, "")) for n, die in self._dice.items())
        picture = self._dice[marked[0]].picture if marked else None
        return ThrowView(ask, why, dice, (), picker, self.message, self.message_tone, picture)

    def keys(self) -> list[Key]:
        again = Key("back", "Throw again", self.nav.back)
        if self._asking:
            return [*self.picking(), again, Key("next", SKIP, self._skip)]
        if self._together:
            return [
                Key("down", "Check each", self._check_each, repeats=False),
                Key("ok", "Yes", self._accept),
                again,
            ]
        return [Key("down", "Another die", self._pass_over), Key("ok", "Yes", self._take_role), again]

    def enter(self, value: int, source: str) -> None:
        if not self._asking:
            self.refuse("Answer with the buttons", "warn")
            return
        self._checked.append(self._asking[0])
        for n in self._twins(self._dice[self._asking[0]]):
            self._sources[n] = CAMERA if value == self._dice[n].face else source
            self._dice[n] = replace(self._dice[n], face=value)
            self._asking.remove(n)
        self._go_on()

    def _twins(self, die: SeenDie) -> list[int]:
        return [n for n in self._asking if n == die.token or (die.twin and self._dice[n].twin == die.twin)]

    def _skip(self) -> None:
        del self._dice[self._asking.pop(0)]
        self._go_on()

    def _check_each(self) -> None:
        self._asking, self._together = self._together, []
        self._go_on()

    def _accept(self) -> None:
        self._checked, self._together = self._checked + self._together, []
        self._go_on()

    def _open_roles(self) -> list[tuple[str, Handful]]:
        """Those that compete for the dice not yet placed, the rarest first, and of equals the last."""
        open_throw, dice = self.throw.open_throw, self._dice
        if not are_all_due(open_throw, list(dice.values())):
            return []  # thrown in several goes, the dice are taken in the order of the prompt
        wanted, names = open_throw.wanted(), roles(open_throw)
        left = Counter(to_expect(open_throw)[1]) - Counter(
            dice[n].role for n in dice if n not in self._uncast
        )
        named = {names[place]: wanted[place] for place in wanted if names[place] and left[names[place]]}
        rivals = solids(handful.sides for handful in named.values())
        contested = [pair for pair in named.items() if rivals[read_as(pair[1].sides)] > 1]
        return sorted(contested, key=lambda pair: -left[pair[0]])[::-1]

    def _candidates(self) -> list[int]:
        solid = read_as(self._open_roles()[0][1].sides)
        return [n for n in self._uncast if n in self._dice and read_as(self._dice[n].sides) == solid]

    def _pass_over(self) -> None:
        self._uncast.append(self._uncast.pop(self._uncast.index(self._candidates()[0])))

    def _take_role(self) -> None:
        """Once only one role is left for dice of a shape, it is theirs."""
        (role, handful), (chosen, *others) = self._open_roles()[0], self._candidates()
        rivals = [
            name for name, other in self._open_roles() if read_as(other.sides) == read_as(handful.sides)
        ]
        self._give_role([chosen], role, handful)
        if not any(name in rivals for name, _ in self._open_roles()):
            self._give_role(others, rivals[1], handful)
        self._go_on()

    def _give_role(self, tokens: list[int], role: str, handful: Handful) -> None:
        for n in tokens:
            self._dice[n] = replace(self._dice[n], role=role)
            self._uncast.remove(n)
        self._cast += tokens if handful.round == 0 else []  # later rounds name dice by what they showed

    def _point(self) -> None:
        """At the camera's best guess."""
        if self._asking:
            self.picked = self._dice[self._asking[0]].face
        elif open_roles := self._open_roles():
            self._uncast.sort(key=lambda n: n not in self._dice or self._dice[n].role != open_roles[0][0])

    def _go_on(self) -> None:
        if self._asking or self._together or self._open_roles():
            return self._point()
        self.nav.back_to(self.throw)
        open_throw, dice = self.throw.open_throw, list(self._dice.values())
        if solids(die.sides for die in dice) - solids(to_expect(open_throw)[0]):
            self.throw.refuse("Too many dice: throw again, or type them", "warn")
            return None
        if camera := self.nav.peripherals.camera:
            # Corrections go first: one wipes out the trust that the throw's other dice would have earned.
            for n in sorted(self._checked, key=lambda n: self._sources[n] == CAMERA):
                camera.learn(n, self._dice[n].sides, self._dice[n].face)
            for n in self._cast:
                camera.learn_role(n, self._dice[n].role)
        return give_seen(self.nav, open_throw, dice, [self._sources[n] for n in self._dice])
