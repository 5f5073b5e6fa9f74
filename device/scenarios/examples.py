"""The whole check of a game file: its rules, its sheets, and then its examples, which are played."""

from pathlib import Path

from device import yamlfile
from device.errors import Problem
from device.games import parsed, read_game
from device.scenario_file import examples_of
from device.scenarios.runner import rehearse_all
from rules.allowance import Overspent, allowing
from rules.engine.game import AnyGame
from rules.errors import Mistake

MOST_WORK = 15_000_000  # for all the examples together: under a second on a laptop


def check_game(text: str, path: Path) -> tuple[AnyGame, int]:
    """The game, and how many examples it has. Raises a Problem with a line for each finding."""
    game = read_game(text, path)
    return game, play_examples(game, parsed(text, path))


def play_examples(game: AnyGame, document: yamlfile.Document) -> int:
    scenario = examples_of(game, document)
    try:
        with allowing(MOST_WORK):
            played = rehearse_all([scenario])[0] if scenario.steps else []
    except Overspent:
        told = "the examples take too much work to play; use fewer of them, or fewer sheets and dice"
        raise document.problem(Mistake(told, "examples")) from None
    if failures := [failure for step in played for failure in step.failures]:
        raise Problem("\n".join(failures))
    return len(played)
