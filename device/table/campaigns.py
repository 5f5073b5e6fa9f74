"""The games that a campaign can be of, their starter parties, and the campaigns on the box."""

from pathlib import Path

from msgspec import Struct

from device.games import game_files, load_game, seed
from device.scenario_file import Scenario, load_scenario
from device.storage.library import Library
from rules.errors import Refusal


class Listed(Struct, frozen=True):
    """`trouble` says why it cannot be read, if so. Times are in Unix seconds, and 0 for never."""

    file: str
    name: str
    game: str
    people: tuple[str, ...]
    actions: int
    played: int
    restored: int
    trouble: str
    open: bool


def games() -> dict[str, str]:
    """Each game's title, by its name."""
    return {name: load_game(name).title for name in game_files()}


def starter(game: str) -> Scenario:
    return load_scenario(seed(game, "party.yaml"))


def shelf(library: Library, current: Path | None) -> list[Listed]:
    """It reads every save file."""
    titles = games()
    return [
        Listed(
            each.path.name,
            each.name,
            titles.get(each.game, each.game),
            each.people,
            each.actions,
            each.played,
            each.restored,
            each.trouble,
            each.path == current,
        )
        for each in library.campaigns()
    ]


def find(library: Library, file: str) -> Path:
    if not (path := next((path for path in library.paths() if path.name == file), None)):
        raise Refusal("There is no such campaign on the box")
    return path
