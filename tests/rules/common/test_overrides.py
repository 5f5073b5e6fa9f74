"""Corrections to a sheet, and secret rolls."""

import pytest
from msgspec import json

from device.table.story import veiled
from tests.rules.playing import Table, holds


def test_a_mapping_changes_key_by_key_and_null_removes():
    sheet = {"stats": {"strength": 2}, "skills": {"lore": 1, "stealth": 2}, "items": {"Ring": "forced"}}
    table = Table("ether", {"Mara": sheet})
    table.do(
        "set",
        "Mara",
        stats={"charisma": -1},
        skills={"Lore": None, "x": None, "swim": 0},
        items={"Ring": None},
    )
    mara = table["Mara"]
    assert (mara.stats["strength"], mara.stats["charisma"]) == (2, -1)
    assert mara.pick("skills", "items") == ({"stealth": 2, "swim": 0}, {})


def test_no_rule_is_triggered_and_no_default_is_worked_out_again():
    table = Table("ether", {"Mara": {"fatigue": 3, "collapsed": True, "adrenaline_spent": True}})
    table.do("set", "Mara", fatigue=0, days_dry=4, max_endurance=20, skills={"battle_sense": 2})
    wanted = {"fatigue": 0, "collapsed": True, "adrenaline_spent": True, "endurance": 10, "battle_dice": 0}
    assert table["Mara"].pick(*wanted, "unconscious") == (*wanted.values(), True)


def test_the_dead_can_be_corrected_and_a_list_is_replaced():
    table = Table("dnd6", {"Oda": {"terror": "sudden_death", "sources": ["a", "b"]}})
    table.do("set", "Oda", terror="unafraid", sources=["c"], kind="sentinel")
    assert table["Oda"].pick("terror", "sources", "scale") == ("unafraid", ["c"], 0)


@pytest.mark.parametrize(
    ("game", "options", "dice"),
    [
        ("ether", "{stat: strength, difficulty: 17}", "[3]"),
        ("dnd6", "{stat: will, tn: 17}", "[3, 3]"),
        ("double-life", "{stat: will, difficulty: difficult}", "[3]"),
    ],
)
def test_a_secret_roll_stays_secret_through_undo_and_amendment(game, options, dice):
    test = f"{{do: test, who: Ash, with: {options}, dice: {dice}}}"
    _, *hidden, _, shown = holds(f"""
        game: {game}
        party: {{Ash: }}
        steps:
          - do: secret
          - {test}
          - do: undo
          - do: redo
          - {{do: amend, with: {{face: 1}}}}
          - do: secret
          - {test}
    """)
    for step in hidden:
        known = veiled(step.game, step.report)
        assert (known.headline, known.result, known.reasons, known.faces) == ("Secret", {}, (), ())
        assert b"17" not in json.encode(known) and b"difficult" not in json.encode(known)
    assert veiled(shown.game, shown.report) == shown.report
