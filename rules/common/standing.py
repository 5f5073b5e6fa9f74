"""Who can act, and on whom."""

from typing import Any

from rules.engine.play import Play
from rules.errors import Refusal


def can_act(play: Play[Any, Any], name: str) -> bool:
    return not (play.game.is_dead(play.sheets[name]) or play.game.unable(play.sheets[name]))


def must_live(play: Play[Any, Any], name: str = "") -> None:
    if play.game.is_dead(play.sheets[name or play.who]):
        raise Refusal(f"{name or play.who} is dead")


def must_be_able(play: Play[Any, Any], name: str = "") -> None:
    must_live(play, name)
    if state := play.game.unable(play.sheets[name or play.who]):
        raise Refusal(f"{name or play.who} is {state}")


def must_be_another(play: Play[Any, Any], target: str) -> None:
    must_live(play, target)
    if target == play.who:
        raise Refusal(f"{play.who} cannot be their own target")
