"""Starting, switching and rescuing campaigns."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from device.games import game_files, load_game, seed
from device.scenario_file import load_scenario
from device.screen.drawing.model import Row
from device.screen.editors.base import ValueRequest
from device.screen.editors.by_kind import edit
from device.screen.hardware.box_menu import box_menu
from device.screen.menu import Item, ListMenu, Menu, brief, item
from device.screen.menus.rescue import offer_ways_out
from device.screen.navigation import Key, Navigator
from device.storage.database import Damaged
from device.table.campaign import Table
from rules.engine.display import Tone
from rules.engine.play import Play
from rules.engine.state import State
from rules.schema.kinds import Words


class StartScreen(Menu):
    """For a box with no campaign open."""

    title = "Trayside"

    def build(self) -> Iterator[Item]:
        nav = self.nav
        yield from _games(nav)
        yield from _shelf(nav)
        yield item("Box", lambda: nav.open(box_menu(nav)))

    def note(self) -> tuple[str, Tone]:
        return "Which game does your table play?", "neutral"

    def keys(self) -> list[Key]:
        return self.choosing()


def campaigns_menu(nav: Navigator) -> Menu:
    def build() -> Iterator[Item]:
        yield from _shelf(nav)
        yield item("New campaign…", lambda: nav.open(ListMenu(nav, "Which game?", partial(_games, nav))))
        yield item("Rename this one…", partial(_rename, nav))

    return ListMenu(nav, "Campaigns", build)


def _games(nav: Navigator) -> Iterator[Item]:
    for name in game_files():
        yield item(load_game(name).title, partial(_choose_party, nav, name), key=("game", name))


def _choose_party(nav: Navigator, name: str) -> None:
    starter = load_scenario(seed(name, "party.yaml"))
    game, state = starter.opening()

    def start(state: State, title: str) -> None:
        nav.switch(Table(nav.library.create(game, state, title)))

    ways = [
        Item(
            "starter",
            Row("Starter party", note=", ".join(state.party())),
            partial(start, state, starter.title or ""),
        ),
        Item("empty", Row("Empty table", note="Add your own characters"), partial(start, State(), "")),
    ]
    nav.open(ListMenu(nav, game.title, lambda: ways))


def _shelf(nav: Navigator) -> Iterator[Item]:
    playing = nav.table and nav.table.save.path
    for each in nav.library.campaigns():
        about = brief(each.trouble or ", ".join(each.people), 70)
        row = Row(
            each.name, "open" if each.path == playing else "", about, mark="refused" if each.trouble else ""
        )
        yield Item(each.path, row, nav.home if each.path == playing else partial(resume, nav, each.path))


def _rename(nav: Navigator) -> None:
    table = nav.seated
    edit(
        nav,
        ValueRequest(
            "The campaign's name",
            Words(),
            table.name,
            Play(table.game, table.state),
            nav.top,
            table.rename,
        ),
    )


def resume(nav: Navigator, path: Path) -> None:
    try:
        nav.switch(Table(nav.library.open(path)))
    except Damaged as problem:
        offer_backup(nav, path, problem)


def offer_backup(nav: Navigator, path: Path, problem: Damaged) -> None:
    """Nothing more is written to a damaged save."""
    if not nav.stack or (nav.table and nav.table.save.path == path):
        nav.switch(None, StartScreen(nav))
    offer_ways_out(nav, path, problem)
