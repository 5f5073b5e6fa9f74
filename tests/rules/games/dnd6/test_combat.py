"""D&D6's attacks, damage, scale and contests."""

import pytest

from tests.rules.playing import Table


def field(**sheets):
    """Oda and Grub are on foot unless their sheets say otherwise."""
    party = {
        "Oda": {},
        "Grub": {"kind": "monster"},
        "Boar": {"kind": "mount", "stats": {"brawn": 3}, "natural_weapon": 2},
        "Pony": {"kind": "mount"},
        "Elder": {"kind": "sentinel", "stats": {"brawn": 5, "finesse": 1}},
    }
    return Table("dnd6", {name: sheet | sheets.get(name, {}) for name, sheet in party.items()})


def pools(table, action, who, **options):
    """The dice to hit, for damage and to absorb."""
    throw = table.begin(action, who, **options).open_throw.throw
    counts = {
        each.purpose: each.dice.count for each in throw.expr.terms() + throw.then["success"].expr.terms()
    }
    return tuple(counts.get(purpose, 0) for purpose in ("check", "damage", "absorb"))


def tn(table, who, target, **options):
    return table.finish(table.begin("attack", who, target=target, **options), lambda _: 1).tn


def test_a_hit_is_three_throws_in_order():
    table = field(Oda={"skills": {"melee": 1}}, Grub={"armor": 1})
    result = table.do(
        "attack", "Oda", [2, 2, 2, 6, 5, 4, 1, 2, 3], target="Grub", skill="melee", weapon_dice=1
    )
    assert result.pick("outcome", "total", "tn", "pool", "damage", "net") == ("success", 6, 5, 3, 15, 9)
    assert (table["Grub"].wounds, table.report.headline) == ("incapacitated", "Hit, incapacitated")


@pytest.mark.parametrize(("faces", "outcome"), [([2, 3], "failure"), ([1, 1], "critical_failure")])
def test_a_miss_has_no_damage(faces, outcome):
    assert field().do("attack", "Oda", faces, target="Grub").pick("outcome", "damage", "net") == (
        outcome,
        None,
        None,
    )


def test_damage_and_absorbing_are_plain_sums():
    table = field(Oda={"stats": {"finesse": 4}, "wounds": "wounded"}, Grub={"wounds": "incapacitated"})
    assert table.do("attack", "Oda", [6, 6, 1, 1, 1, 1], target="Grub", actions=2).pick("damage", "net") == (
        2,
        0,
    )


def test_the_victim_absorbs_even_against_no_dice():
    assert field().do("attack", "Oda", [6, 6, 3, 4], target="Grub", own_damage=True).pick(
        "damage", "net"
    ) == (0, -7)


def test_own_damage_leaves_out_brawn_and_a_natural_weapon_is_for_charges():
    assert pools(field(), "attack", "Oda", target="Grub", weapon_dice=5, own_damage=True) == (2, 5, 2)
    assert pools(field(), "attack", "Boar", target="Grub", stat="brawn") == (3, 3, 2)


@pytest.mark.parametrize(("distance", "base"), [("melee", 5), ("close", 10), ("medium", 15), ("long", 20)])
def test_range_and_cover(distance, base):
    assert tn(field(), "Oda", "Grub", range=distance, cover=3) == base + 3


@pytest.mark.parametrize(
    ("attacker", "target", "aimed_at", "wanted"),
    [
        (None, {"riding": "Boar"}, "Oda", 10),
        (None, {"riding": "Boar", "dashed": True}, "Oda", 15),
        (None, {"riding": "Boar", "dashed": True}, "Boar", 5),
        (None, {"riding": "Elder", "dashed": True}, "Oda", 5),
        ("Pony", {"riding": "Boar", "dashed": True}, "Oda", 5),
        ("Elder", {"riding": "Boar"}, "Oda", 5),
    ],
)
def test_riders_are_harder_to_hit_from_the_ground(attacker, target, aimed_at, wanted):
    assert tn(field(Grub={"riding": attacker}, Oda=target), "Grub", aimed_at) == wanted


@pytest.mark.parametrize(
    ("riding", "distance", "wanted"),
    [
        ("Boar", "melee", (3, 4, 2)),
        ("Boar", "close", (2, 2, 2)),
        (None, "melee", (2, 2, 2)),
        ("Elder", "melee", (3, 11, 2)),
    ],
)
def test_riding_in(riding, distance, wanted):
    assert (
        pools(field(Oda={"riding": riding}), "attack", "Oda", target="Grub", moved=True, range=distance)
        == wanted
    )


def test_a_pilot_attacks_with_heart_and_bark_soldier():
    table = field(Oda={"riding": "Elder", "stats": {"heart": 3}, "skills": {"bark_soldier": 2, "melee": 9}})
    assert pools(table, "attack", "Oda", target="Grub", stat="brawn", skill="melee") == (5, 9, 2)


