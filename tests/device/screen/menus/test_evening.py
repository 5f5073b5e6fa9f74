"""What surrounds the throws: menus and their digits, the fight, counters, notes and long lists."""

import pytest

from device.events import Text
from device.screen.drawing.model import FightView, Wheel
from device.screen.editors import finder
from device.screen.menus import form
from device.table.shown import Pick
from tests.device.screen import pictures
from tests.device.screen.drawing.legible import assert_legible
from tests.device.screen.menus.player import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_no_menu_has_more_than_nine_lines(sit, game):
    player = sit(game, four_buttons=True)
    view = player.console.view

    def longest(lines):
        return max(len(lines), *(longest(line.items) for line in lines)) if lines else 0

    menus = view.character_menu(view.cards()[0].name), view.everyone_menu(), view.table_menu()
    player.rig.press("back")
    assert max(len(player.labels), *map(longest, menus)) <= 9


def test_a_digit_means_the_same_line_wherever_the_cursor_is(sit):
    player = sit("ether", {f"Hero {number}": {} for number in range(1, 13)})
    digits = [card.digit for card in player.view.cards]
    assert digits == [*"123456789", "01", "02", "03"]
    player.rig.press("up")
    assert [card.digit for card in player.view.cards] == digits
    player.rig.type("2")
    assert player.rig.daemon.frame.title == "Hero 2"
    player.rig.type("*03")
    assert player.rig.daemon.frame.title == "Hero 12"


def test_a_form_shows_one_chance_and_the_rest_on_request(sit):
    player = sit("dnd6")
    player.do("add", template="bandit")
    player.go("Maud", "attack")
    player.give("Bandit")
    assert player.view.headline.startswith("Hit ") and player.glass.count("%") == 1
    assert "could kill" not in player.glass
    player.choose(form.DETAIL)
    assert player.glass.count("%") > 2


def test_a_sheet_and_a_result_page_with_the_same_button(sit):
    player = sit("ether", size=(240, 240))
    for open_it in (
        lambda: player.do("test", "party", stat="strength"),
        lambda: player.pick("Pell", "Sheet"),
    ):
        open_it()
        player.rig.press("up")
        assert "2/" in player.glass
        player.rig.press("back")


def test_what_changed_comes_first_after_a_rest_and_the_worst_leads(sit):
    player = sit("ether", {"Mara": {"fatigue": 1}, "Oda": {"days_unfed": 2}})
    player.do("long_rest", "party", each={"Oda": {"food": False}})
    assert (player.view.changes_first, player.view.changes[0].lead) == (True, "Oda")


def test_a_secret_choice_shows_no_cursor_until_the_gm_looks(sit):
    player = sit("double_life")
    player.do("secret")
    player.pick("To the party", "Anouk", "Test", "Will")
    while not player.console.top.request.secret:
        player.rig.press("ok")
    before = player.rig.daemon.frame
    player.rig.press("down")
    assert player.rig.daemon.frame == before
    player.rig.push("up")
    player.rig.wait(1)
    assert (player.view.blind, player.view.cursor) == (False, player.console.top.cursor)


@pytest.mark.parametrize("size", [(240, 240), (320, 240)])
def test_twelve_with_long_names_and_many_conditions_are_seen_at_once(size):
    for name, player in pictures.a_crowd(size):
        assert_legible(player.rig.daemon.painter)
        if name in ("crowd-fight", "crowd-target", "crowd-damage"):
            assert isinstance(player.view, FightView) and len(player.view.cards) >= 11
            shown = [text.text.replace("…", "") for text in player.rig.daemon.painter.texts]
            for card in player.view.cards:
                assert any(
                    each[:2] == card.name[:2] and (each[-1] == card.name[-1] or not card.foe)
                    for each in shown
                )


def test_one_press_begins_the_next_turn_and_its_attack_and_back_leaves_the_fights_screen(sit):
    player = sit("ether", {"Mara": {}, "Wolf": {"npc": True}})
    player.do("start_scene")
    assert [(card.has_turn, card.is_next) for card in player.view.cards] == [(True, False), (False, True)]
    player.do("attack", "Mara", [1], target="Wolf")
    player.do("next_turn")
    player.do("attack", "Wolf", [1], target="Mara")
    assert player.labels[:2] == ["Next, Mara: Attack Wolf", "Next turn"]
    player.rig.press("ok")
    assert player.table.attempt.step.who == ("Mara",)
    player.rig.press("back")
    assert isinstance(player.view, FightView) and player.rig.daemon.frame.title == "Mara's turn"


def test_a_turn_with_something_to_tell_is_not_skipped_over(sit):
    player = sit("ether", {"Mara": {}, "Wolf": {"npc": True, "conditions": {"Burning": {"damage": "1d4"}}}})
    player.do("start_scene")
    player.do("attack", "Mara", [1], target="Wolf")
    assert player.labels[0] == "Next turn"
    player.rig.press("ok")
    assert "Burning" in player.labels[0]


def test_clocks_are_wheels_and_a_secret_one_is_only_there_while_the_gm_looks(sit):
    player = sit("ether", {"Mara": {}})
    player.do("count", name="Alarm", most=6, by=2)
    assert player.view.wheel == Wheel(2, 6)
    player.do("count", name="Doom", most=4, secret=True)
    player.do("note", text="The widow lies", secret=True, keep=True)
    shown = []
    player.rig.on_frame.append(lambda: player.console.looking or shown.append(player.glass))
    player.rig.press("back")
    assert player.rig.daemon.frame.wheels == (Wheel(2, 6),)
    player.rig.push("up")
    player.rig.wait(1)
    player.pick("Notes")
    assert "widow" in player.glass
    player.rig.press("back")
    player.pick("Doom")
    player.rig.release("up")
    player.rig.press("ok")
    assert player.table.state.counters["Doom"]["value"] == 2
    assert not [glass for glass in shown if "Doom" in glass or "widow" in glass]


def test_a_card_shows_its_counters(sit):
    player = sit("ether", {"Mara": {"counters": {"Arrows": 12}}})
    assert "Arrows 12" in player.glass


def test_a_creature_is_found_by_keys_by_keyboard_and_by_challenge_and_then_comes_first(sit):
    player = sit("fifth")
    player.go(None, "add")
    player.rig.type("2733")  # a, re, d
    assert "Adult red dragon" in player.labels[:4]
    player.rig.type("****")
    player.rig.send(Text("owlb"))
    assert player.labels == ["Owlbear"]
    player.rig.type("****")
    player.choose(finder.BY_GROUP)
    assert player.labels[:4] == ["Challenge 0", "Challenge 1/8", "Challenge 1/4", "Challenge 1/2"]
    player.pick("Challenge 3", "Owlbear")
    player.rig.press("roll")
    player.go(None, "add")
    assert player.labels[0] == "Owlbear"


def test_the_closest_names_are_found_first():
    picks = [Pick(name, name) for name in ("Hobgoblin", "Goblin boss", "Dire goblin", "Goblin", "Grey ooze")]
    assert [pick.label for pick in finder.found(picks, "462")] == [
        "Goblin",
        "Hobgoblin",
        "Goblin boss",
        "Dire goblin",
    ]
    assert [pick.label for pick in finder.found(picks, "gb")] == ["Goblin boss"]
