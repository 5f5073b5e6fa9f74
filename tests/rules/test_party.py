"""Sheets: their defaults, their limits, and names as people type them."""

import pytest

from rules.errors import Mistake
from tests.rules.playing import Table, holds


def each(names, value):
    return dict.fromkeys(names.split(), value)


DEFAULTS = {
    "ether": {
        "stats": each("strength dexterity intelligence constitution perception charisma", 0),
        **each("skills items active_items", {}),
        **each("max_endurance endurance defense", 10),
        **each("battle_dice fatigue surge_turns days_unfed days_dry", 0),
        **each("npc collapsed asleep adrenaline_spent ate_today drank_today unconscious", False),
        "sapient": True,
    },
    "dnd6": {
        "stats": each("brain brawn finesse heart will", 2),
        **each("armor natural_weapon scale", 0),
        **each("npc dashed prone unconscious", False),
        "kind": "character",
        "skills": {},
        "terror": "unafraid",
        "sources": [],
        "wounds": "unharmed",
        "riding": None,
    },
    "double_life": {
        **each("stats values", each("strength agility perception will focus constitution", 8)),
        "xp": each("strength agility perception will focus constitution", 0),
        **each("free_xp meals attack_mastery defense_mastery second_life", 0),
        **each("health energy", "full"),
        **each("luck moral", 50),
        **each("favoured armor_die", None),
        "people": "human",
        "die": "d20",
        "weapon": "sword",
        "weapon_die": "1d6",
        "npc": False,
    },
}


@pytest.mark.parametrize("game", DEFAULTS)
def test_an_empty_sheet(game):
    sheet = Table(game, {"Ash": None})["Ash"]
    assert repr({key: sheet[key] for key in DEFAULTS[game]}) == repr(DEFAULTS[game])  # False is not 0


@pytest.mark.parametrize(
    ("game", "sheet", "field", "value"),
    [
        ("ether", {"max_endurance": 14}, "endurance", 14),
        ("ether", {"skills": {"Battle Sense": 3}}, "battle_dice", 3),
        ("ether", {"skills": {"battle_sense": -1}}, "battle_dice", 0),
        ("ether", {"skills": {"battle_sense": 3}, "battle_dice": 0}, "battle_dice", 0),
        ("dnd6", {"kind": "sentinel"}, "scale", 4),
        ("dnd6", {"kind": "sentinel", "scale": 0}, "scale", 0),
    ],
)
def test_defaults_that_follow_from_other_fields(game, sheet, field, value):
    assert Table(game, {"Ash": sheet})["Ash"][field] == value


@pytest.mark.parametrize(
    ("game", "sheet", "cause"),
    [
        ("ether", {"fatigue": 4}, "out of range"),
        ("ether", {"endurance": 0}, "out of range"),
        ("ether", {"endurance": 11}, "above max_endurance"),
        ("ether", {"days_dry": -1}, "out of range"),
        ("ether", {"fatigue": True}, "whole number"),
        ("ether", {"unconscious": True}, "cannot be set"),
        ("ether", {"items": each("a b c d", "enabled")}, "at most 3"),
        ("ether", {"stats": {"strenght": 1}}, "did you mean 'strength'"),
        ("dnd6", {"stats": {"will": 0}}, "out of range"),
        ("dnd6", {"skills": {"riding": -1}}, "out of range"),
        ("dnd6", {"armor": 10**6}, "out of range"),
        ("dnd6", {"sources": ["Wraith", "Wraith"]}, "twice"),
        ("dnd6", {"riding": "Nobody"}, "unknown name"),
        ("dnd6", {"riding": "Ash"}, "neither a mount"),
        ("double_life", {"luck": 24}, "out of range"),
        ("double_life", {"luck": 76}, "out of range"),
        ("double_life", {"moral": 101}, "out of range"),
        ("double_life", {"second_life": 11}, "out of range"),
        ("double_life", {"meals": 0.3}, "halves"),
        ("double_life", {"weapon_die": "1d1001"}, "1001"),
        ("double_life", {"values": {"will": 9}}, "cannot be set"),
    ],
)
def test_a_bad_value_is_a_mistake_in_a_party_and_in_a_correction(game, sheet, cause):
    with pytest.raises(Mistake, match=cause):
        Table(game, {"Ash": sheet})
    with pytest.raises(Mistake, match=cause):
        Table(game, {"Ash": {}}).do("set", "Ash", **sheet)


def test_two_cannot_share_a_mount():
    with pytest.raises(Mistake, match="together with Oda"):
        Table("dnd6", {"Oda": {"riding": "Boar"}, "Bren": {"riding": "Boar"}, "Boar": {"kind": "mount"}})


def test_keywords_match_loosely_and_names_are_kept_as_written():
    (step,) = holds("""
        game: Double Life
        party: {No: {Weapon: Bare-Hand, HEALTH: Death's Door}, 007: {Free XP: 2}, Dr. Zoë: {}}
        steps:
          - {do: Gain-XP, who: party, with: {Amount: 1}, expect: {007.free xp: 3, Dr. Zoë.Free_XP: 1}}
    """)
    assert list(step.state.sheets) == ["No", "007", "Dr. Zoë"]
    assert (step.state.sheets["No"].weapon, step.state.sheets["No"].health) == ("bare_hand", "deaths_door")
