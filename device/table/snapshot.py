"""The table at one moment, as references to frozen things. Taken on the table's thread; read on any."""

from itertools import islice
from pathlib import Path

from msgspec import Struct

from device.storage.savefile import Entry
from device.table.campaign import Table
from device.table.commands import Seen
from device.table.pauses import Pause
from device.table.pending import Entered, Intent, Pending
from device.table.shown import DiceList, Notice
from rules.dice.faces import Face, Handful
from rules.engine.game import AnyGame
from rules.engine.odds import Odds
from rules.engine.report import Report, Step
from rules.engine.requests import Question
from rules.engine.state import State
from rules.engine.throws import Throw

RECENT = 60  # entries; a round of a large fight, for which an offer must last


class Campaign(Struct, frozen=True):
    """`latest` is what the last write did. `recent` is the end of the story, newest first."""

    path: Path | None
    name: str
    game: AnyGame
    state: State
    latest: Report | None
    recent: tuple[Entry, ...]
    to_undo: Entry | None
    to_redo: Entry | None
    pause: Pause | None = None

    @property
    def file(self) -> str:
        return self.path.name if self.path else ""


class Request(Struct, frozen=True):
    """For dice (`throw`) or an answer (`question`) from `whose`, or for leave to amend (`proposal`)."""

    intent: Intent
    step: Step
    title: str = ""
    actor: str = ""
    whose: str = ""
    secret: bool = False
    proposal: Report | None = None
    question: Question | None = None
    throw: Throw | None = None
    odds: Odds = []
    owners: frozenset[str] = frozenset()
    faces: tuple[Face, ...] = ()
    wanted: dict[int, Handful] = {}  # by place
    prompt: str = ""
    warning: str = ""
    last: Entered | None = None  # the face that could be taken back


class Snapshot(Struct, frozen=True):
    seen: Seen = Seen()
    campaign: Campaign | None = None
    request: Request | None = None
    notices: tuple[Notice, ...] = ()
    bluetooth: DiceList = DiceList()


def campaign_of(table: Table, earlier: Campaign | None = None) -> Campaign:
    """If the story has only grown by one since the `earlier` revision, the rest is not read again."""
    save = table.save
    story, known = save.story(), earlier.recent if earlier else ()
    newest = tuple(islice(story, 2))
    grown = known and newest[1:] == known[:1]
    recent = (newest[0], *known[: RECENT - 1]) if grown else (*newest, *islice(story, RECENT - 2))
    return Campaign(
        save.path,
        table.name,
        table.game,
        table.state,
        table.latest,
        recent,
        save.to_undo(),
        save.to_redo(),
        table.pause,
    )


def request_of(pending: Pending, with_odds: bool = True) -> Request:
    intent, attempt = pending.intent, pending.attempt
    if not attempt:
        summary = pending.proposal
        assert summary
        return Request(intent, intent.step, summary.title, secret=summary.secret, proposal=summary)
    actor, open_throw = attempt.play.who, attempt.open_throw
    if not open_throw:
        assert attempt.question
        whose = attempt.question.who or actor
        return Request(
            intent, attempt.step, attempt.title, actor, whose, attempt.secret, question=attempt.question
        )
    return Request(
        intent,
        attempt.step,
        attempt.title,
        actor,
        open_throw.thrower(),
        attempt.secret,
        throw=open_throw.throw,
        odds=open_throw.odds if with_odds else [],
        owners=frozenset(handful.owner for handful in open_throw.handfuls if handful.owner),
        faces=tuple(open_throw.entered),
        wanted=open_throw.wanted(),
        prompt=open_throw.prompt(),
        warning=open_throw.warning if with_odds else "",
        last=pending.last_face,
    )