@pytest.mark.parametrize(
    ("weapon", "dice"),
    [("Light melee", 5 + 4), ("Redwood Bow", 5 + 4), ("Heavy melee", 5 + 6), ("Crossballista", 12)],
)
def test_bark_weapons_are_for_pilots(weapon, dice):
    table = field(Oda={"riding": "Elder"}, Grub={"scale": 4})
    assert pools(table, "attack", "Oda", target="Grub", weapon=weapon) == (2, dice, 2)
    assert "no weapon" in table.refuses("attack", "Grub", target="Oda", weapon=weapon)


@pytest.mark.parametrize(
    ("scale", "target", "fire", "wanted"),
    [
        (3, "Pony", False, (2, 4, 2)),
        (0, "Pony", True, (3, 2, 3)),
        (1, "Elder", False, (5, 2, 8)),
        (1, "Elder", True, (5, 2, 5)),
        (1, "Oda", False, (5, 2, 8)),
        (6, "Oda", True, (2, 4, 5)),
    ],
)
def test_scale(scale, target, fire, wanted):
    table = field(Grub={"scale": scale}, Pony={"scale": 1}, Oda={"riding": "Elder"})
    assert pools(table, "attack", "Grub", target=target, fire=fire) == wanted


@pytest.mark.parametrize("source", ["Oda", "Elder"])
def test_an_attack_on_a_pilot_regards_either_name(source):
    def grub(terror):
        return field(
            Oda={"riding": "Elder"},
            Grub={"terror": terror, "sources": [source], "scale": 4, "riding": "Boar"},
        )

    assert grub("dread").wants("attack", "Grub", target="Oda") == "1d6"
    assert grub("dread").wants("attack", "Grub", target="Elder") == ("1d6" if source == "Elder" else "2d6")
    assert grub("dread").wants("rip_out", "Grub", target="Oda") == (
        "1d6 5d6" if source == "Oda" else "2d6 5d6"
    )
    for action in ("attack", "charge"):
        assert "Horrified" in grub("horrified").refuses(action, "Grub", target="Oda")


def test_the_horrified_leave_a_source_alone_but_not_its_mount():
    table = field(Oda={"riding": "Boar"}, Grub={"terror": "horrified", "sources": ["Oda"]})
    for action in ("attack", "shove"):
        assert "Horrified" in table.refuses(action, "Grub", target="Oda")
    assert table.wants("attack", "Grub", target="Boar") == "2d6"
    table = field(Oda={"riding": "Elder"}, Grub={"terror": "horrified", "sources": ["Oda"]})
    assert "Horrified" in table.refuses("rip_out", "Grub", target="Oda")


def test_a_charge_is_the_mounts_own_attack():
    boar = {"stats": {"brawn": 7}, "skills": {"melee": 4}, "wounds": "stunned", "scale": 1, "terror": "dread"}
    table = field(
        Oda={"riding": "Boar", "wounds": "incapacitated", "scale": 9},
        Boar=boar | {"sources": ["Grub"]},
        Grub={"riding": "Pony", "dashed": True},
    )
    assert pools(table, "charge", "Oda", target="Grub", actions=2) == (4, 10, 2)
    assert table.do("charge", "Oda", [1] * 5, target="Grub").tn == 5
    assert pools(field(Oda={"riding": "Elder"}), "charge", "Oda", target="Grub") == (5, 9, 2)


@pytest.mark.parametrize(
    ("sheets", "actions", "reason"),
    [
        ({"Oda": {}}, 1, "on foot"),
        ({}, 3, "at most 2"),
        ({"Boar": {"terror": "nightmare"}}, 1, "Boar is in Nightmare"),
        ({"Boar": {"terror": "horrified", "sources": ["Grub"]}}, 1, "Boar is Horrified"),
    ],
)
def test_charge_refusals(sheets, actions, reason):
    table = field(**{"Oda": {"riding": "Boar"}} | sheets)
    assert reason in table.refuses("charge", "Oda", target="Grub", actions=actions)


def test_a_mortal_wound_knocks_out_and_healing_wakes_nobody():
    table = field(Oda={"terror": "dread", "sources": ["Grub"]})
    table.do("hurt", "Oda", [1, 1], damage=15)
    assert table["Oda"].pick("wounds", "unconscious", "terror", "sources") == (
        "mortally_wounded",
        True,
        "unafraid",
        [],
    )
    for levels, wounds in ((None, "incapacitated"), (2, "wounded"), (9, "unharmed")):
        table.do("heal", "Oda", levels=levels)
        assert table["Oda"].pick("wounds", "unconscious") == (wounds, True)


@pytest.mark.parametrize(("net", "unconscious"), [(0, False), (1, True)])
def test_any_net_knocks_out_the_mortally_wounded(net, unconscious):
    table = field(Oda={"wounds": "mortally_wounded"})
    table.do("hurt", "Oda", [1, 1], damage=net + 2)
    assert table["Oda"].unconscious is unconscious


