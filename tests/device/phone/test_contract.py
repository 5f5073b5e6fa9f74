"""The same moves through a scenario, the box and a phone come to the same, and each offers every action."""

import random
from contextlib import closing

import pytest
from msgspec.structs import replace

from device.games import game_files
from device.scenario_file import STEP
from device.scenarios.moves import read_move
from tests.device.phone.at_the_phone import AtThePhone
from tests.device.screen.menus.player import Player
from tests.rules.random_steps import random_step

MENDING = (
    {"do": "roll", "with": {"dice": "2d6"}},
    {"do": "amend", "with": {"die": 2, "face": 6}},
    {"do": "amend", "with": {"options": {"dice": "3d6"}}},
    {"do": "amend", "with": {"strike": True}},
    {"do": "undo"},
    {"do": "redo"},
)


class Recorded(random.Random):
    """The twin's dice, to be thrown again on the phone."""

    def choice(self, faces):
        self.thrown.append(super().choice(faces))
        return self.thrown[-1]


def moves(player, wanted):
    rng = random.Random(5)
    for _ in range(2000):
        raw = random_step(player.twin.game, player.twin.state, rng)
        if raw["do"] in wanted:
            wanted.remove(raw["do"])
            yield {key: value for key, value in raw.items() if key != "say"}
        if not wanted:
            break
    yield from MENDING


@pytest.mark.parametrize("game", game_files())
async def test_a_scenario_the_box_and_a_phone_agree(box, net, game, monkeypatch):
    monkeypatch.setattr("device.phone.limits.MESSAGE_BURST", 10_000)
    at_the_phone = AtThePhone(await net.phone(box.start(game)))
    actions, who = box.table.game.actions, box.table.state.party()[:1]
    offered = [*await at_the_phone.offered(()), *await at_the_phone.offered(who)]
    assert {line["step"]["action"] for line in offered if line["step"]} == actions.keys()
    # What every game has is played in the first.
    wanted = set(actions if game == next(iter(game_files())) else box.table.game.own_actions)
    wanted.discard("update_game")  # it needs a file
    with closing(Player(game, four_buttons=True)) as player:  # it checks the box against the scenario
        player.rng = Recorded(1)
        for raw in moves(player, wanted):
            move, player.rng.thrown = read_move(player.twin, STEP.read(raw)), []
            player.step(raw)
            refusal = await at_the_phone.play(move, player.rng.thrown)
            assert (refusal or "").lower() == (player.refusal or "").lower(), raw
            assert box.table.state == player.twin.state, raw
            if not refusal:
                assert replace(box.table.latest, faces=()) == replace(player.twin.latest, faces=()), raw
    assert len(wanted) <= len(actions) // 10  # a few need more set-up than chance gives
