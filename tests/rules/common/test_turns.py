"""Initiative, delays and second places; and that no change of order costs or gives a turn."""

import random
from collections import Counter

import pytest

from rules.common import turns
from rules.engine import amend
from rules.engine.replay import Replay
from rules.errors import Refusal
from tests.rules.playing import GAMES, Table

every_game = pytest.mark.parametrize("game", GAMES)


def fight(game="ether", **sheets):
    table = Table(game, {"Ash": {}, "Bo": {}, "Cy": {}, "Foe": {"npc": True}} | sheets)
    table.do("start_scene")
    return table


def next_turns(table, count):
    return " ".join("{turn}{round}".format(**table.do("next_turn")) for _ in range(count))


@pytest.mark.parametrize(
    ("game", "quick", "faces", "told"),
    [
        # Fatigue and wounds do not touch a plain throw.
        ("ether", {"stats": {"dexterity": 3}, "fatigue": 3}, [12, 10, 13], "Bo (13), Foe (13), Ash (12)"),
        (
            "dnd6",
            {"stats": {"finesse": 3}, "wounds": "wounded"},
            [1, 1, 1, 1, 1, 2, 1],
            "Bo (3), Foe (3), Ash (2)",
        ),
        ("double_life", {"stats": {"agility": 12}}, [9, 10, 6], "Bo (2), Foe (2), Ash (−1)"),
    ],
)
def test_initiative_follows_each_games_ruling_and_a_tie_keeps_its_seats(game, quick, faces, told):
    table = Table(game, {"Ash": {}, "Bo": quick, "Gone": {"away": True}, "Foe": {"npc": True}})
    assert table.do("initiative", None, faces) == {"order": ["Bo", "Foe", "Ash"], "turn": "Bo", "round": 1}
    assert table.told()[0] == told
    assert next_turns(table, 3) == "Foe1 Ash1 Bo2"


def test_foes_of_one_template_share_a_throw_but_characters_do_not():
    table = Table("ether", {"Imp": {"npc": True}})
    table.do("add", template="wolf", count=2)
    table.do("add", template="adventurer", count=2)
    table.do("rename", "Wolf 2", name="Greymuzzle")
    table.do("copy", "Imp")
    order = table.do("initiative", None, [1, 10, 20, 5]).order
    assert order == ["Adventurer 1", "Wolf 1", "Greymuzzle", "Adventurer 2", "Imp", "Imp 1"]


def test_a_monster_with_two_places_throws_for_each():
    table = Table("ether", {"Wyrm": {"npc": True, "places": 2}, "Ash": {}})
    assert table.do("initiative", None, [4, 18, 9]).order == ["Wyrm", "Ash", "Wyrm"]
    assert next_turns(table, 4) == "Ash1 Wyrm1 Wyrm2 Ash2"


def test_each_keeps_their_own_initiative_when_the_roster_is_amended():
    table = Table("ether", {"Ash": {}, "Bo": {}, "Cy": {}})
    table.do("away", "Ash")
    table.do("rename", "Bo", name="Bodo")
    table.do("initiative", None, [3, 17])
    replay = Replay(table.game, table.history[0][0], [report for _, report in table.history], amend.STRIKE)
    assert replay.attempt.open_throw.thrower() == "Ash"
    replay.attempt.give(20, 10, "script")
    replay.resume()
    assert replay.state.scene.order == ("Cy", "Ash", "Bodo")


@every_game
def test_a_delay_holds_for_one_round(game):
    table = fight(game)
    assert table.do("delay", "Ash", after="Cy").turn == "Bo"
    assert next_turns(table, 5) == "Cy1 Ash1 Foe1 Ash2 Bo2"
    assert table.do("delay", "Bo").turn == "Cy"
    assert [(place.name, place.now, place.next) for place in turns.lineup(table.game, table.state)] == [
        ("Ash", False, False),
        ("Cy", True, False),
        ("Foe", False, True),
        ("Bo", False, False),
    ]
    assert "no turn left" in table.refuses("delay", "Ash")
    assert "no other turn" in table.refuses("delay", "Cy", after="Ash")
    assert table.do("delay", "Bo", after="Cy").turn == "Cy"
    assert next_turns(table, 2) == "Bo2 Foe2"
    assert "Nobody would go before" in table.refuses("delay", "Foe")


