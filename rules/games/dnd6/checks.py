"""Pools, checks and the ladder that Terror and wounds share."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.common import checks
from rules.common.standing import risk
from rules.dice.expressions import Dice, Expr, Mapped
from rules.engine.display import Tone
from rules.engine.modifiers import Score, Tally
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Outcome, Throw
from rules.games.dnd6.sheet import Dnd6Play
from rules.games.dnd6.standing import fears
from rules.schema.bands import band_of, rung, stepped


class Pool(Score, frozen=True):
    size: int = 0

    def told(self, total: int) -> str:
        dice = f"on {self.size}D" if self.size else "with no dice"
        return f"{total} {dice}" + (f" ({self.why})" if self.why else "")


def tally_for(
    play: Dnd6Play,
    name: str,
    stat: str,
    skill: str | None = None,
    *,
    actions: int = 1,
    regards: tuple[str | None, ...] = (),
    tag: str | None = None,
) -> Tally:
    """Stat and skill, less the penalties that are on every check."""
    rules, sheet, tally = play.numbers, play.sheets[name], checks.tally(play, name, stat, skill, tag)
    tally.add(rules.wounds[sheet.wounds].label.lower(), -rules.wounds[sheet.wounds].penalty)
    tally.add("extra actions", -(actions - 1) * rules.check.penalty_per_extra_action)
    if fears(sheet, *regards):
        tally.add(rules.terror[sheet.terror].label, -rules.terror[sheet.terror].penalty)
    return tally


def plain_sum(play: Dnd6Play, name: str, tally: Tally, purpose: str) -> Pool:
    size = max(0, tally.total)
    return Pool(Dice(size, play.numbers.check.die).thrown_by(name, purpose), tally.terms(), size=size)


def checked(play: Dnd6Play, name: str, tally: Tally, purpose: str) -> Pool:
    """Like a plain sum, but all 1s total 0."""
    plain = plain_sum(play, name, tally, purpose)
    return replace(plain, expr=Mapped(plain.expr, lambda total: 0 if total == plain.size else total))


def check_outcomes(play: Dnd6Play, aimed: bool = False) -> dict[str, Outcome]:
    rule = play.numbers.check
    labels = rule.outcomes | ({"success": rule.hit, "failure": rule.miss} if aimed else {})
    return {
        key: Outcome(label, "good" if key == "success" else "bad", key == "success")
        for key, label in labels.items()
    }


def check(play: Dnd6Play, pool: Pool, tn: int, on_success: Throw | None = None) -> Asking[Result]:
    def judge(total: int) -> str:
        return "success" if total > tn else "critical_failure" if total == 0 and pool.size else "failure"

    outcomes = check_outcomes(play, aimed=on_success is not None)
    then = {"success": on_success} if on_success else {}
    warning = on_success.warning if on_success else ""
    landed = yield from throw(Throw(pool.expr, f"beat {tn}", pool.why, judge, outcomes, then, warning))
    play.announce(outcomes[landed.outcome].label, outcomes[landed.outcome].tone)
    all_ones = ": all 1s" if landed.outcome == "critical_failure" else ""
    play.note(f"{pool.told(landed.value)} against TN {tn}{all_ones}")
    return {"outcome": landed.outcome, "total": landed.value, "pool": pool.size, "chance": landed.chance_text}


def test(
    play: Dnd6Play,
    *,
    stat: str,
    skill: str | None,
    tn: int,
    extra_dice: int,
    actions: int,
    against: str | None,
) -> Asking[Result]:
    play.subject = f"{play.numbers.stats[stat]} {tn}"
    tally = tally_for(play, play.who, stat, skill, actions=actions, regards=(against,))
    tally.add("extra", extra_dice)
    return (yield from check(play, checked(play, play.who, tally, "check"), tn))


def climb(play: Dnd6Play, track: str, current: str) -> Callable[[int], str]:
    """The level that each net leads to, on the `terror` or the `wounds` ladder."""
    rules = play.numbers
    levels = list(getattr(rules, track))
    worsened = stepped(levels, current, 1) if current != levels[0] else current

    def worst(floor: str) -> dict[str, str]:
        return {
            name: max(getattr(band, track), floor, key=levels.index) for name, band in rules.ladder.items()
        }

    mild, harsh = worst(current), worst(worsened)
    return lambda net: (harsh if net > rules.worsens_above else mild)[band_of(net, rules.ladder)]


def ladder_throw(
    play: Dnd6Play, net: Expr, most: int, why: str, track: str, victim: str, aimed: bool
) -> Throw:
    """`most` is the highest that the net can be. If it is `aimed`, the worse for the victim, the better."""
    current, levels = getattr(play.sheets[victim], track), getattr(play.numbers, track)
    judge = climb(play, track, current)

    def outcome(level: str) -> Outcome:
        if level == current:
            label = ("Still " if rung(levels, level) else "") + levels[level].label
            return Outcome(label, "neutral" if aimed else "good", not aimed)
        tone: Tone = "good" if aimed else "warn" if rung(levels, level) < len(levels) - 3 else "bad"
        return Outcome(levels[level].label, tone, aimed, deadly=level == list(levels)[-1])

    deadly = judge(most) == list(levels)[-1]
    outcomes = {level: outcome(level) for level in levels}
    return Throw(net, "", why, judge, outcomes, warning=risk(play, victim) if deadly else "")
