"""Plays moves as commands to the table."""

from collections.abc import Callable

from msgspec.structs import replace

from device.scenarios.moves import Move
from device.table.campaign import Table
from device.table.commands import Answer, Confirm, Give, Typed
from device.table.host import Host
from device.table.viewer import SCRIPT
from rules.dice.faces import Handful
from rules.engine.steps import Within
from rules.errors import Mistake

NextFace = Callable[[Handful], int]


def play(table: Table, move: Move, next_face: NextFace, source: str = "script") -> None:
    """Raises a Refusal if the game says no. A throw that the box left waiting is cancelled."""
    host = Host()
    host.seat(table)
    with Within(*(() if move.amendment else ("with",))):
        host.do(replace(move.command(table), displace=True), SCRIPT)
    thrown = 0
    while attempt := table.attempt:
        if attempt.question:
            host.do(Answer(attempt.question.default), SCRIPT)
        elif attempt.open_throw:
            handful = attempt.open_throw.next
            face = next_face(handful)
            try:
                host.do(Give((Typed(handful.sides, face),), source), SCRIPT)
            except Mistake as mistake:
                if mistake.path[:1] == ("say",):
                    raise
                raise Mistake(f"die {thrown + 1}: {mistake.message}", "dice", thrown) from None
            thrown += 1
    if table.proposal:
        host.do(Confirm(), SCRIPT)
