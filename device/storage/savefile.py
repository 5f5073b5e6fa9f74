"""A campaign on disk: its present state, and a log of what each action did.

Every write is one transaction, synced before it returns. If it fails, nothing has changed, here or on disk.
"""

import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Raw, Struct, ValidationError, json

from device.storage import opening, present
from device.storage.connection import Connection
from device.storage.log import STATUSES, Place, pack
from device.storage.log import Entry as Entry
from device.storage.patches import Parts, Patch, applied, patch_between, side
from device.storage.present import Header
from rules.engine.game import AnyGame
from rules.engine.report import Report
from rules.engine.state import State
from rules.errors import Refusal

COMMANDS_KEPT = 256
_END = 2**62

# An entry that an amendment played again: its new report and patch, and the entry that it stands for.
Replayed = tuple[Report, Patch, Entry]


class Receipt(Struct, frozen=True):
    """A command that was applied, and the campaign's revision just after it."""

    id: str
    revision: int
    outcome: Any = None


class SaveFile(Connection):
    def start(self, game: str, state: State, name: str) -> None:
        header = Header(id=opening.new_id(), game=game, name=name, played=int(time.time()))
        with self.transaction():
            self._now = opening.begin_file(self.db, header, patch_between(State(), state).after)

    def load(self) -> tuple[AnyGame, State]:
        if not self._in_transaction:
            self._now = present.read(self.db, self.path)
        return opening.build(self._now, self.path)

    def rename(self, name: str) -> None:
        with self.transaction():
            self._set(name=name)

    def set_apart(self, name: str) -> None:
        """Makes a copy a campaign of its own."""
        with self.transaction():
            self._set(id=opening.new_id(), name=name, restored=int(time.time()))

    def acknowledge_damage(self, entries: int) -> None:
        """Notes that the table has been told of so many damaged entries."""
        with self.transaction():
            self._set(lost=entries)

    # What survives a restart, but is never undone

    def keep(self, key: str, value: object) -> None:
        """None removes it."""
        raw = None if value is None else Raw(json.encode(value))
        if raw != self._now.rows.get(f"_kept:{key}"):
            with self.transaction():
                self._store({f"_kept:{key}": raw})

    def kept(self, key: str, kind: Any) -> Any:
        """None if there is none, or if another release kept it in a shape that this one cannot read."""
        try:
            return json.decode(self._now.rows.get(f"_kept:{key}", b"null"), type=kind | None)
        except ValidationError:
            return None

    def record_command(self, command: str, outcome: object = None) -> None:
        """The newest take the rows of the oldest, in turn."""
        receipt = Receipt(command, self.header.revision, outcome)
        with self.transaction():
            self._store({f"_command:{self.header.commands % COMMANDS_KEPT}": Raw(json.encode(receipt))})
            self._set(commands=self.header.commands + 1)

    def command(self, command: str) -> Receipt | None:
        start = json.encode({"id": command})[:-1] + b","
        for key, raw in reversed(self._now.rows.items()):
            if key.startswith("_command:") and bytes(raw).startswith(start):
                return json.decode(raw, type=Receipt)
        return None

    # Reading the log

    def entry(self, seq: int) -> Entry | None:
        return next(self.entries.read(range(seq, seq + 1))) if 0 < seq <= self.header.entries else None

    def to_undo(self) -> Entry | None:
        return self.entry(self.header.undo)

    def to_redo(self) -> Entry | None:
        return self.entry(self.header.redo)

    def log(
        self,
        everything: bool = False,
        newest_first: bool = False,
        before: int = _END,
        statuses: Collection[str] = ("live", "amended"),
    ) -> Iterator[Entry]:
        """An amendment that was undone leaves out its copies, since the actions themselves stand again."""
        seqs = range(1, min(before, self.header.entries + 1))
        entries = self.entries.read(
            seqs[::-1] if newest_first else seqs, STATUSES if everything else statuses
        )
        return (each for each in entries if not (each.part_of and each.status in ("undone", "dropped")))

    def story(self, before: int = _END) -> Iterator[Entry]:
        """The actions that stand, as amended, newest first."""
        entries = self.log(newest_first=True, before=before, statuses=("live",))
        return (each for each in entries if each.amends_from is None)

    def patch(self, entry: Entry) -> Patch:
        patch = None if entry.damaged else self.entries.patch(entry.seq)
        if patch is None:
            raise Refusal(f"The disk damaged entry {entry.seq} of the story, so play cannot go back past it")
        return patch

    def rewound(self, game: AnyGame, state: State, entries: Iterable[Entry]) -> State:
        """The state before these entries, which are the newest of the story, newest first."""
        parts: dict[str, Raw | None] = {}
        for entry in entries:
            parts |= side(self.patch(entry), forward=False)
        return applied(game, state, parts)

    # Writing. Each takes the revision that the caller believes is on disk.

    def append(self, revision: int, report: Report, patch: Patch) -> None:
        with self._revising(revision, side(patch, forward=True)):
            self._begin_entry(report, patch)

    def replace(self, revision: int, entry: Entry, report: Report, patch: Patch, net: Patch) -> None:
        with self._revising(revision, side(net, forward=True)):
            self._mark(range(entry.seq, entry.seq + 1), "live", "replaced")
            self._begin_entry(report, patch, origin=entry.origin or entry.seq)

    def amend(
        self, revision: int, first: int, summary: Report, net: Patch, redone: Iterable[Replayed]
    ) -> None:
        """`redone` is written as it comes, so a generator need hold only one patch at a time."""
        with self._revising(revision, side(net, forward=True)):
            head = self._begin_entry(summary, net, amends_from=first)
            self._supersede(first, head)
            for report, patch, was in redone:
                self._insert(report, patch, part_of=head, at=was.at, origin=was.origin or was.seq)

    def turn(self, revision: int, entry: Entry, forward: bool, parts: Parts) -> None:
        """Redoes an entry, or undoes it."""
        was, now = ("undone", "live") if forward else ("live", "undone")
        later = range(entry.seq + 1, self.header.entries + 1)
        with self._revising(revision, parts):
            self._mark(range(entry.seq, entry.seq + 1), was, now)
            for place in self.entries.to_mark(later if entry.amends_from else range(0)):
                if place.part_of != entry.seq:
                    break
                self.entries.mark(place, now)
            if entry.amends_from and forward:
                self._supersede(entry.amends_from, entry.seq)
            elif entry.amends_from:
                for place in self.entries.to_mark(range(entry.amends_from, entry.seq)):
                    if place.amended_by == entry.seq:
                        self.entries.mark(place, "live")
            if forward:
                self._set(undo=entry.seq, redo=self._next(later, "undone"))
            else:
                self._set(undo=self._next(range(entry.seq - 1, 0, -1), "live"), redo=entry.seq)

    def _next(self, seqs: range, status: str) -> int:
        """One whose status is lost might be it, and so must stop Undo and Redo."""
        places = self.entries.places(seqs)
        return next(
            (each.seq for each in places if each.status in (status, "damaged") and not each.part_of), 0
        )

    def _mark(self, seqs: range, was: str, now: str) -> None:
        for place in self.entries.to_mark(seqs):
            if place.status == was:
                self.entries.mark(place, now)

    def _supersede(self, first: int, head: int) -> None:
        for place in self.entries.to_mark(range(first, head)):
            if place.status == "live" and place.amends_from is None:
                self.entries.mark(place, "amended", head)

    def _begin_entry(self, report: Report, patch: Patch, **links: int) -> int:
        """An entry that Undo takes back. It ends what could be redone."""
        if self.header.redo:
            self._mark(range(self.header.redo, self.header.entries + 1), "undone", "dropped")
        self._insert(report, patch, **links)
        self._set(undo=self.header.entries, redo=0)
        return self.header.entries

    def _insert(self, report: Report, patch: Patch, **links: int) -> None:
        self._set(entries=self.header.entries + 1)
        place = Place(self.header.entries, "live", **{"at": self.header.played} | links)
        self.entries.insert(place, json.encode(report), pack(patch))

    @contextmanager
    def _revising(self, revision: int, parts: Parts) -> Iterator[None]:
        if revision != self.header.revision:
            raise self._changed_elsewhere()
        with self.transaction():
            self._store(parts)
            self._set(revision=revision + 1, played=int(time.time()))
            yield
