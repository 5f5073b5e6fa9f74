"""The games' pages name everything that a scenario can use, and their examples load."""

import re
from pathlib import Path

import pytest

from device import yamlfile
from device.games import game_files, load_game
from device.scenario_file import read_scenario
from tests.rules.playing import Table, holds

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", game_files())
def test_every_field_action_option_and_result_is_documented(name):
    game, text = (
        load_game(name),
        page(f"games/{game_files()[name].stem}.md")
        + page("games/preparation.md")
        + page("games/every-game.md"),
    )
    fields = [*game.sheet.fields, *(field.name for field in game.derived_fields())]
    assert [field for field in fields if f"`{field}`" not in text] == []
    for action in game.actions.values():
        *_, row = re.findall(rf"^\| (?:`\w+`†?, )*`{action.name}`[^|]*\|.*$", text, re.M)
        shares_options = bool(game.text) or ("below" in row and len(action.options.fields) > 4)
        where = text if shares_options else row
        elsewhere = {*(game.sheet.fields if "sheet's fields" in row else ())}
        elsewhere |= {
            *(game.actions["test"].results.fields if "those of `test`" in row and not game.text else ())
        }
        for key in {*action.options.fields, *action.results.fields} - elsewhere:
            assert re.search(rf"`{key}[`=?]", where), (action.name, key)


def test_the_example_house_rules_load():
    examples = re.findall(r"```yaml\n(.*?)```", page("house-rules.md"), re.S)
    assert len(examples) == 2
    assert all(read_scenario(yamlfile.parse(each, "example")).opening()[0].house_rules for each in examples)


def test_the_examples_of_preparation_load():
    steps, party = re.findall(r"```yaml\n(.*?)```", page("games/preparation.md"), re.S)
    foes, weather = re.findall(r"```csv\n(.*?)```", page("games/preparation.md"), re.S)
    assert read_scenario(yamlfile.parse(party, "example")).opening()[1].encounters
    assert len(holds("game: ether\nparty: {Guard: {npc: true}}\nsteps:\n" + steps)[-1].state.sheets) == 6
    table = Table("ether", {})
    assert table.do("import_foes", rows=foes) == {"templates": 2, "encounters": 1}
    assert table.do("keep_table", name="Weather", rows=weather) == {"dice": "1d100", "rows": 3}
