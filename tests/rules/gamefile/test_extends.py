import re
from pathlib import Path

import pytest

from device.errors import Problem
from device.games import load_file, load_game
from rules.errors import Mistake
from tests.rules.gamefile.writing import LANTERN, findings, game, table

REFERENCE = (Path(__file__).parents[3] / "docs/game-file-reference.md").read_text()
MAGIC = next(each for each in re.findall(r"```yaml\n(.*?)```", REFERENCE, re.S) if "extends: ether" in each)


def test_a_chapter_plays_the_other_games_actions_and_touches_its_tests():
    at = table(MAGIC, {"Mara": {"stats": {"intelligence": 2}, "mana": 2, "fatigue": 1}})
    at.do("cast", "Mara", [15, 9])
    assert (at.report.headline, at["Mara"].pick("mana", "endurance")) == ("Failure", (1, 8))
    at.do("cast", "Mara", [15, 11])
    assert (at.report.headline, at.badges("Mara")["Drained"]) == ("Success", "−1 on all tests")
    assert at.do("test", "Mara", [10], stat="charisma").total == 9
    assert at.refuses("cast", "Mara") == "Mara has none left: mana"
    assert at.game.rest == load_game("ether").rest


@pytest.mark.parametrize("base", ["ether", "dnd6", "double_life", "fifth"])
def test_any_game_can_be_extended(base):
    at = table(
        f"extends: {base}\nsheet: {{grit: 0..3}}\n"
        f"conditions: {{numb: {{when: grit, forbids: all}}}}\nactions: {{steel: grit += 1}}"
    )
    at.do("steel", "Ann")
    assert at.refuses("steel", "Ann") == "Ann is numb"
    assert at.game.templates == load_game(base).templates
    assert at.game.own_actions.keys() == {*load_game(base).own_actions, "steel"}


def test_an_effect_stops_at_a_python_games_own_limits():
    at = table("extends: ether\nactions: {mend: [endurance += 500, fatigue -= 1, defense = overflow]}")
    at.do("lose_endurance", "Ann", amount=4)
    at.do("mend", "Ann")
    assert at["Ann"].pick("endurance", "fatigue", "defense") == (10, 0, 1)


def test_a_python_action_is_refused_if_a_needed_option_comes_to_none():
    at = table("extends: ether\nactions:\n  try:\n    do: test(stat = none)")
    assert at.refuses("try", "Ann") == "Test needs its option 'stat', which is none (game.yaml:4)"


def test_a_field_of_a_python_game_cannot_be_declared_again():
    assert "has 'fatigue' already" in findings("extends: ether\nsheet: {fatigue: 0..9}")[0]


def test_a_file_changes_the_one_beside_it_key_by_key(tmp_path):
    (tmp_path / "lantern.yaml").write_text(LANTERN)
    (tmp_path / "grim.yaml").write_text(
        "extends: lantern.yaml\nsheet: {harm: 0..3}\nactions: {rest: remove, move: {throw: 3d6kl2 + stat}}"
    )
    grim = load_file(tmp_path / "grim.yaml")
    assert (grim.title, grim.sheet.fields["harm"].kind.high, grim.lineage[:2]) == (
        "Grim",
        3,
        ("grim", "lantern"),
    )
    assert LANTERN in grim.text
    (tmp_path / "lantern.yaml").write_text(LANTERN.replace("xp += 1", "px += 1"))
    with pytest.raises(Problem, match=r"^lantern.yaml:15: unknown name 'px'"):
        load_file(tmp_path / "grim.yaml")
    (tmp_path / "lantern.yaml").write_text("extends: grim")
    with pytest.raises(Problem, match="neither can come first"):
        load_file(tmp_path / "grim.yaml")


def test_house_rules_have_the_shape_of_the_file():
    rules = {"conditions": {"shaken": {"modifier": -2}}, "actions": {"move": {"throw": "3d6kh2 + stat"}}}
    at = table(LANTERN, {"Ann": {"harm": 4}}, rules)
    assert at.do("own_move", "Ann", [1, 6, 6], stat="wits").total == 10
    at.do("house_rules", None, sheet={"harm": "0..9"})
    at.do("hurt", "Ann", amount=20)
    assert at["Ann"].harm == 9
    with pytest.raises(Mistake, match="Ann's sheet invalid"):
        at.do("reset_rules")
    with pytest.raises(Mistake, match="unknown name 'stta'"):
        at.do("house_rules", None, actions={"move": {"throw": "d6 + stta"}})


def test_a_chapter_keeps_the_house_rules_of_the_game_under_it():
    at = table(
        MAGIC, {"Mara": {"mana": 0}}, {"test": {"die": 12}, "conditions": {"drained": {"modifier": -3}}}
    )
    assert (
        at.wants("test", "Mara", stat="strength"),
        at.do("test", "Mara", [12], stat="strength").total,
    ) == ("1d12", 9)


def test_an_update_names_every_value_that_it_cannot_keep():
    at = table(
        LANTERN,
        {"Ann": {"stats": {"heart": 2, "wits": 1}, "xp": 4, "harm": 6}},
        {"actions": {"rest": {"do": "harm = 0"}}},
    )
    second = (
        LANTERN.replace(", heart: 0", ", grace: 1")
        .replace("wits: 0", "cunning: {is: 0, was: wits}")
        .replace("xp: 0", "marks: {is: 0, was: xp}\n  luck: 3")
        .replace("xp +=", "marks +=")
        .replace("0..6", "0..5")
        .replace("  rest:\n    do: harm -= 2", "  camp:\n    do: harm = 0")
    )
    at.do("update_game", text=game(second).text)
    assert at["Ann"].pick("stats", "marks", "harm", "luck") == (
        {"might": 0, "cunning": 1, "grace": 1},
        4,
        5,
        3,
    )
    assert at.told() == [
        "The house rule for actions, rest, do is dropped: it was harm = 0",
        "Ann: Stats, wits is now called Cunning",
        "Ann: Stats, heart is dropped: it was 2",
        "Ann: Xp is now called Marks",
        "Ann: Harm 6 → 5, its new limit",
        "Ann: gains Luck: 3",
        "New: Camp",
    ]


def test_an_update_cannot_change_the_game_underneath():
    assert "does not extend ether" in table(LANTERN).refuses("update_game", text=game(MAGIC).text)
    assert "already" in table(LANTERN).refuses("update_game", text=game(LANTERN).text)
    with pytest.raises(Mistake):
        table(LANTERN).do("update_game", text="anything")
