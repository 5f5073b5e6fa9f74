"""Counters, clocks, notes and saved rolls."""

import pytest
from msgspec import json

from rules.common import counters
from rules.engine.changes import changes
from rules.engine.play import Play
from rules.errors import Mistake
from tests.rules.playing import GAMES, Table

every_game = pytest.mark.parametrize("game", GAMES)


def camp(game="ether"):
    return Table(game, {"Ash": {}, "Bo": {}, "Foe": {"npc": True}})


@every_game
def test_a_counter_stays_within_its_limits_under_any_spelling(game):
    table = camp(game)
    assert table.do("count", "Ash", name="Hunter’s arrows", to=30, most=20) == {"value": 20, "full": True}
    assert table.do("count", "Ash", name="hunter's Arrows", by=-20) == {"value": 0, "full": False}
    assert "more than the 0" in table.refuses("count", "Ash", name="Hunter’s arrows", by=-1)
    assert table["Ash"].counters == {"Hunter’s arrows": 0}
    with pytest.raises(Mistake, match="above its most"):
        table.do("set", "Ash", counters={"Hunter’s arrows": 21})
    assert table.do("count", "Ash", name="Hunter’s arrows", to=30, most=0).value == 30


def test_one_who_cannot_pay_is_passed_over_and_an_empty_group_is_not_the_table():
    table = camp()
    table.do("count", "Ash", name="Gold", to=5)
    table.do("count", "party", name="Gold", by=-2)
    assert (table["Ash"].counters, table["Bo"].counters) == ({"Gold": 3}, {})
    table.do("defeat", "Foe")
    assert table.refuses("count", "foes", name="Gold") == "No foe is here"


@every_game
def test_refills_come_with_a_rest_or_the_end_of_a_scene(game):
    table = camp(game)
    for who in ("party", None):
        table.do("count", who, name="Spells", to=3, refills="rest")
        table.do("count", who, name="Spells", by=-2)
    table.do("count", "Bo", name="Feint", to=0, most=1, refills="scene")
    table.do(table.game.rest.action, "Foe")
    assert table.state.counters["Spells"]["value"] == 1
    table.do(table.game.rest.action, "Ash")
    assert (table["Ash"].counters, table["Bo"].counters) == ({"Spells": 3}, {"Spells": 1, "Feint": 0})
    assert table.state.counters["Spells"]["value"] == 3
    table.do("start_scene")
    table.do("end_scene")
    assert table["Bo"].counters == {"Spells": 1, "Feint": 1}


def test_one_press_ticks_a_clock_and_spends_anything_else():
    table = camp()
    table.do("count", name="Alarm", most=6)
    table.do("count", name="Gold", to=80)
    table.do("count", "Ash", name="Arrows", to=8, most=8)
    steps = [
        counters.usual_step(table.state, *each) for each in (("", "Alarm"), ("", "Gold"), ("Ash", "Arrows"))
    ]
    assert [step.options["by"] for step in steps] == [1, -1, -1]
    assert [each.clock for each in counters.shown(table.state)] == [True, False]


def shared(table):
    """All that the last action would put on the shared screen, and all that undoing it would."""
    before, report = table.history[-1]
    assert report.gm_only
    undone = changes(table.game, table.state, before, corrections=True)
    return json.encode([report.title, report.headline, report.changes, undone]).decode()


def test_a_secret_clock_is_never_named_outside_the_gms_lines():
    table = camp()
    for options in ({"most": 2, "secret": True}, {}):
        table.do("count", name="Treachery", **options)
        assert "Treachery" not in shared(table)
    assert table.told() == ["Treachery 2 of 2: full"]
    assert "Treachery" not in table.refuses("count", name="Treachery", by=-3)
    assert "Treachery" not in table.game.actions["count"].options.fields["name"].suggest(
        Play(table.game, table.state)
    )
    assert (counters.shown(table.state), len(counters.shown(table.state, gm=True))) == ([], 1)
    table.do("forget_counter", name="treachery")
    assert "Treachery" not in shared(table) and not table.state.counters
    assert "Only the table's" in table.refuses("count", "Ash", name="Guilt", secret=True)


def test_notes_go_to_the_story_a_sheet_or_the_table():
    table = camp()
    before = table.state
    table.do("note", text="They owe the widow 84")
    assert (table.state, table.told(), table.report.gm_only) == (before, ["They owe the widow 84"], False)
    table.do("note", text="The ford is out", keep=True)
    table.do("note", "party", text="Marked, by the cult")
    table.do("note", "Bo", text="Is the traitor", secret=True)
    assert "traitor" not in shared(table)
    table.do("set", "Bo", gm_notes=["Was the traitor"])
    assert "traitor" not in shared(table)
    assert (table.state.notes, *table["Bo"].pick("notes", "gm_notes")) == (
        ("The ford is out",),
        ["Marked, by the cult"],
        ["Was the traitor"],
    )
    table.do("erase_note", "Bo", number=1)
    assert (table["Bo"].notes, table.refuses("erase_note", "Bo", number=1)) == ([], "Bo has no note 1")


def test_a_saved_roll_is_ones_own_or_else_the_tables():
    table = camp()
    assert table.refuses("roll_saved", name="Fireball") == "No roll has been saved"
    table.do("save_roll", name="Fireball", dice="2d6")
    table.do("save_roll", "Ash", name="fireball", dice="3d6+1")
    assert table.do("roll_saved", "Ash", [1, 2, 3], name="FIREBALL").total == 7
    assert table.do("roll_saved", "Bo", [1, 2], name="fireball").total == 3
    assert "did you mean 'Fireball'" in table.refuses("roll_saved", name="firebal")
    table.do("forget_roll", "Ash", name="Fireball")
    assert table.wants("roll_saved", "Ash", name="Fireball") == "2d6"
