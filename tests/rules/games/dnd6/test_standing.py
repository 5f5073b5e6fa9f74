"""D&D6: who may act, who rides, and who falls."""

import pytest

from tests.rules.playing import Table

AIMED = ("intimidate", "attack", "charge", "mount", "shove", "rip_out")
STARRED = {
    **{action: {"target": "Grub"} for action in AIMED},
    **{action: {} for action in ("dismount", "dash", "stand")},
    "test": {"stat": "will"},
    "cast": {"school": "life"},
}
UNSTARRED = {
    **{action: {} for action in ("calm", "knock_out", "wake", "heal", "keep_seat", "start_turn", "end_turn")},
    "fear": {"source": "x"},
    "hurt": {"damage": 1},
}


def field(**sheets):
    party = {"Oda": {"kind": "monster"}, "Grub": {}, "Boar": {"kind": "mount"}, "Elder": {"kind": "sentinel"}}
    return Table("dnd6", {name: sheet | sheets.get(name, {}) for name, sheet in party.items()})


@pytest.mark.parametrize("dead", [{"wounds": "dead"}, {"terror": "sudden_death"}])
def test_the_dead_neither_act_nor_are_aimed_at(dead):
    for action, options in (STARRED | UNSTARRED).items():
        assert field(Oda=dead).refuses(action, "Oda", **options) == "Oda is dead"
    for action in AIMED:
        table = field(
            Oda={"riding": "Boar" if action == "charge" else None},
            Grub=dead | {"riding": "Elder" if action == "rip_out" else None},
        )
        assert table.refuses(action, "Oda", target="Grub") == "Grub is dead"


@pytest.mark.parametrize("action", STARRED)
def test_starred_actions_need_a_turn(action):
    for state in ({"unconscious": True}, {"terror": "nightmare"}):
        assert field(Oda=state).refuses(action, "Oda", **STARRED[action]) in (
            "Oda is unconscious",
            "Oda is in Nightmare",
        )
    for ridden in ("Boar", "Elder"):
        assert "no turn of its own" in field(Oda={"riding": ridden}).refuses(
            action, ridden, **STARRED[action]
        )


@pytest.mark.parametrize("action", UNSTARRED)
def test_the_others_work_in_a_nightmare(action):
    table = field(Oda={"terror": "nightmare", "riding": "Boar"})
    table.finish(table.begin(action, "Oda", **UNSTARRED[action]), lambda _: 6)
    assert table.report.step.action == action


@pytest.mark.parametrize("action", ["intimidate", "attack", "charge", "shove"])
def test_nobody_aims_at_themselves_or_at_what_they_ride(action):
    table = field(Oda={"riding": "Boar"})
    assert "own target" in table.refuses(action, "Oda", target="Oda")
    assert "riding Boar" in table.refuses(action, "Oda", target="Boar")


def test_in_and_out_of_the_saddle():
    table = field(Oda={"prone": True})
    assert table.refuses("dash", "Oda") == table.refuses("dismount", "Oda") == "Oda is on foot"
    for action, options, now in (
        ("mount", {"target": "Boar"}, ("Boar", False, False)),
        ("dash", {}, ("Boar", True, False)),
        ("end_turn", {}, ("Boar", True, False)),
        ("start_turn", {}, ("Boar", False, False)),
        ("dash", {}, ("Boar", True, False)),
        ("dismount", {}, (None, False, False)),
    ):
        table.do(action, "Oda", **options)
        assert table["Oda"].pick("riding", "dashed", "prone") == now


@pytest.mark.parametrize(
    ("who", "target", "sheets", "reason"),
    [
        ("Boar", "Elder", {}, "cannot ride"),
        ("Oda", "Grub", {}, "neither a mount"),
        ("Oda", "Elder", {"Oda": {"riding": "Boar"}}, "already"),
        ("Oda", "Boar", {"Grub": {"riding": "Boar"}}, "carries Grub"),
        ("Oda", "Boar", {"Boar": {"unconscious": True}}, "unconscious"),
        ("Oda", "Boar", {"Boar": {"defeated": True}}, "defeated"),
    ],
)
def test_mounting_refusals(who, target, sheets, reason):
    assert reason in field(**sheets).refuses("mount", who, target=target)


