"""What every test is made of: a stat, a skill and the conditions that touch it."""

from typing import Any

from rules.common.fields import all_skills
from rules.engine.modifiers import Tally
from rules.engine.play import Play
from rules.schema.spelling import refuse_slip
from rules.words import fold, same_as, spoken

NEW_SKILL = "If it is another skill, put it on a sheet first, even at 0"


def skill_value(play: Play[Any, Any], name: str, skill: str) -> int:
    """One that they lack counts 0, unless it is nearly the name of one that somebody has."""
    own = play.game.skills(play.sheets[name])
    if (known := same_as(skill, own)) in own:
        return own[known]
    refuse_slip("skill", skill, [*map(fold, all_skills(play))], "skill", advice=NEW_SKILL)
    return 0


def tally(play: Play[Any, Any], name: str, stat: str, skill: str | None = None, *tags: str | None) -> Tally:
    """`tags` say what else the test is, such as an attack. The game then adds its own modifiers."""
    game, found = play.game, Tally()
    found.add(game.stats[stat].lower(), game.stat_value(play, name, stat))
    if skill:
        found.add(spoken(skill), skill_value(play, name, skill))
    game.bear_on(play, name, found, (stat, skill, *tags))
    return found
