"""Ether's magical items."""

import pytest

from tests.rules.playing import Table


def wearing(**items):
    party = {
        "Ilo": {"stats": {"intelligence": 1}, "items": items, "active_items": {"Oak wand": "Tap it twice."}},
        "Oaf": {},
        "Wolf": {"sapient": False, "stats": {"intelligence": 3}},
    }
    return Table("ether", party)


def worn(table):
    return table["Ilo"]["items"]


def test_from_wearing_to_taking_off():
    table = wearing()
    for action, state in (
        ("wear", "disabled"),
        ("enable", "enabled"),
        ("disable", "disabled"),
        ("remove", None),
    ):
        table.do(f"{action}_item", "Ilo", item="Ring of Ash")
        assert worn(table).get("Ring of Ash") == state


@pytest.mark.parametrize(
    ("action", "state"),
    [
        ("wear_item", "disabled"),
        ("enable_item", "enabled"),
        ("enable_item", "forced"),
        ("disable_item", "disabled"),
        ("disable_item", "forced"),
    ],
)
def test_an_item_in_the_wrong_state_is_refused(action, state):
    assert "ring" in wearing(ring=state).refuses(action, "Ilo", item="ring")


def test_an_item_that_is_not_there_is_refused():
    table = wearing(ring="enabled")
    for action in ("remove_item", "enable_item", "disable_item"):
        assert table.refuses(action, "Ilo", item="Oak wand") == "Ilo is not wearing Oak wand"
    assert "not wearing" in table.refuses("force_item", "Ilo", item="torc", by="Ilo")
    assert "no active item" in table.refuses("use_item", "Ilo", item="ring")


def test_a_fourth_needs_another_to_make_room():
    table = wearing(ring="enabled", cloak="enabled", boots="forced", torc="disabled", belt="disabled")
    assert "only 3" in table.refuses("enable_item", "Ilo", item="torc")
    assert "only 3" in table.refuses("force_item", "Ilo", item="torc", by="Ilo")
    for other in ("boots", "belt", "torc", "hat"):
        assert other in table.refuses("enable_item", "Ilo", item="torc", instead_of=other)
    table.do("enable_item", "Ilo", item="torc", instead_of="ring")
    assert (worn(table)["torc"], worn(table)["ring"]) == ("enabled", "disabled")


def test_instead_of_disables_even_with_room_to_spare():
    table = wearing(ring="enabled", torc="disabled")
    table.do("enable_item", "Ilo", item="torc", instead_of="ring")
    assert worn(table) == {"ring": "disabled", "torc": "enabled"}


def test_three_forced_items_block_any_other_until_one_comes_off():
    table = wearing(ring="enabled", cloak="forced", boots="forced", torc="disabled")
    assert "own place" in table.refuses("force_item", "Ilo", item="ring", by="Ilo", instead_of="ring")
    table.do("force_item", "Ilo", item="ring", by="Ilo")
    assert "forced on already" in table.refuses("force_item", "Ilo", item="ring", by="Ilo")
    assert "forced" in table.refuses("force_item", "Ilo", item="torc", by="Ilo", instead_of="ring")
    table.do("remove_item", "Ilo", item="ring")
    table.do("enable_item", "Ilo", item="torc")
    assert worn(table) == {"cloak": "forced", "boots": "forced", "torc": "enabled"}


@pytest.mark.parametrize(("by", "reason"), [("Oaf", "intelligence 1"), ("Wolf", "not sapient")])
def test_who_cannot_force(by, reason):
    assert reason in wearing(ring="disabled").refuses("force_item", "Ilo", item="ring", by=by)


def test_an_active_item_shows_its_own_rule():
    assert wearing().do("use_item", "Ilo", item="Oak wand") == {"rule": "Tap it twice."}


def test_an_item_carries_a_condition_while_it_is_on():
    table = wearing(ring="disabled")
    assert "not wearing" in table.refuses("add_condition", "Ilo", name="Keen", item="torc")
    table.do("add_condition", "Ilo", name="Keen", modifier=2, tests=["perception"], item="ring")

    def bonus():
        return table.do("test", "Ilo", [10], stat="perception").total - 10

    assert (bonus(), table.badges("Ilo")) == (0, {})
    table.do("enable_item", "Ilo", item="ring")
    table.do("long_rest", "Ilo")
    assert (bonus(), table.badges("Ilo")) == (2, {"Keen": "+2 on perception, while ring is on"})
    table.do("remove_item", "Ilo", item="ring")
    assert (bonus(), table["Ilo"].conditions) == (0, {})
