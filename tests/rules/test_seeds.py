import pytest

from device.games import game_files, load_game, seed
from device.scenario_file import load_scenario
from device.scenarios.runner import run

pytestmark = pytest.mark.parametrize("game", game_files())


def test_the_evening_is_played_by_the_starter_party(game):
    party, evening = (load_scenario(seed(game, file)) for file in ("party.yaml", "evening.yaml"))
    assert evening.opening()[1] == party.opening()[1]
    assert list(evening.party) == list(party.party)
    assert len(party.opening()[1].party()) == 4
    assert not party.steps


def test_the_evening_goes_as_written(game):
    evening = [played for _, played in run([load_scenario(seed(game, "evening.yaml"))])]
    assert [failure for played in evening for failure in played.failures] == []
    assert [played.refusal for played in evening if played.refusal and not played.keys["expect"]] == []
    assert [played.number for played in evening if played.move.faces and not played.keys["dice"]] == []
    shown = {played.move.step.action for played in evening}
    assert shown >= {load_game(game).fight, "add", "next_turn", "add_condition", "undo", "amend"}
