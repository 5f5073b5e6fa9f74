"""Turns what each character's part came to into one report."""

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.changes import changes
from rules.engine.display import Line, Tone
from rules.engine.game import AnyGame
from rules.engine.play import AnyPlay
from rules.engine.report import Report, Step
from rules.engine.requests import Result
from rules.engine.state import State
from rules.words import titled


class Part(Struct, frozen=True):
    """`result` is None for one who was passed over."""

    play: AnyPlay
    result: Result | None
    refusal: str = ""


def whom(state: State, who: tuple[str, ...]) -> str:
    if len(who) > 1 and who == state.party():
        return "Everyone"
    return ", ".join(who) if len(who) <= 3 else f"{who[0]} and {len(who) - 1} others"


def label(game: AnyGame, step: Step) -> str:
    """A later release may no longer have the action."""
    action = game.actions.get(step.action)
    return action.label if action else titled(step.action)


def title(game: AnyGame, step: Step, play: AnyPlay) -> str:
    return ", ".join(filter(None, (play.who, play.subject or label(game, step))))


def plain_title(game: AnyGame, state: State, step: Step) -> str:
    """Who and what, with nothing that a secret roll hides."""
    return ", ".join(filter(None, (whom(state, step.who), label(game, step))))


def tell(game: AnyGame, step: Step, parts: list[Part], before: State, after: State) -> Report:
    report = replace(
        _told(game, step, parts, before, after), gm_only=any(part.play.gm_only for part in parts)
    )
    if game.actions[step.action].story != "rest" or report.result:
        return report
    # After a rest, what changed comes first, and what may come of it last.
    changed = changes(game, before, after, worst_first=True)
    later = (replace(line, lead=line.lead or step.who[0]) for line in report.reasons)
    return replace(report, reasons=(), changes=(*changed, *later))


def _told(game: AnyGame, step: Step, parts: list[Part], before: State, after: State) -> Report:
    done = [part for part in parts if part.result is not None]
    last, action = done[-1].play, game.actions[step.action]
    changed = () if action.name == "rename" else changes(game, before, after, corrections=bool(action.edits))
    if before.game_text != after.game_text:  # the update has itself noted what it does to each sheet
        changed, last.reasons = tuple(last.reasons), []
    result = done[-1].result or {}
    if len(parts) == 1:
        headline, reasons = last.headline or action.label, tuple(last.reasons)
        heading, offers = title(game, step, last), tuple(last.offers)
        return Report(step, heading, headline, last.tone, result, {}, reasons, changed, offers=offers)
    headline, tone = _overall(done, action.label)
    subjects = {part.play.subject for part in done}
    heading = f"{whom(before, step.who)}, {(subjects.pop() if len(subjects) == 1 else '') or action.label}"
    results = {part.play.who: part.result for part in done if part.result}
    reasons = tuple(line for part in parts if (line := _own_line(part, headline)))
    own = {part.play.who: part.play.headline for part in done if part.result and part.play.headline}
    offers = tuple(offer for part in done for offer in part.play.offers)
    return Report(
        step, heading, headline, tone, result, results, reasons, changed, offers=offers, headlines=own
    )


def framed(report: Report, opening: AnyPlay | None, closing: Part | None) -> Report:
    """Adds what was played once for the whole step. The closing has the last word."""
    if opening:
        report = replace(report, reasons=(*opening.reasons, *report.reasons))
    if not closing:
        return report
    last = closing.play
    return replace(
        report,
        headline=last.headline or report.headline,
        tone=last.tone if last.headline else report.tone,
        result=closing.result or report.result,
        reasons=(*report.reasons, *last.reasons),
        offers=(*report.offers, *last.offers),
    )


def _overall(done: list[Part], fallback: str) -> tuple[str, Tone]:
    if len({part.play.headline for part in done}) == 1 and (
        not done[0].result or done[0].play.tone == "neutral"
    ):
        return done[0].play.headline or fallback, done[0].play.tone
    judged = [part.play.tone for part in done if part.result]
    if {*judged} <= {"neutral"}:
        return fallback, "neutral"
    well = judged.count("good")
    tone: Tone = "good" if well == len(judged) else "warn" if well else "bad"
    return f"{well} of {len(judged)} {done[-1].play.succeeding}", tone


def _own_line(part: Part, overall: str) -> Line | None:
    play = part.play
    if part.result is None:
        return Line(f"passed over: {part.refusal}", play.who)
    own = [play.headline] if play.headline not in ("", overall) else []
    text = ". ".join([*own, *(f"{line.lead} {line.text}".strip() for line in play.reasons)])
    return Line(text, play.who, play.tone if own else "neutral") if text else None
