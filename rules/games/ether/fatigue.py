"""Fatigue, endurance, adrenaline and rest."""

from fractions import Fraction

from rules.common.days import close_day
from rules.dice.expressions import Dice
from rules.engine.requests import Asking, Result, throw
from rules.engine.throws import Throw
from rules.errors import Refusal
from rules.games.ether import hunger
from rules.games.ether.sheet import EtherPlay, full_battle_dice
from rules.words import counted


def gain_fatigue(play: EtherPlay, name: str, levels: int = 1) -> None:
    reached, highest = play.sheets[name].fatigue + levels, play.numbers.fatigue.highest
    play.change(
        name, fatigue=min(reached, highest), collapsed=play.sheets[name].collapsed or reached > highest
    )


def _shed_fatigue(play: EtherPlay, levels: int) -> None:
    numbers, me = play.numbers, play.me
    in_want = hunger.want_stage(numbers, me) >= numbers.want.fatigue_from_stage
    fatigue = max(me.fatigue - levels, min(me.fatigue, numbers.want.fatigue_levels) if in_want else 0)
    if fatigue > max(me.fatigue - levels, 0):
        play.note(
            f"Sleep cannot lift the fatigue of being {hunger.worst_need(numbers, me).label.lower()}", "warn"
        )
    play.change(
        play.who,
        fatigue=fatigue,
        collapsed=me.collapsed and fatigue >= numbers.fatigue.highest,
        adrenaline_spent=me.adrenaline_spent and fatigue > 0,
    )


def tire(play: EtherPlay) -> None:
    gain_fatigue(play, play.who)
    play.announce("More tired", "warn")


def wear_down(play: EtherPlay, name: str, amount: int) -> None:
    sheet = play.sheets[name]
    if amount < sheet.endurance:
        play.change(name, endurance=sheet.endurance - amount)
        return
    back = int(sheet.max_endurance * Fraction(play.numbers.endurance.after_running_out))
    play.change(name, endurance=min(max(1, back), sheet.max_endurance))
    gain_fatigue(play, name)
    play.note(
        f"Endurance runs out: {name} gains fatigue and goes on with {play.sheets[name].endurance}", "bad"
    )
    if sheet.npc:
        play.offer(f"{name} is defeated", "defeat", name)


def lose_endurance(play: EtherPlay, *, amount: int) -> None:
    wear_down(play, play.who, amount)
    play.announce(f"−{amount} endurance", "bad")


def regain_endurance(play: EtherPlay, *, amount: int) -> None:
    before = play.me.endurance
    play.change(play.who, endurance=min(play.me.max_endurance, before + amount))
    play.announce(f"+{play.me.endurance - before} endurance", "good")


def can_surge(play: EtherPlay) -> None:
    if hunger.is_unconscious(play.numbers, play.me):
        raise Refusal(f"{play.who} is unconscious")
    if not play.me.fatigue:
        raise Refusal(f"{play.who} is not fatigued")
    if play.me.adrenaline_spent:
        raise Refusal(f"{play.who}'s adrenaline is spent until fatigue is back to 0")


def adrenaline(play: EtherPlay) -> Asking[Result]:
    landed = yield from throw(Throw(Dice(1, play.numbers.fatigue.surge_die), why="turns without fatigue"))
    play.change(play.who, surge_turns=landed.value, adrenaline_spent=True, asleep=False)
    play.announce(counted(landed.value, "turn"), "good")
    return {"turns": landed.value}


def calm_place(play: EtherPlay) -> None:
    if play.me.fatigue >= play.numbers.fatigue.highest and not play.me.surge_turns:
        play.change(play.who, asleep=True)


def wake(play: EtherPlay) -> None:
    play.change(play.who, asleep=False)


def short_rest(play: EtherPlay) -> None:
    me = play.me
    back = int(me.max_endurance * Fraction(play.numbers.endurance.short_rest))
    play.change(play.who, surge_turns=0, endurance=min(me.max_endurance, me.endurance + back))
    calm_place(play)
    play.game.rested(play)


def nap(play: EtherPlay, *, hours: int) -> None:
    play.change(play.who, surge_turns=0, asleep=False)
    _sleep(play, hours)


def long_rest(play: EtherPlay, *, hours: int, food: bool, water: bool) -> None:
    play.change(play.who, surge_turns=0, asleep=False)
    if food:
        hunger.eat(play)
    if water:
        hunger.drink(play)
    _sleep(play, hours)
    _end_day(play)
    close_day(play)


def _sleep(play: EtherPlay, hours: int) -> None:
    sleep = play.numbers.sleep
    if hours == 0:
        play.note("A night without sleep", "warn")
        gain_fatigue(play, play.who, sleep.levels_for_none)
        return
    play.game.rested(play)
    if hours >= sleep.full.hours:
        _shed_fatigue(play, sleep.full.levels)
        play.change(play.who, battle_dice=full_battle_dice(play.me.skills), endurance=play.me.max_endurance)
    elif hours >= sleep.short.hours:
        _shed_fatigue(play, sleep.short.levels)
    else:
        play.note(f"Under {counted(sleep.short.hours, 'hour')} of sleep lifts no fatigue")


def _end_day(play: EtherPlay) -> None:
    numbers, me = play.numbers, play.me
    play.change(
        play.who,
        days_unfed=me.days_unfed + (not me.ate_today),
        days_dry=me.days_dry + (not me.drank_today),
        ate_today=False,
        drank_today=False,
    )
    if (
        hunger.want_stage(numbers, me)
        < numbers.want.fatigue_from_stage
        <= hunger.want_stage(numbers, play.me)
    ):
        gain_fatigue(play, play.who, numbers.want.fatigue_levels)
    hunger.note_what_comes(play)
