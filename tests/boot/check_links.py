"""Phones, Wi-Fi and the USB stick. The radios are mac80211_hwsim's, and reach nothing outside the guest."""

import asyncio
import re
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp

from tests.boot.machine import PATIENCE
from tests.boot.player import Player
from tests.boot.system import CACHE, run

# A second radio, in a network namespace where NetworkManager does not see it: a phone, or a friend's router.
RADIOS = """
test -e /run/netns/other && exit
modprobe mac80211_hwsim radios=2; udevadm settle
ip netns add other; iw phy phy1 set netns name other
"""
OTHER = "ip netns exec other"
FRIEND, FRIENDS_PASSWORD, ITS_KEYS = "Bo's: café", "adgjmptw", "23456789"
GAME = "title: From a Stick\nextends: ether\n"


def phone(box: Player) -> None:
    """A phone scans the code on the glass, connects, and sees the party"""
    name = box.home().view.cards[0].name
    box.box_menu("Phones")
    box.pick("Switch on" if "Switch on" in box.labels() else "The GM")
    key, origin = urlsplit(box.scan_code()).fragment, f"http://127.0.0.1:{box.machine.web_port}"

    async def connect() -> None:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as session:
            assert "<title>" in await (await session.get(origin)).text()
            async with session.ws_connect(f"{origin}/live", protocols=("trayside", key)) as live:
                assert name in await live.receive_str(timeout=PATIENCE)
                box.sees("connected")

    asyncio.run(connect())


def hotspot(box: Player) -> None:
    """The menu starts the hotspot, and another radio joins it by the QR code and loads the page"""
    box.sh(RADIOS)
    box.box_menu("Wi-Fi", "Start the hotspot")
    name, password = re.fullmatch("WIFI:T:WPA;S:(.*);P:(.*);;", box.scan_code()).groups()
    box.press("ok")
    box.pick("Switch on" if "Switch on" in box.labels() else "The GM")
    page = urlsplit(box.scan_code())
    _other_radio(box, f'ssid="{name}"\npsk="{password}"\nscan_freq=2412 2437 2462', "10.42.0.2")
    request = f"printf 'GET / HTTP/1.0\\r\\nHost: {page.netloc}\\r\\n\\r\\n'"
    fetch = f"{request} | {OTHER} socat -t20 - TCP:{page.netloc},shut-none"
    assert "200 OK" in box.sh(f"for try in $(seq 20); do {fetch} && break; sleep 2; done")
    assert f"--listen-address={page.hostname}" in box.sh("pgrep -a dnsmasq")


def join(box: Player) -> None:
    """The menu joins a network with a password typed on the tray, after a wrong one is refused"""
    box.sh(RADIOS)
    _other_radio(
        box, f'mode=2\nfrequency=2437\nssid={FRIEND.encode().hex()}\npsk="{FRIENDS_PASSWORD}"', "10.7.0.1"
    )
    box.sh(f"{OTHER} dnsmasq --port=0 --interface=wlan1 --dhcp-range=10.7.0.10,10.7.0.20 --leasefile-ro")
    box.home()
    box.plug_tray_in()
    box.box_menu("Wi-Fi", "Join a network", FRIEND)
    box.type(ITS_KEYS + "2#")
    box.sees("The password is wrong", 150)
    box.pick("OK", FRIEND)
    box.press("back")
    box.press("roll")
    box.sees(f"The box is on {FRIEND}", 150)
    assert "inet 10.7.0." in box.sh("ip address show wlan0")
    assert box.sh("nmcli -t -f NAME,AUTOCONNECT connection | grep trayside.*yes").split() == [
        "trayside-network:yes"
    ]


def _other_radio(box: Player, network: str, address: str) -> None:
    box.machine.ask(
        "write", "/run/other.conf", f"network={{\n{network}\nproto=RSN\npairwise=CCMP\n}}\n".encode()
    )
    box.sh(
        f"ip netns pids other | xargs -r kill; sleep 1; {OTHER} ip address flush wlan1; "
        f"{OTHER} ip address add {address}/24 dev wlan1; "
        f"{OTHER} wpa_supplicant -B -i wlan1 -c /run/other.conf"
    )


def stick(box: Player) -> None:
    """A campaign goes to a USB stick and comes back, and a game file comes in from it"""
    image = CACHE / "stick.img"
    image.unlink(missing_ok=True)
    run("mkfs.vfat", "-C", "-n", "MY STICK", image, 32768)
    with tempfile.TemporaryDirectory() as folder:
        (game := Path(folder) / "From a stick.yaml").write_text(GAME)
        run("mcopy", "-i", image, game, "::")
        box.play_a_test()
        box.box_menu("USB stick", "Bring in a campaign")
        box.sees("There is no USB stick")
        box.pick("OK")
        drive = {"driver": "raw", "node-name": "stick", "file": {"driver": "file", "filename": str(image)}}
        box.machine.ask_qemu("blockdev-add", drive)
        box.machine.ask_qemu("device_add", {"driver": "usb-storage", "id": "stick", "drive": "stick"})
        box.sh("until test -e /dev/disk/by-label/MY*; do sleep 1; done")
        box.pick("Save to the stick")
        box.press("ok")
        box.sees("You can pull the stick out")
        assert "/media" not in box.sh("cat /proc/mounts")
        run("mcopy", "-i", image, "::Trayside/*.db", copy := Path(folder) / "copy.db")
        log = run(sys.executable, "-m", "device", "log", "--save", copy, "--json")
    assert log == box.as_service("log --json")
    box.pick("OK", "Bring in a game")
    box.pick("From a stick.yaml")
    box.sees("From a Stick is on the box")
    box.box_menu("USB stick", "Bring in a campaign")
    box.sees("Bring in which?")
    box.press("ok")
    box.sees("(restored) is on the box")
    box.pick("Open it")
    box.home()
    box.machine.ask_qemu("device_del", {"id": "stick"})
