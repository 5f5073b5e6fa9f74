"""Each construct of the dice notation beside icepool, and free rolls beside d20.

Beside the fixed cases, each construct is tried on a small and a large pool that are drawn at random, so that
the code cannot have been tuned to them. `python -m tests.bench.dice SEED` draws others. Both sides begin with
nothing cached, follow explosions until under a billionth is left, and must agree before they are timed.
"""

import random
import sys
import time
from fractions import Fraction
from functools import partial
from math import ceil, log

import d20
import icepool

from rules.dice.faces import faces_of
from rules.dice.notation import parse
from rules.dice.pool import Pool
from rules.dice.spreads import spread
from rules.dice.work import Work
from rules.engine.open_throw import OpenThrow
from rules.engine.throws import Throw
from tests.bench.figure import Figure, as_text

ROLLS = ("1d20+5", "2d20kh1+5", "8d6", "4d6kh3", "1d8[slashing]+2d6[fire]+3", "2d6ro1", "(8d6)/2", "20d6")


def die(sides):
    """A new one each time, because icepool keeps a die's sums on the die."""
    return icepool.Die(range(1, sides + 1))


def exploding(count, sides, faces=1):
    depth = ceil(log(10**9 * count) / log(sides / faces)) - 1
    return die(sides).explode(range(sides - faces + 1, sides + 1), depth=depth)


# Each takes a count, the sides, a number to keep and a face, and is the quickest way that icepool offers.
CONSTRUCTS = {
    "{n}d{s}": lambda n, s, k, f: n @ die(s),
    "{n}dF": lambda n, s, k, f: n @ icepool.Die([-1, 0, 1]),
    "{k}d66": lambda n, s, k, f: k @ (10 * die(6) + die(6)),
    "{n}d{s}+{k}d4-{f}": lambda n, s, k, f: n @ die(s) + k @ die(4) - f,
    "{n}d{s}*{f}": lambda n, s, k, f: (n @ die(s)) * f,
    "({n}d{s})/{f}": lambda n, s, k, f: (n @ die(s)) // f,
    "max({n}d{s}, {k}d20)": lambda n, s, k, f: icepool.highest(n @ die(s), k @ die(20)),
    "{n}d{s}kh{k}": lambda n, s, k, f: die(s).highest(n, k),
    "{n}d{s}kh1": lambda n, s, k, f: die(s).highest(n, 1),
    "{n}d{s}kl{k}": lambda n, s, k, f: die(s).lowest(n, k),
    "{n}d{s}dl1": lambda n, s, k, f: die(s).highest(n, n - 1),
    "{n}d{s}!": lambda n, s, k, f: n @ exploding(n, s),
    "{n}d{s}!>={t}": lambda n, s, k, f: n @ exploding(n, s, 2),
    "{n}d{s}!!kh{k}": lambda n, s, k, f: exploding(n, s).highest(n, k),
    "{n}d{s}r<={f}": lambda n, s, k, f: n @ die(s).reroll(range(1, f + 1), depth="inf"),
    "{n}d{s}ro<={f}": lambda n, s, k, f: n @ die(s).reroll(range(1, f + 1), depth=1),
    "{n}d{s}min{f}": lambda n, s, k, f: n @ die(s).clip(f),
    "{n}d{s}>={f}": lambda n, s, k, f: n @ (die(s) >= f),
    "{n}d{s}>={f}f1": lambda n, s, k, f: n @ die(s).map(lambda face: (face >= f) - (face == 1)),
}
FIXED = (
    ("{n}d{s}kh{k}", 4, 6, 3, 0),
    ("{n}d{s}kh{k}", 30, 10, 10, 0),
    ("{n}d{s}kh{k}", 60, 20, 30, 0),
    ("{n}d{s}kh1", 2, 20, 1, 0),
    ("{n}d{s}!!kh{k}", 8, 10, 4, 0),
    ("{n}d{s}>={f}f1", 20, 10, 0, 8),
)


def drawn(seed):
    chance = random.Random(seed)
    for construct in CONSTRUCTS:
        for low, high in ((2, 6), (10, 16) if "!" in construct else (15, 50)):
            count, sides = chance.randint(low, high), chance.choice((6, 8, 10, 12, 20))
            yield construct, count, sides, chance.randint(1, count - 1), chance.randint(2, sides - 2)


def forget():
    parse.cache_clear()
    icepool.math.comb_row_cache.clear()
    for evaluator in vars(icepool.evaluator).values():
        getattr(evaluator, "_cache", {}).clear()


def fastest(*calls, turns=5, budget=0.01):
    """The least CPU seconds for one call of each, taking turns."""
    best = [float("inf")] * len(calls)
    for _ in range(turns):
        for place, call in enumerate(calls):
            done, spent = 0, 0.0
            while spent < budget:
                forget()
                began = time.process_time()
                call()
                done, spent = done + 1, spent + time.process_time() - began
            best[place] = min(best[place], spent / done)
        if max(best) > 1:
            break
    return best


def our_odds(expr):
    return spread(expr, Work(10**10))


def agree(ours, theirs):
    mine = {value: Fraction(ways, ours.total) for value, ways in ours}
    other = {value: Fraction(ways, theirs.denominator()) for value, ways in theirs.items()}
    return sum(abs(mine.get(value, 0) - other.get(value, 0)) for value in {*mine, *other}) < 5e-9


def our_roll(text):
    expr = parse(text).expr
    pools = [Pool(term.dice) for term in expr.terms()]
    for pool in pools:
        faces = faces_of(pool.dice.sides)
        while pool.wanted:
            for place in list(pool.wanted):
                pool.put(place, random.choice(faces))
    return expr.read(map(Pool.value, pools))


def roll_at_the_table(text):
    """Each die is also asked for by name, checked, and recorded with its source. d20 does none of that."""
    open_throw = OpenThrow(Throw(parse(text).expr), "", "")
    while not open_throw.complete:
        handful = open_throw.next
        open_throw.add(handful.sides, random.choice(handful.span()), "box")
    return open_throw.landed().value


def their_roll(roller, text):
    roller._parse_cache = {}
    return roller.roll(text).total


def measure(_scratch=None, seed=1):
    for construct, n, s, k, f in (*FIXED, *drawn(seed)):
        text = construct.format(n=n, s=s, k=k, f=f, t=s - 1)
        ours, theirs = partial(our_odds, parse(text).expr), partial(CONSTRUCTS[construct], n, s, k, f)
        assert agree(ours(), theirs()), text
        mine, other = fastest(ours, theirs)
        size = "small" if n <= 6 else "large"
        yield Figure(f"Exact odds of each construct, {size} pools", text, mine, "icepool", other, times=0.5)
    for text in ROLLS:
        calls = our_roll, roll_at_the_table, partial(their_roll, d20.Roller())
        mine, recorded, other = fastest(*(partial(call, text) for call in calls))
        yield Figure("Parsing and rolling", text, mine, "d20", other, times=0.5)
        yield Figure("Parsing and rolling, each face checked and recorded", text, recorded, "d20", other)


if __name__ == "__main__":
    print("\n".join(as_text(list(measure(seed=int(sys.argv[1]) if sys.argv[1:] else 1)))))
