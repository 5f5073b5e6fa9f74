"""Fear, the Terror that it leaves, and calming down."""

from rules.common.checks import bare
from rules.common.standing import must_live
from rules.dice.expressions import Fixed
from rules.engine.requests import Asking, Result, throw
from rules.errors import Refusal
from rules.games.dnd6 import checks
from rules.games.dnd6.sheet import Dnd6Play
from rules.games.dnd6.standing import must_be_a_target, must_have_a_turn, pass_out
from rules.schema.bands import band_of, stepped
from rules.words import figure, same_as

WAYS = {
    "rest": "Rest in a calm place",
    "steady": "Steady oneself (check)",
    "ally": "An ally's action",
    "spell": "A calming spell",
    "food": "Strong food or drink",
    "whole_turn": "A whole turn",
    "source_gone": "The Source is gone",
}


def can_feel_fear(play: Dnd6Play, name: str = "") -> None:
    name = name or play.who
    must_live(play, name)
    if play.sheets[name].unconscious:
        raise Refusal(f"{name} is unconscious and feels no Fear")
    if play.sheets[name].kind == "sentinel":
        raise Refusal(f"{name} is a sentinel and feels no Fear")


def _frighten(
    play: Dnd6Play, victim: str, source: str, dealt: checks.Pool | int, block: int
) -> Asking[Result]:
    rules, sheet = play.numbers, play.sheets[victim]
    will = checks.plain_sum(play, victim, bare(play, victim, "will"), "resist")
    why = f"{victim} resists with {will.why}"
    if isinstance(dealt, checks.Pool):
        pool, dread, most, why = dealt, dealt.expr, dealt.size * rules.check.die, f"{dealt.why}; {why}"
    else:
        pool, dread, most = None, Fixed(dealt), dealt
    request = checks.ladder_throw(
        play, dread - will.expr - block, most - will.size - block, why, "terror", victim, aimed=bool(pool)
    )
    landed = yield from throw(request)
    amount, resisted = landed.parts(dread, will.expr)
    net, shown = landed.value, request.outcomes[landed.outcome]
    source = same_as(source, sheet.sources)
    marked = net >= 1 and landed.outcome != "unafraid" and source not in sheet.sources
    play.change(victim, terror=landed.outcome, sources=[*sheet.sources, source] if marked else sheet.sources)
    drops_item = rules.ladder[band_of(net, rules.ladder)].terror == "shaken"
    play.announce(shown.label, shown.tone)
    blocked = f" − {block} blocked" if block else ""
    play.note(f"Fear {pool.told(amount) if pool else amount}{blocked} − {resisted} resisted = {figure(net)}")
    if drops_item:
        play.note(f"{victim} drops a held item", "warn")
    return {"fear": amount, "net": net, "drops_item": drops_item}


def fear(play: Dnd6Play, *, source: str, intensity: str, amount: int | None, block: int) -> Asking[Result]:
    amount = play.numbers.fear.intensities[intensity] if amount is None else amount
    play.subject, play.succeeding = f"Fear {amount} of {source}", "hold firm"
    return (yield from _frighten(play, play.who, source, amount, block))


def intimidate(play: Dnd6Play, *, target: str, skill: str | None, block: int, actions: int) -> Asking[Result]:
    must_be_a_target(play, target)
    can_feel_fear(play, target)
    play.subject = f"Intimidate {target}"
    tally = checks.tally_for(play, play.who, "will", skill, actions=actions, regards=(target,))
    pool = checks.checked(play, play.who, tally, "check")
    return (yield from _frighten(play, target, play.who, pool, block))


def calm(play: Dnd6Play, *, how: str, skill: str | None, tn: int, source: str | None) -> Asking[Result]:
    me, result = play.me, {}
    if how in ("food", "steady", "whole_turn"):
        must_have_a_turn(play)
    source = source and same_as(source, me.sources)
    if how == "source_gone" and source and source not in me.sources:
        raise Refusal(f"{source} is not a Source of {play.who}'s Fear")
    if how == "rest":
        play.game.rested(play)
    if me.terror == "unafraid":
        return {}
    terror, sources = stepped(play.numbers.terror, me.terror, -1), me.sources
    if how == "steady":
        pool = checks.checked(play, play.who, checks.tally_for(play, play.who, "will", skill), "check")
        result = yield from checks.check(play, pool, tn)
        terror = terror if result["outcome"] == "success" else me.terror
    elif how == "whole_turn":
        terror = "unafraid"
    elif how == "source_gone":
        sources = [each for each in sources if source and each != source]
        terror = me.terror if sources else "unafraid"
    play.change(play.who, terror=terror, sources=[] if terror == "unafraid" else sources)
    return result


def not_a_sentinel(play: Dnd6Play) -> None:
    must_live(play)
    if play.me.kind == "sentinel":
        raise Refusal(f"{play.who} is a sentinel, and neither faints nor wakes")


def knock_out(play: Dnd6Play) -> None:
    pass_out(play, play.who)


def wake(play: Dnd6Play) -> None:
    if play.me.wounds == "mortally_wounded":
        raise Refusal(f"{play.who} cannot wake while {play.numbers.wounds['mortally_wounded'].label}")
    play.change(play.who, unconscious=False)
