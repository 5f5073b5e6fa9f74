"""The faces of one throw, as they come in: one by one or several at once, from any source."""

from fractions import Fraction
from functools import cached_property

from rules.dice.faces import Face, Handful
from rules.engine import odds
from rules.engine.throws import Landed, Throw
from rules.errors import Mistake


class OpenThrow:
    def __init__(self, throw: Throw, member: str, thrower: str) -> None:
        self.throw = throw
        self.handfuls = throw.expr.handfuls()
        self.faces: list[list[Face]] = [[] for _ in self.handfuls]
        self._left = [handful.count for handful in self.handfuls]
        self._member, self._thrower = member, thrower
        self._entered: list[int] = []

    @cached_property
    def shares(self) -> dict[str, Fraction]:
        return odds.shares(self.throw) if self.throw.judge else {}

    @cached_property
    def odds(self) -> odds.Odds:
        return odds.odds(self.throw, self.shares) if self.throw.judge else []

    @property
    def complete(self) -> bool:
        return not any(self._left)

    def go(self) -> dict[int, Handful]:
        """What can be thrown at once with no doubt which die is which, by place, with counts still due."""
        due: dict[int, Handful] = {}
        for place, handful in enumerate(self.handfuls):
            if not self._left[place]:
                continue
            if any(other.owner != handful.owner or _confusable(other, handful) for other in due.values()):
                break
            due[place] = Handful(
                self._left[place], handful.sides, handful.summed, handful.owner, handful.purpose
            )
        return due

    def due(self) -> tuple[int, ...]:
        """The sides of each die of this go."""
        return tuple(handful.sides for handful in self.go().values() for _ in range(handful.count))

    @property
    def next(self) -> Handful:
        return next(iter(self.go().values()))

    def thrower(self) -> str:
        return self.next.owner or self._thrower

    def add(self, sides: int, value: int, source: str, count: int = 1) -> None:
        """With a `count`, the value is the sum of that many dice."""
        place = next((place for place, handful in self.go().items() if handful.sides == sides), None)
        if place is None:
            raise Mistake(f"no d{sides} is wanted now")
        self._put(place, value, source, count)
        self._entered.append(place)

    def _put(self, place: int, value: int, source: str, count: int) -> None:
        handful = self.handfuls[place]
        if not self._fits(place, count):
            raise Mistake(f"a sum of {count} dice cannot be used here")
        check_face(handful.sides, value, count)
        self.faces[place].append(
            Face(handful.sides, value, source, count, self._member, handful.owner, handful.purpose)
        )
        self._left[place] -= count

    def _fits(self, place: int, count: int) -> bool:
        return 1 <= count <= self._left[place] and (count == 1 or self.handfuls[place].summed)

    def take_back(self) -> bool:
        """Forgets the face entered last, if there is one."""
        if not self._entered:
            return False
        place = self._entered.pop()
        self._left[place] += self.faces[place].pop().count
        return True

    def recall(self, recorded: list[Face]) -> None:
        """Takes from `recorded` the faces that were thrown for the same purpose before."""
        for place, handful in enumerate(self.handfuls):
            wanted = (self._member, handful.purpose, handful.sides)
            for face in [face for face in recorded if (face.member, face.purpose, face.sides) == wanted]:
                if self._fits(place, face.count):
                    self._put(place, face.value, face.source, face.count)
                    recorded.remove(face)

    def landed(self) -> Landed:
        faces = tuple(die for handful in self.faces for face in handful for die in _as_dice(face))
        value = self.throw.expr.read(iter(faces))
        outcome = self.throw.judge(value) if self.throw.judge else ""
        return Landed(value, outcome, odds.success(self.throw, self.shares), faces)


def check_face(sides: int, value: int, count: int = 1) -> None:
    if not count <= value <= count * sides:
        thrown = f"a d{sides} cannot show" if count == 1 else f"{count}d{sides} cannot add up to"
        raise Mistake(f"{thrown} {value}: only {count} to {count * sides}")


def _confusable(one: Handful, other: Handful) -> bool:
    return one.sides == other.sides or {one.sides, other.sides} == {10, 100}  # a d100 has a d10 in it


def _as_dice(face: Face) -> list[int]:
    """Only the sum will be read, so any faces with that sum stand for it. They are never recorded."""
    each, extra = divmod(face.value, face.count)
    return [each + 1] * extra + [each] * (face.count - extra)
