"""The table's own conditions."""

from fractions import Fraction

import pytest

from rules.common.condition_actions import due
from rules.engine.last_choices import chosen
from rules.engine.play import Play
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


@every_game
@pytest.mark.parametrize(
    ("span", "seen"),
    [
        ({"turns": 1}, "Ash Bo Foe Ash"),
        ({"turns": 2}, "Ash Bo Foe Ash Bo Foe Ash"),
        ({"lasts": "next_turn"}, "Ash Bo Foe"),
        ({"until": "Bo", "turns": 2}, "Ash Bo Foe Ash"),
        ({"until": "Bo", "lasts": "turns"}, "Ash Bo"),
    ],
)
@pytest.mark.parametrize("by_hand", [False, True])
def test_the_turn_under_way_is_not_counted(game, span, seen, by_hand):
    table = trio(game)
    table.do("start_scene")
    if by_hand:
        table.do("set", "Ash", conditions={"Marked": span})
    else:
        table.do("add_condition", "Ash", name="Marked", **span)
    assert turns_it_sees(table) == seen


def test_its_line_says_when_it_will_end():
    table, told = trio("ether"), []
    table.do("start_scene", order=["Ash", "Bo"])
    table.do("add_condition", "Ash", name="Marked", turns=2)
    while table["Ash"].conditions:
        told.append(table.badges("Ash")["Marked"])
        table.do("next_turn")
    assert told == [
        *["for their next 2 turns"] * 2,
        "for this turn and 1 more",
        "until the end of their next turn",
        "until the end of this turn",
    ]


def test_turns_typed_into_the_sheet_editor_count():
    table = trio("ether")
    table.do("add_condition", "Ash", name="Marked")
    table.do("set", "Ash", conditions={"Marked": table["Ash"].conditions["Marked"] | {"turns": 1}})
    blank = table.game.sheet.fields["conditions"].kind.values.defaults()
    table.do("set", "Bo", conditions={"Marked": blank | {"turns": 1}})
    assert table.badges("Ash") == table.badges("Bo") == {"Marked": "until the end of their next turn"}


def test_time_passes_once_a_round_for_one_outside_the_order():
    table = trio("ether")
    table.do("start_scene", order=["Ash", "Bo"])
    table.do("add_condition", "Ash", name="Hexed", until="Foe")
    assert turns_it_sees(table) == "Ash Bo"


def test_of_two_doses_the_stronger_counts_for_as_long_as_it_runs():
    table = trio("ether")
    table.do("start_scene", order=["Bo", "Ash"])
    for dose in ({"modifier": -1}, {"modifier": -3, "turns": 1}, {"modifier": -1}):
        table.do("add_condition", "Ash", name="poisoned" if table["Ash"].conditions else "Poisoned", **dose)
    totals = []
    for _ in range(3):
        totals.append((table.do("test", "Ash", [10], stat="strength").total, len(table["Ash"].conditions)))
        table.do("next_turn")
    assert totals == [(7, 2), (7, 2), (9, 1)]
    table.do("add_condition", "Ash", name="Poisoned", modifier=-2)
    table.do("remove_condition", "Ash", name="Poisoned")
    assert not table["Ash"].conditions


def test_its_name_alone_brings_back_its_terms():
    table = trio("ether")
    table.do("add_condition", "Ash", name="Blessed", modifier=2, turns=3)
    table.do("add_condition", "Bo", name="blessed")
    assert table.badges("Bo") == table.badges("Ash") == {"Blessed": "+2 on all tests, for their next 3 turns"}
    form = chosen(
        Play(table.game, table.state), table.game.actions["add_condition"], {"name": "Blessed"}, "turns", 1
    )
    assert form == {"name": "Blessed", "modifier": 2, "turns": 1}
    table.do("add_condition", "Foe", name="Blessed", modifier=1)
    assert table.badges("Foe") == {"Blessed": "+1 on all tests, until removed"}


@every_game
def test_a_turn_offers_its_damage_and_its_test_once(game):
    table, stat = trio(game), TESTS[game][0]
    table.do("start_scene", order=["Bo", "Ash"])
    table.do("add_condition", "Ash", name="Burning", damage="3", ends_on=stat)
    table.do("next_turn")
    assert [offer.step.action for offer in table.report.offers] == ["suffer", "shake_off"]
    unhurt = table.game.distress(table.state.sheets["Ash"])
    assert table.finish(table.begin("suffer", "Ash"), lambda _: 1).damage == 3
    assert table.game.distress(table.state.sheets["Ash"]) > unhurt
    assert [offer.step.action for offer in due(Play(table.game, table.state), "Ash")] == ["shake_off"]
    table.do(table.game.healing.action, "Ash", **{table.game.healing.option: 3})
    ended = []
    for lucky in (False, True):
        high = lucky != (game == "double_life")
        ended.append(
            table.finish(
                table.begin("shake_off", "Ash"), lambda due, high=high: due.sides if high else 1
            ).ended
        )
    assert (ended, table["Ash"].conditions) == ([False, True], {})
    assert "no condition that does damage" in table.refuses("suffer", "Ash")


def test_the_stronger_dose_does_the_damage_and_the_test_has_its_own_difficulty():
    table = trio("ether")
    table.do("add_condition", "Ash", name="Venom", damage="1d4", ends_on="constitution", difficulty=15)
    table.do("add_condition", "Ash", name="Venom", damage="2d6")
    assert table.wants("suffer", "Ash") == "2d6"
    assert not table.do("shake_off", "Ash", [14]).ended
    assert table.do("shake_off", "Ash", [15]).ended
    assert table.badges("Ash") == {"Venom": "2d6 damage a turn, until removed"}


def test_a_condition_and_a_weapon_stored_by_the_first_release_read_whole():
    table = trio("ether")
    old = {
        "modifier": -1,
        "edge": "none",
        "tests": [],
        "lasts": "removed",
        "turns": 1,
        "until": None,
        "item": None,
    }
    stored = table["Ash"] | {
        "conditions": {"Hex": old},
        "weapons": {"Axe": {"damage": "1d8", "bludgeoning": False, "ranged": False}},
    }
    table.state.sheets["Ash"] = table.game.build(stored)
    assert table.badges("Ash") == {"Hex": "−1 on all tests, until removed"}
    table.do("set", "Ash", weapons={"Axe": {"stat": "charisma"}}, conditions={"Hex": {"modifier": -2}})
    assert table.do("attack", "Ash", [10], target="Foe", weapon="Axe").total == 8
    assert table.badges("Ash") == {"Hex": "−2 on all tests, until removed"}
