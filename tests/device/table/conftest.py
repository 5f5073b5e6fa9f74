import pytest

from tests.device.table.evening import Evening


@pytest.fixture
def evening(tmp_path):
    """Starts one, of Ether unless a game and a party are given."""
    started = []

    def start(*game_and_party):
        started.append(Evening(tmp_path / str(len(started)), *game_and_party))
        return started[-1]

    yield start
    for each in started:
        each.close()


@pytest.fixture
def at(evening):
    return evening()