def test_standing_up():
    table = field(Oda={"prone": True})
    table.do("stand", "Oda")
    assert table["Oda"].prone is False


@pytest.mark.parametrize(
    ("sheet", "faces", "options", "outcome"),
    [
        ({}, [4, 4, 3], {}, "success"),
        ({}, [4, 3, 3], {}, "failure"),
        ({}, [1, 1, 2], {"tn": 3}, "success"),
        ({}, [1, 1, 1], {"tn": 0}, "critical_failure"),
        ({"terror": "nightmare"}, [], {}, "failure"),
    ],
)
def test_keeping_ones_seat(sheet, faces, options, outcome):
    table = field(Oda={"riding": "Boar", "skills": {"riding": 1}, "stats": {"heart": 9}, **sheet})
    assert table.do("keep_seat", "Oda", faces, **options).outcome == outcome
    assert table["Oda"].pick("riding", "prone") == (("Boar", False) if outcome == "success" else (None, True))


@pytest.mark.parametrize("riding", [None, "Elder"])
def test_only_riders_keep_a_seat(riding):
    assert "not on a mount" in field(Oda={"riding": riding}).refuses("keep_seat", "Oda")


@pytest.mark.parametrize(
    ("ridden", "name", "state", "falls"),
    [
        ("Boar", "Oda", {"unconscious": True}, True),
        ("Boar", "Boar", {"unconscious": True}, True),
        ("Boar", "Boar", {"terror": "sudden_death"}, True),
        ("Boar", "Oda", {"wounds": "dead"}, True),
        ("Boar", "Oda", {"terror": "nightmare"}, False),
        ("Elder", "Oda", {"unconscious": True}, False),
        ("Elder", "Oda", {"terror": "sudden_death"}, True),
        ("Elder", "Elder", {"wounds": "dead"}, True),
    ],
)
def test_the_helpless_fall_after_any_action_of_the_game(ridden, name, state, falls):
    table = field(Oda={"riding": ridden})
    table.do("set", name, **state)
    table.do("roll", None, [1], dice="1d6")
    assert table["Oda"].riding == ridden
    table.do("stand", "Grub")
    assert table["Oda"].pick("riding", "prone") == ((None, True) if falls else (ridden, False))


def test_a_pilot_casts_only_life_magic():
    table = field(Oda={"riding": "Elder"}, Grub={"riding": "Boar"})
    assert "Only Life" in table.refuses("cast", "Oda", school="order")
    assert table.do("cast", "Oda", school="Life") == table.do("cast", "Grub", school="hedge magic") == {}


@pytest.mark.parametrize(("was", "now"), [("stunned", "unharmed"), ("wounded", "wounded")])
def test_a_stun_ends_with_the_turn(was, now):
    table = field(Oda={"wounds": was})
    table.do("end_turn", "party")
    assert table["Oda"].wounds == now


def test_a_turn_with_a_charge_holds_one_other_action_before_or_after_it():
    table = Table("dnd6", {"Cy": {"riding": "Roan"}, "Roan": {"kind": "mount"}, "Imp": {"npc": True}})
    table.do("start_scene", order=["Cy", "Imp"])
    table.do("dash", "Cy")
    table.do("charge", "Cy", [1, 2], target="Imp")
    assert "at most 2" in table.refuses("cast", "Cy", school="life")
    table.do("keep_seat", "Cy", [6, 6])
    table.do("next_turn")
    table.do("test", "Cy", [3, 3], stat="will")
    table.do("next_turn")
    for _ in range(2):
        table.do("dash", "Cy")
    assert "at most 2" in table.refuses("charge", "Cy", target="Imp")
    table.do("end_scene")
    for _ in range(3):
        table.do("charge", "Cy", [1, 2], target="Imp")
