"""What Again, the quick attack and the Rest button do; and the groups of the menus."""

from collections import Counter

import pytest

from rules.common.days import rest_step
from rules.engine.attempt import Attempt
from rules.engine.last_choices import again, chosen, recalled
from rules.engine.play import Play
from tests.rules.playing import GAMES, Table


def test_again_keeps_the_circumstances_and_drops_what_was_spent():
    table = Table.seeded("ether")
    step = table.step(
        "test", "party", stat="strength", difficulty=15, each={"Pell": {"battle_sense": True, "modifier": 1}}
    )
    assert again(table.game, step) == table.step(
        "test", "party", stat="strength", difficulty=15, each={"Pell": {"modifier": 1}}
    )
    for game, step in (
        (table.game, table.step("tame", "Pell", minor_wounds=True)),
        ((dnd6 := Table.seeded("dnd6")).game, dnd6.step("attack", "Quill", target="Maud", range="long")),
    ):
        assert again(game, step) == step


def quick_attack(table, who, target):
    options = recalled(Play(table.game, table.state, who), table.game.actions["attack"], (who,))
    return table.finish(table.begin("attack", who, target=target, **options), lambda _: 1)


def test_the_quick_attack_uses_the_weapons_own_stat_skill_and_range():
    ether, dnd6 = Table.seeded("ether"), Table.seeded("dnd6")
    ether.do("add", template="wolf")
    assert quick_attack(ether, "Pell", "Wolf").chance == "7/10"
    assert quick_attack(dnd6, "Quill", "Maud").pick("tn", "pool") == (10, 5)
    play, attack = Play(ether.game, ether.state, "Pell"), ether.game.actions["attack"]
    assert chosen(play, attack, {"weapon": "Knife", "skill": "stealth"}, "weapon", "Shortbow") == {
        "weapon": "Shortbow"
    }


def press_rest(table):
    step, left_out = rest_step(table.game, table.state)
    if step.who:
        table.finish(Attempt(table.game, table.state, step), None)
    return table.state.day, left_out


@pytest.mark.parametrize("game", [game for game in GAMES if Table(game, {}).game.counts_days])
def test_the_rest_button_leaves_out_whoever_has_rested(game):
    table = Table(game, {"Ash": {}, "Bo": {}, "Cy": {}})
    rest = table.game.rest.action
    table.do(rest, "Bo")
    assert [press_rest(table) for _ in range(3)] == [(2, ("Bo",)), (3, ()), (4, ())]
    table.do(rest, ["Bo", "Cy"])  # Ash keeps watch, and tomorrow is another night
    assert press_rest(table) == (6, ())
    for name in table.state.party():
        table.do(rest, name)
    assert press_rest(table) == (7, ("Ash", "Bo", "Cy"))
    table.do("eat", "Ash")
    assert press_rest(table) == (8, ())


def test_a_rest_leads_with_the_worst_change():
    table = Table("ether", {"Ash": {"endurance": 3}, "Bo": {}, "Cy": {"days_unfed": 2, "endurance": 3}})
    table.do("long_rest", "party", food=False, each={"Ash": {"food": True}})
    told = table.told()
    assert [line.partition(":")[0] for line in told[:3]] == ["Cy", "Bo", "Ash"]
    assert told[0].startswith("Cy: Days without food 2 → 3, now Starving")
    assert all("Next comes" in line for line in told[3:])


@pytest.mark.parametrize("game", GAMES)
def test_a_characters_menu_and_each_of_its_groups_fit_nine_digits(game):
    groups = Counter(each.menu for each in Table(game, {}).game.actions.values() if each.who != "nobody")
    assert groups.pop("") + len(groups) + 1 <= 9  # with the sheet
    assert max(groups.values()) <= 9


@pytest.mark.parametrize("game", GAMES)
def test_players_cannot_prepare_or_override(game):
    game = Table(game, {}).game
    theirs = {name for name, each in game.actions.items() if each.for_players} - {*game.own_actions}
    assert theirs == {
        *("contest", "suffer", "shake_off", "finish_turn", "delay", "count", "forget_counter"),
        *("roll_saved", "save_roll", "forget_roll", "note", "erase_note"),
    }
