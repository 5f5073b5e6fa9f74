"""The way in: from the documents of a game file to a game, and the check of the sheets that it lists."""

from collections.abc import Callable, Sequence

from rules.engine.party import read_party
from rules.engine.steps import Within
from rules.errors import Mistake
from rules.gamefile.entries import BrokenGame, Source
from rules.gamefile.files import read_file
from rules.gamefile.game import AnyGame, EmptyGame, FileGame

MOST_TEMPLATE_WORK = 1_000_000

__all__ = ["BrokenGame", "check_data", "read_game"]


def read_game(
    layers: Sequence[tuple[str, Source]], text: str, base: AnyGame | None, open_text: Callable[[str], AnyGame]
) -> FileGame:
    """Raises BrokenGame. `base` is the Python game at the bottom, if there is one."""
    file = read_file(layers, text)
    base = base or EmptyGame({"title": file.title, "templates": {}, "open_text": open_text})
    game: FileGame = type("FileGame", (FileGame, type(base)), {})(file, base, {})
    return game


def check_data(game: FileGame) -> None:
    data = game.file.data
    with data.get("templates", game.file.keys["title"]).located():
        if len(game.file.templates) * game.book.sheet_work > MOST_TEMPLATE_WORK:
            raise Mistake(f"a sheet this large allows {MOST_TEMPLATE_WORK // game.book.sheet_work} templates")
        for name, values in game.file.templates.items():
            with Within(name):
                sheet = game.read_sheet(values, ())
            game.check_sheets({name: sheet})
    if party := data.get("party"):
        with party.located():
            read_party(game, party.value)
