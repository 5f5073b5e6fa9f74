import pytest

from tests.device.screen.menus import press_counts
from tests.device.screen.menus.press_counts import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_everyday_tasks_stay_within_their_presses(game):
    counts = press_counts.counts(game, seeds=[1])
    assert counts.keys() == press_counts.LIMITS.keys()
    limits = press_counts.LIMITS | ({press_counts.ADD: press_counts.FIFTH_LIMIT} if game == "fifth" else {})
    assert {task: n for task, n in counts.items() if not 0 < n <= limits[task]} == {}


@pytest.mark.parametrize("game", GAMES)
def test_the_commonest_tasks_are_as_quick_with_four_buttons(game):
    counts = press_counts.tasks(game, four_buttons=True)
    assert [counts[task] for task in (press_counts.REPEAT, press_counts.REST, press_counts.UNDO)] == [1, 2, 1]
    assert press_counts.fight(game, 1, four_buttons=True) <= press_counts.FIGHT_ON_FOUR_BUTTONS


def test_a_fireball_and_the_creatures_that_are_hardest_to_find():
    hardest = ("Ancient Bronze Dragon", "Young Bronze Dragon", "Ancient Brass Dragon", "Giant Vulture")
    counts = press_counts.fireball(), press_counts.fireball(others=1), press_counts.creatures(hardest)
    assert max(counts) <= press_counts.FIFTH_LIMIT, counts
