"""An offer lasts until its character acts again."""

import pytest

from device.table.commands import Amend, Confirm, Denied, Undo
from device.table.viewer import BOX

LUCKY = ("double_life", {"Ana": {}, "Bo": {}})


def labels(at, name=""):
    return [line.label for line in at.view(name).offers()]


def test_luck_outlasts_other_peoples_actions_but_not_ones_own(evening):
    at = evening(*LUCKY)
    at.play("test", "Ana", [9], stat="will")
    at.play("gain_xp", "Bo", amount=1)
    assert (labels(at, "Ana"), labels(at, "Bo"), labels(at)) == (
        ["Luck: Not Bad"],
        [],
        ["Ana: Luck: Not Bad"],
    )
    with pytest.raises(Denied):
        at.host.do(at.view("Ana").offers()[0].command, at.player("Bo"))
    at.take("Luck: Not Bad", "Ana")
    assert (at.view("Ana").latest().headline, at.sheets["Ana"].luck, at.table.pending) == (
        "Not Bad",
        49,
        None,
    )
    at.play("gain_xp", "Ana", amount=1)
    assert labels(at) == []


def test_luck_is_taken_while_another_throws(evening):
    at = evening(*LUCKY)
    at.play("test", "Ana", [9], stat="will")
    at.play("test", "Bo", stat="will")
    at.take("Luck: Not Bad", "Ana")
    at.give(1)
    assert (at.sheets["Ana"].luck, len(at.story())) == (49, 2)


def test_a_mistapped_luck_is_taken_back_without_losing_the_partys_test(evening):
    at = evening(*LUCKY)
    at.play("test", "party", [9, 9], stat="will")
    at.take("Ana: Luck: Not Bad", "Ana")
    at.take("Bo: Luck: Not Bad", "Bo")
    at.take("Ana: Take back “Luck: Not Bad”", "Ana")
    assert [sheet.luck for sheet in at.sheets.values()] == [50, 49]
    assert (len(at.story()), labels(at, "Ana")) == (1, ["Ana: Luck: Not Bad"])


def test_damage_outlasts_another_action_a_rename_and_an_amendment(at):
    at.play("attack", "Mara", [19], target="Wolf")
    at.play("tire", "Oda")
    at.play("rename", "Wolf", name="Fang")
    at.host.do(Amend(1, faces={0: 18}), BOX)
    at.host.do(Confirm(), BOX)
    at.restart()
    assert [line.step.options["target"] for line in at.view("Mara").offers()] == ["Fang"]
    at.take(labels(at, "Mara")[0], "Mara")
    at.give(3)
    assert (at.sheets["Fang"].endurance, labels(at)) == (7, [])


def test_a_miss_amended_to_a_hit_offers_its_damage_first(at):
    at.play("attack", "Mara", [2], target="Wolf")
    at.host.do(Amend(1, faces={0: 18}), BOX)
    at.host.do(Confirm(), BOX)
    assert at.view().after()[0].step.action == "damage"


def test_undoing_an_amendment_says_that_the_action_stands(at):
    at.play("attack", "Mara", [19], target="Wolf")
    at.host.do(Amend(1, faces={0: 18}), BOX)
    at.host.do(Confirm(), BOX)
    at.host.do(Undo(), BOX)
    at.restart()
    assert at.view().latest().headline == "Amendment undone"
    told = at.view().history(at.table.save, everything=True).entries
    assert [(past.amendment, past.undone) for past in told] == [(True, True), (False, False)]


def test_damage_ends_with_its_scene_and_comes_back_if_that_is_undone(at):
    at.play("start_scene")
    at.play("attack", "Mara", [19], target="Wolf")
    at.play("defeat", "Wolf")
    at.play("end_scene")
    assert [line.step.action for line in at.view().offers()] == ["remove"]
    at.host.do(Undo(), BOX)
    assert [line.step.action for line in at.view().offers()] == ["damage"]
