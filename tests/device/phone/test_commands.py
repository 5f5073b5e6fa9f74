"""Commands over a real socket: each counts once, and never against a table that the phone had not seen."""

import asyncio

import pytest

from device.errors import Problem
from device.screen.menus.result import ResultScreen
from device.screen.menus.throw import ThrowScreen


def d(sides, *values):
    return [{"sides": sides, "value": value} for value in values]


async def test_a_step_set_up_on_a_phone_is_thrown_on_the_tray(table, net):
    gm = await net.phone(table)
    assert [each["text"] for each in (await gm.preview("test", "Mara", stat="strength"))["odds"]] == [
        "65%",
        "35%",
    ]
    await gm.begin("test", "Mara", stat="strength")
    assert [each["sides"] for each in gm.view["waiting"]["due"]] == [20]
    assert table.do(lambda: isinstance(table.console.top, ThrowScreen))
    table.type("8#")
    await gm.until(lambda view: view["latest"]["report"])
    assert (gm.view["latest"]["report"]["headline"], gm.view["waiting"]) == ("Success", None)


async def test_faces_from_a_phone_and_the_tray_mix_and_the_log_says_which(table, net):
    gm = await net.phone(table)
    await gm.begin("roll", dice="3d6")
    await gm.command("give", faces=d(6, 4))
    table.act(lambda: table.table.give(6, 5, "keypad"))
    await gm.until(lambda view: len(view["waiting"]["dice"]) == 2)
    await gm.command("roll")
    assert [face.source for face in table.story()[0].faces] == ["phone", "keypad", "box"]
    assert table.do(lambda: isinstance(table.console.top, ResultScreen))


@pytest.mark.parametrize(
    ("faces", "said"),
    [
        (d(20, 5, 21), "cannot show 21"),
        (d(20, 5, 6, 7), "more d20"),
        (d(6, 5), "more d6"),
        ([{"sides": 20, "value": 22, "count": 2}], "a sum cannot be used"),
    ],
)
async def test_one_bad_face_enters_none(table, net, faces, said):
    gm = await net.phone(table)
    await gm.begin("test", "Mara", stat="strength", advantage=1)
    assert said in (await gm.command("give", faces=faces))["error"]
    assert table.table.attempt.open_throw.faces == [[]]


async def test_a_retry_counts_once_even_over_a_new_connection(table, net):
    first = await net.phone(table)
    message = {"id": "once", "seen": first.view["seen"], "step": {"action": "tire", "who": ["Mara"]}}
    replies = [await first.ask("begin", **message), await first.ask("begin", **message)]
    await first.socket.close()
    again = await net.phone(table)
    replies.append(await again.ask("begin", **message | {"seen": again.view["seen"]}))
    assert replies == [{"id": "once", "joined": []}] * 3
    assert table.table.state.sheets["Mara"].fatigue == 1


async def test_a_second_tap_from_the_same_view_is_stale(table, net):
    table.play("tire", "Mara")
    table.play("tire", "Oda")
    gm = await net.phone(table)
    seen = gm.view["seen"]
    assert [(await gm.command("undo", seen=seen)).get("kind") for _ in range(2)] == [None, "stale"]
    assert len(table.story()) == 1


async def test_faces_typed_for_one_throw_never_land_on_another(table, net):
    gm = await net.phone(table)
    await gm.begin("test", "Mara", stat="strength")
    seen = gm.view["seen"]
    table.play("test", "Mara", stat="strength")
    assert (await gm.command("give", faces=d(20, 20), seen=seen))["kind"] == "stale"
    assert table.story() == []


async def test_a_throw_that_the_phone_had_not_seen_is_not_cancelled(table, net):
    gm = await net.phone(table)
    table.play("test", "Oda", stat="strength")
    assert (await gm.begin("tire", "Mara"))["kind"] == "stale"
    assert table.table.attempt
    assert "error" not in await gm.begin("tire", "Mara")
    assert (table.table.attempt, gm.view["waiting"]) == (None, None)


