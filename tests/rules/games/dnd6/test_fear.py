"""D&D6's Fear, Terror and calming."""

import pytest

from tests.rules.playing import Table


def oda(wraith=None, **sheet):
    return Table("dnd6", {"Oda": sheet, "Wraith": {"kind": "monster", "npc": True, **(wraith or {})}})


def afraid(terror="severe_dread", **sheet):
    return oda(terror=terror, sources=["Wraith", "the crypt"], **sheet)


@pytest.mark.parametrize(
    ("intensity", "fear"),
    [
        ("trivial", 4),
        ("easy", 8),
        ("moderate", 12),
        ("difficult", 16),
        ("Very Difficult", 20),
        ("heroic", 24),
        (None, 12),
    ],
)
def test_intensities(intensity, fear):
    result = oda().do("fear", "Oda", [6, 5], source="Wraith", intensity=intensity, block=2)
    assert result.pick("fear", "net") == (fear, fear - 13)


def test_an_amount_replaces_the_intensity_even_at_0():
    assert oda().do("fear", "Oda", [1, 1], source="x", intensity="heroic", amount=0).pick("fear", "net") == (
        0,
        -2,
    )


def test_resisting_is_a_plain_sum():
    assert afraid(wounds="incapacitated").do("fear", "Oda", [1, 1], source="Wraith", amount=2).net == 0


@pytest.mark.parametrize("terror", ["unafraid", "horrified"])
@pytest.mark.parametrize(("net", "drops"), [(0, False), (1, True), (3, True), (4, False)])
def test_a_net_of_1_to_3_drops_an_item(terror, net, drops):
    assert oda(terror=terror).do("fear", "Oda", [1, 1], source="x", amount=net + 2).drops_item is drops


def test_sources_are_kept_oldest_first_and_once():
    table = oda()
    for source, amount in (("a moth", 2), ("The Bell", 3), ("Wraith", 3), ("The Bell", 3)):
        table.do("fear", "Oda", [1, 1], source=source, amount=amount)
    assert table["Oda"].sources == ["The Bell", "Wraith"]


@pytest.mark.parametrize("sheet", [{"unconscious": True}, {"kind": "sentinel"}, {"wounds": "dead"}])
def test_who_feels_no_fear(sheet):
    table = oda(**sheet)
    assert table.refuses("fear", "Oda", source="x") == table.refuses("intimidate", "Wraith", target="Oda")


def test_intimidation_is_a_will_check_whose_total_is_the_fear():
    wraith = {"stats": {"will": 5}, "skills": {"wail": 1}, "terror": "horrified", "sources": ["Oda"]}
    table = oda(wraith)
    result = table.do("intimidate", "Wraith", [6, 6, 2, 3, 3], target="Oda", skill="wail", actions=2, block=4)
    assert result == {"fear": 14, "net": 4, "drops_item": False}
    assert table["Oda"].pick("terror", "sources") == ("dread", ["Wraith"])


def test_the_target_resists_even_against_0():
    assert oda().do("intimidate", "Wraith", [1, 1, 2, 3], target="Oda").pick("fear", "net") == (0, -5)
    assert oda().do("intimidate", "Wraith", [2, 3], target="Oda", actions=3).pick("fear", "net") == (0, -5)


@pytest.mark.parametrize("how", ["rest", "spell", "ally", "food", None])
def test_calming_by_one_level(how):
    table = afraid()
    for terror in ("dread", "shaken"):
        assert table.do("calm", "Oda", how=how) == {}
        assert table["Oda"].pick("terror", "sources") == (terror, ["Wraith", "the crypt"])
    for _ in range(2):
        table.do("calm", "Oda", how=how)
        assert table["Oda"].pick("terror", "sources") == ("unafraid", [])


@pytest.mark.parametrize(
    ("faces", "outcome", "terror"),
    [
        ([5, 5], "failure", "severe_dread"),
        ([1, 1], "critical_failure", "severe_dread"),
        ([6, 5], "success", "dread"),
    ],
)
def test_steadying_oneself_regards_no_source(faces, outcome, terror):
    table = afraid(skills={"prayer": 1}, wounds="wounded")
    assert table.do("calm", "Oda", faces, how="steady", skill="prayer").outcome == outcome
    assert table["Oda"].terror == terror


def test_the_unafraid_throw_nothing_to_steady_themselves():
    assert oda().do("calm", "Oda", how="steady") == {}


@pytest.mark.parametrize(
    ("action", "how"), [("calm", {"how": "whole_turn"}), ("calm", {"how": "source_gone"}), ("knock_out", {})]
)
def test_calming_all_the_way(action, how):
    table = afraid("horrified")
    table.do(action, "Oda", **how)
    assert table["Oda"].pick("terror", "sources") == ("unafraid", [])


def test_terror_stays_until_the_last_source_is_gone():
    table = afraid()
    table.do("calm", "Oda", how="source_gone", source="Wraith")
    assert table["Oda"].pick("terror", "sources") == ("severe_dread", ["the crypt"])
    table.do("calm", "Oda", how="source_gone", source="the crypt")
    assert table["Oda"].terror == "unafraid"
    assert "not a Source" in table.refuses("calm", "Oda", how="source_gone", source="the crypt")
    assert table.do("calm", "Oda", how="rest", source="the crypt") == {}


@pytest.mark.parametrize("how", ["food", "steady", "whole_turn"])
def test_one_who_cannot_act_needs_help_to_calm_down(how):
    assert "is unconscious" in oda(unconscious=True).refuses("calm", "Oda", how=how)
    table = afraid("nightmare")
    assert "is in Nightmare" in table.refuses("calm", "Oda", how=how)
    table.do("calm", "Oda", how="ally")
    assert table["Oda"].terror == "horrified"


def test_knocking_out_and_waking():
    table = oda()
    for action, unconscious in (("wake", False), ("knock_out", True), ("knock_out", True), ("wake", False)):
        table.do(action, "Oda")
        assert table["Oda"].unconscious is unconscious
        assert "sentinel" in oda(kind="sentinel").refuses(action, "Oda")
    assert "Mortally Wounded" in oda(wounds="mortally_wounded").refuses("wake", "Oda")


def test_terrors_restrictions_are_on_the_sheet():
    assert afraid("dread").badges("Oda") == {"Dread": "−1D regarding Wraith, the crypt"}
    assert list(afraid("horrified").badges("Oda")) == [
        "Horrified",
        "Cannot approach Wraith",
        "Cannot approach the crypt",
    ]
    assert "cannot move or act" in afraid("nightmare").badges("Oda")["Nightmare"]


def test_fear_that_could_kill_says_so_first():
    assert oda().warning("fear", "Oda", source="x", amount=17) == ""
    assert oda().warning("fear", "Oda", source="x", amount=18) == "This could kill Oda"
    assert oda(terror="nightmare").warning("intimidate", "Wraith", target="Oda") == "This could kill Oda"
