"""The story so far, and mending it."""

from collections.abc import Iterable, Iterator
from functools import partial

from device.screen.drawing.model import Row
from device.screen.menu import Item, Menu, brief, item
from device.screen.menus.form import Form
from device.screen.menus.lines import items_for
from device.screen.menus.result import ReportScreen
from device.screen.navigation import Key, Navigator
from device.table import shown
from device.table.commands import Amend
from rules.engine.display import Tone

PAGE = 8  # with "Earlier…", a line for each of the keypad's digits
EARLIER = ("earlier",)


class History(Menu):
    """Its page keeps still while phones add to the story, so that a digit means what it showed."""

    title = "History"

    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        newest = nav.view.history(nav.seated.save, count=1, turns=True).entries
        self._before = newest[0].seq + 1 if newest else 1
        self._secret = self.folded = self._turns = False

    def build(self) -> Iterator[Item]:
        page = self.nav.view.history(self.nav.seated.save, self._before, PAGE, turns=self._turns)
        self.folded = page.folded
        self._secret = any(each.result.secret for each in page.entries)
        for past in page.entries:
            title, headline = past.result.title, past.result.headline
            row = Row(title, "" if title.endswith(headline) else brief(headline, 40))
            row = Row(f"— {brief(headline, 40)} —") if past.evening else row
            yield Item(("entry", past.seq), row, partial(self._open, past))
        if page.earlier:
            yield item("Earlier…", partial(self._turn_to, page.earlier), key=EARLIER)

    def note(self) -> tuple[str, Tone]:
        return "" if self.items or self.folded else "Nothing has happened yet", "neutral"

    def keys(self) -> list[Key]:
        keys = [*super().keys(), *self.nav.look_key(self._secret)]
        unfold = Key("ok", "Hide turns" if self._turns else "Turns", self._unfold, hold=True)
        return [*keys, unfold] if self.folded or self._turns else keys

    def _unfold(self) -> None:
        self._turns, self.cursor = not self._turns, 0
        self.refresh()

    def _turn_to(self, before: int) -> None:
        self._before, self.cursor = before, 0

    def _open(self, past: shown.Past) -> None:
        self.nav.open(EntryScreen(self.nav, past))


class EntryScreen(ReportScreen):
    def __init__(self, nav: Navigator, past: shown.Past) -> None:
        super().__init__(nav)
        self.seq, self._ways = past.seq, past.items

    def look_up(self) -> shown.Result | None:
        entry = self.nav.seated.save.entry(self.seq)
        return self.nav.view.result(entry.report) if entry else None

    def build(self) -> Iterable[Item]:
        return items_for(self.nav, self._ways)

    def keys(self) -> list[Key]:
        return [*super().keys(), Key("back", "Back", self.nav.back)]


def change_entry(nav: Navigator, seq: int) -> None:
    draft = nav.view.amending(nav.seated.save, seq)
    nav.open(Form(nav, draft, lambda step: Amend(seq, step=step), "Amend"))
