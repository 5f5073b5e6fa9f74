"""The box's side: nothing listens until asked, and links last until revoked."""

import asyncio
import socket
import subprocess
import sys
from contextlib import closing

import cv2
import pygame
import pytest

from device.phone import service
from device.phone.addresses import reachable_at
from device.scenarios.screen_input import ScreenInput
from device.screen.hardware.box_menu import box_menu
from device.screen.hardware.phones import CodeScreen, PhonesMenu
from device.screen.menus.result import Refused
from device.table.commands import DeleteCampaign
from tests.device.phone.box import Box
from tests.device.phone.client import PATIENCE, Client


def choose(box, *keys):
    for key in keys:
        box.do(lambda key=key: ScreenInput(box.rig).choose(key))


def to_phones(box):
    box.act(lambda: (box.console.home(), box.console.open(box_menu(box.console))))
    choose(box, "Phones")


def scanned(box):
    """What a camera reads off the box's screen."""
    pixels = box.do(lambda: pygame.surfarray.array3d(box.rig.display.surface)).swapaxes(0, 1)
    return cv2.QRCodeDetectorAruco().detectAndDecode(cv2.resize(pixels, None, fx=3, fy=3))[0]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.mark.parametrize("size", [(320, 240), (240, 240)])
async def test_the_menu_switches_it_on_and_shows_codes_that_scan(tmp_path, net, port, size):
    with closing(
        Box(tmp_path, web_port=port, size=size).start("ether", {"Mara": {}, "Wolf": {"npc": True}})
    ) as box:
        to_phones(box)
        assert not listens(port)
        choose(box, "on")
        origin, _, key = scanned(box).partition("/#")
        gm = await Client.connect(net.session, origin, key)
        assert gm.view["who"] == ""
        async with asyncio.timeout(PATIENCE):
            while isinstance(box.console.top, CodeScreen):  # the GM's code does not stay on show
                await asyncio.sleep(0.01)
        rows = box.do(lambda: box.console.top.rows())
        assert [(row.label, row.value) for row in rows[:3]] == [
            ("The GM's link", "1 phone"),
            ("Mara", ""),
            ("A new player", ""),
        ]
        choose(box, "invite")
        assert (await Client.connect(net.session, origin, scanned(box).partition("#")[2])).view["joining"]
        to_phones(box)
        choose(box, ("link", "Mara"))
        assert (await Client.connect(net.session, origin, scanned(box).partition("#")[2])).view[
            "who"
        ] == "Mara"
        to_phones(box)
        choose(box, "off")
        assert not listens(port)
        choose(box, "on")
        assert (await Client.connect(net.session, origin, key)).view["head"]


async def test_revoking_cuts_one_link_off_at_once_and_for_good(table, net):
    mara, oda, old = await net.phone(table, "Mara"), await net.phone(table, "Oda"), table.link("Mara")
    to_phones(table)
    choose(table, "revoke", ("link", old.campaign, "Mara"), "revoke")
    while await mara.receive():
        pass
    assert mara.socket.close_code == 4401
    assert table.link("Mara") != old
    assert (await Client.connect(net.session, table.origin, old.key)).heard == []
    assert "error" not in await oda.begin("tire", "Oda")
    to_phones(table)
    choose(table, "revoke", "all", "revoke")
    assert table.console.phones.links.all == ()


async def test_links_and_the_switch_survive_a_restart(tmp_path, net, port):
    with closing(Box(tmp_path, web_port=port).start("ether", {"Mara": {}}).switch_on()) as box:
        kept, revoked = box.link("Mara"), box.link()
        box.do(lambda: box.console.phones.links.revoke([revoked]))
    assert not listens(port)
    with closing(Box(tmp_path, web_port=port)) as box:
        mara = await Client.connect(net.session, box.origin, kept.key)
        assert "error" not in await mara.begin("tire", "Mara")
        assert (await Client.connect(net.session, box.origin, revoked.key)).heard == []
        box.act(box.console.phones.switch_off)
    with closing(Box(tmp_path, web_port=port)) as box:
        assert not listens(port)
        box.play("rename", "Mara", name="Marigold")
        assert box.link("Marigold") == kept


async def test_a_link_of_the_first_release_still_works_and_no_later_campaign_inherits_it(tmp_path, net):
    Box(tmp_path).start("ether", {"Mara": {}}).close()
    (tmp_path / "phones.json").write_text(
        '{"on":true,"links":[{"key":"old","campaign":"ether-1.db","who":"Mara"}]}'
    )
    with closing(Box(tmp_path)) as box:
        mara = await Client.connect(net.session, box.origin, "old")
        assert (mara.view["who"], mara.view["head"]["name"]) == ("Mara", "Ether 1")
        box.start("dnd6").command(DeleteCampaign("ether-1.db"))
        assert box.start("ether", {"Mara": {}}).table.save.path.name == "ether-1.db"
        assert (await mara.ask("history"))["kind"] == "denied"


def test_a_port_in_use_is_told_on_the_box(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        closing(Box(tmp_path, web_port=taken.getsockname()[1])) as box,
    ):
        to_phones(box)
        choose(box, "on")
        assert isinstance(box.console.top, Refused)
        assert "already in use" in box.console.top.reason
        box.press("back")
        assert not box.console.phones.links.on


def test_without_the_extra_the_screen_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(service, "find_spec", lambda name: None)
    with closing(Box(tmp_path)) as box:
        to_phones(box)
        assert not isinstance(box.console.top, PhonesMenu)
        assert "web" in box.console.top.lines[0].text


def test_with_no_network_the_screen_says_so(table, monkeypatch):
    monkeypatch.setattr(service, "reachable_at", lambda host: [])
    to_phones(table)
    choose(table, ("link", ""))
    assert "hotspot" in table.do(lambda: table.console.top.view()).caption


def test_a_code_never_holds_an_address_that_no_phone_could_reach():
    assert not any(address.startswith(("127.", "0.")) for address in reachable_at("0.0.0.0"))
    assert (reachable_at("10.42.0.1"), reachable_at("fd00::1")) == (["10.42.0.1"], ["[fd00::1]"])


def test_a_box_with_phones_off_loads_no_server():
    script = (
        "import sys; from device.scenarios.simulated_box import Rig; Rig(four_buttons=True).boot().close();"
        "sys.exit(bool({'aiohttp', 'asyncio', 'segno'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_if_the_server_fails_the_box_says_so_and_plays_on(tmp_path, monkeypatch, port):
    monkeypatch.setattr("device.phone.server.Hub", None)
    with closing(Box(tmp_path, web_port=port).start("ether", {"Mara": {}}).switch_on()) as box:
        box.do(lambda: box.rig.wait_until(lambda: "stopped" in box.console.message))
        assert not listens(port)
        box.play("tire", "Mara")
        assert len(box.story()) == 1
