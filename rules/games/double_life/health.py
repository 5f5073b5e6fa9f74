"""Health, Energy, meals and sleep."""

from rules.common.days import close_day
from rules.engine.requests import Asking, Question, ask
from rules.games.double_life import ranks
from rules.games.double_life.sheet import LifePlay
from rules.schema.bands import rung, stepped
from rules.words import counted


def lose_health(play: LifePlay, name: str, levels: int) -> None:
    """One loss never kills someone who was above Death's door."""
    if not levels:
        return
    ladder, was = play.numbers.health, play.sheets[name].health
    now = stepped(ladder, was, levels)
    if now == "dead" and was != "deaths_door":
        now = "deaths_door"
        play.note(f"One blow cannot take {name} past {ladder[now]}")
    play.change(name, health=now)


def hurt(play: LifePlay, *, levels: int) -> None:
    lose_health(play, play.who, levels)
    play.announce("Hurt", "bad")


def heal(play: LifePlay, *, levels: int) -> None:
    play.change(play.who, health=stepped(play.numbers.health, play.me.health, -levels))
    play.announce("Healed", "good")


def drain(play: LifePlay, *, levels: int) -> Asking[None]:
    ladder, who = play.numbers.energy, play.who
    owed = rung(ladder, play.me.energy) + levels - rung(ladder, "exhausted")
    play.change(who, energy=stepped(ladder, play.me.energy, min(levels, levels - owed)))
    play.announce("Drained", "warn")
    if owed <= 0:
        return
    fatal = play.me.health == "deaths_door"
    warning = f"Staying conscious kills {who}" if fatal and not play.me.npc else ""
    text = f"{who} is spent. Try to stay conscious, for {counted(owed, 'level')} of Health?"
    if (yield from ask(Question("stay_conscious", text, not fatal, warning))):
        subject, play.subject = play.subject, "Staying conscious"
        tally = ranks.testing(play, who, "constitution", "normal")
        play.note(f"{who} fights to stay conscious", "warn")
        deadly = {key: who for key, rank in play.numbers.ranks.items() if fatal and rank.success}
        result = yield from ranks.ranked(play, ranks.side(play, who, tally, "stay conscious"), fatal=deadly)
        play.subject = subject
        rank = play.numbers.ranks[result["outcome"]]
        play.note(f"{rank.label}, so {who} {'runs on Health' if rank.success else 'passes out'}", "warn")
        if rank.success:
            lose_health(play, who, owed)
            play.announce(
                play.numbers.health["dead"] if fatal else "Still conscious", "bad" if fatal else "warn"
            )
            return
    play.change(who, energy="unconscious")
    play.announce(ladder["unconscious"], "bad")


def eat(play: LifePlay, *, meals: float) -> None:
    rules, me = play.numbers, play.me
    eaten = me.meals + meals
    play.change(play.who, meals=int(eaten) if eaten == int(eaten) else eaten)
    good_meal = rules.good_meal[me.people]
    if me.meals < good_meal <= eaten:
        play.change(play.who, energy=stepped(rules.energy, me.energy, -rules.energy_from_good_meal))
    elif eaten < good_meal:
        play.note(f"Not yet a good meal: {eaten:g} of the {good_meal:g} that it takes")
    play.announce("Fed", "good")


def sleep(play: LifePlay, *, hours: int, meal: bool) -> None:
    rules, me, rule = play.numbers, play.me, play.numbers.sleep
    fed = meal or me.meals >= rules.good_meal[me.people]
    steps = min(hours, rule.night_hours) // (rule.hours_per_step_fed if fed else rule.hours_per_step_hungry)
    to_health = min(steps, rule.steps_to_health, rung(rules.health, me.health))
    whole_night = fed and hours >= rule.night_hours
    play.change(
        play.who,
        health=stepped(rules.health, me.health, -to_health),
        energy="full" if whole_night else stepped(rules.energy, me.energy, to_health - steps),
        meals=0,
        favoured=None,
        fate_is_secret=False,
    )
    if not whole_night:
        stomach = "a full" if fed else "an empty"
        play.note(f"{counted(hours, 'hour')} on {stomach} stomach: {counted(steps, 'step')} of recovery")
    if me.energy == play.me.energy == "exhausted":
        play.note("The next drain costs Health or consciousness", "warn")
    if hours:
        play.game.rested(play)
    close_day(play)