async def test_the_same_revision_of_another_campaign_is_stale(table, net):
    gm = await net.phone(table)
    table.start("ether", {"Mara": {}})
    assert (await gm.begin("tire", "Mara"))["kind"] == "stale"


async def test_two_phones_and_the_buttons_at_once_lose_nothing_and_repeat_nothing(box, net):
    box.start("double_life", {"Ana": {}, "Bo": {}, "Cy": {}})

    async def earn(phone, who):
        for _ in range(15):
            while "error" in (reply := await phone.begin("gain_xp", who, amount=1)):
                assert reply["kind"] == "stale"

    def at_the_box():
        for _ in range(15):
            box.play("gain_xp", "Cy", amount=1)

    gm, bo = await net.phone(box), await net.phone(box, "Bo")
    await asyncio.gather(earn(gm, "Ana"), earn(bo, "Bo"), asyncio.to_thread(at_the_box))
    assert [sheet.free_xp for sheet in box.table.state.sheets.values()] == [15, 15, 15]
    assert len(box.story()) == 45


async def test_luck_is_offered_to_its_owner_and_undone_with_the_test(box, net):
    box.start("double_life", {"Ana": {}, "Bo": {}})
    box.play("test", "Ana", [9], stat="will")
    ana, bo, gm = [await net.phone(box, who) for who in ("Ana", "Bo", "")]
    assert [offer["label"] for offer in ana.view["latest"]["offers"]] == ["Luck: Not Bad"]
    assert bo.view["latest"]["offers"] == []
    assert (await bo.command("accept", place=0))["kind"] == "denied"
    await ana.command("accept", place=0)
    assert (ana.view["latest"]["report"]["headline"], box.table.state.sheets["Ana"].luck) == ("Not Bad", 49)
    assert "not on offer" in (await ana.command("accept", place=0))["error"]
    await gm.until(lambda view: not view["latest"]["offers"])
    await gm.command("undo")
    assert (box.story(), box.table.state.sheets["Ana"].luck) == ([], 50)


async def test_an_amendment_shows_its_difference_before_anything_changes(table, net):
    table.play("test", "Mara", [3], stat="strength")
    table.play("tire", "Oda")
    gm = await net.phone(table)
    oldest = (await gm.ask("history"))["entries"][-1]
    assert "no such" in (await gm.command("amend", seq=oldest["seq"], place=1, value=13))["error"]
    await gm.command("amend", seq=oldest["seq"], place=0, value=13)
    assert "Failure → Success" in [line["text"] for line in gm.view["waiting"]["reasons"]]
    assert table.story()[0].headline == "Failure"
    await gm.command("confirm")
    assert table.story()[0].headline == "Success"


async def test_the_history_comes_in_pages_that_miss_nothing(table, net):
    for _ in range(35):
        table.play("roll", faces=[1], dice="1d6")
    gm = await net.phone(table)
    await gm.command("undo")
    first = await gm.ask("history")
    rest = await gm.ask("history", before=first["entries"][-1]["seq"])
    assert [entry["seq"] for entry in first["entries"] + rest["entries"]] == list(range(35, 0, -1))
    assert (first["more"], rest["more"], first["entries"][0]["undone"]) == (True, False, True)


async def test_a_write_that_the_disk_refuses_is_told_and_changes_nothing(table, net, monkeypatch):
    def full(*_):
        raise Problem("/somewhere/ether-1.db: the disk is full")

    monkeypatch.setattr(table.table.save, "append", full)
    gm, mara = await net.phone(table), await net.phone(table, "Mara")
    assert "the disk is full" in (await gm.begin("tire", "Mara"))["error"]
    assert (await mara.begin("tire", "Mara"))["error"] == "The box could not save that"
    assert table.table.state.sheets["Mara"].fatigue == 0


@pytest.mark.parametrize("do", ["roll", "cancel", "confirm", "undo", "redo"])
async def test_with_nothing_to_act_on_a_command_is_refused(table, net, do):
    assert (await (await net.phone(table)).command(do))["kind"] == "refused"
