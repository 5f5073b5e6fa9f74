import pytest

from device.games import game_files, load_file, load_game
from rules.errors import Mistake
from tests.rules.playing import Table

SWORD = {
    "Sword": {"damage": "1d8", "type": "slashing"},
    "Bow": {"damage": "1d6", "ranged": True, "stat": "dexterity"},
}


def table(ann=None, orc=None):
    hero = {"level": 5, "stats": {"strength": 16, "dexterity": 9}, "max_hp": 20, "weapons": SWORD}
    return Table("fifth", {"Ann": hero | (ann or {}), "Orc": {"npc": True, "max_hp": 50} | (orc or {})})


def having(*names, **terms):
    return {"conditions": dict.fromkeys(names, terms)}


def test_the_file_is_sound_with_all_its_creatures():
    assert len(load_file(game_files()["fifth"]).templates) == 330
    at = table()
    at.do("add", template="will-o'-wisp")
    at.do("add", template="adult black dragon")
    assert at["Will-o'-Wisp"].challenge == "2"
    assert at["Adult Black Dragon"].pick("hp", "proficiency", "dies_at_zero") == (195, 5, True)


def test_a_sheet_starts_full_and_keeps_within_its_maximums():
    ann = table({"max_slots": {"level_1": 4, "level_2": 2}, "slots": {"level_1": 1}})["Ann"]
    assert (ann.hp, ann.hit_dice, ann.slots["level_1"], ann.slots["level_2"], ann.mods["dexterity"]) == (
        20,
        5,
        1,
        2,
        -1,
    )
    for wrong in (
        {"hp": 21},
        {"hit_dice": 6},
        {"slots": {"level_3": 1}},
        {"hit_die": 5},
        {"level": 2},
        {"prone": True},
    ):
        with pytest.raises(Mistake):
            table().do("set", "Ann", **wrong)


def test_checks_and_saves_add_what_they_should():
    at = table({"skills": ["athletics"], "expertise": ["stealth"], "saves": ["strength"], "exhaustion": 1})
    totals = [
        at.do(action, "Ann", [10], **options).total
        for action, options in (
            ("check", {"skill": "athletics"}),
            ("check", {"skill": "stealth", "bonus": -1}),
            ("check", {"skill": "athletics", "stat": "dexterity"}),
            ("save", {"stat": "strength", "cover": "half"}),
            ("save", {"stat": "dexterity", "cover": "three_quarters"}),
        )
    ]
    assert totals == [14, 12, 10, 14, 12]
    assert at.do("check", "Ann", [20], stat="wisdom", dc=19).outcome == "failure"
    assert at.refuses("check", "Ann") and at.refuses(
        "save", "Ann", stat="wisdom", cover="total", damage="1d6"
    )


@pytest.mark.parametrize(
    ("tests", "touched"),
    [
        ([], "check save attack death initiative"),
        (["strength"], "check save"),
        (["athletics"], "check"),
        (["save"], "save death"),
        (["attack"], "attack"),
        (["dexterity"], "initiative"),
        (["initiative", "defense"], "initiative"),
    ],
)
def test_an_entry_touches_the_tests_that_it_names(tests, touched):
    def wanted(name, action, who="Ann", **options):
        sheet = having("Keen", edge="advantage", tests=tests) | ({"hp": 0} if name == "death" else {})
        return [name] * table(sheet).wants(action, who, **options).startswith("2d20")

    assert touched.split() == [
        *wanted("check", "check", skill="athletics"),
        *wanted("save", "save", stat="strength"),
        *wanted("attack", "attack", target="Orc"),
        *wanted("death", "death_save"),
        *wanted("initiative", "initiative", None),
    ]


