"""Notes: in the story, on a sheet, or kept for the table. The GM's own are kept apart."""

from collections.abc import Iterator

from rules.common.menus import COUNTERS, under
from rules.common.sheet import NOTE, NOTES
from rules.engine.action import Action, action
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.errors import Refusal
from rules.schema.kinds import Flag, Whole
from rules.schema.records import Field

_SECRET = Field("secret", Flag(), False, "For the GM only", gm_only=True)


def _held(play: AnyPlay, secret: bool) -> list[str]:
    holder = play.me if play.who else play.state
    return list(holder.gm_notes if secret else holder.notes)


def _store(play: AnyPlay, secret: bool, notes: list[str]) -> None:
    if len(notes) > NOTES.most:
        raise Refusal(f"There is room for {NOTES.most} notes here; erase one first")
    field = "gm_notes" if secret else "notes"
    if play.who:
        play.change(play.who, **{field: notes})
    else:
        play.change_table(**{field: tuple(notes)})


def note(play: AnyPlay, *, text: str, secret: bool, keep: bool) -> None:
    play.gm_only = secret
    if play.who or keep:
        _store(play, secret, [*_held(play, secret), text])
    play.announce("Noted")
    play.note(text)


def erase_note(play: AnyPlay, *, number: int, secret: bool) -> None:
    notes, play.gm_only = _held(play, secret), secret
    if number > len(notes):
        raise Refusal(f"{play.who or 'The table'} has no note {number}")
    play.announce("Erased")
    play.note(notes.pop(number - 1))
    _store(play, secret, notes)


def declare(game: AnyGame) -> Iterator[Action]:
    keep = Field("keep", Flag(), False, "Keep it for the table", gm_only=True)
    number = Field("number", Whole(1, NOTES.most), label="Which note")
    yield from under(
        COUNTERS,
        action(note, "Note", Field("text", NOTE), _SECRET, keep, story="note"),
        action(erase_note, "Erase a note", number, _SECRET),
        who="group",
        or_table=True,
        for_players=True,
    )
