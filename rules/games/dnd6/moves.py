"""The actions that throw no dice: mounting, dashing, standing and casting."""

from rules.common.standing import must_be_able
from rules.errors import Refusal
from rules.games.dnd6.sheet import RIDDEN, RIDERS, Dnd6Play
from rules.games.dnd6.standing import is_pilot, must_be_a_target, must_be_mounted, must_have_a_turn, rider_of
from rules.words import fold


def can_mount(play: Dnd6Play) -> None:
    must_have_a_turn(play)
    if play.me.kind not in RIDERS:
        raise Refusal(f"A {play.me.kind} cannot ride")
    if play.me.riding:
        raise Refusal(f"{play.who} is riding {play.me.riding} already")


def mount(play: Dnd6Play, *, target: str) -> None:
    must_be_a_target(play, target)
    if play.sheets[target].kind not in RIDDEN:
        raise Refusal(f"{target} is neither a mount nor a sentinel")
    if play.sheets[target].unconscious:
        raise Refusal(f"{target} is unconscious")
    if not play.sheets[target].present:
        raise Refusal(f"{target} is {'away' if play.sheets[target].away else 'defeated'}")
    if rider := rider_of(play.sheets, target):
        raise Refusal(f"{target} carries {rider} already")
    play.change(play.who, riding=target, prone=False)
    play.announce("Mounted")


def dismount(play: Dnd6Play) -> None:
    play.change(play.who, riding=None, dashed=False)
    play.announce("On foot")


def can_dash(play: Dnd6Play) -> None:
    must_be_mounted(play)
    must_be_able(play, str(play.me.riding))


def dash(play: Dnd6Play) -> None:
    play.change(play.who, dashed=True)


def stand(play: Dnd6Play) -> None:
    play.change(play.who, prone=False)


def cast(play: Dnd6Play, *, school: str) -> None:
    if is_pilot(play.sheets, play.who) and fold(school) != "life":
        raise Refusal("Only Life magic works from inside a sentinel")
    play.announce(f"Casts {school}")
