import subprocess
import sys
from pathlib import Path

import pytest

from device.storage import database
from tests.soak import damage, fuzz, game_fuzz, power_cuts


def test_every_shown_action_survives_a_power_cut():
    tally = power_cuts.run(6, seed=1, games=["ether"])
    assert tally["power cuts"] > 50
    assert tally["cuts with an action saved but not yet shown"]


@pytest.mark.parametrize("setting", ["OFF", "NORMAL"])
def test_the_power_cuts_catch_a_save_that_is_not_synced(monkeypatch, setting):
    monkeypatch.setattr(database, "SYNCHRONOUS", setting)
    with pytest.raises(AssertionError, match="was shown, and the file ends at"):
        power_cuts.run(3, seed=1, games=["ether"], share=0)


def test_the_power_cuts_catch_a_new_campaign_that_is_not_synced(monkeypatch):
    monkeypatch.setattr("device.storage.files.sync", lambda _path: None)
    with pytest.raises(AssertionError, match="was shown, and is gone"):
        power_cuts.run(1, seed=1, games=["ether"], share=0)


def test_every_shown_action_survives_a_kill():
    """In a process of its own, because this one has threads and must not fork."""
    script = "from tests.soak import kills; print(kills.run(12, seed=1, length=24)['kills'])"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.split()[-1:]) == (0, ["12"]), done.stderr


def test_damage_is_never_read_as_data_and_no_loss_goes_untold():
    tally = damage.run(60, seed=1, games=["ether"], actions=20)
    assert (
        min(
            tally["opened whole"],
            tally["rescued with every action"],
            tally["rescued, and told what was lost"],
        )
        > 5
    )


@pytest.mark.parametrize(
    ("guard", "useless", "fault"),
    [
        ("latest.noted", lambda _path: None, "lost in silence"),
        ("log._checksum", lambda *_: 0, "a false entry|zlib|decompress"),
    ],
)
def test_the_damage_soak_catches_a_guard_that_does_nothing(monkeypatch, guard, useless, fault):
    monkeypatch.setattr(f"device.storage.{guard}", useless)
    with pytest.raises(Exception, match=fault):
        damage.run(100, seed=1, games=["ether"], actions=20)


def test_mutated_dice_notation_is_read_rightly_or_refused():
    tally = fuzz.dice_notation(3000, seed=1)
    assert min(tally["read"], tally["refused"]) > 300


def test_mutated_yaml_is_read_or_refused_with_its_line():
    tally = fuzz.yaml_files(120, seed=1)
    assert min(tally["read"], tally["refused with FILE:LINE"]) > 10


def test_mutated_game_files_play_or_are_refused_with_their_line():
    tally = game_fuzz.run(80, seed=1)
    assert min(tally["read"], tally["refused with FILE:LINE"], tally["actions played"]) > 5


def test_the_cap_on_time_stops_an_endless_input(monkeypatch):
    monkeypatch.setattr(fuzz, "MOST_SECONDS", 0.02)
    with pytest.raises(AssertionError, match="on this input"), fuzz.capped("endless", {}):
        while True:
            pass