@pytest.mark.parametrize(
    ("mine", "theirs", "options", "edge"),
    [
        *(
            (name, "", {}, "disadvantage")
            for name in ("blinded", "frightened", "poisoned", "grappled", "prone", "restrained")
        ),
        *(
            ("", name, {}, "advantage")
            for name in ("blinded", "paralyzed", "petrified", "prone", "restrained", "stunned")
        ),
        ("invisible", "", {}, "advantage"),
        ("", "invisible", {}, "disadvantage"),
        ("charmed", "deafened", {}, "none"),
        ("blinded", "invisible", {"ignore": ["blinded", "invisible"]}, "none"),
        ("poisoned", "invisible", {"advantage": True}, "none"),
        ("", "prone", {"range": "far"}, "disadvantage"),
        ("", "unconscious", {"range": "far"}, "none"),
        ("", "", {"weapon": "Bow"}, "none"),
        ("", "", {"weapon": "Bow", "range": "long"}, "disadvantage"),
        ("", "", {"weapon": "Bow", "range": "near"}, "disadvantage"),
        ("", "incapacitated", {"weapon": "Bow", "range": "near"}, "none"),
        ("", "blinded", {"weapon": "Bow", "range": "near"}, "advantage"),
        ("invisible", "", {"weapon": "Bow", "range": "near", "ignore": "invisible"}, "disadvantage"),
    ],
)
def test_what_gives_an_attack_its_edge(mine, theirs, options, edge):
    at = table(having(*mine.split()), having(*theirs.split()))
    assert at.do("attack", "Ann", [1] * (1 + (edge != "none")), target="Orc", **options).edge == edge


def test_armor_class_counts_cover_and_only_entries_that_name_defense():
    orc = {
        "conditions": {
            "Shield": {"modifier": 5, "tests": ["defense"], "edge": "advantage"},
            "Keen": {"modifier": 1},
        },
        "exhaustion": 1,
    }
    result = table(orc=orc).do("attack", "Ann", [2], target="Orc", cover="half")
    assert result.pick("armor_class", "chance", "damage", "taken") == (17, "1/2", None, None)
    assert table().refuses("attack", "Ann", target="Orc", cover="total")
    assert table().refuses("attack", "Ann", target="Orc", weapon="Axe") and table().refuses(
        "attack", "Ann", target="Ann"
    )


def test_naturals_decide_an_attack_whatever_the_total():
    assert table().do("attack", "Ann", [1], target="Orc", bonus=30).pick("outcome", "chance") == (
        "miss",
        "19/20",
    )
    assert table().do("attack", "Ann", [20], target="Orc", bonus=-30).pick("outcome", "damage") == (
        "critical_hit",
        4,
    )


def test_a_critical_doubles_every_die_and_each_type_is_added_up_first():
    blade = {
        "damage": "1d6+1",
        "type": "slashing",
        "stat": "finesse",
        "magic": 1,
        "extra": "1d4-9",
        "extra_type": "fire",
    }
    at = table({"weapons": {"Blade": blade}}, {"resistances": ["slashing"], "vulnerabilities": ["slashing"]})
    result = at.do("attack", "Ann", [20, 1, 2, 3, 4, 1, 2], target="Orc", weapon="Blade", bonus_damage="1d8")
    assert result.pick("total", "damage", "taken") == (27, 11, 10)


def test_a_stat_block_weapon_adds_nothing_of_its_own():
    at = table(
        {
            "weapons": {
                "Claw": {"to_hit": 0, "damage": "1d4", "magic": 2},
                "Dart": {"proficient": False, "add_stat": False},
            }
        }
    )
    assert at.do("attack", "Ann", [10, 3], target="Orc", weapon="Claw").pick("total", "damage") == (10, 3)
    assert at.do("attack", "Ann", [10], target="Orc", weapon="Dart").pick("total", "damage") == (13, 1)


def test_inspiration_replaces_the_lower_die_of_a_test_that_would_fail():
    yes = {"say": {"inspiration": True}, "stat": "wisdom", "dc": 12}
    at = table({"inspiration": True})
    assert at.do("check", "Ann", [15], **yes).natural == 15 and at["Ann"].inspiration
    assert at.do("check", "Ann", [13, 4, 18], disadvantage=True, **yes).pick(
        "natural", "outcome", "chance"
    ) == (13, "success", "81/400")
    assert not at["Ann"].inspiration
    assert table({"inspiration": True}).do("check", "Ann", [9, 4, 2], advantage=True, **yes).natural == 9
    assert table({"inspiration": True}).do("check", "Ann", [9, 2], **yes).natural == 2
    at = table({"inspiration": True, "concentration": "Fly"})
    at.do("hurt", "Ann", [2, 17], damage=3, say={"inspiration": True})
    assert at["Ann"].pick("concentration", "inspiration") == ("Fly", False)


