from fractions import Fraction

import icepool
import pytest

from device.table import dice_tally
from device.table.commands import Give, RollForMe, Typed
from device.table.viewer import GM_PHONE
from rules.dice.faces import FATE, Face
from rules.engine.report import Report, Step


@pytest.mark.parametrize(("faces", "throws"), [(2, 9), (3, 4), (6, 1), (6, 30), (20, 2), (20, 17), (20, 101)])
def test_the_range_is_the_narrowest_that_fair_dice_leave_once_in_twenty(faces, throws):
    least = dice_tally.least_usual_sum(faces, throws)
    total = throws @ (icepool.d(faces) - 1)
    assert total.probability("<", least) <= Fraction(1, 40) < total.probability("<=", least)


def tally(at, sides, values):
    faces = tuple(Face(sides, value, "keypad") for value in values)
    (found,) = dice_tally.tallies(at.table.state, [Report(Step("test", ("Mara",)), "", "", faces=faces)])
    return found


def test_the_verdict_waits_for_enough_throws(at):
    assert "Too few" in tally(at, 20, [20] * 9).verdict
    assert "Unusually high" in tally(at, 20, [20] * 10).verdict
    assert "Unusually low" in tally(at, FATE, [-1] * 12).verdict
    assert tally(at, 20, range(1, 21)).verdict == "Nothing unusual"


def test_a_large_die_is_shown_in_runs_of_faces(at):
    bars = tally(at, 100, [1, 10, 11, 100]).bars
    assert [(bar.label, bar.count, bar.fair) for bar in (bars[0], bars[-1])] == [
        ("1–10", 2, 0.4),
        ("91–100", 1, 0.4),
    ]


def test_sums_box_rolls_foes_and_what_was_undone_are_not_counted(at):
    at.play("save_roll", "Mara", name="Bow", dice="2d6")
    for reply in (Give((Typed(6, 7, 2),)), RollForMe(), Give((Typed(6, 2), Typed(6, 6)))):
        at.play("roll_saved", "Mara", name="Bow")
        at.host.do(reply, GM_PHONE)
    for who in ("Wolf", "Oda"):
        at.play("test", who, stat="strength")
        at.give(5, source="keypad")
    at.table.undo()
    (found,) = at.view().recap(at.table.save).dice
    assert (found.player, [bar.count for bar in found.bars]) == ("Mara", [0, 1, 0, 0, 0, 1])
