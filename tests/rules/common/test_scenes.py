import pytest

from rules.engine.last_choices import recalled
from rules.engine.play import Play
from tests.rules.playing import GAMES, Table

every_game = pytest.mark.parametrize("game", GAMES)


def fight(game, **sheets):
    table = Table(game, {"Ash": {}, "Foe": {"npc": True}, "Bo": {}} | sheets)
    table.do("start_scene")
    return table


def turns(table, count):
    return " ".join("{turn}{round}".format(**table.do("next_turn")) for _ in range(count))


@every_game
def test_turns_go_round(game):
    table = Table(game, {"Ash": {}, "Foe": {"npc": True}, "Bo": {}})
    assert table.refuses("next_turn") == table.refuses("end_scene") == "No turn order is set"
    assert table.do("start_scene", order=["Foe", "Ash"]) == {"turn": "Foe", "round": 1}
    assert turns(table, 3) == "Ash1 Foe2 Ash2"
    assert table.do("start_scene", order=["Ash", "Bo", "Foe"]) == {"turn": "Ash", "round": 2}
    assert turns(table, 3) == "Bo2 Ash3 Bo3"  # Foe has had this round's turn
    table.do("end_scene")
    assert table.state.scene is None


@every_game
@pytest.mark.parametrize("leaving", ["away", "defeat", "remove"])
@pytest.mark.parametrize(("who", "rest"), [("Ash", "Foe1 Bo1 Foe2"), ("Foe", "Bo1 Ash2 Bo2")])
def test_those_who_leave_lose_their_turns(game, leaving, who, rest):
    table = fight(game)
    table.do(leaving, who)
    assert turns(table, 3) == rest


@every_game
def test_a_newcomer_goes_last_and_an_empty_field_is_refused(game):
    table = fight(game)
    table.do("add", template="adventurer", name="Cy")
    assert turns(table, 4) == "Foe1 Bo1 Cy1 Ash2"
    table.do("defeat", list(table.state.sheets))
    assert "Nobody" in table.refuses("next_turn")


@pytest.mark.parametrize(
    ("game", "dead"), [("dnd6", {"wounds": "dead"}), ("double_life", {"health": "dead"})]
)
def test_the_dead_are_passed_over(game, dead):
    assert turns(fight(game, Foe=dead), 2) == "Bo1 Ash2"


def test_a_surge_runs_out_with_ones_own_turns():
    table = fight("ether", Ash={"fatigue": 1, "surge_turns": 2})
    left = []
    for _ in range(4):
        table.do("next_turn")
        left.append(table["Ash"].surge_turns)
    assert left == [1, 1, 1, 0]


def test_a_stun_lasts_through_ones_next_turn_and_a_dash_until_it():
    table = fight("dnd6", Ash={"riding": "Boar"}, Foe={"wounds": "stunned"}, Boar={"kind": "mount"})
    table.do("dash", "Ash")
    seen = []
    for _ in range(3):
        seen.append((table.do("next_turn").turn, table["Foe"].wounds, table["Ash"].dashed))
    assert seen == [("Foe", "stunned", True), ("Bo", "unharmed", True), ("Ash", "unharmed", False)]


def test_a_mount_shares_its_riders_turn():
    table = fight("dnd6", Ash={"riding": "Boar"}, Boar={"kind": "mount", "wounds": "stunned"})
    assert (turns(table, 3), table["Boar"].wounds) == ("Foe1 Bo1 Ash2", "unharmed")
    table.do("dismount", "Ash")
    assert turns(table, 3) == "Foe2 Bo2 Boar2"


def test_no_dash_or_stun_waits_for_the_next_fight():
    table = fight("dnd6", Ash={"riding": "Boar"}, Bo={"wounds": "stunned"}, Boar={"kind": "mount"})
    table.do("dash", "Ash")
    table.do("end_scene")
    assert (table["Ash"].dashed, table["Bo"].wounds) == (False, "unharmed")


@every_game
def test_the_last_action_and_target_are_remembered_while_the_target_stands(game):
    table = fight(game)

    def remembered():
        return recalled(Play(table.game, table.state, "Ash"), table.game.actions["attack"], ("Ash",))

    table.finish(table.begin("attack", "Ash", target="Foe"), lambda _: 2)
    assert (table.state.last_choices["Ash"].last, remembered()) == ("attack", {"target": "Foe"})
    table.do("rename", "Foe", name="Grub")
    assert remembered() == {"target": "Grub"}
    table.do("defeat", "Grub")
    assert remembered() == {}


def test_a_repeat_never_spends_a_resource():
    table = fight("ether", Ash={"skills": {"battle_sense": 2}})
    table.do("test", "Ash", [1, 2], stat="strength", skill="athletics", difficulty=15, battle_sense=True)
    play = Play(table.game, table.state, "Ash")
    assert recalled(play, table.game.actions["test"], ("Ash",)) == {"stat": "strength", "skill": "athletics"}
