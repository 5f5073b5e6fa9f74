"""What every test is made of: a stat, a skill and the conditions that touch it."""

from rules.common import typos
from rules.engine.modifiers import Tally
from rules.engine.play import AnyPlay
from rules.words import same_as, spoken


def skill_value(play: AnyPlay, name: str, skill: str) -> int:
    """One that they lack counts 0, unless it is nearly the name of one that somebody has."""
    own = play.game.skills(play.sheets[name])
    if (known := same_as(skill, own)) in own:
        return own[known]
    typos.check_skill(play, skill, "skill")
    return 0


def bare(play: AnyPlay, name: str, stat: str) -> Tally:
    """The stat alone, as in a plain throw."""
    value = play.game.stat_value(play, name, stat)
    return Tally([(play.game.stats[stat].lower(), value)] if value else [])


def tally(play: AnyPlay, name: str, stat: str, skill: str | None = None, *tags: str | None) -> Tally:
    """`tags` say what else the test is, such as an attack. The game then adds its own modifiers."""
    found = bare(play, name, stat)
    if skill:
        found.add(spoken(skill), skill_value(play, name, skill))
    play.game.bear_on(play, name, found, (stat, skill, *tags))
    return found
