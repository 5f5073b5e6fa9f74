"""Any step that a script can make, the buttons can make too, and every screen on the way can be read."""

import random
from itertools import cycle, islice
from pathlib import Path

import pytest

from rules.common.sheet import CommonSheet
from rules.errors import Mistake
from tests.device.screen.drawing.legible import assert_legible
from tests.device.screen.menus.player import GAMES
from tests.rules.random_steps import drawn_step, random_step

BUILDS = [(False, (320, 240)), (True, (240, 240)), (False, (800, 480))]
EXAMPLES = sorted((Path(__file__).parents[4] / "docs" / "examples").glob("*.yaml"))
LONG_NAME = "Ælfthryth Zoë de la Montaña-Übelkrähe the Unready, Warden of the Ninth Gate"


def any_amendment(table, rng):
    back = rng.randint(1, 4)
    entry = next(islice(table.save.story(), back - 1, None), None)
    ways = [{"strike": True}, {"reveal": True}]
    if entry and entry.report.faces:
        die = rng.randrange(len(entry.report.faces))
        ways += [{"die": die + 1, "face": rng.choice(entry.report.faces[die].span)}] * 2
    if entry and entry.report.step.action in table.game.actions and table.state.sheets:
        other = drawn_step(table.game, table.state, table.game.actions[entry.report.step.action], rng)
        ways += [{"who": other.get("who")}, {"options": other.get("with")}]
    return {"do": "amend", "with": {"back": back, **rng.choice(ways)}}


def any_step(table, rng):
    chance = rng.random()
    if chance < 0.06:
        return {"do": rng.choice(("undo", "undo", "redo"))}
    if chance < 0.2:
        return any_amendment(table, rng)
    raw = random_step(table.game, table.state, rng)
    if raw.get("who") == "party" and "each" not in raw:
        raw["who"] = rng.choice(("party", "foes", list(table.state.party())))
    return raw


def play_at_random(player, rng, steps):
    for _ in range(steps):
        raw = any_step(player.twin, rng)
        try:
            rehearsed = player.rehearse(raw)
        except Mistake:  # an error in a scenario, which is never played
            continue
        player.check(raw, *rehearsed)


@pytest.mark.parametrize(("game", "build"), list(zip(GAMES, cycle(BUILDS))))
def test_buttons_and_script_agree(sit, game, build):
    four_buttons, size = build
    player = sit(game, four_buttons=four_buttons, size=size)
    player.rig.on_frame.append(lambda: assert_legible(player.rig.daemon.painter))
    player.do("rename", player.table.state.party()[1], name=LONG_NAME)
    player.do("copy", player.table.state.party()[0], count=8)
    play_at_random(player, random.Random(f"{game}{size}"), 30)
    assert player.table.revision > 12


@pytest.mark.parametrize("file", EXAMPLES, ids=lambda file: file.stem)
def test_they_agree_on_a_tables_own_game_file(sit, file):
    player = sit(file, {"Mara": {}, "Oda": {}, "Wolf": {"npc": True}})
    play_at_random(player, random.Random(file.stem), 15)
    assert player.table.revision > 5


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
