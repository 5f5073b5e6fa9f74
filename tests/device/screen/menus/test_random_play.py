"""Any step that a script can make, the buttons can make too, and every screen on the way can be read."""

import random
from itertools import cycle

import pytest

from rules.common.sheet import CommonSheet
from tests.device.screen.drawing.legible import assert_legible
from tests.device.screen.menus.player import GAMES
from tests.rules.random_steps import random_step

BUILDS = [(False, (320, 240)), (True, (240, 240)), (False, (800, 480))]
LONG_NAME = "Ælfthryth Zoë de la Montaña-Übelkrähe the Unready, Warden of the Ninth Gate"


def play_at_random(player, rng, steps):
    for _ in range(steps):
        chance = rng.random()
        if chance < 0.08:
            player.do(rng.choice(("undo", "undo", "redo")))
        elif chance < 0.12:
            player.do("amend", back=rng.randint(1, 4), strike=True)
        else:
            player.step(random_step(player.twin.game, player.twin.state, rng))


@pytest.mark.parametrize(("game", "build"), zip(GAMES * 2, cycle(BUILDS)))
def test_buttons_and_script_agree(sit, game, build):
    four_buttons, size = build
    player = sit(game, four_buttons=four_buttons, size=size)
    player.rig.on_frame.append(lambda: assert_legible(player.rig.daemon.painter))
    player.do("rename", player.table.state.party()[1], name=LONG_NAME)
    player.do("copy", player.table.state.party()[0], count=8)
    play_at_random(player, random.Random(f"{game}{size}"), 25)
    assert player.table.revision > 12


@pytest.mark.parametrize("game", GAMES)
def test_four_buttons_reach_every_action_and_correct_every_field(sit, game):
    player, rng = sit(game, four_buttons=True), random.Random(game)
    player.rig.daemon._paint = lambda frame: None  # thousands of frames, which the test above reads
    actions, fields = set(player.table.game.actions) - {"update_game"}, set(player.table.game.sheet.fields)
    if game != GAMES[0]:  # what every game has is reached in the first
        actions &= set(player.table.game.own_actions)
        fields -= set(CommonSheet.__struct_fields__)
    for _ in range(20_000):
        raw = random_step(player.twin.game, player.twin.state, rng)
        corrected = set(raw.get("with", ())) if raw["do"] == "set" else set()
        if raw["do"] in actions or corrected & fields:
            player.step(raw)
            actions.discard(raw["do"])
            fields -= corrected
        if not actions | fields:
            break
    assert actions | fields == set()