def test_the_helpless_fail_without_a_die_and_the_incapacitated_cannot_act():
    at = table(having("stunned") | {"inspiration": True, "concentration": "Fly"})
    result = at.do("save", "Ann", stat="dexterity", damage=5, condition="restrained")
    assert result.pick("outcome", "chance", "natural", "total", "edge", "taken", "concentration_dc") == (
        "failure",
        "0",
        None,
        None,
        None,
        5,
        None,
    )
    assert at["Ann"].pick("restrained", "concentration") == (True, None)
    assert at.wants("save", "Ann", stat="wisdom") == "1d20" and at.wants("initiative") == "2d20"
    assert at.refuses("cast", "Ann", spell="Light") == "Ann is incapacitated"
    assert at.refuses("contest", "Orc", target="Ann", stat="strength", against_stat="strength")


def test_a_save_halves_damage_before_it_is_taken():
    at = table(orc={"resistances": ["fire"]})
    assert at.do("save", "Orc", [15], stat="wisdom", damage=15, type="fire", condition="prone").pick(
        "damage", "taken"
    ) == (15, 3)
    assert at.do("save", "Orc", [6, 15], stat="wisdom", damage="1d6", half=False).taken == 0
    assert at.do("save", "Orc", [1, 2], stat="wisdom", damage="1d6-4").pick("damage", "taken") == (0, 0)
    at.do("save", "Orc", [1], stat="wisdom", damage=99, condition="prone")
    assert at["Orc"].pick("dead", "prone") == (True, False)
    assert at.refuses("save", "Orc", stat="wisdom", damage="8d6") == "Orc is dead"


def test_immunity_keeps_a_condition_from_being_given():
    at = table(having("petrified"), {"condition_immunities": ["prone", "exhaustion"], "immunities": ["cold"]})
    assert at.refuses("add_condition", "Ann", name="Poisoned") and at.refuses("exhaust", "Orc")
    assert (at.do("hurt", "Ann", damage=5).taken, at.do("hurt", "Orc", damage=5, type="cold").taken) == (2, 0)
    at.do("add_condition", "Orc", name="unconscious", turns=1)
    assert (at["Orc"].prone, [*at["Orc"].conditions]) == (True, ["unconscious"])


def test_a_condition_given_with_no_length_lasts_until_removed_whatever_the_last_one_did():
    at = table()
    at.do("add_condition", "Orc", name="Prone", turns=1)
    at.do("add_condition", "Ann", name="prone")
    assert [each["lasts"] for each in at["Ann"].conditions.values()] == ["removed"]
    at.do("add_condition", "Ann", name="prone", modifier=-1)
    at.do("short_rest", "Ann")
    assert at["Ann"].pick("prone", "conditions") == (False, {})


def test_set_triggers_nothing_until_the_next_action():
    at = table({"concentration": "Fly"})
    at.do("set", "Ann", hp=0)
    assert at["Ann"].pick("conditions", "concentration", "prone") == ({}, "Fly", True)
    at.do("roll", None, [1], dice="d4")
    assert ([*at["Ann"].conditions], at["Ann"].concentration) == (["prone"], None)


def test_damage_at_and_around_zero():
    assert table({"temp_hp": 5}).do("hurt", "Ann", damage=44).taken == 44
    for temp_hp, damage, dead in ((5, 44, False), (5, 45, True)):
        at = table({"temp_hp": temp_hp})
        at.do("hurt", "Ann", damage=damage)
        assert at["Ann"].pick("hp", "temp_hp", "dead", "death_failures") == (0, 0, dead, 0)
    at = table({"hp": 0, "stable": True, "temp_hp": 9})
    at.do("hurt", "Ann", damage=1, critical=True)
    assert at["Ann"].pick("stable", "death_failures", "temp_hp") == (False, 2, 8)
    at.do("hurt", "Ann", damage=1, critical=True)
    assert at["Ann"].pick("dead", "death_failures", "temp_hp", "unconscious", "prone") == (
        True,
        3,
        0,
        False,
        True,
    )


def test_concentration_is_tested_at_half_the_damage():
    at = table({"max_hp": 200, "concentration": "Fly"})
    assert [at.do("hurt", "Ann", [20], damage=damage).concentration_dc for damage in (3, 27, 80)] == [
        10,
        13,
        30,
    ]
    assert at["Ann"].concentration is None


