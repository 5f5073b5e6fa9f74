"""The table at one moment, as references to frozen things. Taken on the table's thread; read on any."""

import secrets
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from device.errors import Problem
from device.games import AnyGame
from device.phone.protocol import Seen
from device.storage.savefile import Entry
from device.table.campaign import Table
from rules.dice.faces import Face, Handful
from rules.engine.attempt import Attempt
from rules.engine.odds import Odds
from rules.engine.report import Report, Step
from rules.engine.requests import Question
from rules.engine.state import State
from rules.engine.throws import Throw


class Waiting(Struct, frozen=True):
    """For dice (`throw`) or an answer (`question`) from `whose`. `begun_by` is a player's character."""

    step: Step
    actor: str
    title: str
    whose: str
    secret: bool
    begun_by: str
    question: Question | None = None
    throw: Throw | None = None
    odds: Odds = []
    owners: frozenset[str] = frozenset()
    faces: tuple[Face, ...] = ()
    due: tuple[Handful, ...] = ()


class Campaign(Struct, frozen=True):
    path: Path | None
    name: str
    game: AnyGame
    state: State
    to_undo: Entry | None
    to_redo: Entry | None

    @property
    def file(self) -> str:
        return self.path.name if self.path else ""


class Snapshot(Struct, frozen=True):
    seen: Seen
    campaign: Campaign | None = None
    waiting: Waiting | None = None
    proposal: Report | None = None


class Lookout:
    """Gives the same snapshot, and the same parts of it, for as long as they hold."""

    def __init__(self) -> None:
        self.latest = Snapshot(Seen(secrets.token_hex(6), 0, 0))
        self.begun: tuple[Attempt | None, str] = None, ""  # the last action that a player began
        self._table: Table | None = None
        self._asked: object = None

    def look(self, table: Table | None) -> Snapshot:
        now = self.latest
        if table is not self._table:
            self._table, self._asked = table, None
            now = Snapshot(Seen(secrets.token_hex(6), 0, 0))
        # Set once, as the server's thread may read it at any moment.
        self.latest = self._with_request(self._with_campaign(now, table), table) if table else now
        return self.latest

    def _with_campaign(self, old: Snapshot, table: Table) -> Snapshot:
        if old.campaign and (old.seen.revision, old.campaign.name) == (table.revision, table.name):
            return old
        to_undo = to_redo = None
        with suppress(Problem):  # the box reports a damaged log when it next needs it
            to_undo, to_redo = table.save.to_undo(), table.save.to_redo()
        campaign = Campaign(table.save.path, table.name, table.game, table.state, to_undo, to_redo)
        return replace(old, seen=replace(old.seen, revision=table.revision), campaign=campaign)

    def _with_request(self, old: Snapshot, table: Table) -> Snapshot:
        attempt = table.attempt
        asked = (attempt.open_throw or attempt.question) if attempt else table.proposal
        waiting = self._waiting(table, attempt) if attempt else None
        if asked is self._asked and waiting == old.waiting:
            return old
        self._asked = asked
        seen = replace(old.seen, prompt=old.seen.prompt + 1)
        return replace(old, seen=seen, waiting=waiting, proposal=table.proposal)

    def _waiting(self, table: Table, attempt: Attempt) -> Waiting:
        actor, secret = attempt.play.who, attempt.before.secret or table.state.secret
        begun_by = self.begun[1] if self.begun[0] is attempt else ""
        waiting = Waiting(attempt.step, actor, attempt.title, actor, secret, begun_by, attempt.question)
        if not (open_throw := attempt.open_throw):
            return waiting
        return replace(
            waiting,
            whose=open_throw.thrower(),
            throw=open_throw.throw,
            odds=open_throw.odds,
            owners=frozenset(handful.owner for handful in open_throw.handfuls if handful.owner),
            faces=tuple(face for handful in open_throw.faces for face in handful),
            due=tuple(open_throw.go().values()),
        )
