from device.events import TrayKey, TrayNumber, TrayTyping
from device.hardware.tray import codec


def test_every_key_goes_up_at_once_in_keys_mode(bench):
    bench.show(4, "keys")
    bench.type(codec.KEYS)
    assert bench.events == [TrayKey(key, 4) for key in codec.KEYS]


def test_a_number_is_echoed_corrected_and_sent(bench):
    bench.show(1, "number")
    bench.type("12*7#")
    assert bench.events == [*(TrayTyping(text, 1) for text in ("1", "12", "1", "17")), TrayNumber("17", 1)]


def test_erasing_the_last_digit_clears_the_echo(bench):
    bench.show(1, "number")
    bench.type("0*")
    assert bench.events == [TrayTyping("0", 1), TrayTyping("", 1)]


def test_star_and_hash_are_keys_while_nothing_is_typed_and_letters_always_are(bench):
    bench.show(1, "number")
    bench.type("*#0B7#")
    assert bench.entries == [TrayKey("*", 1), TrayKey("#", 1), TrayKey("B", 1), TrayNumber("07", 1)]


def test_the_digit_past_the_limit_is_refused(bench):
    bench.show(1, "number")
    bench.type("6" * 40 + "1")
    assert bench.ring == "refused"
    bench.type("#")
    assert bench.entries == [TrayNumber("6" * 40, 1)]


def test_a_new_prompt_discards_a_half_typed_number_and_its_tail(bench):
    bench.show(1, "number")
    bench.type("1")
    bench.show(2, "number")
    assert bench.ring == "refused"
    bench.type("7#")
    assert bench.entries == []
    assert bench.events[-1] == TrayTyping("", 2)
    bench.type("4#")
    assert bench.entries == [TrayNumber("4", 2)]


def test_the_tail_of_a_number_picks_no_menu_line(bench):
    bench.show(1, "number")
    bench.type("12")
    bench.show(2, "keys")
    bench.type("*7#")
    assert bench.entries == []


def test_a_pause_or_a_letter_ends_a_discarded_number(bench):
    bench.show(1, "number")
    bench.type("1")
    bench.show(2, "number")
    bench.wait(1500)
    bench.type("9#5")
    bench.show(3, "keys")
    bench.type("A2")
    assert bench.entries == [TrayNumber("9", 2), TrayKey("A", 3), TrayKey("2", 3)]


def test_a_new_light_keeps_what_is_typed(bench):
    bench.show(1, "number", "throw")
    bench.type("1")
    bench.show(1, "number", "bad")
    bench.type("7#")
    assert bench.entries == [TrayNumber("17", 1)]


def test_a_delayed_entry_keeps_the_prompt_that_it_was_made_for(bench):
    bench.show(1, "number")
    bench.up = lambda data: b""
    bench.type("17#")
    bench.show(2, "number")
    bench.mend()
    bench.wait(300)
    assert bench.entries == [TrayNumber("17", 1)]
