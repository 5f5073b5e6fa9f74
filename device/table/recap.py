"""One evening told whole, for those who were there and those who were not."""

from collections.abc import Iterator
from itertools import chain, takewhile

from msgspec import Struct

from device.storage.savefile import Entry, SaveFile
from device.table import story
from device.table.dice_tally import Tally, tallies
from device.table.evenings import Evening, evenings, is_folded, part_in_story
from device.table.secrecy import Access
from device.table.summary import Summary, summary
from rules.engine.display import Line, Tone
from rules.engine.report import Report
from rules.errors import Refusal
from rules.words import counted


class Beat(Struct, frozen=True):
    """One action of the story."""

    heading: str
    tone: Tone
    lines: tuple[Line, ...]
    secret: bool


class Recap(Struct, frozen=True):
    """`left_out` says what the story passes over. `earlier` and `later` are evenings' numbers."""

    campaign: str
    game: str
    number: int
    secrets: bool
    summary: Summary
    story: tuple[Beat, ...]
    left_out: str
    dice: tuple[Tally, ...]
    earlier: int | None
    later: int | None

    @property
    def subtitle(self) -> str:
        warning = ". For the GM only: it holds secrets" if self.secrets else ""
        return f"{self.campaign} ({self.game}){warning}"


def recap(access: Access, save: SaveFile, number: int | None = None) -> Recap:
    """With no number, of the last evening that was played."""
    game = access.game
    earlier, evening, later = _found(evenings(game, access.whole.evening, save.story()), number)
    last = evening.entries[0].seq if evening.entries else 0
    end = save.rewound(game, access.whole, takewhile(lambda entry: entry.seq > last, save.story()))
    told = [report for report in map(access.report, _open_to(access, evening)) if report]
    beats = tuple(_beat(report) for report in told if not is_folded(game, report))
    return Recap(
        access.campaign.name,
        game.title,
        evening.number,
        access.sees_secrets,
        summary(access, save, evening, end),
        beats,
        _left_out(len(told) - len(beats), evening),
        tallies(access.whole, (entry.report for entry in evening.entries)),
        earlier,
        later,
    )


def _found(newest_first: Iterator[Evening], number: int | None) -> tuple[int | None, Evening, int | None]:
    """The evening, between the numbers of its neighbours."""
    present, passed = next(newest_first), list[int]()
    for evening in chain([present], newest_first):
        if evening.number == number or (not number and evening.played):
            return next((each.number for each in newest_first), None), evening, next(reversed(passed), None)
        passed.append(evening.number)
    if number:
        raise Refusal(f"There is no evening {number}; the story runs from {passed[-1]} to {passed[0]}")
    return next(iter(passed[1:]), None), present, None


def _open_to(access: Access, evening: Evening) -> Iterator[Report]:
    """Oldest first. What is secret leaves no trace, and neither does switching secrecy on."""
    for entry in reversed(evening.entries):
        if not (access.veils(entry.report) or _is_housekeeping(access, entry)):
            yield entry.report


def _is_housekeeping(access: Access, entry: Entry) -> bool:
    return entry.report.step.action == "secret" or part_in_story(access.game, entry.report) == "evening"


def _beat(report: Report) -> Beat:
    heading = report.title if report.step.action == "note" else story.heading(report)
    return Beat(heading, report.tone, tuple(story.details(report)), report.secret or report.gm_only)


def _left_out(turns: int, evening: Evening) -> str:
    parts = [
        *[f"{counted(turns, 'change')} of turn"] * (turns > 0),
        *[f"all before the evening's last {len(evening.entries):,} actions"] * evening.cut,
    ]
    return f"Left out: {' and '.join(parts)}." if parts else ""
