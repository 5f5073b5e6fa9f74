"""The games' own odds, timed beside the libraries that do the same.

Each figure is the least process CPU time over several turns, ours and the peer's alternating. Every cache on
either side is emptied before each call, and the answers are compared before anything is timed.
"""

from bisect import bisect
from collections import Counter
from fractions import Fraction
from functools import partial

import dyce
import icepool

from device.games import load_game
from rules.dice.expressions import Dice
from rules.dice.spreads import spread
from rules.dice.work import Work
from rules.engine import odds
from rules.engine.attempt import Attempt
from rules.engine.party import read_party
from rules.engine.steps import read_step
from rules.engine.throws import Outcome, Throw
from rules.schema.bands import Band, band_of
from tests.bench.dice import fastest

EDGES = (-10, -5, 0, 5, 10)  # where each band but the first begins
BANDS = {
    str(place): Band(low=low, high=None if high is None else high - 1)
    for place, (low, high) in enumerate(zip((None, *EDGES), (*EDGES, None), strict=True))
}
OUTCOMES = {name: Outcome(name, "neutral") for name in BANDS}

# The most dice, and the most awkward, that each game's rules put into one attack.
HEAVIEST = {
    "ether": (
        {"Mara": {"fatigue": 3, "days_dry": 2}, "Foe": {}},
        {"disadvantage": 1},
    ),
    "dnd6": (
        {"Mara": {"stats": {"finesse": 30, "brawn": 28}, "skills": {"melee": 10}}, "Foe": {"armor": 38}},
        {"skill": "melee", "weapon_dice": 12},
    ),
    "double_life": (
        {"Mara": {"die": "orc", "weapon_die": "2d12"}, "Foe": {"die": "orc", "armor_die": "2d12"}},
        {"edge": "advantage", "guarding": True},
    ),
}


def counts(ways):
    return {value: Fraction(each, sum(ways.values())) for value, each in ways.items() if each}


def our_bands():
    throw = Throw(Dice(8, 6) - Dice(6, 6), judge=partial(band_of, bands=BANDS), outcomes=OUTCOMES)
    return {int(band): share for band, share in odds.shares(throw).items()}


def banded(pairs):
    ways = Counter()
    for value, each in pairs:
        ways[bisect(EDGES, value)] += each
    return counts(ways)


def cube():
    """A new die each time, because icepool keeps a die's sums on the die."""
    return icepool.Die(range(1, 7))


ODDS = {
    "odds of 12d6": (
        lambda: spread(Dice(12, 6), Work()).ways,
        {"dyce": lambda: dict((12 @ dyce.H(6)).items()), "icepool": lambda: dict((12 @ cube()).items())},
        "at least twice as fast",
    ),
    "odds of 8d6 against 6d6, in six bands": (
        our_bands,
        {
            "dyce": lambda: banded((8 @ dyce.H(6) - 6 @ dyce.H(6)).items()),
            "icepool": lambda: banded((8 @ cube() - 6 @ cube()).items()),
        },
        "at least twice as fast",
    ),
}


def attack_odds(name):
    game, (party, options) = load_game(name), HEAVIEST[name]
    state = read_party(game, party)
    step = read_step(game, state, "attack", "Mara", {"target": "Foe", **options})
    return lambda: Attempt(game, state, step).open_throw.odds


def measure():
    """A list of (figure, our seconds, peer or None, the peer's seconds or None, target)."""
    figures = []
    for name, (ours, peers, target) in ODDS.items():
        assert all(peer() == ours() for peer in peers.values()), name
        mine, *theirs = fastest(ours, *peers.values())
        seconds, peer = min(zip(theirs, peers, strict=True))
        figures.append((name, mine, peer, seconds, target))
    for game in HEAVIEST:
        (mine,) = fastest(attack_odds(game))
        figures.append(
            (f"odds of the heaviest attack in {load_game(game).title}", mine, None, None, "under 5 ms")
        )
    return figures


if __name__ == "__main__":
    for name, ours, peer, theirs, target in measure():
        beside = f", {theirs / ours:.1f} times as fast as {peer} ({theirs * 1e6:,.1f} µs)" if peer else ""
        print(f"{name}: {ours * 1e6:,.1f} µs{beside}; target: {target}")
