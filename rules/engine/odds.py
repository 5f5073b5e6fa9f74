"""Exact odds of a throw, from the same expression and judge that will resolve it.

All odds draw on one budget of work. Past it there are none, and the throw goes ahead without them.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import cycle

from rules.dice.joint import Verdicts
from rules.dice.pool import Pool
from rules.dice.spreads import spread
from rules.dice.work import NEGLIGIBLE, TooMuchWork, Work
from rules.engine.display import Chance
from rules.engine.throws import Outcome, Throw

Odds = list[tuple[Outcome, Fraction]]
Shares = dict[str, Fraction]
Count = Callable[[int, dict[object, int]], Shares]  # at a Work's `rarity` and `supposed`

JUDGING = 20  # steps
UNSETTLED = Fraction(1, 10_000)  # an outcome this rare may lie beyond the explosions that were followed
DEEPENINGS = 3
EARLY = (1000, 100_000)
FAR = (29, 41, 53)  # explosions; primes, so that an outcome such as 'even' is not settled by chance


def shares(throw: Throw, pools: Sequence[Pool] = (), work: Work | None = None) -> Shares | None:
    """The chance of each of a judged throw's own outcomes that can happen, in their declared order.

    `pools` holds the faces that are in already.
    """
    work, pools = work or Work(), pools or [Pool(term.dice) for term in throw.expr.terms()]
    exploding = [pool for pool in pools if pool.wanted and pool.dice.modifiers.explode]
    count, found = _counter(throw, pools, work), None
    with suppress(TooMuchWork):
        if throw.judge_dice and exploding:
            found = _settled_early(count, exploding)
            if found and found.keys() == throw.outcomes.keys():
                return found
        rarity = NEGLIGIBLE * max(1, len(exploding))
        for _ in range(1 + DEEPENINGS):
            shallower, found = found, count(rarity, {})
            if (
                not exploding
                or found == shallower
                or all(found.get(key, 0) > UNSETTLED for key in throw.outcomes)
            ):
                break
            rarity **= 2
    return found


def _counter(throw: Throw, pools: Sequence[Pool], work: Work) -> Count:
    verdicts = throw.judge_dice and Verdicts(throw.expr, throw.judge_dice, throw.effort)

    def count(rarity: int, supposed: dict[object, int]) -> Shares:
        work.rarity, work.supposed = rarity, supposed
        counts = verdicts.ways(pools, work) if verdicts else _ways_by_total(throw, pools, work)
        total = sum(counts.values())
        return {key: Fraction(counts[key], total) for key in throw.outcomes if key in counts}

    return count


def _ways_by_total(throw: Throw, pools: Sequence[Pool], work: Work) -> dict[str, int]:
    assert throw.judge
    totals, counts = spread(throw.expr, work, pools).ways, dict[str, int]()
    work.spend(len(totals) * JUDGING)
    for total, ways in totals.items():
        key = throw.judge(total)
        counts[key] = counts.get(key, 0) + ways
        if effort := throw.effort():
            work.spend(effort)
    return counts


def _settled_early(count: Count, exploding: list[Pool]) -> Shares | None:
    """Measures of several exploding dice have thousands of cases, and most outcomes hang on a few.

    They are settled if it makes no difference whether the dice that were not followed stop at once or go on
    for long, and whichever of them goes on the longest.
    """
    for rarity in EARLY:
        stopping = count(rarity, {})
        far = [dict[object, int](zip(pools, cycle(FAR))) for pools in (exploding, exploding[::-1])]
        if all(count(rarity, supposed) == stopping for supposed in far):
            return stopping
    return None


def success(throw: Throw, known: Shares) -> Fraction:
    return sum((share for key, share in known.items() if throw.outcomes[key].success), Fraction())


def odds(throw: Throw, work: Work | None = None) -> Odds:
    """Per outcome, through the throws that follow from it. A throw with no judge gives each total."""
    work = work or Work()
    return followed(throw, shares(throw, (), work), work) if throw.judged else totals(throw, work)


def followed(throw: Throw, known: Shares | None, work: Work) -> Odds:
    """Where the throw that follows is too dear to count, its outcome stands undivided."""
    found: Odds = []
    for key, share in (known or {}).items():
        further = odds(throw.then[key], work) if key in throw.then else []
        found += [(outcome, share * part) for outcome, part in further] or [(throw.outcomes[key], share)]
    return found


def totals(throw: Throw, work: Work) -> Odds:
    """Of exploding dice, the rarest totals are left out, until they make up nearly one in a billion."""
    explodes = any(term.dice.modifiers.explode for term in throw.expr.terms())
    work.rarity, work.supposed = NEGLIGIBLE * 10**4, {}
    try:
        found = spread(throw.expr, work)
        work.spend(len(found.ways) * (20 + found.total.bit_length() ** 2 / 50_000))
    except TooMuchWork:
        return []
    counts = list(found)
    spare = found.total // (2 * NEGLIGIBLE) if explodes else 0
    if explodes and any(term.sign <= 0 for term in throw.expr.terms()):
        counts, spare = _trimmed(counts[::-1], spare // 2)[::-1], spare // 2
    return [
        (Outcome(str(value), "neutral"), Fraction(ways, found.total))
        for value, ways in _trimmed(counts, spare)
    ]


def _trimmed(counts: list[tuple[int, int]], spare: int) -> list[tuple[int, int]]:
    while counts[-1][1] <= spare:
        spare -= counts.pop()[1]
    return counts


def warning(throw: Throw, found: Odds) -> str:
    """The throw's warning, unless the odds show that what it warns of can no longer happen."""
    ends = [outcome for each in (throw, *throw.then.values()) for outcome in each.outcomes.values()]
    leading_on = [throw.outcomes[key] for key in throw.then]
    if found and any(outcome.deadly for outcome in ends):
        return throw.warning if any(outcome.deadly or outcome in leading_on for outcome, _ in found) else ""
    return throw.warning


def by_label(found: Odds) -> Odds:
    """Outcomes that bear one label are one outcome to whoever reads it."""
    merged: dict[str, tuple[Outcome, Fraction]] = {}
    for outcome, share in found:
        first, so_far = merged.get(outcome.label, (outcome, 0))
        merged[outcome.label] = first, share + so_far
    return list(merged.values())


def percent(share: Fraction) -> str:
    """Never rounds the unlikely to impossible, or the likely to certain."""
    whole = (share.numerator * 200 + share.denominator) // (share.denominator * 2)
    if whole == 0 and share:
        return "<1%"
    return ">99%" if whole == 100 and share != 1 else f"{whole}%"


def shown(found: Odds) -> tuple[Chance, ...]:
    return tuple(
        Chance(outcome.label, float(share), percent(share), outcome.tone)
        for outcome, share in by_label(found)
    )
