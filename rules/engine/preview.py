"""What a step would do, as far as that is known before any die is thrown."""

from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.work import Work
from rules.engine.attempt import Attempt, run
from rules.engine.display import Line
from rules.engine.game import Game
from rules.engine.odds import Odds, odds, warning
from rules.engine.play import Play
from rules.engine.report import Step
from rules.engine.requests import Question
from rules.engine.state import State
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal


class MemberOdds(NamedTuple):
    who: str
    odds: Odds
    warning: str


class Preview(Struct, frozen=True):
    """A group has `odds` only if they are the same for all its `members`, and has the warnings of all."""

    refusal: str = ""
    warning: str = ""
    odds: Odds = []
    changes: tuple[Line, ...] = ()
    throws: bool = False
    members: tuple[MemberOdds, ...] = ()


def preview(game: Game[Any, Any], state: State, step: Step, work: Work | None = None) -> Preview:
    work = work or Work()
    try:
        attempt = Attempt(game, state, step)
    except Refusal as refusal:
        return Preview(refusal=str(refusal))
    except Mistake as mistake:
        return Preview(refusal=mistake.message)
    if attempt.report:
        return Preview(warning=kills(game, state, attempt.after), changes=attempt.report.changes)
    if len(step.who) > 1:
        return _of_a_group(game, state, step, work, throws=bool(attempt.open_throw))
    if attempt.open_throw:
        throw = attempt.open_throw.throw
        found = odds(throw, work) if throw.judged else []
        return Preview(warning=warning(throw, found), odds=found, throws=True)
    assert attempt.question
    return Preview(warning=attempt.question.warning)


def _of_a_group(game: Game[Any, Any], state: State, step: Step, work: Work, throws: bool) -> Preview:
    """Each member is tried alone. Those who would be passed over are left out."""
    members = []
    for who in step.who:
        if state.sheets[who].present or step.action not in game.own_actions:
            alone = preview(game, state, replace(step, who=(who,), group=""), work)
            members += [] if alone.refusal else [MemberOdds(who, alone.odds, alone.warning)]
    alike = members and all(member.odds == members[0].odds for member in members)
    warnings = ". ".join(dict.fromkeys(member.warning for member in members if member.warning))
    return Preview("", warnings, members[0].odds if alike else [], (), throws, tuple(members))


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
