"""Takes up another version of the campaign's game, after showing what that does to each sheet."""

from collections.abc import Iterator
from functools import partial

from device.screen.drawing.model import Line, Row
from device.screen.menu import Dialog, Item, ListMenu, brief, item
from device.screen.menus.start_action import CONFIRM
from device.screen.navigation import Navigator
from device.table.commands import Begin
from device.table.game_shelf import GameShelf, Listed
from rules.errors import Refusal


def open_updates(nav: Navigator) -> None:
    shelf = GameShelf(nav.config.data_dir)
    if not (found := shelf.updates(nav.seated.game)):
        raise Refusal("No other version of this game is on the box, and no game that extends it")

    def build() -> Iterator[Item]:
        for each in found:
            yield Item(("game", each.name), game_row(each), partial(_offer, nav, shelf, each))

    nav.open(ListMenu(nav, "Update the game", build))


def game_row(game: Listed) -> Row:
    note = brief(game.trouble, 70) if game.trouble else game.name if game.own else ""
    return Row(game.title, note=note, mark="refused" if game.trouble else "")


def _offer(nav: Navigator, shelf: GameShelf, game: Listed) -> None:
    if game.trouble:
        raise Refusal(game.trouble)
    step = shelf.update(game.name)
    seen = nav.view.forecast(step)
    if seen.refusal:
        raise Refusal(seen.refusal)
    answers = [item("Go back", nav.back), item("Update", partial(nav.do, Begin(step)), key=CONFIRM)]
    lines = [*seen.changes, Line("One undo takes it back.")]
    nav.open(
        Dialog(nav, "Update the game", f"Play {brief(game.title, 60)} from now on?", answers, lines, "warn")
    )
