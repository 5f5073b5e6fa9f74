"""Tests, and the actions that are made of them: attacks and taming."""

from rules.common import checks, standing
from rules.dice.expressions import Dice, with_edge
from rules.dice.notation import parse
from rules.engine.modifiers import Score, Tally
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Outcome, Throw
from rules.errors import Refusal
from rules.games.ether import hunger
from rules.games.ether.fatigue import wear_down
from rules.games.ether.sheet import EtherPlay
from rules.words import counted, figure, spoken


def tally_for(play: EtherPlay, name: str, stat: str, skill: str | None, tag: str | None = None) -> Tally:
    """Everything on the sheet that bears on a test."""
    numbers, sheet, tally = play.numbers, play.sheets[name], checks.tally(play, name, stat, skill, tag)
    if not sheet.surge_turns:
        if sheet.fatigue >= numbers.fatigue.disadvantage_from[stat]:
            tally.lean(f"fatigue {sheet.fatigue}", -1)
        if sheet.fatigue >= numbers.fatigue.highest:
            tally.add("fatigue", numbers.fatigue.modifier_at_highest)
    if stage := hunger.want_stage(numbers, sheet):
        tally.add(hunger.worst_need(numbers, sheet).label.lower(), hunger.stages(numbers)[stage - 1].modifier)
    return tally


def _tally(
    play: EtherPlay, stat: str, skill: str | None, battle_sense: bool, tag: str | None = None
) -> Tally:
    """A battle sense die is spent here."""
    tally = tally_for(play, play.who, stat, skill, tag)
    if battle_sense:
        if not play.me.battle_dice:
            raise Refusal(f"{play.who} has no battle sense dice left")
        play.change(play.who, battle_dice=play.me.battle_dice - 1)
        tally.lean("battle sense", 1)
    return tally


def scored(play: EtherPlay, tally: Tally) -> Score:
    die = with_edge(Dice(1, play.numbers.test.die), tally.edge, high_is_good=True)
    return Score(die + tally.total, tally.why(), tally.how)


def _throw_test(play: EtherPlay, tally: Tally, difficulty: int, aimed: bool = False) -> Asking[Result]:
    rule = play.numbers.test
    success, failure = (rule.hit, rule.miss) if aimed else (rule.success, rule.failure)
    outcomes = {"success": Outcome(success, "good", True), "failure": Outcome(failure, "bad")}
    expr = scored(play, tally).expr.thrown_by(play.who, "test")
    landed = yield from throw(
        Throw(
            expr,
            tally.how,
            tally.why(),
            lambda total: "success" if total >= difficulty else "failure",
            outcomes,
        )
    )
    play.announce(outcomes[landed.outcome].label, outcomes[landed.outcome].tone)
    worked = f"{tally.terms(str(landed.value - tally.total))} = " if tally.amounts else ""
    play.note(f"{worked}{figure(landed.value)} against {figure(difficulty)}")
    play.note(tally.edge_note())
    return {
        "outcome": landed.outcome,
        "total": landed.value,
        "difficulty": difficulty,
        "chance": landed.chance_text,
    }


def _add_situation(tally: Tally, modifier: int, advantage: int, disadvantage: int) -> Tally:
    tally.add("modifier", modifier)
    tally.lean("advantage" + (f" ×{advantage}" if advantage > 1 else ""), advantage)
    tally.lean("disadvantage" + (f" ×{disadvantage}" if disadvantage > 1 else ""), -disadvantage)
    return tally


def test(
    play: EtherPlay, *, stat: str, skill: str | None, difficulty: int, battle_sense: bool, **situation: int
) -> Asking[Result]:
    play.subject = f"{play.numbers.stats[stat]} {difficulty}"
    tally = _add_situation(_tally(play, stat, skill, battle_sense), **situation)
    return (yield from _throw_test(play, tally, difficulty))


