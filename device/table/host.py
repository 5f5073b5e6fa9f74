"""The one door to the table: takes everybody's commands, and gives each viewer their view.

Only the table's thread may call it. Any thread may read a snapshot. A command is checked in this order: is
it done already, may its maker give it, and is what they saw still so. It is then applied in one commit.
"""

from collections.abc import Callable
from copy import copy
from itertools import product
from time import time_ns
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from device.events import DieLanded, DieStatus, RadioStatus
from device.storage.library import Library
from device.table import campaigns, pauses
from device.table import commands as c
from device.table.applying import apply, carries_on, permit
from device.table.bluetooth.faces import Faces, FreeThrow
from device.table.bluetooth.rack import Rack
from device.table.campaign import Table
from device.table.commands import Busy, Command, Denied, Receipt, Seen
from device.table.pending import Intent, asked_by
from device.table.rights import NO_CHARACTER
from device.table.secrecy import Access, seated
from device.table.shown import Notice
from device.table.snapshot import Campaign, Request, Snapshot, campaign_of, request_of
from device.table.staleness import require_fresh
from device.table.view import View
from device.table.viewer import BOX, GM, GM_PHONE, Maker, Viewer
from rules.dice.faces import Face
from rules.engine.narration import plain_title
from rules.engine.state import State
from rules.errors import Mistake, Refusal

REVISIONS_KEPT = 64
COMMANDS_KEPT = 1024
NOTICES_KEPT = 8


