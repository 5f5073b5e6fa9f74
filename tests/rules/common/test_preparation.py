"""Templates, encounters, rosters from spreadsheets, and the party file that holds them."""

import pytest

from device import yamlfile
from device.errors import Problem
from device.scenario_file import load_scenario, read_scenario
from rules.common.party_file import written_prepared
from rules.errors import Mistake
from tests.rules.playing import GAMES, Table

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_a_template_is_the_sheet_as_it_was_kept(game):
    table = Table.seeded(game)
    name = table.state.party()[0]
    was = table[name]
    table.do("defeat", name)
    table.do("keep_template", name, name="Old Guard")
    table.do("remove", name)
    table.do("add", template="old-guard", count=2)
    assert table["Old Guard 2"] == was | {"copy_of": "old_guard"}


def test_a_copy_takes_the_next_number_and_no_mount():
    table = Table("dnd6", {"Knight 1": {"riding": "Bay", "armor": 3}, "Bay": {"kind": "mount"}})
    table.do("copy", "Knight 1", count=2)
    assert table["Knight 3"].pick("armor", "riding") == (3, None)


def test_a_new_character_gets_the_defaults_that_follow_from_what_was_typed():
    table = Table("ether", {})
    table.do("create", name="Ash", max_endurance=14, skills={"battle_sense": 2})
    table.do("create", name="Big Wolf", template="wolf", max_endurance=9)
    assert table["Ash"].pick("endurance", "battle_dice") == (14, 2)
    assert table["Big Wolf"].pick("endurance", "defense", "npc") == (9, 12, True)
    assert table.refuses("create", name="ash") == "There is a ash already"
    table = Table("dnd6", {})
    table.do("create", name="Alder", kind="sentinel")
    assert table["Alder"].scale == 4


def test_an_encounter_is_hidden_until_it_is_brought_in():
    table = Table("ether", {"Ash": {}})
    assert table.refuses("bring_in", name="Ford") == "No encounter is prepared"
    table.do("plan_encounter", name="Ford", foes={"Wolf": 4, "ogre": 1})
    report = table.report
    assert report.gm_only and not report.changes and "Ford" not in report.title + report.headline
    assert list(table.state.sheets) == ["Ash"]
    table.do("bring_in", name="ford")
    assert table.state.foes() == ("Wolf 1", "Wolf 2", "Wolf 3", "Wolf 4", "Ogre")
    assert [offer.step.action for offer in table.report.offers] == ["initiative"]
    assert table.do("initiative", None, [10, 1, 20]).order[:3] == ["Ogre", "Ash", "Wolf 1"]
    with pytest.raises(Mistake, match="did you mean 'wolf'"):
        table.do("plan_encounter", name="Den", foes={"wofl": 1})


def test_a_template_that_an_encounter_needs_is_not_forgotten():
    table = Table("ether", {"Guard": {"npc": True}})
    table.do("keep_template", "Guard")
    table.do("plan_encounter", name="Gate", foes={"guard": 2})
    assert "still needs" in table.refuses("forget_template", name="Guard")
    table.do("forget_encounter", name="Gate")
    table.do("forget_template", name="Guard")
    assert not table.state.templates