def test_a_breached_sentinel_passes_wounds_to_its_pilot():
    table = field(Oda={"riding": "Elder"})
    assert table.wants("hurt", "Oda", damage=0) == "9d6"
    table.do("hurt", "Oda", [1] * 5, damage=18, fire=True)
    assert table["Elder"].pick("wounds", "unconscious") == ("mortally_wounded", False)
    assert table["Oda"].wounds == "unharmed"
    table.do("hurt", "Elder", [1] * 5, damage=18, fire=True)
    assert table["Oda"].pick("wounds", "unconscious", "riding") == ("mortally_wounded", True, "Elder")
    table.do("hurt", "Oda", [1] * 5, damage=9, fire=True)
    assert table["Oda"].pick("wounds", "riding", "prone") == ("dead", None, True)
    assert table["Elder"].wounds == "mortally_wounded"
    table.do("hurt", "Elder", [1] * 5, damage=9, fire=True)
    assert table["Elder"].wounds == "dead"


@pytest.mark.parametrize(
    ("rider", "damage", "check", "stays"),
    [
        ({}, 3, [], True),
        ({}, 4, [4, 4, 3], True),
        ({}, 4, [4, 3, 3], False),
        ({"wounds": "wounded"}, 4, [6, 5], True),
        ({"terror": "nightmare"}, 4, [], False),
        ({}, 16, [], False),
        ({}, 19, [], False),
    ],
)
def test_a_hurt_mount_may_throw_its_rider(rider, damage, check, stays):
    table = field(
        Oda={"riding": "Boar", "dashed": True, "skills": {"riding": 1}, "stats": {"finesse": 9}, **rider}
    )
    assert table.do("hurt", "Boar", [1, 1, 1, *check], damage=damage) == {"net": damage - 3}
    assert table["Oda"].pick("riding", "dashed", "prone") == (
        ("Boar", True, False) if stays else (None, False, True)
    )


def test_the_riders_check_does_not_change_the_attacks_result():
    table = field(Oda={"riding": "Boar"})
    result = table.do("attack", "Grub", [3, 3, 2, 2, 1, 1, 1, 1, 1], target="Boar")
    assert (*result.pick("outcome", "total", "pool", "tn", "net"), table["Oda"].prone) == (
        "success",
        6,
        2,
        5,
        1,
        True,
    )


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [
        ([4, 4, 3, 3, 2], "failure"),
        ([4, 5, 3, 3, 2], "success"),
        ([1, 2, 1, 1, 1], "success"),
        ([1, 1, 1, 1, 1], "failure"),
    ],
)
def test_a_shove_must_total_more_and_unseats(faces, outcome):
    table = field(Oda={"riding": "Boar"})
    assert table.do("shove", "Grub", faces, target="Oda").outcome == outcome
    assert table["Oda"].pick("riding", "prone") == ((None, True) if outcome == "success" else ("Boar", False))


def test_a_shove_changes_nothing_on_foot():
    table = field()
    assert table.do("shove", "Grub", [6, 6, 1, 2], target="Oda").outcome == "success"
    assert table.report.changes == ()


def test_the_pools_of_a_contest():
    oda = {"stats": {"finesse": 6}, "wounds": "stunned", "terror": "dread", "sources": ["Grub"], "scale": 5}
    table = field(Oda=oda, Grub={"skills": {"wrestling": 3}, "riding": "Boar"}, Pony={"terror": "nightmare"})
    assert table.wants("shove", "Grub", target="Oda", skill="wrestling", actions=2) == "4d6 4d6"
    assert table.wants("shove", "Grub", target="Oda", actions=3) == "4d6"
    assert table.wants("shove", "Grub", target="Pony") == "2d6"
    assert table.wants("shove", "Oda", target="Boar", stat="finesse") == "5d6 3d6"


def test_ripping_a_pilot_out():
    table = field(Oda={"riding": "Elder"}, Pony={"kind": "character"}, Boar={"kind": "sentinel"})
    assert "ripped out" in table.refuses("shove", "Grub", target="Oda")
    assert "not a pilot" in table.refuses("rip_out", "Grub", target="Pony")
    assert "Only a monster" in table.refuses("rip_out", "Pony", target="Oda")
    assert table.wants("rip_out", "Boar", target="Oda") == "3d6 5d6"
    table.do("mount", "Pony", target="Boar")
    assert table.do("rip_out", "Pony", [6, 6, 6, *[3] * 5], target="Oda").outcome == "success"
    assert table["Oda"].pick("riding", "prone") == (None, True)


def test_an_attacks_odds_are_told_from_the_attackers_side():
    odds = field().begin("attack", "Oda", target="Grub").open_throw.odds
    assert [(outcome.label, outcome.tone) for outcome, _ in odds] == [
        ("Unharmed", "neutral"),
        *((label, "good") for label in ("Stunned", "Wounded", "Incapacitated")),
        *((label, "bad") for label in ("Miss", "Critical failure")),
    ]


def test_a_blow_that_could_kill_says_so_first():
    assert field().warning("attack", "Oda", target="Grub") == ""
    assert field().warning("attack", "Oda", target="Grub", weapon_dice=1) == "This could kill Grub"
    breached = field(Oda={"riding": "Elder"}, Elder={"wounds": "mortally_wounded"})
    assert breached.warning("hurt", "Elder", damage=30) == "This could kill Oda"
