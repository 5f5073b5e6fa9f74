"""Contests, and damage to a group."""

import pytest

from tests.rules.playing import GAMES, Table


def pair(game, ash=None, foe=None):
    return Table(game, {"Ash": ash or {}, "Foe": {"npc": True} | (foe or {})})


@pytest.mark.parametrize(
    ("game", "stat", "win", "tie", "chance"),
    [
        ("ether", "strength", [11, 10], [10, 10], "19/40"),
        ("dnd6", "brawn", [3, 4, 3, 3], [3, 4, 6, 1], "575/1296"),
        ("double_life", "will", [9, 10], [10, 10], "19/40"),  # a low throw is a high score
    ],
)
def test_the_higher_wins_and_a_tie_goes_to_the_target(game, stat, win, tie, chance):
    table, options = pair(game), {"target": "Foe", "stat": stat, "against_stat": stat}
    assert table.do("contest", "Ash", win, **options).pick("outcome", "chance") == ("success", chance)
    assert table.do("contest", "Ash", tie, **options).outcome == "failure"
    assert "own target" in table.refuses("contest", "Foe", **options)


def test_each_side_makes_a_whole_test():
    table = pair("ether", {"skills": {"stealth": 2}, "fatigue": 1}, {"skills": {"watch": 3}, "days_dry": 1})
    table.do("add_condition", "Foe", name="Drowsy", modifier=-4, tests="perception")
    options = {
        "stat": "dexterity",
        "skill": "stealth",
        "against_stat": "perception",
        "against_skill": "watch",
    }
    assert table.do("contest", "Ash", [18, 5, 8], target="Foe", **options).pick(
        "outcome", "total", "against"
    ) == ("success", 7, 6)


def test_terror_and_helplessness_count_in_a_contest():
    options = {"target": "Foe", "stat": "will", "against_stat": "will"}
    assert (
        pair("dnd6", {"terror": "dread", "sources": ["Foe"]}).wants("contest", "Ash", **options) == "1d6 2d6"
    )
    assert pair("dnd6", foe={"unconscious": True}).wants("contest", "Ash", **options) == "2d6"
    assert pair("dnd6", {"unconscious": True}).refuses("contest", "Ash", **options) == "Ash is unconscious"
    assert pair("dnd6", foe={"wounds": "dead"}).refuses("contest", "Ash", **options) == "Foe is dead"


@pytest.mark.parametrize("game", GAMES)
def test_damage_and_healing_take_every_foe_who_is_present(game):
    table = Table(
        game, {"Ash": {}, "Imp": {"npc": True}, "Orc": {"npc": True}, "Gone": {"npc": True, "away": True}}
    )
    before, damage, healing = table.state.sheets, table.game.damage, table.game.healing
    table.finish(table.begin(damage.action, "foes", **{damage.option: 3}), lambda _: 1)
    assert [name for name in before if table.state.sheets[name] != before[name]] == ["Imp", "Orc"]
    table.do(healing.action, "foes", **{healing.option: 3})
    assert table.state.sheets == before


def test_a_warning_of_death_is_for_the_partys_lives():
    dying = {"wounds": "mortally_wounded"}
    assert pair("dnd6", ash=dying).warning("attack", "Foe", target="Ash") == "This could kill Ash"
    assert pair("dnd6", foe=dying).warning("attack", "Ash", target="Foe") == ""
    table = pair("double_life", {"health": "deaths_door"}, {"health": "deaths_door"})
    assert (table.warning("hurt", "Ash"), table.warning("hurt", "Foe")) == ("This kills Ash", "")
    assert table.warning("attack", "Ash", target="Foe") == "This could kill Ash"
