"""Commands over a real socket. What the table makes of them is tested in tests/device/table."""

import asyncio

import pytest

from device.errors import Problem
from device.phone import limits
from device.table.commands import Undo


def typed(faces="", total=""):
    return [{"place": 0, "faces": faces, "total": total}]


async def test_a_step_set_up_on_a_phone_is_thrown_on_the_tray(table, net):
    gm = await net.phone(table)
    assert (await gm.preview("test", "Mara", stat="strength"))["headline"] == "Success 65%"
    await gm.begin("test", "Mara", stat="strength")
    assert [each["sides"] for each in gm.view["waiting"]["due"]] == [20]
    table.read_the_screen()
    table.type("8#")
    await gm.until(lambda view: view["latest"]["result"])
    assert (gm.view["latest"]["result"]["headline"], gm.view["waiting"]) == ("Success", None)


@pytest.mark.parametrize(
    ("dice", "faces", "total", "outcome"),
    [
        ("1d10", "0", "", "10"),
        ("1d100", "00", "", "100"),
        ("1d100", "00 1", "", "1"),
        ("3d6", "1 2 3", "6", "6"),
        ("3d6", "", "11", "11"),
        ("4dF", "+ + 0 −", "", "1"),
        ("6d10>=8", "", "2", "2"),
    ],
)
async def test_faces_are_read_as_on_the_keypad(table, net, dice, faces, total, outcome):
    gm = await net.phone(table)
    await gm.begin("roll", dice=dice)
    await gm.command("TypeFaces", handfuls=typed(faces, total))
    assert gm.view["latest"]["result"]["headline"] == outcome


@pytest.mark.parametrize(
    ("faces", "total", "said"),
    [
        ("5 7", "", "cannot show 7"),
        ("1 2 3 4", "", "only 3 to go"),
        ("1 2 3", "7", "add up to 6"),
        ("", "", "first"),
    ],
)
async def test_one_bad_face_enters_none(table, net, faces, total, said):
    gm = await net.phone(table)
    await gm.begin("roll", dice="3d6")
    assert said in (await gm.command("TypeFaces", handfuls=typed(faces, total)))["error"]
    assert table.table.attempt.open_throw.entered == []


async def test_a_phone_cannot_say_that_its_faces_came_from_elsewhere(table, net):
    gm = await net.phone(table)
    await gm.begin("roll", dice="1d6")
    await gm.command("Give", faces=[{"sides": 6, "value": 6}], source="camera")
    assert table.story()[0].faces[0].source == "phone"


async def test_a_retry_counts_once_even_over_a_new_connection_and_however_late(table, net):
    first = await net.phone(table)
    message = first.message("Begin", step={"action": "tire", "who": ["Mara"]})
    replies = [await first.ask(**message), await first.ask(**message)]
    await first.socket.close()
    replies.append(await (await net.phone(table)).ask(**message | {"at": 0}))
    assert replies == [{"id": message["id"], "joined": []}] * 3
    assert table.table.state.sheets["Mara"].fatigue == 1


async def test_a_tap_that_arrives_late_is_not_carried_out(table, net):
    gm = await net.phone(table)
    message = gm.message("Begin", step={"action": "tire", "who": ["Mara"]})
    late = await gm.ask(**message | {"at": message["at"] - limits.LATE_SECONDS - 1})
    assert "was not done" in late["error"]
    assert (await gm.ask(**message), table.story()) == (late, [])


async def test_two_phones_and_the_buttons_at_once_are_never_refused(box, net):
    box.start("double_life", {"Ana": {}, "Bo": {}, "Cy": {}})

    async def earn(phone, who):
        for _ in range(15):
            assert "error" not in await phone.begin("gain_xp", who, amount=1)

    def at_the_box():
        for _ in range(15):
            box.play("gain_xp", "Cy", amount=1)

    gm, bo = await net.phone(box), await net.phone(box, "Bo")
    await asyncio.gather(earn(gm, "Ana"), earn(bo, "Bo"), asyncio.to_thread(at_the_box))
    assert [sheet.free_xp for sheet in box.table.state.sheets.values()] == [15, 15, 15]


async def test_the_history_comes_in_pages_that_miss_nothing(table, net):
    for _ in range(35):
        table.play("roll", faces=[1], dice="1d6")
    gm = await net.phone(table)
    await gm.command("Undo")
    first = (await gm.ask("history"))["history"]
    rest = (await gm.ask("history", before=first["earlier"]))["history"]
    assert [entry["seq"] for entry in first["entries"] + rest["entries"]] == list(range(35, 0, -1))
    assert (rest["earlier"], first["entries"][0]["undone"]) == (None, True)


async def test_a_write_that_the_disk_refuses_is_told_and_changes_nothing(table, net, monkeypatch):
    def full(*_):
        raise Problem("/somewhere/ether-1.db: the disk is full")

    monkeypatch.setattr(table.table.save, "append", full)
    gm, mara = await net.phone(table), await net.phone(table, "Mara")
    assert "the disk is full" in (await gm.begin("tire", "Mara"))["error"]
    assert (await mara.begin("tire", "Mara"))["error"] == "The box could not save that"
    assert table.table.state.sheets["Mara"].fatigue == 0


async def test_a_players_link_is_answered_as_a_player(table, net):
    table.play("attack", "Mara", [9], target="Wolf")
    gm, mara = await net.phone(table), await net.phone(table, "Mara")
    assert [card["name"] for card in mara.view["party"]] == ["Mara", "Oda"]
    told = ["against 13" in str(await each.ask("history")) for each in (gm, mara, gm, mara)]
    assert told == [True, False, True, False]
    replies = [
        await mara.command("Undo"),
        await mara.ask("campaigns"),
        await mara.ask("sheet", who="Wolf"),
        await mara.ask("form", seq=1),
        await mara.ask("form", step={"action": "set", "who": ["Mara"]}),
        await mara.ask("preview", step={"action": "test", "who": ["Wolf"]}),
    ]
    assert {reply["kind"] for reply in replies} == {"denied"}
    assert "Wolf" not in str(await mara.ask("menus"))


async def test_a_link_follows_a_rename_and_its_undo(table, net):
    mara = await net.phone(table, "Mara")
    table.play("rename", "Mara", name="Marigold")
    await mara.until(lambda view: view["who"] == "Marigold" and view["head"])
    table.command(Undo())
    await mara.until(lambda view: view["who"] == "Mara" and view["head"])


@pytest.mark.parametrize("leaving", ["campaign", "retired", "turned foe"])
async def test_a_player_whose_character_is_not_here_sees_nothing(table, net, leaving):
    mara = await net.phone(table, "Mara")
    {
        "campaign": lambda: table.start("ether", {"Mara": {}}),
        "retired": lambda: (table.play("remove", "Mara"), table.play("rename", "Oda", name="Mara")),
        "turned foe": lambda: table.play("set", "Mara", npc=True),
    }[leaving]()
    await mara.until(lambda view: not view["head"])
    assert [name for name, section in mara.view.items() if section] == ["who"]
    assert (await mara.ask("history"))["kind"] == "denied"
    seen = (await net.phone(table)).view["seen"]
    assert (await mara.command("Begin", step={"action": "tire", "who": ["Mara"]}, seen=seen))[
        "kind"
    ] == "denied"
