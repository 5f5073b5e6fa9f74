"""The manual's example games: their odds against a count of every way that the dice can fall."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from device.games import read_game
from device.scenarios.examples import check_game
from rules.engine.attempt import Attempt
from rules.engine.party import read_party
from rules.engine.steps import read_step
from rules.words import fold
from tests.device.cli.commands import ROOT, trayside

EXAMPLES = sorted((ROOT / "docs/examples").glob("*.yaml"))
TUTORIAL = (ROOT / "docs/game-file-tutorial.md").read_text()
LISTINGS = re.findall(r"^```yaml\n(.*?)^```", TUTORIAL, re.S | re.M)


def odds(example, sheet, action, **options):
    path = ROOT / f"docs/examples/{example}.yaml"
    game = read_game(path.read_text(), path)
    state = read_party(game, {"Ann": sheet})
    attempt = Attempt(game, state, read_step(game, state, action, "Ann", options))
    return {fold(outcome.label): share for outcome, share in attempt.open_throw.odds}


def counted(judge, *dice):
    falls = Counter(judge(*faces) for faces in product(*(range(1, sides + 1) for sides in dice)))
    return {outcome: Fraction(ways, falls.total()) for outcome, ways in falls.items()}


@pytest.mark.parametrize("skill", [7, 45, 99])
@pytest.mark.parametrize(("edge", "kept"), [("helped", min), ("hampered", max), (None, lambda one, _: one)])
def test_a_d100_with_a_spare_tens_die(skill, edge, kept):
    def judge(tens, spare, units):
        total = kept(*((each % 10 * 10 + units % 10) or 100 for each in (tens, spare)))
        limits = {"brilliant": skill // 4, "strong": skill // 2, "fair": skill, "failure": 96}
        return next((name for name, limit in limits.items() if total <= limit), "disaster")

    options = {edge: True} if edge else {}
    found = odds("deep-archive", {"skills": {"flee": skill}}, "test", skill="flee", **options)
    assert found == counted(judge, 10, 10, 10)


@pytest.mark.parametrize(("grit", "drive", "gear"), [(1, 0, 0), (2, 1, 2)])
def test_a_pool_in_three_colours(grit, drive, gear):
    def judge(*faces):
        return "triumph" if faces.count(6) >= 3 else "success" if 6 in faces else "failure"

    sheet = {"stats": {"grit": grit}, "skills": {"drive": drive}, "gear": gear}
    found = odds("rust-road", sheet, "test", stat="grit", skill="drive", with_gear=True)
    assert found == counted(judge, *[6] * (grit + drive + gear))


@pytest.mark.parametrize(("sides", "needed"), [(4, 5), (6, 7), (8, 4)])
def test_an_exploding_die_beside_a_wild_die(sides, needed):
    def exploded(top, faces):
        last = next((at for at, face in enumerate(faces) if face < top), len(faces))
        return sum(faces[: last + 1])

    def judge(*faces):  # three throws of the one and two of the other reach any raise here
        total = max(exploded(sides, faces[:3]), exploded(6, faces[3:]))
        return "raise" if total >= needed + 5 else "success" if total >= needed else "failure"

    found = odds("high-noon", {"traits": {"aim": f"d{sides}"}}, "test", trait="aim", needed=needed)
    assert found == counted(judge, sides, sides, sides, 6, 6)


@pytest.mark.parametrize("sail", [0, 3, 7])
def test_an_action_die_against_two_challenge_dice(sail):
    def judge(action, *challenge):
        return ("aground", "rough_water", "fair_wind")[sum(min(10, action + sail) > die for die in challenge)]

    assert odds("salt-oath", {"stats": {"sail": sail}}, "venture", stat="sail") == counted(judge, 6, 10, 10)


@pytest.mark.parametrize("difficulty", [8, 13, 21])
def test_two_named_d12(difficulty):
    def judge(sun, moon):
        how = "success" if sun + moon + 2 >= difficulty else "failure"
        return "eclipse" if sun == moon else f"{'bright' if sun > moon else 'dark'}_{how}"

    found = odds("sun-and-moon", {"stats": {"lore": 2}}, "test", stat="lore", difficulty=difficulty)
    assert found == counted(judge, 12, 12)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_short_and_plays_its_evening(path):
    assert len(path.read_text().splitlines()) <= 80
    assert check_game(path.read_text(), path)[1] >= 4


@pytest.mark.parametrize("listing", LISTINGS, ids=range(1, len(LISTINGS) + 1))
def test_a_listing_of_the_tutorial_is_a_whole_game(listing):
    game, examples = check_game(listing, Path("lantern.yaml"))
    assert game.own_actions
    assert bool(examples) == ("examples:" in listing)


def test_the_tutorials_odds(tmp_path):
    path = tmp_path / "lantern.yaml"
    path.write_text(LISTINGS[0])
    assert "58" in trayside("odds", path, "move").stdout
    path.write_text(LISTINGS[1])
    (arguments,) = re.findall(r"`trayside odds lantern.yaml (.*?)`", TUTORIAL)
    assert "Weak hit" in trayside("odds", path, *arguments.split()).stdout
