"""The story, divided into evenings. Each begins with an entry of its own, except for a campaign's first."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from device.storage.savefile import Entry
from rules.common.evenings import START
from rules.engine.game import AnyGame
from rules.engine.report import Report, Step

MOST_ENTRIES = 1000  # of one evening, so that a long story that was never divided is as quick as any other


class Evening(Struct, frozen=True):
    """`entries` are newest first. It is not `played` while the GM has only prepared it."""

    number: int
    name: str
    entries: tuple[Entry, ...]
    played: bool
    cut: bool  # it has more entries than these


def part_in_story(game: AnyGame, report: Report) -> str:
    action = game.actions.get(report.step.action)
    return action.story if action else ""


def is_folded(game: AnyGame, report: Report) -> bool:
    """A turn that was only passed on. One in which a condition ended or dice were thrown is told."""
    return part_in_story(game, report) == "turn" and not (report.changes or report.faces)


def evenings(game: AnyGame, number: int, story: Iterable[Entry]) -> Iterator[Evening]:
    """Newest first, as the story is. `number` is the present evening's. It reads no further than it must."""
    entries, present, cut = list[Entry](), number, False
    for entry in story:
        if not cut and len(entries) == MOST_ENTRIES:
            yield _evening(game, number, entries, cut := True)
            if number == 1:
                return
        entries += [entry] * (not cut)
        if entry.report.step.action == START and entry.report.result["previous"] != number:
            if not cut:
                yield _evening(game, number, entries, cut)
            number, entries, cut = entry.report.result["previous"], [], False
    if not cut and (entries or number == present):
        yield _evening(game, number, entries, cut)


def _evening(game: AnyGame, number: int, entries: list[Entry], cut: bool) -> Evening:
    reports = [entry.report for entry in entries]
    names = (each.step.options.get("name") for each in reports if part_in_story(game, each) == "evening")
    played = cut or any(each.faces or each.step.action in game.own_actions for each in reports)
    return Evening(number, next(filter(None, names), ""), tuple(entries), played, cut)


def numbered(step: Step, present: Evening) -> Step:
    """Starting an evening takes over one that has neither play nor a name, so that none is left empty."""
    if present.played or present.name or step.options.get("number"):
        return step
    return replace(step, options=step.options | {"number": present.number})
