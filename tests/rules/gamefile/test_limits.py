import pytest

from rules.engine.preview import preview
from tests.rules.gamefile.hostile import REFUSED, STOPPED_IN_PLAY
from tests.rules.gamefile.writing import findings, table


@pytest.mark.parametrize("name", REFUSED)
def test_a_hostile_file_is_refused_at_a_line(name):
    file, line, message = findings(REFUSED[name])[0].split(":", 2)
    assert (file, line.isdecimal(), len(message) < 2000) == ("game.yaml", True, True)


@pytest.mark.parametrize("name", STOPPED_IN_PLAY)
def test_an_action_cannot_hang(name):
    at = table(STOPPED_IN_PLAY[name])
    seen = preview(at.game, at.state, at.step("go", "Ann"))
    assert "(game.yaml:" in seen.refusal or (seen.throws and not seen.odds)


def test_a_value_that_cannot_be_worked_out_does_not_stop_a_sheet_being_shown():
    at = table(
        "sheet: {a: 0}\nderived: {b: 1 / a}\n"
        "conditions: {odd: {when: b > 0, modifier: 1}}\nactions: {go: {throw: d6}}"
    )
    assert (at["Ann"].b, at.badges("Ann")) == (None, {})
    assert at.refuses("go", "Ann") == "This divides by zero (game.yaml:2)"
