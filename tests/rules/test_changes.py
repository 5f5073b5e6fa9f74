"""Each change is told once, in the tone that it deserves."""

import pytest

from tests.rules.playing import Table


@pytest.mark.parametrize(
    ("game", "was", "now", "text", "tone"),
    [
        ("ether", {"endurance": 9}, {"endurance": 4}, "Endurance 9 → 4", "bad"),
        ("ether", {"fatigue": 1}, {"fatigue": 2}, "Fatigue 1 → 2 (disadvantage on all tests)", "bad"),
        ("ether", {"fatigue": 1}, {"fatigue": 0}, "Fatigue 1 → 0, no longer Tired", "good"),
        (
            "ether",
            {"days_dry": 1},
            {"days_dry": 2},
            "Days without water 1 → 2, now Parched (−4 to all tests)",
            "bad",
        ),
        ("ether", {}, {"asleep": True}, "falls asleep (cannot test until woken)", "bad"),
        ("ether", {}, {"ate_today": True}, "Ate today no → yes", "neutral"),
        ("ether", {}, {"stats": {"strength": -1}}, "Stats, strength 0 → −1", "neutral"),
        (
            "dnd6",
            {"wounds": "stunned"},
            {"wounds": "wounded"},
            "Wounds Stunned → Wounded (−1D on every check)",
            "bad",
        ),
        (
            "dnd6",
            {"terror": "dread"},
            {"terror": "shaken"},
            "Terror Dread → Shaken (afraid of the Source)",
            "good",
        ),
        ("dnd6", {"prone": True}, {"prone": False}, "stands up", "good"),
        (
            "double_life",
            {},
            {"health": "deaths_door"},
            "Health Full → Death's door (any loss of Health kills)",
            "bad",
        ),
        ("double_life", {"energy": "exhausted"}, {"energy": "low"}, "Energy Exhausted → Low", "good"),
        ("double_life", {}, {"favoured": True}, "Favoured none → yes", "neutral"),
    ],
)
def test_a_change(game, was, now, text, tone):
    table = Table(game, {"Ash": was, "Bo": {}})
    table.do("set", "Ash", **now)
    assert [(line.lead, line.text, line.tone) for line in table.report.changes] == [("Ash", text, tone)]
