"""What a step would do, as far as that is known before any die is thrown."""

from typing import Any

from msgspec import Struct

from rules.engine import odds
from rules.engine.attempt import Attempt, run
from rules.engine.display import Line
from rules.engine.game import Game
from rules.engine.play import Play
from rules.engine.report import Step
from rules.engine.requests import Question
from rules.engine.state import State
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal


class Preview(Struct, frozen=True):
    refusal: str = ""
    warning: str = ""
    odds: "odds.Odds" = []
    changes: tuple[Line, ...] = ()
    throws: bool = False


def preview(game: Game[Any, Any], state: State, step: Step) -> Preview:
    try:
        attempt = Attempt(game, state, step)
    except Refusal as refusal:
        return Preview(refusal=str(refusal))
    except Mistake as mistake:
        return Preview(refusal=mistake.message)
    if attempt.open_throw:
        return Preview(warning=attempt.open_throw.throw.warning, odds=attempt.open_throw.odds, throws=True)
    if attempt.report:
        return Preview(warning=kills(game, state, attempt.after), changes=attempt.report.changes)
    assert attempt.question
    return Preview(warning=attempt.question.warning)


def kills(game: Game[Any, Any], before: State, after: State) -> str:
    dying = [
        name
        for name, sheet in after.sheets.items()
        if name in before.sheets
        and not sheet.npc
        and game.is_dead(sheet)
        and not game.is_dead(before.sheets[name])
    ]
    return f"This kills {', '.join(dying)}" if dying else ""


def first_throw(game: Game[Any, Any], state: State, step: Step, who: str) -> Throw | None:
    """The throw that decides this character's part, even one of no dice. Questions take their defaults."""
    flow = run(Play(game, state, who), step)
    try:
        request = next(flow)
        while isinstance(request, Question):
            request = flow.send(request.default)
    except StopIteration:
        return None
    return request
