"""Attacks, damage and contests."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from rules.common import turns
from rules.common.checks import bare
from rules.common.contests import oppose
from rules.common.standing import can_act, must_be_able, must_live
from rules.dice.expressions import Expr, Fixed
from rules.engine.modifiers import Tally
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Throw
from rules.errors import Refusal
from rules.games.dnd6 import checks, standing
from rules.games.dnd6.sheet import Dnd6Play
from rules.games.dnd6.standing import body_of, is_pilot, is_rider, rider_of
from rules.schema.bands import stepped
from rules.words import figure


class Blow(Struct, frozen=True):
    """Damage against a victim's absorbing, ready to throw. `sufferer` is whose ladder it climbs."""

    request: Throw
    damage: Expr
    pool: checks.Pool | None  # None if the damage is not thrown
    absorb: checks.Pool
    sufferer: str


def _blow(play: Dnd6Play, victim: str, dealt: checks.Pool | int, scale: int, fire: bool) -> Blow:
    sheet, absorbing = play.sheets[victim], bare(play, victim, "brawn")
    absorbing.add("armor", sheet.armor)
    if not (fire and sheet.kind == "sentinel"):
        absorbing.add("scale", max(0, sheet.scale - scale))
    absorb = checks.plain_sum(play, victim, absorbing, "absorb")
    breached = sheet.kind == "sentinel" and sheet.wounds == "mortally_wounded"
    sufferer = (breached and rider_of(play.sheets, victim)) or victim
    if isinstance(dealt, checks.Pool):
        pool, damage, most, told = dealt, dealt.expr, dealt.size * play.numbers.check.die, dealt.why or "0"
    else:
        pool, damage, most, told = None, Fixed(dealt), dealt, str(dealt)
    net, why = damage - absorb.expr, f"damage {told}; absorb {absorb.why}"
    request = checks.ladder_throw(play, net, most - absorb.size, why, "wounds", sufferer, aimed=bool(pool))
    return Blow(request, damage, pool, absorb, sufferer)


def _land(play: Dnd6Play, blow: Blow, victim: str) -> Asking[Result]:
    landed = yield from throw(blow.request)
    damage, absorbed = landed.parts(blow.damage, blow.absorb.expr)
    net, name, shown = landed.value, blow.sufferer, blow.request.outcomes[landed.outcome]
    if blow.pool:
        play.note(f"Damage {blow.pool.told(damage)}")
    play.note(f"{victim} absorbs {blow.absorb.told(absorbed)}, leaving {figure(net)}")
    if name != victim:
        play.note(f"{victim} is breached, so {name} takes the wound", "bad")
    play.change(name, wounds=landed.outcome)
    if net >= 1:
        if landed.outcome == "mortally_wounded" and play.sheets[name].kind != "sentinel":
            standing.pass_out(play, name)
        sheet, rider = play.sheets[name], rider_of(play.sheets, name)
        if rider and sheet.kind == "mount" and not (sheet.unconscious or sheet.dead):
            play.note(f"{rider} must keep {name} calm")
            yield from _hold_on(play, rider, "heart", play.numbers.riding.calm_mount_tn)
    play.announce(shown.label, shown.tone)
    return {"damage": damage, "net": net}


def _hold_on(play: Dnd6Play, rider: str, stat: str, tn: int) -> Asking[Result]:
    result: Result = {"outcome": "failure"}
    if can_act(play, rider):
        pool = checks.checked(play, rider, checks.tally_for(play, rider, stat, "riding"), "stay on")
        result = yield from checks.check(play, pool, tn)
    if result["outcome"] != "success":
        standing.fall(play, rider)
    return result


def _strike(
    play: Dnd6Play, striker: str, target: str, to_hit: Tally, hurts: Tally, tn: int, fire: bool
) -> Asking[Result]:
    sheets, riding = play.sheets, play.numbers.riding
    victim, scale = body_of(sheets, target), sheets[body_of(sheets, striker)].scale
    if is_rider(sheets, target) and not play.me.riding:
        tn += riding.tn_bonus_dashing if sheets[target].dashed else riding.tn_bonus
    to_hit.add("scale", max(0, sheets[victim].scale - scale))
    hurts.add("scale", max(0, scale - sheets[victim].scale))
    blow = _blow(play, victim, checks.plain_sum(play, striker, hurts, "damage"), scale, fire)
    result = yield from checks.check(play, checks.checked(play, striker, to_hit, "check"), tn, blow.request)
    if result["outcome"] != "success":
        return result | {"tn": tn}
    result |= yield from _land(play, blow, victim)
    unhurt = play.sheets[blow.sufferer].wounds == sheets[blow.sufferer].wounds
    play.announce(f"{play.numbers.check.hit}, {'no harm' if unhurt else play.headline.lower()}", play.tone)
    return result | {"tn": tn}


def weapons_at_hand(play: Dnd6Play) -> dict[str, dict[str, Any]]:
    if not is_pilot(play.sheets, play.who):
        return play.me.weapons
    bark = {each.label: asdict(each) for each in play.numbers.bark_weapons.values()}
    fitted = play.sheets[str(play.me.riding)].weapons
    return fitted | bark | fitted  # the sentinel's own come first, and win


