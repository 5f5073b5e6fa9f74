"""Finds the games: each is a YAML file in config/games and a sub-package of `rules`."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from device import yamlfile
from device.paths import shipped
from rules.engine.game import Game
from rules.words import fold

AnyGame = Game[Any, Any]


@cache
def game_files() -> dict[str, Path]:
    return {fold(path.stem): path for path in sorted((shipped("config") / "games").glob("*.yaml"))}


@cache
def load_game(name: str) -> AnyGame:
    """Without house rules. Only the game in play is ever imported."""
    document = yamlfile.load(game_files()[name])
    listed = shipped("config") / "templates" / game_files()[name].name
    templates = yamlfile.load(listed).data if listed.exists() else {"adventurer": None}
    with document.located():
        game: AnyGame = import_module(f"rules.games.{name}").GAME(document.data | {"templates": templates})
    return game


def seed(name: str, file: str) -> Path:
    return shipped("seeds") / game_files()[name].stem / file
