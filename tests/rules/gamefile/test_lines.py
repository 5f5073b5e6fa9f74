import pytest

from device.errors import Problem
from rules.errors import Mistake, Refusal
from tests.rules.gamefile.writing import table

GAME = """
table: {doom: 0..10}
sheet:
  stats: {might: 1, wits: 2}
  hp: 10..0
  armor: 3..0
  luck: 2..0
  mood: [calm, tense, broken]
  die: d6
  marks: {any name or person: 0 up}
  seen: list of text
conditions:
  stunned: {forbids: go}
  warded: {immune_to: stunned}
rules:
  wound:
    options: {amount: number, deep: false}
    do: [let dealt = amount * 2 if deep else amount, hp -= dealt]
    results: dealt
  loot:
    throw: d6
    rows: {1-3: A rusty key, 4..5: Nothing, 6+: {text: A trap, do: hp -= 1}}
actions:
  nod: {options: {times: 1}}
  go:
    options: {stat: stats = might, target: optional someone else}
    do:
"""


def after(lines, dice=(), party=None, **options):
    at = table(GAME + "".join(f"      {line}\n" for line in lines.splitlines()), party)
    at.do("go", "Ann", dice, **options)
    return at


def test_effects_reach_oneself_a_target_and_the_table():
    at = after(
        "- stat += 2\n- target.hp -= 1d6 + might\n- doom += 20\n- mood += 1\n- die = 2d8", [4], target="Bo"
    )
    assert (at["Ann"].stats["might"], at["Bo"].hp, at.state.table["doom"]) == (3, 3, 10)
    assert at["Ann"].pick("mood", "die") == ("tense", "2d8")
    assert "Doom 0 → 10" in " ".join(at.told())


def test_an_effect_on_a_target_that_was_left_out_does_nothing():
    assert after("- target.hp -= 1\n- target.wound(1)\n- give stunned to target").report.changes == ()


def test_overflow_goes_on_into_another_track():
    assert after("- armor -= 5\n- hp -= overflow")["Ann"].pick("armor", "hp") == (0, 8)


def test_entries_under_free_names_come_and_go():
    assert after(
        "- marks[target] += 2\n- marks['Old'] -= 1",
        (),
        {"Ann": {"marks": {"Old": 1}}, "Bo": None},
        target="Bo",
    )["Ann"].marks == {"Bo": 2}
    assert after("- seen += 'Wolf'\n- seen += 'Wolf'\n- seen += 'Owl'\n- seen -= 'Owl'")["Ann"].seen == [
        "Wolf"
    ]


def test_branches_loops_and_stop():
    at = after(
        "- if might > 5: hp = 1\n- else if wits > 1: hp = 2\n- else: hp = 3\n"
        "- for foe in foes: foe.hp -= 4\n- repeat while luck: [luck -= 1, doom += 2]\n"
        "- armor = 0 unless hp == 2\n- stop if doom == 4\n- hp = 9"
    )
    assert (at["Ann"].hp, at["Bo"].hp, at["Ann"].armor, at.state.table["doom"]) == (2, 6, 3, 4)


def test_a_rule_takes_options_and_gives_results():
    at = after("- target.wound(1d4, deep = true)\n- doom = dealt + wound.dealt", [2], target="Bo")
    assert (at["Bo"].hp, at.state.table["doom"]) == (6, 8)


def test_a_random_table_is_a_rule_with_rows():
    assert after("loot", [2]).report.headline == "A rusty key"
    assert after("loot", [6])["Ann"].hp == 9


def test_the_common_actions_can_be_played_and_any_action_offered():
    at = after("- count(name = 'Arrows', to = 4)\n- offer nod(times = luck)\n- offer target.go", target="Bo")
    assert at["Ann"].counters == {"Arrows": 4}
    assert [(each.step.action, each.step.who, each.step.options) for each in at.report.offers] == [
        ("nod", ("Ann",), {"times": 2}),
        ("go", ("Bo",), {}),
    ]


