"""Last time and the recap on phones, in real Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.device.cli.commands import ROOT, trayside
from tests.device.phone.box import Box


@pytest.fixture
def woken(tmp_path):
    (tmp_path / "campaigns").mkdir()
    trayside("sim", ROOT / "tests/cases/evenings.yaml", "--save", tmp_path / "campaigns" / "road.db")
    box = Box(tmp_path).switch_on()
    yield box
    box.close()


async def test_a_player_who_asks_for_secrets_gets_none(woken, net):
    gm, oda = await net.phone(woken), await net.phone(woken, "Oda")
    assert "Wolves at the ford" in (await oda.ask("last_time"))["title"]
    assert "Wolves at the ford" in (await oda.ask("recap", secrets=True))["markdown"]
    await oda.ask("history", turns=True)
    assert "SECRET" not in "".join(oda.heard)
    assert "SECRET" not in str(await gm.ask("recap"))
    assert "SECRET plan" in str(await gm.ask("last_time"))


@pytest.mark.browser
def test_the_page_wakes_with_last_time_and_shares_the_recap(woken, phone):
    gm = phone(woken.url())
    last_time = gm.page.get_by_role("region", name="Last time")
    expect(last_time).to_contain_text("Arrows 3 left")
    gm.tap("The whole recap")
    gm.shows("Mara owes <b>the widow</b>")
    for label, start in (("Save as a page", "<!doctype html>"), ("Save as Markdown", "# Evening 2")):
        with gm.page.expect_download() as download:
            gm.tap(label)
        saved = Path(download.value.path()).read_text()
        assert saved.startswith(start)
        assert "SECRET" not in saved
    gm.page.context.grant_permissions(["clipboard-read"])
    gm.tap("Copy as Markdown")
    assert gm.page.evaluate("navigator.clipboard.readText()") == saved
    gm.tap("With secrets")
    gm.shows("SECRET ritual")
    gm.tap("‹ Evening 1")
    gm.shows("Evening 1: The ferry")
    gm.tap("Table")
    woken.play("test", "Oda", [9], stat="strength")
    expect(gm.result).to_contain_text("Oda")
    expect(last_time).to_have_count(0)
