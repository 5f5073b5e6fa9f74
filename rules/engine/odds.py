"""Exact odds of a throw, from the same expression and judge that will resolve it."""

from fractions import Fraction

from rules.engine.display import Chance
from rules.engine.throws import Outcome, Throw

Odds = list[tuple[Outcome, Fraction]]


def shares(throw: Throw) -> dict[str, Fraction]:
    """The chance of each of a judged throw's own outcomes that can happen, in their declared order."""
    judge, spread = throw.judge, throw.expr.spread()
    assert judge is not None
    counts = dict.fromkeys(throw.outcomes, 0)
    for value, ways in spread:
        counts[judge(value)] += ways
    return {key: Fraction(ways, spread.total) for key, ways in counts.items() if ways}


def success(throw: Throw, known: dict[str, Fraction]) -> Fraction:
    return sum((share for key, share in known.items() if throw.outcomes[key].success), Fraction())


def odds(throw: Throw, known: dict[str, Fraction] | None = None) -> Odds:
    """Per outcome, through the throws that follow from it. A throw with no judge gives each total."""
    if throw.judge is None:
        spread = throw.expr.spread()
        return [(Outcome(str(value), "neutral"), Fraction(ways, spread.total)) for value, ways in spread]
    found: Odds = []
    for key, share in (known or shares(throw)).items():
        if key in throw.then:
            found += [(outcome, share * further) for outcome, further in odds(throw.then[key])]
        else:
            found.append((throw.outcomes[key], share))
    return found


def percent(share: Fraction) -> str:
    """Never rounds the unlikely to impossible, or the likely to certain."""
    whole = (share.numerator * 200 + share.denominator) // (share.denominator * 2)
    if whole == 0 and share:
        return "<1%"
    return ">99%" if whole == 100 and share != 1 else f"{whole}%"


def shown(found: Odds) -> tuple[Chance, ...]:
    return tuple(
        Chance(outcome.label, float(share), percent(share), outcome.tone) for outcome, share in found
    )
