"""Copying campaigns to and from a USB stick, and game files from one."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from device.appliance import copies
from device.appliance.copies import Found
from device.screen.drawing.model import Line, Row
from device.screen.hardware.working import work
from device.screen.menu import Dialog, Item, ListMenu, Menu, brief, item
from device.screen.navigation import Navigator
from device.table.commands import OpenCampaign
from device.table.game_shelf import GameShelf

Fetch = Callable[[Navigator, Found], None]

TITLE = "USB stick"
READING = "Reading the stick"
PULL_OUT = Line("You can pull the stick out.")


def stick_menu(nav: Navigator) -> Menu:
    def browse(what: str, find: Callable[[], list[Found]], fetch: Fetch) -> None:
        work(nav, TITLE, READING, find, partial(_offer, nav, what, fetch))

    def build() -> Iterator[Item]:
        yield item("Save to the stick…", lambda: nav.open(_save_menu(nav)))
        yield item("Bring in a campaign…", partial(browse, "campaigns", copies.campaigns, _fetch_campaign))
        yield item("Bring in a game file…", partial(browse, "game files", copies.game_files, _fetch_game))

    return ListMenu(nav, TITLE, build, "Plug a stick in first. No campaign is overwritten.")


def _save_menu(nav: Navigator) -> Menu:
    in_play = nav.table and nav.table.save.path
    shelf = sorted(nav.library.campaigns(), key=lambda each: each.path != in_play)

    def saved(outcomes: Sequence[str]) -> None:
        nav.back()
        nav.open(Dialog(nav, TITLE, "Saved", lines=[PULL_OUT, *map(Line, outcomes)], tone="good"))

    def save(*paths: Path) -> None:
        work(nav, TITLE, "Saving to the stick", partial(copies.save_campaigns, paths), saved)

    lines = [
        item(each.name, partial(save, each.path), "open" if each.path == in_play else "", each.path)
        for each in shelf
    ]
    if len(shelf) > 1:
        lines.append(item("All of them", partial(save, *(each.path for each in shelf))))
    return ListMenu(nav, "Save which?", lambda: lines, "" if shelf else "The box has no campaign yet.")


def _offer(nav: Navigator, what: str, fetch: Fetch, found: list[Found]) -> None:
    if not found:
        where = Line("Put them at the top of the stick, or no more than two folders down.")
        nav.open(Dialog(nav, TITLE, f"There are no {what} on the stick", lines=[where]))
        return
    lines = [Item(each.path, Row(each.name, note=each.about), partial(fetch, nav, each)) for each in found]
    nav.open(ListMenu(nav, "Bring in which?", lambda: lines))


def _fetch_campaign(nav: Navigator, found: Found) -> None:
    def fetched(path: Path) -> None:
        name = next(each.name for each in nav.library.campaigns() if each.path == path)
        answers = [item("Open it", lambda: nav.do(OpenCampaign(path.name))), item("Not now", nav.back)]
        nav.open(Dialog(nav, TITLE, f"{brief(name, 60)} is on the box", answers, [PULL_OUT], "good"))

    work(nav, TITLE, READING, partial(copies.fetch, found.path, nav.library.adopt), fetched)


def _fetch_game(nav: Navigator, found: Found) -> None:
    def fetched(title: str) -> None:
        lines = [Line("It is among the games for a new campaign."), PULL_OUT]
        nav.open(Dialog(nav, TITLE, f"{brief(title, 60)} is on the box", lines=lines, tone="good"))

    work(
        nav,
        TITLE,
        READING,
        partial(copies.fetch, found.path, GameShelf(nav.config.data_dir).install),
        fetched,
    )
