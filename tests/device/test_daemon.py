"""The loop itself: fairness between inputs, and faults in our own code."""

from contextlib import closing

import pytest

from device.events import Job, TrayKnock
from device.inbox import LANE_LIMIT
from tests.device.screen.menus.player import Player


@pytest.fixture
def player():
    with closing(Player("ether", four_buttons=True)) as player:
        yield player


def test_a_flooding_tray_delays_a_press_or_a_hold_by_a_few_events(player):
    rig = player.rig

    def turn_in_the_flood(turns):
        for _ in range(turns):
            while rig.daemon.inbox.put("tray", TrayKnock(1)):
                pass
            rig.daemon.turn()

    player.do("tire", "Pell")
    rig.pins.pin(rig.config.buttons["back"]).drive_low()
    turn_in_the_flood(3)
    rig.clock.now += 1
    turn_in_the_flood(1)
    assert player.table.state.sheets["Pell"].fatigue == 0
    assert sum(rig.daemon.turn() for _ in range(10 * LANE_LIMIT)) < LANE_LIMIT


def test_a_stuck_button_does_not_stop_the_others(player):
    player.rig.push("back")
    player.rig.wait(5)
    player.rig.press("ok")
    player.rig.press("ok")
    assert player.labels[0] == "Test"


def test_a_thousand_bouncing_presses_move_a_number_by_a_thousand(player):
    rig = player.rig
    player.pick("Pell", "Test", "Strength", "None")
    pin = rig.pins.pin(rig.config.buttons["up"])
    for _ in range(1000):
        for settled, other in ((pin.drive_low, pin.drive_high), (pin.drive_high, pin.drive_low)):
            for edge in (settled, other) * player.rng.randint(0, 4) + (settled,):
                edge()
                rig.clock.now += player.rng.uniform(0.0001, 0.002)
            rig.wait(0.04)
    assert player.view.text == "1,010"


def test_a_fault_in_our_own_code_is_logged_and_play_goes_on(player, caplog):
    player.do("tire", "Pell")
    player.rig.daemon._strict = False
    player.rig.send(Job(lambda: 1 / 0))
    assert "ZeroDivisionError" in caplog.text and "slipped" in player.glass
    player.do("tire", "Pell")
    assert player.table.state.sheets["Pell"].fatigue == 2
