"""A game file, from the command line."""

import json
import shutil

import pytest

from tests.device.cli.commands import trayside, written
from tests.rules.gamefile.test_extends import MAGIC
from tests.rules.gamefile.writing import LANTERN

EXAMPLES = """
party:
  Mara: {stats: {wits: 2}}
examples:
  - {do: move, who: Mara, with: {stat: wits}, dice: [3, 5], expect: {outcome: strong_hit}}
  - {do: hurt, who: Mara, expect: {Mara.harm: 1}}
"""


def sim(folder, game, *steps, through=(), code=0):
    evening = f"game: {game}\nparty: {{Mara: }}\nsteps:\n" + "".join(f"  - {step}\n" for step in steps)
    return trayside(
        "sim", written(folder, evening, "evening.yaml"), "--save", folder / "save.db", *through, code=code
    )


def mara(save):
    return json.loads(trayside("status", "--save", save, "--json").stdout)["party"]["Mara"]


def test_check_plays_the_examples(tmp_path):
    path = written(tmp_path, LANTERN + EXAMPLES, "lantern.yaml")
    assert "ok, the game Lantern, with 3 actions and 2 examples" in trayside("check", path).stdout
    for old, new, told in (
        (">= 10", ">= 11", "lantern.yaml:25: expected outcome to be strong_hit, but it is weak_hit"),
        ("do: hurt", "do: hrut", "lantern.yaml:26: unknown action 'hrut'; did you mean 'hurt'?"),
        ("actions:", "actoins:", "lantern.yaml:8: unknown key 'actoins'; did you mean 'actions'?"),
    ):
        path.write_text((LANTERN + EXAMPLES).replace(old, new))
        assert told in trayside("check", path, code=2).stderr


def test_odds_and_new_take_a_game_file(tmp_path):
    path = written(tmp_path, LANTERN, "lantern.yaml")
    odds = json.loads(trayside("odds", path, "move", "stat=wits", "--over", "bonus=0..1", "--json").stdout)
    assert [list(row.values()) for row in odds.values()] == [["1/6", "5/12", "5/12"], ["5/18", "4/9", "5/18"]]
    path.write_text(LANTERN + EXAMPLES)
    trayside("new", path, "--save", tmp_path / "new.db")
    assert mara(tmp_path / "new.db")["stats"]["wits"] == 2


def test_a_scenario_names_a_missing_or_broken_game_at_its_line(tmp_path):
    written(tmp_path, LANTERN.replace("xp += 1", "px += 1"), "lantern.yaml")
    assert (
        "evening.yaml:1: " in (told := sim(tmp_path, "lantren.yaml", code=2).stderr)
        and "'lantern.yaml'?" in told
    )
    assert "lantern.yaml:15: unknown name 'px'" in sim(tmp_path, "lantern.yaml", code=2).stderr


def test_a_campaign_keeps_its_game_through_an_edit_and_on_another_box(tmp_path):
    path = written(tmp_path, LANTERN, "lantern.yaml")
    sim(tmp_path, "lantern.yaml", "{do: hurt, who: Mara, with: {amount: 5}}")
    path.write_text(LANTERN.replace("-= 2", "-= 4"))
    sim(tmp_path, "lantern.yaml", "{do: rest, who: Mara, expect: {Mara.harm: 3}}")
    path.unlink()
    (elsewhere := tmp_path / "elsewhere").mkdir()
    shutil.copy(tmp_path / "save.db", elsewhere)
    exported = written(elsewhere, trayside("export", "--save", elsewhere / "save.db").stdout)
    trayside("new", exported, "--save", elsewhere / "again.db")
    assert mara(elsewhere / "again.db") == mara(elsewhere / "save.db") == mara(tmp_path / "save.db")


@pytest.mark.parametrize("through", [(), ("--through", "device")])
def test_a_chapter_is_added_to_a_campaign_under_way_and_one_undo_takes_it_back(tmp_path, through):
    written(tmp_path, MAGIC, "magic.yaml")
    sim(tmp_path, "ether", "{do: lose_endurance, who: Mara, with: {amount: 3}}")
    told = sim(
        tmp_path,
        "ether",
        "{do: update_game, with: {game: magic.yaml}, expect: {Mara.mana: 3, Mara.endurance: 7}}",
        "{do: undo}",
        "{do: redo}",
        "{do: cast, who: Mara, dice: [2], expect: {Mara.mana: 2, Mara.endurance: 5}}",
        "{do: amend, with: {back: 3, strike: true}, expect: {dropped: 0, Mara.mana: 2, Mara.endurance: 8}}",
        through=through,
    )
    assert "Mara: gains Mana: 3" in told.stdout
    sim(
        tmp_path,
        "magic.yaml",
        "{do: amend, with: {back: 2, strike: true}, expect: {dropped: 1, Mara.endurance: 10}}",
    )
    assert "mana" not in mara(tmp_path / "save.db")
    assert "Ether" in trayside("log", "--save", tmp_path / "save.db").stdout


def test_a_scenario_of_a_chapter_adds_it_to_the_saved_campaign(tmp_path):
    written(tmp_path, MAGIC, "magic.yaml")
    written(tmp_path, LANTERN, "lantern.yaml")
    sim(tmp_path, "ether", "{do: tire, who: Mara}")
    assert "is of ether, not lantern" in sim(tmp_path, "lantern.yaml", code=2).stderr
    sim(tmp_path, "magic.yaml", "{do: meditate, who: Mara, expect: {Mara.mana: 3, Mara.fatigue: 1}}")
