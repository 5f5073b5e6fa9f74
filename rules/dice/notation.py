"""Dice as people write them: NdS, then khN or klN, then +K or -K."""

import re

from msgspec import Struct

from rules.dice.expressions import MOST_DICE, SIDES, Dice, Expr, Keep
from rules.errors import Mistake
from rules.schema.kinds import People, Whole, Words, wrong

LARGEST_BONUS = 1_000_000

_NOTATION = re.compile(r"([0-9]*) *d *([0-9]+) *(?:k([hl]) *([0-9]+))? *(?:([-+−]) *([0-9]+))?")


class Written(Struct, frozen=True):
    count: int
    sides: int
    end: str  # "h", "l" or ""
    keep: int
    bonus: int

    def dice(self) -> Expr:
        """Without the bonus."""
        if self.keep < self.count:
            return Keep(self.count, self.sides, self.keep, self.end == "h")
        return Dice(self.count, self.sides)

    def __str__(self) -> str:
        kept = f"k{self.end}{self.keep}" if self.end else ""
        return f"{self.count}d{self.sides}{kept}{f'{self.bonus:+}' if self.bonus else ''}"


def parse(text: str) -> Written:
    match = _NOTATION.fullmatch(text.strip().lower()) if len(text) <= 60 else None
    if not match:
        raise wrong("dice such as 3d6, 1d8+1 or 2d20kh1+5", text)
    how_many, kind, end, kept, sign, extra = match.groups("")
    count, sides, bonus = int(how_many or 1), int(kind), int(extra or 0)
    keep = int(kept or count)
    if not 1 <= count <= MOST_DICE:
        raise Mistake(f"{count:,} dice are out of range: a throw has 1 to {MOST_DICE}")
    if sides not in SIDES:
        raise _no_such_die(sides)
    if not 1 <= keep <= count:
        raise Mistake(f"cannot keep {keep} of {count} dice")
    if bonus > LARGEST_BONUS:
        raise Mistake(f"{bonus:,} is out of range: at most {LARGEST_BONUS:,} can be added or taken")
    return Written(count, sides, end, keep, bonus if sign == "+" else -bonus)


def _no_such_die(sides: int) -> Mistake:
    nearest = min(SIDES, key=lambda known: abs(known - sides))
    return Mistake(f"there is no d{sides}; did you mean 'd{nearest}'?")


class Sides(Whole, frozen=True):
    low: int = min(SIDES)
    high: int = max(SIDES)

    def read(self, raw: object, people: People = ()) -> int:
        if (sides := super().read(raw)) not in SIDES:
            raise _no_such_die(sides)
        return sides


class Notation(Words, frozen=True):
    bonus: bool = False
    keep: bool = False

    def read(self, raw: object, people: People = ()) -> str:
        if not isinstance(raw, str):
            raise wrong("dice such as 2d6", raw)
        written = parse(raw)
        if (written.end and not self.keep) or (written.bonus and not self.bonus):
            raise wrong("dice such as 2d6 or 2d6+1" if self.bonus else "plain dice such as 2d6", raw)
        return str(written)


def common_dice(_play: object) -> list[str]:
    return [*(f"1d{sides}" for sides in SIDES), "2d6", "3d6"]
