"""A newcomer who follows the manual finds what it describes."""

import re
from contextlib import closing

import pytest

from device.scenarios.simulated_box import Rig
from tests.device.screen.menus.player import Player
from tests.manual import first_evening
from tests.manual.first_evening import DOCS
from tests.rules.playing import Table

HOW_TO = (
    *("at-the-table", "campaigns", "characters", "conditions-and-counters", "house-rules"),
    *("mend-a-mistake", "prepare-an-evening", "run-a-fight", "secret-rolls"),
)


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def test_the_first_evening_plays_as_written_and_is_there_after_a_restart(tmp_path):
    with closing(Rig(tmp_path).boot()) as rig:
        assert len(list(first_evening.play(Player.at(rig)))) > 10
    with closing(Rig(tmp_path).boot()) as rig:
        table = rig.console.table
        assert [entry.report.step.action for entry in table.save.story()][::-1] == [
            *("test", "long_rest", "add", "initiative", "attack", "damage", "defeat", "end_scene", "remove")
        ]
        assert rig.daemon.frame.title == "Last time" and "Thirsty" in Player.at(rig).glass


@pytest.fixture(scope="module")
def source():
    files = (
        file
        for folder in ("device", "rules")
        for ending in ("py", "js")
        for file in (DOCS.parent / folder).rglob(f"*.{ending}")
    )
    return "\n".join(file.read_text(encoding="utf-8") for file in files).lower()


@pytest.mark.parametrize("name", HOW_TO)
def test_each_line_that_a_page_says_to_choose_exists(name, source):
    labels = {" ".join(label.split()) for label in re.findall(r"\*\*([^*]+)\*\*", page(name))}
    assert labels and [label for label in labels if f'"{label.lower()}' not in source] == []


def test_the_spreadsheets_for_preparing_an_evening_are_read_as_described():
    foes, weather = re.findall(r"```csv\n(.*?)```", page("prepare-an-evening"), re.DOTALL)
    table = Table("ether", {})
    table.do("import_foes", rows=foes)
    table.do("bring_in", name="Foes")
    assert list(table.state.sheets) == ["Bog Hag 1", "Bog Hag 2", "Wolf 1", "Wolf 2", "Wolf 3"]
    assert table.do("keep_table", name="Weather", rows=weather) == {"dice": "1d6", "rows": 3}


def test_the_index_leads_to_every_page():
    linked = {
        (DOCS / index).parent / link
        for index in ("README", "games/README")
        for link in re.findall(r"\]\(([^)#]+)", page(index))
    }
    assert {*DOCS.rglob("*.md")} - linked == {DOCS / "README.md"}


def test_every_picture_is_shown_somewhere():
    pages = "".join(file.read_text("utf-8") for file in (DOCS.parent / "README.md", *DOCS.rglob("*.md")))
    assert [file.name for file in (DOCS / "images").iterdir() if f"images/{file.name}" not in pages] == []
