"""Double-Life's seven dice, six ranks and Luck."""

import pytest

from tests.rules.playing import Table

EDGES = [
    (-11, "total_failure"),
    (-10, "bad"),
    (-6, "bad"),
    (-5, "blah"),
    (-1, "blah"),
    (0, "not_bad"),
    (4, "not_bad"),
    (5, "good"),
    (9, "good"),
    (10, "excellent"),
]


def pim(**sheet):
    return Table("double_life", {"Pim": sheet})


@pytest.mark.parametrize(("score", "rank"), EDGES)
def test_the_ranks(score, rank):
    result = pim(stats={"will": score + 12}).do("test", "Pim", [12], stat="will")
    assert result.pick("score", "outcome") == (score, rank)


@pytest.mark.parametrize(
    ("difficulty", "score", "chance"), [("easy", 5, "13/20"), (None, 0, "2/5"), ("difficult", -5, "3/20")]
)
def test_difficulty_adds_to_the_throw(difficulty, score, chance):
    assert pim().do("test", "Pim", [8], stat="will", difficulty=difficulty).pick("score", "chance") == (
        score,
        chance,
    )


@pytest.mark.parametrize(
    ("die", "dice", "faces", "thrown"),
    [
        ("d20", "1d20", [17], 17),
        ("d12+d8", "1d12 1d8", [12, 3], 15),
        ("3d6", "3d6", [1, 2, 6], 9),
        ("elf", "2d4 1d6", [4, 3, 5], 4),
        ("elf", "2d4 1d6", [4, 3, 2], 18),
        ("orc", "1d100 2d20", [100, 20, 7], 20),
        ("orc", "1d100 2d20", [54, 20, 7], 1),
        *(("troll", "1d10 1d6", [10, d6], thrown) for d6, thrown in enumerate((10, 10, 20, 20, 30, 30), 1)),
        ("human", "2d12 1d6", [12, 9, 2], 20),
        ("human", "2d12 1d6", [1, 1, 6], 5),
    ],
)
def test_the_seven_dice_whatever_ones_people(die, dice, faces, thrown):
    table = pim(die=die, people="dwarf")
    assert table.wants("test", "Pim", stat="will") == dice
    assert table.do("test", "Pim", faces, stat="will").score == 8 - thrown


@pytest.mark.parametrize(("edge", "thrown"), [("advantage", 9), ("disadvantage", 13)])
def test_an_edge_repeats_the_whole_throw(edge, thrown):
    assert pim(die="d12+d8").do("test", "Pim", [12, 1, 1, 8], stat="will", edge=edge).score == 8 - thrown


def test_luck_raises_the_rank_once_and_leaves_the_score_and_the_chance():
    table = pim()
    result = table.do("test", "Pim", [9], stat="will", say={"luck": True})
    assert result == {"outcome": "not_bad", "score": -1, "chance": "2/5"}
    assert table["Pim"].luck == 49


@pytest.mark.parametrize(
    ("luck", "will", "outcome", "left"),
    [(26, 1, "good", 25), (25, 1, "not_bad", 25), (50, 11, "excellent", 50)],
)
def test_luck_is_not_spent_at_25_or_on_excellence(luck, will, outcome, left):
    table = pim(luck=luck, stats={"will": will})
    assert table.do("test", "Pim", [1], stat="will", say={"luck": True}).outcome == outcome
    assert table["Pim"].luck == left


def test_luck_is_a_key_that_names_the_rank_it_would_buy():
    table = pim()
    assert table.do("test", "Pim", [9], stat="will").outcome == "blah"
    assert ([said.offer for said in table.report.answers], table.asked) == (["Luck: Not Bad"], [])


def test_luck_is_a_question_when_more_throws_hang_on_it():
    table = pim(energy="exhausted")
    table.do("exert", "Pim", [9, 1])
    assert [(each.key, each.default) for each in table.asked] == [("luck", False), ("stay_conscious", True)]


def test_luck_is_asked_for_every_rank_in_an_action():
    table = pim(energy="exhausted")
    assert table.do("exert", "Pim", [14, 9], say={"luck": True}).pick("outcome", "score") == ("blah", -6)
    assert table["Pim"].pick("luck", "energy", "health") == (48, "exhausted", "high")


def test_luck_that_would_kill_says_so():
    table = Table(
        "double_life",
        {"Pim": {"health": "deaths_door", "energy": "exhausted"}, "Thug": {"health": "deaths_door"}},
    )
    table.do("attack", "Pim", [10, 1, 8], target="Thug")
    assert table.report.answers[-1].offer == "Luck: Not Bad, kills Thug"
    table.do("drain", "Pim", [9], say={"stay_conscious": True})
    assert table.report.answers[-1].offer == "Luck: Not Bad, kills Pim"
