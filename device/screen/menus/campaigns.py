"""Starting, switching and rescuing campaigns."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from device.screen.drawing.model import Line, Row
from device.screen.editors.base import ValueRequest
from device.screen.editors.by_kind import edit
from device.screen.hardware.box_menu import box_menu
from device.screen.menu import Dialog, Item, ListMenu, Menu, brief, item
from device.screen.menus.rescue import offer_ways_out
from device.screen.menus.update_game import game_row
from device.screen.navigation import Key, Navigator
from device.storage.database import Damaged
from device.table import campaigns
from device.table.commands import DeleteCampaign, NewCampaign, OpenCampaign, RenameCampaign
from device.table.game_shelf import Listed
from rules.engine.display import Tone
from rules.errors import Refusal
from rules.schema.kinds import Words
from rules.words import counted


class StartScreen(Menu):
    """For a box with no campaign open."""

    title = "Trayside"

    def build(self) -> Iterator[Item]:
        nav = self.nav
        yield from _games(nav)
        yield from _shelf(nav, _resume)
        yield item("Box", lambda: nav.open(box_menu(nav)))

    def note(self) -> tuple[str, Tone]:
        return "Which game does your table play?", "neutral"

    def keys(self) -> list[Key]:
        return self.choosing()


def campaigns_menu(nav: Navigator) -> Menu:
    def build() -> Iterator[Item]:
        yield item("New campaign…", lambda: nav.open(ListMenu(nav, "Which game?", partial(_games, nav))))
        yield item("Rename this one…", partial(_rename, nav))
        yield item(
            "Delete one…", lambda: nav.open(ListMenu(nav, "Delete which?", partial(_shelf, nav, _delete)))
        )
        yield from _shelf(nav, _resume)

    return ListMenu(nav, "Campaigns", build)


def _games(nav: Navigator) -> Iterator[Item]:
    for each in campaigns.games(nav.library).games():
        yield Item(("game", each.name), game_row(each), partial(_choose_party, nav, each))


def _choose_party(nav: Navigator, chosen: Listed) -> None:
    game, title = chosen.name, chosen.title
    if chosen.trouble:
        raise Refusal(chosen.trouble)
    if not chosen.has_party:
        return nav.do(NewCampaign(game))
    starter = campaigns.games(nav.library).starter(game)
    people = ", ".join(starter.opening()[1].party())
    start = NewCampaign(game, starter.title or "", starter=True)
    ways = [
        Item("starter", Row("Starter party", note=people), partial(nav.do, start)),
        Item("empty", Row("Empty table", note="Add your own characters"), partial(nav.do, NewCampaign(game))),
    ]
    return nav.open(ListMenu(nav, title, lambda: ways))


def _shelf(nav: Navigator, choose: Callable[[Navigator, campaigns.Listed], None]) -> Iterator[Item]:
    for each in campaigns.shelf(nav.library, nav.table.save.path if nav.table else None):
        about = brief(each.trouble or ", ".join((counted(each.actions, "action"), *each.people)), 70)
        row = Row(each.name, "open" if each.open else "", about, mark="refused" if each.trouble else "")
        yield Item(("campaign", each.file), row, partial(choose, nav, each))


def _rename(nav: Navigator) -> None:
    def rename(name: str) -> None:
        nav.do(RenameCampaign(name))

    edit(nav, ValueRequest("The campaign's name", Words(), nav.seated.name, None, nav.top, rename))


def _delete(nav: Navigator, campaign: campaigns.Listed) -> None:
    def delete() -> None:
        nav.back()
        nav.do(DeleteCampaign(campaign.file))
        nav.notify(f"{brief(campaign.name, 60)} is deleted")

    answers = [item("Keep it", nav.back), item("Delete it", delete, key="delete")]
    lines = [Line("Its files move to the box's folder of deleted campaigns.")]
    nav.open(Dialog(nav, "Delete", f"Delete {brief(campaign.name, 60)}?", answers, lines, "bad"))


def _resume(nav: Navigator, campaign: campaigns.Listed) -> None:
    try:
        nav.do(OpenCampaign(campaign.file))
        nav.home()
    except Damaged as problem:
        offer_backup(nav, campaigns.find(nav.library, campaign.file), problem)


def offer_backup(nav: Navigator, path: Path, problem: Damaged) -> None:
    """Nothing more is written to a damaged save."""
    if not nav.stack or (nav.table and nav.table.save.path == path):
        nav.switch(None, StartScreen(nav))
    offer_ways_out(nav, path, problem)
