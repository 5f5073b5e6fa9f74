import pytest

from tests.rules.playing import GAMES, Table

every_game = pytest.mark.parametrize("game", GAMES)


def riding():
    oda = {"riding": "Boar", "dashed": True, "terror": "dread", "sources": ["Imp"]}
    return Table("dnd6", {"Oda": oda, "Boar": {"kind": "mount"}, "Imp": {}})


@every_game
def test_every_template_makes_a_sheet(game):
    table = Table(game, {})
    for template in table.game.templates:
        table.do("add", template=template)
    assert len(table.state.sheets) == len(table.game.templates) > 4
    assert table.state.party() == ("Adventurer",)


@every_game
def test_foes_are_numbered_and_no_name_is_used_twice(game):
    table = Table(game, {"Rat 2": {}})
    for count in (3, 1):
        table.do("add", template="adventurer", name="Rat", count=count)
    assert list(table.state.sheets) == ["Rat 2", "Rat 3", "Rat 4", "Rat 5", "Rat 6"]
    assert "already" in table.refuses("rename", "Rat 3", name="rat 2")


@every_game
def test_group_actions_pass_over_those_who_are_away(game):
    table = Table(game, {"Ash": {}, "Bo": {}, "Cy": {}})
    stat = next(iter(table.game.numbers.stats))

    def tested(who):
        table.finish(table.begin("test", who, stat=stat), lambda _: 2)
        return list(table.report.results)

    table.do("away", "Bo")
    assert tested("party") == tested(["Ash", "Bo", "Cy"]) == ["Ash", "Cy"]
    table.do("rejoin", "Bo")
    table.do("move", "Cy", place=1)
    assert tested("party") == ["Cy", "Ash", "Bo"]


@pytest.mark.parametrize(
    ("action", "who"), [("away", "Boar"), ("defeat", "Boar"), ("remove", "Boar"), ("defeat", "Oda")]
)
def test_nothing_leaves_a_dangling_rider(action, who):
    table = riding()
    table.do(action, who)
    assert table["Oda"].pick("riding", "dashed") == (None, False)


def test_a_new_name_is_known_everywhere():
    table = riding()
    table.do("start_scene")
    table.do("add_condition", "Oda", name="Hexed", until="Imp")
    table.do("rename", "Boar", name="Tusk")
    table.do("rename", "Imp", name="Grub")
    assert table["Oda"].pick("riding", "sources") == ("Tusk", ["Grub"])
    assert (table["Oda"].conditions["Hexed"]["until"], table.state.scene.order) == (
        "Grub",
        ("Oda", "Tusk", "Grub"),
    )


def test_a_renamed_merchant_is_still_remembered():
    table = Table("double_life", {"Pim": {}, "Merchant": {}})
    table.do("negotiate", "Pim", [5, 5], merchant="Merchant")
    table.do("rename", "Merchant", name="Orsk")
    assert table.state.last_choices["Pim"].options["negotiate"] == {"merchant": "Orsk"}


def test_a_new_copy_does_not_inherit_a_fear():
    table = Table("dnd6", {"Oda": {"terror": "dread", "sources": ["imp 2"]}})
    table.do("add", template="adventurer", name="Imp", count=2)
    table.do("remove", ["Imp 1", "Imp 2"])
    table.do("add", template="adventurer", name="Imp")
    assert list(table.state.sheets) == ["Oda", "Imp 3"]
    table.do("remove", "Imp 3")
    table.do("set", "Oda", terror="unafraid", sources=[])
    table.do("add", template="adventurer", name="Imp", count=2)
    assert list(table.state.sheets) == ["Oda", "Imp 1", "Imp 2"]


def test_an_id_outlasts_a_name_and_is_never_handed_on():
    table = Table("ether", {"Ana": {"fatigue": 2}})
    table.do("rename", "Ana", name="Anna")
    table.do("add", template="adventurer", name="Ana")
    assert table.state.name_of("Ana") == "Anna" != table.state.name_of(table.state.id_of("Ana"))
    table.do("remove", "Anna")
    table.do("add", template="adventurer", name="Anna")
    assert table.state.name_of("Ana") is None
    table.do("bring_back", name="anna")
    assert table[table.state.name_of("Ana")].fatigue == 2
    assert "retired" in table.refuses("bring_back", name="Anna")
