"""Who can act, and on whom."""

from rules.engine.play import AnyPlay
from rules.errors import Refusal


def can_act(play: AnyPlay, name: str) -> bool:
    return not (play.game.is_dead(play.sheets[name]) or play.game.unable(play.sheets[name]))


def must_live(play: AnyPlay, name: str = "") -> None:
    if play.game.is_dead(play.sheets[name or play.who]):
        raise Refusal(f"{name or play.who} is dead")


def must_be_able(play: AnyPlay, name: str = "") -> None:
    must_live(play, name)
    if state := play.game.unable(play.sheets[name or play.who]):
        raise Refusal(f"{name or play.who} is {state}")


def must_be_another(play: AnyPlay, target: str) -> None:
    must_live(play, target)
    if target == play.who:
        raise Refusal(f"{play.who} cannot be their own target")


def risk(play: AnyPlay, *names: str, certain: bool = False) -> str:
    """A warning is for the party's lives: nobody needs telling that a blow could kill a goblin."""
    lives = " or ".join(name for name in dict.fromkeys(names) if not play.sheets[name].npc)
    return lives and f"This {'kills' if certain else 'could kill'} {lives}"
