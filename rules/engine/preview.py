"""What a step would do, as far as that is known before any die is thrown."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.work import Work
from rules.engine.attempt import Attempt
from rules.engine.display import Line
from rules.engine.game import AnyGame
from rules.engine.odds import Odds, odds, warning
from rules.engine.report import Step
from rules.engine.state import State
from rules.engine.throws import Throw
from rules.errors import Mistake, Refusal

MOST_SUPPOSED = 40  # faces and answers that are made up, only to see which throw comes next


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


def preview(game: AnyGame, state: State, step: Step, work: Work | None = None) -> Preview:
    work = work or Work()
    try:
        attempt = Attempt(game, state, step)
    except Refusal as refusal:
        return Preview(refusal=str(refusal))
    except Mistake as mistake:
        return Preview(refusal=mistake.message)
    if report := attempt.report:
        if report.reasons and (caution := game.actions[step.action].warning):
            return Preview(warning=caution, changes=(*report.reasons, *report.changes))
        return Preview(warning=kills(game, state, attempt.after), changes=report.changes)
    if len(step.who) > 1:
        return _of_a_group(game, state, step, work, throws=bool(attempt.open_throw))
    if attempt.question:
        return Preview(warning=attempt.question.warning)
    assert attempt.open_throw
    throw = attempt.open_throw.throw
    throw, found = (throw, odds(throw, work)) if throw.judged else _past_shared_dice(attempt, throw, work)
    return Preview(warning=warning(throw, found), odds=found, throws=True)


def _of_a_group(game: AnyGame, state: State, step: Step, work: Work, throws: bool) -> Preview:
    """Each member is tried alone. Those who would be passed over are left out."""
    members = []
    for who in step.who:
        if state.sheets[who].present or step.action not in game.own_actions:
            alone = preview(game, state, replace(step, who=(who,), group=""), work)
            members += [] if alone.refusal else [MemberOdds(who, alone.odds, alone.warning)]
    alike = members and all(member.odds == members[0].odds for member in members)
    warnings = ". ".join(dict.fromkeys(member.warning for member in members if member.warning))
    return Preview("", warnings, members[0].odds if alike else [], (), throws, tuple(members))


def _past_shared_dice(attempt: Attempt, shared: Throw, work: Work) -> tuple[Throw, Odds]:
    """Damage may be thrown for all before each one's save. The save has odds if the damage has no say."""
    if attempt.step.who and not attempt.play.who:
        low, high = (_supposing(attempt, end) for end in (0, -1))
        if low and high and (found := odds(high, work)) == odds(low, work):
            return high, found
    return shared, []


def _supposing(like: Attempt, end: int) -> Throw | None:
    """The first judged throw, if the shared dice all show their lowest face, or all their highest."""
    with suppress(Refusal, Mistake):
        attempt, turn = Attempt(like.game, like.before, like.step), count()
        while attempt.open_throw and not attempt.play.who and (number := next(turn)) < MOST_SUPPOSED:
            due = attempt.open_throw.next
            many = due.count if due.as_one else 1
            faces = due.span(many)
            attempt.give(due.sides, faces[number % len(faces) if due.round else end], "", many)
        return next((throw for throw in attempt.throws if throw.judged), None)
    return None


def kills(game: AnyGame, before: State, after: State) -> str:
    if before.game_text != after.game_text:
        return ""
    dying = [
        name
        for name, sheet in after.sheets.items()
        if name in before.sheets
        and not sheet.npc
        and game.is_dead(sheet)
        and not game.is_dead(before.sheets[name])
    ]
    return f"This kills {', '.join(dying)}" if dying else ""


def deciding_odds(attempt: Attempt, work: Work) -> Odds | None:
    """Of the throw that decides it, even one of no dice, or None. Questions take their defaults."""
    for _ in range(MOST_SUPPOSED):
        if attempt.question and not attempt.throws:
            attempt.answer(attempt.question.default)
    if not attempt.throws:
        return None
    waiting = attempt.open_throw and attempt.open_throw.throw
    throw = next((each for each in attempt.throws if each.judged), waiting or attempt.throws[0])
    return (
        odds(throw, work) if throw.judged else _past_shared_dice(attempt, throw, work)[1] or odds(throw, work)
    )
