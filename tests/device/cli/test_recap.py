"""`trayside recap`, on the three evenings of tests/cases/evenings.yaml."""

from html.parser import HTMLParser

import pytest

from tests.device.cli.commands import ROOT, trayside


@pytest.fixture(scope="module")
def recap(tmp_path_factory):
    save = tmp_path_factory.mktemp("recap") / "road.db"
    trayside("sim", ROOT / "tests/cases/evenings.yaml", "--save", save)
    return lambda *options, code=0: trayside("recap", "--save", save, *options, code=code).output


def test_it_tells_the_last_evening_that_was_played_as_that_left_the_table(recap):
    told = recap()
    assert told.startswith("# Evening 2: Wolves at the ford\n")
    assert "- **Mara Vane:** Arrows 12 → 3; Gold 40 → 38\n" in told
    low = told.partition("## Running out\n\n")[2].partition("\n\n")[0].splitlines()
    assert low == ["- **Mara Vane:** Arrows 3 left", "- **Oda:** Endurance 2 of 10", "- Alarm 4 of 6"]
    assert "Oda's turn" not in told
    assert "ferryman" not in told


def test_evenings_are_listed_and_chosen(recap):
    assert recap("--list") == "Evening 1: The ferry\nEvening 2: Wolves at the ford\nEvening 3: Tonight\n"
    assert "ferryman" in recap("--evening", 1)
    assert "Gold 38 → 138" in recap("--evening", 3)
    assert "runs from 1 to 3" in recap("--evening", 4, code=2)


def test_only_faces_that_were_thrown_in_the_open_count_and_each_once(recap):
    for told in (recap(), recap("--secrets")):
        assert "### Mara Vane, 2 throws of a d20\n\n4, 20. " in told  # the 4 was amended from a 3
        assert "### Oda, 1 throw of a d20\n\n7\\. " in told


@pytest.mark.parametrize("form", ["--markdown", "--html"])
def test_secrets_are_told_only_on_request(recap, form):
    told = recap(form).replace("no secret rolls", "").rpartition("</style>")[2]
    assert "secret" not in told.lower()
    whole = recap(form, "--secrets")
    assert all(f"SECRET {each}" in whole for each in ("ambush", "ritual", "plan", "curse", "stalker"))
    assert "For the GM only" in whole


def test_what_people_typed_stays_text(recap):
    assert r"Mara owes \<b\>the widow\</b\> \[84\](http\://example.com) \| \*gold\*" in recap()
    texts, parser = [], HTMLParser()
    parser.handle_data = texts.append
    parser.feed(recap("--html"))
    assert "Mara owes <b>the widow</b> [84](http://example.com) | *gold*" in texts
