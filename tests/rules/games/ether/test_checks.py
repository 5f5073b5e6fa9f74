"""Ether's tests, attacks on objects and taming."""

import pytest

from tests.rules.playing import Table

STATS = ("strength", "dexterity", "intelligence", "constitution", "perception", "charisma")


def mara(**sheet):
    return Table("ether", {"Mara": sheet, "Wolf": {"npc": True, "defense": 12, "max_endurance": 6}})


@pytest.mark.parametrize(("face", "outcome"), [(8, "failure"), (9, "success"), (10, "success")])
def test_a_total_at_the_difficulty_succeeds(face, outcome):
    table = mara(stats={"strength": -1}, skills={"Wall Climbing": 6})
    result = table.do(
        "test", "Mara", [face], stat="strength", skill="wall-climbing", modifier=-2, difficulty=12
    )
    assert result == {"outcome": outcome, "total": face + 3, "difficulty": 12, "chance": "3/5"}


def test_a_skill_that_one_lacks_counts_0_and_the_difficulty_is_10():
    result = mara().do("test", "Mara", [10], stat="charisma", skill="singing")
    assert result.pick("outcome", "total", "difficulty") == ("success", 10, 10)


def test_there_are_no_criticals():
    table = mara()
    assert table.do("test", "Mara", [20], stat="strength", difficulty=21).pick("outcome", "chance") == (
        "failure",
        "0",
    )
    assert table.do("test", "Mara", [1], stat="strength", difficulty=1).pick("outcome", "chance") == (
        "success",
        "1",
    )


@pytest.mark.parametrize(
    ("advantage", "disadvantage", "faces", "total"),
    [(1, 0, [4, 15], 15), (0, 1, [4, 15], 4), (2, 2, [4], 4), (3, 2, [15, 4], 15), (1, 5, [15, 4], 4)],
)
def test_the_kind_that_outnumbers_the_other_decides(advantage, disadvantage, faces, total):
    result = mara().do("test", "Mara", faces, stat="strength", advantage=advantage, disadvantage=disadvantage)
    assert result.total == total


def test_battle_sense_is_one_source_and_runs_out():
    table = mara(skills={"battle_sense": 2})
    assert table.do("test", "Mara", [2, 9], stat="strength", battle_sense=True).total == 9
    assert table.do("test", "Mara", [2], stat="strength", battle_sense=True, disadvantage=1).total == 2
    assert table["Mara"].battle_dice == 0
    assert "no battle sense dice" in table.refuses("test", "Mara", stat="strength", battle_sense=True)


@pytest.mark.parametrize(("fatigue", "hindered"), [(0, ()), (1, STATS[:3]), (2, STATS), (3, STATS)])
@pytest.mark.parametrize("stat", STATS)
def test_fatigue_hinders_stats_by_level(stat, fatigue, hindered):
    faces = [17, 12] if stat in hindered else [12]
    assert mara(fatigue=fatigue).do("test", "Mara", faces, stat=stat).total == (2 if fatigue == 3 else 12)


def test_fatigue_is_a_single_source_at_any_level():
    assert mara(fatigue=3).wants("test", "Mara", stat="strength", advantage=1) == "1d20"


def test_a_surge_lifts_fatigue_but_not_want():
    assert mara(fatigue=3, surge_turns=1, days_dry=1).do("test", "Mara", [12], stat="strength").total == 11


def test_collapse_refuses_nothing():
    assert mara(fatigue=3, collapsed=True).do("test", "Mara", [20, 20], stat="strength").outcome == "success"


def test_every_modifier_is_named():
    table = mara(stats={"strength": 2}, skills={"athletics": 1}, fatigue=3, days_dry=1)
    table.do("test", "Mara", [9, 4], stat="strength", skill="athletics", modifier=1)
    assert table.told() == [
        "4 + 2 strength + 1 athletics − 10 fatigue − 1 thirsty + 1 modifier = −3 against 10",
        "Worst counts: fatigue 3",
    ]


@pytest.mark.parametrize(
    ("options", "faces", "damage"),
    [
        ({}, [4], 4),
        ({"damage": "2d8+3"}, [1, 8], 12),
        ({"damage": "2d8+3", "bludgeoning": True}, [1, 8, 8], 20),
        ({"damage": "1d4-3"}, [2], 0),
        ({"battle_sense": True}, [6], 6),
    ],
)
def test_melee_always_hits_an_object(options, faces, damage):
    result = mara(fatigue=3).do("attack_object", "Mara", faces, **options)
    assert result == {"outcome": "success", "total": None, "damage": damage}


