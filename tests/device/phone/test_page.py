"""Play in real Chromium at phone size, against the real daemon."""

import pytest
from playwright.sync_api import expect

from device.games import game_files, load_game, seed
from device.scenario_file import load_scenario
from device.table.campaign import Table

pytestmark = pytest.mark.browser

# For each game: a stat, what it is set to, the odds that the first outcome then has, the faces, the result.
FIRST_TESTS = {
    "ether": ("Strength", 3, "Success 70%", "7#", "Success"),
    "dnd6": ("Brawn", 3, "Success 50%", "4#4#3#", "Success"),
    "double_life": ("Strength", 12, "Excellent 10%", "2#", "Excellent"),
}


def start_seeded(box, name):
    game, state = load_scenario(seed(name, "party.yaml")).opening()
    box.act(lambda: box.console.switch(Table(box.console.library.create(game, state))))
    return state.party()[0]


@pytest.mark.parametrize("name", game_files())
def test_a_new_user_gets_to_a_character_a_test_on_the_tray_and_a_rest(box, phone, name):
    game, (stat, value, odds, keys, headline) = load_game(name), FIRST_TESTS[name]
    gm = phone(box.url())
    gm.tap("New campaign")
    gm.field(game.title).check()
    gm.tap("Start", "Add a character")
    gm.field("Name").fill("Zoë")
    gm.tap("Add foes or friends")
    gm.at("Zoë's sheet")
    gm.field(stat).fill(str(value))
    gm.tap("Save", "Test")
    gm.field(stat).check()
    gm.shows(odds)
    gm.tap("Throw")
    expect(gm.waiting).to_contain_text(odds)
    box.type(keys)
    expect(gm.result.get_by_role("heading")).to_have_text(headline)
    gm.tap("Rest")
    gm.tap(game.actions[game.rest.action].label)
    gm.at(box.table.name)
    assert [report.step.action for report in box.story()] == ["add", "set", "test", game.rest.action]
    assert box.story()[1].step.options == {"stats": {stat.lower(): value}}
    assert {face.source for face in box.story()[2].faces} == {"keypad"}


@pytest.mark.parametrize("name", game_files())
def test_every_action_has_a_form_that_fits_and_names_its_controls(box, phone, name, monkeypatch):
    monkeypatch.setattr("device.phone.limits.MESSAGE_BURST", 1000)  # no finger is this quick
    who, page = start_seeded(box, name), phone(box.url(), size=(320, 568)).page
    page.get_by_role("button", name=who).wait_for()
    faults = page.evaluate(
        """async ([actions, who]) => {
          const { openAction } = await import("/static/action.js");
          const faults = [];
          for (const [action, forSomebody] of actions) {
            await openAction(action, forSomebody ? [who] : []);
            const body = document.querySelector("form.step .body");
            body.querySelectorAll("details").forEach((fold) => (fold.open = true));
            if (body.scrollWidth > body.clientWidth) faults.push(`${action} is too wide`);
            for (const box of body.querySelectorAll("input, select, textarea")) {
              if (!box.labels[0]?.textContent.trim()) faults.push(`${action} has a control with no label`);
              if (!box.validity.valid && !box.validity.valueMissing) faults.push(`${action} starts invalid`);
            }
            document.getElementById("back").click();
          }
          return faults;
        }""",
        [[(each.name, each.who != "nobody") for each in box.table.game.actions.values()], who],
    )
    assert faults == []


def test_odds_follow_the_options_and_a_weapon_fills_in_its_own(box, phone):
    bow = {"weapons": {"Club": {"damage": "1d4"}, "Bow": {"damage": "1d8", "ranged": True}}}
    gm = phone(box.start("ether", {"Mara": bow | {"stats": {"dexterity": 4}}, "Wolf": {"npc": True}}).url())
    gm.tap("Mara", "Attack")
    gm.shows("Target: choose one")
    gm.field("Wolf").check()
    gm.shows("Hit 55%")
    gm.tap("Bow")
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
    gm.tap("Mara", "Edit the sheet")
    gm.field("Add to skills").fill("Sleight of hand")
    gm.page.keyboard.press("Enter")
    gm.field("Sleight of hand").fill("-2")
    gm.field("Add to items").fill("__proto__")  # and not added: saving must not lose it
    gm.tap("Save")
    gm.at("Mara")
    gm.tap("GM", "Move Oda up", "Retire Wolf", "Retire the sheet", "GM", "House rules")
    gm.page.locator("summary", has_text="Test").tap()
    gm.field("Difficulty").fill("12")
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
    gm.tap("Switch to Ether 1 (ether-1-2.db)")
    expect(gm.button("Oda")).to_be_visible()
    assert len(table.console.library.paths()) == 2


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
