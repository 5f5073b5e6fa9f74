import pytest

from device.events import TrayKey, TrayNumber, TrayTyping
from device.hardware.tray import codec
from device.hardware.tray.board import PythonBoard
from tests.firmware.bench import Bench


@pytest.mark.parametrize(("taken", "flash"), [(True, "taken"), (False, "refused")])
def test_the_ring_waits_for_the_verdict_and_shows_it(bench, taken, flash):
    bench.show(1, "keys", "good")
    bench.type("A")
    bench.wait(20000)
    assert bench.ring == "waiting"
    bench.answer(bench.events[0], taken)
    assert bench.ring == flash
    bench.wait(1000)
    assert (bench.ring, bench.events) == ("good", [TrayKey("A", 1)])


def test_a_later_success_does_not_hide_a_refusal(bench):
    bench.type("AB")
    bench.host.answer(bench.events[0], False)
    bench.answer(bench.events[1], True)
    assert bench.ring == "refused"


def test_a_lost_verdict_is_asked_for_again(bench):
    bench.type("A")
    bench.cut()
    bench.answer(bench.events[0], False)
    bench.mend()
    bench.wait(600)
    assert (bench.ring, len(bench.events)) == ("refused", 1)


def test_a_short_break_loses_nothing(bench):
    bench.cut()
    bench.type("123")
    bench.mend()
    bench.wait(400)
    assert bench.events == [TrayKey(key, 0) for key in "123"]


@pytest.mark.parametrize("broken", ["up", "down"])
def test_a_long_break_in_either_direction_shows(bench, broken):
    setattr(bench, broken, lambda data: b"")
    bench.type("A")
    bench.wait(5100)
    assert bench.ring == "unsure"


def test_keys_pressed_with_no_link_are_refused_and_never_act_later(bench):
    bench.cut()
    bench.wait(5100)
    assert bench.ring == "lost"
    bench.type("C")
    assert bench.ring == "refused"
    bench.mend()
    bench.wait(1000)
    assert (bench.ring, bench.events) == ("idle", [])


def test_a_number_begun_with_no_link_does_not_arrive_beheaded(bench):
    bench.show(1, "number")
    bench.cut()
    bench.wait(5100)
    bench.type("1")
    bench.mend()
    bench.wait(600)
    bench.type("7#")
    assert (bench.ring, bench.events) == ("refused", [])


def test_an_entry_for_an_old_daemon_never_matches_the_same_prompt_of_a_new_one(bench):
    bench.show(1, "number")
    bench.up = lambda data: b""
    bench.type("17#")
    bench.restart_host()
    bench.host.show(1, "number", "throw")
    bench.mend()
    bench.wait(600)
    assert (bench.ring, bench.events) == ("unsure", [])
    bench.type("4#")
    assert bench.entries == [TrayNumber("4", 1)]


def test_a_rebooted_tray_says_so_gets_the_prompt_back_and_clears_the_echo(bench):
    bench.show(7, "number", "throw")
    bench.type("1")
    bench.board.reboot()
    bench.wait(200)
    assert bench.ring == "unsure"
    assert bench.events == [TrayTyping("1", 7), TrayTyping("", 7)]
    bench.type("7#4#")
    assert bench.entries == [TrayNumber("4", 7)]


def test_replaying_every_old_line_changes_nothing(bench):
    said_up, said_down = [], []
    bench.up = lambda data: said_up.append(data) or data
    bench.down = lambda data: said_down.append(data) or data
    bench.board.reboot()
    for prompt in (1, 2):
        bench.show(prompt, "keys")
        bench.wait(200)
        bench.type("A")
        bench.answer(bench.events[-1])
    bench.mend()
    for data in said_down[::-1]:
        bench.board.step(0, "", 0, data)
    assert bench.board.status().prompt == 2
    bench.board.reboot()
    bench.wait(200)
    bench.host.receive(b"".join(said_up), 0)
    bench.wait(3000)
    bench.type("B")
    assert bench.events == [TrayKey("A", 1), TrayKey("A", 2), TrayKey("B", 2)]


def test_a_full_lane_holds_entries_back_until_the_tray_must_refuse(bench):
    bench.lane_is_full = True
    bench.type(codec.KEYS * 2)
    bench.wait(20000)
    assert bench.ring == "waiting"
    bench.type("A")
    assert bench.ring == "refused"
    bench.lane_is_full = False
    bench.wait(3000)
    assert bench.events == [TrayKey(key, 0) for key in codec.KEYS * 2]


def test_a_flood_from_the_host_does_not_starve_the_keypad(bench):
    bench.down = lambda data: data + b"AT+GCAP\r\n" * 14
    bench.type("5")
    assert bench.events == [TrayKey("5", 0)]


def test_an_unread_port_never_stalls_the_loop():
    bench = Bench(PythonBoard())
    pico = bench.board.pico
    pico.usb.has_room = False
    began = pico.now
    bench.type("12")
    assert pico.now - began == 200
    pico.usb.has_room = True
    bench.wait(300)
    assert bench.events == [TrayKey("1", 0), TrayKey("2", 0)]
