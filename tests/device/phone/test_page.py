"""Play in real Chromium at phone size, against the real daemon."""

import re
from graphlib import TopologicalSorter

import pytest
from playwright.sync_api import expect

from device.games import game_files, load_game
from device.phone.server import STATIC
from device.table.shown import Item
from rules.engine.report import Step

pytestmark = pytest.mark.browser

# For each game: a stat, what it is set to, the odds that it then has, the faces, the result.
FIRST_TESTS = {
    "ether": ("Strength", 3, "Success 70%", "7#", "Success"),
    "dnd6": ("Brawn", 3, "Success 50%", "4#4#3#", "Success"),
    "double_life": ("Strength", 12, "Success 60%", "2#", "Excellent"),
}


@pytest.mark.parametrize("name", FIRST_TESTS)
def test_a_new_user_gets_to_a_character_a_test_on_the_tray_and_a_rest(box, phone, name):
    game, (stat, value, odds, keys, headline) = load_game(name), FIRST_TESTS[name]
    gm = phone(box.url())
    gm.tap("New campaign")
    gm.field(game.title).check()
    gm.tap("Start", "Add a character")
    gm.field("Name").fill("Zoë")
    gm.field(stat).fill(str(value))
    gm.tap("New character", "Zoë", "Test")
    gm.field(stat).check()
    gm.shows(odds)
    gm.tap("Throw")
    expect(gm.waiting).to_contain_text(odds)
    box.read_the_screen()
    box.type(keys)
    expect(gm.result.get_by_role("heading")).to_have_text(headline)
    gm.tap("Rest")
    gm.tap(game.actions[game.rest.action].label)
    gm.at(box.table.name)
    assert [report.step.action for report in box.story()] == ["create", "test", game.rest.action]
    assert (box.story()[-1].step.group, box.table.state.sheets["Zoë"].npc) == ("party", False)
    assert {face.source for face in box.story()[1].faces} == {"keypad"}


@pytest.mark.parametrize("name", game_files())
def test_every_action_has_a_form_that_fits_and_names_its_controls(box, phone, name, monkeypatch):
    monkeypatch.setattr("device.phone.limits.MESSAGE_BURST", 10_000)  # no finger is this quick
    who, page = box.start(name).table.state.party()[0], phone(box.url(), size=(320, 568)).page
    page.get_by_role("button", name=who, exact=True).wait_for()
    game = box.table.game  # what every game has is tried in the first, and a new character in each
    wanted = game.actions if name == next(iter(game_files())) else ["create", *game.own_actions]
    faults = page.evaluate(
        """async ([actions, who]) => {
          const { openForm } = await import("/static/open_form.js");
          const { current, finish } = await import("/static/pages.js");
          const faults = [];
          for (const [action, forSomebody] of actions) {
            await openForm({ step: { action, who: forSomebody ? [who] : [] } });
            const body = document.querySelector("form.step .body");
            body.querySelectorAll("details").forEach((fold) => (fold.open = true));
            if (body.scrollWidth > body.clientWidth) faults.push(`${action} is too wide`);
            for (const box of body.querySelectorAll("input, select, textarea")) {
              const label = box.ariaLabel ?? box.labels[0]?.textContent.trim();
              if (!label) faults.push(`${action} has a control with no label`);
              if (!box.validity.valid && !box.validity.valueMissing) faults.push(`${action} starts invalid`);
            }
            finish(current());
          }
          return faults;
        }""",
        [[(each, game.actions[each].who != "nobody") for each in wanted], who],
    )
    assert faults == []


def test_odds_follow_the_options_and_a_weapon_fills_in_its_own(box, phone):
    bow = {"weapons": {"Club": {"damage": "1d4"}, "Bow": {"damage": "1d8", "ranged": True}}}
    gm = phone(box.start("ether", {"Mara": bow | {"stats": {"dexterity": 4}}, "Wolf": {"npc": True}}).url())
    gm.tap("Mara", "Attack")
    expect(gm.field("Wolf")).to_be_checked()
    gm.shows("Hit 55%")
    gm.field("Bow").check()
    gm.shows("Hit 75%")
    expect(gm.field("Ranged")).to_be_checked()
    gm.tap("Throw")
    gm.field("d20").fill("6")
    gm.tap("Enter", "Damage to Wolf")
    gm.field("d8").fill("3")
    gm.tap("Enter")
    gm.shows("3 damage")
    assert box.table.state.sheets["Wolf"].endurance == 7


