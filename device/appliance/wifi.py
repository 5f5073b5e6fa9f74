"""The box's Wi-Fi, through NetworkManager. Any call can be slow, so none is for the table's thread.

NetworkManager keeps the networks and the hotspot's password. A hotspot that is on survives a power cut.
"""

import secrets
import time
from contextlib import suppress
from uuid import uuid4

from msgspec import Struct

from device.appliance import system
from device.errors import Problem

HOTSPOT = "trayside-hotspot"
JOINED_HERE = "trayside-network"  # the name of each connection that the menu has made
CONNECT_S = 60
RADIO_TRIES = 20
UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"
# WPA2 alone, with no protected frames: with more, a Pi's radio fails to start or turns iPhones away.
# Left to itself, NetworkManager picks a channel by the name, and may pick one that the country forbids.
HOTSPOT_SETTINGS = (
    "wifi.mode ap wifi.band bg ipv4.method shared ipv6.method disabled connection.autoconnect-priority 100 "
    "wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp "
    "wifi-sec.pmf disable wifi.channel 6"
)


class Network(Struct, frozen=True):
    name: str
    security: str = "WPA2"  # as nmcli words it; empty for an open network
    signal: int = 0  # per cent
    saved: str = ""  # the id of a connection that knows its password
    hidden: bool = False

    @property
    def needs_password(self) -> bool:
        return "WPA" in self.security


class Status(Struct, frozen=True):
    """`network` is empty when the box is on none. Only the box's own hotspot has its `password` told."""

    network: str = ""
    password: str = ""

    @property
    def is_hotspot(self) -> bool:
        return bool(self.password)


def status() -> Status:
    for uuid in _connections("--active"):
        password = _setting(uuid, "802-11-wireless-security.psk") if _is_hotspot(uuid) else ""
        return Status(_setting(uuid, "802-11-wireless.ssid"), password)
    return Status()


def scan() -> list[Network]:
    """The strongest first. A radio that is a hotspot cannot look round, so that is paused meanwhile."""
    _switch_on()
    paused = _take_hotspots_down()
    try:
        listed = _nmcli("--fields", "SIGNAL,SECURITY,SSID-HEX", "device", "wifi", "list", "--rescan", "yes")
    finally:
        for uuid in paused:
            _nmcli("connection", "up", uuid)
    saved = {_setting(uuid, "802-11-wireless.ssid"): uuid for uuid in _connections()}
    found: dict[str, Network] = {}
    for signal, security, coded in sorted(_rows(listed), key=lambda row: -int(row[0])):
        name = bytes.fromhex(coded).decode(errors="replace").strip("\0")
        if name and not (name in saved and _is_hotspot(saved[name])):
            found.setdefault(name, Network(name, security, int(signal), saved.get(name, "")))
    return list(found.values())


def join(network: Network, password: str = "") -> Status:
    """If it fails, the box goes back to the network or hotspot that it had."""
    if "802.1X" in network.security or "WEP" in network.security:
        raise Problem("The box cannot join this kind of network. Start its hotspot instead")
    _switch_on()
    before, is_new = _connections("--active"), bool(password) or not network.saved
    uuid = _add(network, password) if is_new else network.saved
    try:
        _nmcli("connection", "up", uuid)
    except Problem as problem:
        if is_new:
            _nmcli("connection", "delete", uuid)
        for earlier in before:
            with suppress(Problem):
                _nmcli("connection", "up", earlier)
        wrong = "Secrets were required" in str(problem)
        raise Problem("The password is wrong") if wrong else problem from None
    if is_new:
        _nmcli("connection", "modify", uuid, "autoconnect", "yes")
    known = _connections()
    if is_new and known.get(network.saved) == JOINED_HERE:
        _nmcli("connection", "delete", network.saved)
    if HOTSPOT in known.values():
        _nmcli("connection", "modify", HOTSPOT, "autoconnect", "no")
    return status()


def start_hotspot() -> Status:
    """Its name and password are drawn once, so that phones remember it."""
    _switch_on()
    if HOTSPOT not in _connections().values():
        name, password = f"Trayside-{_drawn(4)}", _drawn(12)
        settings = [*HOTSPOT_SETTINGS.split(), "wifi-sec.psk", password]
        _nmcli(
            "connection",
            "add",
            "type",
            "wifi",
            "con-name",
            HOTSPOT,
            "autoconnect",
            "no",
            "ssid",
            name,
            *settings,
        )
    _nmcli("connection", "up", HOTSPOT)
    _nmcli("connection", "modify", HOTSPOT, "autoconnect", "yes")
    return status()


def stop_hotspot() -> Status:
    """NetworkManager then joins any network that it knows."""
    if HOTSPOT in _connections().values():
        _nmcli("connection", "modify", HOTSPOT, "autoconnect", "no")
    _take_hotspots_down()
    return status()


def _take_hotspots_down() -> list[str]:
    """Ours, or one that the owner set up by hand."""
    hotspots = list(filter(_is_hotspot, _connections("--active")))
    for uuid in hotspots:
        _nmcli("connection", "down", uuid)
    return hotspots


def _is_hotspot(uuid: str) -> bool:
    return _setting(uuid, "802-11-wireless.mode") == "ap"


def _add(network: Network, password: str) -> str:
    uuid, security = str(uuid4()), network.security.split()
    settings = [
        "connection.uuid",
        uuid,
        "ssid",
        network.name,
        "wifi.hidden",
        "yes" if network.hidden else "no",
    ]
    if network.needs_password:
        settings += [
            "wifi-sec.key-mgmt",
            "sae" if security == ["WPA3"] else "wpa-psk",
            "wifi-sec.psk",
            password,
        ]
    elif security == ["OWE"]:
        settings += ["wifi-sec.key-mgmt", "owe"]
    _nmcli("connection", "add", "type", "wifi", "con-name", JOINED_HERE, "autoconnect", "no", *settings)
    return uuid


def _switch_on() -> None:
    """Raspberry Pi OS leaves the radio off if no network was set up with the card."""
    _nmcli("radio", "wifi", "on")
    for _ in range(RADIO_TRIES):
        states = [
            state for kind, state in _rows(_nmcli("--fields", "TYPE,STATE", "device")) if kind == "wifi"
        ]
        if not states:
            raise Problem("This Pi has no Wi-Fi")
        if any(state not in ("unavailable", "unmanaged") for state in states):
            return
        time.sleep(0.5)
    raise Problem("The Wi-Fi will not switch on. Set its country with sudo raspi-config")


def _connections(*options: str) -> dict[str, str]:
    """The name of each Wi-Fi connection, by its id."""
    listed = _nmcli("--fields", "TYPE,UUID,NAME", "connection", "show", *options)
    return {uuid: name for kind, uuid, name in _rows(listed) if kind == "802-11-wireless"}


def _setting(uuid: str, name: str) -> str:
    return _nmcli("--show-secrets", "--get-values", name, "connection", "show", uuid).removesuffix("\n")


def _rows(listed: str) -> list[list[str]]:
    return [line.split(":", 2) for line in listed.split("\n") if ":" in line]


def _drawn(length: int) -> str:
    return "".join(secrets.choice(UNMISTAKABLE) for _ in range(length))


def _nmcli(*words: str) -> str:
    terse = () if "--get-values" in words else ("--terse",)
    try:
        return system.ask(
            "nmcli", *terse, "--escape", "no", "--wait", str(CONNECT_S), *words, patience=2 * CONNECT_S
        )
    except Problem as problem:
        raise Problem(str(problem).removeprefix("Error: ")) from None
