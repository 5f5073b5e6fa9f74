"""What every scenario can rely on: groups, dice, answers, expectations, undo and redo."""

import pytest

from device.errors import Problem
from tests.rules.playing import GAMES, Table, holds, played

ETHER = """
    game: ether
    party: {Mara: {}, Ilo: {asleep: true}, Bren: {}, Wolf: {npc: true}}
    steps:
"""


def steps(*lines):
    return ETHER + "".join(f"      - {line}\n" for line in lines)


def test_the_party_is_everyone_but_the_npcs_and_a_list_has_its_own_order():
    table = Table("ether", {"Mara": {}, "Wolf": {"npc": True}, "Bren": {}})
    assert table.do("test", "party", [1, 2], stat="strength").total == 2
    assert list(table.report.results) == ["Mara", "Bren"]
    table.do("test", ["Wolf", "Mara"], [3, 4], stat="strength")
    assert {name: result["total"] for name, result in table.report.results.items()} == {"Wolf": 3, "Mara": 4}


def test_the_refused_are_passed_over_and_the_result_is_the_last_of_the_others():
    holds(
        steps(
            "{do: test, who: [Mara, Ilo], with: {stat: strength}, dice: [7], expect: {total: 7}}",
            "{do: test, who: [Ilo], with: {stat: strength}, dice: [99, x], expect: {refused: true}}",
        )
    )


def test_each_finishes_before_the_next_begins():
    table = Table(
        "double_life", {"Pim": {"energy": "exhausted"}, "Grum": {"energy": "exhausted", "die": "3d6"}}
    )
    table.do("drain", "party", [9, 1, 1, 1], say={"stay_conscious": True, "never_asked": True})
    assert (table["Pim"].energy, table["Grum"].health) == ("unconscious", "high")


@pytest.mark.parametrize(
    ("game", "action", "options", "faces", "headline"),
    [
        ("ether", "test", {"stat": "perception"}, [10, 9], "1 of 2 succeed"),
        ("dnd6", "test", {"stat": "brain"}, [6, 6, 6, 5], "2 of 2 succeed"),
        ("dnd6", "fear", {"source": "Wraith"}, [6, 6, 6, 5], "1 of 2 hold firm"),
        ("double_life", "test", {"stat": "perception"}, [9, 9], "0 of 2 succeed"),
    ],
)
def test_a_group_test_ends_with_everybodys_result(game, action, options, faces, headline):
    table = Table(game, {"Ash": {}, "Bo": {}})
    table.do(action, "party", faces, **options)
    assert (table.report.headline, [line.lead for line in table.report.reasons]) == (headline, ["Ash", "Bo"])


@pytest.mark.parametrize(("game", "action"), [("ether", "long_rest"), ("double_life", "sleep")])
def test_the_day_turns_once_however_the_party_takes_its_night(game, action):
    table = Table(game, {"Ash": {}, "Bo": {}, "Foe": {"npc": True}})
    days = []
    for who in ("party", "Ash", "Bo", "Foe", "Foe", "party"):
        table.do(action, who)
        days.append(table.state.day)
    assert days == [2, 3, 3, 3, 3, 4]


def test_the_march_can_differ_for_each():
    table = Table("double_life", {name: {"energy": "exhausted"} for name in ("Ash", "Bo", "Cy", "Di")})
    table.do("away", "Di")
    table.do("sleep", "party", hours=4, each={"Bo": {"meal": False}, "Cy": {"hours": 8}, "Di": {"hours": 8}})
    assert [table[name].energy for name in table.state.sheets] == ["high", "low", "full", "exhausted"]


@pytest.mark.parametrize("game", GAMES)
def test_an_empty_party_is_refused(game):
    table = Table(game, {"Foe": {"npc": True}})
    assert "Nobody" in table.refuses(table.game.rest.action, "party")


def test_undo_and_redo_take_whole_actions():
    holds(
        steps(
            "{do: undo, expect: {refused: true}}",
            "{do: tire, who: party}",
            "{do: roll, with: {dice: 1d6}, dice: [3]}",
            "{do: wake, who: Mara}",
            "{do: adrenaline, who: Wolf, expect: {refused: true}}",
            "{do: redo, expect: {refused: true}}",
            "{do: undo, expect: {Mara.fatigue: 1}}",
            "{do: undo, expect: {Mara.fatigue: 1}}",
            "{do: undo, expect: {Mara.fatigue: 0, Bren.fatigue: 0}}",
            "{do: adrenaline, who: Mara, expect: {refused: true}}",
            "{do: redo, expect: {Mara.fatigue: 1, Bren.fatigue: 1}}",
            "{do: adrenaline, who: Mara, dice: [7]}",
            "{do: redo, expect: {refused: true}}",
            "{do: undo, expect: {Mara.surge_turns: 0}}",
            "{do: redo, dice: [], expect: {Mara.surge_turns: 7}}",
        )
    )


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{do: tset, who: Mara}", "did you mean 'test'"),
        ("{do: tire, who: Marra}", "did you mean 'Mara'"),
        ("{do: tire}", "needs 'who'"),
        ("{do: tire, who: [Mara, Mara]}", "twice"),
        ("{do: adrenaline, who: party}", "not a group action"),
        ("{do: test, who: Mara}", "'stat' is missing"),
        ("{do: nap, who: Mara, with: {hour: 3}}", "did you mean 'hours'"),
        ("{do: nap, who: Mara, with: {hours: 0}}", "from 1 to 24"),
        ("{do: long_rest, who: Mara, with: {hours: 25}}", "from 0 to 24"),
        ("{do: lose_endurance, who: Mara, with: {amount: 0}}", "out of range"),
        ("{do: long_rest, who: Mara, with: {food: 2}}", "true or false"),
        ("{do: long_rest, who: party, each: {Wolf: {hours: 1}}}", "unknown name 'Wolf'"),
        ("{do: test, who: Mara, with: {stat: strength}, dice: []}", "too few"),
        ("{do: test, who: Mara, with: {stat: strength}, dice: [1, 2, 3]}", "too many"),
        ("{do: test, who: Mara, with: {stat: strength}, dice: [21]}", "cannot show 21"),
        ("{do: roll, with: {dice: 1d10}, dice: [0]}", "cannot show 0"),
        ("{do: tire, who: Mara, dice: [1]}", "too many"),
        ("{do: tire, who: Mara, expect: {Mara.fatige: 1}}", "did you mean 'fatigue'"),
    ],
)
def test_an_error_names_its_line_and_its_cause(step, cause):
    with pytest.raises(Problem, match=f"^evening.yaml:6: .*{cause}"):
        played(steps("{do: tire, who: Mara}", step))


@pytest.mark.parametrize(
    ("step", "failure"),
    [
        ("{do: tire, who: Mara, expect: {Mara.fatigue: 9}}", "but it is 1"),
        ("{do: tire, who: Mara, expect: {refused: true}}", "went ahead"),
        ("{do: tame, who: Ilo, expect: {total: 3}}", "refused: Ilo is asleep"),
        ("{do: tame, who: Ilo, expect: {}}", "refused: Ilo is asleep"),
        ("{do: tame, who: Ilo, expect: {refused: true, total: 3}}", "but it is null"),
        ("{do: tire, who: Mara, expect: {Mara.conditions.Lame.tests: [attack]}}", "but it is null"),
    ],
)
def test_an_expectation_that_does_not_hold(step, failure):
    ((told,),) = (each.failures for each in played(steps(step)))
    assert failure in told
