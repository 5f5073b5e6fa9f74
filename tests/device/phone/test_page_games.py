"""Writing a game on a phone, in real Chromium."""

import pytest
from playwright.sync_api import expect

from device.table.commands import NewCampaign
from tests.device.phone.test_game_files import LANTERN

pytestmark = pytest.mark.browser

CHECKED = {"timeout": 60_000}  # the first check starts a process


def upload(gm, name, content):
    gm.at("Your own games")
    gm.page.locator("[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )


def findings(gm):
    return gm.page.locator(".findings")


def test_a_game_is_typed_mended_tried_and_played(box, phone):
    gm = phone(box.url())
    gm.tap("Your own games", "Write a new game")
    gm.field("Game file").fill(LANTERN.replace("harm += amount", "hram += amount"))
    expect(findings(gm)).to_contain_text("Line 18", **CHECKED)
    gm.page.reload()
    expect(gm.page.locator(".code .wrong")).to_have_text("    do: hram += amount", **CHECKED)
    findings(gm).get_by_role("button").tap()
    for _ in "hram += amount":
        gm.page.keyboard.press("Backspace")
    gm.page.keyboard.type("harm += amount\n")
    gm.tap("Indent less")
    gm.page.keyboard.type("brood:\ndo: xp += 1")
    expect(findings(gm)).to_have_text("No mistakes in Lantern: 4 actions", **CHECKED)

    gm.tap("Try it")
    odds = gm.page.get_by_role("list", name="Odds")
    expect(odds).to_contain_text("Strong hit 17%")
    gm.field("Bonus").fill("1")
    expect(odds).to_contain_text("Strong hit 28%")
    gm.page.get_by_text("Their sheet").tap()
    gm.field("Might").fill("1")
    expect(odds).to_contain_text("Strong hit 42%")
    gm.tap("Throw made-up dice")
    expect(gm.page.get_by_role("region", name="One way that it might go").locator(".die")).to_have_count(2)

    gm.tap("Save", "Start a campaign…", "Start")
    gm.button("Add a character").wait_for()
    assert "brood" in box.table.game.actions
    gm.tap("Campaigns", "Your own games")
    gm.shows("lantern.yaml")
    gm.lacks("Drafts")


def test_an_uploaded_version_updates_the_campaign_after_showing_each_sheet(box, phone):
    games = box.console.config.data_dir / "games"
    games.mkdir()
    (games / "lantern.yaml").write_text(f"{LANTERN}party: {{Ash: {{xp: 3, harm: 6}}}}")
    (games / "torn.yaml").write_text("title: Torn\nsheet: {<b>: [\n")
    box.command(NewCampaign("lantern.yaml", starter=True))
    gm = phone(box.url())
    gm.tap("Campaigns", "Your own games")
    gm.shows("torn.yaml:")
    upload(gm, "old.yaml", "title: Café".encode("latin-1"))
    gm.shows("not UTF-8")
    newer = LANTERN.replace("xp", "marks").replace("0..6", "0..5").replace("\n", "\r\n")
    upload(gm, "Lantern.yaml", newer.encode("utf-16"))
    gm.tap("Save", "Replace it", "Update the campaign…")
    gm.shows("is dropped: it was 3")
    gm.shows("Harm 6 → 5")
    assert box.table.state.sheets["Ash"].harm == 6
    gm.tap("Play Lantern from now on")
    expect(gm.result).to_contain_text("Now playing Lantern")
    assert box.table.state.sheets["Ash"].harm == 5
