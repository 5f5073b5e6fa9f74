"""The unmodified bleak, against a fake BlueZ on a private D-Bus."""

import pytest

from device.hardware.bluetooth import link
from device.table.commands import BlinkDie, FindDice, ForgetDie
from device.table.log_formats import as_text
from tests.device.bluetooth import rough_evening
from tests.device.bluetooth.fake_die import ROLLED, ROLLING, FakeDie, Gadget
from tests.device.bluetooth.room import NEEDS_BUS

pytestmark = NEEDS_BUS
GREEN, RED, BLUE = 0x00C000, 0xC00000, 0x0040C0


def colours(die):
    return [blink[3] for blink in die.blinks]


def test_an_evening_with_seven_dice_and_two_owners(open_room):
    ruby, ember = FakeDie(1, "Ruby", "d20"), FakeDie(2, "Ember", "d6", old=True)
    tens, units = FakeDie(3, "Tens", "d00"), FakeDie(4, "Units", "d10", old=True)
    jade, moss = FakeDie(5, "Jade", "d20", old=True), FakeDie(6, "Moss", "dF")
    spare, neighbours, gadget = FakeDie(7, "Spare", "d8"), FakeDie(8, "Next door", "d20"), Gadget()
    room = open_room([ruby, ember, tens, units, jade, moss, spare, neighbours, gadget])
    player = room.player

    # The first die is found, blinked and given away with the box's four buttons.
    room.rig.press("back")
    player.pick("Box", "Bluetooth dice")
    room.until(lambda: len(player.labels) == 9)
    assert "d6 Thermometer" not in player.labels and not any(die.connections for die in room.bluez.dice)
    player.pick("d20 Ruby", "Blink it")
    room.until(lambda: colours(ruby) == [BLUE] and not ruby.connected)
    player.pick("Mara")
    room.here(ruby)
    assert "Mara" in player.glass and "80%" in player.glass
    room.give({ember: "Mara", tens: "Mara", units: "Mara", jade: "Oda", moss: "Oda", spare: ""})
    room.rig.console.home()

    room.begin("test", "Mara", stat="strength")
    room.throw(jade, 1)
    assert "Oda's d20 cannot answer this" in player.glass
    room.throw(ember, 3)
    assert "Mara's d6 is not asked for" in player.glass
    room.say(ruby, ruby.pick_up())
    room.say(ruby, [b"", b"\3", b"\3\1", b"\3\1\5\5", b"\xff" * 30, b"\2\0"])
    room.say(ruby, ruby.land_crooked())
    assert "crooked" in player.glass and room.entered == []
    room.throw(ruby, 19)
    assert (room.faces, room.sources) == ([19], ["Pixels Ruby"]) and "Success" in player.glass
    room.until(lambda: colours(ruby) == [BLUE, GREEN])

    room.begin("test", "Oda", stat="strength")
    assert room.waiting.thrown == ("1",)
    room.rig.press("ok")
    assert room.faces == [1]
    room.until(lambda: colours(jade) == [RED])

    room.roll("1d100 + 2d6 + 1d8")
    room.throw(units, 10)
    room.throw(ember, 2)
    room.throw(spare, 8)
    room.throw(tens, 0)
    room.bluez.drop(ember, asleep=True)
    room.away(ember)
    assert "Mara's d6 is away" in player.glass
    ember.awake = True
    room.here(ember)
    room.throw(ember, 5)
    assert sorted(room.faces) == [2, 5, 8, 100]

    room.roll("4dF", "Oda")
    for face in (1, -1, 0):
        room.throw(moss, face)
    room.rig.press("up")
    assert (room.faces, room.sources) == ([1, -1, 0, 1], ["Pixels Moss"] * 3 + ["buttons"])

    room.rig.wait(10)
    revision = room.host.table.revision
    room.throw(tens, 40)
    room.throw(units, 7)
    assert "Mara, Free roll" in player.glass and player.view.headline == "47"
    assert room.host.table.revision == revision

    room.begin("secret")
    room.begin("test", "Mara", stat="strength")
    room.throw(ruby, 20)
    room.do(BlinkDie(ruby.id))
    room.until(lambda: len(ruby.blinks) >= 3)
    assert room.faces == [20] and colours(ruby) == [BLUE, GREEN, BLUE]

    jade.battery = 12
    room.bluez.say(jade, jade.power())
    room.until(lambda: "Oda's d20 needs charging" in player.glass)
    assert neighbours.connections == gadget.connections == 0
    assert "d20 19 (Pixels Ruby)" in "".join(as_text(room.host.table, room.host.table.save.log()))


