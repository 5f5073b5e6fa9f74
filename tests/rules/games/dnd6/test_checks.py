"""D&D6's pools, their penalties, and the ladder."""

import pytest

from tests.rules.playing import Table

TERROR = ("unafraid", "shaken", "dread", "severe_dread", "horrified", "nightmare", "sudden_death")
WOUNDS = ("unharmed", "stunned", "wounded", "severely_wounded", "incapacitated", "mortally_wounded", "dead")
# For each net, the rung that it leads to from each rung that one can live on.
LADDER = {
    -1: "012345",
    0: "012345",
    1: "112345",
    3: "112345",
    4: "223456",
    8: "223456",
    9: "444456",
    12: "444456",
    13: "555556",
    15: "555556",
    16: "666666",
    60: "666666",
}


def oda(**sheet):
    return Table("dnd6", {"Oda": sheet})


@pytest.mark.parametrize(("faces", "outcome"), [([5, 4, 1], "failure"), ([5, 4, 2], "success")])
def test_a_check_must_be_above_the_target_number(faces, outcome):
    result = oda(skills={"search": 1}).do("test", "Oda", faces, stat="brain", skill="search")
    assert result == {"outcome": outcome, "total": sum(faces), "pool": 3, "chance": "1/2"}


@pytest.mark.parametrize("pool", [1, 2, 12])
def test_all_1s_total_0(pool):
    result = oda(stats={"will": pool}).do("test", "Oda", [1] * pool, stat="will", tn=0)
    assert result.pick("outcome", "total", "chance") == ("critical_failure", 0, f"{6**pool - 1}/{6**pool}")


@pytest.mark.parametrize("extra", [-2, -5])
def test_no_dice_is_a_plain_failure_with_no_throw(extra):
    result = oda().do("test", "Oda", stat="will", tn=0, extra_dice=extra)
    assert result == {"outcome": "failure", "total": 0, "pool": 0, "chance": "0"}


@pytest.mark.parametrize(("wounds", "penalty"), list(zip(WOUNDS, (0, 1, 1, 2, 3, 3), strict=False)))
def test_wounds_cost_dice(wounds, penalty):
    assert oda(stats={"brain": 9}, wounds=wounds).wants("test", "Oda", stat="brain") == f"{9 - penalty}d6"


@pytest.mark.parametrize(
    ("terror", "penalty"), [("shaken", 0), ("dread", 1), ("severe_dread", 2), ("horrified", 2)]
)
def test_terror_costs_dice_only_regarding_a_source(terror, penalty):
    table = oda(stats={"brain": 9}, terror=terror, sources=["Wraith", "the dark"])
    assert table.wants("test", "Oda", stat="brain", against="the dark") == f"{9 - penalty}d6"
    assert table.wants("test", "Oda", stat="brain", against="a door") == "9d6"
    assert table.wants("test", "Oda", stat="brain") == "9d6"


def test_penalties_add_up_and_prone_is_none():
    table = oda(stats={"brain": 9}, terror="dread", sources=["Wraith"], wounds="severely_wounded", prone=True)
    table.do("test", "Oda", [2] * 5, stat="brain", against="Wraith", actions=3, extra_dice=1)
    assert table.told() == [
        "10 on 5D (9 brain − 2 severely wounded − 2 extra actions − 1 Dread + 1 extra) against TN 10"
    ]


@pytest.mark.parametrize(("net", "rungs"), LADDER.items())
def test_the_ladder(net, rungs):
    for was, now in enumerate(map(int, rungs)):
        table = oda(terror=TERROR[was])
        assert table.do("fear", "Oda", [1, 1], source="Wraith", amount=net + 2).net == net
        assert table["Oda"].terror == TERROR[now]
        table = oda(wounds=WOUNDS[was])
        assert table.do("hurt", "Oda", [1, 1], damage=net + 2) == {"net": net}
        assert table["Oda"].wounds == WOUNDS[now]


def test_a_pilot_has_the_sentinels_brawn_and_finesse_and_their_own_wounds():
    party = {
        "Bren": {"stats": {"finesse": 9, "heart": 3}, "riding": "Elder", "wounds": "stunned"},
        "Elder": {
            "kind": "sentinel",
            "stats": {"brawn": 7, "finesse": 4, "heart": 8},
            "wounds": "incapacitated",
        },
    }
    table = Table("dnd6", party)
    assert [table.wants("test", "Bren", stat=stat) for stat in ("brawn", "finesse", "heart")] == [
        "6d6",
        "3d6",
        "2d6",
    ]
