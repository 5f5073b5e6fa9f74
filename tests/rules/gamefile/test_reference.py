"""The reference page and the JSON Schema say what the reader does."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from device.games import game_files, is_python
from rules.gamefile import functions, steps
from rules.gamefile.json_schema import json_schema
from tests.rules.gamefile import test_fields, test_lines, test_throws
from tests.rules.gamefile.writing import LANTERN, game

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/game-file-reference.md").read_text()
LISTINGS = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)
SHIPPED = [
    path.read_text().partition("\ntemplates:")[0]
    for name, path in game_files().items()
    if not is_python(name)
]


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        yield from keys_of(list(schema.values()))
    elif isinstance(schema, list):
        yield from (key for each in schema for key in keys_of(each))


def complaints(text):
    return [
        error.message
        for error in Draft202012Validator(json_schema()).iter_errors(yaml.load(text, yaml.CSafeLoader))
    ]


def test_the_published_schema_is_current():
    """`trayside schema > config/game-file.schema.json` makes it again."""
    assert json.loads((ROOT / "config/game-file.schema.json").read_text()) == json_schema()
    Draft202012Validator.check_schema(json_schema())


def test_the_schema_takes_real_games_and_catches_a_misspelt_key():
    for text in (
        *LISTINGS[:2],
        *SHIPPED,
        test_fields.SHEET,
        test_lines.QUESTIONS,
        test_lines.GROUPS,
        test_throws.CONDITIONS,
    ):
        assert complaints(text) == []
    for old, new in (
        ("sheet:", "shete:"),
        ("outcomes:", "outcome:"),
        ("modifier:", "modifer:"),
        ("{do:", "{doo:"),
    ):
        assert complaints(LANTERN.replace(old, new))


def test_the_page_lists_every_key_function_and_line():
    words = {*keys_of(json_schema()), *functions.NAMES, *steps.VERBS}
    assert [word for word in words if not re.search(rf"`{word}\b", PAGE)] == []


@pytest.mark.parametrize("listing", LISTINGS, ids=lambda listing: listing.splitlines()[0])
def test_its_listings_load(listing):
    if listing.startswith("house_rules"):
        assert game(LISTINGS[0]).amended(yaml.safe_load(listing)["house_rules"]).house_rules
    else:
        assert game(listing).own_actions
