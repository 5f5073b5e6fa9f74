"""Decides what a Bluetooth die that has come to rest counts for. The box and the phones both go by this.

A face answers the throw in progress if the die is the thrower's or the table's, and of a kind that is due.
Otherwise it changes nothing, and is kept for a while to be offered to the next throw.
"""

from collections.abc import Callable, Sequence
from time import monotonic

from msgspec import Struct
from msgspec.structs import replace

from device.events import DieLanded
from device.table.bluetooth.camera import Overlap
from device.table.bluetooth.due import Due, due_at
from device.table.bluetooth.glow import Glow
from device.table.bluetooth.listing import called
from device.table.bluetooth.matching import PERCENTILE, Match, Matcher, Roll, as_dice
from device.table.bluetooth.owners import TABLE
from device.table.bluetooth.rack import Rack
from device.table.bluetooth.unasked import Unasked
from device.table.campaign import Table
from device.table.commands import Give
from device.table.shown import DiceList
from rules.dice.faces import face_name
from rules.engine.report import Report
from rules.errors import Refusal

SOURCE = "Pixels"
STILL_ROLLING = 3.0  # seconds for which the rest of a handful may go on, after enough of it has stopped


class FreeThrow(Struct, frozen=True):
    """The sides and value of each die that its `owner` has just thrown for nothing."""

    owner: str
    dice: list[tuple[int, int]]


class Faces:
    def __init__(self, rack: Rack) -> None:
        self.rack, self.overlap = rack, Overlap()
        self.clock: Callable[[], float] = monotonic
        self._table: Table | None = None
        self._due: Due | None = None
        self._met: list[tuple[Due, float]] = []  # those that have had all their dice of late, and when
        self._halves: list[Roll] = []
        self._offer: list[Match] = []
        self._hint = ""
        self._latest: Report | None = None
        self._unasked, self._glow = Unasked(), Glow()

    def follow(self, table: Table | None) -> None:
        """After every change to the table."""
        if table is not self._table:
            self._table, self._due, self._met, self._unasked, self._glow = table, None, [], Unasked(), Glow()
        if not (table and self.rack.owners.dice):
            self._due = None
            return
        self.rack.lights += self._glow.follow(table)
        latest, self._latest = self._latest, table.latest
        was, due = self._due, due_at(table)
        if due == was:
            return
        self._due, self._offer, self._hint = due, [], ""
        if was and due and was.key == due.key:
            self._unasked.drop(lambda roll: was.can_use(roll.owner, roll.kind))
            self._halves = self._halves[: _percentiles(due)]
            return
        self._halves = []
        if was and (table.latest is not latest or (due and due.key[0] == was.key[0])):  # not just cancelled
            self._met = [*self._met[-7:], (was, self.clock())]
            self._unasked.drop(lambda roll: was.can_use(roll.owner, roll.kind))
        if due:
            self._make_offer(due)

    def _make_offer(self, due: Due) -> None:
        self._offer = self._unasked.offer(
            lambda roll: due.can_use(roll.owner, roll.kind), lambda: self._matcher(due), self.clock()
        )

    def _matcher(self, due: Due, halves: Sequence[Roll] = ()) -> Matcher:
        assert self._table
        campaign, state = self._table.save.header.id, self._table.state
        theirs = [
            die for die in self.rack.owners.dice.values() if due.can_use(die.owner(campaign, state), die.kind)
        ]
        return Matcher(due.wanted, [(die.name, die.kind) for die in theirs], halves)

    def hear(self, landed: DieLanded) -> Give | FreeThrow | None:
        table, due, die = self._table, self._due, self.rack.owners.dice.get(landed.die)
        if not (table and die):
            return None
        owner, now = die.owner(table.save.header.id, table.state), self.clock()
        if landed.face is None:
            if due and due.can_use(owner, die.kind):
                self._hint = f"{called(owner, die.kind)} is crooked: throw it again"
            return None
        roll = Roll(die.id, die.name, die.kind, owner, landed.face, now - landed.seconds, now)
        return self._count(roll, due, table) if self.overlap.is_news(roll) else None

    def _count(self, roll: Roll, due: Due | None, table: Table) -> Give | FreeThrow | None:
        # A die that was thrown for something that has since had all its dice must not run into the next.
        thrown_for = [
            met
            for met, at in self._met
            if roll.began < at and roll.at - at <= STILL_ROLLING and met.allows(roll.owner)
        ]
        spare = any(met.can_use(roll.owner, roll.kind) for met in thrown_for)
        if due and due.allows(roll.owner) and not spare:
            matcher = self._matcher(due, self._halves)
            if taken := matcher.take(roll):
                self._halves, self._offer, self._hint = matcher.halves, [], ""
                return self._give([taken], due) if isinstance(taken, Match) else None
        throw, die = self._unasked.add(roll), called(roll.owner, roll.kind)
        if not due:
            quiet = table.pending or thrown_for or table.state.secret  # it may be behind the GM's screen
            return None if quiet else FreeThrow(roll.owner or TABLE, as_dice(throw))
        if due.allows(roll.owner):
            self._hint = f"{die} was one too many" if spare else f"{die} is not asked for"
        elif due.can_use(roll.owner, roll.kind):
            self._make_offer(due)
        else:
            self._hint = f"{die} cannot answer this"
        return None

    def offered(self) -> Give:
        if not (self._due and self._offer):
            raise Refusal("Those dice are no longer on offer. Throw again")
        return self._give(self._offer, self._due)

    def _give(self, matches: Sequence[Match], due: Due) -> Give:
        rolls = [roll for match in matches for roll in match.rolls]
        self._glow.note(rolls, due.thrower)
        names = " + ".join(dict.fromkeys(roll.name for roll in rolls))
        return Give(tuple(match.face for match in matches), f"{SOURCE} {names}"[:255])

    def shown(self, table: Table) -> DiceList:
        dice, due = self.rack.shown(table), self._due
        if not due:
            return dice
        offer = tuple(face_name(match.face.sides, match.face.value) for match in self._offer)
        theirs = [die for die in dice.dice if due.allows(die.owner) and due.can_use(die.owner, die.kind)]
        here = {die.kind for die in theirs if not die.away}
        away = (f"{called(die.owner, die.kind)} is away: shake it" for die in theirs if die.kind not in here)
        other = {"d10": "d00" if any(die.kind == "d00" for die in theirs) else "d10 again", "d00": "d10"}
        half = (f"The {roll.kind} shows {roll.text}: now the {other[roll.kind]}" for roll in self._halves)
        faces = "secret" if table.attempt and table.attempt.secret else ", ".join(offer)
        hint = f"Just thrown: {faces}" if offer else next(half, "") or self._hint or next(away, "")
        return replace(dice, offer=offer, hint=hint)


def _percentiles(due: Due) -> int:
    return sum(handful.count for handful in due.wanted.values() if handful.sides == PERCENTILE)
