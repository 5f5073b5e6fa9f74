"""The shelf of campaigns, for the GM's phone."""

from pathlib import Path
from typing import TYPE_CHECKING

from device.games import game_files, load_game, seed
from device.phone import protocol
from device.scenario_file import load_scenario
from device.storage.library import Library
from device.table.campaign import Table
from rules.engine.state import State
from rules.errors import Refusal
from rules.schema.kinds import Choice, Words

if TYPE_CHECKING:
    from device.screen.navigation import Navigator


def listing(library: Library, current: Path | None) -> protocol.Plain:
    """It reads every save file, so it is not for the table's thread."""
    titles = {name: load_game(name).title for name in game_files()}
    return {
        "games": list(titles.items()),
        "campaigns": [
            {
                "file": each.path.name,
                "name": each.name,
                "game": titles.get(each.game, each.game),
                "people": each.people,
                "trouble": each.trouble,
                "open": each.path == current,
            }
            for each in library.campaigns()
        ],
    }


def carry_out(console: "Navigator", command: protocol.Open | protocol.Create | protocol.Rename) -> None:
    table, library = console.table, console.library
    if isinstance(command, protocol.Create):
        name = Words().read(command.name) if command.name.strip() else ""
        game_name = Choice(tuple(game_files()), "game").read(command.game)
        if command.starter:
            game, state = load_scenario(seed(game_name, "party.yaml")).opening()
        else:
            game, state = load_game(game_name), State()
        console.switch(Table(library.create(game, state, name)))
    elif isinstance(command, protocol.Open):
        path = next((path for path in library.paths() if path.name == command.file), None)
        if not path:
            raise Refusal("There is no such campaign on the box")
        if not (table and table.save.path == path):
            console.switch(Table(library.open(path)))
    elif table:
        table.rename(Words().read(command.name))
    else:
        raise Refusal("There is no campaign yet")
