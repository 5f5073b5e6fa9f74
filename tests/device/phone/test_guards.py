"""Without a link nothing is read or changed, and no phone can ask more of the box than the limits allow."""

import asyncio
import logging
import re
import socket
from pathlib import Path

import aiohttp
import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.phone import limits
from device.phone.links import Links
from tests.device.phone.client import PATIENCE, Client


async def raw(box):
    return await asyncio.open_connection("127.0.0.1", box.console.phones.port)


async def closed(reader):
    """What came before the box hung up."""
    try:
        return await asyncio.wait_for(reader.read(), PATIENCE)
    except ConnectionResetError:
        return b""


async def test_without_a_link_nothing_is_read(table, net):
    key = table.link().key
    for wrong in ("x", key[:-1], key + "a", key.swapcase()):
        stranger = await Client.connect(net.session, table.origin, wrong)
        assert (stranger.heard, stranger.socket.close_code) == ([], 4401)
    for method, path in (("GET", "/live"), ("GET", "/backup"), ("POST", "/backup")):
        for headers in ({}, {"Authorization": "Bearer "}, {"Authorization": "Bearer é"}):
            assert (await net.session.request(method, table.origin + path, headers=headers)).status == 401
    assert "Mara" not in await (await net.session.get(table.origin)).text()


@pytest.mark.parametrize(
    "path", ["/static/../links.py", "/static/%2e%2e/links.py", "/fonts/..%2ftheme.py", "/static/"]
)
async def test_only_the_pages_own_files_are_served(box, net, path):
    reader, writer = await raw(box)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: box\r\nConnection: close\r\n\r\n".encode())
    assert (await closed(reader)).split()[1] in (b"403", b"404")
    writer.close()


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", ""])
async def test_another_origin_is_refused_even_with_the_link(table, net, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await net.phone(table, headers={"Origin": origin})
    headers = {"Origin": origin, "Authorization": f"Bearer {table.link().key}"}
    for method in ("GET", "POST", "OPTIONS"):
        response = await net.session.request(method, f"{table.origin}/backup", headers=headers)
        assert response.status == 403
        assert "Access-Control-Allow-Origin" not in response.headers
    assert (await net.phone(table, headers={"Origin": table.origin})).view["head"]


async def test_links_appear_in_no_log_save_or_message(table, net, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    links = [table.link(), table.link("Mara")]
    key, gm = links[0].key, await net.phone(table)
    await gm.begin("tire", "Mara")
    await gm.ask("campaigns")
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await net.session.ws_connect(f"{table.origin}/live", protocols=("other", key))
    await net.session.get(f"{table.origin}/{key}")
    reader, writer = await raw(table)
    writer.write(f"GET / HTTP/1.1\r\nAuthorization : Bearer {key}\r\n\r\n".encode())
    await closed(reader)
    writer.close()
    backup = await net.session.get(f"{table.origin}/backup", headers={"Authorization": f"Bearer {key}"})
    kept = table.console.config.data_dir / "phones.json"
    files = [path.read_bytes() for path in table.console.library.folder.glob("*.db*")]
    told = "".join([caplog.text, *capfd.readouterr(), *gm.heard, repr(links)]).encode()
    everything = b"".join([await backup.read(), told, *files])
    assert not any(link.key.encode() in everything for link in links)
    assert kept.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"id": "1"}',
        '{"id": "1", "ask": "format"}',
        '{"id": "1", "ask": "do", "at": 0, "command": {"do": "Undo"}}',
        '{"id": "1", "ask": "history", "before": 1e99}',
        '{"id": "1", "ask": "sheet", "who": "\\ud83d"}',
        '{"id": "1", "ask": "form", "step": {"action": "set"}}',
        '{"id": "1", "ask": "form", "seq": 7}',
        '{"id": "1", "ask": "form", "step": {"action": "set", "who": ["Mara"], "options": {"stats": []}}}',
        '{"id": "1", "ask": "preview", "step": {"action": "roll", "options": {"dice": '
        + "[" * 50_000
        + "}}}",
    ],
    ids=lambda text: text[:50],
)
async def test_nonsense_gets_a_reason_and_the_phone_stays_connected(table, net, text, caplog):
    gm = await net.phone(table)
    await gm.socket.send_str(text)
    assert (await gm.reply())["error"]
    assert (await gm.ask("history"))["history"]["entries"] == []
    assert caplog.text == ""


async def test_a_message_over_the_limit_ends_the_connection(table, net):
    gm = await net.phone(table)
    assert "limit" in (await gm.command("RenameCampaign", name="x" * (limits.MESSAGE_BYTES - 400)))["error"]
    await gm.socket.send_str(" " * (limits.MESSAGE_BYTES + 1))
    while await gm.receive():
        pass
    assert gm.socket.closed


