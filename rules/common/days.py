"""The day's number, and who has rested tonight."""

from msgspec.structs import replace

from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.report import Step
from rules.engine.state import State


def close_day(play: AnyPlay) -> None:
    """The first of the party to close a day turns it. The others' nights, taken later, are the same night."""
    play.announce("A new day")
    if play.me.npc:
        return
    rested, together = play.state.rested, [name for name in play.step.who if not play.sheets[name].npc]
    first = not any(name in play.earlier for name in together)
    if first and (not rested or any(name in rested for name in (play.who, *together))):
        play.change_table(day=play.state.day + 1, rested=())
    alone = len(play.step.who) == 1 and not play.step.group
    play.change_table(rested=(*play.state.rested, play.who), night_open=alone)


def note_morning(play: AnyPlay) -> None:
    """Once everyone has had their own rest, the night lasts until somebody does something else."""
    state, action = play.state, play.game.actions[play.step.action]
    restful = action.story in ("rest", "note", "evening")
    if state.night_open and not restful and {*state.party()} <= {*state.rested}:
        play.change_table(night_open=False)


def rest_step(game: AnyGame, state: State) -> tuple[Step, tuple[str, ...]]:
    """What the Rest button does, and whom it leaves out because they have had this night's rest."""
    left_out = tuple(name for name in state.party() if state.night_open and name in state.rested)
    who = tuple(name for name in state.party() if name not in left_out)
    return replace(game.rest, who=who, group="" if left_out else "party"), left_out