@pytest.mark.parametrize(
    "rows",
    [
        (
            "Name,Count,Strength,Max endurance,Skills,Weapons,Sapient\n"
            'Bog Hag,2,-1,12,"stealth 2, lore 1",Claw 1d6+1,no\nWolf,3,,,,,\nTotal,5'
        ),
        (
            "Tonight;;\r\n;;\r\n"
            "FOE;Qty;stats.strength;max_endurance;Stealth;skills.lore;weapons.Claw.damage;sapient\r\n"
            " Bog Hag ;2,0;–1;12.0;+2;1;1d6+1;FALSE\r\n;;\r\nwolf;3;-;;;;;\r\n"
        ),
        (
            "\tname\tnumber\tstrength\tmax endurance\tskills\tweapons\tsapient\n"
            "\tBog Hag\t2\t−1\t12\tStealth: 2; Lore +1\tClaw (1d6+1)\t0\n\tWolf\t3"
        ),
    ],
)
def test_a_roster_of_foes_reads_the_same_however_it_was_saved(rows):
    table = Table("ether", {})
    assert table.do("import_foes", rows=rows, encounter="Marsh") == {"templates": 2, "encounters": 1}
    table.do("bring_in", name="Marsh")
    hag = table["Bog Hag 2"]
    assert (hag.stats["strength"], hag.weapons["Claw"]["damage"]) == (-1, "1d6+1")
    assert hag.pick("endurance", "skills", "sapient", "npc") == (12, {"stealth": 2, "lore": 1}, False, True)
    assert table["Wolf 3"].defense == 12


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Name,Strenght\nImp,1", "row 1: unknown column 'Strenght'; did you mean 'strength'"),
        ("Foes\n\nName,Defense\nImp,high", "row 4: defense: expected a whole number"),
        ("Name,Defense\nImp,1\nimp,2", "row 3: imp is on an earlier row"),
        ("Name,Defense\n,1", "row 2: this foe has no name"),
        ("Name,Skills\nImp,stealth 2, lore 1", "row 2: 'lore 1' is in a column that has no heading"),
        ("Name,Skills\nImp,stealth", "row 2: "),
        ("Name,Endurance\nImp,12", "row 2: .*above max_endurance"),
        ("Imp,1\nOrc,2", "no row is a header"),
    ],
)
def test_a_fault_in_a_roster_names_its_row(rows, message):
    with pytest.raises(Mistake, match=message):
        Table("ether", {}).do("import_foes", rows=rows)


PARTY = """
game: ether
party:
  Ash: {counters: {Arrows: 12}, counter_limits: {Arrows: {most: 20}}, rolls: {Sneak: 2d6}, notes: Owes 84}
counters: {Gold: 40, Alarm: {value: 1, most: 6, secret: yes}}
rolls: {Rockfall: 3d6}
notes: [The ford is out]
gm_notes: [The widow lies]
conditions: {Burning: {damage: 1d4, ends_on: dexterity}}
templates: {Bog Hag: {npc: true, max_endurance: 12}}
foes: {file: foes.csv}
encounters: {Marsh: {bog hag: 1, Leech: 3}}
tables:
  Weather: {file: tables/weather.csv}
  Coin: [Heads, Tails]
  Loot: {dice: 2d4, rows: {2-5: "=1+1", 6-8: "007"}}
"""


def test_a_party_file_holds_it_all_and_writes_it_back(tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/weather.csv").write_text("d4\tSky\r\n1–3\tRain\r\n4\tFöhn\r\n", "utf-16")
    (tmp_path / "foes.csv").write_text("Name,Defense\nLeech,4\n", "utf-8-sig")
    (tmp_path / "party.yaml").write_text(PARTY)
    game, state = load_scenario(tmp_path / "party.yaml").opening()
    assert state.tables["Weather"] == {"dice": "1d4", "rows": [[1, 3, "Rain"], [4, 4, "Föhn"]]}
    assert (state.counters["Alarm"]["secret"], state.encounters) == (
        True,
        {"Marsh": {"bog_hag": 1, "leech": 3}},
    )
    written = {"game": "ether", "party": {"Ash": game.values(state.sheets["Ash"])}} | written_prepared(state)
    assert read_scenario(yamlfile.parse(yamlfile.dump(written), "export")).opening()[1] == state


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tables: {Sky: {file: ../outside.csv}}", "no '../outside.csv' in this file's folder"),
        ("tables: {Sky: {file: party.yaml}}", "must be saved as CSV"),
        ("tables: {Sky: {1-2: Rain, 4: Sun}}", "row 2: there is a gap"),
        ("encounters: {Den: {wofl: 2}}", "did you mean 'wolf'"),
        ("counters: {Alarm: {value: 7, most: 6}}", "above its most"),
        ("templates: {Imp: {defence: 3}}", "did you mean 'defense'"),
    ],
)
def test_a_mistake_in_a_party_file_names_its_line(tmp_path, line, message):
    (tmp_path / "outside.csv").write_text("1,a\n2,b")
    (tmp_path / "in").mkdir()
    (tmp_path / "in/party.yaml").write_text(f"game: ether\n{line}\n")
    with pytest.raises(Problem, match=f"party.yaml:2: .*{message}"):
        load_scenario(tmp_path / "in/party.yaml").opening()