class Host:
    def __init__(self, library: Library | None = None) -> None:
        self.library = library
        self.table: Table | None = None
        self.watchers: list[Callable[[], None]] = []
        # Told of each face that anyone corrects: what it becomes, and whether its result is still showing.
        self.face_watchers: list[Callable[[Face, int, bool], None]] = []
        self.rack = Rack(library.data_dir if library else None)
        self.faces = Faces(self.rack)
        self.watches_pauses = False  # a box starts a new evening after a long one; a script never does
        self.progress: Callable[[str, int, int], None] = lambda _what, _done, _total: None
        self._snapshot: Snapshot | None = None
        self._views: dict[Viewer, View] = {}
        self._revisions: dict[int, Campaign] = {}  # those that someone may have seen
        self._outcomes: dict[str, Receipt | Refusal | Mistake] = {}
        self._notices: tuple[Notice, ...] = ()

    def seat(self, table: Table | None) -> None:
        """Closes the campaign in play, and takes up the new one's throw where it was left."""
        if self.table and self.table is not table:
            self.table.save.close()
        self.table, self._revisions = table, {}
        if table:
            table.progress = lambda done, total: self.progress("Playing it again", done, total)
        if table and (intent := table.save.kept("throw", Intent)):
            try:
                table.pending = table.played(intent)
            except (Refusal, Mistake, KeyError):  # a new release plays it otherwise
                self._tell(f"{self._title(intent)} could not be taken up again", BOX, GM_PHONE, intent.owner)
        if table and self.watches_pauses:
            table.pause = table.pause or pauses.on_opening(table.save, interrupted=bool(table.pending))
        self._changed()

    # Looking

    @property
    def snapshot(self) -> Snapshot:
        if not self._snapshot:
            self._snapshot = self._look(self.table) if self.table else Snapshot(notices=self._notices)
        return self._snapshot

    def _look(self, table: Table) -> Snapshot:
        campaign, pending = self._revisions.get(table.revision), table.pending
        if not campaign or campaign.name != table.name:
            campaign = self._revisions[table.revision] = campaign_of(
                table, self._revisions.get(table.revision - 1)
            )
            _trim(self._revisions, REVISIONS_KEPT)
        waits = (pending.prompt, len(pending.intent.given)) if pending else ()
        seen = Seen(table.save.header.id, table.revision, *waits)
        request = request_of(pending) if pending else None
        return Snapshot(seen, campaign, request, self._notices, self.faces.shown(table))

    def view(self, viewer: Viewer) -> View:
        if viewer not in self._views:
            self._views[viewer] = View(self.snapshot, viewer)
        return self._views[viewer]

    def _changed(self) -> None:
        self._snapshot, self._views = None, {}
        self.faces.follow(self.table)
        for watcher in self.watchers:
            watcher()

    # Doing

    def do(self, command: Command, maker: Maker) -> Receipt:
        """One that is sent again gets the same answer, be it yes or no."""
        if receipt := self.receipt(command.id):
            return receipt
        try:
            receipt = self._do(command, maker)
        except (Refusal, Mistake) as error:
            self.remember(command.id, error)
            raise
        self.remember(command.id, receipt)
        return receipt

    def hear(self, news: DieLanded | DieStatus | RadioStatus) -> FreeThrow | None:
        """From the Bluetooth dice. A face that answers the throw in progress is entered."""
        heard = None
        if isinstance(news, DieLanded):
            heard = self.faces.hear(news)
        else:
            self.rack.hear(news)
        if isinstance(heard, c.Give):
            self.do(heard, BOX)
            return None
        self._changed()
        return heard

    def receipt(self, id: str) -> Receipt | None:
        """None for a command that has not been heard of. One that was refused is refused again."""
        if isinstance(outcome := self._outcomes.get(id), Exception):
            raise copy(outcome)
        stored = self.table.save.command(id) if id and self.table and not outcome else None
        return convert(stored.outcome, Receipt) if stored else outcome

    def remember(self, id: str, outcome: Receipt | Refusal | Mistake) -> None:
        if id:
            self._outcomes[id] = copy(outcome)  # without its traceback, which would hold whole states
            _trim(self._outcomes, COMMANDS_KEPT)

    def _do(self, command: Command, maker: Maker) -> Receipt:
        table, viewer = self.table, Viewer("player", maker.character) if maker.character else GM
        if maker.character:
            campaign = self.snapshot.campaign
            if not (campaign and seated(campaign, viewer)):
                raise Denied(c.NOT_SEATED)
            if viewer.is_newcomer and not isinstance(command, c.Begin):
                raise Denied(NO_CHARACTER)
        elif isinstance(command, c.NewCampaign | c.OpenCampaign | c.DeleteCampaign):
            return self._shelve(command, maker)
        if not table:
            raise Refusal(c.NO_CAMPAIGN)
        if isinstance(command, c.UpdateGame) and self.library and not maker.character:
            step = campaigns.games(self.library).update(command.game)
            command = c.Begin(step, id=command.id, seen=command.seen, displace=command.displace)
        if seen := command.seen:
            now = self.snapshot
            require_fresh(command, seen, self._revisions.get(seen.revision), now, viewer)
        if isinstance(command, c.DiceCommand):
            self.rack.do(command, table, self.view(viewer).access.me)
            self._changed()
            return Receipt()
        if maker.character:
            command = permit(self.view(viewer), command)
        if isinstance(command, c.UseThrown):
            command = replace(self.faces.offered(), id=command.id)
        receipt = self._apply(table, command, maker)
        if isinstance(command, c.Amend) and command.faces and (entry := table.save.entry(command.seq)):
            for watcher, (place, value) in product(self.face_watchers, command.faces.items()):
                watcher(entry.report.faces[place], value, command.at_once)
        self._changed()
        if isinstance(receipt, Exception):
            raise receipt
        return receipt

    def _apply(self, table: Table, command: Command, maker: Maker) -> Receipt | Refusal | Mistake:
        """Returns the error, if the rules gave up on the pending action part of the way through."""
        request = request_of(table.pending, with_odds=False) if table.pending else None
        before = table.state
        outcome: Receipt | Refusal | Mistake
        with table.changing():
            asked = not isinstance(command, c.Reply) and table.attempt and asked_by(table.attempt)
            try:
                apply(table, command, maker)
            except (Refusal, Mistake) as error:
                if not (request and isinstance(command, c.Reply)) or table.pending:
                    raise
                outcome, lost = error, True
            else:
                outcome = Receipt(tuple(name for name in table.state.sheets if name not in before.sheets))
                lost = isinstance(command, c.Cancel)
                if request and not isinstance(command, c.Reply | c.RenameCampaign):
                    lost = not carries_on(table, request.intent, asked, before, command)
                    if lost and not command.displace:
                        raise Busy(f"The table is waiting for {self._title(request.intent, maker)}")
                if command.id:
                    table.save.record_command(command.id, outcome)
        if request and lost:
            by = before.name_of(maker.character) or "the GM"
            how = "was stopped by the rules" if isinstance(outcome, Exception) else f"was cancelled by {by}"
            told = {request.intent.owner, *self._thrower(before, request)} - {maker}
            self._tell(f"{self._title(request.intent, request.intent.owner)} {how}", *told)
            if isinstance(outcome, Exception) and maker.character:  # the reason may rest on a foe's sheet
                return Refusal("The rules stopped that action, and nothing was changed")
        return outcome

    def _thrower(self, state: State, request: Request) -> list[Maker]:
        return [Maker("phone", state.id_of(request.whose))] if request.whose in state.party() else []

    def _title(self, intent: Intent, reader: Maker = BOX) -> str:
        """With nothing in it that a secret roll hides."""
        assert self.table
        if intent.amending:
            return "an amendment"
        title = f"“{plain_title(self.table.game, self.table.state, intent.step)}”"
        campaign = self.snapshot.campaign if reader.character else None
        return Access(campaign, Viewer("player", reader.character)).text(title) if campaign else title

    def _tell(self, text: str, *to: Maker) -> None:
        now = time_ns() // 10**6  # so that a number is new even after a restart
        number = max([now, *(each.number + 1 for each in self._notices)])
        if to:
            self._notices = (*self._notices, Notice(number, text[0].upper() + text[1:], to))[-NOTICES_KEPT:]

    def _shelve(self, command: c.NewCampaign | c.OpenCampaign | c.DeleteCampaign, maker: Maker) -> Receipt:
        library, old = self.library, self.table
        assert library
        playing = old.save.path if old else None
        if isinstance(command, c.DeleteCampaign):
            campaigns.delete(library, command.file, playing)
            self._changed()
            return Receipt()
        if isinstance(command, c.NewCampaign):
            save = campaigns.create(library, command)
        elif (path := campaigns.find(library, command.file)) == playing:
            return Receipt()
        else:
            save = library.open(path)
        if old and old.pending:
            intent = old.pending.intent
            title = self._title(intent, intent.owner)
            self._tell(f"{title} is kept until {old.name} is opened again", maker, intent.owner)
        self.seat(Table(save))
        return Receipt()


def _trim(kept: dict[Any, Any], most: int) -> None:
    while len(kept) > most:
        del kept[next(iter(kept))]