def test_a_shot_at_an_object_is_a_test_at_10_and_the_margin_adds_nothing():
    table = mara(stats={"dexterity": 2, "perception": 5}, skills={"archery": 1, "battle_sense": 1})
    assert table.do("attack_object", "Mara", [7], ranged=True) == {
        "outcome": "failure",
        "total": 9,
        "damage": 0,
    }
    assert table.do("attack_object", "Mara", [8, 3], ranged=True).pick("total", "damage") == (10, 3)
    aimed = {"stat": "perception", "skill": "archery", "battle_sense": True, "bludgeoning": True}
    assert table.do("attack_object", "Mara", [1, 20, 3, 3], ranged=True, **aimed).pick("total", "damage") == (
        26,
        6,
    )
    assert table["Mara"].battle_dice == 0


def test_damage_may_be_any_dice():
    table = Table("ether", {"Mara": {}, "Wolf": {}})
    dealt = table.do("damage", "Mara", [2, 5, 4], target="Wolf", damage="2d6kh1[edge]+1d4[fire]+1")
    assert dealt == {"damage": 10}


@pytest.mark.parametrize(
    ("holds", "difficulty", "edge"),
    [
        ("", 10, 0),
        ("minor_wounds", 15, 0),
        ("major_wounds", 15, 0),
        ("recently_attacked", 15, 0),
        ("minor_wounds major_wounds recently_attacked", 25, 0),
        ("attacked_by_party", 15, -1),
        ("attacked_by_party recently_attacked", 15, -1),
        ("starving", 10, -1),
        ("threatened", 10, -1),
        ("pack_present", 20, 0),
        ("leader_present", 20, -1),
        ("leader_present pack_present", 20, -1),
        ("accustomed", 5, 0),
        ("hungry", 10, 0),
        ("food_offered", 10, 0),
        ("food_offered hungry", 10, 1),
        ("food_offered starving", 10, 0),
        ("food_offered hungry starving", 10, 0),
        ("food_offered starving threatened", 10, -1),
    ],
)
def test_taming_circumstances(holds, difficulty, edge):
    table = mara(stats={"charisma": 1}, skills={"animal_handling": 2})
    result = table.do("tame", "Mara", [5, 15] if edge else [10], **dict.fromkeys(holds.split(), True))
    assert result.pick("difficulty", "total") == (difficulty, 13 + 5 * edge)


@pytest.mark.parametrize(("trained", "difficulty"), [("none", 5), ("war_beast", 15), ("ordinary", -5)])
def test_taming_a_trained_animal(trained, difficulty):
    assert mara().do("tame", "Mara", [1], trained=trained, accustomed=True).difficulty == difficulty


def test_trust_lets_one_guide_unless_it_is_threatened():
    table = mara()
    assert table.do("tame", "Mara", [10]).can_guide is True
    assert table.do("tame", "Mara", [9]).can_guide is False
    assert table.do("tame", "Mara", [20, 20], threatened=True).pick("outcome", "can_guide") == (
        "success",
        False,
    )


def test_a_hit_leads_on_to_the_weapons_damage_and_that_to_defeat():
    table = mara(stats={"dexterity": 2}, weapons={"Bow": {"damage": "1d8+1", "ranged": True}})
    assert table.do("attack", "Mara", [9], target="Wolf", weapon="Bow").outcome == "failure"
    assert (table.report.headline, table.report.offers) == ("Miss", ())
    assert table.do("attack", "Mara", [10], target="Wolf", weapon="Bow").pick("total", "difficulty") == (
        12,
        12,
    )
    (offer,) = table.report.offers
    assert table.do(offer.step.action, "Mara", [5], **offer.step.options).damage == 6
    assert table["Wolf"].pick("endurance", "fatigue") == (3, 1)
    assert [each.label for each in table.report.offers] == ["Wolf is defeated"]
    assert "no weapon called Axe" in table.refuses("attack", "Mara", target="Wolf", weapon="Axe")
    assert "own target" in table.refuses("attack", "Mara", target="Mara")
