"""Double-Life's negotiation, attacks, exertion and Second-Life."""

import pytest

from tests.rules.playing import Table

STATS = {"strength": 57, "agility": 11, "perception": 36, "focus": 90, "constitution": 3}  # so D is 16


def pair(other=None, **sheet):
    return Table("double_life", {"Pim": sheet, "Orsk": other or {}})


@pytest.mark.parametrize(
    ("score", "outcome", "buy", "sell"),
    [
        (-11, "total_failure", None, None),
        (-6, "bad", 127, 33),
        (-1, "blah", 101, 50),
        (0, "not_bad", 93, 60),
        (5, "good", 85, 67),
        (10, "excellent", 81, 80),
    ],
)
def test_buying_rounds_up_and_selling_down(score, outcome, buy, sell):
    table = pair(stats={"will": 20 + score}, other={"stats": {"will": 20}})
    result = table.do("negotiate", "Pim", [7, 7], merchant="Orsk", price=101)
    assert result.pick("score", "outcome", "buy", "sell") == (score, outcome, buy, sell)
    assert table.report.headline.endswith(f"(buy {buy}, sell {sell})" if buy else "(no trade)")


def test_difficulty_edge_and_luck_are_the_customers_alone():
    table = pair({"die": "3d6"})
    options = {"difficulty": "easy", "edge": "advantage", "say": {"luck": True}}
    result = table.do("negotiate", "Pim", [19, 12, 1, 2, 3], merchant="Orsk", **options)
    assert result.pick("score", "outcome", "buy", "sell") == (-1, "not_bad", 92, 60)
    assert (table["Pim"].luck, table["Orsk"].luck) == (49, 50)


def test_whom_one_cannot_aim_at():
    assert (
        pair({"energy": "unconscious"}).refuses("negotiate", "Pim", merchant="Orsk") == "Orsk is unconscious"
    )
    for action, option in (("negotiate", "merchant"), ("attack", "target")):
        assert pair({"health": "dead"}).refuses(action, "Pim", **{option: "Orsk"}) == "Orsk is dead"
        assert "own target" in pair().refuses(action, "Pim", **{option: "Pim"})


@pytest.mark.parametrize(
    ("weapons", "attack", "defense"),
    [
        ("sword staff polearm", 34, 16),
        ("dagger", 23, 14),
        ("axe mace bare_hand", 40, 13),
        ("bow", 40, 11),
        ("crossbow", 43, 11),
    ],
)
def test_each_side_uses_its_own_weapons_row(weapons, attack, defense):
    for weapon in weapons.split():
        table = pair(stats=STATS, weapon=weapon)
        assert table.do("attack", "Pim", [10, 1, 10], target="Orsk").score == attack + 1 - 8
        table = pair(stats=STATS, weapon=weapon)
        assert table.do("attack", "Orsk", [10, 1, 10], target="Pim").score == 8 + 1 - defense


def test_an_attacks_faces_come_in_order_and_edges_repeat_only_the_throw():
    orsk = {"armor_die": "1d4", "defense_mastery": 1, "attack_mastery": 9}
    table = pair(orsk, weapon_die="2d8", attack_mastery=2, xp={"strength": 6})
    result = table.do(
        "attack", "Pim", [3, 15, 8, 7, 18, 6, 4], target="Orsk", edge="disadvantage", guarding=True
    )
    assert result.score == (9 + 2 - 15 + 15) - (8 + 1 - 6 + 4)


@pytest.mark.parametrize(
    "weapon", ["sword", "staff", "polearm", "dagger", "axe", "mace", "bare_hand", "bow", "crossbow"]
)
@pytest.mark.parametrize(
    ("score", "attacker", "defender"),
    [
        (-11, "low", "full"),
        (-6, "high", "full"),
        (-1, "full", "full"),
        (0, "full", "high"),
        (5, "full", "low"),
        (10, "full", "deaths_door"),
    ],
)
def test_health_lost_in_an_attack(weapon, score, attacker, defender):
    table = pair({"defense_mastery": 20}, weapon=weapon)
    table.do("set", "Pim", attack_mastery=score + 27 - table["Pim"].attack)
    assert table.do("attack", "Pim", [10, 1, 10], target="Orsk").score == score
    assert (table["Pim"].health, table["Orsk"].health) == (
        "full" if weapon.endswith("bow") else attacker,
        defender,
    )


def test_luck_changes_the_wound():
    table = pair()
    table.do("attack", "Pim", [12, 1, 10], target="Orsk", say={"luck": True})
    assert table["Orsk"].pick("health", "luck") == ("high", 50)


def test_an_unconscious_defender_counts_0_and_throws_nothing():
    table = pair({"energy": "unconscious", "armor_die": "1d8", "defense_mastery": 5})
    assert table.do("attack", "Pim", [10, 3], target="Orsk", guarding=True).score == 1


@pytest.mark.parametrize(
    ("weapon", "warning"), [("sword", "This could kill Orsk or Pim"), ("bow", "This could kill Orsk")]
)
def test_an_attack_that_could_kill_says_so_first(weapon, warning):
    table = pair({"health": "deaths_door"}, health="deaths_door", weapon=weapon)
    assert table.warning("attack", "Pim", target="Orsk") == warning
    assert pair({"health": "low"}).warning("attack", "Pim", target="Orsk") == ""


@pytest.mark.parametrize(("face", "energy"), [(8, "full"), (9, "high"), (20, "high")])
def test_failed_exertion_drains_1(face, energy):
    table = pair(stats={"constitution": 13})
    assert table.do("exert", "Pim", [face], difficulty="difficult").score == 8 - face
    assert table["Pim"].energy == energy


def test_exertion_reports_its_first_test():
    table = pair(energy="exhausted")
    assert table.do("exert", "Pim", [9, 20]).pick("outcome", "score") == ("blah", -1)
    assert (table.report.title, table.report.headline) == ("Pim, Exertion", "Blah, unconscious")


@pytest.mark.parametrize(
    ("score", "energy"),
    [(-11, "exhausted"), (-6, "low"), (-1, "low"), (0, "high"), (5, "high"), (10, "full")],
)
def test_second_life_drains_by_rank(score, energy):
    table = pair(second_life=1, stats={"focus": score + 12})
    assert table.do("second_life", "Pim", [12]).score == score
    assert table["Pim"].energy == energy


def test_an_excellent_second_life_asks_nothing_of_the_exhausted():
    table = pair(second_life=1, energy="exhausted")
    table.do("second_life", "Pim", [20, 3], difficulty="easy", edge="advantage")
    assert (table["Pim"].pick("energy", "health"), table.asked) == (("exhausted", "full"), [])


def test_second_life_needs_mastery():
    assert "no Second-Life" in pair().refuses("second_life", "Pim")