def test_xp_is_spent_luck_is_taken_and_a_killing_choice_says_so_first(box, phone):
    gm = phone(box.start("double_life", {"Ana": {"free_xp": 4, "health": "deaths_door"}}).url())
    gm.tap("Ana", "Spend xp")
    gm.field("Will").check()
    gm.field("Stay here afterwards, to do it again").check()
    gm.tap("Spend xp")
    gm.shows("Will 9")
    gm.field("Stay here afterwards, to do it again").uncheck()
    gm.tap("Spend xp")
    expect(gm.result).to_contain_text("Will 10")
    box.play("test", "Ana", [11], stat="will")
    gm.tap("Luck: Not Bad")
    expect(gm.result.get_by_role("heading")).to_have_text("Not Bad")
    gm.tap("Ana", "Lose Health")
    gm.shows("This kills Ana")
    sheet = box.table.state.sheets["Ana"]
    assert (sheet.free_xp, sheet.luck, sheet.health) == (1, 49, "deaths_door")


def test_the_gm_edits_lists_rules_seats_and_the_march(table, phone):
    gm = phone(table.url())
    gm.tap("Mara", "Correct the sheet")
    gm.field("Add to skills").fill("Sleight of hand")
    gm.page.keyboard.press("Enter")
    gm.field("Sleight of hand").fill("-2")
    gm.field("Add to items").fill("__proto__")  # and not added: saving must not lose it
    gm.tap("Save")
    gm.at("Mara")
    gm.tap("GM", "Move Oda up", "Retire Wolf", "Retire the sheet", "GM", "House rules")
    gm.page.locator("summary", has_text="Test").tap()
    gm.field("Difficulty").fill("12")
    expect(gm.page.locator(".changed > .usual")).to_have_text("Default: 10")
    gm.tap("Save")
    gm.at("The GM's hand")
    gm.tap("Set turn order", "Add Oda", "Add Mara", "Move Mara up", "Set turn order")
    expect(gm.result).to_contain_text("Mara's turn")
    gm.tap("Rest")
    gm.page.get_by_text("Different for someone").tap()
    gm.page.locator("summary", has_text="Oda").tap()
    gm.page.locator(".members").get_by_label("Food").first.uncheck()
    gm.tap("Long rest")
    gm.shows("Day 2")
    state = table.table.state
    assert (state.sheets["Mara"].skills, [*state.sheets["Mara"].items]) == (
        {"sleight_of_hand": -2},
        ["__proto__"],
    )
    assert [(name, sheet.days_unfed) for name, sheet in state.sheets.items()] == [("Oda", 1), ("Mara", 0)]
    assert state.house_rules == {"test": {"difficulty": 12}}


def test_a_backup_goes_down_to_the_phone_and_comes_back_as_a_campaign_of_its_own(table, phone, tmp_path):
    gm = phone(table.url())
    gm.tap("Campaigns")
    with gm.page.expect_download() as download:
        gm.tap("Download a backup")
    table.play("remove", "Oda")
    with gm.page.expect_file_chooser() as chooser:
        gm.tap("Restore a backup")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    chooser.value.set_files(next(tmp_path.glob("ether-1-2*.db")))
    gm.tap("Switch to Ether 1 (restored)")
    expect(gm.button("Oda")).to_be_visible()
    gm.tap("Campaigns")
    gm.shows("Restored from a backup")
    gm.tap("Delete Ether 1", "Delete")
    expect(gm.button("Switch to Ether 1")).to_have_count(0)
    assert [path.name for path in table.console.library.paths()] == ["ether-1-restored.db"]


def test_it_can_be_played_with_a_keyboard_and_tells_a_screen_reader(table, phone):
    gm = phone(table.url())
    page = gm.page

    def tab_to(control):
        control.wait_for()
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return page.wait_for_timeout(100)
            page.keyboard.press("Tab")
        raise AssertionError("the keyboard cannot reach it")

    for name in ("Mara", "Test"):
        tab_to(gm.button(name))
        page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Mara, Test")).to_be_focused()
    tab_to(gm.field("Strength"))
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("Throw 1d20")
    tab_to(gm.field("d20"))
    page.keyboard.type("15\n", delay=200)
    expect(page.get_by_role("status")).to_have_text("Mara, Strength 10: Success")
    tab_to(gm.button("Oda"))
    table.play("tire", "Oda")
    gm.shows("Tired")
    expect(gm.button("Oda")).to_be_focused()
    page.keyboard.press("Enter")
    gm.at("Oda")
    page.go_back()
    gm.at("Ether 1")