def attack(
    play: EtherPlay,
    *,
    target: str,
    weapon: str | None,
    stat: str | None,
    skill: str | None,
    ranged: bool,
    difficulty: int | None,
    battle_sense: bool,
    **situation: int,
) -> Asking[Result]:
    standing.must_be_another(play, target)
    difficulty = play.sheets[target].defense if difficulty is None else difficulty
    play.subject = f"Attack on {target}"
    stat = stat or (play.numbers.objects.ranged_stat if ranged else "strength")
    tally = _add_situation(_tally(play, stat, skill, battle_sense, "attack"), **situation)
    result = yield from _throw_test(play, tally, difficulty, aimed=True)
    if result["outcome"] == "success":
        play.offer(
            f"Damage to {target}", "damage", play.who, target=target, **({"weapon": weapon} if weapon else {})
        )
    return result


def _throw_damage(play: EtherPlay, damage: str, extra_dice: int = 0) -> Asking[int]:
    written = parse(damage).with_more_dice(extra_dice)
    why = "damage, with more for bludgeoning" if extra_dice else "damage"
    landed = yield from throw(Throw(written.expr.thrown_by(play.who, "damage"), why=why))
    dealt = max(0, landed.value)
    worked = f"{sum_of_terms} = " if (sum_of_terms := written.worked(landed.values)) else ""
    more = f" ({counted(extra_dice, 'die', 'dice')} more for bludgeoning)" if extra_dice else ""
    play.note(f"{worked}{figure(landed.value)} on {written}{more}")
    play.announce(f"{dealt} damage", "good" if dealt else "neutral")
    return dealt


def damage(play: EtherPlay, *, target: str, weapon: str | None, damage: str) -> Asking[Result]:
    play.subject = f"{weapon or 'Damage'} on {target}"
    dealt = yield from _throw_damage(play, damage)
    wear_down(play, target, dealt)
    return {"damage": dealt}


def attack_object(
    play: EtherPlay,
    *,
    weapon: str | None,
    damage: str,
    bludgeoning: bool,
    ranged: bool,
    stat: str,
    skill: str | None,
    battle_sense: bool,
) -> Asking[Result]:
    objects, total, outcome = play.numbers.objects, None, "success"
    if ranged:
        tally = _tally(play, stat, skill, battle_sense, "attack")
        shot = yield from _throw_test(play, tally, objects.ranged_difficulty, aimed=True)
        total, outcome = shot["total"], shot["outcome"]
    else:
        play.note("A melee attack always hits an object")
    dealt = 0
    if outcome == "success":
        dealt = yield from _throw_damage(play, damage, objects.bludgeoning_dice if bludgeoning else 0)
    return {"outcome": outcome, "total": total, "damage": dealt}


def tame(play: EtherPlay, *, trained: str, **holds: bool) -> Asking[Result]:
    taming = play.numbers.taming
    holds["recently_attacked"] |= holds["attacked_by_party"]
    holds["pack_present"] |= holds["leader_present"]
    holds["food_offered"] &= holds["hungry"] or holds["starving"]
    tally, harder = _tally(play, taming.stat, "animal_handling", False), Tally()
    for name, circumstance in taming.circumstances.items():
        if holds[name]:
            harder.add(circumstance.label.lower(), circumstance.difficulty)
            tally.lean(circumstance.label.lower(), circumstance.edge)
    harder.add(f"{spoken(trained)} training", taming.trained[trained])
    difficulty = taming.difficulty + harder.total
    play.subject = f"Taming {figure(difficulty)}"
    result = yield from _throw_test(play, tally, difficulty)
    if harder.amounts:
        play.note(f"Difficulty {harder.terms(str(taming.difficulty))}")
    trusts = result["outcome"] == "success"
    if trusts:
        guided = "is too afraid to be guided" if holds["threatened"] else "can be guided"
        play.note(f"It will not attack unprovoked, and {guided}", "good")
    return result | {"can_guide": trusts and not holds["threatened"]}
