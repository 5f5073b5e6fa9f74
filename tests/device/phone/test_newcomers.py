"""A link for a new player makes one character, and then belongs to that character."""

from contextlib import closing

import pytest

from device.games import game_files
from tests.device.phone.box import Box
from tests.device.phone.client import Client


async def newcomer(net, box):
    return await Client.connect(net.session, box.origin, box.invite().key)


@pytest.mark.parametrize("game", game_files())
async def test_two_newcomers_each_make_one_character(box, net, game):
    box.start(game, {})
    first, second = await newcomer(net, box), await newcomer(net, box)
    form = await first.ask("form", step=first.view["joining"][0]["step"])
    assert {"name", "npc", "template"} & {field["name"] for field in form["fields"]} == {"name"}
    assert (await first.begin("create", name="Kit"))["joined"] == ["Kit"]
    assert "already" in (await second.preview("create", name="kit"))["refusal"]
    assert (await second.begin("create", name="Ren"))["joined"] == ["Ren"]
    assert (first.view["who"], second.view["who"], first.view["joining"]) == ("Kit", "Ren", None)
    assert (await first.begin("create", name="Spare"))["kind"] == "denied"
    assert box.table.state.party() == ("Kit", "Ren")


async def test_a_newcomer_sees_nothing_and_can_do_nothing_else(table, net):
    table.play("test", "Mara", stat="strength")
    phone = await newcomer(net, table)
    replies = [
        await phone.command("Cancel"),
        await phone.command("RollForMe"),
        await phone.command("Undo"),
        await phone.begin("rest"),
        await phone.begin("tire", "Mara"),
        await phone.begin("create", name="Spy", npc=True),
        await phone.begin("create", name="Spy", template="wolf"),
        await phone.ask("history"),
        await phone.ask("campaigns"),
        await phone.ask("sheet", who="Oda"),
        await phone.ask("form", seq=1),
    ]
    assert [reply.get("kind") for reply in replies] == ["denied"] * len(replies)
    assert "Mara" not in "".join(phone.heard)
    assert "error" not in await phone.begin("create", name="Kit")
    assert table.table.pending


@pytest.mark.parametrize("link_saved", [True, False])
async def test_a_tap_that_is_sent_again_after_a_restart_counts_once(tmp_path, net, link_saved):
    with closing(Box(tmp_path).start("ether", {}).switch_on()) as box:
        key, before = box.invite().key, (tmp_path / "phones.json").read_bytes()
        phone = await Client.connect(net.session, box.origin, key)
        message = phone.message("Begin", step={"action": "create", "options": {"name": "Kit"}})
        await phone.ask(**message)
    if not link_saved:
        (tmp_path / "phones.json").write_bytes(before)
    with closing(Box(tmp_path)) as box:
        phone = await Client.connect(net.session, box.origin, key)
        assert (await phone.ask(**message))["joined"] == ["Kit"]
        assert (phone.view["who"], box.table.state.party()) == ("Kit", ("Kit",))
