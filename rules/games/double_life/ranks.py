"""The seven dice, the six ranks, and Luck."""

from collections.abc import Callable, Mapping
from operator import mul

from msgspec import Struct

from rules.common import checks, conditions
from rules.common.standing import risk
from rules.dice.expressions import Dice, Expr, Mapped, Paired, with_edge
from rules.dice.notation import parse
from rules.engine.modifiers import Tally
from rules.engine.requests import Asking, Question, Result, ask, throw
from rules.engine.throws import Outcome, Throw
from rules.games.double_life.sheet import LifePlay, Numbers
from rules.schema.bands import band_of, stepped
from rules.words import figure


def _signed_by_parity(amount: int, d6: int) -> int:
    return -amount if d6 % 2 else amount


def _remainder_from_one(d100: int, divisor: int) -> int:
    return d100 % divisor + 1


DICE: dict[str, Callable[[Numbers], Expr]] = {
    "d20": lambda _: Dice(1, 20),
    "d12+d8": lambda _: Dice(1, 12) + Dice(1, 8),
    "3d6": lambda _: Dice(3, 6),
    "elf": lambda rules: Paired(Dice(2, 4), Dice(1, 6), _signed_by_parity) + rules.elf_middle,
    "orc": lambda _: Paired(Dice(1, 100), Dice(2, 20), _remainder_from_one),
    "troll": lambda _: Paired(Dice(1, 10), Mapped(Dice(1, 6), lambda d6: (d6 + 1) // 2), mul),
    "human": lambda _: Mapped(Dice(2, 12) - Dice(1, 6), abs) + 1,
}


class Side(Struct, frozen=True):
    """One character's score: what they have, less their throw, plus a weapon's or armor's die."""

    name: str
    tally: Tally
    die: Expr
    gear: Expr
    gear_name: str

    @property
    def score(self) -> Expr:
        return Mapped(self.die, lambda thrown: self.tally.total - thrown) + self.gear

    def told(self, thrown: int, gear: int) -> str:
        added = f" + {gear} {self.gear_name}" if gear else ""
        return (
            f"{self.tally.terms() or 0} − {thrown} thrown{added} = {figure(self.tally.total - thrown + gear)}"
        )


def side(
    play: LifePlay, name: str, tally: Tally, purpose: str, gear: str | None = None, gear_name: str = ""
) -> Side:
    die = with_edge(DICE[play.sheets[name].die](play.numbers), tally.edge, high_is_good=False)
    added = parse(gear).expr if gear else Dice(0, 6)
    return Side(name, tally, die.thrown_by(name, purpose), added.thrown_by(name, gear_name), gear_name)


def testing(play: LifePlay, name: str, stat: str, difficulty: str | None = None, edge: str = "none") -> Tally:
    rules, tally = play.numbers, checks.tally(play, name, stat)
    if difficulty:
        tally.add(difficulty, -rules.difficulties[difficulty])
    tally.lean(edge, conditions.EDGES[edge])
    return tally


def ranked(
    play: LifePlay, mine: Side, theirs: Side | None = None, fatal: Mapping[str, str] = {}
) -> Asking[Result]:
    """Throws for a rank, which Luck may then raise. `fatal` names whom a rank would kill."""
    ranks = play.numbers.ranks
    sides = [mine, theirs] if theirs else [mine]
    deadly = {key for key in ranks if key in fatal or stepped(ranks, key, 1) in fatal}  # Luck may raise it
    outcomes = {
        key: Outcome(rank.label, "good" if rank.success else "bad", rank.success, key in deadly)
        for key, rank in ranks.items()
    }
    expr = mine.score - theirs.score if theirs else mine.score
    how = "; ".join(
        f"{each.name}'s {each.tally.how}" if theirs else each.tally.how for each in sides if each.tally.how
    )
    why = " against ".join(each.tally.why() or "0" for each in sides)
    warning = risk(play, *fatal.values())
    landed = yield from throw(
        Throw(expr, how, why, lambda score: band_of(score, ranks), outcomes, warning=warning)
    )
    parts = iter(landed.parts(*(part for each in sides for part in (each.die, each.gear))))
    for each in sides:
        play.note(each.told(next(parts), next(parts)), lead=each.name if theirs else "")
        play.note(each.tally.edge_note())
    if theirs:
        play.note(f"Score {figure(landed.value)}")
    rank = yield from _try_luck(play, landed.outcome, fatal)
    return {"outcome": rank, "score": landed.value, "chance": landed.chance_text}


def _try_luck(play: LifePlay, rank: str, fatal: Mapping[str, str]) -> Asking[str]:
    ranks, luck = play.numbers.ranks, play.numbers.luck
    better = stepped(ranks, rank, 1)
    if better == rank or play.me.luck - luck.cost < luck.lowest:
        return rank
    raising = f"{ranks[rank].label} to {ranks[better].label}"
    victim = fatal.get(better) if fatal.get(better) != fatal.get(rank) else None
    offer = f"Luck: {ranks[better].label}" + (f", kills {victim}" if victim else "")
    warning = risk(play, victim, certain=True) if victim else ""
    question = Question(
        "luck", f"Spend Luck to raise {raising}?", False, warning, offer, needed=not ranks[rank].success
    )
    if not (yield from ask(question)):
        return rank
    play.change(play.who, luck=play.me.luck - luck.cost)
    play.note(f"Luck raises {raising}", "good")
    return better


def announce(play: LifePlay, result: Result) -> Result:
    rank = play.numbers.ranks[result["outcome"]]
    if play.me.health == "dead" or play.me.energy == "unconscious":
        fallen = (
            play.numbers.health["dead"] if play.me.health == "dead" else play.numbers.energy["unconscious"]
        )
        play.announce(f"{rank.label}, {fallen.lower()}", "bad")
    else:
        play.announce(rank.label, "good" if rank.success else "bad")
    return result
