"""One term's dice on the table: the faces that are in, and the dice that they still call for."""

from msgspec import Struct

from rules.dice.expressions import Dice


class Wanted(Struct, frozen=True):
    """A die still to be thrown, for the pool's die at `place`."""

    place: int
    may_reroll: bool
    so_far: int = 0  # what its face will add to, in a die that compounds
    reason: str = ""  # "again" or "extra"


class Pool:
    __slots__ = ("dice", "lump", "values", "wanted")

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.values: list[int | None] = list(dice.held) or [None] * dice.count
        self.lump = 0  # sums and counts that were entered in place of faces
        rerolls = bool(dice.modifiers.reroll)
        self.wanted = {
            place: Wanted(place, rerolls) for place, value in enumerate(self.values) if value is None
        }

    def put(self, place: int, face: int) -> Wanted | None:
        """Returns the further die that the face calls for, if any."""
        rule, die, further = self.dice.modifiers, self.wanted.pop(place), None
        if die.may_reroll and face in rule.reroll:
            further = Wanted(place, not rule.once, 0, "again")
        elif face not in rule.explode:
            self.values[place] = rule.raised(die.so_far + face)
        elif rule.compound:
            further = Wanted(place, False, die.so_far + face, "extra")
        else:
            self.values[place] = rule.raised(face)
            further = Wanted(len(self.values), False, 0, "extra")
            self.values.append(None)
        if further:
            self.wanted[further.place] = further
        return further

    def put_as_one(self, places: list[int], value: int) -> None:
        for place in places:
            del self.wanted[place]
        self.lump += value

    def settled(self) -> list[int]:
        return [value for value in self.values if value is not None]

    def kept(self) -> list[int]:
        """Highest first."""
        values = sorted(self.settled(), reverse=True)
        window = self.dice.modifiers.window(len(values))
        return values[window.start : window.stop]

    def value(self) -> int:
        rule = self.dice.modifiers
        return self.lump + sum(map(rule.score, self.kept()) if rule.by_die else self.settled())
