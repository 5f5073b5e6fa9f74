"""What a pool's dice may yet come to, as hands of independent dice.

Rerolls, minimums and compounding only change what one die can show. An explosion that adds dice makes the
pool's size uncertain, so there is a hand for each number of explosions: every die that is still wanted ends
in exactly one face that does not explode, after some number that do.
"""

from collections import Counter
from fractions import Fraction
from math import comb, log

from msgspec import Struct

from rules.dice.distribution import Spread, gathered, in_lowest_terms
from rules.dice.expressions import Dice
from rules.dice.faces import faces_of
from rules.dice.pool import Pool
from rules.dice.work import Work

CERTAIN = Fraction(1)


class Hands(Struct, frozen=True):
    """Each of the `cases` has its chance, and a number of dice of each of the `kinds`."""

    kinds: list[Spread]
    cases: list[tuple[Fraction, tuple[int, ...]]]


def hands(pool: Pool, by_die: bool, work: Work) -> Hands:
    """Unless `by_die`, only the sum is of interest, and dice that compound are as good as added dice."""
    dice, rule = pool.dice, pool.dice.modifiers
    work.spend(len(pool.wanted) * 2 + 60)
    if rule.explode and pool.wanted and not (rule.compound and by_die):
        return _exploding(pool, work)
    wanted = Counter([(die.may_reroll, die.so_far) for die in pool.wanted.values()])
    kinds = []
    for may_reroll, so_far in wanted:
        ways = _first_face(dice, may_reroll, work)
        if rule.explode:
            ways = _compounded(pool, ways, so_far, work)
        kinds.append(_raised(dice, ways))
    return Hands(kinds, [(CERTAIN, tuple(wanted.values()))])


def _first_face(dice: Dice, may_reroll: bool, work: Work) -> dict[int, int]:
    faces, rule = faces_of(dice.sides), dice.modifiers
    work.spend(len(faces) * 3)
    if not may_reroll:
        return dict.fromkeys(faces, 1)
    if rule.once:
        return {face: len(rule.reroll) + len(faces) * (face not in rule.reroll) for face in faces}
    return {face: 1 for face in faces if face not in rule.reroll}


def _raised(dice: Dice, ways: dict[int, int]) -> Spread:
    if dice.modifiers.minimum is not None:
        ways = gathered((dice.modifiers.raised(face), each) for face, each in ways.items())
    return in_lowest_terms(ways)


def _compounded(pool: Pool, first: dict[int, int], so_far: int, work: Work) -> dict[int, int]:
    """The last die that is followed counts as it falls, so that the ways still add up."""
    explode, faces = pool.dice.modifiers.explode, faces_of(pool.dice.sides)
    supposed = work.supposed[pool] * max(explode) + 1 if pool in work.supposed else 0
    depth = int(log(work.rarity * len(pool.wanted) * 2) / log(len(faces) / len(explode))) + bool(
        pool.dice.modifiers.reroll
    )
    ends: dict[int, int] = {}
    going, die = {so_far: 1}, first
    for level in range(depth, -1, -1):
        work.spend(len(going) * len(die) * (3 + depth / 100) + 10)
        scale, further = len(faces) ** level, dict[int, int]()
        for reached, ways in going.items():
            for face, each in die.items():
                into, weight = (further, 1) if level and face in explode else (ends, scale)
                value = reached + face + (supposed if not level and face in explode else 0)
                into[value] = into.get(value, 0) + ways * each * weight
        going, die = further, dict.fromkeys(faces, 1)
    return ends


def _exploding(pool: Pool, work: Work) -> Hands:
    """The kinds are the faces that end and that explode: of a plain die, then of one that may be rerolled."""
    dice, explode = pool.dice, pool.dice.modifiers.explode
    rerolling = sum(die.may_reroll for die in pool.wanted.values())
    kinds, chances = [], []
    for may_reroll in (False, True) if rerolling else (False,):
        ways = _first_face(dice, may_reroll, work)
        going = {face: each for face, each in ways.items() if face in explode}
        ending = {face: each for face, each in ways.items() if face not in explode}
        kinds += [_raised(dice, ending), _raised(dice, going)]
        chances.append(Fraction(sum(going.values()), sum(ways.values())))
    cases = []
    for set_off in range(rerolling + 1):
        calm, chains = rerolling - set_off, len(pool.wanted) - rerolling + set_off
        share = comb(rerolling, set_off) * chances[-1] ** set_off * (1 - chances[-1]) ** calm
        followed = _explosions(chains, chances[0], work) if share else []
        for explosions, chance in enumerate(followed):
            if chains and explosions == len(followed) - 1:
                explosions += work.supposed.get(pool, 0)
            cases.append((share * chance, (chains, explosions, calm, set_off)[: len(kinds)]))
    return Hands(kinds, cases)


def _explosions(dice: int, chance: Fraction, work: Work) -> list[Fraction]:
    """The chance of none, of one and so on. The last also stands for all the greater numbers."""
    hit, sides = chance.numerator, chance.denominator
    ways, whole = (sides - hit) ** dice, sides**dice
    left, found = whole, list[Fraction]()
    while (left - ways) * work.rarity >= whole:
        work.spend(300 + whole.bit_length() / 4)
        found.append(Fraction(ways, whole))
        left, whole = (left - ways) * sides, whole * sides
        ways = ways * hit * (dice + len(found) - 1) // len(found)
    return [*found, Fraction(left, whole)]
