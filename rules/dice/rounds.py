"""The dice of one throw, round by round: first every term's, then those that the faces call for."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.expressions import Term
from rules.dice.faces import Handful
from rules.dice.modifiers import PLAIN
from rules.dice.pool import Pool, Wanted

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Batch(Struct):
    """A handful in its pool. Batches with the same `role` can swap faces, and nothing changes."""

    handful: Handful
    pool: Pool
    places: list[int]  # of the dice still wanted, the next one last
    role: object
    further: list[Wanted] = []


class Rounds:
    def __init__(self, terms: list[Term], by_face: bool) -> None:
        self.terms, self._by_face = terms, by_face
        self.pools = [Pool(term.dice) for term in terms]
        self.batches: list[Batch] = []
        self.current = range(0)  # the places, among the batches, of this round's
        self.left = 0
        self._round = -1
        self._open([list(pool.wanted.values()) for pool in self.pools])

    def put(self, place: int, value: int, count: int = 1) -> None:
        """A face, or the sum or count of successes of several dice."""
        batch = self.batches[place]
        if count > 1:
            batch.pool.put_as_one([batch.places.pop() for _ in range(count)], value)
        elif further := batch.pool.put(batch.places.pop(), value):
            batch.further.append(further)
        self.left -= count
        if not self.left and any(pool.wanted for pool in self.pools):
            ended = self.batches[self.current.start :]
            self._open([[die for b in ended if b.pool is pool for die in b.further] for pool in self.pools])

    def _open(self, wanted: list[list[Wanted]]) -> None:
        self._round += 1
        batches = [
            self._batch(number, kind, [die.place for die in dice][::-1])
            for number, each in enumerate(wanted)
            for kind, dice in groupby(each, self._kind_in(self.terms[number]))
        ]
        if len(batches) > 1:
            _tell_apart(batches)
        self.current = range(len(self.batches), len(self.batches) + len(batches))
        self.batches += batches
        self.left = sum(map(len, wanted))

    def _kind_in(self, term: Term) -> Callable[[Wanted], str]:
        """What the prompt calls a die. Which die a face adds to matters only if dice count one by one."""
        by_die = self._by_face or term.dice.modifiers.by_die
        return lambda die: f"for the {die.so_far}" if die.so_far and by_die else die.reason

    def _batch(self, number: int, kind: str, places: list[int]) -> Batch:
        term, rule = self.terms[number], self.terms[number].dice.modifiers
        whole = not (self._by_face or rule.reroll or rule.explode or rule.keeps)
        name = ", ".join(filter(None, (*term.groups, kind)))
        summed, counted = whole and rule == PLAIN, rule.counted if whole and rule.minimum is None else ""
        handful = Handful(
            len(places), term.dice.sides, summed, term.owner, term.purpose, counted, name, self._round
        )
        alone = self._by_face or rule.keeps or not term.sign
        return Batch(
            handful, self.pools[number], places, (number if alone else rule, term.sign, term.purpose, kind)
        )


def _tell_apart(batches: list[Batch]) -> None:
    """Gives names of their own to dice that look alike, and would otherwise be asked for alike."""
    alike: dict[tuple[str, int, str], list[Batch]] = {}
    for batch in batches:
        alike.setdefault((batch.handful.owner, batch.handful.sides, batch.handful.name), []).append(batch)
    for group in alike.values():
        roles = list(dict.fromkeys(batch.role for batch in group))
        if len(roles) == 1:
            continue
        purposes = Counter(purpose for _, purpose in {(b.role, b.handful.purpose) for b in group})
        for batch in group:
            name, purpose, number = batch.handful.name, batch.handful.purpose, roles.index(batch.role)
            ordinal = _ORDINALS[number] if number < len(_ORDINALS) else f"number {number + 1}"
            own = purpose if purpose and purposes[purpose] == 1 else ordinal
            batch.handful = replace(batch.handful, name=f"{name}, {own}" if name else own)
