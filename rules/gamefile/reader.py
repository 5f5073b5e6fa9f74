"""The way in: from the documents of a game file to a game, and the check of the sheets that it lists."""

from collections.abc import Callable, Sequence

from rules.engine.party import read_party
from rules.errors import Mistake
from rules.gamefile.empty_game import EmptyGame
from rules.gamefile.entries import BrokenGame
from rules.gamefile.files import GameFile, Layer
from rules.gamefile.game import AnyGame, FileGame

MOST_TEMPLATE_WORK = 1_000_000

__all__ = ["BrokenGame", "check_data", "read_game"]


def read_game(
    layers: Sequence[Layer], text: str, base: AnyGame | None, open_text: Callable[[str], AnyGame]
) -> FileGame:
    """Raises BrokenGame. `base` is the Python game at the bottom, if there is one."""
    file = GameFile(layers, text)
    base = base or EmptyGame({"title": file.title, "templates": {}, "open_text": open_text})
    game: FileGame = type("FileGame", (FileGame, type(base)), {})(file, base, {})
    return game


def check_data(game: FileGame) -> None:
    templates, work = game.file.templates, game.book.sheet_work
    for name, entry in templates.items():
        with entry.located():
            if len(templates) * work > MOST_TEMPLATE_WORK:
                raise Mistake(f"a sheet this large allows {MOST_TEMPLATE_WORK // work} templates")
            sheet = game.read_sheet(entry.value, ())
            try:
                game.check_sheets({name: sheet})
            except Mistake as mistake:
                raise Mistake(mistake.message, *mistake.path[1:]) from None
    if party := game.file.party:
        with party.located():
            read_party(game, party.value)
