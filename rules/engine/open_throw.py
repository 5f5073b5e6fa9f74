"""The faces of one throw, as they come in: one by one or several at once, from any source."""

from functools import cached_property

from msgspec.structs import replace

from rules.dice.faces import Face, Handful, check_face, die_name, read_as
from rules.dice.measures import Fallen
from rules.dice.pool import Pool
from rules.dice.rounds import Batch, Rounds
from rules.dice.work import Work
from rules.engine import odds
from rules.engine.throws import Landed, Throw
from rules.errors import Mistake


class OpenThrow:
    """A `place` is an index into `handfuls` and `faces`, which grow as faces call for further rounds."""

    def __init__(self, throw: Throw, member: str, thrower: str) -> None:
        self.throw = throw
        self._member, self._thrower = member, thrower
        self._terms = throw.expr.terms()
        self._recorded: list[Face] = []
        self._added: list[int] = []  # where in `entered` the faces are that were not recalled
        self._work = Work()
        self._start()

    def _start(self) -> None:
        self._rounds = Rounds(self._terms, self.throw.by_face or bool(self.throw.judge_dice))
        self._entered: list[tuple[int, Face]] = []
        self._odds: odds.Odds | None = None

    @property
    def handfuls(self) -> tuple[Handful, ...]:
        return tuple(batch.handful for batch in self._rounds.batches)

    @property
    def faces(self) -> list[list[Face]]:
        faces: list[list[Face]] = [[] for _ in self._rounds.batches]
        for place, face in self._entered:
            faces[place].append(face)
        return faces

    @property
    def entered(self) -> list[Face]:
        return [face for _, face in self._entered]

    @property
    def pools(self) -> list[Pool]:
        return self._rounds.pools

    @property
    def complete(self) -> bool:
        return not self._rounds.left

    @cached_property
    def shares(self) -> odds.Shares | None:
        """As they stood before any face was in."""
        return odds.shares(self.throw, (), self._work) if self.throw.judged else {}

    @property
    def odds(self) -> odds.Odds:
        """Given the faces that are in. There are none for a throw with no outcomes, or past the budget."""
        if self._odds is None:
            if self._entered and self.throw.judged:
                work = Work()
                self._odds = odds.followed(self.throw, odds.shares(self.throw, self.pools, work), work)
            else:
                self._odds = odds.followed(self.throw, self.shares, self._work)
        return self._odds

    @property
    def warning(self) -> str:
        return odds.warning(self.throw, self.odds)

    def _due(self) -> dict[int, Batch]:
        due: dict[int, Batch] = {}
        owner = None
        for place in self._rounds.current:
            batch = self._rounds.batches[place]
            if batch.places:
                if owner not in (None, batch.handful.owner):
                    break
                due[place], owner = batch, batch.handful.owner
        return due

    def wanted(self) -> dict[int, Handful]:
        """What the present thrower has to throw in this round, by place, with the counts still due."""
        return {place: replace(b.handful, count=len(b.places)) for place, b in self._due().items()}

    def go(self) -> dict[int, Handful]:
        """The first of those, as far as their kinds alone say which die is which."""
        go: dict[int, Handful] = {}
        batches = self._rounds.batches
        for place, handful in self.wanted().items():
            if any(_confusable(batches[other], batches[place]) for other in go):
                break
            go[place] = handful
        return go

    def due(self) -> tuple[int, ...]:
        """The sides of each die of this go."""
        return tuple(handful.sides for handful in self.go().values() for _ in range(handful.count))

    @property
    def next(self) -> Handful:
        return next(iter(self.wanted().values()))

    def thrower(self) -> str:
        return self.next.owner or self._thrower

    def prompt(self) -> str:
        """'1d8 (trait) and 1d6 (wild)'. It names whole handfuls, so it holds still as their faces come in."""
        due = [batch.handful for batch in self._due().values()]
        *others, last = [handful.text for handful in due]
        dice, first = f"{', '.join(others)} and {last}" if others else last, due[0]
        several = len({term.purpose for term in self._terms}) > len(due)
        return f"{dice} for {first.purpose}" if several and first.purpose and not first.name else dice

    def add(self, sides: int, value: int, source: str, count: int = 1, place: int | None = None) -> None:
        """With a `count`, the value is the sum of that many dice, or their successes if those are counted."""
        for at, batch in self._due().items():
            if batch.handful.sides == sides and place in (None, at):
                if not _fits(batch, count):
                    raise Mistake(f"a sum of {count} dice cannot be used here")
                check_face(sides, value, count, batch.handful.counted)
                self._added.append(len(self._entered))
                self._put(at, value, source, count)
                return self._recall() if self._recorded else None
        raise Mistake(f"no {die_name(sides)} is wanted now")

    def _put(self, place: int, value: int, source: str, count: int) -> None:
        asked = self._rounds.batches[place].handful
        counted = asked.counted if count > 1 else ""
        face = Face(
            asked.sides, value, source, count, self._member, asked.owner, asked.purpose, counted, asked.round
        )
        self._rounds.put(place, value, count)
        self._entered.append((place, face))
        self._odds = None

    def take_back(self) -> bool:
        """Forgets the face that was added last, if there is one, and with it any dice that it called for."""
        if not self._added:
            return False
        entered, last = self._entered, self._added.pop()
        self._recorded[:0] = [face for _, face in entered[last + 1 :]]
        self._start()
        for place, face in entered[:last]:
            self._put(place, face.value, face.source, face.count)
        return True

    def recall(self, recorded: list[Face]) -> None:
        """Takes from `recorded` the faces that were thrown for the same purpose before, in each round."""
        self._recorded = recorded
        self._recall()

    def _recall(self) -> None:
        place = self._rounds.current.start
        while self._recorded and place < len(self._rounds.batches):
            batch, unused = self._rounds.batches[place], []
            asked = batch.handful
            wanted = (self._member, asked.purpose, asked.sides, asked.round)
            for face in self._recorded:
                if (
                    (face.member, face.purpose, face.sides, face.round) == wanted
                    and (self._thrower or face.owner == asked.owner)  # a step of nobody's has many throwers
                    and _fits(batch, face.count)
                    and (face.count == 1 or face.counted == asked.counted)
                ):
                    self._put(place, face.value, face.source, face.count)
                else:
                    unused.append(face)
            self._recorded[:] = unused
            place += 1

    def landed(self) -> Landed:
        throw, reading = self.throw, Fallen(self.throw.expr, self._terms, self.pools)
        value = throw.expr.read(iter(reading.values))
        outcome = throw.judge_dice(reading) if throw.judge_dice else throw.judge(value) if throw.judge else ""
        chance = None if self.shares is None else odds.success(throw, self.shares)
        return Landed(value, outcome, chance, reading)


def _fits(batch: Batch, count: int) -> bool:
    return 1 <= count <= len(batch.places) and (count == 1 or batch.handful.as_one)


def _confusable(one: Batch, other: Batch) -> bool:
    sides = {one.handful.sides, other.handful.sides}
    if len(sides) == 1:
        return one.role != other.role
    return sides == {10, 100} or len(set(map(read_as, sides))) == 1  # a d100 has a d10 in it
