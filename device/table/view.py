"""The table as one viewer sees it. The box and the phones draw from here, and from nowhere else."""

from functools import cached_property

from msgspec.structs import replace

from device.storage.savefile import SaveFile
from device.table import cards, history, menus, numbers, offers, rights
from device.table.bluetooth.listing import for_viewer
from device.table.draft import Draft
from device.table.evenings import evenings
from device.table.forecast import forecast
from device.table.recap import Recap, recap
from device.table.results import result
from device.table.secrecy import Access
from device.table.shown import (
    Card,
    Counter,
    DiceList,
    Fight,
    Forecast,
    Head,
    History,
    Item,
    Note,
    NumberChange,
    Result,
    SheetView,
    Waiting,
)
from device.table.snapshot import Snapshot
from device.table.summary import Summary, last_time
from device.table.viewer import Viewer
from device.table.waiting import waiting
from rules.dice.work import Work
from rules.engine.report import Report, Step
from rules.errors import Mistake, Refusal
from rules.schema.kinds import Person
from rules.schema.records import Field
from rules.words import same_as, sentence


class View:
    """Of one snapshot, so it never changes. The snapshot must have a campaign."""

    def __init__(self, snapshot: Snapshot, viewer: Viewer) -> None:
        assert snapshot.campaign
        self.snapshot, self.viewer, self.access = snapshot, viewer, Access(snapshot.campaign, viewer)

    def head(self) -> Head:
        game, state = self.access.game, self.access.state
        day = state.day if game.counts_days else None
        return Head(
            self.access.campaign.name,
            game.title,
            day,
            state.scene.round if state.scene else None,
            state.secret,
        )

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return cards.cards(self.access)

    def cards(self) -> tuple[Card, ...]:
        """In the order of their seats. A player has none for a foe."""
        return tuple(card for card in self._cards.values() if not (card.foe and self.access.is_player))

    def card(self, name: str) -> Card:
        return self._cards[Person().read(name, self._cards)]

    def fight(self) -> Fight | None:
        return cards.fight(self.access, self._cards)

    def counters(self) -> tuple[Counter, ...]:
        """The table's own."""
        return numbers.counters_of(self.access, "")

    def counted(self) -> Counter | None:
        """The table's counter that the last action changed."""
        report = self.access.campaign.latest
        if not report or report.step.action != "count" or report.step.who:
            return None
        counters = {each.name: each for each in self.counters()}
        return counters.get(same_as(report.step.options["name"], counters))

    def notes(self) -> tuple[Note, ...]:
        return cards.notes(self.access)

    def number_change(self, who: str, which: int | str, amount: int | None) -> NumberChange:
        """`which` is a track's place on the card, or a counter's name. With no `who`, it is the table's."""
        if isinstance(which, str):
            return numbers.counter_change(self.access, who and self.card(who).name, which, amount)
        return numbers.track_change(self.access, self.card(who).name, which, amount)

    def sheet(self, name: str) -> SheetView:
        return cards.sheet(self.access, self.card(name))

    def known_words(self) -> list[str]:
        """The campaign's own, for completing what is typed."""
        return cards.known_words(self.access)

    # What can be done

    def character_menu(self, name: str) -> tuple[Item, ...]:
        return menus.character_menu(self.access, name)

    def everyone_menu(self, group: str = "party") -> tuple[Item, ...]:
        return menus.group_menu(self.access, group)

    def table_menu(self) -> tuple[Item, ...]:
        return menus.table_menu(self.access)

    def add_buttons(self) -> tuple[Item, ...]:
        return tuple(menus.add_buttons(self.access))

    def shortcuts(self) -> tuple[Item, ...]:
        return tuple(menus.shortcuts(self.access))

    def undo_buttons(self) -> tuple[Item, ...]:
        return tuple(menus.undo_buttons(self.access))

    def seats(self) -> tuple[Item, ...]:
        return tuple(menus.seats(self.access))

    def usual(self, name: str) -> Item:
        return menus.usual(self.access, name)

    def rest(self) -> Item:
        return menus.rest(self.access)

    def next_turn(self) -> Item | None:
        return menus.next_turn(self.access)

    def next_attack(self) -> tuple[Item, ...]:
        return offers.next_attack(self.access)

    def at_foes(self) -> tuple[Item, ...]:
        return tuple(menus.at_foes(self.access))

    def draft(self, step: Step) -> Draft:
        access = self.access
        rights.require(access, step)
        return Draft(access.game, access.state, step)

    def fields(self, draft: Draft) -> dict[str, Field]:
        """Those that its form shows to this viewer."""
        return {
            name: field for name, field in draft.record.fields.items() if rights.may_see(self.access, field)
        }

    def forecast(self, what: Step | Draft, with_odds: bool = True) -> Forecast:
        access, work = self.access, Work() if with_odds else Work(0)
        try:
            step = what.step() if isinstance(what, Draft) else what
            if isinstance(what, Draft) and not access.is_player:  # it may be of the past
                return forecast(access, what.game, what.state, step, work)
            return forecast(access, access.game, access.whole, rights.read(access, step), work)
        except (Refusal, Mistake) as error:
            return Forecast(sentence(str(error)))

    # What is happening, and what has happened

    def waiting(self) -> Waiting | None:
        if not self.snapshot.request:
            return None
        shown, dice = waiting(self.access, self.snapshot.request), self.snapshot.bluetooth
        return replace(shown, thrown=dice.offer, hint=dice.hint) if shown.may_reply else shown

    def bluetooth(self) -> DiceList:
        return for_viewer(self.snapshot.bluetooth, self.access.me, self.access.state)

    def result(self, report: Report) -> Result | None:
        """None only for a player, who is not to know of it."""
        return result(self.access, report)

    def latest(self) -> Result | None:
        campaign = self.access.campaign
        reports = filter(None, (campaign.latest, *(entry.report for entry in campaign.recent)))
        return next(filter(None, map(self.result, reports)), None)

    def after(self) -> tuple[Item, ...]:
        return offers.after(self.access)

    def offers(self) -> tuple[Item, ...]:
        return offers.offers(self.access)

    def history(
        self,
        save: SaveFile,
        before: int | None = None,
        count: int = 9,
        everything: bool = False,
        turns: bool = False,
    ) -> History:
        return history.history(self.access, save, before, count, everything, turns)

    def wakes(self) -> bool:
        """Whether it is time for "last time": the campaign has just been opened, or tonight has not begun."""
        campaign, pause = self.access.campaign, self.access.campaign.pause
        tonight = next(evenings(campaign.game, campaign.state.evening, campaign.recent))
        unbegun = not tonight.played and len(tonight.entries) < len(campaign.recent)
        return bool(pause and (pause.waking or pause.over or unbegun))

    def last_time(self, save: SaveFile) -> Summary | None:
        return last_time(self.access, save, self.notes())

    def recap(self, save: SaveFile, evening: int | None = None) -> Recap:
        return recap(self.access, save, evening)

    def amending(self, save: SaveFile, seq: int, step: Step | None = None) -> Draft:
        return history.amending(self.access, save, seq, step)