@pytest.mark.parametrize(
    ("before", "face", "bonus", "after"),
    [
        ({}, 20, -30, (1, 0, 0, False, False)),
        ({}, 1, 30, (0, 0, 2, False, False)),
        ({"death_failures": 2}, 9, 0, (0, 0, 3, False, True)),
        ({"death_successes": 1}, 10, 0, (0, 2, 0, False, False)),
        ({"death_successes": 2, "death_failures": 1}, 10, 0, (0, 0, 0, True, False)),
    ],
)
def test_death_saves(before, face, bonus, after):
    at = table({"hp": 0} | before)
    at.do("death_save", "Ann", [face], bonus=bonus)
    assert at["Ann"].pick("hp", "death_successes", "death_failures", "stable", "dead") == after


def test_a_warning_is_for_the_partys_lives():
    assert table({"hp": 0, "death_failures": 1}).warning("death_save", "Ann") == "This could kill Ann"
    assert (
        table({"hp": 0}).warning("death_save", "Ann") == table().warning("attack", "Ann", target="Orc") == ""
    )


def test_a_turn_offers_the_death_save_and_the_stable_come_round():
    at = table({"hp": 0})
    at.do("start_scene")
    assert [offer.step.action for offer in at.report.offers] == ["death_save"]
    assert (
        at.refuses("come_round", "Ann") and at.refuses("long_rest", "Ann") and at.refuses("short_rest", "Ann")
    )
    result = at.do("stabilize", "Orc", target="Ann", automatic=True)
    assert {key: value for key, value in result.items() if value is not None} == {"outcome": "success"}
    assert at.refuses("death_save", "Ann") and at.refuses("stabilize", "Orc", target="Ann")
    assert at.do("come_round", "Ann", [3]).hours == 3
    assert at["Ann"].pick("hp", "stable", "prone") == (1, False, True)


def test_spells_temporary_points_and_exhaustion():
    at = table({"max_slots": {"level_2": 1}, "temp_hp": 4})
    at.do("cast", "Ann", spell="Hunter's Mark", slot=2, concentration=True)
    at.do("cast", "Ann", spell="Light")
    at.do("gain_temp_hp", "Ann", amount=3)
    assert at["Ann"].pick("concentration", "temp_hp") == ("Hunter's Mark", 4)
    assert at.refuses("cast", "Ann", spell="Sleep", slot=1) and at.refuses(
        "cast", "Ann", spell="Sleep", slot=2
    )
    at.do("exhaust", "Ann", levels=9)
    assert at["Ann"].pick("exhaustion", "dead", "hp", "temp_hp", "concentration") == (6, True, 0, 0, None)


def test_rests():
    conditions = {"Prone": {}, "Cursed": {}, "poisoned": {"turns": 9}}
    at = table(
        {
            "hp": 10,
            "stats": {"constitution": 6},
            "conditions": conditions,
            "temp_hp": 2,
            "concentration": "Fly",
        }
    )
    assert at.refuses("short_rest", "Ann", spend=6)
    assert at.do("short_rest", "Ann", [1, 8], spend=2).healed == 7
    assert (*at["Ann"].pick("hit_dice", "temp_hp", "concentration"), [*at["Ann"].conditions]) == (
        3,
        2,
        "Fly",
        ["Cursed"],
    )
    assert at.do("short_rest", "Ann").healed == 0
    assert at.do("long_rest", "Ann").healed == 3
    assert at["Ann"].pick("hit_dice", "temp_hp", "concentration", "exhaustion") == (5, 0, None, 0)


def test_initiative_leaves_out_the_dead_and_never_asks():
    at = Table(
        "fifth",
        {
            "Ann": {"inspiration": True, "initiative_bonus": -2, "exhaustion": 1},
            "Bo": {"dead": True, "hp": 0},
            "Cy": {},
        },
    )
    result = at.do("initiative", None, [5, 9, 2], surprised=["Cy"])
    assert (result.order, result.turn, at.asked) == (["Cy", "Ann"], "Cy", [])


def test_a_contest_is_two_checks():
    at = table({"skills": ["athletics"]}, having("poisoned") | {"expertise": ["acrobatics"]})
    options = {
        "stat": "strength",
        "skill": "athletics",
        "against_stat": "dexterity",
        "against_skill": "acrobatics",
    }
    assert at.do("contest", "Ann", [4, 19, 6], target="Orc", **options).pick(
        "outcome", "total", "against"
    ) == ("failure", 10, 10)


def test_the_rules_stay_short_enough_to_read():
    assert game_files()["fifth"].read_text().partition("\ntemplates:")[0].count("\n") < 450
    assert load_game("fifth").templates_by == "challenge"
