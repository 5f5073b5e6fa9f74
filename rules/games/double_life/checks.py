"""The actions that are ranked tests: plain, exhausting, opposed and armed."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor

from rules.common import conditions, standing
from rules.dice.expressions import Fixed
from rules.engine.modifiers import Tally
from rules.engine.requests import Asking, Result
from rules.errors import Refusal
from rules.games.double_life import health, ranks
from rules.games.double_life.sheet import LifePlay, Numbers, Sheet
from rules.words import spoken


def _own_test(play: LifePlay, stat: str, difficulty: str, edge: str = "none") -> Asking[Result]:
    tally = ranks.testing(play, play.who, stat, difficulty, edge)
    return (yield from ranks.ranked(play, ranks.side(play, play.who, tally, "test")))


def _titled(what: str, difficulty: str) -> str:
    return what if difficulty == "normal" else f"{what} ({difficulty})"


def test(play: LifePlay, *, stat: str, difficulty: str, edge: str) -> Asking[Result]:
    play.subject = _titled(play.numbers.stats[stat], difficulty)
    return ranks.announce(play, (yield from _own_test(play, stat, difficulty, edge)))


def exert(play: LifePlay, *, difficulty: str) -> Asking[Result]:
    play.subject = _titled("Exertion", difficulty)
    result = yield from _own_test(play, "constitution", difficulty)
    if not play.numbers.ranks[result["outcome"]].success:
        yield from health.drain(play, levels=play.numbers.exert_drain)
    return ranks.announce(play, result)


def has_second_life(play: LifePlay) -> None:
    standing.must_be_able(play)
    if not play.me.second_life:
        raise Refusal(f"{play.who} has no Second-Life mastery")


def second_life(play: LifePlay, *, difficulty: str, edge: str) -> Asking[Result]:
    play.subject = _titled("Second-Life", difficulty)
    result = yield from _own_test(play, "focus", difficulty, edge)
    yield from health.drain(play, levels=play.numbers.ranks[result["outcome"]].energy)
    return ranks.announce(play, result)


def negotiate(play: LifePlay, *, merchant: str, price: int, difficulty: str, edge: str) -> Asking[Result]:
    standing.must_be_another(play, merchant)
    standing.must_be_able(play, merchant)
    play.subject = f"Haggling with {merchant}"
    mine = ranks.side(play, play.who, ranks.testing(play, play.who, "will", difficulty, edge), "test")
    theirs = ranks.side(play, merchant, ranks.testing(play, merchant, "will"), "resist")
    result = ranks.announce(play, (yield from ranks.ranked(play, mine, theirs)))
    rank = play.numbers.ranks[result["outcome"]]
    buy = None if rank.buy is None else ceil(price * Fraction(rank.buy))
    sell = None if rank.sell is None else floor(price * Fraction(rank.sell))
    prices = ", ".join(
        f"{verb} {coins}" for verb, coins in (("buy", buy), ("sell", sell)) if coins is not None
    )
    play.announce(f"{play.headline} ({prices or 'no trade'})", play.tone)
    play.note(
        f"For goods worth {price}" if prices else f"{merchant} shows {play.who} the door, or calls the guards"
    )
    return result | {"buy": buy, "sell": sell}


def _mean(rules: Numbers, sheet: Sheet, weights: Mapping[str, int]) -> int:
    return sum(rules.value(sheet, stat) * weight for stat, weight in weights.items()) // sum(weights.values())


def attack_value(rules: Numbers, sheet: Sheet) -> int:
    weapon = rules.weapons[sheet.weapon]
    return _mean(rules, sheet, weapon.weights()) + weapon.attack


def defense_value(rules: Numbers, sheet: Sheet) -> int:
    return _mean(rules, sheet, rules.defense) + rules.weapons[sheet.weapon].defense


def _defender(play: LifePlay, target: str, guarding: bool) -> ranks.Side:
    sheet, tally = play.sheets[target], Tally()
    if sheet.energy == "unconscious":
        return ranks.Side(target, tally, Fixed(0), Fixed(0), "")
    tally.add("defense", defense_value(play.numbers, sheet))
    tally.add("mastery", sheet.defense_mastery)
    tally.lean("guarding", int(guarding))
    play.game.bear_on(play, target, tally, ("defense",))
    return ranks.side(play, target, tally, "defense", sheet.armor_die, "armor")


def attack(play: LifePlay, *, target: str, edge: str, guarding: bool) -> Asking[Result]:
    standing.must_be_another(play, target)
    rules, me, tally = play.numbers, play.me, Tally()
    play.subject = f"Attack on {target}"
    tally.add(spoken(me.weapon), attack_value(rules, me))
    tally.add("mastery", me.attack_mastery)
    tally.lean(edge, conditions.EDGES[edge])
    play.game.bear_on(play, play.who, tally, ("attack",))
    in_reach = not rules.weapons[me.weapon].ranged
    fatal = {
        key: name
        for key, rank in reversed(rules.ranks.items())
        for name, loss in ((play.who, rank.attacker * in_reach), (target, rank.defender))
        if loss and play.sheets[name].health == "deaths_door"
    }
    mine = ranks.side(play, play.who, tally, "attack", me.weapon_die, "weapon")
    result = yield from ranks.ranked(play, mine, _defender(play, target, guarding), fatal)
    rank = rules.ranks[result["outcome"]]
    health.lose_health(play, target, rank.defender)
    health.lose_health(play, play.who, rank.attacker if in_reach else 0)
    return ranks.announce(play, result)
