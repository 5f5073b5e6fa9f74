from tests.soak import phones


def test_the_box_the_tray_and_three_phones_at_once():
    tally = phones.run("double_life", 150, seed=3)
    assert min(tally[each] for each in ("commands done", "messages dropped", "presses that counted")) > 5
