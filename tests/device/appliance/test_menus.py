"""The Box menu's Wi-Fi, USB stick and encoder, played on the real daemon."""

import shutil
import string
import threading

import cv2
import pygame
import pytest

from device.appliance import wifi
from device.config import Encoder
from device.events import Text
from device.hardware.inputs import knob
from device.scenarios.simulated_box import Rig
from device.screen.editors.spelling import DIGITS, LETTERS
from device.screen.hardware.box_menu import box_menu
from device.screen.hardware.working import Working
from device.screen.menus.campaigns import campaigns_menu
from tests.device.appliance.fake_system import FakeSystem
from tests.device.screen.menus.player import Player

FRIEND = "Bo's: café"


class GM(Player):
    def pick(self, *labels):
        for label in labels:
            super().pick(label)
            self.wait()

    def wait(self):
        self.rig.wait_until(lambda: not isinstance(self.console.top, Working))

    def box(self, *labels):
        self.console.home()
        self.console.open(box_menu(self.console))
        self.pick(*labels)

    def write(self, text):
        self.rig.send(Text(text))
        self.rig.press("ok")
        self.wait()


@pytest.fixture
def pi(monkeypatch, tmp_path):
    return FakeSystem(monkeypatch, tmp_path)


@pytest.fixture
def gm(tmp_path):
    rig = Rig(tmp_path / "data", four_buttons=True, encoder=Encoder(12, 23)).boot()
    gm = GM.at(rig)
    gm.pick("Ether", "Starter party")
    yield gm
    rig.close()


def test_the_hotspots_code_can_be_scanned_and_stays_the_same(pi, gm):
    gm.box("Wi-Fi", "Start the hotspot")
    first = wifi.status()
    glass = pygame.surfarray.array3d(pygame.transform.scale_by(gm.rig.display.surface, 3)).swapaxes(0, 1)
    assert (
        cv2.QRCodeDetectorAruco().detectAndDecode(glass)[0]
        == f"WIFI:T:WPA;S:{first.network};P:{first.password};;"
    )
    assert first.password in gm.glass
    gm.box("Wi-Fi", "Stop the hotspot")
    assert "on no Wi-Fi" in gm.glass
    gm.pick("Start the hotspot")
    assert wifi.status() == first


def test_a_wrong_password_leaves_the_hotspot_on_and_can_be_corrected(pi, gm):
    pi.air = {"Weak": (20, "", None), FRIEND: (80, "WPA1 WPA2", " p@ss word"), "": (90, "WPA2", "hidden")}
    gm.box("Wi-Fi", "Start the hotspot")
    gm.box("Wi-Fi", "Join a network")
    assert gm.labels == [FRIEND, "Weak", "A hidden network…"]
    gm.pick(FRIEND)
    gm.write(" p@ss")
    assert "at least 8" in gm.glass
    gm.write(" wor")
    assert "The password is wrong" in gm.glass
    assert (wifi.status().is_hotspot, len(pi.connections)) == (True, 1)
    gm.pick("OK", FRIEND)
    gm.write("d")
    assert f"The box is on {FRIEND}" in gm.glass
    assert [each["autoconnect"] for each in pi.connections.values()] == ["no", "yes"]


def test_known_open_and_company_networks(pi, gm):
    pi.air = {FRIEND: (80, "WPA3", "password"), "Inn": (50, "", None), "Work": (9, "WPA2 802.1X", None)}
    wifi.join(wifi.scan()[0], "password")
    gm.box("Wi-Fi", "Join a network", "Inn", "Join a network", "Work")
    assert ("cannot join" in gm.glass, wifi.status().network) == (True, "Inn")
    gm.pick("OK", FRIEND, "Join")
    assert wifi.status().network == FRIEND
    pi.air[FRIEND] = (80, "WPA3", "another one")
    gm.pick("Join a network", FRIEND, "Its password has changed")
    gm.write("another one")
    kept = [(each["ssid"], each.get("wifi-sec.key-mgmt")) for each in pi.connections.values()]
    assert kept == [("Inn", None), (FRIEND, "sae")]