def test_names_stay_text_and_long_ones_fit(box, phone):
    names = ["<script>alert(1)</script>", '"><img src=x onerror=alert(2)>', "W" * 100]
    box.start("ether", {name: {"conditions": {name: {}}} for name in names}, names[1])
    box.play("start_scene")
    box.play("test", names[0], [9], stat="strength", skill=names[1])
    gm = phone(box.url(), size=(320, 568))
    for way in (["Table"], [names[2]], ["Attack"], ["GM"], ["History"], ["Campaigns"]):
        gm.tap(*way)
        gm.shows(names[2] if way == [names[2]] else names[0])
        assert gm.page.locator("body script, body img").count() == 0
        assert gm.page.evaluate(
            "[...document.querySelectorAll('html, main, .body')].every(e => e.scrollWidth <= 320)"
        )


def test_several_faces_are_amended_at_once_and_so_are_who_and_how(table, phone):
    table.play("test", "party", [3, 4], stat="strength")
    for _ in range(32):
        table.play("roll", faces=[1], dice="1d6")
    gm = phone(table.url())
    gm.tap("History", "Older", "Amend Everyone, Strength 10")
    gm.page.get_by_role("group", name="Mara, test").get_by_role("spinbutton").fill("13")
    gm.page.get_by_role("group", name="Oda, test").get_by_role("spinbutton").fill("14")
    gm.tap("Correct the faces", "Confirm", "History")
    expect(gm.button("Older")).to_be_visible()  # it opens on the newest page
    gm.tap("Older", "Amend Everyone, Strength 10", "Change who or how")
    gm.field("Oda").uncheck()
    gm.field("Advantage").fill("1")
    gm.tap("Amend")
    expect(gm.waiting).to_contain_text("In the past: Mara")
    gm.field("d20").fill("20")
    gm.tap("Enter", "Confirm")
    gm.shows("Amended")
    assert (table.story()[0].step.who, [face.value for face in table.story()[0].faces]) == (
        ("Mara",),
        [13, 20],
    )


def test_a_face_is_taken_back_and_the_last_result_is_fixed(table, phone):
    table.play("roll", faces=[6], dice="2d6")
    gm = phone(table.url())
    gm.tap("Take back")
    gm.field("d6, 1 of 2").click()
    gm.page.keyboard.type("25")
    gm.tap("Enter", "Fix a face")
    gm.field("Die 2 (d6)").fill("4")
    gm.tap("Correct the faces")
    expect(gm.result.get_by_role("heading")).to_have_text("6")


def test_fate_dice_further_rounds_and_named_dice_are_entered(table, phone):
    gm = phone(table.url())
    table.play("roll", dice="2dF")
    gm.tap("+", "−")
    expect(gm.result.get_by_role("heading")).to_have_text("0")
    table.play("roll", dice="1d6![fire]+1d6[ice]")
    gm.field("d6 (fire)").fill("6")
    gm.field("d6 (ice)").fill("1")
    gm.tap("Enter")
    expect(gm.field("d6 (ice)")).to_have_count(0)
    gm.waiting.get_by_role("textbox").fill("2")
    gm.tap("Enter")
    expect(gm.result.get_by_role("heading")).to_have_text("9")


def test_a_gms_phone_types_for_the_box(table, phone):
    gm, mara = phone(table.url()), phone(table.url("Mara"))
    table.act(lambda: table.console.take(Item("note", "Note", Step("note"), asks=("text",))))
    gm.page.get_by_label("Type for the box").fill("Mara owes the widow 84")
    mara.lacks("Type for the box")
    gm.tap("Send")
    expect(mara.result).to_contain_text("Mara owes the widow 84")
    gm.lacks("Type for the box")


def test_the_pages_modules_import_one_way():
    imports = {path.name: re.findall(r'from "\./(.+)"', path.read_text()) for path in STATIC.glob("*.js")}
    assert set(TopologicalSorter(imports).static_order()) == imports.keys()
