"""Plays moves straight on the table."""

from collections.abc import Callable

from device.scenarios.moves import Move
from device.table.campaign import Table
from rules.dice.faces import Handful
from rules.engine.steps import Within
from rules.errors import Mistake

NextFace = Callable[[Handful], int]


def play(table: Table, move: Move, next_face: NextFace, source: str = "script") -> None:
    """Raises a Refusal if the game says no."""
    if move.step.action == "undo":
        return table.undo()
    if move.step.action == "redo":
        return table.redo()
    if move.amendment:
        entry = move.amendment.entry(table)
        table.amend(entry, move.amendment.correction(entry), move.say)
    else:
        with Within("with"):
            table.begin(move.step, standing=move.say)
    thrown = 0
    while attempt := table.attempt:
        if attempt.question:
            table.answer(attempt.question.default)
        elif attempt.open_throw:
            handful = attempt.open_throw.next
            face = next_face(handful)
            try:
                table.give(handful.sides, face, source)
            except Mistake as mistake:
                raise Mistake(f"die {thrown + 1}: {mistake.message}", "dice", thrown) from None
            thrown += 1
    return table.confirm() if table.proposal else None
