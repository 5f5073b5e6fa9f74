"""Double-Life's Fate, Luck, Moral and experience."""

import pytest

from tests.rules.playing import Table


def pim(**sheet):
    return Table("double_life", {"Pim": sheet})


@pytest.mark.parametrize(("face", "favoured"), [(1, True), (60, True), (61, False), (100, False)])
def test_fate_is_thrown_once_a_day(face, favoured):
    table = pim(luck=60)
    table.do("fate", "Pim", [face])
    assert table["Pim"].pick("favoured", "luck") == (favoured, 60)
    assert "thrown today" in table.refuses("fate", "Pim")
    table.do("sleep", "Pim")
    assert table.wants("fate", "Pim") == "1d100"


@pytest.mark.parametrize(
    ("action", "amount", "luck"),
    [("boon", None, 51), ("boon", 0, 50), ("boon", 26, 75), ("curse", None, 49), ("curse", 26, 25)],
)
def test_luck_stays_within_25_and_75(action, amount, luck):
    table = pim()
    table.do(action, "Pim", amount=amount)
    assert table["Pim"].luck == luck


@pytest.mark.parametrize(("change", "moral"), [(7, 57), (-7, 43), (51, 100), (-51, 0)])
def test_moral_stays_in_range(change, moral):
    table = pim()
    table.do("moral", "Pim", change=change)
    assert table["Pim"].moral == moral


@pytest.mark.parametrize(
    ("xp", "bonus"),
    [(0, 0), (1, 1), (2, 1), (3, 2), (5, 2), (6, 3), (9, 3), (10, 4), (5049, 99), (5050, 100)],
)
def test_bonus_n_takes_the_nth_triangle_of_xp(xp, bonus):
    assert pim(xp={"focus": xp})["Pim"]["values"]["focus"] == 8 + bonus


def test_training_takes_just_what_the_next_point_lacks():
    table = pim(xp={"will": 4}, free_xp=1)
    assert table.refuses("train", "Pim", stat="will") == "The next point of Will takes 2 xp; Pim has 1"
    table.do("gain_xp", "party", amount=5)
    assert [table.do("train", "Pim", stat="will").cost for _ in range(2)] == [2, 4]
    sheet = table["Pim"]
    assert (sheet.free_xp, sheet.xp["will"], sheet.stats["will"], sheet["values"]["will"]) == (0, 10, 8, 12)
