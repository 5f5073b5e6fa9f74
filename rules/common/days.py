"""The day's number."""

from typing import Any

from rules.engine.play import Play


def close_day(play: Play[Any, Any]) -> None:
    """The first of the party to close a day turns it. The others' nights, taken later, are the same night."""
    play.announce("A new day")
    if play.me.npc:
        return
    rested = play.state.rested
    if rested and play.who not in rested:
        play.change_table(rested=(*rested, play.who))
    else:
        play.change_table(day=play.state.day + 1, rested=(play.who,))
