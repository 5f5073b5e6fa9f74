"""Which of the dice that are due a face stands for. Pure: time and owners are decided elsewhere."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from device.events import DieKind
from device.table.commands import Typed
from rules.dice.faces import FATE, Handful, face_name, from_d6, read_as
from rules.words import fold

PERCENTILE = 100
SIDES: dict[DieKind, int] = {
    "d4": 4,
    "d6": 6,
    "d8": 8,
    "d10": 10,
    "d00": PERCENTILE,
    "d12": 12,
    "d20": 20,
    "dF": FATE,
}


class Roll(Struct, frozen=True):
    """One die that came to rest. A d10 shows 1 to 10, and a d00 0 to 90. `began` and `at` are seconds."""

    die: int
    name: str
    kind: DieKind
    owner: str | None
    face: int
    began: float
    at: float

    @property
    def text(self) -> str:
        return f"{self.face:02}" if self.kind == "d00" else face_name(SIDES[self.kind], self.face)


class Match(Struct, frozen=True):
    face: Typed
    rolls: tuple[Roll, ...]


def percentile(one: Roll, other: Roll) -> int:
    """A d00 gives the tens. Of two throws of a d10, the first does."""
    tens, units = (other, one) if other.kind == "d00" else (one, other)
    return (tens.face if tens.kind == "d00" else tens.face % 10 * 10) + units.face % 10 or PERCENTILE


def serves(kind: DieKind, handful: Handful) -> bool:
    solid = SIDES[kind]
    return solid in (handful.sides, read_as(handful.sides)) or (kind, handful.sides) == ("d10", PERCENTILE)


class Matcher:
    """Fills the handfuls one roll at a time. `halves` are the parts of d100s that wait for their partners.

    `thrower_has` is the name and kind of each die that may answer.
    """

    def __init__(
        self,
        wanted: dict[int, Handful],
        thrower_has: Sequence[tuple[str, DieKind]],
        halves: Iterable[Roll] = (),
    ) -> None:
        self.halves, self._wanted = list(halves), wanted
        self.room = {place: handful.count for place, handful in wanted.items()}
        self._names = {fold(name) for name, _ in thrower_has}
        self._has_tens_die = any(kind == "d00" for _, kind in thrower_has)

    def take(self, roll: Roll) -> Match | bool:
        """True if it is half of a d100, and False if there is no room for it."""
        places = [place for place in self.room if self.room[place] and serves(roll.kind, self._wanted[place])]
        for place in sorted(places, key=lambda place: self._rank(roll, place)):
            sides = self._wanted[place].sides
            if sides != PERCENTILE:
                value = roll.face if sides == SIDES[roll.kind] else from_d6(sides, roll.face)
                return self._fill(place, value, roll)
            if partner := self._partner(roll):
                self.halves.remove(partner)
                return self._fill(place, percentile(partner, roll), partner, roll)
            if len(self.halves) < sum(n for at, n in self.room.items() if self._wanted[at].sides == sides):
                self.halves.append(roll)
                return True
        return False

    def _rank(self, roll: Roll, place: int) -> tuple[bool, ...]:
        """A die called Hope is the hope die. Otherwise dice are taken in the order of the prompt."""
        handful = self._wanted[place]
        called = set(fold(handful.name).split(", ")) - {""}
        completes = handful.sides == PERCENTILE and bool(self._partner(roll))
        stands_in = handful.sides not in (SIDES[roll.kind], PERCENTILE)
        return fold(roll.name) not in called, not completes, bool(called & self._names), stands_in

    def _partner(self, roll: Roll) -> Roll | None:
        twice = not self._has_tens_die
        return next((half for half in self.halves if half.kind != roll.kind or twice), None)

    def _fill(self, place: int, value: int, *rolls: Roll) -> Match:
        self.room[place] -= 1
        return Match(Typed(self._wanted[place].sides, value, place=place), rolls)


def as_dice(rolls: Sequence[Roll]) -> list[tuple[int, int]]:
    """The sides and value of each die of a free roll. A d00 takes a d10 with it, if there is one."""
    units = [roll for roll in rolls if roll.kind == "d10"][: sum(roll.kind == "d00" for roll in rolls)]
    partners = iter(units)
    return [
        (
            PERCENTILE,
            percentile(roll, partner) if (partner := next(partners, None)) else roll.face or PERCENTILE,
        )
        if roll.kind == "d00"
        else (SIDES[roll.kind], roll.face)
        for roll in rolls
        if roll not in units
    ]
