"""Exact odds of a throw, from the same expression and judge that will resolve it.

All odds draw on one budget of work. Past it there are none, and the throw goes ahead without them.
"""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from rules.dice.distribution import gathered
from rules.dice.joint import judged
from rules.dice.pool import Pool
from rules.dice.spreads import spread
from rules.dice.work import NEGLIGIBLE, TooMuchWork, Work
from rules.engine.display import Chance
from rules.engine.throws import Outcome, Throw

Odds = list[tuple[Outcome, Fraction]]
Shares = dict[str, Fraction]

JUDGING = 20  # steps
UNSETTLED = Fraction(1, 10_000)  # an outcome this rare may lie beyond the explosions that were followed
DEEPENINGS = 3


def shares(throw: Throw, pools: Sequence[Pool] = (), work: Work | None = None) -> Shares | None:
    """The chance of each of a judged throw's own outcomes that can happen, in their declared order.

    `pools` holds the faces that are in already.
    """
    work, pools = work or Work(), pools or [Pool(term.dice) for term in throw.expr.terms()]
    exploding = sum(bool(pool.wanted and pool.dice.modifiers.explode) for pool in pools)
    work.rarity, found = NEGLIGIBLE * max(1, exploding), None
    with suppress(TooMuchWork):
        found = _shares(throw, pools, work)
        for _ in range(DEEPENINGS if exploding else 0):
            if all(found.get(key, 0) > UNSETTLED for key in throw.outcomes):
                break
            work.rarity **= 2
            shallower, found = found, _shares(throw, pools, work)
            if found == shallower:
                break
    return found


def _shares(throw: Throw, pools: Sequence[Pool], work: Work) -> Shares:
    if throw.judge_dice:
        counts = judged(throw.expr, pools, throw.judge_dice, work)
    else:
        assert throw.judge
        ways = spread(throw.expr, work, pools).ways
        work.spend(len(ways) * JUDGING)
        counts = gathered(zip(map(throw.judge, ways), ways.values(), strict=True))
    total = sum(counts.values())
    return {key: Fraction(counts[key], total) for key in throw.outcomes if key in counts}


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
    work.rarity = NEGLIGIBLE * 10**4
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
