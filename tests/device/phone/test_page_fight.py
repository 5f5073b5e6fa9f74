"""Preparing and running a fight from a phone, in real Chromium."""

import pytest
from playwright.sync_api import expect

from device.games import game_files
from device.table.commands import RollForMe
from tests.device.phone.browsing import BETWEEN_TAPS

pytestmark = pytest.mark.browser

IN_SIGHT = """() => {
  const top = document.querySelector(".roster").getBoundingClientRect().top;
  const bottom = document.querySelector("nav").getBoundingClientRect().top;
  const whole = (box) => box.top >= top && box.bottom <= bottom && box.left >= 0 && box.right <= innerWidth;
  const numbers = [...document.querySelectorAll("[aria-label^='The fight'] .number")];
  return [numbers.length, numbers.filter((each) => whole(each.getBoundingClientRect())).length];
}"""


def fight_of_eight(box, game):
    party = box.start(game).table.state.party()[:4]
    for _ in range(8 - len(party)):
        box.play("create", name=f"The Long-Named Horror of {len(box.table.state.sheets)}", npc=True)
    fighters = [*party, *list(box.table.state.sheets)[len(party) - 8 :]]
    for name in ("Arrows", "Gold"):
        box.play("count", list(party), name=name, to=120)
    for name in ("Cursed", "Slowed by the mire", "Marked"):
        box.play("add_condition", fighters, name=name)
    box.play("start_scene", order=fighters)
    return fighters


@pytest.mark.parametrize("game", game_files())
def test_every_number_of_eight_fighters_is_in_sight(box, phone, game):
    fighters, gm = fight_of_eight(box, game), phone(box.url(), size=(390, 844))
    gm.number(f"{fighters[0]}, Gold").wait_for()
    count, in_sight = gm.page.evaluate(IN_SIGHT)
    assert count == in_sight >= 16


def test_any_of_them_is_changed_in_two_taps_and_the_number(box, phone):
    fighters, gm = fight_of_eight(box, "ether"), phone(box.url(), size=(390, 844))
    for number, typed, way, told in (
        (f"{fighters[7]}, Endurance", "4", "Damage", "Endurance 10 → 6"),
        (f"{fighters[2]}, Fatigue", "2", "Set to", "Fatigue 0 → 2"),
        (f"{fighters[0]}, Arrows", "", "Take", "Arrows 119"),
    ):
        gm.page.wait_for_timeout(1000 * BETWEEN_TAPS)  # a number may lie just under the last button tapped
        gm.number(number).tap()
        gm.page.keyboard.type(typed)
        gm.tap(way)
        expect(gm.result).to_contain_text(told)
        assert gm.page.evaluate("document.querySelector('.roster').scrollTop") == 0
        assert len(set(gm.page.evaluate(IN_SIGHT))) == 1


def test_a_pasted_roster_becomes_an_encounter_that_is_hidden_until_it_is_brought_in(table, phone):
    gm, mara = phone(table.url()), phone(table.url("Mara"))
    gm.tap("GM", "Foes from a spreadsheet")
    gm.field("File").set_input_files({"name": "old.csv", "mimeType": "text/csv", "buffer": b"Name\nZo\xeb"})
    gm.shows("old.csv is not UTF-8")
    saved = "Tonight\r\n\r\nName\tCount\tMax endurance\r\nMarsh hag\t2\t14\r\n".encode("utf-16")
    gm.field("File").set_input_files({"name": "foes.txt", "mimeType": "text/plain", "buffer": saved})
    gm.field("As an encounter called").fill("The mire")
    gm.tap("Foes from a spreadsheet", "GM", "Count")
    gm.field("Counter").fill("Hag's brew")
    gm.field("At most (0: no limit)").fill("6")
    gm.field("Secret").select_option(label="Yes")
    gm.tap("Count")
    expect(gm.number("Hag's brew").locator(".wheel")).to_be_visible()
    mara.tap("History")
    mara.shows("Nothing has happened yet")
    gm.tap("Bring in an encounter")
    gm.field("The mire").check()
    gm.tap("Bring in an encounter", "Initiative")
    gm.waiting.wait_for()
    while table.table.pending:
        table.command(RollForMe())
    mara.tap("Table")
    mara.shows("Marsh hag 2")
    mara.lacks("brew")
    assert table.table.state.sheets["Marsh hag 1"].endurance == 14


def test_creatures_are_found_by_typing_and_by_challenge_and_those_used_lately_come_first(box, phone):
    box.start("fifth").play("add", template="zombie")
    gm = phone(box.url())
    gm.tap("Add foes")
    found = gm.page.locator(".found .chip bdi")
    expect(found.first).to_have_text("Zombie")
    gm.field("Narrow template").select_option(label="Challenge 1/4")
    gm.field("Find in template").fill("GOB")
    expect(found).to_have_text(["Goblin warrior"])
    gm.page.keyboard.press("Enter")
    gm.tap("Add foes or friends")
    expect(gm.result.get_by_role("heading")).to_have_text("Goblin Warrior")


def test_a_level_5_character_takes_fifteen_entries_and_ten_taps(box, phone):
    player = phone(box.start("fifth", {}).console.phones.urls(box.invite())[0])
    player.tap("Make my character")
    stats = {
        "Strength": 14,
        "Dexterity": 12,
        "Constitution": 15,
        "Intelligence": 8,
        "Wisdom": 18,
        "Charisma": 11,
    }
    for label, value in {"Name": "Kit", "Level": 5, **stats, "Most HP": 38, "Armor class": 18}.items():
        player.field(label).fill(str(value))
    for fold in ("Skills", "Most slots"):
        player.page.locator("summary", has_text=fold).tap()
    for group, names in {
        "Saves": ("Wisdom", "Charisma"),
        "Skills": ("Insight", "Medicine", "Religion"),
    }.items():
        for name in names:
            player.page.locator(f"fieldset:has(> legend:text-is('{group}'))").get_by_label(name).check()
    for level, slots in enumerate("432", 1):
        player.page.get_by_role("group", name="Most slots").get_by_role(
            "spinbutton", name=f"Level {level}"
        ).fill(slots)
    player.field("Add to weapons").fill("Mace")
    player.tap("Add it to weapons")
    player.field("Damage").fill("1d6")
    expect(player.field("HP")).to_have_value("38")
    player.page.reload()
    expect(player.field("Damage")).to_have_value("1d6")
    player.tap("New character")
    player.number("Kit, HP").wait_for()
    player.lacks("unsaved")
    sheet = box.table.game.whole(box.table.state.sheets["Kit"])
    assert (sheet["hp"], sheet["hit_dice"], sheet["slots"]["level_3"], sheet["proficiency"]) == (38, 5, 2, 3)
    assert (sheet["skills"], sheet["weapons"]["Mace"]["damage"]) == (
        ["insight", "medicine", "religion"],
        "1d6",
    )
