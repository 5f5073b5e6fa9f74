import random

from device.hardware.tray import codec


def keys_sent(bench):
    return "".join(event.key for event in bench.events)


def test_bouncing_presses_count_once_each(bench):
    chance = random.Random(5)
    pressed = "".join(chance.choices(codec.KEYS, k=200))
    for key in pressed:
        for settled in (key, ""):
            for _ in range(chance.randrange(8)):
                bench.step(1, chance.choice((key, "")))
            bench.wait(60, settled)
        bench.host.answer(bench.events[-1], True)
    assert keys_sent(bench) == pressed


def test_a_spike_is_no_press(bench):
    bench.step(1, "5")
    bench.wait()
    assert bench.events == []


def test_a_stuck_key_counts_once_and_blocks_no_other(bench):
    bench.wait(2000, "1")
    for key in "2495":
        bench.wait(40, "1" + key)
        bench.wait(60, "1")
    assert keys_sent(bench) == "12495"


def test_three_keys_make_no_ghost(bench):
    for held in ("1", "12", "124", "4", ""):
        bench.wait(60, held)
    assert keys_sent(bench) == "124"
