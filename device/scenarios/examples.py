"""The whole check of a game file: its rules, its sheets, and then its examples, which are played."""

from pathlib import Path

from device.errors import Problem
from device.games import AnyGame, parsed, read_game
from device.scenario_file import examples_of
from device.scenarios.runner import rehearse_all


def check_game(text: str, path: Path) -> tuple[AnyGame, int]:
    """The game, and how many examples it has. Raises a Problem with a line for each finding."""
    game = read_game(text, path)
    scenario = examples_of(game, parsed(text, path))
    played = rehearse_all([scenario])[0] if scenario.steps else []
    if failures := [failure for step in played for failure in step.failures]:
        raise Problem("\n".join(failures))
    return game, len(played)
