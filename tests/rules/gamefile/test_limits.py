from pathlib import Path

import pytest

from device.errors import Problem
from device.scenarios import examples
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


BUSY = "numbers: {k: 0}\nactions:\n  go: {do: {for a in 1..100: {for b in 1..100: let x = k}}}\n"


def test_a_large_group_shares_its_work():
    at = table(BUSY, {f"P{n}": None for n in range(200)})
    assert not preview(at.game, at.state, at.step("go", "P0")).refusal
    assert "more work than an action may" in at.refuses("go", "party")


@pytest.mark.parametrize(
    "step",
    ["{do: go, who: Ann}", "{do: roll, with: {dice: 20d6}}", "{do: house_rules, with: {numbers: {k: N}}}"],
)
def test_the_examples_share_one_allowance(step, monkeypatch):
    def checked(count):
        steps = "".join(f"  - {step.replace('N', str(n + 1))}\n" for n in range(count))
        return examples.check_game(f"{BUSY}party: {{Ann: }}\nexamples:\n{steps}", Path("game.yaml"))[1]

    monkeypatch.setattr(examples, "MOST_WORK", 600_000)
    assert checked(1) == 1
    with pytest.raises(Problem, match=r"game.yaml:5: the examples take too much work"):
        checked(200)
