import pytest

from tests.device.screen.menus.player import GAMES
from tests.soak import random_inputs


@pytest.mark.parametrize("game", GAMES)
def test_random_inputs_break_nothing(game):
    screens = random_inputs.run(game, 2000, seed=0)
    assert {"PartyScreen", "Form", "ThrowScreen", "ResultScreen", "PickList"} <= set(screens)
