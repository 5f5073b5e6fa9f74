"""Ether's fatigue, endurance, adrenaline and rests."""

import pytest

from tests.rules.playing import Table


def mara(**sheet):
    return Table("ether", {"Mara": sheet})


def after(action, sheet, *faces, **options):
    table = mara(**sheet)
    table.do(action, "Mara", faces, **options)
    return table["Mara"]


@pytest.mark.parametrize(("was", "now"), [(0, (1, False)), (2, (3, False)), (3, (3, True))])
def test_a_level_gained_at_3_is_a_collapse(was, now):
    assert after("tire", {"fatigue": was}).pick("fatigue", "collapsed") == now


def test_levels_and_collapse_are_recorded_during_a_surge():
    assert after("tire", {"fatigue": 3, "surge_turns": 2}).collapsed


@pytest.mark.parametrize(
    ("most", "amount", "now"),
    [(9, 8, (1, 0)), (9, 9, (4, 1)), (9, 90, (4, 1)), (10, 10, (5, 1)), (1, 1, (1, 1))],
)
def test_running_out_of_endurance(most, amount, now):
    assert after("lose_endurance", {"max_endurance": most}, amount=amount).pick("endurance", "fatigue") == now


@pytest.mark.parametrize(("amount", "now"), [(3, 9), (4, 10), (5, 10)])
def test_endurance_returns_up_to_the_maximum(amount, now):
    assert after("regain_endurance", {"endurance": 6}, amount=amount).endurance == now


def test_adrenaline_wakes_and_lasts_a_d10_of_turns():
    table = mara(fatigue=3, asleep=True)
    assert table.wants("adrenaline", "Mara") == "1d10"
    assert table.do("adrenaline", "Mara", [2]) == {"turns": 2}
    assert table["Mara"].pick("surge_turns", "adrenaline_spent", "asleep") == (2, True, False)
    for left in (1, 0, 0):
        table.do("end_turn", "Mara")
        assert table["Mara"].surge_turns == left


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        ({}, "not fatigued"),
        ({"fatigue": 1, "adrenaline_spent": True}, "spent"),
        ({"fatigue": 1, "days_dry": 4}, "unconscious"),
    ],
)
def test_adrenaline_refusals(sheet, reason):
    assert reason in mara(**sheet).refuses("adrenaline", "Mara")


@pytest.mark.parametrize(
    ("sheet", "asleep"),
    [({"fatigue": 2}, False), ({"fatigue": 3}, True), ({"fatigue": 3, "surge_turns": 1}, False)],
)
def test_a_calm_place(sheet, asleep):
    assert after("calm_place", sheet).asleep is asleep


def test_waking():
    assert after("wake", {"fatigue": 3, "asleep": True}).pick("asleep", "fatigue") == (False, 3)


def test_a_short_rest_ends_the_surge_before_the_calm_takes_hold():
    sheet = after("short_rest", {"max_endurance": 9, "endurance": 2, "fatigue": 3, "surge_turns": 5})
    assert sheet.pick("endurance", "surge_turns", "asleep", "fatigue") == (6, 0, True, 3)
    assert after("short_rest", {"endurance": 8}).endurance == 10


@pytest.mark.parametrize("action", ["nap", "long_rest"])
@pytest.mark.parametrize(("hours", "fatigue"), [(1, 3), (3, 3), (4, 2), (7, 2), (8, 1), (24, 1)])
def test_sleep_by_the_hour(action, hours, fatigue):
    worn = {
        "fatigue": 3,
        "collapsed": True,
        "asleep": True,
        "surge_turns": 4,
        "endurance": 1,
        "battle_dice": 0,
    }
    sheet = after(action, worn | {"skills": {"battle_sense": 2}}, hours=hours)
    assert sheet.pick("fatigue", "collapsed", "asleep", "surge_turns") == (fatigue, fatigue == 3, False, 0)
    assert sheet.pick("endurance", "battle_dice") == ((10, 2) if hours >= 8 else (1, 0))


def test_a_nap_is_4_hours_within_the_day_and_a_long_rest_8():
    table = mara(fatigue=3, days_dry=1, ate_today=True)
    assert [table.game.actions[each].options.defaults()["hours"] for each in ("nap", "long_rest")] == [4, 8]
    table.do("nap", "Mara")
    assert (*table["Mara"].pick("fatigue", "days_dry", "ate_today"), table.state.day) == (2, 1, True, 1)
    table.do("long_rest", "Mara")
    assert (*table["Mara"].pick("fatigue", "days_dry", "ate_today"), table.state.day) == (0, 0, False, 2)


@pytest.mark.parametrize(("was", "now"), [(0, (1, False)), (3, (3, True))])
def test_a_night_without_sleep(was, now):
    assert after("long_rest", {"fatigue": was}, hours=0).pick("fatigue", "collapsed") == now


@pytest.mark.parametrize(("skill", "dice"), [(2, 2), (-1, 0)])
def test_battle_dice_do_not_pile_up(skill, dice):
    assert after("long_rest", {"skills": {"battle_sense": skill}, "battle_dice": 5}).battle_dice == dice


@pytest.mark.parametrize(("fatigue", "spent"), [(3, True), (2, False)])
def test_adrenaline_returns_only_at_fatigue_0(fatigue, spent):
    assert after("long_rest", {"fatigue": fatigue, "adrenaline_spent": True}).adrenaline_spent is spent


def test_both_marks_clear_even_if_the_same_night_adds_a_level():
    sheet = after("long_rest", {"fatigue": 2, "adrenaline_spent": True, "days_dry": 2}, water=False)
    assert sheet.pick("fatigue", "adrenaline_spent") == (1, False)
    sheet = after("long_rest", {"fatigue": 3, "collapsed": True, "days_dry": 2}, water=False, hours=4)
    assert sheet.pick("fatigue", "collapsed") == (3, False)
