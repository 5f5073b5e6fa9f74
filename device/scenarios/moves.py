"""A scenario's step, checked and ready for either path: straight to the table, or through the buttons."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct

from device.games import find_game
from device.storage.savefile import Entry
from device.table.campaign import Table, since
from device.table.commands import Amend, Begin, Command, Redo, Undo
from rules.common.fields import SIGNED, numbers
from rules.engine import amend
from rules.engine.answers import read_say
from rules.engine.report import Step
from rules.engine.steps import Within, read_step, written_who
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Anything, Flag, Maybe, Person, Whole, Words
from rules.schema.records import Field, Record

TABLE_VERBS = ("undo", "redo", "amend")

_NOTHING = Record.of(noun="option")
_UPDATE = Record.of(Field("game", Words(1000)), noun="option")
_AMEND = Record.of(
    Field("back", Whole(1, amend.FURTHEST_BACK), 1),
    Field("strike", Flag(), False),
    Field("reveal", Flag(), False),
    Field("die", Whole(1), 1),
    Field("face", Maybe(SIGNED), None),
    *(Field(key, Anything(), None) for key in ("who", "options", "each")),
    noun="option",
)
_AMEND_RESULTS = Record.of(*numbers("dropped"), noun="result")


class Amendment(Struct, frozen=True):
    """Of the action `back` ago: a new `step`, a new `face` for die `place`, `reveal`, or else strike it."""

    back: int
    step: Step | None = None
    place: int = 0
    face: int | None = None
    reveal: bool = False

    def entry(self, table: Table) -> Entry:
        entry = next(islice(table.save.story(), self.back - 1, None), None)
        if not entry:
            raise Refusal("The story does not go back that far")
        return entry


class Move(Struct, frozen=True):
    step: Step
    say: dict[str, Any] = {}
    amendment: Amendment | None = None
    faces: tuple[int, ...] = ()

    def command(self, table: Table) -> Command:
        if not (change := self.amendment):
            return {"undo": Undo(), "redo": Redo()}.get(self.step.action) or Begin(self.step, self.say)
        faces = {} if change.face is None else {change.place: change.face}
        strike = not (faces or change.step or change.reveal)
        return Amend(change.entry(table).seq, faces, {}, change.step, strike, change.reveal, say=self.say)


def read_move(table: Table, keys: Mapping[str, Any], folder: Path = Path()) -> Move:
    """`folder` is where a game file that the step names is looked for."""
    with Within("say"):
        say = read_say(table.game, keys["say"])
    with Within("do"):
        verb = table.game.action_called(keys["do"], *TABLE_VERBS)
    if verb == "update_game":
        with Within("with"):
            named = _UPDATE.read(keys["with"])["game"]
            with Within("game"):
                return Move(Step(verb, (), {"text": find_game(named, folder).text}))
    if verb not in TABLE_VERBS:
        return Move(read_step(table.game, table.state, verb, keys["who"], keys["with"], keys["each"]), say)
    if verb == "amend":
        if keys["who"] is not None:
            raise Mistake("to change who did it, put 'who' inside 'with'", "who")
        with Within("with"):
            return Move(Step(verb), say, _read_amendment(table, _AMEND.read(keys["with"])))
    with Within("who"):
        Maybe(Person()).read(keys["who"], [*table.state.sheets, "party"])
    with Within("with"):
        _NOTHING.read(keys["with"])
    return Move(Step(verb))


def results_of(table: Table, verb: str) -> Record:
    if verb in TABLE_VERBS:
        return _AMEND_RESULTS if verb == "amend" else _NOTHING
    return table.game.actions[verb].results


def _read_amendment(table: Table, given: Mapping[str, Any]) -> Amendment:
    restaged = any(given[key] is not None for key in ("who", "options", "each"))
    if given["strike"] + given["reveal"] + restaged + (given["face"] is not None) != 1:
        raise Mistake("an amendment takes just one of: 'strike', 'reveal', 'face', or 'who' and 'options'")
    plain = Amendment(given["back"], reveal=given["reveal"])
    try:
        entry = plain.entry(table)
    except Refusal:
        return plain  # refused again when it is played
    if given["face"] is not None:
        if given["die"] > len(entry.report.faces):
            raise Mistake(f"that action threw {len(entry.report.faces)} dice", "die")
        amendment = Amendment(plain.back, place=given["die"] - 1, face=given["face"])
        with Within("face"):
            amend.with_faces(entry.report, {amendment.place: given["face"]}, "script")
        return amendment
    return Amendment(plain.back, _restaged(table, entry, given)) if restaged else plain


def _restaged(table: Table, entry: Entry, given: Mapping[str, Any]) -> Step:
    before, old = table.save.rewound(table.game, table.state, since(table.save, entry.seq)), entry.report.step
    game = table.game.for_state(before)
    action = game.actions[old.action]
    who = given["who"] or written_who(before, old)
    with Within("options"):
        changed = (
            given["options"] or {} if action.edits else action.options.given(given["options"], before.sheets)
        )
    options = (changed or old.options) if action.edits else old.options | changed
    try:
        step = read_step(game, before, old.action, who, options, given["each"])
    except Mistake as mistake:
        raise Mistake(
            mistake.message, *("options" if part == "with" else part for part in mistake.path)
        ) from None
    kept = {name: own for name, own in old.each.items() if name in step.who and len(step.who) > 1}
    return Step(step.action, step.who, step.options, kept | step.each, step.group)