def test_a_hotspot_that_was_set_up_by_hand_is_shown_paused_and_stopped(pi, gm):
    theirs = {
        "con-name": "trayside",
        "ssid": "Trayside",
        "wifi.mode": "ap",
        "wifi-sec.psk": "a long password",
    }
    pi.connections["id"], pi.active, pi.air = dict(theirs), "id", {"Inn": (50, "", None)}
    gm.box("Wi-Fi", "Show the hotspot")
    assert "a long password" in gm.glass
    gm.box("Wi-Fi", "Join a network")
    assert (gm.labels[0], pi.active) == ("Inn", "id")
    gm.box("Wi-Fi", "Stop the hotspot")
    assert (pi.active, pi.connections) == (None, {"id": theirs})


def test_every_character_of_a_password_can_be_spelt():
    assert set(string.punctuation) <= set("".join([*LETTERS.values(), *DIGITS.values()]))


def test_the_table_plays_on_while_the_wifi_is_slow(pi, gm, monkeypatch):
    answered = threading.Event()
    monkeypatch.setattr(wifi, "start_hotspot", answered.wait)
    gm.box("Wi-Fi")
    gm.rig.press("ok")
    gm.console.home()
    answered.set()
    gm.rig.wait_until(lambda: "Starting the hotspot: done" in gm.glass)
    assert len(gm.console.stack) == 1


def test_a_laptops_wifi_is_left_alone(pi, gm, monkeypatch):
    monkeypatch.delenv("TRAYSIDE_SERVICE")
    gm.box("Wi-Fi")
    assert "Only an installed box" in gm.glass


def test_a_campaign_goes_to_a_stick_and_back_and_nothing_is_overwritten(pi, gm):
    name, sheets = gm.console.table.name, gm.console.table.state.sheets
    gm.box("USB stick", "Save to the stick", name)
    assert "There is no USB stick" in gm.glass
    pi.flash.mkdir()
    gm.pick("OK", name, "OK", "Save to the stick", name)
    assert "pull the stick out" in gm.glass
    copies = sorted((pi.flash / "Trayside").iterdir())
    assert [path.name[-9:] for path in copies] == ["copy-1.db", "copy-2.db"]
    shutil.copy(copies[0], pi.flash / "._litter.db")
    (pi.flash / "Thumbs.DB").write_text("no campaign")
    gm.pick("OK", "Bring in a campaign")
    assert gm.labels == ["Thumbs.DB", name, name]
    gm.pick("Thumbs.DB")
    assert "That did not work" in gm.glass
    gm.pick("OK", name, "Open it")
    assert (gm.console.table.name, gm.console.table.state.sheets) == (f"{name} (restored)", sheets)
    assert not pi.mount.exists()


def test_a_game_file_is_checked_and_then_offered(pi, gm):
    (pi.flash / "games").mkdir(parents=True)
    (pi.flash / "games/Ours.YML").write_text("title: Our Ether\r\nextends: ether\r\n")
    (pi.flash / "typo.yaml").write_text("title: Typo\nextends: ehter\n")
    gm.box("USB stick", "Bring in a game file", "typo.yaml")
    assert "typo.yaml:2" in gm.glass and "media" not in gm.glass
    gm.pick("OK", "Ours.YML")
    assert "Our Ether is on the box" in gm.glass
    gm.console.open(campaigns_menu(gm.console))
    gm.pick("New campaign", "Our Ether")


def test_a_stick_that_cannot_be_read(pi, gm):
    pi.flash.mkdir()
    gm.box("USB stick", "Bring in a campaign")
    assert "no campaigns on the stick" in gm.glass
    pi.format = "apfs"
    gm.pick("OK", "Bring in a campaign")
    assert "FAT32 or exFAT" in gm.glass


def test_the_self_test_finds_the_encoders_detent(gm, monkeypatch):
    monkeypatch.setattr(knob, "AT_REST_AFTER", 0.01)
    gm.box("Self-test")
    for pin in (12, 23):
        gm.rig.pins.pin(pin).drive_low()
    gm.rig.wait_until(lambda: "half cycle" in gm.view.message)
    gm.rig.press("ok")
    assert "set right (half)" in gm.view.message
    gm.console.home()
    for pin in (12, 23):
        gm.rig.pins.pin(pin).drive_high()
    gm.rig.settle()
    assert gm.view.cursor == 1
