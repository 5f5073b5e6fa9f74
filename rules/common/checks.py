"""What every test is made of: a stat, a skill and the conditions that touch it."""

from typing import Any

from rules.engine.modifiers import Tally
from rules.engine.play import Play
from rules.words import spoken


def tally(play: Play[Any, Any], name: str, stat: str, skill: str | None = None, *tags: str | None) -> Tally:
    """`tags` say what else the test is, such as an attack. The game then adds its own modifiers."""
    game, found = play.game, Tally()
    found.add(game.stats[stat].lower(), game.stat_value(play, name, stat))
    if skill:
        found.add(spoken(skill), game.skills(play.sheets[name]).get(skill, 0))
    game.bear_on(play, name, found, (stat, skill, *tags))
    return found
