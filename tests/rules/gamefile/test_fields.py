import pytest

from rules.errors import Mistake
from tests.rules.gamefile.writing import LANTERN, table

SHEET = """
lists: {levels: [low, high]}
sheet:
  level: 1 to 5
  Most Hit-Points: 1 up = 10
  hp: most_hit_points..0
  luck: 3..0
  most_slots: {each of levels: 0 up = 1}
  slots:
    each of levels: most_slots[it] to 0
  frail: flag = npc
  size: 4 | 6 | 8 = 6
  motto: "Onward"
  plans: secret text
derived:
  bonus: level / 2
  blow: 1d8 + level
actions:
  wither: most_hit_points -= 7
  refill: reset slots, luck
"""


def test_defaults_follow_the_fields_above_them():
    at = table(
        SHEET,
        {"Ann": {"most_hit_points": 4, "most_slots": {"high": 3}, "slots": {"low": 0}}, "Bo": {"npc": True}},
    )
    assert at["Ann"].pick("hp", "slots", "frail", "luck", "size") == (4, {"low": 0, "high": 3}, False, 3, 6)
    assert at["Bo"].pick("hp", "frail", "motto", "plans", "blow") == (10, True, "Onward", None, "1d8+1")
    assert at.game.sheet.fields["plans"].gm_only


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"hp": 11}, "hp 11 is above its maximum, 10"),
        ({"slots": {"high": 2}}, "slots.high 2 is above its maximum, 1"),
        ({"level": 6}, "from 1 to 5"),
        ({"size": 5}, "one of 4, 6, 8"),
        ({"bonus": 1}, "worked out"),
    ],
)
def test_a_sheet_past_its_limits_is_a_mistake(sheet, cause):
    with pytest.raises(Mistake, match=cause):
        table(SHEET, {"Ann": sheet})
    with pytest.raises(Mistake, match=cause):
        table(SHEET).do("set", "Ann", **sheet)


def test_an_option_with_limits_can_be_required():
    at = table("actions: {go: {options: {level: required 1 to 4}}}")
    for wrong, cause in (({}, "'level' is missing"), ({"level": 5}, "from 1 to 4")):
        with pytest.raises(Mistake, match=cause):
            at.do("go", "Ann", **wrong)


def test_a_value_follows_its_maximum_down_and_is_reset_to_it():
    at = table(SHEET, {"Ann": {"slots": {"low": 0}, "luck": 0}})
    at.do("wither", "Ann")
    at.do("refill", "Ann")
    assert at["Ann"].pick("most_hit_points", "hp", "slots", "luck") == (3, 3, {"low": 1, "high": 1}, 3)


def test_tracks_are_the_gauges_unless_others_are_named():
    def shown(text):
        at = table(text, {"Ann": {"hp": 3}})
        return [
            (each.label, each.value, each.maximum, each.tone)
            for each in at.game.tracks(at.state.sheets["Ann"])
        ]

    assert shown(SHEET) == [("Hp", 3, 10, "warn"), ("Luck", 3, 3, "good")]
    assert [each[0] for each in shown(SHEET + "show: [slots, level]")] == ["Low", "High", "Level"]


@pytest.mark.parametrize(
    "changed",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("actions:", "Actions:").replace("throw:", "THROW:").replace("2d6", "2D6"),
        lambda text: text.replace("strong_hit", "Strong Hit").replace("weak_hit", "weak-hit"),
        lambda text: text.replace("0..6", "0 .. 6").replace("xp += 1", "xp+=1").replace(">= ", ">="),
        lambda text: text.replace("0..6", '"0..6"').replace("-1", "−1"),
        lambda text: f"---\n{text}\nderived:\ntemplates:\n...\n",
    ],
)
def test_a_file_as_people_type_it_plays_the_same(changed):
    at = table(changed(LANTERN), {"Ann": {"harm": 4}})
    assert at.do("own_move", "Ann", [4, 3], stat="wits").pick("outcome", "total") == ("miss", 6)
    assert at["Ann"].xp == 1


@pytest.mark.parametrize(
    "name", ["edge", "modifier", "highest", "chance", "end", "class", "día", "dex", "day"]
)
def test_a_game_can_use_any_name_for_its_own_things(name):
    text = (
        "sheet: {{{0}: 2, stats: {{iron: 0}}}}\n"
        "actions: {{go: {{throw: d6 + {0}, outcomes: {{hit: total >= 5, miss: {{do: {0} += 1}}}}}}}}"
    )
    at = table(text.format(name))
    assert at.do("go", "Ann", [2]).pick("outcome", "total") == ("miss", 4)
    assert at["Ann"][name] == 3


def test_a_limit_follows_a_later_field_that_is_itself_brought_within_its_limit():
    text = "sheet: {guard: 0..hp, most: 10, hp: most..0}\nactions: {wither: most = 2}"
    at = table(text, {"Ann": {"guard": 9}})
    at.do("wither", "Ann")
    assert at["Ann"].pick("hp", "guard") == (2, 2)
