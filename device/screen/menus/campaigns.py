"""Starting, switching and rescuing campaigns."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from device.errors import Problem
from device.games import game_files, load_game, seed
from device.screen.drawing.model import Line, Row
from device.screen.menus.asked import Asked
from device.screen.menus.box import box_menu
from device.screen.menus.editors import edit
from device.screen.menus.menu import Dialog, Item, ListMenu, Menu, brief, item
from device.screen.menus.screen import Key
from device.storage import backups
from device.storage.database import Damaged
from rules.engine.display import Tone
from rules.engine.play import Play
from rules.engine.state import State
from rules.schema.kinds import Words
from rules.words import sentence

if TYPE_CHECKING:
    from device.screen.menus.console import Console


class StartScreen(Menu):
    """For a box with no campaign open."""

    title = "Trayside"

    def build(self) -> Iterator[Item]:
        console = self.console
        yield from _games(console)
        yield from _shelf(console)
        yield item("Box", lambda: console.open(box_menu(console)))

    def note(self) -> tuple[str, Tone]:
        return "Which game does your table play?", "neutral"

    def keys(self) -> list[Key]:
        return self.choosing()


def campaigns_menu(console: "Console") -> Menu:
    def build() -> Iterator[Item]:
        yield from _shelf(console)
        yield item(
            "New campaign…", lambda: console.open(ListMenu(console, "Which game?", partial(_games, console)))
        )
        yield item("Rename this one…", partial(_rename, console))

    return ListMenu(console, "Campaigns", build)


def _games(console: "Console") -> Iterator[Item]:
    for name in game_files():
        yield item(load_game(name).title, partial(_choose_party, console, name), key=("game", name))


def _choose_party(console: "Console", name: str) -> None:
    from device.scenarios.scenario import load_scenario

    starter = load_scenario(seed(name, "party.yaml"))
    game, state = starter.opening()

    def start(state: State, title: str) -> None:
        console.switch(console.library.create(game, state, title))

    ways = [
        Item(
            "starter",
            Row("Starter party", note=", ".join(state.party())),
            partial(start, state, starter.title or ""),
        ),
        Item("empty", Row("Empty table", note="Add your own characters"), partial(start, State(), "")),
    ]
    console.open(ListMenu(console, game.title, lambda: ways))


def _shelf(console: "Console") -> Iterator[Item]:
    playing = console.table and console.table.save.path
    for each in console.library.campaigns():
        about = brief(each.trouble or ", ".join(each.people), 70)
        row = Row(
            each.name, "open" if each.path == playing else "", about, mark="refused" if each.trouble else ""
        )
        yield Item(
            each.path, row, console.home if each.path == playing else partial(resume, console, each.path)
        )


def _rename(console: "Console") -> None:
    table = console.seated
    edit(
        console,
        Asked(
            "The campaign's name",
            Words(),
            table.name,
            Play(table.game, table.state),
            console.top,
            table.rename,
        ),
    )


def resume(console: "Console", path: Path) -> None:
    try:
        console.switch(console.library.open(path))
    except Damaged as problem:
        offer_backup(console, path, problem)


def offer_backup(console: "Console", path: Path, problem: Problem) -> None:
    """Nothing more is written to a damaged save."""
    if not console.stack or (console.table and console.table.save.path == path):
        console.switch(None, StartScreen(console))

    def restore() -> None:
        backups.restore(path)
        console.switch(console.library.open(path))
        console.notify("Restored. The damaged file is kept beside it")

    answers = [item("Not now", console.back)]
    lines = [Line(sentence(str(problem).removeprefix(f"{path}: ")))]
    if backups.backups_of(path):
        answers.insert(0, item("Use the backup", restore))
        lines.append(Line("The damaged file is kept either way."))
    else:
        lines.append(Line("There is no backup of it. The file is left as it is."))
    console.open(Dialog(console, path.name, "This campaign is damaged", answers, lines, "bad"))
