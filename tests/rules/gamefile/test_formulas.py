import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.gamefile.writing import table

GAME = """
lists: {{elements: [fire, cold], ruled_by: {{stealth: wits, lifting: might}}}}
numbers: {{cover: {{none: 0, half: 2}}, base: 10}}
table: {{doom: 3}}
sheet:
  stats: {{might: 2, wits: -1}}
  skills: {{any word: 0}}
  gear: {{any name: {{damage: d6, heavy: false}}}}
  mood: [calm, tense, broken]
  wards: list of elements
  slots: {{first: 4, second: 5}}
  spell: text
  die: d4 | d6 | d8 = d6
formulas:
  twice(x): 2 * x
actions:
  ask_it:
    options:
      {{stat: stats = might, skill: optional skills, thing: optional gear,
       target: optional person, cover: cover = half}}
    results:
      - it_is: >
          {}
"""
PARTY = {
    "Ann": {
        "skills": {"Lock Picking": 3},
        "gear": {"Maul": {"heavy": True}},
        "mood": "tense",
        "wards": "cold",
    },
    "Bo": {"stats": {"might": 7}, "npc": True},
}


def value(formula, **options):
    return table(GAME.format(formula), PARTY).do("ask_it", "Ann", **options).it_is


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("might + stats.wits * 3", -1),
        ("-7 / 2", -4),
        ("stat + 1", 3),
        ("stat == might", True),
        ("stat == 2", True),
        ("stats[ruled_by.stealth]", -1),
        ("base + cover", 12),
        ("cover == half", True),
        ("doom", 3),
        ("twice(twice(might))", 8),
        ("skills.lock_picking + skills.swimming", 3),
        ("skill + 1", 1),
        ("thing.heavy", False),
        ("thing.damage", "1d6"),
        ("mood + 5", "broken"),
        ("mood - 1", "calm"),
        ("mood > calm and mood < broken", True),
        ("highest(mood, broken)", "broken"),
        ("cold in wards and fire not in wards", True),
        ("might in 1..2", True),
        ("slots[2]", 5),
        ("1 if spell else 2", 2),
        ("1 if spell", None),
        ("spell otherwise 'None yet'", "None yet"),
        ("0 otherwise 5", 0),
        ("(might > 1) + (wits > 1)", 1),
        ("count(might > 1, wits > 1, true)", 2),
        ("count(stats where it > 0)", 1),
        ("sum(stats)", 1),
        ("lowest(stats)", -1),
        ("max(might, 5, wits)", 5),
        ("abs(wits)", 1),
        ("ceil(7 / might) * 10 + ceil((might + 4) / 3)", 42),
        ("floor(7 / might)", 3),
        ("remainder(47, 10) * 10 + remainder(wits, 3)", 72),
        ("10 + (2 if spell)", 10),
        ("list(stats where it < 0)", ["wits"]),
        ("elements - [fire]", ["cold"]),
        ("last([1, 2 if spell, 3 if might])", 3),
        ("(3 as fire) + (4 as cold) + (might as fire)", {"fire": 5, "cold": 4}),
        ("target.might", None),
        ("first(foes).might + count(party)", 8),
        ("die + 1 if false else doubled(die)", "2d6"),
        ("die == d6", True),
        ("MIGHT  ×  2 − 1", 3),
    ],
)
def test_a_formula_comes_to(formula, expected):
    assert value(formula) == expected


def test_picks_read_the_sheet_of_whoever_is_named():
    assert value("target.stat * 10 + stat", target="Bo") == 72
    assert value("skill + 0", skill="lock picking") == 3
    assert value("thing.heavy", thing="maul") is True


_SUMS = st.recursive(
    st.integers(0, 20).map(str) | st.sampled_from(["might", "wits"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner)
        | st.builds("({} / {})".format, inner, st.integers(1, 9))
        | st.builds("max({}, {})".format, inner, inner)
        | st.builds("({} if {} < {} else {})".format, inner, inner, inner, inner)
    ),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(_SUMS)
def test_arithmetic_agrees_with_python(formula):
    assert value(formula) == eval(formula.replace("/", "//"), {"might": 2, "wits": -1})
