"""The same moves through a scenario, the box and a phone come to the same, and each offers every action."""

import random
from contextlib import closing

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from device.games import game_files
from device.scenario_file import STEP
from device.scenarios.moves import read_move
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


def lines(items):
    return [leaf for item in items for leaf in (lines(item["items"]) if item["items"] else [item])]


class AtThePhone:
    """Uses only what the page is offered: its menus, its forms' fields and its buttons."""

    def __init__(self, phone):
        self.phone = phone

    async def offered(self, who):
        if not who:
            return lines((await self.phone.ask("menus"))["table"])
        return lines((await self.phone.ask("sheet", who=who[0]))["menu"])

    async def play(self, move, faces):
        """The refusal, if any."""
        phone, step = self.phone, to_builtins(move.step)
        if amendment := move.amendment:
            stand = [each for each in (await phone.ask("history"))["history"]["entries"] if each["items"]]
            seq = stand[amendment.back - 1]["seq"]
            change = {"faces": {amendment.place: amendment.face}} if amendment.face else {"strike": True}
            change = {"step": to_builtins(amendment.step)} if amendment.step else change
            reply = await phone.command("Amend", seq=seq, **change)
        else:
            (line,) = [each for each in await self.offered(move.step.who) if each["key"] == move.step.action]
            if line["step"]:
                form = await phone.ask("form", step=line["step"])
                assert move.step.options.keys() <= {field["name"] for field in form["fields"]}
                assert form["group"] or len(move.step.who) < 2
            reply = await phone.command(
                **(line["command"] or {"do": "Begin", "step": step}) | {"seen": phone.view["seen"]}
            )
        while "error" not in reply and (waiting := phone.view["waiting"]):
            if waiting["kind"] == "throw":
                typed = {"place": waiting["places"][0], "faces": str(faces.pop(0))}
                reply = await phone.command("TypeFaces", handfuls=[typed])
            elif waiting["kind"] == "question":
                reply = await phone.command("Answer", value=waiting["question"]["default"])
            else:
                reply = await phone.command("Confirm")
        return reply.get("error")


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
            assert replace(box.table.latest, faces=()) == replace(player.twin.latest, faces=()), raw
    assert len(wanted) <= len(actions) // 10  # a few need more set-up than chance gives
