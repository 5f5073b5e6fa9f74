"""What people type is read as they meant it, or refused with the reason. It is never misread."""

import pytest

from device import yamlfile
from device.errors import Problem
from device.scenario_file import load_scenario
from rules.errors import Mistake
from rules.schema.spelling import refuse_slip
from tests.rules.playing import Table, holds, played

ANA = "game: ether\nparty:\n  Ana: {skills: {archery: 2}, weapons: {Longsword: {damage: 1d8}}}\nsteps:\n"


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("{skills: {archery:2}}", "write 'archery: 2', with a space"),
        ("{skills: {archery=2}}", "write 'archery: 2'"),
        ("{skills: {archery 2}}", "put a colon and a space"),
        ("{weapons: {Sword:1d8}}", "write 'Sword: 1d8'"),
        ("{weapons: {Sword: {damage:1d8}}}", "write 'damage: 1d8'"),
        ("{weapons: {Sword:{damage: 1d8}}}", "put a space after the colon"),
        ("{weapons: {Sword: {}, sword: {}}}", "'sword' repeats the key 'Sword'"),
        ("{skills: {archery: 2}, weapons: {Bow: {skill: archrey}}}", "did you mean 'archery'"),
        ("{skills: {battle_sence: 2}}", "did you mean 'battle_sense'"),
        ("{conditions: {Hex: {tests: [strenght]}}}", "did you mean 'strength'"),
        ("{items: {Ann’s ring: enabled, Ann's ring: disabled}}", "repeats the key"),
    ],
)
def test_a_slip_in_a_sheet_is_named_with_its_line(sheet, message):
    with pytest.raises(Problem, match=f"evening.yaml:3: .*{message}"):
        played(f"game: ether\nparty:\n  Ana: {sheet}\n")


@pytest.mark.parametrize(
    ("step", "meant"),
    [
        ("do: add_condition, with: {name: Hex, tests: [strenght]}", "strength"),
        ("do: add_condition, with: {name: Hex, tests: [“strength”]}", "strength"),
        ("do: add_condition, with: {name: Hex, tests: 'attack, archrey'}", "archery"),
        ("do: set, with: {conditions: {Hex: {tests: [dexterty]}}}", "dexterity"),
        ("do: test, with: {stat: dexterity, skill: archrey}", "archery"),
        ("do: test, with: {stat: dexterity, skill: ‘archery’}", "archery"),
    ],
)
def test_a_slip_in_a_step_gets_the_nearest_word(step, meant):
    with pytest.raises(Problem, match=f"evening.yaml:5: .*did you mean '{meant}'"):
        played(f"{ANA}  - {{who: Ana, {step}}}")


@pytest.mark.parametrize(
    ("word", "known"),
    [
        ("hiding", "riding"),
        ("steal", "stealth"),
        ("axe", "axes_2"),
        ("lore_2", "lore_1"),
        ("bow", "bog"),
        ("swimming", "swindling"),
    ],
)
def test_another_word_is_not_taken_for_a_slip(word, known):
    assert refuse_slip("skill", word, [known]) is None
    with pytest.raises(Mistake):
        refuse_slip("skill", known + "x", [known + "y"])


def test_a_skill_that_nobody_has_still_counts_nothing():
    assert (
        Table("ether", {"Ana": {"skills": {"archery": 2}}})
        .do("test", "Ana", [9], stat="strength", skill="sailing")
        .total
        == 9
    )


def test_a_weapon_is_not_overwritten_by_another_spelling():
    table = Table("ether", {"Ana": {"weapons": {"Longsword": {"damage": "1d8"}}}})
    assert "has a Longsword already" in table.refuses("set", "Ana", weapons={"longsword": {"damage": "1d4"}})
    table.do("set", "Ana", weapons={"longsword": None})
    assert not table["Ana"].weapons


def test_dashes_apostrophes_and_lists_are_read_as_meant():
    holds("""
        game: D&D6
        party: {D’Arcy: {}, Imp: {npc: true}, "Grix, the Vile": {npc: true}, Bo: {sources: "Imp, D'Arcy"}}
        steps:
          - {do: test, who: D'Arcy, with: {stat: will, extra_dice: –1}, dice: [4], expect: {pool: 1}}
          - {do: start_scene, with: {order: "Imp, D'Arcy"}, expect: {turn: Imp, Bo.sources: [Imp, D'Arcy]}}
          - {do: defeat, who: "Grix, the Vile"}
          - {do: rename, who: Imp, with: {name: d'arcy}, expect: {refused: true}}
    """)


def test_two_names_that_differ_only_in_their_apostrophe_are_a_mistake():
    with pytest.raises(Problem, match="repeats the key"):
        played("game: ether\nparty: {D’Arcy: {}, D'Arcy: {}}")


def test_a_skill_that_was_stored_with_a_curly_apostrophe_still_counts():
    table = Table("ether", {"Ana": {}})
    stored = table.game.values(table.state.sheets["Ana"]) | {"skills": {"tinker’s_kit": 3}}
    table.state.sheets["Ana"] = table.game.build(stored)
    assert table.do("test", "Ana", [10], stat="dexterity", skill="tinker's kit").total == 13


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-8-sig"])
def test_what_notepad_saves_is_read(tmp_path, encoding):
    (tmp_path / "party.yaml").write_bytes("game: ether\r\nparty: {Zoë: {}}\r\n".encode(encoding))
    assert list(load_scenario(tmp_path / "party.yaml").opening()[1].sheets) == ["Zoë"]


def test_a_key_with_a_colon_can_be_quoted_or_given_a_value():
    assert yamlfile.parse("{'12:30': , 9:15: x}", "f").data == {"12:30": None, "9:15": "x"}


def test_what_the_first_release_let_through_does_not_stop_play():
    table = Table("ether", {"Ana": {}})
    stored = table["Ana"] | {
        "weapons": {"Axe": {}, "axe": {}},
        "items": {"Ann’s": "enabled", "Ann's": "disabled"},
    }
    stored["conditions"] = {
        "Hex": {"modifier": -2, "lasts": "removed", "tests": ["strength,_dexterity", "strenght"]}
    }
    table.state.sheets["Ana"] = table.game.build(stored)
    table.do("enable_item", "Ana", item="Ann's")
    table.do("house_rules", test={"difficulty": 12})
    table.do("set", "Ana", weapons={"Axe": {"damage": "1d8"}, "axe": {"damage": "1d4"}})
    table.do("remove", "Ana")
    table.do("bring_back", name="Ana")
    assert table.do("test", "Ana", [10], stat="dexterity").total == 8


def test_two_spellings_of_a_new_weapon_cannot_be_set_at_once():
    table = Table("ether", {"Ana": {}})
    with pytest.raises(Mistake, match="'axe' repeats the key 'Axe'"):
        table.do("set", "Ana", weapons={"Axe": {}, "axe": {}})
