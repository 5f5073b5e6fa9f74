import json
from fractions import Fraction

import pygame
import pytest

from tests.device.cli.commands import trayside, written


def exact(*arguments):
    return json.loads(trayside("odds", *arguments, "--json").stdout)


def test_bars_for_an_action_and_a_sheet():
    sheet = ("--who", "pell", "--sheet", "{fatigue: 1, stats: {strength: 2}}")
    assert trayside(
        "odds", "ether", "test", "stat=strength", "difficulty=12", *sheet
    ).stdout.splitlines() == [
        "Pell, Strength 12",
        "  Success   30.2%  " + "█" * 17 + "▍",
        "  Failure   69.8%  " + "█" * 40,
    ]


def test_a_table_over_a_range_of_one_option():
    rows = exact("ether", "test", "stat=charisma", "--over", "difficulty=20..22")
    assert rows == {
        "20": {"Success": "1/20", "Failure": "19/20"},
        "21": {"Failure": "1"},
        "22": {"Failure": "1"},
    }
    table = trayside("odds", "double-life", "test", "stat=will", "--over", "difficulty").stdout.splitlines()
    assert [line.split()[0] for line in table] == ["difficulty", "easy", "normal", "difficult"]
    assert table[0].split()[-3:] == ["Bad", "Good", "Excellent"]


def test_plain_dice():
    assert exact("2d20kh1+5")["25"] == exact("2d20kh1", "+", "5")["25"] == "39/400"
    assert exact("dF") == {"-1": "1/3", "0": "1/3", "1": "1/3"}
    assert exact("max(d2, 1d2)*10") == {"10": "1/4", "20": "3/4"}
    assert 0 < 1 - sum(map(Fraction, exact("3d6!").values())) < 1e-9


def test_a_long_list_of_values_is_swept_to_its_end():
    rows = exact(
        "ether", "test", "stat=strength", "--over", "difficulty=" + ",".join(map(str, range(1, 251)))
    )
    assert list(rows) == [str(value) for value in range(1, 251)]


def test_a_sweep_over_a_field_or_the_party():
    by_stat = exact("ether", "test", "stat=strength", "difficulty=11", "--over", "Strength=-1..1")
    assert [row["Success"] for row in by_stat.values()] == ["9/20", "1/2", "11/20"]
    by_skill = exact("dnd6", "test", "stat=will", "skill=lore", "tn=12", "--over", "skills.lore=0,9")
    assert Fraction(by_skill["0"].get("Success", 0)) < 0.99 < Fraction(by_skill["9"]["Success"])
    by_sheet = exact("ether", "test", "stat=strength", "--over", "who")
    assert by_sheet["Pell"] == exact("ether", "test", "stat=strength", "--who", "Pell")


def test_a_value_that_is_refused_is_named_and_the_others_are_swept():
    result = trayside("odds", "ether", "attack", "--who", "Pell", "--over", "target", "--json")
    assert "target Pell: Pell cannot" in result.stderr
    assert json.loads(result.stdout) and "Pell" not in json.loads(result.stdout)


def test_outcomes_that_bear_one_label_are_added_up(tmp_path):
    party = written(
        tmp_path,
        "game: dnd6\nhouse_rules: {check: {outcomes: {critical_failure: Failure}}}\n"
        "party: {Oda: {stats: {will: 2}}}",
    )
    assert exact(party, "test", "stat=will", "tn=10") == {"Success": "1/12", "Failure": "11/12"}
    assert "91.7%" in trayside("odds", party, "test", "stat=will", "--over", "tn=10,11").stdout


@pytest.mark.parametrize(
    "arguments",
    [("2d6",), ("8d10!!kh4",), ("ether", "test", "stat=strength", "--over", "difficulty=5..20")],
)
def test_the_chart_is_saved_as_a_picture(tmp_path, arguments):
    trayside("odds", *arguments, "--picture", tmp_path / "chart.png")
    picture = pygame.image.load(tmp_path / "chart.png")
    paper = pygame.mask.from_threshold(picture, "white", (1, 1, 1)).count()
    assert 0.2 < paper / (picture.get_width() * picture.get_height()) < 0.9


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("eter", "test"), "did you mean 'ether'"),
        (("ether",), "name an action"),
        (("ether", "test"), "'stat' is missing"),
        (("ether", "test", "strength"), "name=value"),
        (("ether", "eat"), "throws no dice"),
        (("ether", "test", "stat=strength", "--over", "difficulty"), "difficulty=5..20"),
        (("ether", "test", "stat=strength", "--over", "difficulty=1..99999"), "the limit is 1,000"),
        (("ether", "test", "stat=strength", "--sheet", "fatige: 1"), "did you mean 'fatigue'"),
        (("3d1",), "there is no d1"),
        (("6d10>7",), ">=7 to include the 7"),
        (("1000d1000",), "too many cases"),
        (("3d6", "--over", "bonus=1..2"), "plain dice"),
        (("3d6", "--picture", "chart.gif"), "must end in .png"),
        (("ether", "test", "stat=strength", "stat=wisdom"), "given twice"),
        (("ether", "test", "stat=strength", "--over", "dificulty=1..3"), "did you mean 'difficulty'"),
        (("ether", "test", "stat=strength", "--over", "difficulty=" + "1," * 1001), "the limit is 1,000"),
    ],
)
def test_what_cannot_be_worked_out_says_why(arguments, words):
    assert words in trayside("odds", *arguments, code=2).stderr


def test_a_game_file_with_an_exploding_die_beside_a_wild_one(tmp_path):
    game = written(
        tmp_path,
        """
title: Wild
sheet: {agility: d12}
actions:
  test:
    options: {tn: 4}
    throw: {trait: 1d(agility)!, wild: 1d6!}
    values: {total: "max(trait, wild)"}
    outcomes:
      disaster: trait == 1 and wild == 1
      success: total >= tn
      failure: {}
""",
    )
    rows = exact(game, "test", "--over", "tn=4,13")
    assert rows["4"] == {"Disaster": "1/72", "Success": "7/8", "Failure": "1/9"}
    assert Fraction(rows["13"]["Success"]) == 1 - Fraction(11, 12) * Fraction(35, 36)
