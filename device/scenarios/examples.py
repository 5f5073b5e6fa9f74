"""The whole check of a game file: its rules, its sheets, and then its examples, which are played."""

from pathlib import Path

from device import yamlfile
from device.errors import Problem
from device.games import parsed, read_game
from device.scenario_file import examples_of
from device.scenarios.runner import rehearse_all
from rules.engine.game import AnyGame


def check_game(text: str, path: Path) -> tuple[AnyGame, int]:
    """The game, and how many examples it has. Raises a Problem with a line for each finding."""
    game = read_game(text, path)
    return game, play_examples(game, parsed(text, path))


def play_examples(game: AnyGame, document: yamlfile.Document) -> int:
    scenario = examples_of(game, document)
    played = rehearse_all([scenario])[0] if scenario.steps else []
    if failures := [failure for step in played for failure in step.failures]:
        raise Problem("\n".join(failures))
    return len(played)
