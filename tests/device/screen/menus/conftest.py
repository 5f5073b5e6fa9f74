import pytest

from tests.device.screen.menus.player import Player
from tests.firmware.micropython_board import board_for


@pytest.fixture
def sit():
    players = []

    def sit(*arguments, **settings):
        players.append(Player(*arguments, **settings))
        return players[-1]

    yield sit
    for player in players:
        player.close()


@pytest.fixture
def micropython():
    with board_for("micropython") as board:
        yield board