def attack(
    play: Dnd6Play,
    *,
    target: str,
    weapon: str | None,
    stat: str,
    skill: str | None,
    range: str,
    cover: int,
    weapon_dice: int,
    own_damage: bool,
    moved: bool,
    fire: bool,
    actions: int,
) -> Asking[Result]:
    rules, who = play.numbers, play.who
    regards = (target, body_of(play.sheets, target))
    standing.must_be_a_target(play, target)
    standing.must_dare(play, who, *regards)
    play.subject = f"Attack on {target}"
    if is_pilot(play.sheets, who):
        stat, skill = "heart", "bark_soldier"
    to_hit = checks.tally_for(play, who, stat, skill, actions=actions, regards=regards, tag="attack")
    hurts = Tally() if own_damage else bare(play, who, "brawn")
    hurts.add(weapon or "weapon", weapon_dice)
    if moved and range == "melee" and play.me.riding:
        must_be_able(play, play.me.riding)
        standing.must_dare(play, play.me.riding, *regards)
        to_hit.add("rode in", rules.riding.moved_hit_dice)
        hurts.add("rode in", rules.riding.moved_damage_dice)
    return (yield from _strike(play, who, target, to_hit, hurts, rules.ranges[range] + cover, fire))


def charge(play: Dnd6Play, *, target: str, actions: int) -> Asking[Result]:
    rules, mount = play.numbers, str(play.me.riding)
    regards = (target, body_of(play.sheets, target))
    standing.must_be_a_target(play, target)
    standing.must_leave_room_to_charge(play, actions)
    turns.take(play, "charge")
    must_be_able(play, mount)
    for name in (play.who, mount):
        standing.must_dare(play, name, *regards)
    play.subject = f"{mount} charges {target}"
    to_hit = checks.tally_for(play, mount, "brawn", actions=actions, regards=regards, tag="attack")
    hurts = bare(play, mount, "brawn")
    hurts.add("natural weapon", play.sheets[mount].natural_weapon)
    return (yield from _strike(play, mount, target, to_hit, hurts, rules.ranges["melee"], fire=False))


def hurt(play: Dnd6Play, *, damage: int, fire: bool) -> Asking[Result]:
    victim = body_of(play.sheets, play.who)
    play.subject, play.succeeding = f"{damage} {'fire ' if fire else ''}damage", "shrug it off"
    result = yield from _land(play, _blow(play, victim, damage, 0, fire), victim)
    return {"net": result["net"]}


def heal(play: Dnd6Play, *, levels: int) -> None:
    play.change(play.who, wounds=stepped(play.numbers.wounds, play.me.wounds, -levels))
    play.announce("Healed", "good")


def must_be_a_rider(play: Dnd6Play) -> None:
    must_live(play)
    if not is_rider(play.sheets, play.who):
        raise Refusal(f"{play.who} is not on a mount")


def keep_seat(play: Dnd6Play, *, tn: int) -> Asking[Result]:
    play.announce(play.numbers.check.outcomes["failure"], "bad")  # unless they can throw
    return (yield from _hold_on(play, play.who, "finesse", tn))


def _contest(play: Dnd6Play, target: str, stat: str, skill: str | None, actions: int) -> Asking[Result]:
    """On a success, a target who rides falls."""
    standing.must_be_a_target(play, target)
    standing.must_dare(play, play.who, target)
    pushing = checks.tally_for(play, play.who, stat, skill, actions=actions, regards=(target,))
    better = max(("brawn", "finesse"), key=lambda each: play.game.stat_value(play, target, each))
    resisting = checks.tally_for(play, target, better, regards=(play.who,), tag="defense")
    resisting.add("mounted", play.numbers.riding.resist_shove_dice if is_rider(play.sheets, target) else 0)
    mine, theirs = checks.checked(play, play.who, pushing, ""), checks.checked(play, target, resisting, "")
    result = yield from oppose(play, mine, target, theirs, checks.check_outcomes(play))
    if result["outcome"] == "success" and play.sheets[target].riding:
        standing.fall(play, target)
    return result


def shove(play: Dnd6Play, *, target: str, stat: str, skill: str | None, actions: int) -> Asking[Result]:
    if is_pilot(play.sheets, target):
        raise Refusal(f"{target} is inside a sentinel, and can only be ripped out")
    play.subject = f"Shove {target}"
    return (yield from _contest(play, target, stat, skill, actions))


def can_rip(play: Dnd6Play) -> None:
    standing.must_have_a_turn(play)
    if play.me.kind not in ("monster", "sentinel") and not is_pilot(play.sheets, play.who):
        raise Refusal("Only a monster, a sentinel or a pilot can rip a pilot out")


def rip_out(play: Dnd6Play, *, target: str, stat: str, skill: str | None, actions: int) -> Asking[Result]:
    if not is_pilot(play.sheets, target):
        raise Refusal(f"{target} is not a pilot")
    play.subject = f"Rip out {target}"
    return (yield from _contest(play, target, stat, skill, actions))