def test_conditions_are_given_for_a_time_and_ended():
    at = after("- give stunned to target for 2 turns\n- give warded until rest\n- give stunned", target="Bo")
    assert (at["Bo"].conditions["stunned"]["turns"], [*at["Ann"].conditions]) == (2, ["warded"])
    assert at.refuses("go", "Bo") == "Bo is stunned"
    assert at.refuses("add_condition", "Ann", name="Stunned") == "Ann is immune to that"
    at.do("rest", "Ann")
    assert not at["Ann"].warded
    assert not after(
        "end stunned on target", (), {"Ann": None, "Bo": {"conditions": {"Stunned": {}}}}, target="Bo"
    )["Bo"].stunned


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("refuse if luck < 3: Only <luck> luck for <who>", "Only 2 luck for Ann"),
        ("refuse unless mood == tense", "Only if mood == tense"),
        ("spend 3 from luck", "Ann has only 2 of 3: luck"),
        ("hp = 1 / (luck - 2)", r"This divides by zero \(game.yaml:26\)"),
        ("- repeat while true: luck = 1", r"repeats more than 200 times \(game.yaml:27\)"),
        ("- let x = 2\n- repeat while x: x *= x", "a number beyond"),
    ],
)
def test_a_refusal_says_why(lines, reason):
    with pytest.raises(Refusal, match=reason):
        after(lines)


def test_nobody_is_their_own_target():
    with pytest.raises(Refusal, match="their own target"):
        after("hp = 1", target="Ann")


QUESTIONS = """
sheet: {luck: 3..0, mood: [calm, tense]}
actions:
  go:
    throw: 2d6 + spent
    before: let spent = 0
    values: {total: dice + spent}
    then:
      - ask boost: {text: How much luck?, is: 0 to luck}
      - luck -= boost
      - spent += boost
      - ask reroll: {faces: dice, most: 1}
      - throw again reroll
    outcomes: {hit: total >= 8, miss: otherwise}
    do:
      - ask feeling: {from: "[calm, tense if outcome == miss]", default: tense}
      - mood = answer
"""


def test_questions_are_numbers_choices_and_dice():
    at = table(QUESTIONS)
    result = at.do("go", "Ann", [1, 4, 2], say={"boost": 2, "reroll": [1]})
    assert result.pick("outcome", "total", "chance") == ("hit", 8, "5/12")
    assert (at["Ann"].luck, at.asked) == (1, [])  # with one answer left, the last was not asked
    at.do("go", "Ann", [1, 1])
    assert ([each.key for each in at.asked], at["Ann"].mood) == (["boost", "reroll", "feeling"], "tense")
    with pytest.raises(Mistake, match="from 0 to 1"):
        at.do("go", "Ann", [1, 1], say={"boost": 2})


GROUPS = """
sheet: {hp: 10..0, down: false}
conditions: {down: {only_when: down, dead: true}}
actions:
  blast:
    options: {damage: amount, leader: shared optional person, bonus: 0}
    first:
      - refuse if leader and leader not in acting: The leader must take part
      - let heat = damage * 2
    throw: d6 + bonus
    outcomes: {dodge: total >= 4, burn: {do: hp -= heat}}
    last:
      - let outcome = lowest(earlier.outcome)
      - let burnt = count(earlier where it.outcome == burn)
      - let chance = at_least_one(earlier.chance)
    results: burnt
"""


def test_a_group_shares_one_amount_and_can_have_one_result():
    at = table(GROUPS, {"Ann": None, "Bo": {"down": True}, "Cy": None})
    result = at.do("blast", "party", [2, 3, 3], damage="1d4", each={"Cy": {"bonus": 1}})
    assert (result, at["Ann"].hp, at["Cy"].hp) == ({"outcome": "burn", "chance": "5/6", "burnt": 1}, 6, 10)
    assert at.refuses("blast", "party", damage=1, leader="Bo") == "The leader must take part"
    assert at.refuses("blast", "Bo", damage="1d4") == "Bo is down"
    with pytest.raises(Mistake, match="the same for the whole group"):
        at.step("blast", "party", damage=1, each={"Cy": {"damage": 2}})


