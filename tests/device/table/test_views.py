"""Menus, forms and results, as both front ends get them."""

import pytest

from device.games import game_files
from device.table import campaigns
from device.table.commands import Begin, NewCampaign
from device.table.viewer import BOX
from rules.engine.attempt import Attempt
from rules.engine.report import Step


def leaves(items):
    assert len(items) <= 9
    return [leaf for line in items for leaf in (leaves(line.items) if line.items else [line])]


@pytest.mark.parametrize("game", game_files())
def test_every_action_is_on_a_menu_of_at_most_nine_lines(at, game):
    at.host.do(NewCampaign(game, starter=True), BOX)
    view, who = at.view(), at.table.state.party()[0]
    lines = leaves(view.character_menu(who)) + leaves(view.table_menu()) + leaves(view.everyone_menu())
    assert {line.step.action for line in lines if line.step} == at.table.game.actions.keys()
    assert len(view.table_menu()) <= 8  # the box adds a line of its own


def test_a_default_is_never_one_that_the_rules_refuse(evening):
    foes = {"Corpse": {"npc": True, "wounds": "dead"}, "Goblin": {"npc": True}}
    at = evening("dnd6", {"Ana": {}} | foes)
    for action, likeliest in (("attack", "Goblin"), ("mount", None)):
        draft = at.view().draft(Step(action, ("Ana",)))
        assert draft.likeliest(draft.missing()[0]) == likeliest
    assert at.view().card("Corpse").out == "dead"


def test_setting_the_turn_order_in_a_fight_starts_from_the_present_order(at):
    at.play("start_scene", order=["Wolf", "Oda"])
    (line,) = [line for line in leaves(at.view().table_menu()) if line.key == "start_scene"]
    assert line.step.options == {"order": ["Wolf", "Oda"]}


def test_narrowing_who_keeps_that_members_own_options(at):
    draft = at.view().draft(at.view().rest().step)
    draft.put("food", False, "Oda")
    draft.cast(("Oda",))
    assert (draft.step().options["food"], draft.step().group) == (False, "")
    draft.cast(("Mara", "Oda"))
    assert (draft.step().each, draft.step().group) == ({"Oda": {"food": False}}, "party")


def test_a_group_has_each_members_own_odds(at):
    forecast = at.view().forecast(at.step("test", "party", stat="strength"))
    assert (forecast.odds, forecast.members) == ((), (("Mara", "Success 65%"), ("Oda", "Success 55%")))


def test_dice_are_grouped_by_owner_and_purpose(evening):
    at = evening("double_life", {"Ana": {}, "Thug": {"npc": True, "die": "3d6"}})
    at.host.do(Begin(at.step("attack", "Ana", target="Thug"), say={"luck": False}), BOX)
    at.give(1, 2, 4, 5, 6)
    groups = [
        (each.owner, each.purpose, [die.value for die in each.dice]) for each in at.view().latest().dice
    ]
    assert groups == [("Ana", "attack", [1]), ("Ana", "weapon", [2]), ("Thug", "defense", [4, 5, 6])]


def test_a_restored_campaign_is_told_from_its_original(at):
    at.library.adopt(at.table.save.path)
    listed = campaigns.shelf(at.library, at.table.save.path)
    assert sorted((each.name, bool(each.restored), each.open) for each in listed) == [
        ("Ether 1", False, True),
        ("Ether 1 (restored)", True, False),
    ]


def change(at, who, which, key, amount=None, viewer=""):
    (line,) = [line for line in at.view(viewer).number_change(who, which, amount).items if line.key == key]
    at.host.do(Begin(line.step), at.player(viewer) if viewer else BOX)


def test_a_number_is_changed_where_it_stands_and_damage_goes_by_the_games_rules(at):
    change(at, "Wolf", 0, "damage", 4)
    change(at, "Wolf", 0, "heal")
    change(at, "Mara", 1, "set", 2)
    assert (at.sheets["Wolf"].endurance, at.sheets["Mara"].fatigue) == (7, 2)
    assert [report.step.action for report in at.story()] == ["lose_endurance", "regain_endurance", "set"]


def test_a_track_of_levels_is_set_to_one_of_them(evening):
    at = evening("dnd6", {"Ana": {}})
    assert not at.view().number_change("Ana", 0, None).typed
    change(at, "Ana", 0, "wounded")
    assert at.sheets["Ana"].wounds == "wounded"


def test_a_player_spends_their_own_counters_and_nobody_elses(at):
    at.play("count", "party", name="Arrows", to=5)
    at.play("count", name="Alarm", most=4)
    change(at, "Mara", "Arrows", "lower", 2, viewer="Mara")
    view = at.view("Mara")
    assert [(each.value, bool(each.usual)) for card in view.cards() for each in card.counters] == [
        (3, True),
        (5, False),
    ]
    assert [(each.name, each.clock, each.usual) for each in view.counters()] == [("Alarm", True, None)]


def test_the_fight_has_a_card_for_each_turn_and_a_player_ends_only_their_own(at):
    at.play("start_scene", order=["Wolf", "Mara", "Oda", "Wolf"])
    at.play("next_turn")
    cards = at.view("Oda").fight().cards
    assert [(card.name, card.done, card.has_turn, card.is_next, bool(card.tracks)) for card in cards] == [
        ("Wolf", True, False, False, False),
        ("Mara", False, True, False, True),
        ("Oda", False, False, True, True),
        ("Wolf", False, False, False, False),
    ]
    assert at.view("Oda").next_turn() is None
    at.host.do(Begin(at.view("Mara").next_turn().step), at.player("Mara"))
    assert at.table.state.scene.turn == "Oda"


@pytest.mark.parametrize("game", game_files())
def test_each_way_to_change_a_track_changes_that_track(at, game):
    at.host.do(NewCampaign(game, starter=True), BOX)
    card = at.view().cards()[0]
    assert any(card.editing)
    for place in (place for place, how in enumerate(card.editing) if how):
        assert at.view().number_change(card.name, place, 0).items
        for line in at.view().number_change(card.name, place, 1).items:
            attempt = (
                None
                if at.view().forecast(line.step).refusal
                else Attempt(at.table.game, at.table.state, line.step)
            )
            if attempt and line.key not in ("set", "heal"):
                assert (
                    list(at.table.game.tracks(attempt.after.sheets[card.name]))[place] != card.tracks[place]
                ), line


def test_dropping_the_house_rules_asks_first_and_says_what_goes(at):
    assert not at.view().forecast(at.step("reset_rules")).confirm
    at.play("house_rules", test={"difficulty": 12}, sleep={"nap_hours": 3})
    seen, going = (
        at.view().forecast(at.step("reset_rules")),
        ["Test, difficulty 12 → 10", "Sleep, nap hours 3 → 4"],
    )
    assert (seen.confirm, [line.text for line in seen.changes]) == ("This drops every house rule", going)
    at.play("reset_rules")
    report = at.story()[-1]
    assert (report.headline, [line.text for line in report.reasons]) == ("2 house rules dropped", going)
