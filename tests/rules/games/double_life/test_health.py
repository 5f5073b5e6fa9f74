"""Double-Life's Health, Energy, meals and sleep."""

import pytest

from tests.rules.playing import Table

STARRED = {
    **{action: {} for action in ("drain", "exert", "second_life", "eat")},
    "test": {"stat": "will"},
    "negotiate": {"merchant": "Orsk"},
    "attack": {"target": "Orsk"},
}
UNSTARRED = {
    **{action: {} for action in ("hurt", "heal", "sleep", "fate", "boon", "curse")},
    "moral": {"change": 1},
    "gain_xp": {"amount": 1},
    "train": {"stat": "will"},
}


def pim(**sheet):
    return Table("double_life", {"Pim": sheet, "Orsk": {}})


def after(action, sheet, *faces, **options):
    table = pim(**sheet)
    table.do(action, "Pim", faces, **options)
    return table["Pim"]


@pytest.mark.parametrize(
    ("was", "levels", "now"),
    [
        ("full", None, "high"),
        ("full", 3, "deaths_door"),
        ("full", 4, "deaths_door"),
        ("low", 9, "deaths_door"),
        ("deaths_door", 1, "dead"),
    ],
)
def test_one_loss_stops_at_deaths_door(was, levels, now):
    assert after("hurt", {"health": was}, levels=levels).health == now


@pytest.mark.parametrize(("levels", "now"), [(None, "low"), (2, "high"), (9, "full")])
def test_healing(levels, now):
    assert after("heal", {"health": "deaths_door"}, levels=levels).health == now


@pytest.mark.parametrize(
    ("sheet", "levels", "faces", "say", "now"),
    [
        ({}, 3, [], None, ("exhausted", "full")),
        ({}, 4, [8], None, ("exhausted", "high")),
        ({"energy": "low"}, 3, [8], None, ("exhausted", "low")),
        ({"energy": "exhausted"}, 9, [8], None, ("exhausted", "deaths_door")),
        ({}, 4, [9], None, ("unconscious", "full")),
        ({}, 4, [], False, ("unconscious", "full")),
        ({"health": "deaths_door"}, 4, [], None, ("unconscious", "deaths_door")),
        ({"health": "deaths_door"}, 4, [8], True, ("exhausted", "dead")),
        ({"health": "deaths_door"}, 4, [9], True, ("unconscious", "deaths_door")),
    ],
)
def test_staying_conscious(sheet, levels, faces, say, now):
    answers = {} if say is None else {"stay_conscious": say}
    assert after("drain", sheet, *faces, levels=levels, say=answers).pick("energy", "health") == now


def test_the_test_to_stay_conscious_is_normal_and_has_no_edge():
    sheet = {"energy": "exhausted", "second_life": 1}
    assert after("second_life", sheet, 3, 3, 8, difficulty="difficult", edge="disadvantage").health == "high"


def test_a_choice_that_would_kill_says_so_first():
    table = pim(health="deaths_door", energy="exhausted")
    assert table.warning("hurt", "Pim") == "This kills Pim"
    assert table.warning("drain", "Pim") == "Staying conscious kills Pim"
    assert pim(health="low").warning("hurt", "Pim", levels=4) == ""


@pytest.mark.parametrize(
    ("people", "good_meal"),
    [("human", 1), ("dwarf", 1), ("elf", 1), ("orc", 1), ("gnome", 0.5), ("troll", 2)],
)
def test_only_the_bite_that_completes_a_good_meal_gives_energy(people, good_meal):
    table = pim(people=people, energy="exhausted")
    for eaten in (0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4):
        table.do("eat", "Pim", meals=0.5)
        assert table["Pim"].pick("meals", "energy") == (eaten, "low" if eaten >= good_meal else "exhausted")


def test_a_feast_is_still_one_level():
    assert after("eat", {"energy": "exhausted"}, meals=5).energy == "low"


@pytest.mark.parametrize(
    ("hours", "meal", "rested", "mended"),
    [
        (1, True, "unconscious", "unconscious"),
        (2, True, "exhausted", "unconscious"),
        (5, True, "low", "exhausted"),
        (7, True, "high", "low"),
        (8, True, "full", "full"),
        (3, False, "unconscious", "unconscious"),
        (4, False, "exhausted", "unconscious"),
        (7, False, "exhausted", "unconscious"),
        (8, False, "low", "exhausted"),
        (24, False, "low", "exhausted"),
    ],
)
def test_sleep_gives_its_first_step_to_health(hours, meal, rested, mended):
    assert after("sleep", {"energy": "unconscious"}, hours=hours, meal=meal).energy == rested
    hurt = after("sleep", {"energy": "unconscious", "health": "deaths_door"}, hours=hours, meal=meal)
    assert hurt.pick("energy", "health") == (mended, "deaths_door" if rested == "unconscious" else "low")


def test_steps_left_over_are_lost():
    assert after("sleep", {"health": "deaths_door"}, hours=24).health == "low"


@pytest.mark.parametrize(("meals", "energy"), [(1.5, "high"), (2, "full")])
def test_the_days_meals_can_fill_the_stomach(meals, energy):
    assert (
        after("sleep", {"people": "troll", "meals": meals, "energy": "exhausted"}, meal=False).energy
        == energy
    )


def test_even_no_sleep_closes_the_day_and_its_meal_is_not_an_eat():
    sheet = after("sleep", {"meals": 0.5, "favoured": False, "energy": "low"}, hours=0)
    assert sheet.pick("meals", "favoured", "energy") == (0, None, "low")


@pytest.mark.parametrize("action", STARRED | UNSTARRED)
def test_the_dead_and_the_unconscious(action):
    options = (STARRED | UNSTARRED)[action]
    assert pim(health="dead").refuses(action, "Pim", **options) == "Pim is dead"
    table = pim(energy="unconscious", free_xp=1)
    if action in STARRED:
        assert table.refuses(action, "Pim", **options) == "Pim is unconscious"
    else:
        table.finish(table.begin(action, "Pim", **options), lambda _: 1)
        assert table.report.step.action == action
