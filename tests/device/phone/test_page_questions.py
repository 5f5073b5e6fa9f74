"""Each kind of question that a game can ask, answered by a player in real Chromium."""

import pytest
from playwright.sync_api import expect

from device.table.commands import NewCampaign

pytestmark = pytest.mark.browser

GAME = """
title: Curious
sheet: {coins: 0 up = 5, mood: calm | bold | wary}
actions:
  test:
    throw: 3d6
    then:
      - ask again: {text: "Which dice?", faces: dice, most: 2}
      - throw again again
      - ask wager: {text: "How many coins?", is: 0 to 5}
      - ask manner: {text: "In what manner?", is: calm | bold | wary}
      - ask pay: Pay now?
      - mood = manner
      - if pay: coins -= wager
    outcomes: {success: total >= 10, failure: otherwise}
party: {Ana: {}}
"""


def test_dice_a_number_a_choice_and_a_yes_are_asked_for(box, phone):
    (box.console.config.data_dir / "curious.yaml").write_text(GAME)
    box.command(NewCampaign("curious.yaml", starter=True))
    ana = phone(box.url("Ana"))
    box.play("test", "Ana", [1, 1, 6])
    ana.shows("Which dice?")
    ana.field("1").check()
    ana.tap("Answer")
    ana.field("d6").fill("5")
    ana.tap("Enter")
    ana.field("Your answer").fill("3")
    ana.tap("Answer", "Wary", "Yes")
    expect(ana.result.get_by_role("heading")).to_have_text("Success")
    sheet = box.table.state.sheets["Ana"]
    assert (sheet.coins, sheet.mood, box.table.latest.result["total"]) == (2, "wary", 12)
