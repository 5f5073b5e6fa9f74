"""Fate, Luck, Moral and experience."""

from rules.common.standing import must_live
from rules.dice.expressions import Dice
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Outcome, Throw
from rules.errors import Refusal
from rules.games.double_life.sheet import LifePlay, Luck, Moral
from rules.words import figure, signed

FATES = {"favoured": Outcome("Favoured", "good", True), "unfavoured": Outcome("Not favoured", "bad")}


def fate_is_open(play: LifePlay) -> None:
    must_live(play)
    if play.me.favoured is not None:
        raise Refusal(f"{play.who}'s Fate has been thrown today")


def fate(play: LifePlay) -> Asking[Result]:
    luck, play.succeeding = play.me.luck, "favoured"
    landed = yield from throw(
        Throw(
            Dice(1, 100),
            "",
            f"luck {luck}",
            lambda d100: "favoured" if d100 <= luck else "unfavoured",
            FATES,
        )
    )
    shown = FATES[landed.outcome]
    play.change(play.who, favoured=shown.success, fate_is_secret=play.secret)
    play.announce(shown.label, shown.tone)
    play.note(f"{landed.value} against luck {luck}")
    return {"outcome": landed.outcome, "chance": landed.chance_text}


def _shift(play: LifePlay, field: str, amount: int, limits: Luck | Moral) -> None:
    was = getattr(play.me, field)
    now = max(limits.lowest, min(limits.highest, was + amount))
    play.change(play.who, **{field: now})
    play.announce(
        f"{signed(now - was)} {field.title()}", "good" if now > was else "bad" if now < was else "neutral"
    )
    if now != was + amount:
        play.note(f"{field.title()} stays within {figure(limits.lowest)} and {figure(limits.highest)}")


def boon(play: LifePlay, *, amount: int) -> None:
    _shift(play, "luck", amount, play.numbers.luck)


def curse(play: LifePlay, *, amount: int) -> None:
    boon(play, amount=-amount)


def moral(play: LifePlay, *, change: int) -> None:
    _shift(play, "moral", change, play.numbers.moral)


def gain_xp(play: LifePlay, *, amount: int) -> None:
    play.change(play.who, free_xp=play.me.free_xp + amount)
    play.announce(f"+{amount} xp", "good")


def train(play: LifePlay, *, stat: str) -> Result:
    rules, me = play.numbers, play.me
    cost = rules.xp_for(rules.bonus(me.xp[stat]) + 1) - me.xp[stat]
    if cost > me.free_xp:
        raise Refusal(f"The next point of {rules.stats[stat]} takes {cost} xp; {play.who} has {me.free_xp}")
    play.change(play.who, free_xp=me.free_xp - cost, xp={**me.xp, stat: me.xp[stat] + cost})
    play.announce(f"{rules.stats[stat]} {rules.value(play.me, stat)}", "good")
    return {"cost": cost}
