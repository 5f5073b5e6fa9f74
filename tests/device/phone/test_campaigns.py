"""The GM's shelf and backups."""

import asyncio
import json

import pytest

from device.games import game_files
from device.phone import limits
from tests.device.phone.client import PATIENCE


async def backup(box, net, data=None, who="", **headers):
    headers["Authorization"] = f"Bearer {box.link(who).key}"
    response = await net.session.request(
        "GET" if data is None else "POST", f"{box.origin}/backup", data=data, headers=headers
    )
    return response.status, await response.read()


@pytest.mark.parametrize("game", game_files())
async def test_a_box_with_no_campaign_gets_one_from_a_phone(box, net, game):
    gm = await net.phone(box)
    assert "no campaign" in (await gm.begin("roll", dice="1d6"))["error"]
    assert game in [each["name"] for each in (await gm.ask("campaigns"))["games"]]
    await gm.command("NewCampaign", game=game, name=" ../Tuesday ", starter=True)
    assert (gm.view["head"]["name"], box.table.save.path.name) == ("../Tuesday", "tuesday.db")
    assert len(gm.view["party"]) >= 4


async def test_campaigns_are_switched_and_renamed(table, net):
    gm = await net.phone(table)
    await gm.command("NewCampaign", game="dnd6")
    assert gm.view["party"] == []
    for file in ("../phones.json", "missing.db", ""):
        assert "no such campaign" in (await gm.command("OpenCampaign", file=file))["error"]
    for _ in range(2):
        assert "error" not in await gm.command("OpenCampaign", file="ether-1.db")
    await gm.command("RenameCampaign", name="The Salt Road")
    shelf = (await gm.ask("campaigns"))["campaigns"]
    assert [(each["name"], each["open"]) for each in shelf] == [("D&D6 1", False), ("The Salt Road", True)]
    assert gm.view["head"]["name"] == "The Salt Road"


async def test_a_restored_backup_overwrites_nothing(table, net):
    table.play("tire", "Mara")
    _, saved = await backup(table, net)
    table.play("tire", "Mara")
    replies = [await backup(table, net, saved, **{"Idempotency-Key": "one"}) for _ in range(2)]
    assert [json.loads(body) for _, body in replies] == [{"file": "ether-1-restored.db"}] * 2
    assert table.table.state.sheets["Mara"].fatigue == 2
    gm = await net.phone(table)
    for file, fatigue in (("ether-1-restored.db", 1), ("ether-1.db", 2)):
        await gm.command("OpenCampaign", file=file)
        assert table.table.state.sheets["Mara"].fatigue == len(table.story()) == fatigue
    assert len(table.console.library.paths()) == 2


@pytest.mark.parametrize(
    "spoil", [lambda _: b"", lambda _: b"game: ether\n" * 99, lambda saved: saved[:5000]]
)
async def test_a_file_that_is_no_backup_is_refused_and_leaves_nothing(table, net, spoil):
    status, said = await backup(table, net, spoil((await backup(table, net))[1]))
    assert (status, said[:10]) == (422, b"That file:")
    assert [path.name for path in table.console.library.paths()] == ["ether-1.db"]
    assert not (table.console.config.data_dir / "transfer").exists()


async def test_backups_are_the_gms_and_have_a_limit(table, net, monkeypatch):
    _, saved = await backup(table, net)
    assert [(await backup(table, net, data, "Mara"))[0] for data in (None, saved)] == [403, 403]
    monkeypatch.setattr(limits, "BACKUP_BYTES", len(saved) - 1)
    assert (await backup(table, net, saved))[0] == 413


async def test_an_upload_that_stalls_gives_up_its_turn(table, net, monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.3)
    reader, writer = await asyncio.open_connection("127.0.0.1", table.console.phones.port)
    head = f"POST /backup HTTP/1.1\r\nHost: box\r\nAuthorization: Bearer {table.link().key}"
    writer.write(f"{head}\r\nContent-Length: 9999\r\n\r\nSQLite".encode())
    assert await asyncio.wait_for(reader.read(), PATIENCE) == b""
    writer.close()
    assert (await backup(table, net))[0] == 200