def test_a_delayed_turn_starts_and_ends_once():
    table = fight(Bo={"fatigue": 1, "surge_turns": 3})
    table.do("add_condition", "Ash", name="Cowed", until="Bo", turns=2)
    table.do("next_turn")
    table.do("delay", "Bo")
    assert next_turns(table, 3) == "Foe1 Bo1 Ash2"
    assert (table["Bo"].surge_turns, table["Ash"].conditions["Cowed"]["turns"]) == (2, 1)


@every_game
def test_a_second_place_can_be_given_in_mid_fight(game):
    table = fight(game)
    table.do("add_place", "Foe", after="Ash")
    assert next_turns(table, 6) == "Foe1 Bo1 Cy1 Foe1 Ash2 Foe2"
    table.do("rename", "Foe", name="Wyrm")
    assert next_turns(table, 4) == "Bo2 Cy2 Wyrm2 Ash3"


def test_a_player_ends_only_their_own_turn():
    table = fight()
    assert table.game.actions["finish_turn"].for_players and not table.game.actions["next_turn"].for_players
    assert table.refuses("finish_turn", "Bo") == "It is not Bo's turn"
    assert table.do("finish_turn", "Ash").turn == "Bo"


def test_the_end_of_a_scene_offers_to_clear_the_fallen_foes_only():
    table = fight("dnd6", Imp={"npc": True, "wounds": "dead"}, Horse={"npc": True})
    table.do("defeat", ["Foe", "Cy"])
    table.do("end_scene")
    assert [(offer.step.action, offer.step.who) for offer in table.report.offers] == [
        ("remove", ("Foe", "Imp"))
    ]


def test_time_passes_for_a_surge_that_is_passed_over_and_ends_with_the_scene():
    table = fight(Bo={"fatigue": 1, "surge_turns": 5})
    table.do("away", "Bo")
    assert (next_turns(table, 1), table["Bo"].surge_turns) == ("Cy1", 4)
    table.do("end_scene")
    assert table["Bo"].surge_turns == 0


def test_one_who_is_set_back_in_play_joins_the_order():
    table = fight(Cy={"away": True})
    table.do("set", "Cy", away=False)
    assert next_turns(table, 4) == "Bo1 Foe1 Cy1 Ash2"


@pytest.mark.parametrize("seed", range(25))
def test_however_the_order_changes_each_has_one_turn_a_round(seed):
    """One who is there for a whole round ends exactly one turn in it, and nobody ends two."""
    rng, table = random.Random(seed), fight(Di={"away": True}, Ed={})
    ended, absent = Counter(), {(1, "Di")}
    for _ in range(60):
        was, names = table.state.scene, list(table.state.sheets)
        name, do = (
            rng.choice(names),
            rng.choice(["next_turn"] * 4 + ["start_scene", "delay", "away", "rejoin", "rejoin"]),
        )
        options = {
            "start_scene": {"order": rng.sample(names, len(names))},
            "delay": {"after": rng.choice([None, *names])},
        }
        try:
            table.do(do, None if do in ("next_turn", "start_scene") else name, **options.get(do, {}))
        except Refusal:
            continue
        ended[was.round, was.turn] += do == "next_turn"
        now = table.state.scene.round
        absent |= {
            (each, name)
            for name, sheet in table.state.sheets.items()
            if sheet.away
            for each in (was.round, now)
        }
    assert max(ended.values()) == 1
    whole = {
        (each, name) for each in range(1, table.state.scene.round) for name in table.state.sheets
    } - absent
    assert whole and all(ended[each] == 1 for each in whole)
