"""The table's own conditions."""

from fractions import Fraction

import pytest

from rules.errors import Mistake
from tests.rules.playing import GAMES, Table

# Two stats, and an ordinary test's chance without and with a +1.
TESTS = {
    "ether": ("strength", "charisma", "11/20", "3/5"),
    "dnd6": ("brawn", "will", "1/12", "1/2"),
    "double_life": ("strength", "will", "2/5", "9/20"),
}
every_game = pytest.mark.parametrize("game", GAMES)


def trio(game):
    return Table(game, {"Ash": {}, "Bo": {}, "Foe": {"npc": True}})


def chance(table, action, who, **options):
    return table.finish(table.begin(action, who, **options), lambda _: 2).chance


def turns_it_sees(table):
    """Whose turns begin while Ash still has it."""
    seen = []
    while table["Ash"].conditions and len(seen) < 9:
        seen.append(table.state.scene.turn)
        table.do("next_turn")
    return " ".join(seen)


@every_game
def test_it_is_in_the_odds_and_the_reasons_of_the_tests_that_it_touches(game):
    touched, other, plain, better = TESTS[game]
    table = trio(game)
    table.do("add_condition", "Ash", name="Blessed", modifier=1, tests=[touched])
    assert chance(table, "test", "Ash", stat=other) == chance(table, "test", "Bo", stat=touched) == plain
    assert "Blessed" in table.begin("test", "Ash", stat=touched).open_throw.throw.why
    assert chance(table, "test", "Ash", stat=touched) == better
    assert "+ 1 Blessed" in table.told()[0]
    table.do("remove_condition", "party", name="blessed")
    assert chance(table, "test", "Ash", stat=touched) == plain
    assert "no condition" in table.refuses("remove_condition", "Ash", name="Blessed")


@every_game
@pytest.mark.parametrize("tests", [[], ["attack"]])
def test_it_can_touch_attacks(game, tests):
    table = trio(game)
    table.do("add_condition", "Ash", name="Blinded", modifier=-1, tests=tests)
    blinded, sighted = (table.begin("attack", who, target="Foe").open_throw for who in ("Ash", "Bo"))
    assert blinded.shares != sighted.shares
    assert Fraction(chance(table, "attack", "Ash", target="Foe")) < Fraction(
        chance(trio(game), "attack", "Ash", target="Foe")
    )


@pytest.mark.parametrize("game", ["ether", "double_life"])
def test_an_edge_is_one_source_among_others(game):
    table = trio(game)
    table.do("add_condition", "Ash", name="Drunk", edge="disadvantage")
    assert table.wants("test", "Ash", stat="strength") == "2d20"
    table.do("add_condition", "Ash", name="Brave", edge="advantage")
    assert table.wants("test", "Ash", stat="strength") == "1d20"


def test_it_can_touch_a_skill_but_never_a_plain_sum():
    table = trio("dnd6")
    table.do("add_condition", "Ash", name="Nimble", modifier=2, tests=["Lock Picking"])
    table.do("add_condition", "Bo", name="Cursed", modifier=-1)
    assert table.wants("test", "Ash", stat="finesse", skill="lock_picking") == "4d6"
    assert table.wants("hurt", "Bo", damage=1) == table.wants("fear", "Bo", source="x") == "2d6"


def test_a_misspelt_test_is_caught_where_there_are_no_skills():
    with pytest.raises(Mistake, match="did you mean 'strength'"):
        trio("double_life").do("add_condition", "Ash", name="Weak", tests=["strenght"])


@every_game
@pytest.mark.parametrize(
    ("span", "seen"),
    [
        ({"turns": 1}, "Bo Ash"),
        ({"turns": 2}, "Bo Ash Foe Bo Ash"),
        ({"lasts": "next_turn"}, "Bo"),
        ({"until": "Foe"}, "Bo Ash"),
        ({"until": "Bo"}, "Bo Ash Foe"),
        ({"lasts": "rest"}, "Bo Ash Foe Bo Ash Foe Bo Ash Foe"),
    ],
)
def test_it_runs_out_as_turns_pass(game, span, seen):
    table = trio(game)
    table.do("start_scene", order=["Bo", "Ash", "Foe"])
    table.do("add_condition", "Ash", name="Marked", **span)
    assert turns_it_sees(table) == seen


@every_game
@pytest.mark.parametrize("leaving", ["defeat", "away", "remove"])
def test_it_does_not_wait_for_a_turn_that_will_never_come(game, leaving):
    table = trio(game)
    table.do("start_scene", order=["Bo", "Foe", "Ash"])
    table.do("add_condition", "Ash", name="Marked", until="Foe")
    table.do(leaving, "Foe")
    assert turns_it_sees(table) == "Bo"


@every_game
def test_a_rest_ends_all_but_the_lasting(game):
    table = trio(game)
    for name, span in (("Winded", {"turns": 9}), ("Drunk", {"lasts": "rest"}), ("Cursed", {})):
        table.do("add_condition", "party", name=name, **span)
    table.do(table.game.rest.action, "Ash")
    assert (list(table["Ash"].conditions), len(table["Bo"].conditions)) == (["Cursed"], 3)
