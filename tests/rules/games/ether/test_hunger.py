"""Ether's hunger and thirst, and who is too far gone to act."""

import pytest

from tests.rules.playing import Table

MODIFIERS = (0, -1, -4, -4)


def mara(**sheet):
    return Table("ether", {"Mara": sheet})


def check_stage(table, stage):
    assert table["Mara"].unconscious is (stage == 4)
    if stage < 4:
        assert table.do("test", "Mara", [10], stat="charisma").total == 10 + MODIFIERS[stage]


@pytest.mark.parametrize(
    ("constitution", "stages"), [(-2, "012344"), (0, "01234"), (1, "01234"), (3, "0001112223334")]
)
def test_hunger_comes_in_multiples_of_constitution(constitution, stages):
    for days, stage in enumerate(stages):
        check_stage(mara(stats={"constitution": constitution}, days_unfed=days), int(stage))


@pytest.mark.parametrize("days", range(6))
def test_thirst_ignores_constitution(days):
    check_stage(mara(stats={"constitution": 5}, days_dry=days), min(days, 4))


@pytest.mark.parametrize(("unfed", "dry", "stage"), [(1, 1, 1), (2, 1, 2), (1, 2, 2), (3, 3, 3)])
def test_only_the_worse_of_the_two_counts(unfed, dry, stage):
    check_stage(mara(days_unfed=unfed, days_dry=dry), stage)


def test_stage_3_tires_once_and_sleep_cannot_lift_it_until_one_eats():
    table = mara(stats={"constitution": 3}, days_unfed=7)
    for fatigue in (0, 1, 1, 1):
        table.do("long_rest", "Mara", food=False)
        assert table["Mara"].fatigue == fatigue
    table.do("long_rest", "Mara")
    assert table["Mara"].pick("fatigue", "days_unfed") == (0, 0)


def test_a_second_need_at_stage_3_tires_no_further():
    table = mara(stats={"constitution": 3}, days_unfed=9, days_dry=2, fatigue=1)
    table.do("long_rest", "Mara", food=False, water=False)
    assert table["Mara"].pick("days_dry", "fatigue") == (3, 1)


@pytest.mark.parametrize(("was", "now"), [(0, 0), (1, 1), (2, 1), (3, 1)])
def test_the_floor_that_want_puts_under_fatigue(was, now):
    table = mara(days_dry=3, fatigue=was)
    table.do("nap", "Mara", hours=8)
    assert table["Mara"].fatigue == now


def test_a_meal_in_the_day_counts_for_that_night_only():
    table = mara(days_unfed=2, days_dry=2)
    table.do("eat", "Mara")
    assert table["Mara"].pick("days_unfed", "ate_today", "days_dry", "drank_today") == (0, True, 2, False)
    table.do("drink", "Mara")
    for days in (0, 1):
        table.do("long_rest", "Mara", food=False, water=False)
        assert table["Mara"].pick("days_unfed", "days_dry", "ate_today", "drank_today") == (
            days,
            days,
            False,
            False,
        )


@pytest.mark.parametrize("state", [{"asleep": True}, {"days_dry": 4}])
def test_what_the_asleep_and_the_unconscious_are_refused(state):
    items = {"items": {"ring": "enabled", "torc": "disabled"}, "active_items": {"wand": "Point it"}}
    sheet = {"stats": {"intelligence": 1}, **items}
    table = Table("ether", {"Mara": sheet | state, "Ilo": sheet})
    reason = "Mara is asleep" if "asleep" in state else "Mara is unconscious"
    assert table.refuses("test", "Mara", stat="strength") == reason
    assert table.refuses("attack_object", "Mara") == table.refuses("tame", "Mara") == reason
    for action, item in (("enable_item", "torc"), ("disable_item", "ring"), ("use_item", "wand")):
        assert table.refuses(action, "Mara", item=item) == reason
    assert table.refuses("force_item", "Ilo", item="torc", by="Mara") == reason
    table.do("force_item", "Mara", item="torc", by="Ilo")
    table.do("wear_item", "Mara", item="cloak")
    table.do("remove_item", "Mara", item="ring")
    table.do("lose_endurance", "Mara", amount=10)
    table.do("long_rest", "Mara")
    assert table["Mara"].items() >= {"asleep": False, "unconscious": False, "fatigue": 0}.items()


def test_nobody_dies_of_want_unless_the_gm_says_so():
    table = mara(days_dry=30)
    table.do("drink", "Mara")
    assert not table["Mara"].unconscious


def test_the_march_says_who_got_worse_and_what_comes_next():
    table = Table("ether", {"Mara": {"days_dry": 1}, "Ilo": {"stats": {"constitution": 3}}, "Bren": {}})
    table.do("long_rest", "party", each={"Mara": {"water": False}, "Ilo": {"food": False}})
    assert table.told() == [
        "Mara: Days without water 1 → 2, now Parched (−4 to all tests)",
        "Ilo: Days without food 0 → 1",
        "Mara: Next comes Dehydrated (−4 to all tests and lasting fatigue), after 1 more day without water",
        "Ilo: Next comes Hungry (−1 to all tests), after 2 more days without food",
    ]
    assert [line.tone for line in table.report.changes[:2]] == ["bad", "bad"]