async def test_a_link_that_floods_waits_and_the_others_do_not(table, net, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 5)
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 0.001)
    mara, gm = await net.phone(table, "Mara"), await net.phone(table)
    for _ in range(50):
        await mara.socket.send_json(mara.message("Undo"))
    for _ in range(5):
        await mara.reply()
    await gm.begin("tire", "Oda")
    await mara.until(lambda view: view["latest"]["result"])
    assert sum('"error"' in message for message in mara.heard) == 5


def test_heavy_work_uses_up_the_allowance(monkeypatch):
    now = [0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    allowance = limits.Allowance(10, 20)
    allowance.charge(5 * limits.WORK_SHARE)
    now[0] = 3
    assert not allowance.take()
    now[0] = 3.2
    assert allowance.take()


async def test_requests_past_the_rate_are_refused(box, net, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_BURST", 3)
    monkeypatch.setattr(limits, "REQUESTS_PER_SECOND", 0)
    assert [(await net.session.get(box.origin)).status for _ in range(5)] == [200, 200, 200, 429, 429]


async def test_players_never_crowd_out_the_gm(table, net, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_PHONES", limits.PHONES_PER_LINK + 1)
    names = ["Mara"] * (limits.PHONES_PER_LINK + 1) + ["Oda", "Oda", ""]
    phones = [await net.phone(table, who) for who in names]
    assert [each.socket.close_code for each in phones] == [None] * limits.PHONES_PER_LINK + [
        4429,
        None,
        4429,
        None,
    ]


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
async def test_connections_past_the_limit_are_closed_until_one_leaves(table, net, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    first, _second = await net.phone(table), await net.phone(table)
    with pytest.raises(aiohttp.ClientError):
        await net.phone(table)
    await first.socket.close()
    assert (await net.phone(table)).view["head"]


async def test_a_connection_that_shows_no_link_is_closed_and_one_that_does_stays(table, net, monkeypatch):
    monkeypatch.setattr(limits, "STRANGER_SECONDS", 0.5)
    gm = await net.phone(table)
    reader, writer = await raw(table)
    writer.write(b"GET / HTTP/1.1\r\n")
    assert await closed(reader) == b""
    writer.close()
    assert "error" not in await gm.ask("history")


async def test_a_stalled_phone_is_dropped_and_holds_nobody_up(box, net, monkeypatch):
    wordy = {"conditions": {f"{number} {'x' * 90}": {} for number in range(50)}}
    box.start("ether", {f"Extra {number}": wordy for number in range(40)})
    gm, link = await net.phone(box, "Extra 0", max_msg_size=0), box.link()
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.5)
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", box.console.phones.port))
        stalled.sendall(
            "GET /live HTTP/1.1\r\nHost: box\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Sec-WebSocket-Protocol: trayside, {link.key}\r\n\r\n".encode()
        )
        assert b"101" in stalled.recv(12)
        async with asyncio.timeout(PATIENCE):
            while "error" not in (reply := await gm.begin("eat", "Extra 0")) and box.console.phones.connected(
                link
            ):
                pass
    assert "error" not in reply


@given(st.binary(max_size=40) | st.sampled_from([b'{"on": true, "links": [{}]}', b'{"on": 1}', b"[]"]))
def test_a_damaged_file_of_links_means_off(tmp_path_factory, data):
    folder = tmp_path_factory.getbasetemp()
    (folder / "phones.json").write_bytes(data)
    assert (Links(folder).on, Links(folder).all) == (False, ())


def test_the_page_names_no_game_fetches_nothing_from_outside_and_writes_no_markup():
    from device.games import game_files, load_game
    from device.phone.server import STATIC

    code = "".join(path.read_text() for path in STATIC.iterdir() if path.suffix != ".svg").lower()
    games = [load_game(name) for name in game_files()]
    own = {word.lower() for game in games for word in (game.id, game.title, *game.stats)}
    also_plain_words = {"command", "fate", "focus", "plain", "will"}  # Fate dice belong to no one game
    assert own & set(re.findall(r"[\w&-]+", code)) <= also_plain_words
    assert not re.search(r"https?://|innerhtml|outerhtml|insertadjacenthtml|eval\(", code)


def test_the_manual_states_the_limits():
    manual = (Path(__file__).parents[3] / "docs" / "phones.md").read_text()
    for stated in (
        f"{limits.MESSAGE_BYTES >> 10} kB",
        f"{limits.BACKUP_BYTES >> 20} MB",
        f"{limits.MESSAGES_PER_SECOND} a second, after a burst of {limits.MESSAGE_BURST}",
        f"{limits.REQUESTS_PER_SECOND} a second, after a burst of {limits.REQUEST_BURST}",
        f"{limits.PHONES_PER_LINK} on one link; {limits.PLAYERS_PHONES} on",
        f"{limits.CONNECTIONS_PER_ADDRESS} from one address; {limits.CONNECTIONS} in all",
    ):
        assert stated in manual
