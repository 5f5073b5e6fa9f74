"""Free rolls that have a name, kept on a sheet or for the table."""

from collections.abc import Iterator

from rules.common.fields import kept, numbers, one_of
from rules.common.menus import COUNTERS, under
from rules.common.overrides import roll
from rules.dice.notation import Notation, common_dice
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.requests import Asking, Result
from rules.errors import Refusal, unknown
from rules.schema.kinds import Words
from rules.schema.records import Field
from rules.words import fold, same_as, sentence


def held(play: AnyPlay) -> dict[str, str]:
    rolls: dict[str, str] = play.me.rolls if play.who else play.state.rolls
    return rolls


def store(play: AnyPlay, rolls: dict[str, str]) -> None:
    if play.who:
        play.change(play.who, rolls=rolls)
    else:
        play.change_table(rolls=rolls)


def _at_hand(play: AnyPlay) -> dict[str, str]:
    """Someone's own come before the table's."""
    own = {*map(fold, held(play))}
    return held(play) | {name: dice for name, dice in play.state.rolls.items() if fold(name) not in own}


def save_roll(play: AnyPlay, *, name: str, dice: str) -> None:
    store(play, kept(held(play), name, dice, "saved rolls"))
    play.announce(f"{name}: {dice}")


def roll_saved(play: AnyPlay, *, name: str) -> Asking[Result]:
    rolls = _at_hand(play)
    if (name := same_as(name, rolls)) not in rolls:
        raise Refusal(sentence(unknown("saved roll", name, rolls).message))
    return (yield from roll(play, dice=rolls[name], name=name))


def _has_some(play: AnyPlay) -> None:
    if not _at_hand(play):
        raise Refusal("No roll has been saved")


def declare(game: AnyGame) -> Iterator[Action]:
    saved = one_of("name", "Roll", _at_hand)
    yield from under(
        COUNTERS,
        action(roll_saved, "Saved roll", saved, results=numbers("total"), needs=_has_some),
        action(
            save_roll, "Save a roll", Field("name", Words()), Field("dice", Notation(), suggest=common_dice)
        ),
        who="group",
        or_table=True,
        for_players=True,
    )
