import pytest

from tests.device.screen.menus import press_counts
from tests.device.screen.menus.player import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_everyday_tasks_stay_within_their_presses(game):
    counts = press_counts.counts(game, seeds=range(3))
    assert counts.keys() == press_counts.LIMITS.keys()
    assert {task: n for task, n in counts.items() if not 0 < n <= press_counts.LIMITS[task]} == {}


@pytest.mark.parametrize("game", GAMES)
def test_the_commonest_tasks_are_as_quick_with_four_buttons(game):
    counts = press_counts.tasks(game, four_buttons=True)
    assert [counts[task] for task in (press_counts.REPEAT, press_counts.REST, press_counts.UNDO)] == [1, 2, 1]
    assert press_counts.fight(game, 1, four_buttons=True) <= press_counts.FIGHT_ON_FOUR_BUTTONS