TIME = """
sheet: {log: list of text, speed: 0, state: [active, out]}
conditions: {out: {only_when: state == out, out: true}, flying: }
initiative: d6 + speed
time:
  turn_start: [log += 'start', offer note]
  turn_end: log += 'end'
  scene_start: log += 'scene'
  scene_end: [log += 'over', state = active]
  rest: reset log
  after_every_action: end flying if state == out
"""


def test_time_passes():
    at = table(TIME, {"Ann": None, "Bo": {"speed": 3}, "Cy": {"state": "out"}})
    assert at.do("initiative", None, [3, 1, 2]).order == ["Bo", "Ann", "Cy"]
    assert [each.step.action for each in at.report.offers] == ["note"]
    assert [at.do("next_turn").turn for _ in range(2)] == ["Ann", "Bo"]
    at.do("add_condition", ["Ann", "Cy"], name="Flying")
    assert (at["Ann"].flying, at["Cy"].flying) == (True, False)
    at.do("end_scene")
    at.do("rest", "Bo")
    assert [at[name].log for name in ("Ann", "Bo", "Cy")] == [
        ["scene", "start", "end", "over"],
        [],
        ["scene", "over"],
    ]
    assert at["Cy"].state == "active"


def test_quotes_round_a_whole_line_change_nothing():
    at = after('''- "if might == 1: hp = 3"\n- "seen += 'Wolf: grey'"\n- "note: Careful: it bites"''')
    assert at["Ann"].pick("hp", "seen") == (3, ["Wolf: grey"])
    assert "Careful: it bites" in " ".join(at.told())
    with pytest.raises(Refusal, match="Too lucky"):
        after('- "refuse if luck > 1: Too lucky"')


@pytest.mark.parametrize(
    ("line", "torch", "aim"),
    [
        ("torch -= 1", "d4", "d4"),
        ("torch += 5", "d8", "d4"),
        ("torch = torch + 1", "d8", "d4"),
        ("trait += 1", "d6", "d6"),
        ("aim = torch - 1 if torch > d4 else d8", "d6", "d4"),
        ("aim = highest(aim, torch)", "d6", "d6"),
    ],
)
def test_a_ladder_of_dice_is_climbed_by_a_line_and_added_to_in_a_throw(line, torch, aim):
    at = table(f"""
        sheet: {{torch: d4 | d6 | d8 = d6, traits: {{aim: d4 | d6 | d8}}}}
        actions:
          go: {{options: {{trait: traits}}, throw: torch + 1, do: "{line}"}}
    """)
    assert at.do("go", "Ann", [6], trait="aim").total == 7
    assert (at["Ann"].torch, at["Ann"].traits["aim"]) == (torch, aim)


def test_a_choice_by_itself_is_no_condition():
    with pytest.raises(Problem, match="'tense' is no condition by itself"):
        after("hp -= 1 if tense")


def test_text_in_the_file_matches_what_the_table_typed_in_any_case():
    lines = (
        "- hp -= 1 if 'old wolf' in seen\n- luck -= 1 if first(seen) == 'OLD WOLF'\n"
        "- armor -= 1 if first(seen) in ['owl', 'old wolf']\n- seen -= 'old wolf'"
    )
    at = after(lines, (), {"Ann": {"seen": ["Old Wolf"]}})
    assert at["Ann"].pick("hp", "luck", "armor", "seen") == (9, 1, 2, [])


def test_a_cost_below_nothing_is_free_and_no_gift():
    assert after("- luck -= 1\n- spend might - wits from luck")["Ann"].luck == 1
