import json

import pygame
import pytest

from tests.device.cli.commands import ROOT, trayside, written

SCENARIOS = sorted(
    [
        *(file for file in (ROOT / "tests/cases").glob("*.yaml") if "\nsteps:" in file.read_text()),
        *(ROOT / "tests/cases/faults").glob("*.yaml"),
        *(ROOT / "seeds").glob("*/evening.yaml"),
    ]
)
HEAD = "game: ether\nparty:\n  Mara: {}\n  No: {}\n  007: {npc: true}\nsteps:\n"


def lines(*arguments):
    return [json.loads(line) for line in trayside("sim", "--json", *arguments).stdout.splitlines()]


@pytest.mark.parametrize("build", [(), ("--four-buttons",)])
@pytest.mark.parametrize("file", SCENARIOS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_scenario_gives_the_same_through_the_device(file, build):
    through = lines(file, "--through", "device", *build)
    began_a_turn = False
    for line in through:
        assert line.pop("presses") > 0 or began_a_turn  # one press may begin a turn and its attack
        began_a_turn = "turn" in line.get("result", ())
    assert through == lines(file) != []


def test_names_that_yaml_would_take_for_something_else_are_kept(tmp_path):
    (line,) = lines(written(tmp_path, HEAD + "  - {do: TIRE, who: [No, 007], expect: {007.fatigue: 1}}"))
    assert {name: sheet["fatigue"] for name, sheet in line["party"].items()} == {"Mara": 0, "No": 1, "007": 1}


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{do: tset, who: Mara}", "did you mean 'test'"),
        ("{do: test, who: Marra, with: {stat: strength}}", "did you mean 'Mara'"),
        ("{do: test, who: Mara, with: {stat: strenght}}", "did you mean 'strength'"),
        ("{do: test, who: Mara, with: {stat: strength, dificulty: 3}}", "did you mean 'difficulty'"),
        ("{do: test, who: Mara, with: {stat: strength, difficulty: hard}}", "expected a whole number"),
        ("{do: test, who: Mara, with: {stat: strength}, dice: [21]}", "cannot show 21"),
        ("{do: test, who: Mara, with: {stat: strength}, dice: []}", "too few dice"),
        ("{do: test, who: Mara, with: {stat: strength}, dice: [1, 2]}", "too many dice"),
        ("{do: roll, with: {dice: 99999999d6}}", "at most 1,000"),
        ("{do: tire, who: Mara, do: eat}", "'do'"),
        ("{do: tire, who: Mara, expect: {Mara.fatige: 1}}", "did you mean 'fatigue'"),
    ],
)
@pytest.mark.parametrize("command", ["sim", "check"])
def test_a_mistake_names_its_line_and_cause_before_anything_is_played(tmp_path, command, step, words):
    file = written(tmp_path, HEAD + "  - {do: tire, who: No}\n  - " + step)
    result = trayside(command, file, code=2)
    assert result.stderr.startswith(f"{file}:8: ") and words in result.stderr
    assert result.stdout == ""


def test_an_expectation_that_fails_exits_1_and_the_evening_goes_on(tmp_path):
    file = written(tmp_path, HEAD + "  - {do: tire, who: Mara, expect: {Mara.fatigue: 2}}\n  - {do: redo}")
    result = trayside("sim", file, "--json", code=1)
    assert result.stderr == f"{file}:7: expected Mara.fatigue to be 2, but it is 1\n"
    assert json.loads(result.stdout.splitlines()[1])["refused"] == "There is nothing to redo"


def test_the_seed_decides_the_dice_that_are_not_given(tmp_path):
    file = written(tmp_path, HEAD + "  - {do: roll, with: {dice: 9d100}}")
    assert lines(file, "--seed", 1) == lines(file, "--seed", 1) != lines(file, "--seed", 2)


@pytest.mark.parametrize("way", [(), ("--through", "device")])
def test_a_saved_campaign_is_continued_and_can_be_undone_across_runs(tmp_path, way):
    save, tire = tmp_path / "c.db", written(tmp_path, HEAD + "  - {do: tire, who: Mara}")
    assert [line["party"]["Mara"]["fatigue"] for line in lines(tire, tire, "--save", save, *way)] == [1, 2]
    undone = lines(written(tmp_path, "game: ether\nsteps: [{do: undo}]", "undo.yaml"), "--save", save, *way)
    assert undone[0]["party"]["Mara"]["fatigue"] == 1
    assert json.loads(trayside("status", "--save", save, "--json").stdout) == {"party": undone[0]["party"]}


def test_frames_are_every_screen_as_a_picture(tmp_path):
    file = written(tmp_path, HEAD + "  - {do: test, who: Mara, with: {stat: strength}, dice: [9]}")
    trayside("sim", file, "--through", "device", "--frames", tmp_path / "frames")
    pictures = sorted((tmp_path / "frames").iterdir())
    assert {each.stem.partition("-")[2] for each in pictures} == {"party", "menu", "throw", "result"}
    assert pygame.image.load(pictures[-1]).get_size() == (320, 240)