def test_ten_thousand_throws_with_drops_and_reconnections(open_room):
    tally = rough_evening.play(open_room(rough_evening.seven_dice()), 10_000, seed=1)
    print(tally)
    assert tally["counted"] > tally["throws"] / 4 and tally["drops"] and tally["another's"]


def test_a_throw_that_a_drop_cuts_in_two_is_not_counted(open_room):
    room = open_room([ruby := FakeDie(1, "Ruby", "d20")])
    room.give({ruby: "Mara"})
    room.roll("2d20")
    room.bluez.say(ruby, ruby.moved(ROLLING))
    landing = ruby.moved(ROLLED, 4)
    room.bluez.drop(ruby)
    room.until(lambda: ruby.connections == 2)
    room.here(ruby)
    room.say(ruby, [landing, *ruby.throw(9), ruby.moved(ROLLED)])
    assert room.entered == [9]


def test_the_adapter_may_be_absent_switched_off_or_pulled_out(open_room):
    room = open_room([ruby := FakeDie(1, "Ruby", "d20")], adapter=False)
    room.do(FindDice())
    room.until(lambda: room.host.snapshot.bluetooth.trouble == "There is no Bluetooth adapter")
    room.bluez.plug()
    room.give({ruby: "Mara"})
    for mishap, words, mend in (
        (lambda: room.bluez.power(False), "switched off", lambda: room.bluez.power(True)),
        (room.bluez.unplug, "no Bluetooth adapter", room.bluez.plug),
    ):
        mishap()
        room.until(lambda words=words: words in room.player.glass and room.listed(1).away)
        room.roll("2d20")
        room.rig.press("up")
        room.rig.press("ok")
        mend()
        room.here(ruby)
        room.throw(ruby, 17)
        assert room.faces == [1, 17] and "Bluetooth" not in room.player.glass


def test_a_reset_in_the_middle_of_a_scan_does_not_end_the_looking(open_room):
    room = open_room([ruby := FakeDie(1, "Ruby", "d20")])
    room.give({ruby: "Mara"})
    room.bluez.drop(ruby, asleep=True)
    room.until(lambda: room.listed(1).away and room.bluez.scanning)
    room.bluez.power(False)
    room.bluez.power(True)
    ruby.awake = True
    room.here(ruby)


def test_bluez_may_crash_without_a_word(open_room, monkeypatch):
    monkeypatch.setattr("device.hardware.bluetooth.connection.ASK_EVERY", 0.1)
    monkeypatch.setattr(link, "SEARCH_SECONDS", 2)
    room = open_room([ruby := FakeDie(1, "Ruby", "d20")])
    room.give({ruby: "Mara"})
    room.until(lambda: not room.bluez.scanning)
    room.bluez.crash()
    room.here(ruby)
    room.roll("1d20")
    room.throw(ruby, 4)
    assert room.faces == [4]


def test_a_die_is_remembered_and_taken_over_if_it_was_left_connected(open_room, tmp_path):
    first = open_room([ruby := FakeDie(1, "Ruby", "d20")], tmp_path)
    first.give({ruby: "Mara"})
    first.close()
    room = open_room([ruby], tmp_path, left_connected=[ruby])
    room.here(ruby)
    assert room.listed(1).owner == "Mara" and ruby.connections == 2
    room.do(ForgetDie(1))
    room.until(lambda: not ruby.connected and not room.bluez.scanning)


@pytest.mark.parametrize("fault", ["denied", "no_extra"])
def test_what_stands_in_the_way_is_named(open_room, monkeypatch, fault):
    if fault == "no_extra":
        monkeypatch.setattr(link, "find_spec", lambda _: None)
    room = open_room([], rules='<deny send_destination="org.bluez"/>')
    room.rig.press("back")
    room.player.pick("Box", "Bluetooth dice")
    room.until(lambda: {"denied": "may not use", "no_extra": "extra is not"}[fault] in room.player.glass)
