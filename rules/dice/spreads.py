"""The exact distribution of an expression's value, given the faces that are already in."""

from collections.abc import Iterable, Iterator
from operator import neg

from rules.dice.dealing import deal
from rules.dice.distribution import Spread, certain, common_ways, gathered, in_lowest_terms
from rules.dice.expressions import Dice, Expr, Fixed, Mapped, Paired, Sum
from rules.dice.hands import Hands, hands
from rules.dice.pool import Pool
from rules.dice.work import Work, multiplying


def spread(expr: Expr, work: Work, pools: Iterable[Pool] = ()) -> Spread:
    """`pools` are those of its terms, in order. Without them, nothing has been thrown yet."""
    return _spread(expr, iter(pools), work)


def _spread(expr: Expr, pools: Iterator[Pool], work: Work) -> Spread:
    if isinstance(expr, Dice):
        return pool_spread(next(pools, None) or Pool(expr), work)
    if isinstance(expr, Fixed):
        return certain(expr.value)
    first, *others = [_spread(part, pools, work) for part in expr.parts()]
    if isinstance(expr, Sum):
        return first.plus(others[0] if expr.sign > 0 else others[0].mapped(neg, work), work)
    if isinstance(expr, Paired):
        return first.paired(others[0], expr.rule, work)
    return first.mapped(expr.rule, work) if isinstance(expr, Mapped) else first


def pool_spread(pool: Pool, work: Work) -> Spread:
    if not pool.wanted:
        return certain(pool.value())
    rule = pool.dice.modifiers
    possible = hands(pool, rule.by_die, work)
    if (
        len(rule.keeps) == 1
        and rule.keeps[0].count == 1
        and not rule.keeps[0].drop
        and len(possible.cases) == 1
    ):
        best = _best(pool, possible, work)
        return best.mapped(rule.score, work) if rule.success else best
    if rule.keeps:
        found, total = deal(pool, possible, (), True, work)
        return Spread(found[()], total)
    known = pool.value()
    if not rule.by_die:
        known += sum([die.so_far for die in pool.wanted.values()])
    kinds = possible.kinds
    if rule.success is not None:
        kinds = [in_lowest_terms(kind.mapped(rule.score, work).ways) for kind in kinds]
    sums: dict[tuple[int, int], Spread] = {}
    cases = []
    for _, counts in possible.cases:
        case = certain(0)
        for place, count in enumerate(counts):
            if count:
                if (place, count) not in sums:
                    sums[place, count] = kinds[place].times(count, work)
                case = case.plus(sums[place, count], work)
        cases.append(case)
    if len(cases) == 1:
        return cases[0].shifted(known)
    scales, total = common_ways([share for share, _ in possible.cases], [case.total for case in cases])
    each = 3 + multiplying(total.bit_length(), cases[-1].total.bit_length())
    work.spend(sum(len(case.ways) for case in cases) * each)
    scaled = zip(cases, scales, strict=True)
    return Spread(
        gathered([(v + known, ways * scale) for case, scale in scaled for v, ways in case.ways.items()]),
        total,
    )


def _best(pool: Pool, possible: Hands, work: Work) -> Spread:
    """One die is kept, as with advantage."""
    highest = pool.dice.modifiers.keeps[0].highest
    dice = zip(possible.kinds, possible.cases[0][1], strict=True)
    best, *others = [kind.best_of(count, highest, work) for kind, count in dice if count]
    for other in (*others, *map(certain, pool.kept())):
        best = best.paired(other, max if highest else min, work)
    return best
